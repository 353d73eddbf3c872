"""Writing SVG.

Pictures use presentation attributes alone, with no ids, styles or scripts. So several can share
one page, and a strict Content-Security-Policy lets them through.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from itertools import pairwise

from hansa.coach.picture.geometry import Box, Point, mean

SANS = "'Helvetica Neue', Arial, 'Liberation Sans', sans-serif"
SERIF = "Georgia, 'Times New Roman', 'Liberation Serif', serif"

Value = str | float | None

# As shares of `text_width`.
_USUAL_WIDTH = 0.86
_MOST_SQUEEZED = 0.62

_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def element(name: str, *children: str, **attributes: Value) -> str:
    """An element around markup. `data_city` becomes `data-city`, and `None` is left out."""
    head = name + "".join(
        f' {key.replace("_", "-")}="{_spell(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{head}>{''.join(children)}</{name}>" if children else f"<{head}/>"


def group(*children: str, **attributes: Value) -> str:
    """Elements that belong together."""
    return element("g", *children, **attributes)


def rectangle(box: Box, radius: float = 0, **attributes: Value) -> str:
    """A box with rounded corners."""
    return element(
        "rect",
        x=box.left,
        y=box.top,
        width=box.width,
        height=box.height,
        rx=radius or None,
        **attributes,
    )


def circle(centre: Point, radius: float, **attributes: Value) -> str:
    """A circle."""
    return element("circle", cx=centre.x, cy=centre.y, r=radius, **attributes)


def text(
    words: str, middle: Point, size: float, room: float | None = None, **attributes: Value
) -> str:
    """One line of text, its capitals centred on the height of `middle`.

    The viewer chooses the font. So text that could be wider than its `room` is given an exact
    length, and is cut short if that would squeeze it too much.
    """
    if room is not None and text_width(words, size) > room:
        words = shorten(words, size, room / _MOST_SQUEEZED)
        attributes["textLength"] = fitted_width(words, size, room)
        attributes["lengthAdjust"] = "spacingAndGlyphs"
    baseline = middle.y + 0.35 * size
    return element("text", _spell(words), x=middle.x, y=baseline, font_size=size, **attributes)


def path(data: str, **attributes: Value) -> str:
    """Lines and curves, or nothing if there are none."""
    return element("path", d=data, **attributes) if data else ""


def smooth(points: Sequence[Point], *, closed: bool) -> str:
    """The path data of a line that rounds off each of these corners."""
    corners = list(pairwise([*points, *points[:2]] if closed else points))
    bends = "".join(f"Q{corner} {mean((corner, after))}" for corner, after in corners[1:])
    return f"M{mean(corners[0])}{bends}Z" if closed else f"M{points[0]}{bends}L{points[-1]}"


def title(words: str) -> str:
    """What a pointer's tooltip and a screen reader say of the parent element."""
    return element("title", _spell(words))


def text_width(words: str, size: float) -> float:
    """The width of bold text in a wide font, such as DejaVu."""
    return size * sum(map(_letter_width, words))


def fitted_width(words: str, size: float, room: float) -> float:
    """A width at which text looks right in any common font, within the room that there is."""
    return min(_USUAL_WIDTH * text_width(words, size), room)


def shorten(words: str, size: float, room: float) -> str:
    """The words, cut with an ellipsis if they would not fit."""
    width = 0.0
    for count, letter in enumerate(words):
        width += size * _letter_width(letter)
        if width > room:
            return words[: max(count - 2, 0)] + "…"
    return words


@lru_cache(maxsize=1024)
def _letter_width(letter: str) -> float:
    plain = unicodedata.normalize("NFD", letter)[0]
    if plain in "ijl.,:·' ":
        return 0.38
    if plain in "frtI-()":
        return 0.5
    if plain in "cszk":
        return 0.62
    if plain in "mwMW@%" or not plain.isascii():
        return 1.1
    return 0.86 if plain.isupper() or plain == "+" else 0.71


@lru_cache(maxsize=8192)
def _spell(value: str | float) -> str:
    if isinstance(value, str):
        return escape(_NOT_XML.sub(" ", value), quote=False).replace('"', "&quot;")
    return f"{round(value, 1):g}" if abs(value) >= 1 else f"{round(value, 2):g}"
