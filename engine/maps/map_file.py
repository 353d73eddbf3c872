"""Reads a map's file: a JSON object with one entry for each side. docs/maps.md describes it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from hansa.engine.errors import BoardError, InputError, quoted
from hansa.engine.maps.parts import Board, City, Province, Region, Route, Space
from hansa.engine.maps.spelling import find_term, nearest
from hansa.engine.terms import Ability, Colour, Permanent, Shape

_COINS = ("", "coin", "coin2")
_WHOLE_MAP = ("name", "title", "spellings", "landscape")
_KINDS = {dict: "an object", list: "a list", str: "text", int: "a whole number"}


class _Entry:
    """A JSON value, and the path to it that an error names."""

    def __init__(self, value: object, path: str) -> None:
        self.value, self.path = value, path

    def wrong(self, message: str, suggestions: Collection[str] = ()) -> BoardError:
        return BoardError(message, field=self.path or None, suggestions=suggestions)

    def of(self, kind: type) -> Any:
        if type(self.value) is not kind:
            raise self.wrong(f"expected {_KINDS[kind]}, not {quoted(self.value)}")
        return self.value

    def items(self) -> list[tuple[str, _Entry]]:
        prefix = self.path and f"{self.path}."
        return [(key, _Entry(value, prefix + key[:40])) for key, value in self.of(dict).items()]

    def fields(self, *needed: str, **optional: object) -> dict[str, _Entry]:
        """An object with all the needed keys and no unknown one. `optional` has the defaults."""
        found, known = dict(self.items()), [*needed, *optional]
        for key in found.keys() - known:
            raise self.wrong(f"there is no key {quoted(key)}", nearest(key, known))
        for key in set(needed) - found.keys():
            raise self.wrong(f"the key {quoted(key)} is missing")
        return {key: _Entry(value, f"{self.path}.{key}") for key, value in optional.items()} | found

    def members(self) -> list[_Entry]:
        return [_Entry(value, f"{self.path}[{i}]") for i, value in enumerate(self.of(list))]

    def list_of(self, kind: type) -> Any:
        return tuple(member.of(kind) for member in self.members())

    def term(self, terms: Any, word: str | None = None) -> Any:
        try:
            return find_term(terms, self.of(str) if word is None else word)
        except InputError as error:
            raise BoardError.of(error.at(field=self.path).problems) from None

    def by_name(self, names: Collection[str]) -> dict[str, _Entry]:
        self.check_names(self.of(dict), names)
        return dict(self.items())

    def check_names(self, given: Collection[str], names: Collection[str]) -> None:
        for name in given:
            if name not in names:
                raise self.wrong(f"there is no {quoted(name)}", nearest(name, names))


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """An `object_pairs_hook` for JSON, which would otherwise keep the last value without a word."""
    plain: dict[str, Any] = {}
    for key, value in pairs:
        if key in plain:
            raise InputError(f"the field {quoted(key)} is given twice")
        plain[key] = value
    return plain


def read_sides(name: str, data: object) -> list[Board]:
    """The sides of a map. They have the right form, and are not yet checked for sense."""
    top = dict(_Entry(data, "").items())
    named, title, spellings, landscape = (top.pop(key, None) for key in _WHOLE_MAP)
    others = spellings.items() if spellings else []
    shared = {
        "name": named.of(str) if named else name,
        "title": title.of(str) if title else name,
        "spellings": {city: names.list_of(str) for city, names in others},
    }
    scenery = landscape.of(dict) if landscape else {}
    if not top:
        raise BoardError("a map needs at least one side")
    return [_side(side, entry, shared, scenery) for side, entry in top.items()]


def _side(side: str, entry: _Entry, shared: Mapping[str, Any], landscape: object) -> Board:
    parts = entry.fields(
        *("players", "cities", "routes", "taverns", "east_west", "prestige_table"),
        complete_cities=10,
        landscape=landscape,
        **{key: [] for key in ("green", "guards")},
        **{key: {} for key in ("ships", "permanent", "regions", "provinces")},
    )
    green = parts["green"].list_of(str)
    parts["green"].check_names(green, parts["cities"].of(dict))
    regions = {name: _region(name, i, e) for i, (name, e) in enumerate(parts["regions"].items())}
    table = parts["prestige_table"].fields("route", "points", city="")
    table_route = table["route"].of(str)
    return Board(
        **shared,
        side=side,
        players=parts["players"].list_of(int),
        cities={
            name: _city(name, index, city, green=name in green)
            for index, (name, city) in enumerate(parts["cities"].items())
        },
        routes=_routes(parts, regions),
        taverns=parts["taverns"].list_of(str),
        east_west=parts["east_west"].list_of(str),
        table_route=table_route,
        table_city=table["city"].of(str) or _ends(table_route)[0],
        table_points={
            points.term(Colour, colour): points.of(int)
            for colour, points in table["points"].items()
        },
        complete_cities=parts["complete_cities"].of(int),
        guards=tuple(map(_ends, parts["guards"].list_of(str))),
        provinces={n: _province(n, i, e) for i, (n, e) in enumerate(parts["provinces"].items())},
        regions=regions,
        landscape=parts["landscape"].of(dict),
    )


def _city(name: str, index: int, entry: _Entry, *, green: bool) -> City:
    parts = entry.fields("at", "offices", ability=None, abilities=[], label="")
    named = [parts["ability"]] * (parts["ability"].value is not None) + parts["abilities"].members()
    return City(
        name,
        index,
        parts["at"].list_of(int),
        tuple(map(_space, parts["offices"].members())),
        tuple(ability.term(Ability) for ability in named),
        parts["label"].of(str),
        green,
    )


def _space(entry: _Entry) -> Space:
    words = entry.of(str).split()
    if len(words) < 2 or " ".join(words[2:]) not in _COINS:
        raise entry.wrong(
            f'expected a space such as "white trader coin", not {quoted(entry.value)}'
        )
    colour, shape, *coin = words
    return Space(entry.term(Colour, colour), entry.term(Shape, shape), bool(coin), "coin2" in coin)


def _routes(parts: Mapping[str, _Entry], regions: Mapping[str, Region]) -> dict[str, Route]:
    posts = dict(parts["routes"].items())
    ships, permanent = parts["ships"].by_name(posts), parts["permanent"].by_name(posts)
    region_of = {route: region.name for region in regions.values() for route in region.routes}
    return {
        name: Route(
            name,
            index,
            _ends(name),
            posts[name].of(int),
            ships[name].of(int) if name in ships else 0,
            permanent[name].term(Permanent) if name in permanent else None,
            region_of.get(name),
        )
        for index, name in enumerate(posts)
    }


def _region(name: str, index: int, entry: _Entry) -> Region:
    parts = entry.fields("cities", "routes", "permits")
    return Region(name, index, **{key: names.list_of(str) for key, names in parts.items()})


def _province(name: str, index: int, entry: _Entry) -> Province:
    parts = entry.fields("at", "routes", "neighbours")
    at = parts.pop("at").list_of(int)
    return Province(name, index, at, **{key: names.list_of(str) for key, names in parts.items()})


def _ends(name: str) -> tuple[str, str]:
    first, _, second = name.partition("-")
    return first, second
