"""Writing a position, or a correction, as position lines."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from hansa.engine.maps.boards import Board
from hansa.engine.position import TRACKS, Draft, DraftPlayer, Moved, Office, Position
from hansa.engine.terms import MID_MOVE, Ability, Permanent, Phase, Piece


def position_lines(position: Position) -> str:
    """Lines that read back as the same position with nothing assumed."""
    draft = position.draft()
    for player in draft.players.values():
        player.developed = {ability: at for ability, at in player.developed.items() if at}
        player.unused_markers = player.unused_markers or None
        player.used_markers = player.used_markers or None
        player.plate = player.plate or None
    draft.east_west = draft.east_west or None
    draft.lifted_from = draft.lifted_from or None
    draft.dropped_on = draft.dropped_on or None
    draft.hand_from = draft.hand_from or None
    draft.permits_spent = draft.permits_spent or None
    if position.pawn is None or position.phase in (Phase.DRAW, Phase.MARKER, Phase.OVER):
        draft.may_walk_first = draft.walked = None
    if position.phase not in MID_MOVE or position.phase is Phase.SETTLING:
        draft.hand = draft.pieces_left = None
    if not (position.board.regions and position.hand) or position.phase is Phase.DISPLACED:
        draft.carried = None
    if position.adding is not Permanent.KEEP2:
        draft.addable = None
    if position.phase is Phase.ACTION:
        draft.phase = None
    return _lines(draft, position.board)


def correction_lines(stated: Draft, before: Position, after: Position) -> str:
    """Lines that make the same correction as a checked draft.

    Where one line holds several parts and only some were stated, `after` gives the others.
    """
    draft = replace(stated)
    on_phase_line = (
        draft.drawn,
        draft.displaced_seat,
        draft.displaced_from,
        draft.pieces_left,
        draft.adding,
        draft.addable,
    )
    # With the phase first, a `marker` line cannot be read as the step that the game waits for.
    if any(part is not None for part in on_phase_line) or before.phase is Phase.MARKER:
        draft.phase = after.phase
    if draft.hand_from is not None or draft.carried is not None:
        draft.hand = after.hand
        draft.carried = after.carried if after.board.regions else None
    if draft.may_walk_first is not None or draft.walked is not None:
        draft.may_walk_first, draft.walked = after.may_walk_first, after.walked
    if draft.pile_ran_out is not None or draft.unseen is not None:
        draft.pile_ran_out, draft.unseen = after.pile_ran_out, after.unseen
    return _lines(draft, after.board)


def _lines(draft: Draft, board: Board) -> str:
    """A line for each stated part, then `play`, so that what is appended later stays apart."""
    seats = (_seat_line(seat, player) for seat, player in sorted(draft.players.items()))
    return "\n".join([*_turn_lines(draft), *seats, *_board_lines(draft, board), "play"])


def _turn_lines(draft: Draft) -> Iterator[str]:
    walk = None
    if draft.walked is not None or draft.may_walk_first is not None:
        walk = "used" if draft.walked else "first" if draft.may_walk_first else "last"
    parts = _parts(
        ("p", draft.turn),
        ("actions ", draft.actions_left),
        ("round ", draft.round),
        ("walk ", walk),
        ("permits spent ", None if draft.permits_spent is None else _listing(draft.permits_spent)),
    )
    if parts:
        yield f"turn{parts}"
    if draft.phase is not None:
        yield f"phase {draft.phase}" + _parts(
            ("", draft.drawn),
            ("", draft.adding),
            ("of ", draft.addable and (str(draft.addable) or "none")),
            ("p", draft.displaced_seat),
            ("from ", draft.displaced_from),
            ("left ", draft.pieces_left),
        )
    if draft.hand is not None:
        yield f"hand {_listing(draft.hand)}" + _parts(
            ("carried ", _carried(draft.carried)), ("from ", _moved(draft.hand_from))
        )
    if draft.lifted_from is not None:
        yield f"lifted {_moved(draft.lifted_from)}"
    if draft.dropped_on is not None:
        yield f"dropped {_moved(draft.dropped_on)}"
    if draft.pawn is not None:
        yield f"pawn in {draft.pawn}"


def _seat_line(seat: int, player: DraftPlayer) -> str:
    unused, used = player.unused_markers, player.used_markers
    return f"seat p{seat}" + _parts(
        ("prestige ", player.prestige),
        ("supply ", player.supply and (str(player.supply) or "none")),
        ("stock ", player.stock and (str(player.stock) or "none")),
        *((f"{ability} ", _track_value(ability, at)) for ability, at in player.developed.items()),
        ("markers ", None if unused is None else _listing(unused)),
        ("used ", _listing(used) if isinstance(used, Sequence) else used),
        ("plate ", player.plate),
    )


def _track_value(ability: Ability, place: int) -> str:
    track = TRACKS[ability]
    value = track[place]
    return value if track.count(value) == 1 else value + "ab"[place - track.index(value)]


def _board_lines(draft: Draft, board: Board) -> Iterator[str]:
    for route in {**draft.routes, **draft.ships}:
        houses, ships = _owned(draft.routes.get(route)), _owned(draft.ships.get(route))
        yield f"route {route}" + _parts(("", houses), ("ship ", ships))
    for name, city in board.cities.items():
        printed, extra = _owned(draft.offices.get(name)), _owned(draft.extra_offices.get(name))
        if printed or extra:
            yield f"city {name}" + _parts(("", printed), ("" if city.green else "extra ", extra))
    for colour, seat in draft.table.items():
        yield f"table {board.table_points[colour]} {f'p{seat}' if seat else 'none'}"
    if draft.east_west is not None:
        yield f"east-west {_listing(f'p{seat}' for seat in sorted(draft.east_west))}"
    for route, marker in draft.markers.items():
        yield f"marker {route} {marker or 'none'}"
    if draft.unseen is not None:
        counts = ", ".join(f"{count} {marker}" for marker, count in draft.unseen.items() if count)
        yield f"unseen {counts or 'none'}{' exhausted' if draft.pile_ran_out else ''}"


def _owned(pieces: Sequence[Office | Piece] | None) -> str | None:
    if pieces is None:
        return None
    return _listing(f"p{seat}:{shape}" if shape else f"p{seat}" for seat, shape in pieces)


def _carried(carried: Mapping[str, Sequence[Piece]] | None) -> str | None:
    if carried is None:
        return None
    regions = (f"{region} {_listing(pieces)}" for region, pieces in carried.items())
    return " carried ".join(regions) or "none"


def _moved(moved: Sequence[Moved] | None) -> str | None:
    if moved is None:
        return None
    return ", ".join(f"{shape} {route}" for route, shape in moved) or "none"


def _parts(*parts: tuple[str, object]) -> str:
    return "".join(f" {label}{value}" for label, value in parts if value is not None)


def _listing(items: Iterable[object]) -> str:
    return " ".join(map(str, items)) or "none"
