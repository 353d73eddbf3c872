"""A position as a message, and a message as a draft for the engine to check."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from hansa import v1
from hansa.engine.core.numbers import MOST_PIECES
from hansa.engine.core.queries import permit_holders
from hansa.engine.drafts.value_checks import checked_rules
from hansa.engine.errors import BoardError, InputError, PositionError, Problem, quoted
from hansa.engine.game import Game
from hansa.engine.maps.boards import board_of
from hansa.engine.maps.choice import Given, choose_board, name_of, read_board_name
from hansa.engine.position import Draft, DraftPlayer, Moved, Office, Player
from hansa.engine.terms import (
    Ability,
    Colour,
    Edition,
    HouseRule,
    Marker,
    Permanent,
    Phase,
    Piece,
    Rules,
    Shape,
)
from hansa.wire.messages.terms import (
    check_length,
    from_proto,
    given,
    list_from_proto,
    optional_from_proto,
    piece_from_proto,
    piece_to_proto,
    pieces_from_proto,
    pieces_to_proto,
    to_proto,
)

_MOVED_FIELDS = ("lifted_from", "dropped_on", "hand_from")

# The fields that the engine's problems name, where the message calls them something else.
_FIELD_NAMES = (
    (r"^((?:extra_)?offices)\.(.+)", r"cities.\2.\1"),
    (r"^(?:extra_)?offices$", "cities"),
    (r"^markers\.(.+)", r"routes.\1.marker"),
    (r"^ships\.(.+)", r"routes.\1.ships"),
    (r"^markers$", "routes"),
    (r"^players\b", "seats"),
    (r"\.unused_markers$", ".markers"),
    (r"^displaced_seat$", "to_move"),
)


def position_to_proto(game: Game) -> v1.Position:
    position = game.position
    board, rules = position.board, position.rules
    return v1.Position(
        edition=to_proto(rules.edition),
        players=rules.players,
        board=str(name_of(board)),
        house_rules=sorted(map(to_proto, rules.house)),
        seats=map(
            _seat_to_proto, range(1, rules.players + 1), position.players, game.names, game.colours
        ),
        routes=[
            v1.RouteState(
                name=name,
                pieces=map(piece_to_proto, position.routes.get(name, ())),
                marker=to_proto(position.markers.get(name)),
                ships=map(piece_to_proto, position.ships.get(name, ())),
            )
            for name in board.routes
            if name in position.routes or name in position.markers or name in position.ships
        ],
        cities=[
            v1.CityState(
                name=name,
                offices=map(piece_to_proto, position.offices.get(name, ())),
                extra_offices=map(piece_to_proto, position.extra_offices.get(name, ())),
            )
            for name in board.cities
            if name in position.offices or name in position.extra_offices
        ],
        table=[
            v1.TableMerchant(points=board.table_points[colour], seat=seat)
            for colour, seat in position.table.items()
        ],
        east_west=sorted(position.east_west),
        unseen=v1.MarkerCounts(**{str(kind): count for kind, count in position.unseen.items()}),
        pawn=position.pawn,
        round=position.round,
        turn=position.turn,
        actions_left=position.actions_left,
        phase=to_proto(position.phase),
        to_move=position.to_move,
        hand=map(piece_to_proto, position.hand),
        pieces_left=position.pieces_left,
        displaced_from=position.displaced_from,
        drawn=to_proto(position.drawn),
        pile_ran_out=position.pile_ran_out,
        may_walk_first=position.may_walk_first,
        walked=position.walked,
        lifted_from=map(_moved_to_proto, position.lifted_from),
        dropped_on=map(_moved_to_proto, position.dropped_on),
        hand_from=map(_moved_to_proto, position.hand_from),
        permits_spent=position.permits_spent,
        permits=[
            v1.Permit(city=city, seat=seat) for city, seat in permit_holders(game.state).items()
        ],
        carried=[
            v1.RegionPieces(region=name, pieces=map(piece_to_proto, position.carried.get(name, ())))
            for name in board.regions
            if position.hand and position.phase is not Phase.DISPLACED
        ],
        adding=to_proto(position.adding),
        addable=pieces_to_proto(position.addable) if position.adding is Permanent.KEEP2 else None,
    )


def _seat_to_proto(seat: int, player: Player, name: str, colour: str) -> v1.SeatState:
    return v1.SeatState(
        seat=seat,
        name=name,
        colour=colour,
        supply=pieces_to_proto(player.supply),
        stock=pieces_to_proto(player.stock),
        developed=v1.Developed(**{str(track): place for track, place in player.developed.items()}),
        prestige=player.prestige,
        markers=map(to_proto, player.unused_markers),
        used_markers=player.used_markers,
        plate=player.plate,
    )


def _moved_to_proto(moved: Moved) -> v1.RouteShape:
    return v1.RouteShape(route=moved.route, shape=to_proto(moved.shape))


def rules_from_proto(
    message: v1.Position | v1.NewGameRequest, players: int, board: Given | None = None
) -> Rules:
    """On the map that the message names, or on a given board that does not contradict it."""
    edition = optional_from_proto(Edition, message.edition, "edition") or Edition.CLASSIC
    house = set(list_from_proto(HouseRule, message.house_rules, "house_rules"))
    named = read_board_name(name) if (name := getattr(message, "board", "")) else None
    return replace(
        checked_rules(edition, players, house), board=choose_board(named, board, players)
    )


def position_from_proto(message: v1.Position, board: Given | None = None) -> Game:
    """A game that starts at this position. An error's fields are those of the message."""
    try:
        draft = _draft(message, board)
    except BoardError:
        raise
    except InputError as error:
        raise PositionError.of(error.problems) from None
    try:
        game = Game.from_position(draft)
    except InputError as error:
        raise PositionError.of(map(_renamed, error.problems)) from None
    if given(message, "to_move") not in (None, game.to_move):
        decides = f"seat {game.to_move}" if game.to_move else "nobody"
        raise PositionError(
            f"to_move is {message.to_move}, but by the turn and the phase {decides} decides next",
            field="to_move",
        )
    seats = dict(zip(_seat_numbers(message), message.seats, strict=True))
    in_order = [seats.get(seat, v1.SeatState()) for seat in range(1, game.rules.players + 1)]
    game.names = [seat.name for seat in in_order]
    game.colours = [seat.colour for seat in in_order]
    return game


