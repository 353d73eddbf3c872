"""The game's components: pieces, spaces, markers and the pawn."""

from __future__ import annotations

from collections.abc import Sequence

from hansa.coach.picture.geometry import Box, Point
from hansa.coach.picture.palette import EDGE, GOLD, INK, PAPER, SPACE_TONES, Tone
from hansa.coach.picture.svg import Value, circle, element, group, rectangle, text, title
from hansa.engine.terms import Colour, Marker, Piece, Shape

PIECE_SIZE = 22

_MARKER_WORDS = {
    Marker.EXTRA: ("extra", "an extra office, left of all others"),
    Marker.SWAP: ("swap", "swap two neighbouring offices"),
    Marker.REMOVE3: ("remove 3", "remove up to 3 pieces from routes"),
    Marker.MOVE3: ("move 3", "move up to 3 rivals' pieces"),
    Marker.DEVELOP: ("develop", "develop any ability"),
    Marker.ACTIONS3: ("+3 actions", "3 more actions this turn"),
    Marker.ACTIONS4: ("+4 actions", "4 more actions this turn"),
}
_PIPS = (
    ((0, 0),),
    ((-1, 0), (1, 0)),
    ((0, -1), (-1.1, 0.8), (1.1, 0.8)),
    ((-1, -1), (1, -1), (-1, 1), (1, 1)),
)
_PAWN = "m-13 17h26l-2-6-6-3-2-11a8 8 0 1 0-6 0l-2 11-6 3z"

# Unseen until a page's style sheet lights it, and wide enough for a finger.
HALO: dict[str, Value] = {"data_halo": "", "opacity": 0}


def outline(shape: Shape, centre: Point, size: float, **attributes: Value) -> str:
    """A square for a trader, a disc for a merchant."""
    if shape is Shape.MERCHANT:
        return circle(centre, size * 0.56, **attributes)
    return rectangle(Box.around(centre, size, size), size / 9, **attributes)


def piece(which: Piece, centre: Point, tones: Sequence[Tone], size: float = PIECE_SIZE) -> str:
    """A piece, bearing its seat's number."""
    tone = tones[which.seat - 1]
    return group(
        outline(which.shape, centre, size, fill=tone.fill, stroke=INK, stroke_width=1.4),
        text(str(which.seat), centre, size * 0.68, fill=tone.ink),
        data_piece=str(which),
    )


def space(colour: Colour, shape: Shape, centre: Point, size: float) -> str:
    """A free space. Its pips count the privilege that it asks for, from one to four."""
    tone = SPACE_TONES[colour]
    reach = size * 0.16
    pips = (
        circle(centre.moved(x * reach, y * reach), size * 0.08, fill=tone.ink)
        for x, y in _PIPS[list(Colour).index(colour)]
    )
    return outline(shape, centre, size, fill=tone.fill, stroke=EDGE) + "".join(pips)


def coin(centre: Point) -> str:
    """The prestige point of a city's first office."""
    return circle(centre, 4.5, fill=GOLD, stroke=INK, stroke_width=0.8)


def marker(kind: Marker, box: Box, count: int = 1) -> str:
    """One or several bonus markers of a kind."""
    words, meaning = _MARKER_WORDS[kind]
    if count > 1:
        words += f" \N{MULTIPLICATION SIGN}{count}"
    return group(
        title(f"Marker: {meaning}"),
        rectangle(box, box.height / 2, fill=GOLD, stroke=INK, stroke_width=1.2),
        text(words, box.centre, 11.5),
        data_marker=kind.value,
    )


def pawn(centre: Point) -> str:
    """The two-player pawn."""
    return element(
        "path",
        title("The pawn"),
        d=f"M{centre}{_PAWN}",
        fill=INK,
        stroke=PAPER,
        stroke_width=1.5,
        data_pawn="",
    )
