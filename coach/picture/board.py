"""The whole picture: the map, and the players' boards under it.

The map and each player's board are nested `svg` elements, so a page can take them apart and
arrange them. docs/picture.md lists the data attributes by which it finds things.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from hansa.coach.picture import areas, forecast
from hansa.coach.picture.arrows import arrows
from hansa.coach.picture.caption import CAPTION_HEIGHT, caption, status
from hansa.coach.picture.cities import cities, prestige_table
from hansa.coach.picture.geometry import Box
from hansa.coach.picture.layout.plan import layout_of
from hansa.coach.picture.layout.sizes import LEGIBLE_SCALE
from hansa.coach.picture.palette import INK, LAND, seat_tones
from hansa.coach.picture.players import PLAYER_BOARD, player_board
from hansa.coach.picture.routes import routes
from hansa.coach.picture.scenery import scenery
from hansa.coach.picture.svg import SANS, Value, element, rectangle
from hansa.coach.wording.catalogue import DEFAULT_LANGUAGE, Catalogue, catalogue
from hansa.engine.steps import Step

if TYPE_CHECKING:
    from hansa.engine.game import Game

_GAP = 8
_LARGEST_SHARE = 0.27
"""Of the map's width, for one player's board."""


def render_board(
    game: Game,
    move: Sequence[Step] = (),
    *,
    seats: bool = True,
    language: str | None = DEFAULT_LANGUAGE,
    control: forecast.Control | None = None,
) -> str:
    """Draw a game as an SVG document.

    `move` is drawn as arrows. It need not be legal here, so it can be the move just played, but
    its names must be on this board. With `seats=False` the players' boards are left out.
    `control` is a forecast: for any city, each seat's chance to control it at the end.
    """
    say, position, layout = catalogue(language), game.position, layout_of(game.board)
    players, frame = position.rules.players, layout.frame
    control = forecast.checked(control or {}, game.board, players)
    tones = seat_tones(game.colours, players)
    names = [_name(game, seat, say) for seat in range(1, players + 1)]
    words = status(position, game.winners, names, say)
    mover = game.to_move if move and move[0] in game.legal_steps() else None
    layers = (
        scenery(layout).land,
        areas.regions(game.board, layout),
        scenery(layout).water,
        areas.region_names(game.board, layout),
        forecast.tints(control, layout, tones),
        areas.provinces(layout, position.pawn, say) if players == 2 else "",
        prestige_table(position, layout, tones, say),
        routes(position, layout, tones, say),
        cities(position, layout, tones, say),
        forecast.gauges(control, layout, names, tones, say),
        caption(
            position, words, frame._replace(top=frame.bottom, height=CAPTION_HEIGHT), tones, say
        ),
        arrows(position, layout, move, mover),
    )
    view = frame._replace(height=frame.height + CAPTION_HEIGHT)
    whole = view._replace(left=0, top=0)
    parts = [_part(whole, view, "".join(layers), say, data_map="")]
    if seats:
        places = _places_under(whole, players)
        whole = whole._replace(height=math.ceil(places[0].bottom + _GAP))
        for index, score in enumerate(game.scores()):
            parts.append(
                _part(
                    places[index],
                    PLAYER_BOARD,
                    player_board(position, index + 1, names[index], score, tones, say),
                    say,
                    data_seat=index + 1,
                    data_name=names[index],
                    data_on_turn="" if position.turn == index + 1 and not game.is_over else None,
                    data_fill=tones[index].fill,
                    data_ink=tones[index].ink,
                )
            )
    return element(
        "svg",
        rectangle(whole, fill=LAND),
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=_view_box(whole),
        role="img",
        aria_label=say("picture-whole", status=words),
    )


def _places_under(the_map: Box, players: int) -> list[Box]:
    width = min((the_map.width - _GAP) / players - _GAP, _LARGEST_SHARE * the_map.width)
    depth = width * PLAYER_BOARD.height / PLAYER_BOARD.width
    left = the_map.centre.x - (players * (width + _GAP) - _GAP) / 2
    return [
        Box(left + index * (width + _GAP), the_map.bottom + _GAP, width, depth)
        for index in range(players)
    ]


def _part(place: Box, view: Box, content: str, say: Catalogue, **attributes: Value) -> str:
    return element(
        "svg",
        content,
        x=place.left,
        y=place.top,
        width=place.width,
        height=place.height,
        viewBox=_view_box(view),
        lang=say.language,
        font_family=SANS,
        font_weight="bold",
        text_anchor="middle",
        fill=INK,
        data_legible_width=math.ceil(view.width * LEGIBLE_SCALE),
        **attributes,
    )


def _view_box(box: Box) -> str:
    return " ".join(f"{number:g}" for number in box)


def _name(game: Game, seat: int, say: Catalogue) -> str:
    name, colour = game.names[seat - 1], game.colours[seat - 1]
    if name or not colour:
        return name or say("picture-player", seat=seat)
    word = say("word-colour", colour=colour.casefold())
    return word[:1].upper() + word[1:]
