from dataclasses import replace
from itertools import combinations

import pytest

from hansa.coach.picture.geometry import Box, bounds
from hansa.coach.picture.layout import sizes
from hansa.coach.picture.layout.plan import layout_of
from hansa.engine.errors import InputError
from hansa.engine.maps.boards import board_for, own_board
from tests.coach.picture.boards import SCATTERS, SIDES, invented, side_name, with_city


def boxes(board):
    """Everything that can be on the map at once, with a marker on every route."""
    layout = layout_of(board)
    return {
        "table": layout.table,
        **{
            name: sizes.footprint(board.cities[name], board).moved(*box.centre)
            for name, box in layout.cities.items()
        },
        **{f"marker of {name}": box for name, box in layout.markers.items()},
        **{name: area.label for name, area in {**layout.provinces, **layout.regions}.items()},
        **{
            f"post {number} of {name}": Box.around(post, *[sizes.post_size(board.routes[name])] * 2)
            for name, road in layout.roads.items()
            for number, post in enumerate(road.posts, 1)
        },
    }


def check_room(board):
    things = {name: box.grown(-0.01) for name, box in boxes(board).items()}
    assert [(m, n) for (m, a), (n, b) in combinations(things.items(), 2) if a.overlaps(b)] == []
    frame = layout_of(board).frame
    assert bounds([frame, *things.values()]) == frame


@pytest.mark.parametrize("board", SIDES, ids=side_name)
@pytest.mark.parametrize("with_landscape", [True, False])
def test_on_a_printed_side_nothing_overlaps_and_no_road_runs_under_a_city(board, with_landscape):
    board = board if with_landscape else replace(board, landscape={})
    check_room(board)
    layout = layout_of(board)
    assert bool(layout.landscape.lands) == with_landscape
    for name, road in layout.roads.items():
        assert road.path == str(road.curve)
        points = [Box.around(road.curve.at(step / 50), 8, 8) for step in range(51)]
        touched = {city for city, box in layout.cities.items() if any(map(box.overlaps, points))}
        assert touched == set(board.routes[name].cities)


@pytest.mark.parametrize("scatter", SCATTERS)
@pytest.mark.parametrize(("cities", "tangled"), [(32, False), (32, True), (9, True), (3, False)])
def test_on_any_board_nothing_overlaps(scatter, cities, tangled):
    check_room(invented(1, scatter, cities, tangled=tangled))


def test_a_city_that_grows_keeps_the_landscape_and_makes_room():
    printed = board_for(4)
    board = with_city(printed, "Duisburg", spaces=printed.cities["Minden"].spaces * 2)
    check_room(board)
    assert layout_of(board).landscape.lands
    assert layout_of(board).cities["Halle"] == layout_of(printed).cities["Halle"]


def test_a_city_that_is_moved_is_drawn_where_it_went():
    board = with_city(board_for(3), "Göttingen", at=(700, 540))
    check_room(board)
    was, now = (layout_of(b).cities["Göttingen"].centre for b in (board_for(3), board))
    assert now.x > was.x + 60
    assert now.y < was.y - 60


@pytest.mark.parametrize("printed", SIDES[:1] + SIDES[-1:], ids=side_name)
def test_a_mirrored_board_is_drawn_mirrored_without_the_landscape(printed):
    cities = {n: replace(c, at=(1000 - c.at[0], c.at[1])) for n, c in printed.cities.items()}
    board = own_board(replace(printed, cities=cities))
    check_room(board)
    west, east = (layout_of(board).cities[name].centre for name in board.east_west)
    assert west.x > east.x
    assert not layout_of(board).landscape.lands


@pytest.mark.parametrize(
    ("landscape", "field"),
    [
        ({"size": "900 900", "oceans": []}, "landscape.oceans"),
        ({"size": "wide"}, "landscape.size"),
        ({"size": "0 0"}, "landscape.size"),
        ({"hills": "10 10"}, "landscape.size"),
        ({"size": "900 900", "lands": ['1 2, 3 4, "/><script>']}, "landscape.lands"),
        ({"size": "900 900", "rivers": ["1 2, 3 4, 99999 5"]}, "landscape.rivers"),
        ({"size": "900 900", "woods": "1 1," * 5000 + "1 1"}, "landscape.woods"),
        ({"size": "900 900", "cities": ["Stade"]}, "landscape.cities"),
    ],
)
def test_a_fault_in_a_landscape_is_named(landscape, field):
    with pytest.raises(InputError) as caught:
        layout_of(replace(board_for(3), landscape=landscape))
    assert caught.value.problems[0].field == field
