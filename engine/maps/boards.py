"""The two sides of the board, read from base.json."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from hansa.engine.terms import Ability, Colour, Shape


@dataclass(frozen=True)
class Space:
    """A printed space for an office."""

    colour: Colour
    shape: Shape
    coin: bool


@dataclass(frozen=True)
class City:
    """A city, with its spaces from left to right. `at` is its place on a map 1000 wide."""

    name: str
    index: int
    at: tuple[int, int]
    spaces: tuple[Space, ...]
    ability: Ability | None


@dataclass(frozen=True)
class Route:
    """The posts between two cities."""

    name: str
    index: int
    cities: tuple[str, str]
    posts: int


@dataclass(frozen=True)
class Province:
    """An area that the two-player pawn can stand in."""

    name: str
    index: int
    at: tuple[int, int]
    routes: tuple[str, ...]
    neighbours: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Board:
    """One side of the board. Each mapping is by name, in the order of its members' `index`."""

    side: str
    cities: Mapping[str, City]
    routes: Mapping[str, Route]
    taverns: tuple[str, ...]
    east_west: tuple[str, str]
    table_route: str
    table_points: Mapping[Colour, int]
    guards: tuple[tuple[str, str], ...]
    provinces: Mapping[str, Province]


def board_for(players: int) -> Board:
    """The side that this many players use."""
    return _boards()[players]


@cache
def _boards() -> dict[int, Board]:
    sides = json.loads(Path(__file__).with_name("base.json").read_text(encoding="utf-8"))
    boards: dict[int, Board] = {}
    for side, data in sides.items():
        boards.update(dict.fromkeys(data["players"], _board(side, data)))
    return boards


def _board(side: str, data: dict[str, Any]) -> Board:
    return Board(
        side=side,
        cities={
            name: City(
                name,
                index,
                tuple(city["at"]),
                tuple(_space(text) for text in city["offices"]),
                Ability(city["ability"]) if "ability" in city else None,
            )
            for index, (name, city) in enumerate(data["cities"].items())
        },
        routes={
            name: Route(name, index, _ends(name), posts)
            for index, (name, posts) in enumerate(data["routes"].items())
        },
        taverns=tuple(data["taverns"]),
        east_west=tuple(data["east_west"]),
        table_route=data["prestige_table"]["route"],
        table_points={Colour(c): points for c, points in data["prestige_table"]["points"].items()},
        guards=tuple(_ends(name) for name in data.get("guards", ())),
        provinces={
            name: Province(
                name, index, tuple(area["at"]), tuple(area["routes"]), tuple(area["neighbours"])
            )
            for index, (name, area) in enumerate(data.get("provinces", {}).items())
        },
    )


def _space(text: str) -> Space:
    colour, shape, *coin = text.split()
    return Space(Colour(colour), Shape[shape.upper()], bool(coin))


def _ends(name: str) -> tuple[str, str]:
    first, second = name.split("-")
    return first, second
