"""The header lines that decide a game: its rules, players, board, house rules and taverns."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import cast

from hansa.engine.drafts.value_checks import checked_rules
from hansa.engine.errors import InputError, RecordError, quoted
from hansa.engine.maps.boards import board_of, map_names
from hansa.engine.maps.choice import BoardName, Given, choose_board, name_of, read_board_name
from hansa.engine.maps.spelling import find_term, fold, term_named, words_of
from hansa.engine.terms import BASE_MAP, STARTING_MARKERS, Edition, HouseRule, Marker, Rules
from hansa.engine.text.tokeniser import MAX_LINE

FORMAT = 1
SETUP = ("format", "rules", "players", "house", "board", "taverns")

_NUMBERS = {"two": 2, "three": 3, "four": 4, "five": 5}


def read_setting(key: str, value: str) -> object:
    """The value of one of the headers that decide the game."""
    if len(value) > MAX_LINE:
        raise RecordError(f"a header has at most {MAX_LINE:,} characters")
    words = words_of(value)
    if key == "rules":
        return find_term(Edition, value)
    if key == "house":
        return () if words in ([], ["none"]) else _terms(HouseRule, words)
    if key == "taverns":
        return _terms(Marker, words)
    if key == "board":
        return read_board_name(value)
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


def rules_from(settings: Mapping[str, object], given: Given | None) -> Rules:
    """The rules that a record's header sets, on the board that its reader may have been given."""
    if "players" not in settings:
        raise RecordError('the header must give the number of players, as in "players: 3"')
    rules = checked_rules(
        settings.get("rules", Edition.CLASSIC), settings["players"], settings.get("house", ())
    )
    named = cast(BoardName | None, settings.get("board"))
    return replace(rules, board=choose_board(named, given, rules.players))


def rules_text(rules: Rules) -> str:
    """The header lines that set these rules."""
    house = " ".join(rule for rule in HouseRule if rule in rules.house)
    board = str(name_of(board_of(rules)))
    return (
        f"rules: {rules.edition}\nplayers: {rules.players}\n"
        + f"board: {board}\n" * (board != BASE_MAP)
        + (house and f"house: {house}\n")
    )


def reads_as(key: str, value: str) -> bool:
    """Whether a value suits one of the headers that decide the game."""
    try:
        setting = read_setting(key, value)
        return setting.name in map_names() if isinstance(setting, BoardName) else bool(setting)
    except InputError:
        return False
