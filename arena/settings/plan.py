"""From settings to a tournament: the TOML file, the defaults, and what overrides what."""

from __future__ import annotations

import os
import re
import socket
import tomllib
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from hansa.arena.entrants import Entrant
from hansa.arena.referee import Conditions
from hansa.arena.schedule import Schedule
from hansa.arena.settings.schema import THINKING, Settings, about_bot, read_settings
from hansa.arena.settings.starts import read_starts
from hansa.arena.tournament import Tournament
from hansa.engine.errors import InputError, quoted
from hansa.engine.game import Game
from hansa.engine.maps.spelling import nearest
from hansa.engine.terms import Rules
from hansa.engine.text.decoding import decode_text
from hansa.search.options import SPECIALISTS, TOP_LEVEL, Bot

DEFAULT_GAMES = 120
"""Whole rotations at every table size."""
DEFAULT_SPRT_GAMES = 12_000
DEFAULT_TIME_MS = 100
MAX_FILE_BYTES = 2**20
PORT = "{port}"

_BUDGET = {"time", "simulations", "clock"}
_ODD_SPACES = re.compile(r"[^\S \t\n]")
_CURLY_QUOTES = re.compile(r"[“”„]")


def read_file(path: Path) -> Settings:
    """The settings in a TOML file. Its paths are taken from its own folder."""
    with path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    try:
        if len(data) > MAX_FILE_BYTES:
            raise InputError("over 1 MB is too large for a tournament file")
        return read_settings(_parse_toml(data), path.parent)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _parse_toml(data: bytes) -> Settings:
    text = "\n".join(decode_text(data).splitlines())
    if "\0" in text:
        raise InputError("this is not a text file of settings")
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError):
        pass
    # Text that was pasted from a page or a word processor. Valid TOML is never touched.
    text = _CURLY_QUOTES.sub('"', _ODD_SPACES.sub(" ", text))
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise InputError("this is nested too deeply for a tournament file") from None
    except tomllib.TOMLDecodeError as error:
        raise InputError(
            f'this is not TOML: {error}. Each line is like games = 300 or time = "20ms"'
        ) from None


def combine(file: Settings, flags: Settings) -> Settings:
    """Flags win over the file. A bot of the same name replaces the file's, and keeps its place."""
    return _override(file, flags) | {"bots": file.get("bots", {}) | flags.get("bots", {})}


def _override(general: Settings, special: Settings) -> Settings:
    """A budget is replaced whole, or `simulations` for one bot would keep the time for all."""
    dropped = _BUDGET if _BUDGET & special.keys() else set()
    return {name: value for name, value in general.items() if name not in dropped} | special


def make_tournament(settings: Settings) -> Tournament:
    """The tournament that these settings describe, with a new secret unless they give one."""
    shared = {name: settings[name] for name in THINKING if name in settings}
    entrants = []
    with ExitStack() as ports:
        for name, own in settings.get("bots", {}).items():
            try:
                entrants.append(_make_entrant(name, own, shared, ports))
            except InputError as error:
                raise about_bot(name, error) from None
    fields = {"max-rounds": "max_rounds", "grace": "grace_ms", "timeout": "timeout_ms"}
    starts = read_starts(settings["starts"], settings.get("board")) if "starts" in settings else ()
    rules = _rules(settings, starts[0].rules if starts else Rules())
    sprt = settings.get("sprt")
    tournament = Tournament(
        entrants=tuple(entrants),
        starts=starts,
        games=settings.get("games", DEFAULT_SPRT_GAMES if sprt else DEFAULT_GAMES),
        schedule=settings.get("schedule", Schedule.GAUNTLET if sprt else Schedule.ROUND_ROBIN),
        players=rules.players,
        conditions=Conditions(
            edition=rules.edition,
            house=rules.house,
            board=rules.board,
            **{fields[name]: settings[name] for name in fields.keys() & settings},
        ),
        **{name: settings[name] for name in ("sprt", "secret") if name in settings},
    )
    if "network" in shared and not any(entrant.uses_network for entrant in entrants):
        raise InputError("a network is given, but no built-in bot that uses one plays")
    return tournament


def _rules(settings: Settings, usual: Rules) -> Rules:
    """Checked, and with a board's file read, so that no worker needs it."""
    return Game.new(
        settings.get("players", usual.players),
        settings.get("rules", usual.edition),
        board=settings.get("board", usual.board),
        house=settings.get("house", usual.house),
    ).rules


def find_anchor(settings: Settings) -> int | None:
    """The index of the bot whose rating is 0, if one is named."""
    names, anchor = list(settings["bots"]), settings.get("anchor")
    if anchor is not None and anchor not in names:
        raise InputError(
            f"the anchor {quoted(anchor)} is not one of the bots",
            suggestions=nearest(anchor, names),
        )
    return None if anchor is None else names.index(anchor)


def _make_entrant(name: str, own: Settings, shared: Settings, ports: ExitStack) -> Entrant:
    if "bot" not in own:
        raise InputError('it needs a line such as bot = "hansa" or bot = "grpc://127.0.0.1:6000"')
    values = _override(shared, _with_port(own, ports))
    if "network" not in own and own["bot"] not in (Bot.HANSA, *SPECIALISTS):
        values.pop("network", None)
    if not _BUDGET & values.keys() and values.get("level", TOP_LEVEL) == TOP_LEVEL:
        values["time"] = DEFAULT_TIME_MS
    plain = ("bot", "simulations", "clock", "level", "threads", "concurrency", "command")
    entrant = Entrant(
        name=name,
        time_ms=values.get("time"),
        network=_existing_file(values, "network"),
        ca_file=_existing_file(values, "ca-file"),
        token=_token(values),
        **{field: values[field] for field in plain if field in values},
    )
    if not entrant.is_remote:
        return entrant
    from hansa.wire.transports.transport import parse_address  # gRPC is slow to import

    # One spelling for each server, since bots that share one share its limit on requests.
    return replace(entrant, bot=str(parse_address(entrant.bot, tls=entrant.ca_file is not None)))


def _with_port(own: Settings, ports: ExitStack) -> Settings:
    """Put a port in place of `{port}`: one that the address names, or else a free one."""
    command = own.get("command")
    in_command = command is not None and any(PORT in word for word in command.words)
    if PORT in own["bot"]:
        if not in_command:
            raise InputError(f"an address with {PORT} needs a command with {PORT} in it")
        # It is held until every bot has one, so that no two get the same.
        port = ports.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
    elif in_command and ":" in own["bot"]:
        from hansa.wire.transports.transport import parse_address

        port = parse_address(own["bot"]).port
    else:
        return own
    words = tuple(word.replace(PORT, str(port)) for word in own["command"].words)
    address = own["bot"].replace(PORT, str(port))
    return own | {"bot": address, "command": own["command"]._replace(words=words)}


def _existing_file(values: Settings, name: str) -> str | None:
    """An absolute path, which a worker with another working folder can open too."""
    if name not in values:
        return None
    path: Path = values[name]
    if not path.is_file():
        raise InputError(f"there is no {name.removesuffix('-file')} file {path}")
    return str(path.absolute())


def _token(values: Settings) -> str | None:
    """Only a token that is named for this bot: other people's servers must not be sent ours."""
    if not values.keys() & {"token-file", "token-env"}:
        return None
    from hansa.wire.tokens import checked_token, read_token

    if "token-env" not in values:
        return read_token(values["token-file"])
    if "token-file" in values:
        raise InputError("give token-file or token-env, not both")
    variable = values["token-env"]
    return checked_token(os.environ.get(variable, ""), f"the variable {quoted(variable)}")
