"""Quick answers without a tree: ways to claim a route, to link East and West, and to win."""

from __future__ import annotations

import math
from collections.abc import Collection
from typing import NamedTuple

from hansa.engine.game import Game
from hansa.engine.steps import Step, decode
from hansa.search.options import Forbid
from hansa.search.replies.moves import usual_form
from hansa.search.rules_of_thumb.distances import link_cities
from hansa.search.tactics.claims import claim_lines
from hansa.search.tactics.endings import ending_route_set
from hansa.search.tactics.wins import winning_line
from hansa.search.tree.candidates import forbidden_set


def find_win(
    game: Game, effort: int = 100_000, *, forbid: Collection[Forbid | str] = ()
) -> tuple[Step, ...] | None:
    """Steps by which the mover ends the game this turn as the only winner, if any are found."""
    line = winning_line(game.state, effort, math.inf, forbidden_set(forbid))
    return None if line is None else usual_form(game, line)


def ways_to_claim(
    game: Game, route: str, *, forbid: Collection[Forbid | str] = ()
) -> list[tuple[Step, ...]]:
    """For each claim that the seat in turn is found to reach, a short line that ends with it.

    A line may displace, and then holds the rival's idlest answer.
    """
    lines = claim_lines(game.state, game.board.routes[route].index, forbidden_set(forbid))
    return [tuple(decode(game.board, code) for code in line) for line in lines]


def ending_routes(game: Game) -> tuple[str, ...]:
    """The routes where a claim by the seat in turn might end the game. No other can."""
    routes = ending_route_set(game.state)
    return tuple(name for name, route in game.board.routes.items() if routes >> route.index & 1)


class Gap(NamedTuple):
    """What a seat lacks for East-West."""

    offices: int | None
    """The fewest new offices that would link the two, or None if no way is open."""
    cities: tuple[str, ...]
    """Where a new office would make that one fewer."""


def east_west_gap(game: Game, seat: int, *, full_cities: bool = False) -> Gap:
    """A city with no free space is closed, unless `full_cities` is set for an extra office."""
    offices, cities = link_cities(game.state, seat - 1, full_cities)
    names = list(game.board.cities)
    return Gap(offices, tuple(names[city] for city in cities))
