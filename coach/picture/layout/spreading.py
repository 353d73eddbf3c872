"""Pushing cities apart until they and their routes have room. Where they have it, none moves."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from hansa.coach.picture.geometry import Point
from hansa.coach.picture.layout.ground import Floats
from hansa.coach.picture.layout.sizes import footprint, post_size
from hansa.engine.maps.boards import Board

_CITY_GAP = 20
_ROAD_GAP = 14
_OVERSHOOT = 3
# Cities are moved off other cities' roads in the first rounds only: in a tangle that never ends.
_TIDYING_ROUNDS = 25
_ROUNDS = 120
_SWELLING = 1.12
_GOLDEN_ANGLE = 2.39996


def spread(board: Board, sites: Mapping[str, Point]) -> dict[str, Point]:
    """The centre of each city's plate, as near its site as the others allow."""
    prints = [footprint(city, board) for city in board.cities.values()]
    halves = np.array([(box.width / 2, box.height / 2) for box in prints])
    offsets = np.array([box.centre for box in prints])
    # Cities on one spot, or all in a line, need a direction to part in.
    turns = _GOLDEN_ANGLE * np.arange(len(prints))
    jitter = 0.2 * np.stack([np.cos(turns), np.sin(turns)], axis=1)
    at = np.array([sites[name] for name in board.cities]) + offsets + jitter
    routes = board.routes.values()
    ends = np.array([[board.cities[name].index for name in route.cities] for route in routes])
    rows = np.array([(post_size(route) + 1) * route.posts + 2 for route in routes], dtype=float)
    for count in range(_ROUNDS):
        push = _parting(at, halves, _gaps(len(at), ends, rows))
        if count < _TIDYING_ROUNDS:
            push += _off_roads(at, halves, ends)
        if not push.any():
            break
        at += push
    while _parting(at, halves, np.zeros((len(at), len(at)))).any():
        at = at * _SWELLING + jitter
    centres = np.round(at - offsets).tolist()
    return {name: Point(*centre) for name, centre in zip(board.cities, centres, strict=True)}


def _gaps(cities: int, ends: Floats, rows: Floats) -> Floats:
    """The room wanted between each two cities: that of a row of posts, if a route joins them."""
    gaps = np.full((cities, cities), float(_CITY_GAP))
    first, second = ends.astype(int).T
    gaps[first, second] = gaps[second, first] = rows
    return gaps


def _parting(at: Floats, halves: Floats, gaps: Floats) -> Floats:
    """Two cities are apart once they are so either across or down."""
    apart = at[:, None] - at[None]
    wanted = halves[:, None] + halves[None] + gaps[:, :, None] + 1
    share = np.maximum((np.abs(apart) / wanted).max(axis=2), 1e-9)
    np.fill_diagonal(share, 1)
    length = np.maximum(np.linalg.norm(apart, axis=2), 1e-9)
    short = np.where(share < 1, length / share - length + _OVERSHOOT, 0)
    crowd = np.sqrt(np.maximum((short > 0).sum(axis=1, keepdims=True), 1))
    return np.asarray((apart * (short / length / 2)[:, :, None]).sum(axis=1) / crowd)


def _off_roads(at: Floats, halves: Floats, ends: Floats) -> Floats:
    """A city steps aside from a road that would run under it."""
    first, second = ends.astype(int).T
    way = at[second] - at[first]
    length = np.maximum(np.linalg.norm(way, axis=1), 1e-9)
    normal = way[:, ::-1] * (1, -1) / length[:, None]
    from_start = at[:, None] - at[first]
    along = (from_start * way).sum(axis=2) / length**2
    aside = (from_start * normal).sum(axis=2)
    short = halves @ np.abs(normal).T + _ROAD_GAP - np.abs(aside)
    short = np.where((short > 0) & (along > 0.1) & (along < 0.9), short + _OVERSHOOT, 0)
    crowd = np.maximum((short > 0).sum(axis=1, keepdims=True), 1)
    return np.asarray((short * np.where(aside < 0, -0.5, 0.5)) @ normal / crowd)
