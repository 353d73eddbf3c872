"""What a reply is: legal, whole, in the usual form, and never a step back."""

from itertools import combinations

import pytest

import hansa
from hansa.engine.steps import encode
from hansa.search.replies.moves import usual_form
from tests.engine.support import typed
from tests.search.support import ask, moves_of, obeys, played, stored_positions, texts

BOTS = ("hansa", "written", "greedy", "random")
UNDER_WAY = {"moving", "removing", "moving3", "moving2", "settling", "adding"}


def puts_back(steps):
    return any(
        (lift.kind, drop.kind) == ("lift", "drop") and str(lift)[4:] == str(drop)[4:]
        for lift, drop in combinations(steps, 2)
    )


@pytest.mark.parametrize("bot", BOTS)
def test_a_reply_is_one_whole_legal_move_that_puts_nothing_back(bot):
    for game in stored_positions(41):
        steps = ask(game, bot=bot, simulations=40).steps
        ahead = game.copy()
        for step in steps[:-1]:
            ahead.play(step)
            assert ahead.to_move == game.to_move
            assert ahead.phase in {"displaced", *UNDER_WAY}
        ahead.play(steps[-1])
        assert ahead.phase not in UNDER_WAY
        assert ahead.phase != "displaced" or steps[-1].kind == "displace"
        assert not puts_back(steps), texts(steps)


def test_a_whole_turn_stops_only_where_another_seat_or_chance_decides():
    for game in stored_positions(307):
        steps = ask(game, whole_turn=True, simulations=200).steps
        assert played(game, steps[:-1]).to_move == game.to_move
        assert played(game, steps).to_move != game.to_move
        assert all(step.kind != "draw" for step in steps)


@pytest.mark.parametrize("bot", BOTS)
def test_the_last_move_is_never_undone(bot):
    game = typed("""
        route Bremen-Minden p1
        lift t Bremen-Minden; drop t Hamburg-Stade
    """)
    for seed in range(60):
        reply = ask(game, bot=bot, seed=seed, simulations=20, first_steps=["lift t Hamburg-Stade"])
        assert reply.steps[1].route not in {"Bremen-Minden", "Hamburg-Stade"}


def test_drops_come_in_the_order_of_the_lifts():
    game = typed("route Bremen-Minden p1:t\nroute Hamburg-Stade p1:m\nseat p1 supply 2t")
    for first in ("lift t Bremen-Minden", "lift m Hamburg-Stade"):
        other = "lift m Hamburg-Stade" if " t " in first else "lift t Bremen-Minden"
        steps = ask(played(game, [first, other])).steps
        assert [step.shape for step in steps] == [first.split()[1], other.split()[1]]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("", ["drop m Halle-Quedlinburg", "add t Halle-Quedlinburg", "done"]),
        # The ring has one post, so the order decides which piece gets it.
        (
            "route Halle-Quedlinburg p3:3t\nroute Goslar-Quedlinburg p3:4t",
            ["add t Halle-Quedlinburg", "drop m Goslar-Magdeburg", "done"],
        ),
    ],
)
def test_a_displaced_piece_comes_first_unless_that_changes_the_result(lines, expected):
    game = typed(f"""
        route Göttingen-Quedlinburg p2:m
        seat p2 supply 2t
        seat p3 supply 2t
        {lines}
        displace p2:m Göttingen-Quedlinburg with t pay 2t
    """)
    given = [*sorted(expected[:2]), "done"]
    codes = [
        encode(game.board, played(game, given[:index]).legal_step(text))
        for index, text in enumerate(given)
    ]
    assert texts(usual_form(game, codes)) == expected


def test_any_legal_first_step_can_be_asked_about():
    for game in stored_positions(2003):
        for step in game.legal_steps()[::7]:
            reply = ask(game, first_steps=[step], simulations=30)
            assert reply.steps[0] == step
            assert sum(seat.win_chance for seat in reply.seats) == pytest.approx(1, abs=1e-3)


def test_an_illegal_first_step_is_named():
    with pytest.raises(hansa.InputError, match="Bremen-Minden") as caught:
        ask(hansa.Game.new(), first_steps=["end", "lift t Bremen-Minden"])
    assert caught.value.problems[0].field == "first_steps[1]"


