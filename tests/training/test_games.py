"""Self-play, and the examples that it gives."""

import random

import numpy as np
import pytest

import hansa
from hansa.search.network.families import stored_layout
from hansa.search.network.file import SHIPPED, load_network
from hansa.search.rules_of_thumb.specialists import Specialist
from hansa.search.tree.tuning import SELF_PLAY_TUNING
from hansa.training.examples import Examples, PlayedGame
from hansa.training.fixtures import lone_fixtures, plain_fixtures
from hansa.training.games import DARING, Task, play_games
from hansa.training.selfplay import SelfPlayTable
from hansa.training.settings import Settings

LAYOUT = stored_layout([load_network().layout.labels])


@pytest.fixture(scope="module")
def task():
    fixtures = plain_fixtures(Settings(), 5, random.Random(1))
    return Task(SHIPPED.read_bytes(), {}, fixtures, simulations=8, daring=DARING, seed=1)


def played(guests, rounds=99, zeal=1, teach=True):
    start, learner = hansa.Game.new(3, seed=1).state, load_network().evaluator()
    table = SelfPlayTable([learner] * 3, SELF_PLAY_TUNING._asdict(), 8, 0.5, 1)
    seats = {seat: Specialist("actions", learner, zeal) for seat in range(guests)}
    return PlayedGame(start, table.play(start.copy(), seats, rounds, teach))


def examples_of(game, count):
    examples = Examples(LAYOUT, count, 1)
    examples.sample([game], count)
    return examples.take()


def test_self_play_repeats_and_covers_each_player_count(task):
    records = play_games(task)
    assert records == play_games(task) != play_games(task._replace(seed=2))
    assert sorted(record.fixture.rules.players for record in records) == [2, 2, 3, 4, 5]


def test_targets_are_distributions(task):
    for fixture, plies, *_ in play_games(task):
        arrays = examples_of(PlayedGame(fixture.start(), plies), 100)
        wins = arrays["values"][:, 5 : 5 + fixture.rules.players]
        assert np.bincount(arrays["step_owners"], arrays["shares"]) == pytest.approx(1, abs=2e-3)
        assert wins.sum(axis=1) == pytest.approx(1, abs=1e-3)


def test_no_position_is_fitted_twice_before_all_have_been():
    game = played(0)
    rows, starts, *_ = examples_of(game, game.searched + 1)["inputs"]
    *positions, again = map(bytes, np.split(rows, starts[1:]))
    assert len(set(positions)) == game.searched
    assert again == positions[0]


def test_a_styles_steps_teach_and_another_networks_do_not():
    silent = played(3, teach=False)
    assert silent.searched == 0 < played(2, teach=False).searched < played(2).searched
    assert played(3, rounds=2, teach=False).searched > 0
    with pytest.raises(ValueError, match="no searched position"):
        examples_of(silent, 1)


def test_a_styles_liking_stays_out_of_the_values_to_learn():
    game = played(3, zeal=3)
    values = examples_of(game, game.searched)["values"]
    assert (values[:, 0] <= 0.75 * values[:, 5] + 0.25).all()


def test_a_stored_game_with_an_illegal_step_is_refused(task):
    fixture, plies, *_ = next(r for r in play_games(task) if r.fixture.rules.players == 2)
    with pytest.raises(ValueError, match="step 1 is illegal"):
        PlayedGame(fixture.start(), plies[128:])


def test_a_match_credits_the_stronger_side(task):
    fixtures = lone_fixtures(Settings(), 16, "written", random.Random(1))
    records = play_games(task._replace(others={"written": None}, fixtures=fixtures))
    assert sum(record.rival_win for record in records) <= 5
