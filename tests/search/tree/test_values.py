"""The top level leans each value towards the bare win chance."""

import pytest

import hansa
from hansa.search.bench import middle_games
from hansa.search.network.file import load_network
from hansa.search.probes import judge
from hansa.search.tree.tuning import NETWORK_TUNING
from tests.search.support import tree_of

SHARE = NETWORK_TUNING.win_share


def leans_by(game, share, **options):
    values, wins, _, _ = judge(load_network().evaluator(), game.state)
    mixed = [value + share * (win - value) for value, win in zip(values, wins, strict=True)]
    with tree_of(game, **options) as tree:
        _, _, found, chances, _ = tree.outlook(())
    return found + chances == pytest.approx(mixed + wins, abs=1e-6)


@pytest.mark.parametrize(("level", "share"), [(8, SHARE), (7, 0)])
def test_a_leaf_mixes_the_networks_value_and_win_chance(level, share):
    for game in middle_games()[::3]:
        assert leans_by(game, share, level=level)


def test_margin_and_haste_come_back_once_a_game_has_run_long():
    game = hansa.Game.new(3, seed=1)
    for last_round, share in ((26, SHARE), (27, 0)):
        while game.round < last_round:
            game.play("end")
        assert leans_by(game, share)


def test_a_specialist_does_without():
    assert leans_by(middle_games()[4], 0, bot="rush")
