"""A board as a message, and a client's own board from a message or a file."""

from __future__ import annotations

import json
import os
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

from hansa import v1
from hansa.engine.errors import BoardError, InputError, Problem, quoted
from hansa.engine.maps.boards import (
    Board,
    City,
    Province,
    Region,
    Route,
    Space,
    map_names,
    own_board,
    sides_of,
)
from hansa.engine.maps.map_file import read_sides, without_repeats
from hansa.engine.terms import BASE_MAP, Ability, Colour, Permanent, Shape
from hansa.engine.text.decoding import decode_text
from hansa.wire.json_form import message_from_json
from hansa.wire.messages.terms import check_length, from_proto, optional_from_proto, to_proto

MAX_FILE_BYTES = 2**20

_Part = TypeVar("_Part", City, Route, Province, Region)
_USUAL_COMPLETE_CITIES = 10
_LONGEST_TEXT = 200


def board_to_proto(board: Board) -> v1.Board:
    return v1.Board(
        name=board.name,
        title=board.title,
        side=board.side,
        players=board.players,
        cities=map(_city_to_proto, board.cities.values()),
        routes=map(_route_to_proto, board.routes.values()),
        taverns=board.taverns,
        east_west=board.east_west,
        table_route=board.table_route,
        table_city=board.table_city,
        table=[
            v1.TableSpace(colour=to_proto(colour), points=points)
            for colour, points in board.table_points.items()
        ],
        complete_cities=board.complete_cities,
        provinces=[
            v1.Province(
                name=area.name, at=_point(area.at), routes=area.routes, neighbours=area.neighbours
            )
            for area in board.provinces.values()
        ],
        guards=[v1.Guard(cities=cities) for cities in board.guards],
        regions=[
            v1.Region(name=area.name, cities=area.cities, routes=area.routes, permits=area.permits)
            for area in board.regions.values()
        ],
    )


def _city_to_proto(city: City) -> v1.City:
    spaces = [
        v1.Space(
            colour=to_proto(space.colour),
            shape=to_proto(space.shape),
            coin=space.coin,
            coin_prestige=space.prestige * space.doubled,
        )
        for space in city.spaces
    ]
    first, second, *_ = map(to_proto, (*city.abilities, None, None))
    return v1.City(
        name=city.name,
        at=_point(city.at),
        spaces=spaces,
        ability=first,
        second_ability=second,
        label=city.label if city.label != city.name else "",
        green=city.green,
    )


def _route_to_proto(route: Route) -> v1.Route:
    return v1.Route(
        name=route.name,
        cities=route.cities,
        posts=route.posts,
        ships=route.ships,
        permanent=to_proto(route.permanent),
    )


def _point(at: tuple[int, int]) -> v1.Point:
    return v1.Point(x=at[0], y=at[1])


def board_from_proto(message: v1.Board) -> Board:
    """A checked board. A `BoardError` lists all that is wrong with it."""
    reader = _Reader()
    try:
        _check_sizes(message, "")
        return reader.board(message)
    except InputError as error:
        raise BoardError.of([*reader.problems, *error.problems]) from None


def _check_sizes(message: Any, path: str) -> None:
    """Refuse absurd lists and texts before any time is spent on them."""
    for field, value in message.ListFields():
        if field.is_repeated:
            check_length(value, path + field.name, 64)
        for index, item in enumerate(value if field.is_repeated else [value]):
            if field.message_type:
                _check_sizes(item, f"{path}{field.name}{f'[{index}]' * field.is_repeated}.")
            elif isinstance(item, str) and len(item) > _LONGEST_TEXT:
                raise BoardError(f"{quoted(item)} is too long", field=path + field.name)


