"""A tournament's settings as plain data, to save, to report, and to compare on resuming.

The secret and the tokens are left out.
"""

from __future__ import annotations

import hashlib
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from hansa.arena.entrants import Entrant
from hansa.arena.settings.durations import format_clock, format_duration
from hansa.arena.tournament import Tournament
from hansa.engine.errors import quoted
from hansa.engine.maps.choice import name_of
from hansa.engine.terms import BASE_MAP
from hansa.search.suggest import describe_network

_MAY_CHANGE = ("address", "network-file")
_IF_ABSENT = {"board": BASE_MAP, "starts": None}
"""What a saved tournament means by leaving a setting out."""


def describe(tournament: Tournament) -> dict[str, Any]:
    """The settings, under the names that users give them by."""
    conditions = tournament.conditions
    return {
        "players": tournament.players,
        "games": tournament.games,
        "rules": conditions.edition.value,
        "board": str(name_of(conditions.deal(tournament.players).board)),
        "house": sorted(rule.value for rule in conditions.house),
        "starts": _starts_identity(tournament),
        "schedule": tournament.schedule.value,
        "sprt": tournament.sprt and asdict(tournament.sprt),
        "grace": format_duration(conditions.grace_ms),
        "timeout": format_duration(conditions.timeout_ms),
        "max-rounds": conditions.max_rounds,
        "bots": {entrant.name: _describe_bot(entrant) for entrant in tournament.entrants},
    }


def _starts_identity(tournament: Tournament) -> str | None:
    if not tournament.starts:
        return None
    digest = hashlib.sha256("\0".join(start.record for start in tournament.starts).encode())
    return f"{len(tournament.starts)}, sha256 {digest.hexdigest()[:16]}"


def _describe_bot(entrant: Entrant) -> dict[str, Any]:
    fields = {
        "bot": "remote" if entrant.is_remote else str(entrant.bot),
        "address": entrant.bot if entrant.is_remote else None,
        "time": entrant.time_ms and format_duration(entrant.time_ms),
        "simulations": entrant.simulations,
        "clock": entrant.clock and format_clock(entrant.clock),
        "level": entrant.level,
        "threads": entrant.threads,
        "network": _network_identity(entrant),
        "network-file": entrant.network,
    }
    return {name: value for name, value in fields.items() if value is not None}


def _network_identity(entrant: Entrant) -> str | None:
    """By content: a file that moved is the same network, and one that was retrained is not."""
    if entrant.network is not None:
        with Path(entrant.network).open("rb") as file:
            return f"sha256 {hashlib.file_digest(file, 'sha256').hexdigest()[:16]}"
    return describe_network() if entrant.uses_network else None


def differences(saved: dict[str, Any], now: dict[str, Any]) -> list[str]:
    """In words, each change that would make two runs into different tournaments."""
    saved = _IF_ABSENT | saved
    changes = [
        _change(name, saved[name], now[name])
        for name in now
        if name not in ("games", "bots") and saved[name] != now[name]
    ]
    if now["games"] < saved["games"]:
        changes.append(_change("games", saved["games"], now["games"]))
    if list(saved["bots"]) != list(now["bots"]):
        changes.append(_change("the list of bots", list(saved["bots"]), list(now["bots"])))
    for name, bot in now["bots"].items():
        before = saved["bots"].get(name, bot)
        free = (*_MAY_CHANGE, "network") if _plays_shipped(before, bot) else _MAY_CHANGE
        changes += [
            _change(f"bot {quoted(name)}: {field}", before.get(field), bot.get(field))
            for field in before | bot
            if field not in free and before.get(field) != bot.get(field)
        ]
    return changes


def upgrades(saved: dict[str, Any], now: dict[str, Any]) -> dict[str, str]:
    """The former network of each bot that plays with the shipped one, if that is now another."""
    return {
        name: before.get("network", "none")
        for name, before in saved["bots"].items()
        if _plays_shipped(before, now["bots"][name])
        and before.get("network") != now["bots"][name]["network"]
    }


def _plays_shipped(before: dict[str, Any], now: dict[str, Any]) -> bool:
    """A specialist in the first format's folders names no network."""
    return "network" in now and "network-file" not in before | now


def _change(what: str, before: object, after: object) -> str:
    was, now = (
        "not set" if value is None else json.dumps(value, ensure_ascii=False)
        for value in (before, after)
    )
    return f"{what} was {was}, and is now {now}"
