"""Whole turns from a search's moves, and the other ways to play that are worth a look."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable

from hansa.coach.analysis.lines import Steps, has_turn, parts_of, played
from hansa.coach.analysis.thinker import Thinker
from hansa.coach.results import Choice
from hansa.coach.wording.fragments import Voice, sentence
from hansa.coach.wording.phrases import outline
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


def other_choices(
    game: Game, best: Suggestion, planned: Steps, thinker: Thinker, voice: Voice
) -> tuple[Choice, ...]:
    """The next best turns. Those with another idea go before those that only vary one."""
    seat = game.to_move
    seen: set[Hashable] = set()
    ideas: set[Hashable] = set()
    choices: list[tuple[bool, Choice]] = []
    moves: list[Suggestion | Alternative] = [best, *best.alternatives[1:]]
    for index, move in enumerate(moves):
        if index and thinker.is_hurried():
            break
        turn = whole_turn(game, move, thinker) if index else planned
        own = [part for part in parts_of(game, turn) if part.seat == seat]
        steps = [step for part in own for step in part.steps]
        text = sentence(outline(own, voice))
        marks: set[Hashable] = {
            text,
            frozenset(Counter(steps).items()),
            played(game, turn).state.key(),
        }
        idea = frozenset(s.route if s.kind in _PUTTING else s for s in steps if _has_idea(s))
        if index and not marks & seen:
            choices.append((idea in ideas, Choice(steps=move.steps, text=text, seats=move.seats)))
        seen |= marks
        ideas.add(idea)
    kept = sorted(choices, key=lambda choice: choice[0])[:MOST_ALTERNATIVES]
    return tuple(choice for varies, choice in choices if (varies, choice) in kept)


def _has_idea(step: Step) -> bool:
    return step.kind in _PUTTING or step.reward is not None or step.marker is not None
