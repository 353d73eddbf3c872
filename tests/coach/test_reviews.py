import time

import pytest

import hansa
from hansa.coach.analysis.verdicts import verdict_for
from hansa.coach.reviews import Reviewer
from hansa.search.options import Options
from hansa.search.stop import Stop
from tests.coach.support import QUICK, WHOEVER_CLAIMS_WINS, own_game, played, puzzles
from tests.engine.support import HEADER, refusal, typed

OPENING = f"""{HEADER}names: Anna, Ben, Cleo
colours: red, green, blue
place m Göttingen-Quedlinburg; place t Göttingen-Quedlinburg; end
displace p1:t Göttingen-Quedlinburg with t pay 1t
drop t Halle-Quedlinburg; add t Halle-Quedlinburg
income 3t; end
end
lift t Halle-Quedlinburg; drop t Bremen-Minden; end
"""
PUZZLES = {puzzle["name"]: puzzle for puzzle in puzzles()}


def start_of(puzzle):
    return hansa.Game.from_position(hansa.Game.from_record(puzzle["record"]).position)


def test_a_record_is_cut_into_each_seats_moves():
    moves = hansa.review(hansa.Game.from_record(OPENING), **QUICK).moves
    assert [(m.number, m.turn, m.round, m.seat, m.entry, len(m.steps)) for m in moves[2:7]] == [
        (3, 1, 1, 1, 2, 1),
        (4, 2, 1, 2, 3, 1),
        (5, 2, 1, 1, 4, 2),
        (6, 2, 1, 2, 6, 1),
        (7, 2, 1, 2, 7, 1),
    ]
    assert [m.number for m in moves if m.forced] == [3, 7]
    assert (moves[-2].turn, moves[-2].round, len(moves[-2].steps)) == (4, 2, 2)


@pytest.mark.parametrize("players", [2, 5])
def test_the_engines_own_choices_are_all_best_whatever_is_drawn(players):
    game = own_game(players)
    review = hansa.review(game, **QUICK)
    steps = [step for step in game.history.entries if step.kind != "draw"]
    assert len(steps) < len(game.history.entries)
    assert [step for move in review.moves for step in move.steps] == steps
    assert {move.verdict for move in review.moves} == {"best"}
    assert [seat.accuracy for seat in review.seats] == [100] * players
    for move in review.moves:
        assert sum(seat.win_chance for seat in move.seats) == pytest.approx(1, abs=0.01)


def test_a_move_before_a_draw_is_judged_the_same_whatever_is_drawn():
    lines = "turn p1\nseat p1 plate 1\nend\ndraw "
    first, second = (hansa.review(typed(lines + m), **QUICK) for m in ("swap", "actions4"))
    assert first.moves == second.moves
    assert len(first.moves) == 1


def test_the_luck_of_a_draw_is_nothing_on_average_and_is_the_same_for_any_seats_review():
    game = typed("turn p1\nseat p1 plate 1\nend")
    unseen, lucks = game.position.unseen, {}
    for step in game.legal_steps():
        review = hansa.review(played(game, [step]), simulations=50, seed=1)
        lucks[step.marker] = review.seats[0].luck
        assert [(draw.seat, draw.marker, draw.after_move) for draw in review.draws] == [
            (1, step.marker, 1)
        ]
    assert any(lucks.values())
    assert sum(unseen[marker] * luck for marker, luck in lucks.items()) == pytest.approx(
        0, abs=1e-6
    )
    whole, one = (hansa.review(own_game(2), seat=s, simulations=5, seed=1) for s in (None, 2))
    assert one.draws == whole.draws != ()


def test_a_default_review_stops_when_its_time_is_spent(monkeypatch):
    monkeypatch.setattr("hansa.coach.reviews.MOST_DEFAULT_SECONDS", 0)
    review = hansa.review(typed(WHOEVER_CLAIMS_WINS + "income 3t; claim Dortmund-Duisburg none"))
    assert (len(review.moves), review.total) == (1, 2)


@pytest.mark.parametrize("name", PUZZLES)
def test_no_step_of_a_puzzles_solution_is_an_error(name):
    game = played(start_of(PUZZLES[name]), PUZZLES[name]["solution"])
    assert {move.verdict for move in hansa.review(game, **QUICK).moves} == {"best"}


@pytest.mark.parametrize("name", PUZZLES)
def test_nor_is_it_when_the_record_stops_short_of_the_win(name):
    game = played(start_of(PUZZLES[name]), PUZZLES[name]["solution"][:-1])
    assert not any(move.verdict.is_error for move in hansa.review(game, **QUICK).moves)


def test_passing_in_a_puzzle_is_a_mistake_wherever_it_gives_up_a_likely_win():
    given_up = 0
    for puzzle in PUZZLES.values():
        game = start_of(puzzle)
        (move,) = hansa.review(played(game, ["end"]), simulations=1000, seed=1).moves
        chance = move.seats[move.seat - 1].win_chance
        assert move.verdict.is_error or chance == 1
        if chance < 0.95:
            given_up += 1
            assert move.verdict in ("mistake", "blunder")
            assert played(game, move.better + move.better_line).winners == (move.seat,)
    assert given_up >= 20


