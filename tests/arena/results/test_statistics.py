"""Small, seeded runs of the simulations in benchmarks/arena_statistics.py, and exact cases."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from benchmarks import arena_statistics as simulated
from hansa.arena.results.intervals import win_interval
from hansa.arena.results.ratings import fit_logits, rate
from hansa.arena.results.sprt import SequentialTest, Sprt, Verdict
from hansa.arena.schedule import Schedule


def above(*bots):
    return tuple(enumerate(bots, 1))


@pytest.mark.parametrize(
    ("players", "schedule", "elos"),
    [(3, Schedule.ROUND_ROBIN, (0, 50, 150, 300)), (4, Schedule.GAUNTLET, (150, 0))],
)
def test_win_share_intervals_cover_the_truth_about_95_times_in_100(players, schedule, elos):
    tournament = simulated.make_tournament(players, schedule, len(elos), 60)
    assert 0.925 < simulated.share_coverage(tournament, elos, 400) < 0.975


def test_rating_intervals_cover_the_truth_about_95_times_in_100():
    elos = (0, 50, 150, 300)
    tournament = simulated.make_tournament(3, Schedule.ROUND_ROBIN, len(elos), 60)
    assert 0.89 < simulated.rating_coverage(tournament, elos, 60, resamples=80) < 0.985


def test_the_sprt_keeps_its_error_rates():
    sprt = Sprt(h1=1.6, alpha=0.05, beta=0.1)  # far apart, to decide in few games
    assert 0.01 < simulated.pass_rate(3, sprt, sprt.h0, 800)[0] <= sprt.alpha
    assert 0.03 < 1 - simulated.pass_rate(3, sprt, sprt.h1, 800)[0] <= sprt.beta


def test_the_sprt_counts_games_in_order_and_decides_after_whole_rotations():
    test = SequentialTest(Sprt(), players=3)
    for number in range(2, 100):
        test.add(number, 1.0)
    assert (test.games, test.verdict) == (0, Verdict.UNDECIDED)
    test.add(1, 1.0)
    # ln 19 / ln 1.2 is 16.1 wins.
    assert (test.games, test.verdict) == (18, Verdict.PASSED)


def test_wilson_intervals():
    assert win_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert win_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert win_interval(0, 0) == (0, 1)


def test_finishing_above_ten_times_in_eleven_is_400_points():
    strong, weak = rate(Counter({above(0, 1): 10_000, above(1, 0): 1000}), 2, 1, resamples=20)
    assert (round(strong.elo), weak.elo) == (400, 0)


def test_a_perfect_record_has_a_finite_rating_and_a_wide_interval():
    best, middle, worst = rate(Counter({above(0, 1, 2): 30}), 3, anchor=1, resamples=100)
    assert 200 < best.low < best.elo < best.high - 300
    assert worst.elo == pytest.approx(-best.elo, abs=1)
    assert middle.elo == 0


@pytest.mark.parametrize("players", [2, 3])
def test_an_unbeaten_bot_in_a_large_gauntlet_is_rated_within_its_interval(players):
    tournament = simulated.make_tournament(players, Schedule.GAUNTLET, 16, 120)
    standings = simulated.simulate(tournament, (9000, *[0] * 15), Random(1))
    ratings = rate(standings.finishes, 16, resamples=100)
    assert all(rating.low < rating.elo < rating.high for rating in ratings)
    assert ratings[0].low > max(rating.elo for rating in ratings[1:])


def test_the_fit_explains_every_bots_wins_even_from_a_wild_guess():
    random = np.random.default_rng(1)
    for bots in (2, 5, 32):
        wins = random.gamma(0.1, 1000, (bots, bots)) + 1e-4
        logits = fit_logits(wins, random.normal(0, 5, bots))
        expected = (wins + wins.T) / (1 + np.exp(logits - logits[:, None]))
        assert expected.sum(axis=1) == pytest.approx(wins.sum(axis=1), rel=1e-6)


def test_a_bot_that_no_game_links_to_the_others_has_no_rating():
    ratings = rate(Counter({above(0, 2): 3, above(1, 1): 1}), 4, resamples=10)
    assert [rating is not None for rating in ratings] == [True, False, True, False]
