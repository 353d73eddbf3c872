"""What a network uses for a place or a phase that it has not learned: the likest that it has."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from hansa.engine.maps.boards import Board, City, Route, map_names, sides_of
from hansa.engine.terms import Phase
from hansa.search.network.families import place_labels
from hansa.search.network.layouts import Layout, StandIns

_Place = TypeVar("_Place", City, Route)
_Marks = tuple[int, ...]

_PHASES: StandIns = {
    ("phase", Phase.MOVING2): [Phase.MOVING3],
    ("phase", Phase.SETTLING): [Phase.REMOVING],
    ("phase", Phase.ADDING): [Phase.REMOVING],
    # Beside `done` there are the steps of a move3, and those of a displaced player.
    ("done phase", Phase.MOVING2): [Phase.MOVING3],
    ("done phase", Phase.ADDING): [Phase.DISPLACED],
}


def stand_ins(known: Layout, boards: Iterable[Board]) -> StandIns:
    """For all on these boards that a layout lacks."""
    found = dict(_PHASES)
    for board in boards:
        found |= _likest("route", known, board, lambda each: each.routes, _route_marks)
        found |= _likest("city", known, board, lambda each: each.cities, _city_marks)
        found |= _namesakes(known, board)
    return found


def _route_marks(board: Board, route: Route) -> _Marks:
    """What tells routes apart, the weightiest first."""
    return route.name == board.table_route, route.posts


def _city_marks(board: Board, city: City) -> _Marks:
    return (len(city.spaces),)


def _likest(
    axis: str,
    known: Layout,
    board: Board,
    places_of: Callable[[Board], Mapping[str, _Place]],
    marks_of: Callable[[Board, _Place], _Marks],
) -> StandIns:
    labels = set(known.labels.get(axis, ()))

    def marked(side: Board) -> dict[str, _Marks]:
        marks = (marks_of(side, place) for place in places_of(side).values())
        return dict(zip(place_labels(side)[axis], marks, strict=True))

    if labels.issuperset(place_labels(board)[axis]):
        return {}
    maps = {label.partition("/")[0] for label in labels}
    sides = [side for name in map_names() if name in maps for side in sides_of(name)]
    peers = {label: m for side in sides for label, m in marked(side).items() if label in labels}
    found = {}
    for label, marks in marked(board).items():
        gaps = {
            peer: [abs(one - other) for one, other in zip(marks, theirs, strict=True)]
            for peer, theirs in peers.items()
        }
        least = min(gaps.values(), default=None)
        found[axis, label] = [peer for peer, gap in gaps.items() if gap == least]
    return found


def _namesakes(known: Layout, board: Board) -> StandIns:
    """A board with most of a known map's cities is that map, whatever it is called."""
    cities = [label.partition("/") for label in known.labels.get("city", ())]
    homes = [home for home, _, name in cities if name in board.cities]
    home = max(homes, key=homes.count, default="")
    if 2 * homes.count(home) <= len(board.cities):
        return {}
    return {
        (axis, label): [twin]
        for axis, labels in place_labels(board).items()
        for label in labels
        if (twin := f"{home}/{label.partition('/')[2]}") in known.labels.get(axis, ())
    }