def test_a_blunder_is_a_turning_point_and_lowers_only_that_seats_accuracy():
    review = hansa.review(typed(WHOEVER_CLAIMS_WINS + "end\nclaim Goslar-Magdeburg none"), **QUICK)
    anna, ben, cleo = review.seats
    assert (anna.name, anna.blunders, ben.best, ben.accuracy, cleo.accuracy) == (
        *("Anna", 1, 1, 100, None),
    )
    assert anna.accuracy < 1
    assert [(point.move, point.text) for point in review.turning_points] == [
        (1, "A blunder takes Anna's win chance from 100% to 0%.")
    ]
    assert 'data-move="1"' in review.chart_svg
    assert (anna.worst_moves, ben.worst_moves, anna.win_chance_lost) == ((1,), (), 1)
    assert review.moves[-1].scores == tuple(seat.score.total for seat in review.seats)
    assert f"Ben: {ben.score.total}<" in review.score_chart_svg


def test_a_review_goes_on_across_a_correction():
    lines = WHOEVER_CLAIMS_WINS.replace("route Dortmund-Duisburg p1:t p1:t\n", "")
    game = typed(lines + "income 3t\nroute Dortmund-Duisburg p1:t p1:t\nend")
    income, end = hansa.review(game, **QUICK).moves
    assert (income.entry, end.entry, end.verdict) == (0, 2, "blunder")
    assert end.better[0].kind == "claim"


def test_a_win_by_a_correction_is_not_credited_to_the_moves_before_it():
    game = typed(WHOEVER_CLAIMS_WINS + "income 3t; income 3t")
    game.correct("turn p1 actions 1")
    game.play("claim Dortmund-Duisburg none")
    assert [m.verdict for m in hansa.review(game, **QUICK).moves] == ["best", "blunder", "best"]


@pytest.mark.parametrize("seat", [2, "2", "p2", " ben ", "GREEN"])
def test_a_review_of_one_seat_is_that_part_of_the_whole(seat):
    game = hansa.Game.from_record(OPENING)
    review = hansa.review(game, seat=seat, **QUICK)
    assert list(review.moves) == [m for m in hansa.review(game, **QUICK).moves if m.seat == 2]
    assert [summary.name for summary in review.seats] == ["Ben (green)"]


@pytest.mark.parametrize(
    ("turns", "covered"), [(3, {3}), ((2, 3), {2, 3}), ((3, None), {3, 4}), ((None, 1), {1})]
)
def test_a_review_covers_a_range_of_turns(turns, covered):
    review = hansa.review(hansa.Game.from_record(OPENING), turns=turns, **QUICK)
    assert {move.turn for move in review.moves} == covered


def test_a_game_with_no_moves_has_an_empty_review():
    review = hansa.review(hansa.Game.new())
    assert (review.moves, review.total, review.turning_points) == ((), 0, ())


def test_moves_are_passed_on_as_they_are_judged_until_a_stop():
    stop, seen = Stop(), []

    def note(move, done, total):
        seen.append((move.number, done, total))
        if done == 2:
            stop.set()

    reviewer = Reviewer(hansa.Game.from_record(OPENING), Options(**QUICK))
    review = reviewer.run(stop=stop, on_move=note)
    assert seen == [(1, 1, 10), (2, 2, 10)]
    assert (len(review.moves), review.total) == (2, 10)
    assert reviewer.run().moves == hansa.review(hansa.Game.from_record(OPENING), **QUICK).moves


def test_a_deadline_bounds_an_endless_budget():
    reviewer = Reviewer(hansa.Game.from_record(OPENING), Options(time_ms=10**7, threads=1))
    assert reviewer.judge_next(deadline=time.monotonic() + 2).number == 1
    assert reviewer.judge_next(deadline=time.monotonic() - 1) is None


@pytest.mark.parametrize(
    ("arguments", "field", "words"),
    [
        ({"seat": 4}, "seat", "1 to 3"),
        ({"seat": ""}, "seat", '"Anna"'),
        ({"turns": (3, 2)}, "turns", "swap"),
        ({"turns": 0}, "turns", "from 1"),
        ({"turns": "2-3"}, "turns", "first and last"),
        ({"turns": 9}, "turns", "only 4"),
        ({"clock": hansa.Clock(1000)}, "clock", "each move"),
    ],
)
def test_a_bad_request_names_its_field(arguments, field, words):
    error = refusal(hansa.review, hansa.Game.from_record(OPENING), **arguments)
    assert error.problems[0].field == field
    assert words in str(error)


def test_the_same_loss_weighs_more_at_a_larger_table():
    verdicts = [verdict_for(0.09, 0, players) for players in (2, 3, 5)]
    assert verdicts == ["inaccuracy", "mistake", "blunder"]
    assert verdict_for(0.01, 0, 5) == "good"


def test_points_alone_are_never_a_mistake():
    assert verdict_for(0, 30, 3) == "inaccuracy"
