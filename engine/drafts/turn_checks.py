"""The turn in a draft: whose it is, what it waits for, and whether play can go on from there."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, NamedTuple

from hansa.engine.core.convert import CITIES_TO_END, PIECES_BY_MARKER, PRESTIGE_TO_END
from hansa.engine.drafts.findings import Findings, counted
from hansa.engine.position import Draft, Position
from hansa.engine.terms import Ability, Ending, HouseRule, Phase, Shape

_MID_MOVE = (Phase.MOVING, Phase.DISPLACED, Phase.REMOVING, Phase.MOVING3)
_IN_TURN = (Phase.ACTION, *_MID_MOVE)
_WITH_HAND = (Phase.MOVING, Phase.DISPLACED, Phase.MOVING3)
_MOST_ACTIONS_BY_MARKER = 4

# Each part of a turn: its value when it means nothing, and the phases in which it means something.
_TURN_PARTS: dict[str, tuple[Any, tuple[Phase, ...]]] = {
    "actions_left": (0, (*_IN_TURN, Phase.PAWN)),
    "may_walk_first": (False, (Phase.ACTION,)),
    "walked": (False, _IN_TURN),
    "lifted_from": ((), _IN_TURN),
    "dropped_on": ((), _IN_TURN),
}
_MOVE_PARTS: dict[str, tuple[Any, tuple[Phase, ...]]] = {
    "displaced_seat": (None, (Phase.DISPLACED,)),
    "displaced_from": (None, (Phase.DISPLACED,)),
    "hand": ((), _WITH_HAND),
    "hand_from": ((), _WITH_HAND),
    "pieces_left": (0, _MID_MOVE),
    "drawn": (None, (Phase.MARKER,)),
}
_ENDINGS = {
    Ending.PRESTIGE: f"a player has {PRESTIGE_TO_END} prestige",
    Ending.MARKERS: "the pile has run out",
    Ending.CITIES: f"{CITIES_TO_END} cities are complete",
}


class BoardFacts(NamedTuple):
    """What the engine says of a board, whoever's turn it is."""

    endings: tuple[Ending, ...]
    linking_seats: frozenset[int]
    has_marker_route: bool


def settle_turn(
    position: Position, stated: Draft, base: Position | None, survey: BoardFacts, findings: Findings
) -> Position:
    """Fill in and check the turn. A correction that names another seat starts that seat's turn."""
    turn = stated.turn or position.turn
    ongoing = base if base and base.turn == turn else None
    phase = stated.phase or _implied_phase(position, stated, ongoing, survey, findings)
    if ongoing and phase is not ongoing.phase and ongoing.phase not in _IN_TURN:
        # An ended game that a correction reopens has spent its last action, unless told otherwise.
        ongoing = ongoing if ongoing.phase is Phase.OVER and not stated.turn else None
    same_move = ongoing if ongoing and ongoing.phase is phase else None
    parts, open_parts = {}, set()
    for table, source in ((_TURN_PARTS, ongoing), (_MOVE_PARTS, same_move)):
        for name, (nothing, phases) in table.items():
            value = getattr(stated, name)
            if phase not in phases:
                if value:
                    findings.wrong(name, f"the {phase} phase has no {name.replace('_', ' ')}")
                value = nothing
            elif value is None and source:
                value = getattr(source, name)
            elif value is None:
                value = nothing
                open_parts.add(name)
            parts[name] = value
    position = replace(
        position, turn=turn, phase=phase, round=stated.round or position.round, **parts
    )
    if not base and not stated.turn:
        findings.assume("It is p1's turn.")
    if not base and not stated.round:
        findings.assume("It is round 1.")
    position = _with_actions(position, stated, "actions_left" in open_parts, findings)
    position = _with_walk(position, stated, "may_walk_first" in open_parts, findings)
    position = _with_move(position, open_parts, findings)
    _check_ending(position, survey, findings)
    _check_pawn(position, findings)
    _check_draw(position, survey, findings)
    if phase in _MID_MOVE:
        _check_move(position, findings)
    return position


def _implied_phase(
    position: Position,
    stated: Draft,
    ongoing: Position | None,
    survey: BoardFacts,
    findings: Findings,
) -> Phase:
    before = ongoing.phase if ongoing else None
    reopened = bool(stated.turn or stated.actions_left)
    if _must_be_over(position, survey) or (
        before is Phase.OVER and survey.endings and not reopened
    ):
        if before is not Phase.OVER:
            findings.assume(f"The game is over, since {_ENDINGS[survey.endings[0]]}.")
        return Phase.OVER
    if stated.drawn:
        return Phase.MARKER
    if stated.displaced_from or stated.displaced_seat:
        return Phase.DISPLACED
    if stated.hand and before not in _WITH_HAND:
        own = stated.hand[0].seat == (stated.turn or position.turn)
        return Phase.MOVING if own else Phase.MOVING3
    if before is Phase.MOVING and stated.hand == ():
        return Phase.ACTION
    if before in _MID_MOVE or (before in (Phase.DRAW, Phase.MARKER) and not reopened):
        return before
    if position.rules.players == 2 and position.pawn is None:
        untouched = not (position.routes or position.offices) and stated.turn in (None, 1)
        return Phase.PAWN if untouched or before is Phase.PAWN else Phase.ACTION
    return Phase.ACTION


def _must_be_over(position: Position, survey: BoardFacts) -> bool:
    plays_on = {Ending.MARKERS} if HouseRule.FINISH_TURN in position.rules.house else set()
    return bool(set(survey.endings) - plays_on)


