"""Ways to play: the ideas that an evaluator can be given a liking for, alone or in pairs."""

from __future__ import annotations

from difflib import get_close_matches
from enum import StrEnum
from itertools import combinations

from hansa.engine.errors import InputError, quoted
from hansa.engine.maps.boards import Board


class Idea(StrEnum):
    """specialists.pyx says what each is worth, and numbers them in this order."""

    RUSH = "rush"
    EAST_WEST = "east-west"
    KEYS = "keys"
    MARKERS = "markers"
    COELLEN = "coellen"
    BLOCKER = "blocker"
    SHIPS = "ships"
    GREEN = "green"
    REGIONS = "regions"
    PERMITS = "permits"
    ACTIONS = "actions"
    PRIVILEGE = "privilege"
    BOOK = "book"
    BANK = "bank"


def ideas_of(style: str) -> tuple[Idea, ...]:
    """A style is one idea, or several as in `actions+bank`."""
    names = [name.strip().lower() for name in style.split("+")]
    for name in names:
        if name not in set(Idea):
            raise InputError(
                f"there is no idea {quoted(name)}: choose from {', '.join(Idea)}",
                field="style",
                suggestions=get_close_matches(name[:40], list(map(str, Idea)), 1),
            )
    return tuple(idea for idea in Idea if idea in names)


def styles_on(board: Board) -> list[str]:
    """Each idea that makes sense there, then each pair of them."""
    present = {
        Idea.SHIPS: any(route.ships for route in board.routes.values()),
        Idea.GREEN: any(city.green for city in board.cities.values()),
        Idea.REGIONS: bool(board.regions),
        Idea.PERMITS: bool(board.regions),
    }
    ideas = [idea.value for idea in Idea if present.get(idea, True)]
    return [*ideas, *map("+".join, combinations(ideas, 2))]
