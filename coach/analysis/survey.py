"""What a player reads off the board at a glance. The rules behind it are the engine's."""

from __future__ import annotations

from collections.abc import Mapping

from hansa.engine.core import queries
from hansa.engine.game import Game


def owners_on(game: Game, route: str) -> list[int]:
    """The seat of each piece on a route, on houses and on ships."""
    position = game.position
    return [p.seat for p in (*position.routes.get(route, ()), *position.ships.get(route, ()))]


def pieces_on(game: Game, route: str, seat: int) -> int:
    """How many of a route's posts the seat holds."""
    return owners_on(game, route).count(seat)


def fills(game: Game, route: str, seat: int) -> bool:
    """Whether the seat holds every post of the route."""
    return pieces_on(game, route, seat) == game.board.routes[route].posts


def pieces_on_board(game: Game, seat: int) -> int:
    """The seat's pieces on all routes."""
    return sum(pieces_on(game, route, seat) for route in game.board.routes)


def supply_of(game: Game, seat: int) -> int:
    """The pieces in the seat's supply."""
    return sum(game.position.players[seat - 1].supply)


def complete_cities(game: Game) -> frozenset[str]:
    """The cities that count towards the end."""
    return queries.complete_cities(game.state)


def permit_holders(game: Game) -> Mapping[str, int]:
    """The seat that has each city's permit."""
    return queries.permit_holders(game.state)


def would_score_link(game: Game, seat: int) -> bool:
    """Whether East-West is still worth prestige to the seat."""
    return seat not in game.position.east_west and queries.link_prize(game.state) > 0