@pytest.mark.parametrize("bot", ["random", "hansa"])
def test_forbidden_steps_are_left_out_while_another_is_legal(bot):
    forbid = ["early-end", "part-income", "displace", "early-done"]
    game = hansa.Game.new(3, "bigbox", seed=1)
    for position, steps in moves_of(game, 12, bot=bot, forbid=forbid, simulations=30):
        legal = position.legal_steps()
        assert steps[0].kind != "displace"
        if steps[0].kind == "end":
            assert position.position.actions_left == 0
        if steps[0].kind == "income":
            assert sum(steps[0].pieces) == max(sum(s.pieces) for s in legal if s.kind == "income")


@pytest.mark.parametrize("kind", ["late-marker", "income-choice", "payment-choice", "added-choice"])
def test_the_whole_reply_obeys_a_kind_that_is_forbidden(kind):
    def all_obey(forbid):
        for game in stored_positions(41)[::3]:
            reply = ask(
                game, bot="written", simulations=60, alternatives=3, whole_turn=True, forbid=forbid
            )
            yield all(obeys(game, move.steps + move.line, [kind]) for move in reply.alternatives)

    assert all(all_obey([kind]))
    if kind != "payment-choice":  # which is searched only as a first step
        assert not all(all_obey([]))


def test_allowed_steps_that_are_illegal_here_are_ignored():
    allowed = ["lift t Bremen-Minden", "place t Hamburg-Stade", "place m Bremen-Minden"]
    allowed.append("claim Bremen-Minden develop bank")
    reply = ask(hansa.Game.new(), allowed_steps=allowed, alternatives=5)
    assert {str(move.steps[0]) for move in reply.alternatives} == set(allowed[1:3])
    assert str(ask(hansa.Game.new(), allowed_steps=allowed, first_steps=allowed[1])) == allowed[1]


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"allowed_steps": ["lift t Bremen-Minden"]}, "allowed_steps"),
        ({"allowed_steps": ["end", "plaice t Bremen-Minden"]}, "allowed_steps[1]"),
        ({"allowed_steps": ["end"], "first_steps": ["income 3t"]}, "first_steps"),
    ],
)
def test_allowed_steps_that_leave_nothing_or_cannot_be_read_are_refused(options, field):
    with pytest.raises(hansa.InputError) as caught:
        ask(hansa.Game.new(), **options)
    assert caught.value.problems[0].field == field


def test_an_allowed_step_still_yields_to_forbid_and_puts_nothing_back():
    game = typed("route Bremen-Minden p2\nroute Hamburg-Stade p1\nseat p1 supply 2t1m")
    paying = [f"displace p2:t Bremen-Minden with t pay 1{shape}" for shape in "tm"]
    reply = ask(game, allowed_steps=paying, forbid="payment-choice", alternatives=2)
    assert [str(move.steps[0]) for move in reply.alternatives] == paying[:1]
    game.play("lift t Hamburg-Stade")
    reply = ask(game, allowed_steps=["drop t Hamburg-Stade", "drop t Bremen-Minden"], bot="random")
    assert str(reply) == "drop t Bremen-Minden"


def test_forbidding_everything_still_leaves_a_step():
    forbid = ["early-end", "income", "place", "displace", "lift", "claim"]
    assert texts(ask(hansa.Game.new(), forbid=forbid).steps) == ["end"]


def test_alternatives_are_whole_moves_that_reach_different_positions():
    for game in stored_positions(701):
        reply = ask(game, alternatives=4, simulations=600)
        ends = [played(game, move.steps) for move in reply.alternatives]
        assert reply.alternatives[0].steps == reply.steps
        assert len({end.position_record() for end in ends}) == len(ends) <= 4
        if game.phase == "action" and game.position.actions_left and len(game.legal_steps()) > 40:
            assert len(ends) == 4
        for move, end in zip(reply.alternatives, ends, strict=True):
            assert end.phase not in UNDER_WAY
            played(end, move.line)


def test_there_is_no_move_at_a_draw_or_after_the_end():
    drawing = typed("seat p1 plate 1 markers swap\nend")
    with pytest.raises(hansa.NoMoveError, match="draw extra"):
        ask(drawing)
    with pytest.raises(hansa.NoMoveError, match="over"):
        ask(typed("seat p1 prestige 20"))