def _renamed(problem: Problem) -> Problem:
    field = problem.field or ""
    for theirs, ours in _FIELD_NAMES:
        field = re.sub(theirs, ours, field)
    return replace(problem, field=field or None)


def _draft(message: v1.Position, board: Given | None) -> Draft:
    for name in ("seats", "routes", "cities", "table", "carried", "permits_spent", *_MOVED_FIELDS):
        check_length(getattr(message, name), name)
    rules = rules_from_proto(message, message.players or len(message.seats), board)
    seats = _seat_numbers(message)
    _check_once("seats", seats)
    _check_once("routes", (route.name for route in message.routes))
    _check_once("cities", (city.name for city in message.cities))
    _check_once("carried", (item.region for item in message.carried))
    _check_once("table", (merchant.points for merchant in message.table))
    draft = Draft(
        rules=rules,
        table={_table_space(rules, item.points): item.seat for item in message.table},
        east_west=list(message.east_west),
        pile_ran_out=message.pile_ran_out or None,
        pawn=message.pawn or None,
        **_turn_fields(message),
    )
    for index, (seat, state) in enumerate(zip(seats, message.seats, strict=True)):
        draft.players[seat] = _player(state, f"seats[{index}]")
    for index, route in enumerate(message.routes):
        draft.routes[route.name] = _pieces(route.pieces, f"routes[{index}].pieces")
        if ships := _offices(route.ships, f"routes[{index}].ships"):
            draft.ships[route.name] = [
                Piece(seat, shape or Shape.MERCHANT) for seat, shape in ships
            ]
        if route.marker:
            draft.markers[route.name] = from_proto(Marker, route.marker, f"routes[{index}].marker")
    for index, city in enumerate(message.cities):
        draft.offices[city.name] = _offices(city.offices, f"cities[{index}].offices")
        if extra := _offices(city.extra_offices, f"cities[{index}].extra_offices"):
            draft.extra_offices[city.name] = extra
    if message.HasField("unseen"):
        draft.unseen = {kind: getattr(message.unseen, kind) for kind in Marker}
    return draft


