"""A number for every step that a map allows.

People's trained models depend on these numbers, so the order here must never change.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from hansa.engine.maps.boards import KEPT_BOARDS, Board, Route, is_printed, sides_of
from hansa.engine.steps import Step, decode, encode
from hansa.engine.terms import Ability, Marker, Pieces, Reward, Shape, StepKind
from hansa.search.research.masks import Numbers

_MOST_TRADERS, _MOST_MERCHANTS, _MOST_SEATS = 26, 4, 5
_PAYMENTS = {
    Shape.TRADER: (Pieces(1, 0), Pieces(0, 1)),
    Shape.MERCHANT: (Pieces(2, 0), Pieces(1, 1), Pieces(0, 2)),
}


class Numbering:
    """One side's actions. The sides of a map share their numbers, and so do all player counts.

    The steps that name a seat come last, seat by seat, so a smaller table has a shorter list.
    """

    def __init__(self, board: Board) -> None:
        sides = sides_of(board.name) if is_printed(board) else (board,)
        numbers: dict[Step, int] = {}
        by_code: dict[int, int] = {}
        self.counts: dict[int, int] = {}
        """How many actions there are, by the number of players."""
        for seat in range(_MOST_SEATS + 1):
            for side in sides:
                for step in _steps_naming(side, seat) if seat else _plain_steps(side):
                    number = numbers.setdefault(step, len(numbers))
                    if side == board:
                        by_code[encode(board, step)] = number
            self.counts[seat] = len(numbers)
        steps = list(numbers)
        for code, number in by_code.items():
            steps[number] = decode(board, code)  # as `legal_steps` has it, with every field
        self.steps = tuple(steps)
        self.by_text = {step.text: number for step, number in numbers.items()}
        self.numbers = Numbers(by_code)


@lru_cache(maxsize=KEPT_BOARDS)
def numbering_of(board: Board) -> Numbering:
    """The actions of a side."""
    return Numbering(board)


def _plain_steps(board: Board) -> Iterator[Step]:
    yield from (Step(StepKind.DRAW, marker=marker) for marker in Marker)
    yield from (Step(StepKind.END), Step(StepKind.DONE))
    for pieces in product(range(_MOST_TRADERS + 1), range(_MOST_MERCHANTS + 1)):
        if any(pieces):
            yield Step(StepKind.INCOME, pieces=Pieces(*pieces))
    for marker in (Marker.REMOVE3, Marker.MOVE3, Marker.ACTIONS3, Marker.ACTIONS4):
        yield Step(StepKind.USE, marker=marker)
    yield from (Step(StepKind.USE, marker=Marker.DEVELOP, ability=ability) for ability in Ability)
    for route in board.routes.values():
        kinds = (StepKind.PLACE, StepKind.LIFT, StepKind.DROP, StepKind.ADD)
        for kind, (shape, ship) in product(kinds, _fits(route)):
            yield Step(kind, route=route.name, shape=shape, ship=ship)
        yield from _claims(board, route)
        yield Step(StepKind.MARKER, route=route.name)
    for city in board.cities.values():
        for space in range(1, len(city.spaces)):
            yield Step(StepKind.USE, marker=Marker.SWAP, city=city.name, space=space)
        if city.green:
            yield from (Step(StepKind.SETTLE, city=city.name, shape=shape) for shape in Shape)
    for kind, province in product((StepKind.PAWN, StepKind.WALK, StepKind.JUMP), board.provinces):
        yield Step(kind, province=province)


def _claims(board: Board, route: Route) -> Iterator[Step]:
    claim, name = StepKind.CLAIM, route.name
    yield Step(claim, route=name, reward=Reward.NONE)
    for city in route.cities:
        if board.cities[city].spaces:
            yield Step(claim, route=name, reward=Reward.OFFICE, city=city)
        for shape in Shape:
            yield Step(claim, route=name, reward=Reward.EXTRA, city=city, shape=shape)
        for ability in board.cities[city].abilities:
            yield Step(claim, route=name, reward=Reward.DEVELOP, ability=ability)
    if name == board.table_route:
        for points in board.table_points.values():
            yield Step(claim, route=name, reward=Reward.TABLE, points=points)


def _steps_naming(board: Board, owner: int) -> Iterator[Step]:
    for name, route in board.routes.items():
        for shape, ship in _fits(route):
            for kind in (StepKind.REMOVE, StepKind.LIFT, StepKind.DROP):
                yield Step(kind, route=name, owner=owner, shape=shape, ship=ship)
            for own, paid in product([Shape.MERCHANT] if ship else Shape, _PAYMENTS[shape]):
                yield Step(
                    StepKind.DISPLACE,
                    route=name,
                    owner=owner,
                    shape=shape,
                    ship=ship,
                    with_shape=own,
                    pieces=paid,
                )


def _fits(route: Route) -> list[tuple[Shape, bool]]:
    """Each shape on a house, and a merchant on a ship if there is one."""
    return [(shape, False) for shape in Shape] + [(Shape.MERCHANT, True)] * bool(route.ships)
