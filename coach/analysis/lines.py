"""A line of play, cut into the parts that a player would speak of."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from hansa.coach.analysis.survey import pieces_on
from hansa.engine.game import Game
from hansa.engine.steps import Step, encode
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

    @property
    def is_answer(self) -> bool:
        """Whether it answers a displacement."""
        return self.before.phase is Phase.DISPLACED

    @property
    def when(self) -> tuple[int, int]:
        """The turn that it falls in: the round, and whose turn it is."""
        return self.before.round, self.before.turn

    @property
    def routes(self) -> list[str]:
        """Those that its steps name, each once."""
        return list(dict.fromkeys(step.route for step in self.steps if step.route))

    def counts(self, route: str, seat: int) -> tuple[int, int]:
        """A seat's pieces on a route, before and after."""
        return pieces_on(self.before, route, seat), pieces_on(self.after, route, seat)

    def adds_to(self, route: str) -> bool:
        """Whether it leaves its seat with more pieces on the route."""
        return route in self.routes and operator.lt(*self.counts(route, self.seat))

    def leaves_on(self, route: str, seat: int) -> bool:
        """Whether some piece of that seat stays on the route throughout."""
        had, has = self.counts(route, seat)
        lifted = sum((step.kind, step.route) == (StepKind.LIFT, route) for step in self.steps)
        return has > 0 and had > lifted


def played(game: Game, steps: Iterable[Step]) -> Game:
    """A copy of the game with the steps played."""
    game = game.copy()
    for step in steps:
        game.play(step)
    return game


def replayed(game: Game, steps: Iterable[Step]) -> Game | None:
    """The same, or None if a step is illegal."""
    line, state = tuple(steps), game.state.copy()
    is_legal = all(state.play(encode(game.board, step)) for step in line)
    return played(game, line) if is_legal else None


def entered(steps: Iterable[Step]) -> list[str]:
    """The cities whose offices the steps change, each once."""
    return list(dict.fromkeys(step.city for step in steps if step.city and not step.ability))


def last_claim(steps: Sequence[Step]) -> Step | None:
    """The last of the steps that claims a route."""
    return next((step for step in reversed(steps) if step.reward), None)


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


def parts_of(game: Game, line: Sequence[Step], *, cut: int = 0) -> list[Part]:
    """Every seat's parts of a line, in order. Draws belong to nobody, and are left out.

    No part holds steps from both before and after the first `cut`.
    """
    parts: list[Part] = []
    start = 0
    while start < len(line):
        rest = line[start:cut] or line[start:]
        steps = rest[:1] if game.to_move is None else first_move(game, rest)
        after = played(game, steps)
        if parts and start != cut and _places_more(parts[-1], steps[0]):
            parts[-1] = replace(parts[-1], steps=(*parts[-1].steps, *steps), after=after)
        elif game.to_move is not None:
            parts.append(Part(game.to_move, start, tuple(steps), game, after))
        game, start = after, start + len(steps)
    return parts


def _places_more(part: Part, step: Step) -> bool:
    return part.first.kind is step.kind is StepKind.PLACE and part.first.route == step.route
