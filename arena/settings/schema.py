"""A tournament's settings, as a file or the command line gives them.

Both use the same names and the same values, which are read here, once.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from hansa.arena.entrants import BUILT_IN, Command
from hansa.arena.schedule import Schedule
from hansa.arena.settings.durations import parse_clock, parse_duration
from hansa.arena.settings.hypotheses import Sprt
from hansa.engine.errors import InputError, quoted
from hansa.engine.maps.boards import find_map
from hansa.engine.maps.spelling import find_term, fold, nearest
from hansa.engine.terms import Edition, HouseRule
from hansa.search.native.host import split_command

Settings = dict[str, Any]
"""Checked values by name. `bots` maps each bot's name to its own settings."""

_Reader = Callable[[Any], Any]

_OTHER_NAMES = {
    "seed": "secret",
    "address": "bot",
    "url": "bot",
    "output": "out",
    "openings": "starts",
    "map": "board",
}
"""Natural guesses that are spelt nothing like the setting."""


def read_settings(values: Mapping[str, Any], base: Path = Path()) -> Settings:
    """Check a tournament's settings. Paths are taken from the folder `base`."""
    settings = _read(values, _TOURNAMENT)
    for level in (settings, *settings.get("bots", {}).values()):
        for name in level.keys() & {"out", "starts", "network", "token-file", "ca-file"}:
            level[name] = base / level[name]
        if isinstance(level.get("board"), Path):
            level["board"] = base / level["board"]
        if "command" in level:
            level["command"] = Command(level["command"], str(base.absolute()))
    return settings


def read_bot_flags(flags: Iterable[str]) -> dict[str, str]:
    """The `bots` setting, from flags such as `quick=hansa,time=5ms`."""
    bots: dict[str, str] = {}
    for flag in flags:
        name, description = _split_name(flag.strip())
        if not name:
            # Not the address, which may change when a tournament resumes.
            name = stem = "remote" if ":" in description.partition(",")[0] else description[:36]
            copy = 1
            while name in bots:
                copy += 1
                name = f"{stem}-{copy}"
        if name in bots:
            raise InputError(f"two bots are named {quoted(name)}")
        bots[name] = description
    return bots


def _split_name(flag: str) -> tuple[str, str]:
    """Split at the first equals sign that a bot follows, since names and settings hold them too."""
    for start in (0, *(match.end() for match in re.finditer("=", flag))):
        bot = fold(flag[start:].partition(",")[0]).strip()
        if bot in BUILT_IN or re.fullmatch(r"\w+://[^=]*|[^=]*:(\d+|\{port})", bot):
            return flag[: max(start - 1, 0)].strip(), flag[start:]
    name = flag.partition(",")[0].rpartition("=")[0]
    return name.strip(), flag[len(name) :].removeprefix("=")


def _read(values: Mapping[str, Any], readers: Mapping[str, _Reader]) -> Settings:
    settings: Settings = {}
    for key, value in values.items():
        name = fold(key).strip().replace("_", "-")
        if name not in readers:
            guess = _OTHER_NAMES.get(name, "")
            near = [guess] if guess in readers else nearest(name, readers)
            advice = "" if near else f": choose from {', '.join(readers)}"
            if name in _TOURNAMENT and readers is _BOT:
                near, advice = [], " for a bot: it belongs to the tournament, above the bots"
            raise InputError(
                f"there is no setting {quoted(key)}{advice}", field=key, suggestions=near
            )
        if name in settings:
            raise InputError(f"{name} is set twice", field=key)
        try:
            settings[name] = readers[name](value)
        except InputError as error:
            raise error.at(field=key) from None
    return settings


def _pairs(text: str) -> dict[str, str]:
    """Read `name=value,name=value`."""
    pairs: dict[str, str] = {}
    for item in filter(str.strip, text.split(",")):
        name, equals, value = (part.strip() for part in item.partition("="))
        if not equals:
            raise InputError(f"{quoted(item)} is not a setting: write NAME=VALUE")
        if name in pairs:
            raise InputError(f"{quoted(name)} is set twice")
        pairs[name] = value
    return pairs


def _text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int) or not str(value).strip():
        raise InputError(f"expected some text, not {quoted(value)}")
    return str(value).strip()


def _whole(value: object) -> int:
    if not re.fullmatch(r"\d[\d_]{0,14}|\d{1,3}(,\d{3}){1,3}", text := str(value).strip()):
        raise InputError(f"expected a whole number, not {quoted(value)}")
    return int(re.sub("[,_]", "", text))