def _with_actions(position: Position, stated: Draft, is_open: bool, findings: Findings) -> Position:
    player = position.players[position.turn - 1]
    full, left = int(player.ability(Ability.ACTIONS)), position.actions_left
    most = full + _MOST_ACTIONS_BY_MARKER * player.used_markers
    if position.phase is Phase.PAWN:
        left = full
    elif is_open or (left > most and stated.actions_left is None):
        left = full - (position.phase in (Phase.MOVING, Phase.DISPLACED))
        findings.assume(f"p{position.turn} has {counted(left, 'action')} left.")
    elif left > most:
        findings.wrong(
            "actions_left",
            f"p{position.turn} cannot have {left} actions left: its ability gives {full}, "
            f"and it has used {counted(player.used_markers, 'marker')}",
        )
    return replace(position, actions_left=left)


def _with_walk(position: Position, stated: Draft, is_open: bool, findings: Findings) -> Position:
    if position.rules.players != 2:
        if position.may_walk_first or position.walked:
            findings.wrong("walked", "only a two-player game has a pawn to walk")
        return position
    if stated.may_walk_first is not None:
        if position.may_walk_first and position.walked:
            findings.wrong("walked", "the pawn has walked, so it cannot still walk first")
        return position
    full = int(position.players[position.turn - 1].ability(Ability.ACTIONS))
    started = position.walked or position.lifted_from or stated.actions_left not in (None, full)
    first = (is_open or position.may_walk_first) and not started
    if is_open and not position.walked:
        findings.assume(
            f"The pawn may still walk, as the turn's {'first' if first else 'last'} step."
        )
    return replace(position, may_walk_first=first)


def _with_move(position: Position, open_parts: set[str], findings: Findings) -> Position:
    if "displaced_seat" in open_parts and position.hand:
        position = replace(position, displaced_seat=position.hand[0].seat)
    if "pieces_left" in open_parts:
        left = _room(position)
        if position.phase is Phase.DISPLACED:
            left = 2 if any(piece.shape is Shape.MERCHANT for piece in position.hand) else 1
        findings.assume(f"The move in progress may take {counted(left, 'more piece')}.")
        position = replace(position, pieces_left=left)
    return position


def _move_size(position: Position) -> int:
    if position.phase is Phase.MOVING:
        return int(position.players[position.turn - 1].ability(Ability.BOOK))
    return PIECES_BY_MARKER


def _room(position: Position) -> int:
    """The most pieces that the move in progress could still take."""
    if position.phase is Phase.DISPLACED:
        return 2
    return max(_move_size(position) - len(position.hand), 0)


def _check_ending(position: Position, survey: BoardFacts, findings: Findings) -> None:
    if position.phase is Phase.OVER:
        if not survey.endings:
            findings.missing("phase", "the game cannot be over: none of its three endings holds")
    elif _must_be_over(position, survey) or (survey.endings and position.phase not in _IN_TURN):
        findings.wrong("phase", f"the game is over, since {_ENDINGS[survey.endings[0]]}")


def _check_pawn(position: Position, findings: Findings) -> None:
    if position.phase is Phase.PAWN:
        if position.rules.players != 2 or position.pawn or position.turn != 1:
            findings.wrong("phase", "the pawn is placed once, before p1's turn, with two players")
    elif position.rules.players == 2 and position.pawn is None:
        findings.missing("pawn", 'a two-player game needs the pawn\'s province, as in "pawn in E"')


def _check_draw(position: Position, survey: BoardFacts, findings: Findings) -> None:
    if position.phase in (Phase.DRAW, Phase.MARKER) and not survey.has_marker_route:
        findings.wrong("phase", "no route can take a marker, so none is turned over")
    if position.phase is Phase.DRAW and not position.players[position.turn - 1].plate:
        findings.missing("phase", f"p{position.turn} is to draw, but has no marker on its plate")
    if position.phase is Phase.MARKER and position.drawn is None:
        findings.missing("phase", "the marker phase needs the kind of marker that was drawn")


def _check_move(position: Position, findings: Findings) -> None:
    phase, hand, turn = position.phase, position.hand, position.turn
    owners = {piece.seat for piece in hand}
    most = 1 if phase is Phase.DISPLACED else _move_size(position)
    if len(hand) > most:
        findings.wrong("hand", f"this move holds at most {counted(most, 'piece')}, not {len(hand)}")
    elif position.pieces_left > _room(position):
        findings.wrong(
            "pieces_left", f"this move can take at most {counted(_room(position), 'more piece')}"
        )
    if not hand and (phase is Phase.MOVING or not position.pieces_left):
        findings.missing("phase", f"with no piece in hand, this {phase} phase would have ended")
    if phase is Phase.MOVING and owners - {turn}:
        findings.wrong("hand", f"in a move action p{turn} lifts only its own pieces")
    if phase is Phase.MOVING3 and turn in owners:
        findings.wrong("hand", f"with move3 p{turn} lifts only its rivals' pieces")
    if phase is Phase.DISPLACED:
        _check_displacement(position, findings)
    free = sum(
        route.posts - len(position.routes.get(name, ()))
        for name, route in position.board.routes.items()
        if name != position.displaced_from
    )
    if free < len(hand):
        findings.wrong("hand", "there are too few free posts for the pieces in hand")


def _check_displacement(position: Position, findings: Findings) -> None:
    seat, route, turn = position.displaced_seat, position.displaced_from, position.turn
    if seat is None or route is None:
        findings.missing("phase", "the displaced phase needs the displaced seat and its route")
        return
    if seat == turn:
        findings.wrong("displaced_seat", f"p{seat} cannot be displaced in its own turn")
    if any(piece.seat != seat for piece in position.hand):
        findings.wrong("hand", f"the piece in hand must be p{seat}'s, the displaced seat's")
    if all(piece.seat != turn for piece in position.routes.get(route, ())):
        findings.missing(
            "displaced_from", f"p{turn} has no piece on {route} to have displaced with"
        )
