"""The picture's colours. None carries meaning alone: pieces are numbered and spaces have pips."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from hansa.engine.maps.boards import Board
from hansa.engine.terms import Colour

INK = "#33291c"
FAINT_INK = "#6f6149"
LAND = "#ecdfbe"
SEA = "#a5c6cc"
SHALLOWS = "#c3dbd9"
SHORE = "#7fa3a6"
DEEP = "#27506f"
WOOD = "#b9c291"
GREEN_CITY = "#d3e8bd"
PAPER = "#fdf8ea"
ROAD = "#c9b181"
EDGE = "#8c7549"
GOLD = "#e2b23a"
ARROW = "#141414"


class Tone(NamedTuple):
    """A colour, and one that can be read on it."""

    fill: str
    ink: str


SPACE_TONES = {
    Colour.WHITE: Tone("#ffffff", INK),
    Colour.ORANGE: Tone("#fbc48a", INK),
    Colour.PINK: Tone("#f3b3d1", INK),
    Colour.BLACK: Tone("#57514b", "#ffffff"),
}

_REGION_TONES = (Tone("#a8452f", "#ffffff"), Tone("#4a55a8", "#ffffff"))

# The first five are the defaults. They differ in lightness as well as in hue.
_SEAT_TONES = {
    "red": Tone("#c8371d", "#ffffff"),
    "blue": Tone("#1565b0", "#ffffff"),
    "yellow": Tone("#f4d03a", INK),
    "green": Tone("#3fb58a", "#10281f"),
    "purple": Tone("#5b2a78", "#ffffff"),
    "orange": Tone("#ee8a1c", INK),
    "pink": Tone("#ee8fbb", INK),
    "brown": Tone("#7a4e28", "#ffffff"),
    "black": Tone("#222222", "#ffffff"),
    "white": Tone("#f7f7f7", INK),
    "grey": Tone("#9a9a9a", "#111111"),
}
_OTHER_NAMES = {"gray": "grey", "violet": "purple"}


def region_tone(board: Board, region: str) -> Tone:
    """By the order of the names from the last, which the sides of a map are likely to share."""
    return _REGION_TONES[sorted(board.regions, reverse=True).index(region)]


def seat_tones(colours: Sequence[str | None], players: int) -> tuple[Tone, ...]:
    """A different tone for each seat: that of its named colour, or else one that is free."""
    free = dict(_SEAT_TONES)
    names = [(colour or "").casefold() for colour in colours] + [""] * players
    named = [free.pop(_OTHER_NAMES.get(name, name), None) for name in names[:players]]
    spare = iter(free.values())
    return tuple(tone or next(spare) for tone in named)
