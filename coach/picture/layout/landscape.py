"""Reading the `landscape` of a map's file, which docs/picture.md describes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from hansa.coach.picture.geometry import Point
from hansa.engine.errors import InputError

Line = tuple[Point, ...]

_FARTHEST = 4000
_MOST_POINTS = 300
_MOST_LINES = 40


@dataclass(frozen=True)
class Landscape:
    """A map's own drawing. Every part may be left out."""

    size: Point | None = None
    cities: Mapping[str, Point] = field(default_factory=dict)
    provinces: Mapping[str, Point] = field(default_factory=dict)
    regions: Mapping[str, Point] = field(default_factory=dict)
    table: Point | None = None
    compass: Point | None = None
    lands: Sequence[Line] = ()
    """With none, all is land."""
    lakes: Sequence[Line] = ()
    rivers: Sequence[Line] = ()
    hills: Line = ()
    woods: Line = ()
    cogs: Line = ()


def read_landscape(data: Mapping[str, Any]) -> Landscape:
    """Check a landscape as its file has it."""
    known = [part.name for part in fields(Landscape)]
    parts: dict[str, Any] = {}
    for key, value in data.items():
        where = f"landscape.{key}"
        if key not in known:
            raise InputError(f"a landscape has only {', '.join(known)}", field=where[:60])
        if key in ("size", "table", "compass"):
            parts[key] = _point(value, where)
        elif key in ("cities", "provinces", "regions"):
            if not isinstance(value, Mapping):
                raise InputError("expected a point for each name", field=where)
            parts[key] = {name: _point(at, where) for name, at in value.items()}
        elif key in ("hills", "woods", "cogs"):
            parts[key] = _line(value, where)
        elif isinstance(value, list | tuple) and len(value) <= _MOST_LINES:
            parts[key] = tuple(_line(line, where, least=3) for line in value)
        else:
            raise InputError(f"expected a list of up to {_MOST_LINES} lines", field=where)
    if "size" in parts and min(parts["size"]) < 100:
        raise InputError("a map is at least 100 by 100", field="landscape.size")
    if parts and "size" not in parts:
        raise InputError("a landscape needs its size", field="landscape.size")
    return Landscape(**parts)


def _line(text: object, where: str, least: int = 1) -> Line:
    if not isinstance(text, str) or not least <= text.count(",") + 1 <= _MOST_POINTS:
        raise InputError(
            f'expected {least} to {_MOST_POINTS} points, as in "10 20, 30 45, 60 50"', field=where
        )
    return tuple(_point(part, where) for part in text.split(","))


def _point(text: object, where: str) -> Point:
    try:
        x, y = map(int, text.split() if isinstance(text, str) else ())
    except ValueError:
        raise InputError('expected two whole numbers, as in "10 20"', field=where) from None
    if max(abs(x), abs(y)) > _FARTHEST:
        raise InputError(f"no point is further out than {_FARTHEST}", field=where)
    return Point(x, y)
