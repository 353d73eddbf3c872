"""Names as people spell them: cities, routes, provinces, regions and the game's own words."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cache, lru_cache
from typing import TypeVar

from hansa.engine.errors import NotationError, quoted
from hansa.engine.maps.parts import KEPT_BOARDS, Board, City, Province, Region, Route
from hansa.engine.terms import Ability, Edition, HouseRule, Marker, Reward, Shape

Term = TypeVar("Term", bound=StrEnum)

_LONGEST_NAME = 200
_WORD = re.compile(r"[^\W_]+|[^\s_,:.()\"'`‘’“”/–—‐‒―−-]")

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})

_OTHER_TERMS: Mapping[type[StrEnum], Mapping[str, StrEnum]] = {
    Shape: {
        **dict.fromkeys(("trader", "traders", "cube", "cubes"), Shape.TRADER),
        **dict.fromkeys(
            ("merchant", "merchants", "disc", "discs", "disk", "disks"), Shape.MERCHANT
        ),
    },
    Ability: {
        "key": Ability.KEYS,
        "action": Ability.ACTIONS,
        "actiones": Ability.ACTIONS,
        "privilegium": Ability.PRIVILEGE,
        "bursa": Ability.BANK,
    },
    Marker: {"3actions": Marker.ACTIONS3, "4actions": Marker.ACTIONS4},
    Reward: {"nothing": Reward.NONE},
    HouseRule: {"keyscore": HouseRule.KEYS_SCORE},
}

_NOUNS: Mapping[type[StrEnum], str] = {
    Edition: "a rule set",
    HouseRule: "a house rule",
    Ability: "an ability",
}


def fold(text: str) -> str:
    """Text without its case, accents, widths and invisible characters."""
    if text.isascii():
        return text.lower()
    apart = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    return "".join(c for c in apart if unicodedata.category(c) not in ("Mn", "Cf"))


def words_of(text: str) -> list[str]:
    """The folded words of a text. Dashes, colons, commas and quotes only separate them."""
    return _WORD.findall(fold(text))


def nearest(text: str, names: Iterable[str], count: int = 1, cutoff: float = 0.6) -> list[str]:
    """The names most like a text, best first."""
    from difflib import get_close_matches  # only errors need it

    by_key = {fold(name): name for name in names}
    return [by_key[key] for key in get_close_matches(fold(text[:80]), by_key, count, cutoff)]


def term_named(terms: type[Term], name: str) -> Term | None:
    """The member that a folded word stands for, if any."""
    member = _spellings(terms).get(name)
    return member if isinstance(member, terms) else None


def find_term(terms: type[Term], name: object) -> Term:
    """The member of one of the game's enums, however it is spelt."""
    if isinstance(name, terms):
        return name
    member = term_named(terms, "".join(_words_in(name)))
    if member is None:
        choices = [str(choice) for choice in terms]
        noun = _NOUNS.get(terms, f"a {terms.__name__.lower()}")
        raise NotationError(
            f"{quoted(name)} is not {noun}: choose from {', '.join(choices)}",
            suggestions=nearest(name, choices) if isinstance(name, str) else (),
        )
    return member


def city_named(board: Board, word: str) -> City | None:
    """The city that a folded word stands for, if any."""
    return _cities(board).get(word)


def city_length(board: Board, words: Sequence[str]) -> int:
    """How many of these folded words make up the first city's name: 3 for "isle of man"."""
    names = _other_names(board)
    return next((n for n in range(min(len(words), 4), 1, -1) if tuple(words[:n]) in names), 1)


def find_city(board: Board, name: object) -> City:
    """A city by any of its spellings."""
    key = "".join(_words_in(name))
    city = city_named(board, key)
    if city is None:
        near = [_cities(board)[word].name for word in nearest(key, _cities(board))]
        where = "" if near else f" on {board}"
        raise NotationError(f"there is no city {quoted(name)}{where}", suggestions=near)
    return city


def find_route(board: Board, name: object) -> Route:
    """A route by its two cities, in either order and any spelling."""
    if isinstance(name, str) and name in board.routes:
        return board.routes[name]
    ends = _words_in(name)
    for place in range(2):
        last = place + city_length(board, ends[place:])
        ends[place:last] = filter(None, ["".join(ends[place:last])])
    if len(ends) != 2:
        raise NotationError(
            f"{quoted(name)} is not a route: name its two cities",
            suggestions=nearest("-".join(ends), board.routes),
        )
    return route_between(board, ends[0], ends[1])


def route_between(board: Board, one: str, other: str) -> Route:
    """The route between two cities."""
    first, second = ((city_named(board, end) or find_city(board, end)).name for end in (one, other))
    route = board.routes.get(f"{first}-{second}") or board.routes.get(f"{second}-{first}")
    if route is None:
        others = [route.name for route in board.routes.values() if first in route.cities]
        raise NotationError(
            f"there is no route {first}-{second} on side {board.side}. "
            f"{first} has {', '.join(others)}",
            suggestions=others,
        )
    return route


def find_province(board: Board, name: object) -> Province:
    """A province by its letter."""
    province = board.provinces.get("".join(_words_in(name)).upper())
    if province is None:
        if not board.provinces:
            raise NotationError("only a two-player game has a pawn")
        first, *_, last = board.provinces
        raise NotationError(f"there is no province {quoted(name)}: they are {first} to {last}")
    return province


def find_region(board: Board, name: object) -> Region:
    """A region by its name."""
    key = "".join(_words_in(name))
    for region in board.regions.values():
        if fold(region.name) == key:
            return region
    choices = ", ".join(board.regions) or "none"
    raise NotationError(f"there is no region {quoted(name)}: {board} has {choices}")


def _words_in(name: object) -> list[str]:
    return words_of(name) if isinstance(name, str) and len(name) <= _LONGEST_NAME else []


@cache
def _spellings(terms: type[StrEnum]) -> dict[str, StrEnum]:
    own = {"".join(words_of(member.value)): member for member in terms}
    return {**_OTHER_TERMS.get(terms, {}), **own}


@lru_cache(maxsize=KEPT_BOARDS)
def _cities(board: Board) -> dict[str, City]:
    others = {"".join(words): city for words, city in _other_names(board).items()}
    return others | {fold(city.name): city for city in board.cities.values()}


@lru_cache(maxsize=KEPT_BOARDS)
def _other_names(board: Board) -> dict[tuple[str, ...], City]:
    """By their words. One that could be read as another city, or as a route, is left out."""
    own = {fold(name) for name in board.cities}
    return {
        words: city
        for city in board.cities.values()
        for name in (city.name, city.label, *board.spellings.get(city.name, ()))
        for words in (tuple(words_of(name)), tuple(words_of(name.translate(_UMLAUTS))))
        if words
        and own.isdisjoint(words[1:])
        and (words[0] not in own or words[0] == fold(city.name))
    }