class _Reader:
    """Goes on after a fault with a harmless value, so that the later ones are named too."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def board(self, message: v1.Board) -> Board:
        name = message.name.strip().lower() or BASE_MAP
        model = sides_of(name)[0] if name in map_names() else None
        regions = self.by_name("regions", [_region(*item) for item in enumerate(message.regions)])
        routes = [self.route(index, route, regions) for index, route in enumerate(message.routes)]
        usual_ending = model.complete_cities if model else _USUAL_COMPLETE_CITIES
        board = own_board(
            Board(
                name=name,
                side=message.side,
                players=tuple(sorted(set(message.players))) or _players(message),
                cities=self.by_name("cities", [self.city(*i) for i in enumerate(message.cities)]),
                routes=self.by_name("routes", routes),
                taverns=tuple(message.taverns),
                east_west=_pair(message.east_west),
                table_route=message.table_route,
                table_city=message.table_city or message.table_route.partition("-")[0],
                table_points=self.table(message.table),
                complete_cities=message.complete_cities or usual_ending,
                guards=tuple(_pair(guard.cities) for guard in message.guards),
                provinces=self.by_name(
                    "provinces", [_province(*item) for item in enumerate(message.provinces)]
                ),
                regions=regions,
            )
        )
        if self.problems:
            problems, self.problems = self.problems, []
            raise BoardError.of(problems)
        return board

    def wrong(self, field: str, message: str) -> None:
        self.problems.append(Problem(message, None, field))

    def term(self, terms: Any, number: int, field: str, *, needed: bool = True) -> Any:
        try:
            return (from_proto if needed else optional_from_proto)(terms, number, field)
        except InputError as error:
            self.problems += error.problems
            return next(iter(terms)) if needed else None

    def by_name(self, field: str, parts: Sequence[_Part]) -> dict[str, _Part]:
        repeats = [name for name, count in Counter(p.name for p in parts).items() if count > 1]
        if repeats:
            raise BoardError.of(
                Problem(f"{quoted(n)} is given twice", None, field) for n in repeats
            )
        return {part.name: part for part in parts}

    def city(self, index: int, city: v1.City) -> City:
        path = f"cities[{index}]"
        if not city.HasField("at"):
            self.wrong(f"{path}.at", f"{quoted(city.name)} needs its place on the map")
        abilities = (
            self.term(Ability, getattr(city, field), f"{path}.{field}", needed=False)
            for field in ("ability", "second_ability")
        )
        spaces = [self.space(space, f"{path}.spaces[{i}]") for i, space in enumerate(city.spaces)]
        at = city.at.x, city.at.y
        return City(
            city.name, index, at, (*spaces,), (*filter(None, abilities),), city.label, city.green
        )

    def space(self, space: v1.Space, path: str) -> Space:
        if space.coin_prestige and not space.coin:
            self.wrong(f"{path}.coin", "a space with coin_prestige must have its coin")
        elif space.coin_prestige > 2:
            self.wrong(f"{path}.coin_prestige", f"a coin gives 1 or 2, not {space.coin_prestige}")
        return Space(
            self.term(Colour, space.colour, f"{path}.colour"),
            self.term(Shape, space.shape, f"{path}.shape"),
            space.coin,
            space.coin_prestige == 2,
        )

    def route(self, index: int, route: v1.Route, regions: dict[str, Region]) -> Route:
        name = route.name or "-".join(route.cities)
        return Route(
            name,
            index,
            _pair(route.cities or name.split("-")),
            route.posts,
            route.ships,
            self.term(Permanent, route.permanent, f"routes[{index}].permanent", needed=False),
            next((region.name for region in regions.values() if name in region.routes), None),
        )

    def table(self, spaces: Sequence[v1.TableSpace]) -> dict[Colour, int]:
        points = {
            self.term(Colour, space.colour, f"table[{index}].colour"): space.points
            for index, space in enumerate(spaces)
        }
        if len(points) < len(spaces):
            self.wrong("table", "a colour is given twice")
        return points


def _players(message: v1.Board) -> tuple[int, ...]:
    span = re.fullmatch(r"([2-5])(?:-([2-5]))?", message.side)
    counts = range(int(span[1]), int(span[2] or span[1]) + 1) if span else ()
    return tuple(count for count in counts if count > 2 or message.provinces)


def _pair(names: Sequence[str]) -> Any:
    """The board's checks see that there are two."""
    return tuple(names)


def _region(index: int, area: v1.Region) -> Region:
    return Region(area.name, index, (*area.cities,), (*area.routes,), (*area.permits,))


def _province(index: int, area: v1.Province) -> Province:
    return Province(area.name, index, (area.at.x, area.at.y), (*area.routes,), (*area.neighbours,))


def read_board_file(path: str | os.PathLike[str]) -> tuple[Board, ...]:
    """The sides in a JSON file: a `Board`, a reply of `GetBoard`, or a map file."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise BoardError(f"a board's file has at most {MAX_FILE_BYTES:,} bytes")
        return _sides(decode_text(data), Path(path).stem)
    except OSError as error:
        problems = [Problem(error.strerror or "it cannot be read")]
    except InputError as error:
        problems = list(error.problems)
    except (ValueError, RecursionError) as error:
        problems = [Problem(f"it is not JSON: {error}")]
    name = quoted(Path(path).name)
    raise BoardError.of(
        Problem(f"the board in {name}: {problem}", None, "board") for problem in problems
    )


def _sides(text: str, stem: str) -> tuple[Board, ...]:
    plain = json.loads(text, object_pairs_hook=without_repeats)
    if not isinstance(plain, dict):
        raise BoardError("it must be a JSON object")
    if "board" in plain:
        return (board_from_proto(message_from_json(text.encode(), v1.GetBoardResponse).board),)
    if plain.keys() & {"side", "cities", "routes"}:
        return (board_from_proto(message_from_json(text.encode(), v1.Board)),)
    slug = "-".join(re.findall("[a-z0-9]+", stem.lower()))[:24] or "own"
    return tuple(map(own_board, read_sides(slug, plain)))
