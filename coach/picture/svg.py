"""Writing SVG.

Pictures use presentation attributes alone, with no ids, styles or scripts. So several can share
one page, and a strict Content-Security-Policy lets them through.
"""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from html import escape

from hansa.coach.picture.geometry import Box, Point

SANS = "'Helvetica Neue', Arial, 'Liberation Sans', sans-serif"
SERIF = "Georgia, 'Times New Roman', 'Liberation Serif', serif"

Value = str | float | None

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


def text(words: str, middle: Point, size: float, **attributes: Value) -> str:
    """One line of text, its capitals centred on the height of `middle`."""
    baseline = middle.y + 0.35 * size
    return element("text", _spell(words), x=middle.x, y=baseline, font_size=size, **attributes)


def title(words: str) -> str:
    """What a pointer's tooltip and a screen reader say of the parent element."""
    return element("title", _spell(words))


def text_width(words: str, size: float) -> float:
    """A generous guess at the width of bold text, since the viewer chooses the font."""
    return size * sum(map(_letter_width, words))


def shorten(words: str, size: float, room: float) -> str:
    """The words, cut with an ellipsis if they would not fit."""
    width = 0.0
    for count, letter in enumerate(words):
        width += size * _letter_width(letter)
        if width > room:
            return words[: max(count - 2, 0)] + "…"
    return words


def _letter_width(letter: str) -> float:
    if letter in "ijlI.,:' ":
        return 0.36
    if letter in "frt":
        return 0.48
    if letter in "mwMW@" or unicodedata.east_asian_width(letter) in "WF":
        return 1.05
    return 0.8 if letter.isupper() else 0.64


@lru_cache(maxsize=8192)
def _spell(value: str | float) -> str:
    if isinstance(value, str):
        return escape(_NOT_XML.sub(" ", value), quote=False).replace('"', "&quot;")
    return f"{round(value, 1):g}" if abs(value) >= 1 else f"{round(value, 2):g}"
