"""Threats against a given plan, so that no evaluator's taste comes into it."""

import pytest

from hansa.coach.analysis.dangers import Lookout
from hansa.coach.analysis.threats import find_threats
from hansa.coach.wording.notes import worded_threat
from hansa.coach.wording.voice import Voice
from hansa.search.options import Forbid
from tests.coach.facts import confirm_threat
from tests.coach.support import BEN_ABOUT_TO_WIN, NAMES, on_map
from tests.engine.support import typed

# Cleo lacks only Stendal.
CHAIN = f"""{NAMES}
turn p1
city Arnheim p3
city Münster p3
city Minden p3
city Brunswick p3
"""


def threats(game, plan="end", forbid=()):
    steps, ahead = [], game.copy()
    for text in plan.split(";"):
        steps.append(ahead.legal_step(text))
        ahead.play(text)
    found = find_threats(game, tuple(steps), Lookout(forbid))
    for threat in found:
        confirm_threat(game, tuple(steps), threat)
    return [worded_threat(game, threat, Voice.of(game, you=1)).text for threat in found]


def test_a_quiet_position_has_no_threat():
    assert threats(typed(f"{NAMES}turn p1")) == []


def test_a_rival_who_can_win_is_the_first_warning():
    (warning,) = threats(typed(BEN_ABOUT_TO_WIN))
    assert warning.startswith("Ben can end the game next turn and win with ")


def test_a_plan_that_spoils_a_win_says_so():
    game = typed(BEN_ABOUT_TO_WIN.replace("supply 2t", "supply none"))
    plan = "displace p2:t Dortmund-Duisburg with t pay 1t; drop t Dortmund-Paderborn; done; end"
    (warning,) = threats(game, plan)
    assert warning.startswith("Ben threatens to end the game next turn and win")
    assert warning.endswith("The plan stops that.")


def test_a_plan_that_only_delays_a_win_is_not_said_to_stop_it():
    game = typed(BEN_ABOUT_TO_WIN)
    plan = "displace p2:t Dortmund-Duisburg with t pay 1t; drop t Dortmund-Paderborn; done; end"
    assert threats(game, plan)[0].startswith("Ben can end the game next turn and win")


def test_a_rival_who_can_end_the_game_for_another_winner_is_told_apart():
    game = typed(
        f"{NAMES}turn p1\nseat p1 prestige 19\ncity Goslar p1\nroute Goslar-Magdeburg p2:t"
    )
    assert threats(game) == [
        "Ben can end the game next turn, by claiming Goslar-Magdeburg, though you would win."
    ]


@pytest.mark.parametrize(
    "lines",
    [
        "route Magdeburg-Stendal p3:t p3:t p3:t",
        "route Magdeburg-Stendal p3:t p3:t",
        "route Magdeburg-Stendal p3:t\nroute Bremen-Minden p3:t p3:t\nseat p3 supply none",
        "route Magdeburg-Stendal p3:t p3:t p2:t",
        "seat p3 markers actions3",
        "city Stendal p1\nroute Magdeburg-Stendal p3:t p3:t\nseat p3 book 3 supply 2t1m",
        "city Stendal p1 p1 p2 p2\nroute Magdeburg-Stendal p3:t p3:t\nseat p3 markers extra",
        "city Stendal p1 p1\nroute Magdeburg-Stendal p3:t p3:t\nseat p3 markers develop",
        "city Stendal p3\ncity Brunswick none\ncity Minden none\nroute Brunswick-Stendal p3:t p3:t "
        "p3:t p3:t\nroute Bremen-Minden p3:t p3:t\nseat p3 privilege orange actions 3a",
    ],
    ids=[
        *("ready", "placing", "moving", "displacing", "more actions", "with a merchant"),
        *("extra office", "after privilege", "two claims"),
    ],
)
def test_east_west_is_seen_coming(lines):
    game = typed(CHAIN)
    game.correct(lines)
    assert threats(game)[0].startswith("Cleo can link East and West next turn, by claiming ")


@pytest.mark.parametrize(
    "lines",
    [
        "route Magdeburg-Stendal p3:t",
        "city Stendal p1 p1\nroute Magdeburg-Stendal p3:t p3:t",
        "city Stendal p1\nroute Magdeburg-Stendal p3:t p3:t p3:t\nseat p3 supply 3t",
    ],
    ids=["too few actions", "too little privilege", "no merchant"],
)
def test_east_west_out_of_reach_is_no_threat(lines):
    game = typed(CHAIN)
    game.correct(lines)
    assert not any("East" in warning for warning in threats(game))


def test_a_threat_needs_no_forbidden_step():
    game = typed(CHAIN)
    game.correct("route Magdeburg-Stendal p3:t p3:t p2:t")
    assert threats(game, forbid=[Forbid.PLACE]) != [] == threats(game, forbid=[Forbid.DISPLACE])


def test_an_ending_that_a_permanent_marker_holds_back_is_seen():
    lines = "turn p1\nseat p2 prestige 19 book 3\ncity Visby p2\nroute Malmö-Visby p2:t p2:t\n"
    game = on_map("east", f"{NAMES}{lines}route Malmö-Visby ship p2:m")
    assert threats(game)[0].startswith("Ben can end the game next turn and win")


def test_a_full_route_is_a_warning():
    lines = "turn p1\npawn in O\nroute Göttingen-Quedlinburg p2:t p2:t p2:t"
    assert threats(typed(lines, players=2)) == [
        "Seat 2 is ready to claim Göttingen-Quedlinburg to develop actions."
    ]


def test_a_route_that_only_the_plan_fills_for_a_rival_is_said_to_come_after_it():
    game = typed(f"{NAMES}turn p1\nroute Goslar-Hildesheim p2:t\nroute Goslar-Magdeburg p2:t")
    plan = "displace p2:t Goslar-Hildesheim with t pay 1t; drop t Goslar-Magdeburg; done; end"
    (warning,) = threats(game, plan)
    assert warning.startswith("After the plan, Ben will be ready to claim Goslar-Magdeburg")
