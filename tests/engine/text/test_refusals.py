import pytest

from hansa.engine.errors import IllegalStepError
from tests.engine.support import refusal, typed

HELD = "route Hamburg-Stade p1:3t\n"
DISPLACED = "route Bremen-Minden p2:t\ndisplace p2:t Bremen-Minden with t pay 1t\n"


@pytest.mark.parametrize(
    ("lines", "step", "reason"),
    [
        (HELD, "claim Hamburg-Stade office Stade", "Stade's next space needs a merchant"),
        (HELD + "city Hamburg p2", "claim Hamburg-Stade office Hamburg", "privilege is white"),
        (HELD + "city Stade p2", "claim Hamburg-Stade office Stade", "no free space"),
        (HELD, "claim Hamburg-Stade extra Hamburg t", "must hold an extra marker"),
        (HELD + "seat p1 markers extra", "claim Hamburg-Stade extra Hamburg t", "no office yet"),
        (HELD, "claim Hamburg-Stade develop bank", "neither Hamburg nor Stade develops bank"),
        (HELD, "claim Hamburg-Stade table 7", "only Coellen-Warburg"),
        (HELD, "claim Bremen-Minden none", "0 of the 3 posts"),
        (HELD, "place t Hamburg-Stade", "no free post"),
        (HELD, "lift m Hamburg-Stade", "p1 has no merchant on Hamburg-Stade"),
        (HELD, "displace p1:t Hamburg-Stade with t pay 1t", "their own"),
        (HELD, "use actions3", "no unused actions3"),
        (HELD, "done", '"end"'),
        ("seat p1 supply 2t", "place m Hamburg-Stade", "supply holds 2t"),
        ("turn actions 0", "income 3t", "no action left"),
        (DISPLACED, "end", "p2 must first answer the displacement"),
        (DISPLACED, "done", "must first drop"),
        (DISPLACED, "drop t Halle-Quedlinburg", "nearer to Bremen-Minden"),
        (DISPLACED, "add m Bremen-Hamburg", "stock holds"),
        ("seat p1 markers swap\ncity Minden p2 p2", "use swap Minden 1", "same owner"),
        ("seat p1 plate 1\nunseen 2 extra\nend", "draw swap", "no swap marker is unseen"),
        (HELD + "phase marker swap", "marker Hamburg-Stade", "has pieces"),
        ("seat p1 prestige 20", "end", "the game is over"),
    ],
)
def test_an_illegal_step_says_why(lines, step, reason):
    game = typed(lines)
    error = refusal(game.play, step)
    assert isinstance(error, IllegalStepError)
    assert reason in str(error)
    assert set(error.problems[0].suggestions) <= set(map(str, game.legal_steps()))


@pytest.mark.parametrize(
    ("step", "reason"),
    [("place t Hamburg-Stade", "pawn's province, E"), ("walk P", "more than two borders")],
)
def test_the_pawn_explains_itself(step, reason):
    assert reason in str(refusal(typed("pawn E", players=2).play, step))


def test_move3_needs_the_owner_only_where_two_rivals_fit():
    lines = "seat p1 markers move3\nroute Bremen-Minden p2:t p3:t p3:m\nuse move3"
    game = typed(lines, rules="bigbox")
    assert str(game.legal_step("lift m Bremen-Minden")) == "lift p3:m Bremen-Minden"
    assert "named with its owner" in str(refusal(game.play, "lift t Bremen-Minden"))


VISBY = "route Malmö-Visby p1 p1 ship p1\n"
WELSH = "route Cardiff-Pembroke p1\nroute London-Oxford p1\n"


@pytest.mark.parametrize(
    ("board", "lines", "step", "reason"),
    [
        ("east", "round 1", "place t Malmö-Visby ship", "only a merchant"),
        ("east", "round 1", "place m Elbing-Kulm ship", "has no ships"),
        ("east", "route Malmö-Visby p2 p2", "place m Malmö-Visby", "no free house"),
        ("east", VISBY, "lift m Malmö-Visby", "no merchant on a house of Malmö-Visby"),
        ("east", VISBY + "claim Malmö-Visby none", "end", "must first settle"),
        ("east", VISBY + "claim Malmö-Visby none", "settle Kulm t", "not a green city"),
        ("east", "route Belgard-Kulm p1:3t", "claim Belgard-Kulm office Belgard", "no free space"),
        ("east", "seat p1 markers swap\ncity Waren p1 p2", "use swap Waren 1", "green city"),
        ("east", "phase marker swap", "marker Malmö-Visby", "permanent marker"),
        ("east", "phase adding keep2 of 2t left 2", "add m Elbing-Kulm", "claim's own pieces"),
        ("britannia", "round 1", "place t Cardiff-Pembroke", "office in Cardiff or London"),
        ("britannia", WELSH + "lift t London-Oxford", "drop t Conway-Montgomery", "border"),
        ("britannia", "phase adding send2 left 2", "add t London-Oxford", "only in Wales"),
        ("britannia", "phase marker swap", "marker Cardiff-Pembroke", "is in Wales"),
    ],
)
def test_the_maps_rules_explain_themselves(board, lines, step, reason):
    assert reason in str(refusal(typed(lines, board=board).play, step))
