"""The turn in a draft: whose it is, what it waits for, and whether play can go on from there."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, NamedTuple

from hansa.engine.core.numbers import PRESTIGE_TO_END
from hansa.engine.drafts.findings import Findings, counted
from hansa.engine.drafts.move_checks import WITH_HAND, settle_move
from hansa.engine.position import Draft, Position
from hansa.engine.terms import MID_CLAIM, MID_MOVE, Ability, Ending, HouseRule, Phase

_IN_TURN = (Phase.ACTION, *MID_MOVE)
_MOST_ACTIONS_BY_MARKER = 4

# Each part of a turn: its value when it means nothing, and the phases in which it means something.
_TURN_PARTS: dict[str, tuple[Any, tuple[Phase, ...]]] = {
    "actions_left": (0, (*_IN_TURN, Phase.PAWN)),
    "may_walk_first": (False, (Phase.ACTION,)),
    "walked": (False, _IN_TURN),
    "lifted_from": ((), _IN_TURN),
    "dropped_on": ((), _IN_TURN),
    "permits_spent": ((), _IN_TURN),
}
_MOVE_PARTS: dict[str, tuple[Any, tuple[Phase, ...]]] = {
    "displaced_seat": (None, (Phase.DISPLACED,)),
    "displaced_from": (None, (Phase.DISPLACED,)),
    "hand": ((), WITH_HAND),
    "hand_from": ((), WITH_HAND),
    "carried": ({}, (Phase.MOVING, Phase.MOVING3, Phase.MOVING2)),
    "pieces_left": (0, tuple(phase for phase in MID_MOVE if phase is not Phase.SETTLING)),
    "adding": (None, (Phase.ADDING,)),
    "drawn": (None, (Phase.MARKER,)),
}


class BoardFacts(NamedTuple):
    """What the engine says of a board, whoever's turn it is."""

    endings: tuple[Ending, ...]
    linking_seats: frozenset[int]
    has_marker_route: bool


def settle_turn(
    position: Position, stated: Draft, base: Position | None, facts: BoardFacts, findings: Findings
) -> Position:
    """Fill in and check the turn. A correction that names another seat starts that seat's turn."""
    turn = stated.turn or position.turn
    ongoing = base if base and base.turn == turn else None
    phase = stated.phase or _implied_phase(position, stated, ongoing, facts, findings)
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
    if phase in MID_MOVE:
        position = settle_move(position, stated, open_parts, findings)
    _check_ending(position, facts, findings)
    _check_pawn(position, findings)
    _check_draw(position, facts, findings)
    return position


def _implied_phase(
    position: Position,
    stated: Draft,
    ongoing: Position | None,
    facts: BoardFacts,
    findings: Findings,
) -> Phase:
    before = ongoing.phase if ongoing else None
    reopened = bool(stated.turn or stated.actions_left)
    if stated.adding:
        return Phase.ADDING
    if before in MID_CLAIM:
        return before
    if _must_be_over(position, facts) or (before is Phase.OVER and facts.endings and not reopened):
        if before is not Phase.OVER:
            findings.assume(f"The game is over, since {_ending(position, facts)}.")
        return Phase.OVER
    if stated.drawn:
        return Phase.MARKER
    if stated.displaced_from or stated.displaced_seat:
        return Phase.DISPLACED
    if stated.hand and before not in WITH_HAND:
        own = stated.hand[0].seat == (stated.turn or position.turn)
        return Phase.MOVING if own else Phase.MOVING3
    if before is Phase.MOVING and stated.hand == ():
        return Phase.ACTION
    if before in MID_MOVE or (before in (Phase.DRAW, Phase.MARKER) and not reopened):
        return before
    if position.rules.players == 2 and position.pawn is None:
        untouched = not (position.routes or position.offices) and stated.turn in (None, 1)
        return Phase.PAWN if untouched or before is Phase.PAWN else Phase.ACTION
    return Phase.ACTION


def _must_be_over(position: Position, facts: BoardFacts) -> bool:
    plays_on = {Ending.MARKERS} if HouseRule.FINISH_TURN in position.rules.house else set()
    return bool(set(facts.endings) - plays_on)


def _with_actions(position: Position, stated: Draft, is_open: bool, findings: Findings) -> Position:
    player = position.players[position.turn - 1]
    full, left = int(player.ability(Ability.ACTIONS)), position.actions_left
    most = full + _MOST_ACTIONS_BY_MARKER * player.used_markers
    if position.phase is Phase.PAWN:
        left = full
    elif is_open or (left > most and stated.actions_left is None):
        left = full - (position.phase in (Phase.MOVING, Phase.DISPLACED, *MID_CLAIM))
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


def _ending(position: Position, facts: BoardFacts) -> str:
    return {
        Ending.PRESTIGE: f"a player has {PRESTIGE_TO_END} prestige",
        Ending.MARKERS: "the pile has run out",
        Ending.CITIES: f"{position.board.complete_cities} cities are complete",
    }[facts.endings[0]]


def _check_ending(position: Position, facts: BoardFacts, findings: Findings) -> None:
    if position.phase in MID_CLAIM:  # the endings are tested only after the permanent marker
        return
    if position.phase is Phase.OVER:
        if not facts.endings:
            findings.missing("phase", "the game cannot be over: none of its three endings holds")
    elif _must_be_over(position, facts) or (facts.endings and position.phase not in _IN_TURN):
        findings.wrong("phase", f"the game is over, since {_ending(position, facts)}")


def _check_pawn(position: Position, findings: Findings) -> None:
    if position.phase is Phase.PAWN:
        if position.rules.players != 2 or position.pawn or position.turn != 1:
            findings.wrong("phase", "the pawn is placed once, before p1's turn, with two players")
    elif position.rules.players == 2 and position.pawn is None:
        findings.missing("pawn", 'a two-player game needs the pawn\'s province, as in "pawn in E"')


def _check_draw(position: Position, facts: BoardFacts, findings: Findings) -> None:
    if position.phase in (Phase.DRAW, Phase.MARKER) and not facts.has_marker_route:
        findings.wrong("phase", "no route can take a marker, so none is turned over")
    if position.phase is Phase.DRAW and not position.players[position.turn - 1].plate:
        findings.missing("phase", f"p{position.turn} is to draw, but has no marker on its plate")
    if position.phase is Phase.MARKER and position.drawn is None:
        findings.missing("phase", "the marker phase needs the kind of marker that was drawn")
