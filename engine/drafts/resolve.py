"""From a draft to a state: the one gate between a caller's values and the Cython engine.

A position that passes is safe to play and search, and so is every position that follows from it.
A correction is the same work, with the position before it supplying what is not stated.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from hansa.engine.core.convert import to_position, to_state
from hansa.engine.core.numbers import MOST_MARKERS, MOST_PIECES
from hansa.engine.core.queries import (
    endings_held,
    has_marker_route,
    has_room_for_hand,
    linking_seats,
)
from hansa.engine.core.state import State
from hansa.engine.drafts.count_checks import extras_by_marker, settle_markers, settle_pieces
from hansa.engine.drafts.findings import Findings, counted
from hansa.engine.drafts.turn_checks import BoardFacts, settle_turn
from hansa.engine.drafts.value_checks import checked_rules, tidy
from hansa.engine.errors import InputError, PositionError, Problem
from hansa.engine.maps.boards import Board
from hansa.engine.pauses import pause
from hansa.engine.position import Draft, DraftPlayer, Office, Player, Position
from hansa.engine.terms import STARTING_MARKERS, Piece, Rules, Shape

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Resolved(NamedTuple):
    state: State
    assumptions: tuple[str, ...]
    stated: Draft
    """What the draft stated, with canonical names."""


def resolve(
    draft: Draft, base: Position | None = None, problems: Iterable[Problem] = ()
) -> Resolved:
    """Fill in and check a draft, or a correction to `base`.

    A `PositionError` lists all that is wrong, starting with `problems` already found.
    """
    rules = base.rules if base else _rules_of(draft)
    findings = Findings(draft.lines, problems)
    findings.assumptions += draft.assumptions
    if base and draft.rules not in (None, rules):
        findings.wrong("rules", "a correction cannot change the rules")
    stated = tidy(draft, rules, findings)
    pause()
    start = base or to_position(State.start(rules, STARTING_MARKERS[rules.edition]))
    position = _lay_out(stated, start if base else replace(start, markers={}), findings)
    facts = _ask_engine(position, start)
    position = _link_east_west(position, stated, base, facts, findings)
    pause()
    position = settle_turn(position, stated, base, facts, findings)
    position = settle_pieces(position, stated, base, findings)
    position = settle_markers(position, stated, base, findings)
    findings.raise_problems()
    state = to_state(position)
    if not has_room_for_hand(state):
        findings.wrong("hand", "there are too few free posts for the pieces in hand")
        findings.raise_problems()
    return Resolved(state, tuple(findings.assumptions), stated)


def _rules_of(draft: Draft) -> Rules:
    if not isinstance(draft.rules, Rules):
        raise PositionError("a position needs its rules and number of players", field="rules")
    try:
        return checked_rules(
            draft.rules.edition, draft.rules.players, draft.rules.house, draft.rules.board
        )
    except InputError as error:
        raise PositionError.of(error.problems) from None


def _lay_out(stated: Draft, start: Position, findings: Findings) -> Position:
    """Put what is stated on the board, as far as it fits."""
    offices, extras = _offices(stated, start, findings)
    owners = extras_by_marker(start.board, extras)
    for name in filter(stated.markers.get, stated.markers):
        if start.board.routes[name].permanent:
            findings.wrong(
                f"markers.{name}", f"{name} has a permanent marker, so it takes no other"
            )
    return replace(
        start,
        players=tuple(
            _player(seat, stated.players.get(seat, DraftPlayer()), old, owners[seat], findings)
            for seat, old in enumerate(start.players, 1)
        ),
        routes=_merged(start.routes, _on_houses(stated, start.board, findings)),
        ships=_merged(start.ships, _on_ships(stated, start.board, findings)),
        offices=offices,
        extra_offices=extras,
        markers=_merged(start.markers, stated.markers),
        table=_merged(start.table, stated.table),
        pile_ran_out=start.pile_ran_out if stated.pile_ran_out is None else stated.pile_ran_out,
        pawn=stated.pawn or start.pawn,
    )


def _on_houses(stated: Draft, board: Board, findings: Findings) -> dict[str, tuple[Piece, ...]]:
    routes = {}
    for name, pieces in stated.routes.items():
        route = board.routes[name]
        houses = route.posts - route.ships
        if len(pieces) > houses:
            findings.incomplete = True
            room = counted(houses, "house" if route.ships else "post")
            advice = ": the merchants on its ships are listed apart" * bool(route.ships)
            findings.wrong(f"routes.{name}", f"{name} has {room}, not {len(pieces)}{advice}")
        routes[name] = tuple(pieces[:houses])
    return routes


def _on_ships(stated: Draft, board: Board, findings: Findings) -> dict[str, tuple[Piece, ...]]:
    routes = {}
    for name, pieces in stated.ships.items():
        ships = board.routes[name].ships
        routes[name] = tuple(piece for piece in pieces if piece.shape is Shape.MERCHANT)[:ships]
        if len(routes[name]) < len(pieces):
            findings.incomplete = True
            too_many = f"{name} has {counted(ships, 'ship')}, not {len(pieces)}"
            fault = too_many if len(pieces) > ships else "a ship takes only a merchant"
            findings.wrong(f"ships.{name}", fault)
    return routes


def _merged(old: Mapping[_Key, _Value], new: Mapping[_Key, _Value | None]) -> dict[_Key, _Value]:
    return {key: value for key, value in {**old, **new}.items() if value}


def _offices(
    stated: Draft, start: Position, findings: Findings
) -> tuple[dict[str, tuple[Piece, ...]], dict[str, tuple[Piece, ...]]]:
    printed, extra = {}, {}
    for name, given in stated.offices.items():
        shapes = [space.shape for space in start.board.cities[name].spaces]
        if len(given) > len(shapes):
            findings.incomplete = True
            findings.wrong(
                f"offices.{name}",
                f"{name} has {counted(len(shapes), 'printed space')}, not {len(given)}: "
                "extra offices are listed apart",
            )
        printed[name] = _shaped(given, start.offices.get(name, ()), shapes)
    for name, given in stated.extra_offices.items():
        shapes = [Shape.TRADER] * len(given)
        extra[name] = _shaped(given, start.extra_offices.get(name, ()), shapes)
    if any(shape is None for given in stated.offices.values() for _, shape in given):
        findings.assume("An office given with no shape has the shape of its printed space.")
    if any(shape is None for given in stated.extra_offices.values() for _, shape in given):
        findings.assume("An extra office given with no shape is a trader.")
    offices, extras = _merged(start.offices, printed), _merged(start.extra_offices, extra)
    for name in extras:
        if name not in offices and not start.board.cities[name].green:
            field = "extra_offices" if name in extra else "offices"
            findings.wrong(f"{field}.{name}", f"an extra office needs an office in {name}")
    total = extras_by_marker(start.board, extras).total()
    if total > MOST_MARKERS:
        findings.incomplete = True
        findings.wrong("extra_offices", f"{total} extra offices, with only {MOST_MARKERS} markers")
        extras = {}
    elif sum(map(len, extras.values())) > MOST_PIECES:
        findings.incomplete = True
        findings.wrong("extra_offices", f"there are more offices than the {MOST_PIECES} pieces")
        extras = {}
    return offices, extras


def _shaped(
    given: Sequence[Office | Piece], old: Sequence[Piece], shapes: Sequence[Shape]
) -> tuple[Piece, ...]:
    """An office with no stated shape keeps the one it had, even if it has changed places."""
    left = [piece for piece in old if piece not in given]
    pieces = []
    for (seat, shape), usual in zip(given, shapes, strict=False):
        if shape is None:
            own = [piece for piece in left if piece.seat == seat]
            shape = own[0].shape if own else usual
            if own:
                left.remove(own[0])
        pieces.append(Piece(seat, shape))
    return tuple(pieces)


def _player(seat: int, stated: DraftPlayer, old: Player, extras: int, findings: Findings) -> Player:
    used = (
        len(stated.used_markers)
        if isinstance(stated.used_markers, Sequence)
        else stated.used_markers
    )
    if used is None:
        used = max(old.used_markers, extras)
        if used > old.used_markers:
            findings.assume(f"p{seat} has used {counted(used, 'marker')}, for extra offices.")
    elif used < extras:
        findings.wrong(
            f"players.p{seat}.used_markers",
            f"p{seat} has {counted(extras, 'extra office')}, "
            f"so cannot have used only {counted(used, 'marker')}",
        )
    unused = old.unused_markers if stated.unused_markers is None else stated.unused_markers
    return replace(
        old,
        developed={**old.developed, **stated.developed},
        prestige=old.prestige if stated.prestige is None else stated.prestige,
        unused_markers=tuple(unused),
        used_markers=used,
        plate=old.plate if stated.plate is None else stated.plate,
    )


def _ask_engine(position: Position, start: Position) -> BoardFacts:
    """Ask the engine about the board. Of what is not yet checked, it is given nothing."""
    players = [
        replace(old, prestige=new.prestige)
        for old, new in zip(start.players, position.players, strict=True)
    ]
    state = to_state(replace(position, players=tuple(players)))
    return BoardFacts(endings_held(state), linking_seats(state), has_marker_route(state))


def _link_east_west(
    position: Position, stated: Draft, base: Position | None, facts: BoardFacts, findings: Findings
) -> Position:
    if stated.east_west is not None:
        linked = frozenset(stated.east_west)
    elif base:
        linked = base.east_west - (linking_seats(to_state(base)) - facts.linking_seats)
    else:
        linked = frozenset()
    for seat in sorted(facts.linking_seats - linked):
        findings.assume(f"p{seat}'s offices link East and West, and its prestige includes that.")
    for seat in sorted(linked - facts.linking_seats) if stated.east_west else ():
        findings.assume(f"p{seat} has scored East-West, though its offices do not link the two.")
    return replace(position, east_west=linked | facts.linking_seats)
