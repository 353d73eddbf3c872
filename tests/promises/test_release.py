"""Nothing that the release showed to a program is lost, and its records open whole."""

import enum
import json
import lzma
from dataclasses import make_dataclass
from pathlib import Path

import pytest

import hansa
from tests.promises.likeness import Json, likeness, losses
from tests.promises.observations import ALL

RELEASE = json.loads(lzma.decompress(Path(__file__).with_name("release.json.xz").read_bytes()))
FILLED_IN = "steps[10].city was None"  # a claim that develops has gained its city


@pytest.mark.parametrize("observe", ALL, ids=lambda observe: observe.__name__)
def test_a_program_sees_what_it_saw(observe, server, tmp_path):
    old = RELEASE["seen"][observe.__name__]
    new = dict(observe(RELEASE["records"], server, tmp_path))
    assert new.keys() == old.keys()
    lost = [line for name in old for line in losses(old[name], new[name], name)]
    lost = [line for line in lost if not line.startswith(FILLED_IN)]
    assert not lost, "\n".join(lost[:30])


@pytest.mark.parametrize("name", RELEASE["records"])
def test_a_record_opens_and_is_saved_again_whole(name):
    game = hansa.Game.from_record(RELEASE["records"][name].encode())
    again = hansa.Game.from_record(game.record())
    assert not list(losses(RELEASE["seen"]["games"][name], again.position))
    assert again.history.entries == game.history.entries
    assert (again.names, dict(again.headers)) == (game.names, dict(game.headers))


def thing(**fields):
    kind = make_dataclass("Thing", fields)
    kind.__module__ = "hansa.things"
    return kind(**fields)


@pytest.mark.parametrize(
    ("old", "grown", "broken"),
    [
        (thing(a=1), thing(a=1, b=2), thing(b=1)),
        (thing(a=(1, 2)), thing(a=(1, 2), b=2), thing(a=(1, 2, 3))),
        (thing(a=(1,)), thing(a=(1,)), thing(a=[1])),
        (thing(a=1), thing(a=1), thing(a=1.0)),
        (Json([{"a": 1}]), Json([{"a": 1, "b": 2}]), Json([{"a": 2}])),
        (enum.Enum("E", "A B").A, enum.Enum("E", "A B C").A, enum.Enum("E", "A C").A),
        (lambda a, b=1: 0, lambda a, b=1, c=2: 0, lambda a, c=2, b=1: 0),
        (lambda a, b=1: 0, lambda a, b=1, *, c=2: 0, lambda a, b=2: 0),
        (lambda a: 0, lambda a=1: 0, lambda a, b: 0),
    ],
)
def test_the_comparison_allows_additions_and_nothing_else(old, grown, broken):
    assert list(losses(likeness(old), grown)) == []
    assert list(losses(likeness(old), broken))


def test_what_a_search_finds_may_change_in_value_but_not_in_type():
    old = likeness([thing(a=None), thing(a=0.5)], exact=False)
    assert list(losses(old, [thing(a=0.7), thing(a=None), thing(a=0.1)])) == []
    assert list(losses(old, [thing(a="0.7")]))
