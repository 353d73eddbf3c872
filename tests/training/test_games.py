"""Self-play, and the examples that it gives."""

import numpy as np
import pytest

import hansa
from hansa.engine.core.state import State
from hansa.search.network.families import stored_layout
from hansa.search.network.file import SHIPPED, load_network
from hansa.search.rules_of_thumb.specialists import Specialist
from hansa.search.tree.tuning import SELF_PLAY_TUNING
from hansa.training.examples import Examples, PlayedGame
from hansa.training.games import Match, SelfPlay, play_match, self_play
from hansa.training.selfplay import SelfPlayTable

LAYOUT = stored_layout([load_network().layout.labels])


@pytest.fixture(scope="module")
def task():
    return SelfPlay(SHIPPED.read_bytes(), range(5), simulations=8, seed=1)


def test_self_play_repeats_and_covers_each_player_count(task):
    records = self_play(task)
    assert records == self_play(task) != self_play(task._replace(seed=2))
    assert [record.rules.players for record in records] == [2, 3, 4, 5, 2]


def test_targets_are_distributions(task):
    for rules, taverns, plies, *_ in self_play(task):
        examples = Examples(LAYOUT, 100, 1)
        examples.sample([PlayedGame(State.start(rules, taverns), plies)], 100)
        arrays = examples.take()
        assert np.bincount(arrays["step_owners"], arrays["shares"]) == pytest.approx(1, abs=2e-3)
        assert arrays["values"][:, 5 : 5 + rules.players].sum(axis=1) == pytest.approx(1, abs=1e-3)


def test_a_guests_steps_teach_nothing():
    def searched(guests, rounds):
        start, learner = hansa.Game.new(3, seed=1).state, load_network().evaluator()
        table = SelfPlayTable([learner] * 3, SELF_PLAY_TUNING._asdict(), 8, 0.5, 1)
        seats = {seat: Specialist("rush", learner) for seat in range(guests)}
        return PlayedGame(start, table.play(start.copy(), seats, rounds))

    silent = searched(3, 99)
    assert silent.searched == 0 < searched(2, 99).searched < searched(0, 99).searched
    assert searched(3, 2).searched > 0
    with pytest.raises(ValueError, match="no searched position"):
        Examples(LAYOUT, 1, 1).sample([silent], 1)


def test_a_stored_game_with_an_illegal_step_is_refused(task):
    rules, taverns, plies, *_ = self_play(task)[0]
    with pytest.raises(ValueError, match="step 1 is illegal"):
        PlayedGame(State.start(rules, taverns), plies[128:])


def test_a_match_credits_the_stronger_side(task):
    results = play_match(Match(task.network, None, range(16), simulations=8, seed=1))
    assert sum(win for _, win in results) >= 11
