"""A player's board: tracks, supply, stock, markers and score."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from hansa.coach.picture import symbols
from hansa.coach.picture.geometry import Box, Point
from hansa.coach.picture.layout.sizes import MARKER_SIZE, SMALLEST_TEXT
from hansa.coach.picture.palette import EDGE, FAINT_INK, INK, LAND, PAPER, Tone
from hansa.coach.picture.svg import fitted_width, group, path, rectangle, text, title
from hansa.coach.wording.catalogue import Catalogue
from hansa.engine.position import TRACKS, Player, Position, Score
from hansa.engine.terms import Ability, Colour, Phase, Pieces, Shape

PLAYER_BOARD = Box(0, 0, 300, 182)

_MARGIN = 12
_HEAD = 34
_ROW = 21
_PIECES_LEFT = 200


def player_board(
    position: Position, seat: int, name: str, score: Score, tones: Sequence[Tone], say: Catalogue
) -> str:
    """One seat's board, within `PLAYER_BOARD`."""
    player = position.players[seat - 1]
    tone = tones[seat - 1]
    on_turn = position.turn == seat and position.phase is not Phase.OVER
    card = PLAYER_BOARD.grown(-2)
    head = f"M2 {_HEAD}V12q0-10 10-10H{card.width - 8}q10 0 10 10V{_HEAD}z"
    return group(
        rectangle(card, 10, fill=PAPER),
        path(head, fill=tone.fill),
        rectangle(
            card, 10, fill="none", stroke=INK if on_turn else EDGE, stroke_width=1 + 2.5 * on_turn
        ),
        _heading(seat, name, score, tone, say),
        *(
            _track(ability, player.developed[ability], _HEAD + 16 + row * _ROW, tone, say)
            for row, ability in enumerate(Ability)
        ),
        _pieces("supply", player.supply, _HEAD + 11, tone, say),
        _pieces("stock", player.stock, _HEAD + 47, tone, say),
        _figure("prestige", player.prestige, _HEAD + 88, say),
        group(_figure("regions", score.regions, _HEAD + 106, say), data_region_points=score.regions)
        if position.board.regions
        else "",
        _markers(player, say, linked=seat in position.east_west),
    )


def _heading(seat: int, name: str, score: Score, tone: Tone, say: Catalogue) -> str:
    middle = 1 + _HEAD / 2
    points = {**score._asdict(), **({"regions": score.regions} if score.regions else {})}
    parts = (say("picture-category", category=part, points=n) for part, n in points.items())
    total = say("picture-points", points=score.total)
    return group(
        title(say("picture-score", name=name, parts=say("word-comma").join(parts))),
        rectangle(Box.around(Point(22, middle), 20, 20), 3, fill="none", stroke=tone.ink),
        text(str(seat), Point(22, middle), 15),
        text(name, Point(40, middle), 17, 156, text_anchor="start"),
        text(total, Point(PLAYER_BOARD.width - _MARGIN, middle), 15, 86, text_anchor="end"),
        fill=tone.ink,
    )


def _track(ability: Ability, developed: int, height: float, tone: Tone, say: Catalogue) -> str:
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
        weight = None if here else "normal"
        cells.append(
            text(
                _shown(value),
                centre,
                13,
                15,
                fill=tone.ink if here else FAINT_INK,
                font_weight=weight,
            )
        )
    return group(
        title(say("picture-track", ability=ability, value=TRACKS[ability][developed])),
        _label(say("picture-ability", ability=ability), Point(_MARGIN, height), 57),
        *cells,
        data_ability=ability.value,
        data_values=" ".join(TRACKS[ability]),
    )


def _shown(value: str) -> str:
    """No language's word for all fits a cell."""
    return value if value.isdigit() else "\N{INFINITY}"


def _pieces(pile: str, pieces: Pieces, top: float, tone: Tone, say: Catalogue) -> str:
    parts = [_label(say("picture-pile", pile=pile), Point(_PIECES_LEFT, top), 88)]
    for column, (shape, count) in enumerate(zip(Shape, pieces, strict=True)):
        centre = Point(_PIECES_LEFT + 8 + 52 * column, top + 18)
        parts.append(symbols.outline(shape, centre, 14, fill=tone.fill, stroke=INK))
        parts.append(text(str(count), centre.moved(12, 0), 17, text_anchor="start"))
    return group(*parts, data_pile=pile)


def _figure(category: str, points: int, height: float, say: Catalogue) -> str:
    at = Point(_PIECES_LEFT, height)
    label = _label(say("word-category", category=category), at, 62)
    return label + text(str(points), at.moved(88, 0), 16, 24, text_anchor="end")


def _markers(player: Player, say: Catalogue, *, linked: bool) -> str:
    """One row, which shrinks if it must."""
    parts, left = [], 0.0
    for kind, count in Counter(player.unused_markers).items():
        words = symbols.marker_words(kind, count, say)
        width = fitted_width(words, SMALLEST_TEXT, MARKER_SIZE[0] + 10) + 14
        parts.append(symbols.marker(kind, Box(left, -10, width, 20), say, count))
        left += width + 4
    counts = {"picture-used": player.used_markers, "picture-plate": player.plate}
    notes = [say(message, count=count) for message, count in counts.items() if count]
    notes += [say("picture-no-markers")] * (not notes and not parts)
    if note := say("word-comma").join(notes + [say("picture-linked")] * linked):
        width = fitted_width(note, 13, PLAYER_BOARD.width)
        parts.append(_label(note, Point(left, 0), width))
        left += width
    scale = min(1, (PLAYER_BOARD.width - 2 * _MARGIN) / left)
    return group(*parts, transform=f"translate({_MARGIN} 164) scale({scale:.2f})")


def _label(words: str, start: Point, room: float) -> str:
    return text(words, start, 13, room, text_anchor="start", fill=FAINT_INK, font_weight="normal")
