"""The game's components: pieces, spaces, ships, markers and the pawn."""

from __future__ import annotations

from collections.abc import Sequence

from hansa.coach.picture.geometry import Box, Point
from hansa.coach.picture.layout.sizes import SMALLEST_TEXT
from hansa.coach.picture.palette import DEEP, EDGE, GOLD, INK, PAPER, SPACE_TONES, Tone, region_tone
from hansa.coach.picture.svg import Value, circle, element, group, path, rectangle, text, title
from hansa.coach.wording.catalogue import Catalogue
from hansa.engine.maps.boards import Board
from hansa.engine.terms import Colour, Marker, Permanent, Piece, Shape

PIECE_SIZE = 22

_PIPS = (
    ((0, 0),),
    ((-1, 0), (1, 0)),
    ((0, -1), (-1.1, 0.8), (1.1, 0.8)),
    ((-1, -1), (1, -1), (-1, 1), (1, 1)),
)
_PAWN = "m-13 17h26l-2-6-6-3-2-11a8 8 0 1 0-6 0l-2 11-6 3z"
_HULL = "m-18 2l7 4h22l7-4-3 10q-3 5-8 5h-14q-5 0-8-5z"
_SAIL = "m0 6v-4h-11q5-8 1-16h10v-3 3h10q4 8-1 16h-9"
_SHIELD = "m-9-10h18v10q0 8-9 11-9-3-9-11z"
_TIMBER = "#8a5a30"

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


def coin(centre: Point, prestige: int, say: Catalogue) -> str:
    """The prestige for taking a space. A single point is a plain dot."""
    return group(
        title(say("picture-coin", prestige=prestige)),
        circle(centre, 4.5 if prestige == 1 else 7.5, fill=GOLD, stroke=INK, stroke_width=0.8),
        text(str(prestige), centre, SMALLEST_TEXT) if prestige > 1 else "",
        data_coin=prestige,
    )


def ship(centre: Point) -> str:
    """The hull that a ship's post stands in."""
    return path(f"M{centre}{_HULL}", fill=_TIMBER, stroke=INK, stroke_linejoin="round")


def sail(centre: Point) -> str:
    """A free ship's post."""
    return path(f"M{centre}{_SAIL}", fill=PAPER, stroke=INK, stroke_linejoin="round", data_post="")


def shield(board: Board, region: str, centre: Point) -> str:
    """A region's arms, which bear its initial."""
    tone = region_tone(board, region)
    return group(
        path(f"M{centre}{_SHIELD}", fill=tone.fill, stroke=PAPER, stroke_width=1.2),
        text(region[0], centre.moved(0, -1), SMALLEST_TEXT, 12, fill=tone.ink),
        data_shield=region,
    )


def marker_words(kind: Marker, count: int, say: Catalogue) -> str:
    """What one or several markers of a kind have written on them."""
    return say("picture-marker", marker=kind) + f" \N{MULTIPLICATION SIGN}{count}" * (count > 1)


def marker(kind: Marker, box: Box, say: Catalogue, count: int = 1) -> str:
    """One or several bonus markers of a kind."""
    return group(
        title(say("picture-marker-meaning", marker=kind)),
        rectangle(box, box.height / 2, fill=GOLD, stroke=INK, stroke_width=1.2),
        text(marker_words(kind, count, say), box.centre, SMALLEST_TEXT, box.width - 10),
        data_marker=kind.value,
    )


def permanent(kind: Permanent, box: Box, say: Catalogue) -> str:
    """A marker that is printed on its route: a framed plaque, where the others are tokens."""
    words = say("picture-permanent", permanent=kind)
    return group(
        title(say("picture-permanent-meaning", permanent=kind)),
        rectangle(box, 2, fill=DEEP),
        rectangle(box.grown(-2), fill="none", stroke=GOLD),
        text(words, box.centre.moved(0, -0.5), SMALLEST_TEXT, box.width - 10, fill=PAPER),
        data_permanent=kind.value,
    )


def pawn(centre: Point, say: Catalogue) -> str:
    """The two-player pawn."""
    return element(
        "path",
        title(say("picture-pawn")),
        d=f"M{centre}{_PAWN}",
        fill=INK,
        stroke=PAPER,
        stroke_width=1.5,
        data_pawn="",
    )
