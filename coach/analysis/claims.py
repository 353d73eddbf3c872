"""Finds how the seat to move can claim a given route in this turn.

It tries the few plain ways to fill a route, and the engine says which of them are legal. So what
it finds can be played, but it may miss a roundabout way.
"""

from __future__ import annotations

from collections.abc import Iterator

from hansa.coach.analysis.lines import Steps, played
from hansa.engine.game import Game
from hansa.engine.position import Position
from hansa.engine.steps import Step
from hansa.engine.terms import Marker, Phase, Shape, StepKind

MOST_POSITIONS = 40
_MORE_ACTIONS = {Marker.ACTIONS3: 3, Marker.ACTIONS4: 4}
_CLEARING = (Marker.REMOVE3, Marker.MOVE3)
_LEAST_EFFORT = (StepKind.END, StepKind.DONE, StepKind.DROP)


def ways_to_claim(game: Game, route: str, shape: Shape = Shape.TRADER) -> Iterator[Steps]:
    """Lines that fill the route, with `shape` on it if possible, and end in each legal claim."""
    filling = _Filler(route, game.turn, shape).fill(game)
    if filling is not None:
        for step in played(game, filling).legal_steps():
            if step.kind is StepKind.CLAIM and step.route == route:
                yield (*filling, step)


def idle_step(game: Game) -> Step:
    """The legal step that does least. A marker goes where it is hardest to take."""
    legal = game.legal_steps()
    if game.phase is Phase.MARKER:
        return max(legal, key=lambda step: game.board.routes[step.route or ""].posts)
    return next((step for kind in _LEAST_EFFORT for step in legal if step.kind is kind), legal[0])


class _Filler:
    """A depth-first search over whole moves that bring one route nearer to being claimed."""

    def __init__(self, route: str, seat: int, shape: Shape) -> None:
        self.route, self.seat, self.shape = route, seat, shape
        self.seen: set[bytes] = set()

    def fill(self, game: Game) -> Steps | None:
        key = game.state.key()
        if key in self.seen or len(self.seen) >= MOST_POSITIONS:
            return None
        self.seen.add(key)
        position = game.position
        if self._actions_needed(position) > self._actions_at_hand(position):
            return None
        legal = game.legal_steps()
        if any(step.kind is StepKind.CLAIM and step.route == self.route for step in legal):
            return ()
        for first in self._first_steps(position, legal):
            after = game.copy()
            move = self._play_move(after, first)
            rest = self.fill(after)
            if rest is not None:
                return (*move, *rest)
        return None

    def _count(self, position: Position) -> tuple[int, int]:
        """The free posts on the route, and those that rivals hold."""
        pieces = position.routes.get(self.route, ())
        free = position.board.routes[self.route].posts - len(pieces)
        return free, sum(piece.seat != self.seat for piece in pieces)

    def _actions_needed(self, position: Position) -> int:
        free, rivals = self._count(position)
        can_clear = set(_CLEARING) & set(position.players[self.seat - 1].unused_markers)
        return 1 + (bool(free + rivals) if can_clear else bool(free) + rivals)

    def _actions_at_hand(self, position: Position) -> int:
        markers = position.players[self.seat - 1].unused_markers
        return position.actions_left + sum(_MORE_ACTIONS.get(marker, 0) for marker in markers)

    def _first_steps(self, position: Position, legal: list[Step]) -> Iterator[Step]:
        """At most one first step for each kind of move, the likeliest to help first."""
        free, rivals = self._count(position)
        provinces = position.board.provinces
        away = position.pawn is not None and self.route not in provinces[position.pawn].routes
        pieces = position.routes.get(self.route, ())
        has_shape = (self.seat, self.shape) in pieces
        wanted = Shape.TRADER if has_shape else self.shape
        ways: dict[object, list[Step]] = {}
        for step in legal:
            if step.province:
                borders = self.route in provinces[step.province].routes
                helps = away and borders and (step.kind is StepKind.JUMP or position.may_walk_first)
            elif step.kind is StepKind.LIFT:
                helps = free > 0 and step.route != self.route
            elif step.kind is StepKind.USE:
                helps = step.marker in _MORE_ACTIONS or (rivals > 0 and step.marker in _CLEARING)
            elif step.kind is StepKind.INCOME:
                helps = sum(position.players[self.seat - 1].supply) < free + 3 * rivals
            else:
                helps = step.route == self.route
            if helps:
                ways.setdefault(step.marker or step.kind, []).append(step)
        for way in _ORDER:
            if way in ways:
                yield max(ways[way], key=lambda step: _suits(step, wanted))

    def _play_move(self, game: Game, first: Step) -> Steps:
        move = [first]
        game.play(first)
        while game.phase is not Phase.ACTION:
            move.append(self._next_step(game))
            game.play(move[-1])
        return tuple(move)

    def _next_step(self, game: Game) -> Step:
        legal = game.legal_steps()
        here = [step for step in legal if step.route == self.route]
        away = [step for step in legal if step.route != self.route]
        if game.phase is Phase.MOVING:
            position = game.position
            lifts = [step for step in away if step.kind is StepKind.LIFT]
            if lifts and len(position.hand) < self._count(position)[0]:
                return max(lifts, key=lambda step: step.shape is Shape.TRADER)
            choices = [step for step in here if step.kind is StepKind.DROP]
        elif game.phase is Phase.DISPLACED:
            choices = []
        else:
            choices = [s for s in here if s.owner != self.seat and s.kind is not StepKind.DROP]
            choices += [step for step in away if step.kind is StepKind.DROP]
        return choices[0] if choices else idle_step(game)


_ORDER = (
    StepKind.WALK,
    *_CLEARING,
    StepKind.LIFT,
    StepKind.PLACE,
    StepKind.DISPLACE,
    StepKind.JUMP,
    StepKind.INCOME,
    *_MORE_ACTIONS,
)


def _suits(step: Step, shape: Shape) -> tuple[int, int]:
    """How well a step brings the wanted shape, and as many pieces as it can, into play."""
    traders, merchants = step.pieces or (0, 0)
    if step.kind is StepKind.INCOME:
        return traders + merchants, merchants if shape is Shape.MERCHANT else traders
    return (step.with_shape or step.shape) is shape, -merchants
