"""Games that the coach once got wrong."""

import re

import hansa
from tests.coach import reading
from tests.coach.support import NAMES, case, played
from tests.engine.support import refusal, typed

DEEP = {"simulations": 1000, "seed": 1}
SHALLOW = {"simulations": 100, "seed": 1}


def judged(name, number, turn, **options):
    game = case(name)
    game.names = ()
    (move,) = (m for m in hansa.review(game, turns=turn, **options).moves if m.number == number)
    start, entries = game.history
    return played(start, entries[: move.entry]), move


def test_a_long_winning_line_is_told_whole_and_its_loss_is_settled_or_marked():
    # It displaces, which the direct look never does. Only some seeds find it.
    seeds = range(7, 37)  # each takes seconds, so start with one that does
    tries = (judged("level-4-game", 225, 49, simulations=30_000, seed=seed) for seed in seeds)
    before, move = next((b, m) for b, m in tries if m.better and m.better_seats[0].win_chance == 1)
    assert move.verdict == "blunder"
    left = hansa.suggest(played(before, move.steps), simulations=300_000, seed=1).seats[0]
    assert abs(1 - move.win_chance_loss - left.win_chance) < 0.1 or move.unsure
    sentences = list(reading.orders(move.text[move.text.index("Better: ") :]))
    told = reading.read(before, sentences, move.seat)
    assert told.scores() == played(before, move.better + move.better_line).scores()


def test_a_displacement_that_fills_a_marker_route_is_blamed_for_that():
    _, move = judged("level-4-game", 63, 18, **DEEP)
    assert "fill Goslar-Hildesheim for free, where the remove-3 marker lies" in move.text


def test_breaking_up_a_full_route_is_blamed_for_that():
    _, move = judged("level-4-game", 43, 13, **DEEP)
    assert "breaks up Seat 1's own full route Lüneburg-Perleberg" in move.text


def test_a_seat_that_always_passes_is_told_so():
    review = hansa.review(case("always-passes"), seat=3, **SHALLOW)
    assert review.seats[0].accuracy < 40
    assert not any(move.verdict == "good" for move in review.moves if move.steps[0].kind == "end")
    assert any(move.decided for move in review.moves)


def test_a_turning_point_is_an_error_within_the_turns_asked_for():
    for name, turns in (("best-turning-point", (75, None)), ("part-review", (4, 5))):
        review = hansa.review(case(name), turns=turns, **SHALLOW)
        verdicts = {move.number: move.verdict for move in review.moves}
        assert {verdicts[point.move] for point in review.turning_points} <= {"mistake", "blunder"}
    assert not any("stays so" in point.text for point in review.turning_points)


def test_a_stand_ins_moves_are_nobodys():
    review = hansa.review(case("forfeit-review"), turns=(1, 6), **SHALLOW)
    assert {move.seat for move in review.moves if move.stand_in} == {1, 3}
    assert [seat.accuracy is None for seat in review.seats] == [True, False, True]
    assert review.notes[0].startswith("old (Seat 1) forfeited, and a stand-in played")


def test_a_stand_in_takes_over_where_the_record_says():
    game = case("part-review")
    game.headers["stand-in"] = "p2 after 8"
    moves = hansa.review(game, turns=(1, 6), seat=2, simulations=10, seed=1).moves
    assert {(move.entry >= 8, move.stand_in) for move in moves} == {(True, True), (False, False)}


def test_a_name_that_two_seats_share_is_not_offered():
    game = case("forfeit-review")
    assert "fits seats 1 and 3" in str(refusal(hansa.review, game, seat="old"))
    assert "old" not in str(refusal(hansa.review, game, seat="nobody"))


def test_a_route_that_the_line_claims_is_not_then_said_to_be_filled():
    lines = "turn p1 actions 2\nseat p1 prestige 5\nroute Göttingen-Quedlinburg p1:2t\n"
    text = hansa.hint(typed(NAMES + lines), move="end", **DEEP).judgement.text
    assert re.search("claim (it|Göttingen-Quedlinburg) to develop actions", text)
    assert "fills Göttingen-Quedlinburg" not in text
