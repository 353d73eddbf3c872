import time

import pytest

import hansa
from hansa.coach.hints import advise
from hansa.search.options import Options
from hansa.search.stop import Stop
from tests.coach.support import BEN_ABOUT_TO_WIN, QUICK, WHOEVER_CLAIMS_WINS, played
from tests.engine.support import refusal, typed


def test_a_win_is_nudged_planned_and_spelt_out():
    game = typed(WHOEVER_CLAIMS_WINS)
    hint = hansa.hint(game, **QUICK)
    assert hint.nudge == "Look closely: you can win the game this turn."
    assert "ends the game and wins it" in hint.plan[-1]
    assert played(game, hint.steps).winners == (1,)
    assert hint.seats[0].win_chance == 1
    assert not hint.threats


def test_each_depth_gives_away_no_more_than_it_should():
    game = hansa.Game.new(seed=1)
    nudge, plan, steps = (hansa.hint(game, depth=d, **QUICK) for d in ("nudge", "PLAN", "steps"))
    assert nudge.nudge == plan.nudge == steps.nudge
    assert not any(route in nudge.nudge for route in game.board.routes)
    assert not (nudge.plan or nudge.reasons or nudge.steps or nudge.alternatives)
    assert plan.plan == steps.plan != ()
    assert not (plan.steps or plan.line or plan.alternatives)
    assert steps.steps
    assert steps.alternatives


def test_a_seeded_hint_repeats_and_leaves_the_game_alone():
    game = hansa.Game.new(4, seed=1)
    record = game.record()
    assert hansa.hint(game, **QUICK) == hansa.hint(game, **QUICK)
    assert game.record() == record


@pytest.mark.parametrize("options", [{"level": 1}, {"level": 7}, {"clock": hansa.Clock(400)}])
def test_a_hint_takes_a_level_or_a_clock(options):
    game = hansa.Game.new(seed=1)
    assert played(game, hansa.hint(game, seed=1, **options).steps).to_move != 1


def test_a_stop_or_a_deadline_still_gets_a_hint():
    game, endless = hansa.Game.new(seed=1), Options(time_ms=10**7, threads=1)
    (stop := Stop()).set()
    assert advise(game, endless, stop=stop, move="end").steps
    assert advise(game, endless, deadline=time.monotonic() + 0.05, move="end").steps


def test_a_move_of_ones_own_hears_its_cost_and_the_reply():
    game = typed(WHOEVER_CLAIMS_WINS)
    judgement = hansa.hint(game, move="END", depth="nudge", **QUICK).judgement
    assert judgement.verdict == "blunder"
    assert judgement.win_chance_loss > 0.9
    assert played(game, judgement.better + judgement.better_line).winners == (1,)
    assert played(game, judgement.steps + judgement.reply).winners == (2,)
    assert judgement.text.startswith("A blunder: it lowers your win chance from 100% to")
    assert "Expect Ben to" in judgement.text


def test_the_hints_own_turn_is_best_as_a_whole_and_in_part():
    game = hansa.Game.new(seed=1)
    steps = hansa.hint(game, **QUICK).steps
    for move in (steps, steps[0], "; ".join(map(str, steps))):
        judgement = hansa.hint(game, move=move, **QUICK).judgement
        assert (judgement.verdict, judgement.win_chance_loss) == ("best", 0)
        assert judgement.reply


def test_another_winning_move_is_as_good_as_the_engines():
    game = typed(WHOEVER_CLAIMS_WINS)
    assert hansa.hint(game, move="income 3t", **QUICK).judgement.verdict == "best"


def test_a_move_cut_short_is_judged_by_its_best_ending():
    game = typed(WHOEVER_CLAIMS_WINS)
    judgement = hansa.hint(game, move="lift t Dortmund-Duisburg", **QUICK).judgement
    assert judgement.steps == (game.legal_step("lift t Dortmund-Duisburg"),)
    played(game, judgement.steps + judgement.reply)


@pytest.mark.parametrize(
    ("arguments", "field", "words"),
    [
        ({"depth": "deep"}, "depth", "nudge, plan, steps"),
        ({"move": "claim Hamburg-Stade none"}, "move", "is illegal"),
        ({"move": "place t Nowhere"}, "move", "is not a step"),
        ({"move": 7}, "move", "is not a step"),
        ({"move": "end; end"}, "move", "not a decision of the seat that asks"),
        ({"move": ["end"] * 1000}, "move", "at most 200"),
        ({"level": 9}, "level", "from 1 to 8"),
        ({"first_steps": ["end"]}, "first_steps", "a hint takes no"),
    ],
)
def test_a_bad_request_names_its_field(arguments, field, words):
    error = refusal(hansa.hint, typed(BEN_ABOUT_TO_WIN), **arguments)
    assert error.problems[0].field == field
    assert words in str(error)


@pytest.mark.parametrize("forbid", ["place", "displace", "claim"])
def test_no_line_of_a_hint_has_a_forbidden_step(forbid):
    hint = hansa.hint(typed(BEN_ABOUT_TO_WIN), move="end", forbid=[forbid], **QUICK)
    asked = hint.judgement
    lines = [hint.steps, hint.line, asked.better, asked.better_line, asked.reply]
    lines += [each.steps for each in hint.threats + hint.alternatives]
    lines += [cause.line for cause in hint.causes + asked.causes]
    assert forbid not in {step.kind for line in lines for step in line}


def test_a_finished_game_has_no_hint():
    game = played(typed(WHOEVER_CLAIMS_WINS), ["claim Dortmund-Duisburg none"])
    with pytest.raises(hansa.NoMoveError):
        hansa.hint(game)


@pytest.mark.parametrize(
    ("headers", "ben"),
    [
        ("names: Anna, Ben, Cleo", "Ben can"),
        ("colours: red, green, blue", "Green can"),
        ("names: Anna, ben, Cleo\ncolours: red, green, blue", "ben (green) can"),
        ("", "Seat 2 can"),
    ],
)
def test_seats_go_by_name_and_colour(headers, ben):
    lines = BEN_ABOUT_TO_WIN.replace("names: Anna, Ben, Cleo", headers)
    hint = hansa.hint(typed(lines.replace("turn p1", "turn p1 actions 0")), **QUICK)
    assert hint.threats[0].text.startswith(f"{ben} end the game next turn and win")
