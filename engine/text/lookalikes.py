"""Telling a header from the lines that look like one, so that no slip is silently kept as one."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from hansa.engine.errors import InputError
from hansa.engine.maps.boards import Board, map_names, sides_of
from hansa.engine.maps.spelling import city_named, fold, term_named, words_of
from hansa.engine.terms import Ability, Marker, StepKind
from hansa.engine.text.notation import read_step
from hansa.engine.text.position_reader import KEYWORDS, DraftReader
from hansa.engine.text.rule_headers import SETUP, reads_as
from hansa.engine.text.tokeniser import MAX_LINE, Words

_USUAL = re.compile(
    r"names|colours|title|date|time|event|site|result|winners?|notes?|comments?|annotator"
    r"|id|outcome|stand-in|forfeit-p[1-5]|bots"
)
_KEY = re.compile(r"[^\W\d_][\w.'/ -]{0,39}")
_SAME_KEYS = {"colors": "colours", "house rules": "house", "house-rules": "house"}
_NEAR_KEYS = {
    **dict.fromkeys(("edition", "ruleset", "rule set", "version"), "rules"),
    **dict.fromkeys(("variant", "variants", "options"), "house"),
    **dict.fromkeys(("map", "karte", "spielplan", "expansion"), "board"),
    **dict.fromkeys(("seats", "spieler"), "players"),
}
_STEP_WORDS = frozenset(map(str, StepKind))
_FIRST_WORDS = KEYWORDS | _STEP_WORDS
_NEVER_HEADERS = KEYWORDS - {"city", "table", "round", "east"} | {"east-west"}
# What people write for a step, where the notation has another word.
_OTHER_VERBS = frozenset(("pass", "skip", "move", "take", "put", "build", "establish", "upgrade"))
_SEAT_PARTS = frozenset(("prestige", "supply", "stock", "markers", "used", "plate", *Ability))
# A key with one of these states a part of the position.
_STATE_WORDS = _SEAT_PARTS | {"action", "move", "turn", "active", "current", "pile", "permits"}
_SEAT = re.compile(r"p[1-5]|(player|seat) ?[1-5]")
_PIECES = re.compile(r"([0-9]*[tm])+")


@lru_cache(maxsize=256)
def _key_of(text: str) -> str | None:
    key = " ".join(fold(text).split())
    return _SAME_KEYS.get(key, key) if _KEY.fullmatch(key) and key.count(" ") < 3 else None


def header_key(text: str) -> str | None:
    """The key that the text before a colon stands for, or None if it cannot be one."""
    return _key_of(text) if isinstance(text, str) and len(text) <= MAX_LINE else None


def is_usual(key: str) -> bool:
    """Whether a free header is one that records often have, or that hansa writes."""
    return _USUAL.fullmatch(key) is not None


def as_header(content: str, labels: Sequence[str] = ()) -> tuple[str, str] | None:
    """A line's key and value, unless it is a step or position line, or a slip for one.

    `labels` are the seats' names and colours, which may stand in front of a step.
    """
    name, colon, value = content.partition(":")
    key = header_key(name.removeprefix("\\")) if colon else None
    if key is None:
        return None
    value = value.strip().replace("\\#", "#")
    certain = name.startswith("\\") or key in (*SETUP, "names", "colours", "title", "round")
    if not certain and (is_play(content) or _holds_play(key, value[:MAX_LINE], labels)):
        return None
    return key, value


def play_in(value: str) -> int | None:
    """Where a free header's value has a `;` that a step, position line or setting follows."""
    for mark in re.finditer(";", value[:MAX_LINE]):
        rest = value[mark.end() : MAX_LINE].partition(";")[0]
        if is_play(rest) or header_key(rest.partition(":")[0]) in (*SETUP, "names", "colours"):
            return mark.start()
    return None


def is_play(content: str) -> bool:
    """Whether a line starts with a step or a position line, on any printed board."""
    statement = content.partition(";")[0][:MAX_LINE]
    if _FIRST_WORDS.isdisjoint(re.findall("[a-z]+", fold(statement))[:1]):
        return False
    for board in _printed_boards():
        words = Words(statement, board, 5, {})
        try:
            if words.peek() in KEYWORDS:
                DraftReader(correcting=True).read(words, 0)
            else:
                read_step(words)
        except InputError:
            continue
        return True
    return False


