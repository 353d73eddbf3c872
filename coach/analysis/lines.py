"""A line of play, cut into the parts that a player would speak of."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from hansa.engine.game import Game
from hansa.engine.steps import Step
from hansa.engine.terms import Phase, StepKind
from hansa.search.replies.moves import continues_move

Steps = tuple[Step, ...]


@dataclass(frozen=True)
class Part:
    """One move, or several that place pieces on one route. It is `line[start:end]`."""

    seat: int
    start: int
    steps: tuple[Step, ...]
    before: Game
    after: Game

    @property
    def end(self) -> int:
        return self.start + len(self.steps)

    @property
    def first(self) -> Step:
        return self.steps[0]


def played(game: Game, steps: Iterable[Step]) -> Game:
    """A copy of the game with the steps played."""
    game = game.copy()
    for step in steps:
        game.play(step)
    return game


def ends_turn(before: Game, after: Game) -> bool:
    """Whether the one move between two games closed a turn, or the game."""
    if before.phase is Phase.ACTION and (after.phase is Phase.DRAW or after.turn != before.turn):
        return True
    return after.is_over


def has_turn(game: Game, seat: int) -> bool:
    """Whether the seat is in its own turn, and has not ended it yet."""
    return game.turn == seat and game.phase not in (
        Phase.DRAW,
        Phase.MARKER,
        Phase.PAWN,
        Phase.OVER,
    )


def first_move(game: Game, steps: Sequence[Step]) -> tuple[Step, ...]:
    """As many of the steps as make one move."""
    seat, game = game.to_move, game.copy()
    for count, step in enumerate(steps, 1):
        game.play(step)
        if not continues_move(game, seat):
            return tuple(steps[:count])
    return tuple(steps)


def parts_of(game: Game, line: Sequence[Step]) -> list[Part]:
    """Every seat's parts of a line, in order. Draws belong to nobody, and are left out."""
    parts: list[Part] = []
    start = 0
    while start < len(line):
        steps = line[start : start + 1] if game.to_move is None else first_move(game, line[start:])
        after = played(game, steps)
        if parts and _places_more(parts[-1], steps[0]):
            parts[-1] = replace(parts[-1], steps=(*parts[-1].steps, *steps), after=after)
        elif game.to_move is not None:
            parts.append(Part(game.to_move, start, tuple(steps), game, after))
        game, start = after, start + len(steps)
    return parts


def _places_more(part: Part, step: Step) -> bool:
    return part.first.kind is step.kind is StepKind.PLACE and part.first.route == step.route
