from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
import pytest

import hansa
from hansa import Game, InputError
from hansa.engine.steps import decode
from hansa.research import Encoding, draw_chances
from hansa.search.network.file import load_network
from hansa.search.probes import judge
from tests.processes import ROOT
from tests.search.research.support import TABLES, some_positions


@pytest.fixture(scope="module")
def games():
    mixed = [game for table in TABLES for game in some_positions(*table)]
    return Random(1).sample(mixed, 300)


def test_a_mixed_batch_gives_what_the_search_sees_in_each_game(games):
    result = hansa.evaluate(iter(games))
    assert result.win_chances.shape == result.scores.shape == (len(games), 5)
    for row, game in enumerate(games):
        if game.to_move is None:
            continue
        encoding, seats = Encoding.of(game), game.rules.players
        _, wins, scores, logits = judge(load_network().evaluator(), game.state)
        assert result.win_chances[row].tolist() == pytest.approx([*wins, *[0] * (5 - seats)])
        assert result.scores[row, :seats].tolist() == pytest.approx(scores)
        priors = np.zeros(result.action_count)
        for code, logit in logits.items():
            priors[encoding.action(decode(game.board, code))] = np.exp(logit - max(logits.values()))
        np.testing.assert_allclose(result.priors[row], priors / priors.sum(), atol=1e-4)
        assert set(np.flatnonzero(priors)) <= set(encoding.legal_actions(game))


def test_a_draw_is_the_mean_of_its_outcomes_and_a_finished_game_is_its_result():
    games = some_positions("base", 3)
    drawing = next(game for game in games if game.phase == "draw")
    finished = next(game for game in games if game.is_over)
    result = hansa.evaluate([drawing, finished])
    mean = np.zeros(3)
    for step, chance in draw_chances(drawing).items():
        assert result.priors[0, Encoding().action(step)] == pytest.approx(chance)
        (after := drawing.copy()).play(step)
        mean += chance * hansa.evaluate([after]).win_chances[0]
    assert result.win_chances[0] == pytest.approx(mean, abs=1e-5)
    assert tuple(np.flatnonzero(result.win_chances[1]) + 1) == finished.winners
    assert result.scores[1].tolist() == [score.total for score in finished.scores()]
    assert not result.priors[1].any()


def test_threads_get_the_same_answers(games):
    games = games * 3
    alone, shared = (hansa.evaluate(games, threads=threads) for threads in (1, 4))
    assert np.array_equal(shared.scores, alone.scores)
    assert np.array_equal(shared.priors, alone.priors)
    with ThreadPoolExecutor(3) as threads:
        for result in threads.map(hansa.evaluate, [games] * 3):
            assert np.array_equal(result.win_chances, alone.win_chances)
            assert np.array_equal(result.probabilities, alone.probabilities)


def test_another_network_has_other_views():
    games = some_positions("base", 3)[:20]
    shipped = hansa.evaluate(games).win_chances
    other = hansa.evaluate(games, network=ROOT / "benchmarks/first-hour.hnet").win_chances
    assert not np.allclose(shipped, other, atol=0.01)
    assert np.array_equal(hansa.evaluate(games).win_chances, shipped)


def test_no_games_give_empty_arrays_and_anything_else_an_error():
    empty = hansa.evaluate([])
    assert (len(empty.win_chances), len(empty.priors), empty.offsets.tolist()) == (0, 0, [0])
    for games, words in [(Game.new(), "a list of games"), ([Game.new(), "end"], r"games\[1\]")]:
        with pytest.raises(InputError, match=words):
            hansa.evaluate(games)
