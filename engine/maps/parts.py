"""What is printed on one side of a board, as plain data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from typing import Any

from hansa.engine.terms import BASE_MAP, Ability, Colour, Permanent, Shape

KEPT_BOARDS = 32
"""The size of every cache by board. Clients send boards of their own, so none is unbounded."""


@dataclass(frozen=True)
class Space:
    """A printed space for an office."""

    colour: Colour
    shape: Shape
    coin: bool = False
    doubled: bool = False
    """Whether its coin gives 2 prestige."""

    @property
    def prestige(self) -> int:
        """For taking it."""
        return self.coin * (1 + self.doubled)


@dataclass(frozen=True)
class City:
    """A city, with its spaces from left to right. `at` is its place on a map 1000 wide."""

    name: str
    index: int
    at: tuple[int, int]
    spaces: tuple[Space, ...]
    abilities: tuple[Ability, ...] = ()
    label: str = ""
    """The printed name, which by default is the one that steps use."""
    green: bool = False
    """It has no spaces, and takes any number of offices by `extra` and `settle`."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "label", self.label or self.name)

    @property
    def ability(self) -> Ability | None:
        """The first of its abilities."""
        return self.abilities[0] if self.abilities else None


@dataclass(frozen=True)
class Route:
    """The posts between two cities."""

    name: str
    index: int
    cities: tuple[str, str]
    posts: int
    ships: int = 0
    """How many of the posts are ships."""
    permanent: Permanent | None = None
    region: str | None = None


@dataclass(frozen=True)
class Province:
    """An area that the two-player pawn can stand in."""

    name: str
    index: int
    at: tuple[int, int]
    routes: tuple[str, ...]
    neighbours: tuple[str, ...]


@dataclass(frozen=True)
class Region:
    """A country with a border. Its `cities` are scored, and those of `permits` open its routes."""

    name: str
    index: int
    cities: tuple[str, ...]
    routes: tuple[str, ...]
    permits: tuple[str, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Board:
    """One side of a map. Each mapping is by name, in the order of its members' `index`."""

    name: str = BASE_MAP
    """Of the map that it is, or that it was changed from."""
    title: str = ""
    side: str
    players: tuple[int, ...]
    cities: Mapping[str, City]
    routes: Mapping[str, Route]
    taverns: tuple[str, ...]
    east_west: tuple[str, str]
    table_route: str
    table_city: str
    table_points: Mapping[Colour, int]
    complete_cities: int
    """How many end the game."""
    guards: tuple[tuple[str, str], ...] = ()
    provinces: Mapping[str, Province] = field(default_factory=dict)
    regions: Mapping[str, Region] = field(default_factory=dict)
    spellings: Mapping[str, tuple[str, ...]] = field(default_factory=dict, repr=False)
    """Other names of its cities."""
    landscape: Mapping[str, Any] = field(default_factory=dict, repr=False)
    """Scenery, which only the picture reads."""
    changed: str = ""
    """Its `fingerprint`, if a game on it is not the same as on the printed map."""

    @cached_property
    def fingerprint(self) -> str:
        """Eight digits that stand for all that the rules read, in whatever order it is listed.

        Records store them, so how they are worked out must never change.
        """

        def ends(name: str) -> list[str]:
            return sorted(name.split("-"))

        def routes(names: tuple[str, ...]) -> list[list[str]]:
            return sorted(map(ends, names))

        cities = [
            [
                city.name,
                [f"{space.colour} {space.shape} {space.prestige}" for space in city.spaces],
                sorted(map(str, city.abilities)),
            ]
            for city in self.cities.values()
        ]
        facts = [
            sorted(cities),
            sorted(
                [ends(r.name), r.posts, r.ships, str(r.permanent)] for r in self.routes.values()
            ),
            [*map(ends, self.taverns), sorted(self.east_west), ends(self.table_route)],
            [*(self.table_points[colour] for colour in Colour), self.complete_cities],
            sorted(
                [p.name, routes(p.routes), sorted(p.neighbours)] for p in self.provinces.values()
            ),
            sorted(
                [r.name, sorted(r.cities), routes(r.routes), sorted(r.permits)]
                for r in self.regions.values()
            ),
        ]
        return sha256(ascii(facts).encode()).hexdigest()[:8]

    @cached_property
    def _content(self) -> str:
        return repr(self)

    def __eq__(self, other: object) -> bool:
        return self._content == other._content if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._content)

    def __str__(self) -> str:
        return f"{'this changed' if self.changed else 'the'} {self.name} board"
