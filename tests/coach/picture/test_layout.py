from itertools import combinations

import pytest

from hansa.coach.picture import layout
from hansa.coach.picture.geometry import Box
from hansa.coach.picture.svg import shorten, text_width
from hansa.engine.maps.boards import board_for


def boxes(players):
    """Everything that can be on the map at once, with a marker on every route."""
    plan = layout.layout_of(board_for(players))
    size, letter = 2 * layout.POST_RADIUS, layout.PROVINCE_SIZE
    return {
        "caption": layout.CAPTION,
        "table": layout.TABLE,
        "legend": layout.LEGEND,
        "hand": layout.HAND,
        **plan.cities,
        **{f"tag of {name}": box for name, box in plan.tags.items()},
        **{f"marker of {name}": box for name, box in plan.markers.items()},
        **{name: Box.around(area.centre, letter, letter) for name, area in plan.provinces.items()},
        **{
            f"post {number} of {name}": Box.around(post, size, size)
            for name, road in plan.roads.items()
            for number, post in enumerate(road.posts, 1)
        },
    }


@pytest.mark.parametrize("players", [2, 4])
def test_nothing_on_the_map_overlaps(players):
    pairs = combinations(boxes(players).items(), 2)
    assert [(one, other) for (one, a), (other, b) in pairs if a.overlaps(b)] == []


@pytest.mark.parametrize("players", [2, 4])
def test_nothing_leaves_the_map(players):
    for name, box in boxes(players).items():
        assert 0 <= box.left <= layout.MAP.width - box.width, name
        assert 0 <= box.top <= layout.MAP.height - box.height, name


@pytest.mark.parametrize("players", [2, 4])
def test_no_road_runs_under_another_city(players):
    board = board_for(players)
    plan = layout.layout_of(board)
    for name, road in plan.roads.items():
        points = [Box.around(road.curve.at(step / 50), 8, 8) for step in range(51)]
        touched = {city for city, box in plan.cities.items() if any(map(box.overlaps, points))}
        assert touched == set(board.routes[name].cities)


@pytest.mark.parametrize("name", ["W" * 40, "Maximiliane von Habsburg", "田" * 30])
def test_a_long_name_is_cut_to_its_room(name):
    short = shorten(name, 17, 160)
    assert short.endswith("…")
    assert 100 < text_width(short, 17) <= 160
