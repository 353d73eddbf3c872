"""A player's board: tracks, supply, stock, markers and score."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from hansa.coach.picture import symbols
from hansa.coach.picture.geometry import Box, Point
from hansa.coach.picture.layout import MARKER_SIZE
from hansa.coach.picture.palette import EDGE, FAINT_INK, INK, LAND, PAPER, Tone
from hansa.coach.picture.svg import element, group, rectangle, shorten, text, title
from hansa.engine.position import TRACKS, Player, Position, Score
from hansa.engine.terms import Ability, Colour, Phase, Pieces, Shape

PLAYER_BOARD = Box(0, 0, 300, 182)

_MARGIN = 12
_HEAD = 34
_ROW = 21
_PIECES_LEFT = 200


def player_board(
    position: Position, seat: int, name: str, score: Score, tones: Sequence[Tone]
) -> str:
    """One seat's board, within `PLAYER_BOARD`."""
    player = position.players[seat - 1]
    tone = tones[seat - 1]
    on_turn = position.turn == seat and position.phase is not Phase.OVER
    card = PLAYER_BOARD.grown(-2)
    head = f"M2 {_HEAD}V12q0-10 10-10H{card.width - 8}q10 0 10 10V{_HEAD}z"
    return group(
        rectangle(card, 10, fill=PAPER),
        element("path", d=head, fill=tone.fill),
        rectangle(
            card, 10, fill="none", stroke=INK if on_turn else EDGE, stroke_width=1 + 2.5 * on_turn
        ),
        _heading(seat, name, score, tone),
        *(
            _track(ability, player.developed[ability], _HEAD + 16 + row * _ROW, tone)
            for row, ability in enumerate(Ability)
        ),
        _pieces("supply", player.supply, seat, _HEAD + 12, tones),
        _pieces("stock", player.stock, seat, _HEAD + 52, tones),
        _prestige(player.prestige, linked=seat in position.east_west),
        _markers(player),
    )


def _heading(seat: int, name: str, score: Score, tone: Tone) -> str:
    middle = 1 + _HEAD / 2
    parts = ", ".join(f"{part} {points}" for part, points in score._asdict().items())
    points = f"{score.total} point{'s' * (score.total != 1)}"
    return group(
        title(f"{name}: {parts}"),
        rectangle(Box.around(Point(22, middle), 20, 20), 3, fill="none", stroke=tone.ink),
        text(str(seat), Point(22, middle), 15),
        text(shorten(name, 17, 160), Point(40, middle), 17, text_anchor="start"),
        text(points, Point(PLAYER_BOARD.width - _MARGIN, middle), 15, text_anchor="end"),
        fill=tone.ink,
    )


def _track(ability: Ability, developed: int, height: float, tone: Tone) -> str:
    cells = []
    for place, value in enumerate(TRACKS[ability]):
        centre = Point(83 + 19 * place, height)
        here = place == developed
        if ability is Ability.PRIVILEGE:
            cell = symbols.space(Colour(value), Shape.TRADER, centre, 13 if here else 15)
            frame = rectangle(Box.around(centre, 18, 18), 3, fill=tone.fill, stroke=INK)
            cells.append(frame + cell if here else group(cell, opacity=0.4))
            continue
        box = Box.around(centre, 18, 18)
        cells.append(
            rectangle(box, 3, fill=tone.fill if here else LAND, stroke=INK if here else None)
        )
        size = 13 if len(value) == 1 else 11
        weight = None if here else "normal"
        cells.append(
            text(value, centre, size, fill=tone.ink if here else FAINT_INK, font_weight=weight)
        )
    return group(
        title(f"{ability}: {TRACKS[ability][developed]}"),
        _label(ability, Point(_MARGIN, height)),
        *cells,
        data_ability=ability.value,
        data_values=" ".join(TRACKS[ability]),
    )


def _pieces(label: str, pieces: Pieces, seat: int, top: float, tones: Sequence[Tone]) -> str:
    parts = [_label(label, Point(_PIECES_LEFT, top))]
    for column, (shape, count) in enumerate(zip(Shape, pieces, strict=True)):
        centre = Point(_PIECES_LEFT + 8 + 52 * column, top + 19)
        parts.append(symbols.outline(shape, centre, 14, fill=tones[seat - 1].fill, stroke=INK))
        parts.append(text(str(count), centre.moved(12, 0), 17, text_anchor="start"))
    return group(*parts, data_pile=label)


def _prestige(prestige: int, *, linked: bool) -> str:
    at = Point(_PIECES_LEFT, _HEAD + 94)
    link = _label("East-West", at.moved(0, 17)) if linked else ""
    return (
        _label("prestige", at) + text(str(prestige), at.moved(88, 0), 17, text_anchor="end") + link
    )


def _markers(player: Player) -> str:
    """One row, which shrinks if it must."""
    counts = {"used": player.used_markers, "on the plate": player.plate}
    note = ", ".join(f"{count} {where}" for where, count in counts.items() if count)
    parts, left = [], 0.0
    for kind, count in Counter(player.unused_markers).items():
        width = MARKER_SIZE[0] + 20 * (count > 1)
        parts.append(symbols.marker(kind, Box(left, -10, width, 20), count))
        left += width + 4
    if note or not parts:
        words = note if parts else f"markers: {note or 'none'}"
        parts.append(_label(words, Point(left, 0)))
        left += 7 * len(words)
    scale = min(1, (PLAYER_BOARD.width - 2 * _MARGIN) / left)
    return group(*parts, transform=f"translate({_MARGIN} 164) scale({scale:.2f})")


def _label(words: str, start: Point) -> str:
    return text(words, start, 13, text_anchor="start", fill=FAINT_INK, font_weight="normal")