@cache
def _printed_boards() -> tuple[Board, ...]:
    return tuple(side for name in map_names() for side in sides_of(name))


def _is_city(word: str) -> bool:
    return any(city_named(board, word) for board in _printed_boards())


def _holds_play(key: str, value: str, labels: Sequence[str]) -> bool:
    first, keys, words = key.split()[0], words_of(key), words_of(value)
    if first in _NEVER_HEADERS or (first in _FIRST_WORDS and len(keys) > 2):
        return True
    if not words:
        return False
    names = [fold(label) for label in labels]
    cities = sum(map(_is_city, words))
    seats = any(_SEAT.fullmatch(word) or word in names for word in (*words, *keys))
    if _SEAT.fullmatch(key) or _SEAT.fullmatch(keys[-1]) or _is_like(key, names):
        if _is_seats_business(words, cities):
            return True
    elif is_usual(key):
        return cities > 1 and words[0] in _STEP_WORDS
    if words[0] in _STEP_WORDS and (cities > 1 or (len(words) > 1 and is_play(value))):
        return True
    figures = seats or words[0][0].isdigit() or term_named(Marker, words[0]) is not None
    if figures and len(words) < 8 and not _STATE_WORDS.isdisjoint(keys):
        return True
    base = sides_of(map_names()[0])[0]
    if any(city_named(base, word) for word in keys) or (seats and _is_like_city(first)):
        return True
    located = cities > 1 or (cities == 1 and len(words) > 1 and first != "place")
    return (seats or located) and _is_like(first, _FIRST_WORDS)


def _is_seats_business(words: Sequence[str], cities: int) -> bool:
    """Whether what follows a seat's name might be its step, or a part of its board."""
    verbs = {words[0], *(words[0].removesuffix(end) for end in ("s", "es", "d", "ed"))}
    return (
        cities > 1
        or not verbs.isdisjoint(_FIRST_WORDS | _OTHER_VERBS | _SEAT_PARTS)
        or any(map(_PIECES.fullmatch, words[:3]))
        or (len(words) > 1 and _is_like(words[0], _FIRST_WORDS | _SEAT_PARTS))
        or sorted(words[0]) in (sorted("end"), sorted("done"))
    )


def _is_like(typed: str, words: Iterable[str]) -> bool:
    return any(typed == word or (len(word) > 2 and _slips(typed, word) <= 1) for word in words)


@lru_cache(maxsize=256)
def _is_like_city(typed: str) -> bool:
    cities = {fold(name) for board in _printed_boards() for name in board.cities}
    return any(_slips(typed, city) <= 1 + (len(city) > 6) for city in cities)


def meant_header(key: str, value: str) -> str | None:
    """The known header that an unknown one is probably a misspelling of, or another word for."""
    if key in (*SETUP, "names", "colours") or key[-1].isdigit():
        return None
    for known, slips in _near_headers(key):
        if known not in SETUP:
            if slips == 1 and ("," in value or (" " in value and key not in ("name", "games"))):
                return known
        elif slips == 1 or reads_as(known, value):
            return known
    if is_usual(key):
        return None
    return next((known for known in ("rules", "board", "house") if reads_as(known, value)), None)


@lru_cache(maxsize=256)
def _near_headers(key: str) -> tuple[tuple[str, int], ...]:
    names = (*SETUP, "names", "colours", *_SAME_KEYS)
    near = [(_SAME_KEYS.get(name, name), _slips(key, name)) for name in names]
    near += [(_NEAR_KEYS[key], 2)] if key in _NEAR_KEYS else []
    return tuple((known, slips) for known, slips in near if slips <= 2)


def _slips(typed: str, word: str) -> int:
    """Letters added, lost, changed or transposed between two words, counted up to 3."""
    if abs(len(typed) - len(word)) > 2 or len(set(typed) ^ set(word)) > 4:
        return 3
    rows = [list(range(len(word) + 1))]
    for i, one in enumerate(typed, 1):
        row = [i]
        for j, other in enumerate(word, 1):
            row.append(min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (one != other)))
            if i > 1 and j > 1 and (one, typed[i - 2]) == (word[j - 2], other):
                row[-1] = min(row[-1], rows[-2][j - 2] + 1)
        rows.append(row)
    return min(rows[-1][-1], 3)
