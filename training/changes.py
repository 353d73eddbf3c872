"""Boards that differ from a printed one in a post or a space, as those of clients do."""

from __future__ import annotations

import random
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from hansa.engine.errors import BoardError
from hansa.engine.maps.boards import Board, own_board
from hansa.engine.terms import Shape

_MOST_CHANGES = 4


class Change(NamedTuple):
    """Runs store these with their games."""

    kind: str
    """`posts` of a route, or for a city's space `remove`, `copy` or `reshape`."""
    place: str
    number: int
    """The route's posts, or the space's index."""


def changed(board: Board, changes: Iterable[Change]) -> Board:
    """Raises `BoardError` if no game can be played on the result."""
    routes, cities = dict(board.routes), dict(board.cities)
    for kind, place, number in changes:
        if kind == "posts":
            routes[place] = replace(routes[place], posts=number)
            continue
        spaces = list(cities[place].spaces)
        space = spaces[number]
        other = Shape.MERCHANT if space.shape is Shape.TRADER else Shape.TRADER
        forms = {"remove": [], "copy": [space, space], "reshape": [replace(space, shape=other)]}
        spaces[number : number + 1] = forms[kind]
        cities[place] = replace(cities[place], spaces=tuple(spaces))
    return own_board(replace(board, routes=routes, cities=cities))


def some_changes(board: Board, rng: random.Random) -> tuple[Change, ...]:
    """A few at random, that leave a board to play on."""
    choices = [
        Change("posts", route.name, route.posts + rng.choice((-1, 1)))
        for route in board.routes.values()
    ] + [
        Change(rng.choice(("remove", "copy", "reshape")), name, rng.randrange(len(city.spaces)))
        for name, city in board.cities.items()
        if city.spaces
    ]
    while True:
        changes = tuple(rng.sample(choices, rng.randint(1, _MOST_CHANGES)))
        try:
            changed(board, changes)
        except BoardError:
            continue
        return changes
