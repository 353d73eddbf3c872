"""Points, boxes and curves."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple


class Point(NamedTuple):
    """A place in the picture. `y` grows downwards."""

    x: float
    y: float

    def __str__(self) -> str:
        return f"{self.x:.0f} {self.y:.0f}"

    def moved(self, right: float, down: float) -> Point:
        """The point this far away."""
        return Point(self.x + right, self.y + down)

    def towards(self, other: Point, along: float, aside: float = 0) -> Point:
        """The point `along` the way to another, and `aside` to the right of that way."""
        length = math.dist(self, other) or 1
        right, down = (other.x - self.x) / length, (other.y - self.y) / length
        return self.moved(right * along - down * aside, down * along + right * aside)


class Box(NamedTuple):
    """An upright rectangle."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> Box:
        """The box with this centre."""
        return cls(centre.x - width / 2, centre.y - height / 2, width, height)

    @property
    def centre(self) -> Point:
        """Where the diagonals cross."""
        return Point(self.left + self.width / 2, self.top + self.height / 2)

    @property
    def right(self) -> float:
        """Where it ends across."""
        return self.left + self.width

    @property
    def bottom(self) -> float:
        """Where it ends downwards."""
        return self.top + self.height

    def moved(self, right: float, down: float) -> Box:
        """The box this far away."""
        return self._replace(left=self.left + right, top=self.top + down)

    def grown(self, margin: float) -> Box:
        """The box with a margin on every side."""
        return Box.around(self.centre, self.width + 2 * margin, self.height + 2 * margin)

    def overlaps(self, other: Box) -> bool:
        """Whether the two share any area."""
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )


class Curve(NamedTuple):
    """A quadratic Bézier curve."""

    start: Point
    control: Point
    end: Point

    @classmethod
    def bowed(cls, start: Point, end: Point, bow: float) -> Curve:
        """The curve whose middle lies `bow` to the right of the straight way."""
        return cls(start, start.towards(end, math.dist(start, end) / 2, 2 * bow), end)

    def __str__(self) -> str:
        return f"M{self.start}Q{self.control} {self.end}"

    def at(self, share: float) -> Point:
        """The point from 0, the start, to 1, the end."""
        first, second, third = (1 - share) ** 2, 2 * share * (1 - share), share**2
        return Point(
            first * self.start.x + second * self.control.x + third * self.end.x,
            first * self.start.y + second * self.control.y + third * self.end.y,
        )


def mean(points: Iterable[Point]) -> Point:
    """The centre of some points."""
    xs, ys = zip(*points, strict=True)
    return Point(sum(xs) / len(xs), sum(ys) / len(ys))


def bounds(boxes: Iterable[Box]) -> Box:
    """The smallest box that holds all of these."""
    lefts, tops, rights, bottoms = zip(*((*b[:2], b.right, b.bottom) for b in boxes), strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))
