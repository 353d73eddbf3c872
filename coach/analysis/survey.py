"""What a player reads off the board at a glance. None of it decides what is legal."""

from __future__ import annotations

from collections import deque
from functools import cache
from typing import NamedTuple

from hansa.engine.maps.boards import Board, Space
from hansa.engine.position import TRACKS, Position
from hansa.engine.terms import Ability, Colour, Shape

PAID_LINKS = 3
"""A later East-West link gains nothing, so it is not worth a word."""


def pieces_on(position: Position, route: str, seat: int) -> int:
    """How many of a route's posts the seat holds."""
    return sum(piece.seat == seat for piece in position.routes.get(route, ()))


def has_office(position: Position, city: str, seat: int) -> bool:
    """Whether the seat has an office in the city, extra ones included."""
    offices = position.offices.get(city, ()) + position.extra_offices.get(city, ())
    return any(office.seat == seat for office in offices)


def free_spaces(position: Position, city: str) -> tuple[Space, ...]:
    """The city's printed spaces that are not taken, from the left."""
    return position.board.cities[city].spaces[len(position.offices.get(city, ())) :]


def complete_cities(position: Position) -> set[str]:
    """The cities with no free space."""
    return {city for city in position.offices if not free_spaces(position, city)}


def ability_in_view(position: Position, route: str, seat: int) -> Ability | None:
    """The ability at an end of the route, if the seat can still develop it."""
    developed = position.players[seat - 1].developed
    for city in position.board.routes[route].cities:
        ability = position.board.cities[city].ability
        if ability and developed[ability] < len(TRACKS[ability]) - 1:
            return ability
    return None


def office_in_view(position: Position, route: str, seat: int) -> str | None:
    """The end of the route whose next space suits the seat's pieces there, if just one does."""
    shapes = {piece.shape for piece in position.routes.get(route, ()) if piece.seat == seat}
    if pieces_on(position, route, seat) < position.board.routes[route].posts:
        shapes.add(Shape.TRADER)
    colours = tuple(Colour)[: position.players[seat - 1].developed[Ability.PRIVILEGE] + 1]
    cities = [
        city
        for city in position.board.routes[route].cities
        for space in free_spaces(position, city)[:1]
        if space.colour in colours and space.shape in shapes
    ]
    return cities[0] if len(cities) == 1 else None


class Gap(NamedTuple):
    """What a seat lacks for East-West."""

    offices: int | None
    """The fewest new offices that would link the two, or None if no way is open."""
    cities: tuple[str, ...]
    """Where a new office would make that one fewer."""


def east_west_gap(position: Position, seat: int, *, full_cities: bool = False) -> Gap:
    """A full city takes an extra office alone, so it is closed unless `full_cities` is set."""
    board = position.board
    costs = {}
    for city in board.cities:
        if has_office(position, city, seat):
            costs[city] = 0
        elif full_cities or free_spaces(position, city):
            costs[city] = 1
    west, east = (_costs_from(board, end, costs) for end in board.east_west)
    offices = west.get(board.east_west[1])
    if offices is None:
        return Gap(None, ())
    on_the_way = (c for c in west if costs[c] and west[c] + east[c] - costs[c] == offices)
    return Gap(offices, tuple(on_the_way))


def _costs_from(board: Board, start: str, costs: dict[str, int]) -> dict[str, int]:
    """The cheapest way to each city that can be reached, both ends included."""
    totals: dict[str, int] = {}
    queue = deque([(start, 0)])
    while queue:
        city, so_far = queue.popleft()
        if city in costs and (total := so_far + costs[city]) < totals.get(city, total + 1):
            totals[city] = total
            queue.extend((neighbour, total) for neighbour in _neighbours(board)[city])
    return totals


@cache
def _neighbours(board: Board) -> dict[str, list[str]]:
    neighbours: dict[str, list[str]] = {city: [] for city in board.cities}
    for first, second in (route.cities for route in board.routes.values()):
        neighbours[first].append(second)
        neighbours[second].append(first)
    return neighbours
