"""What the engine's tests share."""

import json
import lzma
import random
from functools import cache
from pathlib import Path

import pytest

from hansa.engine.errors import InputError
from hansa.engine.game import Game
from hansa.engine.maps.boards import map_names, sides_of

DATA = Path(__file__).parents[1] / "data"
HEADER = "rules: classic\nplayers: 3\ntaverns: swap extra remove3\n"


@cache
def stored_games():
    """The finished games of tests/data, by name."""
    games = {}
    for name in ("games", "corners", "map-games"):
        with lzma.open(DATA / f"{name}.jsonl.xz", "rt", encoding="utf-8") as lines:
            games.update({game["name"]: game for game in map(json.loads, lines)})
    return games


def stored_on(board, players):
    return [
        game
        for game in stored_games().values()
        if (game.get("board", "base"), game["players"]) == (board, players)
    ]


def start_of(stored):
    return Game.new(
        stored["players"],
        stored["rules"],
        board=stored.get("board", "base"),
        taverns=stored["taverns"],
    )


def typed(lines, *, players=3, rules="classic", house="", board="base"):
    """A game from position lines, and any steps after them. The first is line 4."""
    return Game.from_record(
        f"rules: {rules}\nplayers: {players}; board: {board}\nhouse: {house}\n{lines.strip()}"
    )


def every_side():
    """Each map with each number of players that it takes."""
    return [(name, n) for name in map_names() for side in sides_of(name) for n in side.players]


def refusal(read, *arguments, **options):
    """The error that a call raises, which must be short."""
    with pytest.raises(InputError) as caught:
        read(*arguments, **options)
    assert len(str(caught.value).encode()) < 1000
    return caught.value


def random_step(game, rng: random.Random):
    """A legal step. Kinds are equally likely and a claim is preferred, so that things happen."""
    by_kind = {}
    for step in game.legal_steps():
        by_kind.setdefault(step.kind, []).append(step)
    if "claim" in by_kind:
        return rng.choice(by_kind["claim"])
    return rng.choice(by_kind[rng.choice(list(by_kind))])
