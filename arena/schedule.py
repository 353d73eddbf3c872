"""Who sits where in each game.

A game's seating depends on its number alone, so adding games to a tournament changes none of the
earlier ones. Each table plays once in every rotation before the next table starts.
"""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from itertools import combinations, permutations
from zlib import crc32

Seating = tuple[int, ...]
"""Bots, by their index in the tournament."""


class Schedule(StrEnum):
    """Which tables are played."""

    ROUND_ROBIN = "round-robin"
    """Every choice of bots."""
    GAUNTLET = "gauntlet"
    """The first bot, in one seat, against every choice of the others."""


def seating(schedule: Schedule, bots: int, players: int, number: int) -> Seating:
    """The bot in each seat of a game. Games count from 1."""
    tables = _tables(schedule, bots, players)
    block, rotation = divmod(number - 1, players)
    lap, index = divmod(block, len(tables))
    # Rotation keeps each bot's neighbours, so later laps take the other orders round the table.
    orders = _orders(tables[index])
    order = orders[lap % len(orders)]
    return order[players - rotation :] + order[: players - rotation]


def lap_of(schedule: Schedule, bots: int, players: int, number: int) -> int:
    """How often every table has played all its rotations before this game."""
    return (number - 1) // (players * len(_tables(schedule, bots, players)))


@cache
def _tables(schedule: Schedule, bots: int, players: int) -> Sequence[Seating]:
    if schedule is Schedule.ROUND_ROBIN:
        return _groups(bots, players)
    return [(0, *(bot + 1 for bot in rivals)) for rivals in _groups(bots - 1, players - 1)]


def _groups(bots: int, size: int) -> list[Seating]:
    """Every way to fill `size` seats, in an order whose every stretch is about fair.

    A group is followed by its shifts, in which each bot gives way to the next, and over those all
    bots play equally often. The checksum only scatters the families of shifts, repeatably.
    """
    copies, extras = divmod(size, bots)
    groups: dict[Seating, None] = {}
    for choice in sorted(combinations(range(bots), extras), key=lambda c: crc32(bytes(c))):
        if choice not in groups:
            shifts = (sorted((bot + shift) % bots for bot in choice) for shift in range(bots))
            groups.update(dict.fromkeys(map(tuple, shifts)))
    return [tuple(range(bots)) * copies + group for group in groups]


def _orders(table: Seating) -> list[Seating]:
    """The ways to sit round a table, rotations aside, each as often as chance would give it."""
    return [(table[0], *rest) for rest in permutations(table[1:])]
