"""Whole turns from a search's moves, and the other ways to play that are worth a look."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable

from hansa.coach.analysis.lines import Steps, has_turn, parts_of, played
from hansa.coach.analysis.searches.thinker import Thinker
from hansa.engine.game import Game
from hansa.engine.steps import Step
from hansa.engine.terms import StepKind
from hansa.search.results import Alternative, Suggestion

MOST_ALTERNATIVES = 3

_PUTTING = (StepKind.PLACE, StepKind.DISPLACE, StepKind.DROP, StepKind.ADD, StepKind.MARKER)


def whole_turn(game: Game, move: Suggestion | Alternative, thinker: Thinker) -> Steps:
    """The move and the rest of the mover's turn, with the expected answer to any displacement."""
    if not has_turn(game, game.to_move or 0):
        return move.steps
    return thinker.play_out(game, move.steps + move.line)


def looking_ahead(game: Game, move: Suggestion, turn: Steps, thinker: Thinker) -> Steps:
    """The planned turn, and what is expected after it until the mover has had its next one."""
    searched = move.steps + move.line
    rest = searched[len(turn) :] if searched[: len(turn)] == turn else ()
    return turn + thinker.play_out(played(game, turn), rest, until=game.to_move)


def other_choices(
    game: Game, best: Suggestion, planned: Steps, thinker: Thinker
) -> list[tuple[Alternative, Steps]]:
    """The next best moves, each with its whole turn.

    Those with another idea go before those that only vary one.
    """
    seen, idea = _marks(game, planned)
    ideas = {idea}
    choices: list[tuple[bool, Alternative, Steps]] = []
    for move in best.alternatives[1:]:
        if thinker.is_hurried():
            break
        turn = whole_turn(game, move, thinker)
        marks, idea = _marks(game, turn)
        if not marks & seen and move.steps != best.steps:
            choices.append((idea in ideas, move, turn))
        seen |= marks
        ideas.add(idea)
    kept = sorted(choices, key=lambda choice: choice[0])[:MOST_ALTERNATIVES]
    return [choice[1:] for choice in choices if choice in kept]


def _marks(game: Game, turn: Steps) -> tuple[set[Hashable], Hashable]:
    """What makes two turns the same to a player, and what makes them one idea."""
    own = [part for part in parts_of(game, turn) if part.seat == game.to_move]
    steps = [step for part in own for step in part.steps]
    gist = Counter(
        (s.kind, s.route) if s.kind in _PUTTING or s.kind is StepKind.INCOME else s
        for s in steps
        if s.kind is not StepKind.LIFT
    )
    idea = frozenset(s.route if s.kind in _PUTTING else s for s in steps if _has_idea(s))
    return {frozenset(gist.items()), played(game, turn).state.key()}, idea


def _has_idea(step: Step) -> bool:
    return step.kind in _PUTTING or step.reward is not None or step.marker is not None
