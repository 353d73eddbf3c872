"""Whether a board can be played on. The Cython trusts every board that passes."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from hansa.engine.errors import BoardError, Problem, quoted
from hansa.engine.maps.parts import Board, City, Province, Region, Route
from hansa.engine.maps.spelling import fold, nearest, term_named
from hansa.engine.terms import Colour, Marker, Permanent, Shape

# core/board_tables.pyx makes sure that its structs have room for these.
CITIES = range(3, 33)
ROUTES = range(3, 41)
SPACES = range(1, 9)
POSTS = range(2, 5)
SHIPS = range(3)
PROVINCES = range(17)
REGIONS = range(3)

_PLAYERS = range(2, 6)
_ABILITIES = range(3)
_TAVERNS = range(3, 4)
_TABLE_POINTS = range(1, 31)
_COORDINATES = range(1001)
_LONGEST_LABEL = 24

_NAME = re.compile(rf"[^\W\d_]{{2,{_LONGEST_LABEL}}}")
_SLUG = re.compile(r"[a-z0-9][a-z0-9-]{0,23}")
# Where a step or position line expects a city, these mean something else.
_RESERVED = frozenset(["none", "empty", "nothing", "ship", "ships", "on", "onto", "to", "from"])
_RESERVED |= {"at", "in", "with", "left", "of"}


def check_board(board: Board) -> None:
    """Raise a `BoardError` that lists all that is wrong."""
    checker = _Checker(board)
    for stage in (checker.sizes, checker.parts, checker.connections):
        stage()
        if checker.problems:
            raise BoardError.of(checker.problems)


class _Checker:
    """Each stage relies on those before it."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.problems: list[Problem] = []

    def wrong(self, field: str, message: str, suggestions: Iterable[str] = ()) -> None:
        self.problems.append(Problem(message, None, field, tuple(suggestions)))

    def within(self, field: str, what: str, value: int, allowed: range) -> bool:
        if value not in allowed:
            span = f"from {allowed[0]} to {allowed[-1]}" if allowed[1:] else str(allowed[0])
            self.wrong(field, f"{what} must be {span}, not {value}")
        return value in allowed

    def known(self, field: str, noun: str, names: Collection[str], among: Collection[str]) -> None:
        if not self.within(field, "the length", len(names), range(ROUTES.stop)):
            return
        for name, count in Counter(names).items():
            if name not in among:
                self.wrong(field, f"there is no {noun} {quoted(name)}", nearest(name, among))
            elif count > 1:
                self.wrong(field, f"{name} is given twice")

    def sizes(self) -> None:
        board = self.board
        listed: dict[str, tuple[Mapping[str, Any], range]] = {
            "cities": (board.cities, CITIES),
            "routes": (board.routes, ROUTES),
            "provinces": (board.provinces, PROVINCES),
            "regions": (board.regions, REGIONS),
        }
        for field, (parts, allowed) in listed.items():
            self.within(field, f"the number of {field}", len(parts), allowed)
            if [(part.index, part.name) for part in parts.values()] != list(enumerate(parts)):
                self.wrong(field, "each must stand under its own name, in the order of `index`")
        self.within("guards", "the number of guards", len(board.guards), range(ROUTES.stop))

    def parts(self) -> None:
        board = self.board
        for field in ("name", "side"):
            if not _SLUG.fullmatch(text := getattr(board, field)):
                self.wrong(field, f"{quoted(text)} is not 1 to 24 of a-z, 0-9 and hyphens")
        self.players()
        self.names("cities", board.cities)
        self.names("regions", board.regions)
        if len({city.at for city in board.cities.values()}) < len(board.cities):
            spot = Counter(city.at for city in board.cities.values()).most_common(1)[0][0]
            names = [quoted(city.name) for city in board.cities.values() if city.at == spot]
            self.wrong("cities", f"{names[0]} and {names[1]} are at the same place")
        for city in board.cities.values():
            self.city(f"cities.{_shown(city.name)}", city)
        for route in board.routes.values():
            self.route(f"routes.{_shown(route.name)}", route)
        for province in board.provinces.values():
            self.province(f"provinces.{_shown(province.name)}", province)
        for region in board.regions.values():
            self.region(f"regions.{_shown(region.name)}", region)
        for guard in board.guards:
            self.pair("guards", guard)
        self.pair("east_west", board.east_west)
        self.taverns()
        self.table()
        most = range(1, len(board.cities) + 1)
        self.within("complete_cities", "the cities that end the game", board.complete_cities, most)

    def players(self) -> None:
        players = self.board.players
        if not players or not set(players) <= set(_PLAYERS):
            self.wrong("players", "a board is for one or more of 2, 3, 4 and 5 players")
        if 2 in players and not self.board.provinces:
            self.wrong("provinces", "a board for two players needs provinces for the pawn")

    def names(self, field: str, names: Collection[str]) -> None:
        folded = Counter(map(fold, names))
        for name in names:
            if not (_NAME.fullmatch(name) and _NAME.fullmatch(fold(name))):
                self.wrong(
                    field,
                    f"{quoted(name)} is not one word of 2 to {_LONGEST_LABEL} letters. "
                    "A city's label may hold its printed name",
                )
            elif fold(name) in _RESERVED or any(term_named(t, fold(name)) for t in (Shape, Marker)):
                self.wrong(field, f"{name} means something else in the notation")
            elif folded[fold(name)] > 1:
                self.wrong(field, f"{name} differs from another name only in case or accents")

    def point(self, field: str, at: tuple[int, int]) -> None:
        if len(at) != 2 or not all(number in _COORDINATES for number in at):
            self.wrong(field, f"a place is an x and a y, each from 0 to {_COORDINATES[-1]}")

    def pair(self, field: str, cities: tuple[str, ...]) -> None:
        if self.within(field, "the number of cities", len(cities), range(2, 3)):
            self.known(field, "city", cities, self.board.cities)

    def city(self, field: str, city: City) -> None:
        self.point(f"{field}.at", city.at)
        if city.green and city.spaces:
            self.wrong(f"{field}.spaces", "a green city has no printed spaces")
        elif not city.green:
            self.within(f"{field}.spaces", "the number of spaces", len(city.spaces), SPACES)
        self.within(f"{field}.abilities", "their number", len(city.abilities), _ABILITIES)
        if len(set(city.abilities)) < len(city.abilities):
            self.wrong(f"{field}.abilities", "an ability is given twice")
        if city.label != city.name and not (
            len(city.label) <= _LONGEST_LABEL and city.label.isprintable()
        ):
            self.wrong(
                f"{field}.label", f"a label is at most {_LONGEST_LABEL} printable characters"
            )

    def route(self, field: str, route: Route) -> None:
        board = self.board
        self.pair(f"{field}.cities", route.cities)
        if route.name != "-".join(route.cities):
            self.wrong(f"{field}.name", "a route's name is its two cities, joined by a hyphen")
        other = board.routes.get("-".join(reversed(route.cities)))
        if other and other.index < route.index:
            self.wrong(field, f"{quoted(other.name)} already joins these cities")
        self.within(f"{field}.posts", "the number of posts", route.posts, POSTS)
        self.within(f"{field}.ships", "the number of ships", route.ships, SHIPS)
        regions = [region.name for region in board.regions.values() if route.name in region.routes]
        if regions != [route.region] * (route.region is not None):
            self.wrong(
                f"{field}.region", "a route lies in the one region that lists it, or in none"
            )
        if route.permanent is Permanent.SETTLE and not any(c.green for c in board.cities.values()):
            self.wrong(f"{field}.permanent", "settle needs a green city on the board")
        if route.permanent is Permanent.SEND2 and not board.regions:
            self.wrong(f"{field}.permanent", "send2 needs a region on the board")

    def province(self, field: str, province: Province) -> None:
        if not re.fullmatch("[A-Z]", province.name):
            self.wrong(f"{field}.name", "a province's name is one capital letter")
        self.point(f"{field}.at", province.at)
        self.known(f"{field}.routes", "route", province.routes, self.board.routes)
        self.known(f"{field}.neighbours", "province", province.neighbours, self.board.provinces)
        if not province.routes:
            self.wrong(f"{field}.routes", "a province needs a route on its border")
        for name in set(province.neighbours) & self.board.provinces.keys():
            if name == province.name or province.name not in self.board.provinces[name].neighbours:
                self.wrong(
                    f"{field}.neighbours", "neighbours are two provinces that list each other"
                )

    def region(self, field: str, region: Region) -> None:
        cities = self.board.cities
        self.known(f"{field}.cities", "city", region.cities, cities)
        self.known(f"{field}.routes", "route", region.routes, self.board.routes)
        printed = [name for name, city in cities.items() if not city.green]
        self.known(f"{field}.permits", "city with spaces", region.permits, printed)

    def taverns(self) -> None:
        taverns, routes = self.board.taverns, self.board.routes
        if self.within("taverns", "the number of taverns", len(taverns), _TAVERNS):
            self.known("taverns", "route", taverns, routes)
            for route in (routes[name] for name in taverns if name in routes):
                if route.permanent or route.region:
                    why = "has a permanent marker" if route.permanent else "is in a region"
                    self.wrong("taverns", f"{quoted(route.name)} {why}, so it takes no marker")

    def table(self) -> None:
        board, points = self.board, self.board.table_points
        self.known("table_route", "route", [board.table_route], board.routes)
        route = board.routes.get(board.table_route)
        if route and board.table_city not in route.cities:
            self.wrong(
                "table_city", f"{quoted(board.table_city)} is not an end of the table's route"
            )
        if set(points) != set(Colour) or len(set(points.values())) < len(Colour):
            self.wrong("table", "the table has one space of each colour, each with its own points")
        for value in points.values():
            self.within("table", "a space's points", value, _TABLE_POINTS)

    def connections(self) -> None:
        """A displaced piece must find every route that is open to it in some ring."""
        routes = list(self.board.routes.values())
        for name in sorted(self.board.cities.keys() - {c for r in routes for c in r.cities}):
            self.wrong(f"cities.{name}", f"{name} has no route")
        for region in (None, *self.board.regions):
            if apart := _cut_off([route for route in routes if route.region in (None, region)]):
                way = " without crossing another region" if self.board.regions else ""
                self.wrong(
                    f"routes.{apart}", f"{apart} cannot be reached from the other routes{way}"
                )
                return


def _cut_off(routes: list[Route]) -> str | None:
    """A route outside the largest connected group of these."""
    groups: list[set[str]] = []
    for route in routes:
        joined = [group for group in groups if not group.isdisjoint(route.cities)]
        groups = [g for g in groups if g not in joined] + [set(route.cities).union(*joined)]
    largest = max(groups, key=len)
    return next((route.name for route in routes if route.cities[0] not in largest), None)


def _shown(name: str) -> str:
    return quoted(name)[1:-1]
