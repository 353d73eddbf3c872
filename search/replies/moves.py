"""Where a move ends, and the form in which it is given."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from hansa.engine.core.state import State
from hansa.engine.game import Game
from hansa.engine.steps import Step, decode
from hansa.engine.terms import Phase, StepKind


def continues_move(game: Game, seat: int | None) -> bool:
    """Whether the move that a seat has begun needs another step of its own."""
    return game.to_move == seat and game.state.mid_move


def after(state: State, codes: Iterable[int]) -> State:
    """A copy of a state, with these legal steps played."""
    ahead = state.copy()
    for code in codes:
        ahead.play(code)
    return ahead


def ends_reply(start: State, ahead: State, whole_turn: bool) -> bool:
    """Whether a reply from `start` is complete once one or more steps have led to `ahead`."""
    if ahead.to_move != start.to_move:
        return True
    return not whole_turn and not ahead.mid_move


def usual_form(game: Game, codes: Sequence[int], fixed: int = 0) -> tuple[Step, ...]:
    """The steps, with each piece dropped as soon as it is first in the hand, if nothing changes.

    That puts drops in the order of the lifts, and a displaced piece before added ones. The first
    `fixed` steps stay where they are.
    """
    order = list(codes)
    steps = {code: decode(game.board, code) for code in order}
    if sum(step.kind in {StepKind.DROP, StepKind.ADD} for step in steps.values()) > 1:
        outcome = after(game.state, order).key()
        state = game.state.copy()
        for index in range(len(order)):
            if index >= fixed and steps[order[index]].kind in {StepKind.DROP, StepKind.ADD}:
                order[index:] = _first_in_hand_first(state, order[index:], steps, outcome)
            state.play(order[index])
    return tuple(steps[code] for code in order)


def _first_in_hand_first(
    state: State, codes: list[int], steps: dict[int, Step], outcome: bytes
) -> list[int]:
    if not state.hand:
        return codes
    seat, shape = state.hand[0]
    for index, code in enumerate(codes):
        step = steps[code]
        owner = step.owner if state.phase in {Phase.MOVING3, Phase.MOVING2} else seat
        if step.kind is StepKind.DROP and (owner, step.shape) == (seat, shape):
            reordered = [code, *codes[:index], *codes[index + 1 :]]
            ahead = state.copy()
            if all(map(ahead.play, reordered)) and ahead.key() == outcome:
                return reordered
            break
    return codes
