"""The strip under the map: who is to move, how near the end is, the hand, and a key."""

from __future__ import annotations

from collections.abc import Sequence

from hansa.coach.picture import symbols
from hansa.coach.picture.cities import is_complete
from hansa.coach.picture.geometry import Box, Point
from hansa.coach.picture.layout.sizes import MARKER_SIZE
from hansa.coach.picture.palette import EDGE, FAINT_INK, PAPER, Tone
from hansa.coach.picture.svg import group, path, rectangle, shorten, text
from hansa.coach.wording.catalogue import Catalogue
from hansa.engine.position import Position
from hansa.engine.terms import Colour, Phase, Shape

CAPTION_HEIGHT = 34

_STATUS_WIDTH = 350
_COUNTS_WIDTH = 350
_HAND_WIDTH = 216
_KEY_PITCH = 78
_GAP = 12
_NAME_ROOM = 11


def status(position: Position, winners: Sequence[int], names: Sequence[str], say: Catalogue) -> str:
    """Who is to move, or who has won."""
    short = [shorten(name, 1, _NAME_ROOM) for name in names]
    if position.phase is Phase.OVER:
        listed = say.listed(short[seat - 1] for seat in winners)
        return say("picture-won", names=listed, winners=len(winners))
    name = short[(position.to_move or position.turn) - 1]
    return say("picture-to-move", round=position.round, name=name, draw=position.to_move is None)


def caption(
    position: Position, words: str, strip: Box, tones: Sequence[Tone], say: Catalogue
) -> str:
    """The whole strip, which starts with these words."""
    board = position.board
    counts = say(
        "picture-counts",
        complete=sum(is_complete(city, position) for city in board.cities.values()),
        needed=board.complete_cities,
        pile=position.pile,
    )
    first = Point(strip.left + _GAP, strip.centre.y)
    second = first.moved(_STATUS_WIDTH + _GAP, 0)
    return group(
        rectangle(strip, fill=PAPER),
        path(f"M{strip.left:g} {strip.top:g}h{strip.width:g}", stroke=EDGE, stroke_width=1.5),
        text(words, first, 17, _STATUS_WIDTH, text_anchor="start"),
        text(counts, second, 14, _COUNTS_WIDTH, text_anchor="start", font_weight="normal"),
        _hand(position, second.moved(_COUNTS_WIDTH + _GAP, 0), tones, say),
        _key(Point(strip.right - len(Colour) * _KEY_PITCH, strip.centre.y), say),
        data_caption="",
    )


def _hand(position: Position, start: Point, tones: Sequence[Tone], say: Catalogue) -> str:
    """The pieces that wait to be dropped, or the marker that waits to be placed."""
    if not position.hand and position.drawn is None:
        return ""
    parts = [text(say("picture-hand"), start.moved(70, 0), 14, 70, text_anchor="end")]
    if position.drawn:
        box = Box.around(start.moved(78 + MARKER_SIZE[0] / 2, 0), *MARKER_SIZE)
        parts.append(symbols.marker(position.drawn, box, say))
    pitch = (_HAND_WIDTH - 78) / max(len(position.hand), 5)
    for place, piece in enumerate(position.hand):
        parts.append(symbols.piece(piece, start.moved(78 + pitch * (place + 0.5), 0), tones))
    return group(*parts, data_hand="")


def _key(start: Point, say: Catalogue) -> str:
    """The pips of each privilege."""
    entries = []
    for place, colour in enumerate(Colour):
        centre = start.moved(_KEY_PITCH * place + 8, 0)
        words = say("picture-privilege", colour=colour)
        entries.append(symbols.space(colour, Shape.TRADER, centre, 16))
        entries.append(text(words, centre.moved(13, 0), 13, _KEY_PITCH - 26, text_anchor="start"))
    return group(*entries, fill=FAINT_INK, font_weight="normal")
