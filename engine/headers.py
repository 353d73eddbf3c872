"""The header of a record: the lines that set up the game, and the others, which are kept."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, MutableMapping, Sequence

from hansa.engine.boards import board_for
from hansa.engine.errors import InputError, RecordError, quoted
from hansa.engine.position_reader import KEYWORDS
from hansa.engine.spelling import city_named, find_term, fold, nearest, term_named, words_of
from hansa.engine.terms import STARTING_MARKERS, Edition, HouseRule, Marker, Rules, StepKind
from hansa.engine.tidy import checked_rules
from hansa.engine.words import MAX_LINE

FORMAT = 1
MAX_HEADERS = 100
SETUP = ("format", "rules", "players", "house", "board", "taverns")
"""The headers that decide the game."""

_KEY = re.compile(r"[^\W\d_][\w.'/ -]{0,39}")
_SAME_KEYS = {"colors": "colours", "house rules": "house", "house-rules": "house"}
_NUMBERS = {"two": 2, "three": 3, "four": 4, "five": 5}


def header_key(text: str) -> str | None:
    """The key that the text before a colon stands for, or None if it cannot be one."""
    key = " ".join(fold(text).split())
    return _SAME_KEYS.get(key, key) if _KEY.fullmatch(key) and key.count(" ") < 3 else None


class Headers(MutableMapping[str, str]):
    """A game's free header lines. Keys are in lower case, and each value is kept on one line."""

    def __init__(self, lines: Mapping[str, str] | None = None) -> None:
        self._lines: dict[str, str] = {}
        self.update(lines or {})

    def __setitem__(self, name: str, value: str) -> None:
        key = header_key(name)
        if key is None or key in SETUP:
            raise InputError(f"{quoted(name)} cannot be a free header", field="headers")
        text = " ".join(str(value).split())
        text = "".join(c if c.isprintable() or c == "\u200d" else "\ufffd" for c in text)
        if len(text) > MAX_LINE:
            raise InputError(f"a header has at most {MAX_LINE:,} characters", field=key)
        if key not in self._lines and len(self) == MAX_HEADERS:
            raise InputError(f"a record has at most {MAX_HEADERS} headers", field=key)
        check_free_header(key, text)
        self._lines[key] = text

    def __getitem__(self, name: str) -> str:
        return self._lines[name if name in self._lines else header_key(name) or name]

    def __delitem__(self, name: str) -> None:
        del self._lines[header_key(name) or name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)

    def __repr__(self) -> str:
        return repr(self._lines)

    def copy(self) -> Headers:
        twin = Headers.__new__(Headers)
        twin._lines = self._lines.copy()
        return twin

    def text(self) -> str:
        """The lines as a record has them."""
        lines = (f"{key}: {value}".rstrip() + "\n" for key, value in self._lines.items())
        return "".join(lines).replace("#", "\\#")


def check_free_header(key: str, value: str) -> None:
    """Refuse a header that is really a slip: a misspelt known header, step or position line."""
    meant = meant_header(key, value)
    if meant:
        raise RecordError(f"there is no header {quoted(key)}", suggestions=[meant])
    if reads_as_play(key, value):
        raise RecordError(
            f"{quoted(f'{key}: {value}')} is not a header, a step or a position line",
            suggestions=nearest(key.split()[0], [*KEYWORDS, *StepKind])
            or ("city", "route", "seat"),
        )


def meant_header(key: str, value: str) -> str | None:
    """The known header that an unknown one is probably a misspelling of."""
    if key in (*SETUP, "names", "colours") or key[-1].isdigit():
        return None
    for known in SETUP:
        slips = _slips(key, known)
        if slips == 1 or (slips == 2 and reads_as(known, value)):
            return known
    if key in ("edition", "ruleset", "rule set", "variant", "houserules", "house rule", "seats"):
        return next((k for k in ("rules", "house", "players") if reads_as(k, value)), None)
    listed = "," in value or (key not in ("name", "games") and " " in value)
    return next((k for k in ("names", "colours") if listed and _slips(key, k) == 1), None)


def reads_as(key: str, value: str) -> bool:
    """Whether a value suits one of the headers that decide the game."""
    try:
        return bool(read_setting(key, value))
    except InputError:
        return False


_PLAY_KEY = re.compile(r"\bp[1-5]$")


