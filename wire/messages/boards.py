"""A board as a message."""

from __future__ import annotations

from hansa import v1
from hansa.engine.maps.boards import Board, City
from hansa.wire.messages.terms import to_proto


def board_to_proto(board: Board) -> v1.Board:
    return v1.Board(
        side=board.side,
        cities=map(_city, board.cities.values()),
        routes=[
            v1.Route(name=route.name, cities=route.cities, posts=route.posts)
            for route in board.routes.values()
        ],
        taverns=board.taverns,
        east_west=board.east_west,
        table_route=board.table_route,
        table=[
            v1.TableSpace(colour=to_proto(colour), points=points)
            for colour, points in board.table_points.items()
        ],
        provinces=[
            v1.Province(
                name=area.name, at=_point(area.at), routes=area.routes, neighbours=area.neighbours
            )
            for area in board.provinces.values()
        ],
        guards=[v1.Guard(cities=cities) for cities in board.guards],
    )


def _city(city: City) -> v1.City:
    spaces = [
        v1.Space(colour=to_proto(space.colour), shape=to_proto(space.shape), coin=space.coin)
        for space in city.spaces
    ]
    return v1.City(
        name=city.name, at=_point(city.at), spaces=spaces, ability=to_proto(city.ability)
    )


def _point(at: tuple[int, int]) -> v1.Point:
    return v1.Point(x=at[0], y=at[1])
