"""Ways to claim a route, to link East and West and to end the game."""

import pytest

from hansa.search.ways import east_west_gap, ending_routes, ways_to_claim
from tests.engine.support import typed
from tests.search.support import played, stored_positions, texts


def kinds(line):
    return " ".join(step.kind for step in line)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("route Dortmund-Duisburg p1 p1", "claim"),
        ("route Dortmund-Duisburg p1", "place claim"),
        ("route Bremen-Minden p1 p1\nseat p1 supply 2t", "lift lift drop drop claim"),
        ("route Dortmund-Duisburg p1 p2", "displace drop done claim"),
        ("route Dortmund-Duisburg p1\nseat p1 supply 0t actions 3", "income place claim"),
        (
            "route Dortmund-Duisburg p1 p2\nseat p1 supply 1t markers remove3",
            "use remove done place claim",
        ),
        ("seat p1 supply 2t markers actions3", "place place use claim"),
    ],
)
def test_a_route_is_filled_in_each_plain_way(lines, expected):
    game = typed(lines)
    assert kinds(ways_to_claim(game, "Dortmund-Duisburg")[0]) == expected


def test_a_route_out_of_reach_has_no_way():
    assert not ways_to_claim(typed("seat p1 supply 2t"), "Dortmund-Duisburg")
    held = typed("route Dortmund-Duisburg p1 p2")
    assert not ways_to_claim(held, "Dortmund-Duisburg", forbid=["displace"])


def test_a_merchant_is_brought_where_a_reward_needs_one():
    lines = ways_to_claim(typed("route Coellen-Warburg p1:3t"), "Coellen-Warburg")
    assert ["place m Coellen-Warburg", "claim Coellen-Warburg table 7"] in map(texts, lines)


def test_every_way_is_legal_and_only_the_ending_routes_end_the_game():
    endings = 0
    for game in stored_positions(41)[::3]:
        for route in game.board.routes if game.phase == "action" else ():
            for line in ways_to_claim(game, route)[-2:]:
                if played(game, line).is_over:
                    endings += 1
                    assert route in ending_routes(game)
    assert endings > 5
    assert not ending_routes(typed("seat p1 prestige 18"))


def test_the_gap_to_east_west_closes_with_an_office_on_the_way():
    offices, cities = east_west_gap(typed("city Arnheim p1"), 1)
    assert "Stendal" in cities
    assert east_west_gap(typed("city Arnheim p1\ncity Stendal p1"), 1).offices == offices - 1
    assert east_west_gap(typed("city Arnheim p1"), 2).offices == offices + 1


def test_a_full_city_is_closed_but_to_an_extra_office():
    game = typed("seat p2 privilege black\ncity Stendal p2:t p2:m p2:t p2:m\nseat p2 book 3")
    assert east_west_gap(game, 1) == (None, ())
    assert east_west_gap(game, 1, full_cities=True) == east_west_gap(typed("turn p1"), 1)
