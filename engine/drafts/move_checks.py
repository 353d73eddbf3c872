"""A move in progress in a draft: its hand, what it may still take, and whether it can finish."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from hansa.engine.core.numbers import PIECES_BY_MARKER, PIECES_BY_PERMANENT
from hansa.engine.drafts.findings import Findings, counted
from hansa.engine.position import Draft, Position
from hansa.engine.terms import MID_CLAIM, Ability, Permanent, Phase, Piece, Shape

WITH_HAND = (Phase.MOVING, Phase.DISPLACED, Phase.MOVING3, Phase.MOVING2)

_PERMANENTS = {
    Phase.MOVING2: (Permanent.MOVE2,),
    Phase.SETTLING: (Permanent.SETTLE,),
    Phase.ADDING: (Permanent.KEEP2, Permanent.SEND2),
}


def settle_move(
    position: Position, stated: Draft, open_parts: set[str], findings: Findings
) -> Position:
    """Fill in the `open_parts`, which nothing has stated, and check the move."""
    if "displaced_seat" in open_parts and position.hand:
        position = replace(position, displaced_seat=position.hand[0].seat)
    if "pieces_left" in open_parts:
        left = _room(position)
        if position.phase is Phase.DISPLACED:
            left = 2 if any(piece.shape is Shape.MERCHANT for piece in position.hand) else 1
        findings.assume(f"The move in progress may take {counted(left, 'more piece')}.")
        position = replace(position, pieces_left=left)
    if position.phase in MID_CLAIM:
        position = _with_permanent(position, findings)
    if position.phase is not Phase.DISPLACED and stated.carried is None and stated.hand is not None:
        position = _with_carried(position, findings)
    _check_hand(position, findings)
    _check_carried(position, findings)
    if position.phase is Phase.DISPLACED:
        _check_displacement(position, findings)
    return position


def _move_size(position: Position) -> int:
    if position.phase is Phase.MOVING:
        return int(position.players[position.turn - 1].ability(Ability.BOOK))
    return PIECES_BY_PERMANENT if position.phase in MID_CLAIM else PIECES_BY_MARKER


def _room(position: Position) -> int:
    """The most pieces that the move in progress could still take."""
    if position.phase is Phase.DISPLACED:
        return 2
    return max(_move_size(position) - len(position.hand), 0)


def _with_permanent(position: Position, findings: Findings) -> Position:
    board, phase = position.board, position.phase
    printed = {route.permanent for route in board.routes.values()}
    possible = [marker for marker in _PERMANENTS[phase] if marker in printed]
    if not possible:
        findings.wrong("phase", f"no permanent marker on {board} leads to the {phase} phase")
    elif phase is Phase.ADDING and position.adding not in possible:
        if position.adding or possible[1:]:
            findings.wrong("adding", f"the adding phase needs its marker: {' or '.join(possible)}")
        return replace(position, adding=possible[0])
    return position


def _with_carried(position: Position, findings: Findings) -> Position:
    """One piece in hand for each route of a region that `hand_from` names."""
    board, left = position.board, list(position.hand)
    carried: dict[str, tuple[Piece, ...]] = {}
    for route, shape in position.hand_from:
        region = board.routes[route].region
        piece = next((piece for piece in left if piece.shape is shape), None)
        if region and piece:
            left.remove(piece)
            carried[region] = (*carried.get(region, ()), piece)
    if board.regions and position.hand:
        origins = [f"{' '.join(map(str, pieces))} in {name}" for name, pieces in carried.items()]
        lifted = ", ".join(origins) or "no piece in hand in a region"
        findings.assume(f"The move has lifted {lifted}.")
    return replace(position, carried=carried)


def _check_hand(position: Position, findings: Findings) -> None:
    phase, hand, turn = position.phase, position.hand, position.turn
    owners = {piece.seat for piece in hand}
    most = 1 if phase is Phase.DISPLACED else _move_size(position)
    if len(hand) > most:
        findings.wrong("hand", f"this move holds at most {counted(most, 'piece')}, not {len(hand)}")
    elif position.pieces_left > _room(position):
        findings.wrong(
            "pieces_left", f"this move can take at most {counted(_room(position), 'more piece')}"
        )
    if (
        not hand
        and phase is not Phase.SETTLING
        and (phase is Phase.MOVING or not position.pieces_left)
    ):
        findings.missing("phase", f"with no piece in hand, this {phase} phase would have ended")
    if phase is Phase.MOVING and owners - {turn}:
        findings.wrong("hand", f"in a move action p{turn} lifts only its own pieces")
    if phase is Phase.MOVING3 and turn in owners:
        findings.wrong("hand", f"with move3 p{turn} lifts only its rivals' pieces")


def _check_carried(position: Position, findings: Findings) -> None:
    """After a drop at home, a move's last piece may be good for either region."""
    counts = [Counter(pieces) for pieces in position.carried.values()]
    if position.phase is not Phase.MOVING:
        counts = [sum(counts, Counter[Piece]())]
    if not all(count <= Counter(position.hand) for count in counts):
        findings.wrong("carried", "the pieces carried from a region must be among those in hand")


def _check_displacement(position: Position, findings: Findings) -> None:
    seat, route, turn = position.displaced_seat, position.displaced_from, position.turn
    if seat is None or route is None:
        findings.missing("phase", "the displaced phase needs the displaced seat and its route")
        return
    if seat == turn:
        findings.wrong("displaced_seat", f"p{seat} cannot be displaced in its own turn")
    if any(piece.seat != seat for piece in position.hand):
        findings.wrong("hand", f"the piece in hand must be p{seat}'s, the displaced seat's")
    if all(
        piece.seat != turn
        for piece in (*position.routes.get(route, ()), *position.ships.get(route, ()))
    ):
        findings.missing(
            "displaced_from", f"p{turn} has no piece on {route} to have displaced with"
        )