def _number(value: object) -> float:
    text = str(value).strip()
    try:
        return float(text[:-1]) / 100 if text.endswith("%") else float(text)
    except ValueError:
        raise InputError(f"expected a number, not {quoted(value)}") from None


def _duration(value: object) -> int:
    return parse_duration(str(value))


def _path(value: object) -> Path:
    text = _text(value)
    if not text.isprintable():
        raise InputError(
            f"{quoted(text)} has a control character: in TOML, put a path with \\ in single quotes"
        )
    return Path(text).expanduser() if text.startswith("~/") else Path(text)


def _board(value: object) -> str | Path:
    """A map's name has no dot or slash."""
    text = _text(value)
    return _path(text) if set(text) & set("./\\") else find_map(text)


def _command(value: object) -> tuple[str, ...]:
    try:
        words = value if isinstance(value, list) else split_command(_text(value))
    except ValueError as error:
        raise InputError(f"the command cannot be split into words: {error}") from None
    if not words or not all(str(word).isprintable() for word in words):
        raise InputError(f"{quoted(value)} is not a command")
    return tuple(map(str, words))


def _house(value: object) -> frozenset[HouseRule]:
    texts = value if isinstance(value, list) else [value]
    names = [name for text in texts for name in re.findall(r"[^\s,]+", str(text))]
    return frozenset(find_term(HouseRule, name) for name in names)


def _sprt(value: object) -> Sprt | None:
    if isinstance(value, bool):
        return Sprt() if value else None
    values = value if isinstance(value, dict) else _pairs(str(value))
    return Sprt(**_read(values, dict.fromkeys(("h0", "h1", "alpha", "beta"), _number)))


def _bot_or_address(value: object) -> str:
    text = _text(value)
    return text if ":" in text else fold(text)


def _bots(value: object) -> dict[str, Settings]:
    if not isinstance(value, dict):
        raise InputError('bots is one table: write [bots], then lines such as base = "greedy"')
    bots = {}
    for name, description in value.items():
        try:
            bots[name] = _read(_bot_values(name, description), _BOT)
        except InputError as error:
            raise about_bot(name, error) from None
    return bots


def _bot_values(name: str, description: object) -> Mapping[str, Any]:
    if isinstance(description, dict):
        return description
    bot, _, rest = str(description).partition(",")
    if name.lower().replace("_", "-") in _TOURNAMENT and bot not in BUILT_IN and ":" not in bot:
        raise InputError(f"{name} is a setting of the tournament: put it above [bots]")
    rest, *command = re.split(r"(?:^|,)\s*command\s*=", rest, maxsplit=1)  # it may hold commas
    pairs = _pairs(rest) | ({"command": command[0]} if command else {})
    if "bot" in pairs:
        raise InputError("bot is set twice")
    return {"bot": bot, **pairs}


def about_bot(name: str, error: InputError) -> InputError:
    """The same error, saying which bot it concerns."""
    problem = error.problems[0]
    # The outer field is already named by the words, and would hide the inner one.
    return InputError(f"bot {quoted(name)}: {problem}", field="bot")


THINKING: Mapping[str, _Reader] = {
    "time": _duration,
    "simulations": _whole,
    "clock": lambda value: parse_clock(str(value)),
    "level": _whole,
    "threads": _whole,
    "network": _path,
}
"""The settings that a tournament gives its bots, and that a bot may have for itself."""

_BOT: Mapping[str, _Reader] = {
    "bot": _bot_or_address,
    **THINKING,
    "concurrency": _whole,
    "token-file": _path,
    "token-env": _text,
    "ca-file": _path,
    "command": _command,
}

_TOURNAMENT: Mapping[str, _Reader] = {
    "bots": _bots,
    "players": _whole,
    "games": _whole,
    "rules": lambda value: find_term(Edition, value),
    "house": _house,
    "board": _board,
    "starts": _path,
    "schedule": lambda value: find_term(Schedule, value),
    "sprt": _sprt,
    "secret": _text,
    **THINKING,
    "grace": _duration,
    "timeout": _duration,
    "max-rounds": _whole,
    "anchor": _text,
    "out": _path,
    "workers": _whole,
    "scheduler": _text,
}

SETTING_NAMES = tuple(_TOURNAMENT)
