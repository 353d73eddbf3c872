import time

import pytest

import hansa
from benchmarks.forecasts import binned, cases, play
from hansa.coach.analysis.searches.calibration import calibration_for
from hansa.coach.hints import advise
from hansa.search.options import Options
from tests.coach.support import NAMES, QUICK, WHOEVER_CLAIMS_WINS, played
from tests.engine.support import typed


@pytest.mark.parametrize("board", ["base", "east", "britannia"])
def test_a_forecast_has_every_city_seat_and_category_of_its_board(board):
    game = hansa.Game.new(3, board=board, seed=1)
    ahead = hansa.hint(game, depth="plan", **QUICK).forecast
    assert list(ahead.control) == list(game.board.cities)
    assert all(len(each) == 3 and 0 <= sum(each) <= 1.001 for each in ahead.control.values())
    assert 1 < ahead.earliest_round <= ahead.last_round <= ahead.latest_round
    for seat in ahead.seats:
        assert ("regions" in {each.category for each in seat.points}) == (board == "britannia")
        assert sum(each.points for each in seat.points) > 5
    assert f"round {ahead.last_round}" in ahead.text
    assert all(goal.city in ahead.game_plan for goal in ahead.goals if goal.city)
    assert ahead.goals


def test_a_plan_that_ends_the_game_forecasts_its_very_result():
    game = typed(WHOEVER_CLAIMS_WINS)
    hint = hansa.hint(game, **QUICK)
    end, ahead = played(game, hint.steps), hint.forecast
    assert [sum(p.points for p in s.points) for s in ahead.seats] == [s.total for s in end.scores()]
    assert {each.ending for each in ahead.endings if each.chance} == set(end.endings)
    assert ahead.control["Goslar"] == (0, 1, 0)


def test_what_cannot_change_is_certain_and_is_no_goal():
    lines = "turn p1\ncity Goslar p2 extra p2\nseat p1 book 5\n"
    ahead = hansa.hint(typed(NAMES + lines), **QUICK).forecast
    book = next(each for each in ahead.seats[0].abilities if each.ability == "book")
    assert (book.place, book.top) == (3, 1)
    assert "book" not in {goal.ability for goal in ahead.goals}
    assert ahead.control["Goslar"][1] > 0.8


def test_the_games_played_out_obey_forbid():
    ahead = hansa.hint(
        hansa.Game.new(seed=1), forbid=["claim", "lift", "displace"], **QUICK
    ).forecast
    assert ahead.text.startswith("No end is in sight")
    assert not any(map(any, ahead.control.values()))


def test_a_hint_out_of_time_has_no_forecast():
    hint = advise(hansa.Game.new(seed=1), Options(threads=1), deadline=time.monotonic())
    assert (bool(hint.plan), hint.forecast) == (True, None)


def test_forecasts_of_control_are_near_what_then_happens():
    found = []
    for seed in range(6):
        turns, end = play("base", 3, seed, 20)
        found.append([case for name, case in cases(turns[-12], end, seed) if name == "control"])
    bins = list(binned(found))
    assert sum(abs(b.said - b.seen) * b.cases for b in bins) / sum(map(len, found)) < 0.06
    assert bins[0].seen < 0.05 < 0.85 < bins[-1].seen


@pytest.mark.parametrize(
    ("board", "players"), [("base", 2), ("base", 3), ("east", 4), ("britannia", 5), ("own", 3)]
)
def test_calibration_evens_shares_out_and_keeps_what_is_certain(board, players):
    calibrated = calibration_for(board, players)
    likely, unlikely, never = calibrated.control([0.9, 0.1, 0])
    assert 0.8 < likely < 0.9
    assert (likely + unlikely, never) == (pytest.approx(1), 0)
    assert calibrated.endings([1, 0, 1], 0) == (1, 0, 1)
    assert sum(calibrated.endings([0, 0, 0], 60)) < 0.1