def _turn_fields(message: v1.Position) -> dict[str, Any]:
    names = ("round", "turn", "actions_left", "pieces_left", "may_walk_first")
    fields = {name: given(message, name) for name in names}
    fields["phase"] = phase = optional_from_proto(Phase, message.phase, "phase")
    if phase is Phase.DISPLACED or message.displaced_from:
        fields["displaced_seat"] = given(message, "to_move")
    elif fields["turn"] is None and phase is not Phase.PAWN:
        fields["turn"] = given(message, "to_move")
    for name in _MOVED_FIELDS:
        fields[name] = [
            Moved(item.route, from_proto(Shape, item.shape, f"{name}[{index}].shape"))
            for index, item in enumerate(getattr(message, name))
        ] or None
    carried = {
        item.region: _pieces(item.pieces, f"carried[{index}].pieces")
        for index, item in enumerate(message.carried)
    }
    return fields | {
        "permits_spent": list(message.permits_spent) or None,
        "carried": carried or None,
        "adding": optional_from_proto(Permanent, message.adding, "adding"),
        "addable": pieces_from_proto(message.addable) if message.HasField("addable") else None,
        "walked": message.walked or None,
        "displaced_from": message.displaced_from or None,
        "hand": _pieces(message.hand, "hand") or None,
        "drawn": optional_from_proto(Marker, message.drawn, "drawn"),
    }


def _player(state: v1.SeatState, field: str) -> DraftPlayer:
    kinds = list_from_proto(Marker, state.used_marker_kinds, f"{field}.used_marker_kinds")
    if kinds and state.used_markers not in (0, len(kinds)):
        raise PositionError(
            f"{state.used_markers} used markers are counted, and {len(kinds)} are named",
            field=f"{field}.used_markers",
        )
    return DraftPlayer(
        supply=pieces_from_proto(state.supply) if state.HasField("supply") else None,
        stock=pieces_from_proto(state.stock) if state.HasField("stock") else None,
        developed={ability: getattr(state.developed, ability) for ability in Ability},
        prestige=state.prestige,
        unused_markers=list_from_proto(Marker, state.markers, f"{field}.markers"),
        used_markers=kinds or state.used_markers or None,
        plate=state.plate or None,
    )


def _seat_numbers(message: v1.Position) -> list[int]:
    return [state.seat or place for place, state in enumerate(message.seats, 1)]


def _pieces(pieces: Sequence[v1.Piece], field: str) -> list[Piece]:
    check_length(pieces, field)
    return [piece_from_proto(piece, f"{field}[{index}]") for index, piece in enumerate(pieces)]


def _offices(pieces: Sequence[v1.Piece], field: str) -> list[Office]:
    check_length(pieces, field, MOST_PIECES)
    return [
        Office(piece.seat, optional_from_proto(Shape, piece.shape, f"{field}[{index}].shape"))
        for index, piece in enumerate(pieces)
    ]


def _table_space(rules: Rules, points: int) -> Colour:
    spaces = {value: colour for colour, value in board_of(rules).table_points.items()}
    if points not in spaces:
        values = ", ".join(map(str, spaces))
        raise PositionError(f"the table's spaces are {values}, not {points}", field="table")
    return spaces[points]


def _check_once(field: str, keys: Iterable[Hashable]) -> None:
    seen = set()
    for index, key in enumerate(keys):
        if key in seen:
            raise PositionError(f"{quoted(key)} is given twice", field=f"{field}[{index}]")
        seen.add(key)
