"""The words for given lines."""

import pytest

from hansa.coach.analysis.lines import parts_of
from hansa.coach.analysis.reasons import plan_reasons
from hansa.coach.wording.clauses import Clauses
from hansa.coach.wording.plans import tell_plan
from hansa.coach.wording.voice import Voice
from tests.coach import reading
from tests.coach.facts import confirm_reason
from tests.coach.support import NAMES, line_of, on_map
from tests.engine.support import typed

CASES = {
    "opening": (
        "",
        "place t Göttingen-Quedlinburg; place m Göttingen-Quedlinburg; end",
        "Place a merchant and a trader on Göttingen-Quedlinburg. That gives you 2 of its 3 posts.",
    ),
    "office": (
        "city Minden p2\nseat p1 privilege orange\nroute Bremen-Minden p1:t p1:t p1:t\n"
        "marker Bremen-Minden swap",
        "claim Bremen-Minden office Minden",
        "Claim Bremen-Minden for an office in Minden. That takes control of Minden from Ben and "
        "picks up the swap marker. It scores 4 points (1 for markers, 2 for cities, 1 for the "
        "network), and gives 1 prestige to Ben but takes 2 points for cities from Ben.",
    ),
    "displacement": (
        "route Goslar-Magdeburg p2:t p2:t",
        "displace p2:t Goslar-Magdeburg with t pay 1t; drop t Magdeburg-Stendal; done; income 3t",
        "Displace Ben's trader from Goslar-Magdeburg with a trader, paying a trader. That breaks "
        "up Ben's claim there. Expect Ben to put a trader on Magdeburg-Stendal. Take income of "
        "three traders. That brings the supply from 4 to 7 pieces.",
    ),
    "a step with no new value": (
        "seat p1 actions 3a markers develop",
        "use develop actions",
        "Use the develop marker to develop actions. That moves actions one step short of 4 a turn.",
    ),
    "ending the game for a rival": (
        "seat p2 prestige 19\ncity Goslar p2\nroute Goslar-Magdeburg p1:t p1:t",
        "claim Goslar-Magdeburg none",
        "Claim Goslar-Magdeburg with no reward. That gives 1 prestige to Ben. It ends the game "
        "as a win for Ben, 23 to 0.",
    ),
    "east-west": (
        "city Arnheim p1\ncity Münster p1\ncity Minden p1\ncity Brunswick p1\n"
        "route Magdeburg-Stendal p1:t p1:t p1:t",
        "claim Magdeburg-Stendal office Stendal",
        "Claim Magdeburg-Stendal for an office in Stendal. That takes control of Stendal, grows "
        "the network from 4 to 5 offices and links East and West. It scores 10 points (7 "
        "prestige, 2 for cities, 1 for the network).",
    ),
    "a marker": (
        "seat p1 plate 1\ncity Minden p1\nend\ndraw develop",
        "marker Bremen-Minden",
        "Put the develop marker on Bremen-Minden. That draws claims to Minden, where each earns "
        "you prestige.",
    ),
    "passing": ("", "end", "End the turn with two actions unused."),
}


MAP_CASES = {
    "a ship": (
        "east",
        "",
        "place m Malmö-Visby ship; place t Malmö-Visby",
        "Place a merchant on Malmö-Visby (ship) and a trader on Malmö-Visby. That gives you 2 of "
        "its 3 posts.",
    ),
    "a permanent marker": (
        "east",
        "route Malmö-Visby p1:t p1:t\nroute Malmö-Visby ship p1:m",
        "claim Malmö-Visby none; settle Waren t",
        "Claim Malmö-Visby with no reward, and use its permanent settle marker to settle a trader "
        "in Waren. That takes control of Waren and completes Waren. It scores 3 points (2 for "
        "cities, 1 for the network).",
    ),
    "a permit and a region": (
        "britannia",
        "route Cardiff-Oxford p1:t p1:t p1:t p1:t",
        "claim Cardiff-Oxford office Cardiff; place t Cardiff-Pembroke",
        "Claim Cardiff-Oxford for an office in Cardiff. That takes control of Cardiff and gains "
        "the permit of Cardiff. It scores 10 points (2 for cities, 1 for the network, 7 for "
        "regions). Place a trader on Cardiff-Pembroke. That gives you 1 of its 3 posts and spends "
        "this turn's permit of Cardiff.",
    ),
}


def told(game, line, length):
    """The plan's words, once its reasons have been confirmed and its moves read back."""
    parts = parts_of(game, line)
    reasons, nameless = plan_reasons(parts, length), game.copy()
    nameless.names = ()
    for reason in Clauses(parts, game, Voice.of(nameless)).worded(reasons):
        confirm_reason(nameless, line, reason)
    plain = " ".join(tell_plan(parts, length, reasons, Voice.of(nameless, you=1)))
    reading.assert_told(game, list(reading.orders(plain)), line, 1, least=length)
    return " ".join(tell_plan(parts, length, reasons, Voice.of(game, you=1)))


@pytest.mark.parametrize(("lines", "steps", "words"), CASES.values(), ids=CASES)
def test_a_line_reads_as_a_player_would_say_it(lines, steps, words):
    game = typed(f"{NAMES}turn p1\n{lines}")
    line = line_of(game, steps)
    assert told(game, line, len(line)) == words


@pytest.mark.parametrize(("board", "lines", "steps", "words"), MAP_CASES.values(), ids=MAP_CASES)
def test_a_line_speaks_of_its_maps_own_rules(board, lines, steps, words):
    game = on_map(board, f"turn p1\n{lines}")
    line = line_of(game, steps)
    assert told(game, line, len(line)) == words


def test_an_aim_is_named_only_if_the_line_pursues_it():
    game = typed("turn p1")
    turn = "place t Goslar-Magdeburg; place t Goslar-Magdeburg; end; end; end; "
    start = "Place two traders on Goslar-Magdeburg. That fills the route"
    assert told(game, line_of(game, turn + "claim Goslar-Magdeburg office Goslar"), 3) == (
        f"{start}, with a view to an office in Goslar. "
        "Next turn, aim to claim Goslar-Magdeburg for an office in Goslar."
    )
    assert told(game, line_of(game, turn + "income 3t"), 3) == f"{start}."