def reads_as_play(key: str, value: str) -> bool:
    """Whether a line with a colon holds pieces or offices, which no header does."""
    board, words = board_for(5), words_of(value)
    if key in ("title", "names", "colours") or not words:
        return False
    if any(city_named(board, word) for word in words_of(key)):
        return True
    first = key.split()[0]
    if _PLAY_KEY.search(key) and re.match(r"[0-9]*[tm]\b|prestige|supply|stock", " ".join(words)):
        return True
    like_keyword = any(_slips(first, word) <= 1 for word in (*KEYWORDS, *StepKind) if len(word) > 3)
    cities = sum(city_named(board, word) is not None for word in words)
    seats = any(re.fullmatch("p[1-5]", word) for word in (*words, *key.split()))
    return like_keyword and (
        seats or cities > 1 or (cities == 1 and len(words) > 1 and first != "place")
    )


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


def read_setting(key: str, value: str) -> object:
    """The value of one of the headers that decide the game."""
    words = words_of(value[:MAX_LINE])
    if key == "rules":
        return find_term(Edition, value)
    if key == "house":
        return () if words in ([], ["none"]) else _terms(HouseRule, words)
    if key == "taverns":
        return _terms(Marker, words)
    if key == "board":
        if words != ["base"]:
            raise RecordError(f'there is no board {quoted(value)}: the only one is "base"')
        return "base"
    number = re.fullmatch(r"([0-9]{1,9}) ?(p|players)?", fold(value).strip())
    count = int(number[1]) if number else _NUMBERS.get("".join(words))
    if count is None:
        raise RecordError(f"{key} must be a number, not {quoted(value)}")
    if key == "format" and count != FORMAT:
        raise RecordError(f"this hansa reads records of format {FORMAT}, not {count}: upgrade it")
    return count


def _terms(terms: type[HouseRule | Marker], words: list[str]) -> tuple[object, ...]:
    found: list[object] = []
    while words:
        if words[0] in ("and", "+", "&", "[", "]"):
            words = words[1:]
            continue
        length = 2 if term_named(terms, "".join(words[:2])) else 1
        if terms is HouseRule and not term_named(terms, words[0]):
            length = 2
        found.append(find_term(terms, "-".join(words[:length])))
        words = words[length:]
    return tuple(found)


def checked_taverns(rules: Rules, taverns: object) -> tuple[Marker, ...]:
    """The three starting markers in some order, or an `InputError`."""
    usual = STARTING_MARKERS[rules.edition]
    try:
        if isinstance(taverns, str):
            taverns = read_setting("taverns", taverns)
        given = (
            [find_term(Marker, name) for name in taverns] if isinstance(taverns, Iterable) else []
        )
    except InputError as error:
        raise InputError.of(error.at(field="taverns").problems) from None
    if sorted(given) != sorted(usual):
        raise InputError(
            f"the taverns of {rules.edition} hold {', '.join(usual)}, in any order", field="taverns"
        )
    return tuple(given)


def rules_from(settings: Mapping[str, object]) -> Rules:
    """The rules that a record's header sets."""
    if "players" not in settings:
        raise RecordError('the header must give the number of players, as in "players: 3"')
    return checked_rules(
        settings.get("rules", Edition.CLASSIC), settings["players"], settings.get("house", ())
    )


def rules_text(rules: Rules) -> str:
    """The header lines that set these rules."""
    house = " ".join(rule for rule in HouseRule if rule in rules.house)
    return f"rules: {rules.edition}\nplayers: {rules.players}\n" + (house and f"house: {house}\n")


def split_labels(value: str, players: int) -> tuple[str, ...] | None:
    """A name or colour for each seat, "" where there is none. None if there are too many."""
    text = value.replace("，", ",")
    mark = "," if "," in text else ";" if ";" in text else " "
    labels = [
        label.strip()
        for label in next(csv.reader([text], delimiter=mark, skipinitialspace=True), [])
    ]
    while labels and not labels[-1]:
        labels.pop()
    return (*labels, *[""] * players)[:players] if len(labels) <= players else None


def join_labels(labels: Sequence[str]) -> str:
    """The header value that `split_labels` reads back as these."""
    tidy = [" ".join(str(label).replace("，", ",").split()) for label in labels]
    cells = ['"' + t.replace('"', '""') + '"' if "," in t or '"' in t else t for t in tidy]
    return ", ".join(cells) + "," * (len(cells) == 1)
