"""The words for given lines."""

import pytest

from hansa.coach.analysis.lines import parts_of
from hansa.coach.wording.fragments import Voice
from hansa.coach.wording.plans import tell_plan
from tests.coach.facts import confirm_reason
from tests.coach.support import NAMES
from tests.engine.support import typed

CASES = {
    "opening": (
        "",
        "place t Göttingen-Quedlinburg; place m Göttingen-Quedlinburg; end",
        "Place a merchant and a trader on Göttingen-Quedlinburg. That gives you 2 of its 3 posts, "
        "with a view to developing actions.",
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


@pytest.mark.parametrize(("lines", "steps", "words"), CASES.values(), ids=CASES)
def test_a_line_reads_as_a_player_would_say_it(lines, steps, words):
    game = typed(f"{NAMES}turn p1\n{lines}")
    line = typed(f"{NAMES}turn p1\n{lines}\n{steps}").history.entries[len(game.history.entries) :]
    sentences, _ = tell_plan(parts_of(game, line), len(line), Voice.of(game, you=1))
    assert " ".join(sentences) == words
    nameless = typed(f"turn p1\n{lines}")
    for reason in tell_plan(parts_of(nameless, line), len(line), Voice.of(nameless))[1]:
        confirm_reason(nameless, line, reason)


def test_a_claim_that_the_line_expects_next_turn_closes_the_plan():
    game = typed("turn p1")
    turn = "place t Goslar-Magdeburg; place t Goslar-Magdeburg; end"
    line = typed(f"turn p1\n{turn}; end; end; claim Goslar-Magdeburg office Goslar").history.entries
    sentences, reasons = tell_plan(parts_of(game, line), 3, Voice.of(game, you=1))
    assert sentences[-1] == "Next turn, aim to claim Goslar-Magdeburg for an office in Goslar."
    assert [reason.kind for reason in reasons] == ["route", "follow-up"]
    for reason in reasons:
        confirm_reason(game, line, reason)
