"""The whole picture: the map, and the players' boards under it.

The map and each player's board are nested `svg` elements, so a page can take them apart and
arrange them. docs/page.md lists the data attributes by which it finds things.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hansa.coach.picture import terrain
from hansa.coach.picture.arrows import arrows
from hansa.coach.picture.cities import cities, prestige_table
from hansa.coach.picture.geometry import Box, Point
from hansa.coach.picture.layout import CAPTION, HAND, MAP, MARKER_SIZE, layout_of
from hansa.coach.picture.palette import INK, LAND, Tone, seat_tones
from hansa.coach.picture.players import PLAYER_BOARD, player_board
from hansa.coach.picture.routes import routes
from hansa.coach.picture.svg import SANS, Value, element, rectangle, shorten, text
from hansa.coach.picture.symbols import marker, piece
from hansa.engine.position import Position
from hansa.engine.steps import Step
from hansa.engine.terms import Phase

if TYPE_CHECKING:
    from hansa.engine.game import Game

_GAP = 8
_WIDEST_PLAYER_BOARD = 340


def render_board(game: Game, move: Sequence[Step] = (), *, seats: bool = True) -> str:
    """Draw a game as an SVG document.

    `move` is drawn as arrows. It need not be legal here, so it can be the move just played, but
    its names must be on this board. With `seats=False` the players' boards are left out.
    """
    position = game.position
    players = position.rules.players
    tones = seat_tones(game.colours, players)
    names = [_name(game, seat) for seat in range(1, players + 1)]
    status = _status(game, position, names)
    parts = [_part(MAP, MAP, _map(game, move, status, tones), data_map="")]
    height = MAP.height
    if seats:
        width = min((MAP.width - _GAP) / players - _GAP, _WIDEST_PLAYER_BOARD)
        depth = width * PLAYER_BOARD.height / PLAYER_BOARD.width
        height += depth + 2 * _GAP
        for index, score in enumerate(game.scores()):
            offset = (index - (players - 1) / 2) * (width + _GAP)
            place = Box(MAP.centre.x + offset - width / 2, MAP.height + _GAP, width, depth)
            parts.append(
                _part(
                    place,
                    PLAYER_BOARD,
                    player_board(position, index + 1, names[index], score, tones),
                    data_seat=index + 1,
                    data_name=names[index],
                    data_on_turn="" if position.turn == index + 1 and not game.is_over else None,
                    data_fill=tones[index].fill,
                    data_ink=tones[index].ink,
                )
            )
    return element(
        "svg",
        rectangle(MAP._replace(height=height), fill=LAND),
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {MAP.width:g} {height:.0f}",
        role="img",
        aria_label=f"Hansa Teutonica. {status}",
    )


def _part(place: Box, view: Box, content: str, **attributes: Value) -> str:
    return element(
        "svg",
        content,
        x=place.left,
        y=place.top,
        width=place.width,
        height=place.height,
        viewBox=f"0 0 {view.width:g} {view.height:g}",
        font_family=SANS,
        font_weight="bold",
        text_anchor="middle",
        fill=INK,
        **attributes,
    )


def _map(game: Game, move: Sequence[Step], status: str, tones: Sequence[Tone]) -> str:
    position, layout = game.position, layout_of(game.board)
    mover = game.to_move if move and move[0] in game.legal_steps() else None
    return "".join(
        (
            terrain.land(),
            terrain.provinces(layout, position.pawn) if position.rules.players == 2 else "",
            terrain.legend(),
            routes(position, layout, tones),
            cities(position, layout, tones),
            prestige_table(position, tones),
            _caption(position, status),
            _in_hand(position, tones),
            arrows(position, layout, move, mover),
        )
    )


def _name(game: Game, seat: int) -> str:
    is_called = game.names[seat - 1] or game.colours[seat - 1]
    return game.seat_name(seat) if is_called else f"Player {seat}"


def _status(game: Game, position: Position, names: Sequence[str]) -> str:
    if position.phase is Phase.OVER:
        winners = [shorten(names[seat - 1], 1, 10) for seat in game.winners]
        return " and ".join(winners) + (" wins" if len(winners) == 1 else " share the win")
    mover = shorten(names[(position.to_move or position.turn) - 1], 1, 10)
    return f"Round {position.round}: {mover} to {'draw' if position.to_move is None else 'move'}"


def _caption(position: Position, status: str) -> str:
    board = position.board
    complete = sum(
        len(taken) == len(board.cities[c].spaces) for c, taken in position.offices.items()
    )
    counts = f"Complete cities: {complete} · Markers in the pile: {position.pile}"
    start = Point(CAPTION.left, CAPTION.top + 7)
    return text(shorten(status, 17, CAPTION.width), start, 17, text_anchor="start") + text(
        counts, start.moved(0, 21), 14, text_anchor="start", font_weight="normal"
    )


def _in_hand(position: Position, tones: Sequence[Tone]) -> str:
    """The pieces that wait to be dropped, or the marker that waits to be placed."""
    if not position.hand and position.drawn is None:
        return ""
    start = Point(HAND.left, HAND.centre.y)
    parts = [text("In hand", start, 14, text_anchor="start")]
    if position.drawn:
        parts.append(marker(position.drawn, Box.around(start.moved(96, 0), *MARKER_SIZE)))
    parts += [piece(p, start.moved(74 + 28 * n, 0), tones) for n, p in enumerate(position.hand)]
    return element("g", *parts, data_hand="")
