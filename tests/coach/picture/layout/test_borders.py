import numpy as np
import pytest

from hansa.coach.picture.layout.borders import border
from hansa.coach.picture.layout.plan import layout_of
from hansa.coach.picture.layout.roads import along
from tests.coach.picture.boards import SIDES, side_name


def is_within(point, lines):
    """Whether a ray from the point crosses the lines an odd number of times."""
    edges = [edge for line in lines for edge in zip(line, [*line[1:], line[0]], strict=True)]
    across = [(a, b) for a, b in edges if (a.y > point.y) != (b.y > point.y)]
    return sum(a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x) > point.x for a, b in across) % 2


@pytest.mark.parametrize("board", [side for side in SIDES if side.regions], ids=side_name)
def test_a_border_holds_the_posts_of_its_region_and_no_others(board):
    roads = layout_of(board).roads
    for region in board.regions.values():
        inside, outside = (
            np.concatenate(
                [along(r.curve, 30) for n, r in roads.items() if (n in region.routes) == own]
            )
            for own in (True, False)
        )
        lines = border(inside, outside)
        for name, road in roads.items():
            assert {is_within(post, lines) for post in road.posts} == {name in region.routes}, name
