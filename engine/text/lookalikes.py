"""Telling a header from the lines that look like one, so that no slip is silently kept as one."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from hansa.engine.errors import InputError
from hansa.engine.maps.boards import board_for
from hansa.engine.maps.spelling import city_named, fold, words_of
from hansa.engine.terms import StepKind
from hansa.engine.text.notation import read_step
from hansa.engine.text.position_reader import KEYWORDS, DraftReader
from hansa.engine.text.rule_headers import SETUP, reads_as
from hansa.engine.text.tokeniser import MAX_LINE, Words

_KEY = re.compile(r"[^\W\d_][\w.'/ -]{0,39}")
_SAME_KEYS = {"colors": "colours", "house rules": "house", "house-rules": "house"}
_NEAR_KEYS = {
    **dict.fromkeys(("edition", "ruleset", "rule set", "version"), "rules"),
    **dict.fromkeys(("variant", "variants", "options"), "house"),
    "seats": "players",
}
_STEP_WORDS = frozenset(map(str, StepKind))
_FIRST_WORDS = KEYWORDS | _STEP_WORDS
_NEVER_HEADERS = KEYWORDS - {"city", "table", "round", "east"} | {"east-west"}
_SEAT = re.compile(r"p[1-5]")
_SEAT_PART = re.compile(r"[0-9]*[tm]\b|prestige|supply|stock")


@lru_cache(maxsize=256)
def _key_of(text: str) -> str | None:
    key = " ".join(fold(text).split())
    return _SAME_KEYS.get(key, key) if _KEY.fullmatch(key) and key.count(" ") < 3 else None


def header_key(text: str) -> str | None:
    """The key that the text before a colon stands for, or None if it cannot be one."""
    return _key_of(text) if isinstance(text, str) and len(text) <= MAX_LINE else None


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


def is_play(content: str) -> bool:
    """Whether a line starts with a step or a position line, on either side of the board."""
    for players in (2, 5):
        words = Words(content.partition(";")[0][:MAX_LINE], board_for(players), 5, {})
        if words.peek() not in _FIRST_WORDS:
            return False
        try:
            if words.peek() in KEYWORDS:
                DraftReader(correcting=True).read(words, 0)
            else:
                read_step(words)
        except InputError:
            continue
        return True
    return False


def _holds_play(key: str, value: str, labels: Sequence[str]) -> bool:
    first, keys, words = key.split()[0], words_of(key), words_of(value)
    if first in _NEVER_HEADERS or (first in _FIRST_WORDS and len(keys) > 2):
        return True
    if not words:
        return False
    board = board_for(5)
    if any(city_named(board, word) for word in keys):
        return True
    if _SEAT.fullmatch(keys[-1]) and _SEAT_PART.match(" ".join(words)):
        return True
    cities = sum(city_named(board, word) is not None for word in words)
    if words[0] in _STEP_WORDS:
        by_seat = _SEAT.fullmatch(key) or any(_slips(key, fold(name)) <= 1 for name in labels)
        if by_seat or cities > 1 or (len(words) > 1 and is_play(value)):
            return True
    seats = any(_SEAT.fullmatch(word) for word in (*words, *keys))
    located = cities > 1 or (cities == 1 and len(words) > 1 and first != "place")
    return (seats or located) and _is_like_keyword(first)


@lru_cache(maxsize=256)
def _is_like_keyword(typed: str) -> bool:
    return any(_slips(typed, word) <= 1 for word in _FIRST_WORDS if len(word) > 3)


def meant_header(key: str, value: str) -> str | None:
    """The known header that an unknown one is probably a misspelling of."""
    if key in (*SETUP, "names", "colours") or key[-1].isdigit():
        return None
    for known, slips in _near_headers(key):
        if known not in SETUP:
            if slips == 1 and ("," in value or (" " in value and key not in ("name", "games"))):
                return known
        elif slips == 1 or reads_as(known, value):
            return known
    return None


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
