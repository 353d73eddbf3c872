"""The harm that the seat to move can do in this turn, each with the steps that do it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from hansa.coach.analysis import survey
from hansa.coach.analysis.lines import Steps, entered, last_claim, played, replayed
from hansa.coach.results import ThreatKind
from hansa.engine.game import Game
from hansa.engine.steps import Step
from hansa.engine.terms import Ability, Marker, Phase, Reward, StepKind
from hansa.search.options import Forbid
from hansa.search.ways import east_west_gap, ending_routes, find_win, ways_to_claim

_MOST_NEW_OFFICES = 2
_LEAST_EFFORT = (StepKind.END, StepKind.DONE, StepKind.DROP)


class Danger(NamedTuple):
    """Steps of the seat to move, with an idle answer to any displacement."""

    kind: ThreatKind
    steps: Steps

    @property
    def route(self) -> str:
        """Of the claim that does it."""
        claim = last_claim(self.steps)
        return (claim and claim.route) or ""

    @property
    def topic(self) -> object:
        """What makes two dangers from one rival the same warning."""
        if self.kind is ThreatKind.CLAIM:
            return self.route
        return ThreatKind.EAST_WEST if self.kind is ThreatKind.EAST_WEST else ThreatKind.END


@dataclass(frozen=True)
class Lookout:
    """Looks with no forbidden step. Once `hurried` holds, it makes only the quick looks."""

    forbid: Collection[Forbid] = ()
    hurried: Callable[[], bool] = lambda: False

    def dangers(self, game: Game) -> Iterator[Danger]:
        """At most one ending and one East-West link, and a claim for each route that is full."""
        if game.is_over:
            return
        endings = self.endings(game)
        first = self.win(game) or next(endings, None)
        if first:
            win = next((steps for steps in chain([first], endings) if _wins(game, steps)), None)
            yield Danger(ThreatKind.WIN, win) if win else Danger(ThreatKind.END, first)
        if not self.hurried() and (link := self._link(game)):
            yield Danger(ThreatKind.EAST_WEST, link)
        for route in game.board.routes:
            if survey.fills(game, route, game.turn) and (claim := self.best_claim(game, route)):
                yield Danger(ThreatKind.CLAIM, claim)

    def win(self, game: Game) -> Steps | None:
        """A win in this turn that no rival can hinder."""
        return find_win(game, forbid=self.forbid)

    def claims(self, game: Game, route: str) -> Iterator[Steps]:
        """Lines that fill the route and claim it, with the best use of any permanent marker."""
        for steps in ways_to_claim(game, route, forbid=self.forbid):
            if game.board.routes[route].permanent:
                yield from (steps + rest for rest in _ways_to_finish(played(game, steps)))
            else:
                yield steps

    def best_claim(self, game: Game, route: str) -> Steps | None:
        """The route's most telling claim, if that gains anything."""
        best = max(self.claims(game, route), key=lambda steps: _weight(game, steps), default=None)
        prize = route in game.position.markers or game.board.routes[route].permanent
        return best if best and (prize or _reward(best) is not Reward.NONE) else None

    def endings(self, game: Game) -> Iterator[Steps]:
        """Single claims that end the game. Unlike `win`, they may displace, and need not win."""
        for route in ending_routes(game):
            if self.hurried():
                return
            yield from (steps for steps in self.claims(game, route) if played(game, steps).is_over)

    def _link(self, game: Game, new_offices: int = _MOST_NEW_OFFICES) -> Steps | None:
        """A line that links East and West with at most this many claims."""
        position, seat = game.position, game.turn
        extra = Marker.EXTRA in position.players[seat - 1].unused_markers
        gap, cities = east_west_gap(game, seat, full_cities=extra)
        if not survey.would_score_link(game, seat) or gap is None or gap > new_offices:
            return None
        for steps in self._new_offices(game, cities):
            after = played(game, steps)
            if _links(game, after):
                return steps
            if gap > 1 and not after.is_over and (rest := self._link(after, gap - 1)):
                return steps + rest
        return None

    def _new_offices(self, game: Game, cities: Iterable[str]) -> Iterator[Steps]:
        """Lines that open an office in one of these cities."""
        uses = [] if Forbid.USE in self.forbid else game.legal_steps()
        raise_privilege = tuple(s for s in uses if s.marker and s.ability is Ability.PRIVILEGE)
        for city in cities:
            routes = [route.name for route in game.board.routes.values() if city in route.cities]
            for opening in dict.fromkeys([(), raise_privilege]):
                for route in routes:
                    for steps in self.claims(played(game, opening), route):
                        if city in entered(steps):
                            yield opening + steps


def still_works(danger: Danger, game: Game) -> bool:
    """Whether the very same steps do the same harm in another position."""
    after = replayed(game, danger.steps)
    if after is None:
        return False
    if danger.kind is ThreatKind.WIN:
        return after.is_over and after.winners == (game.turn,)
    if danger.kind is ThreatKind.END:
        return after.is_over and after.winners != (game.turn,)
    return danger.kind is ThreatKind.EAST_WEST and _links(game, after)


def pass_until(game: Game, seat: int) -> tuple[Steps, Game]:
    """Do as little as possible until the seat can act, or the game is over."""
    game, steps = game.copy(), []
    while not game.is_over and not (game.turn == seat and game.phase is Phase.ACTION):
        steps.append(_idle_step(game))
        game.play(steps[-1])
    return tuple(steps), game


def _idle_step(game: Game) -> Step:
    """The legal step that does least. A marker goes where it is hardest to take."""
    legal = game.legal_steps()
    if game.phase is Phase.MARKER:
        return max(legal, key=lambda step: game.board.routes[step.route or ""].posts)
    return next((step for kind in _LEAST_EFFORT for step in legal if step.kind is kind), legal[0])


def _ways_to_finish(game: Game) -> Iterator[Steps]:
    """What a claim's permanent marker leaves due: doing nothing with it, and each `settle`."""
    if not game.state.mid_move:
        yield ()
        return
    for step in game.legal_steps():
        if step.kind in (StepKind.DONE, StepKind.SETTLE):
            yield (step,)


def _wins(game: Game, steps: Steps) -> bool:
    return played(game, steps).winners == (game.turn,)


def _links(before: Game, after: Game) -> bool:
    """Whether the seat whose turn it is has linked East and West, in time to score for it."""
    return survey.would_score_link(before, before.turn) and before.turn in after.position.east_west


def _reward(steps: Steps) -> Reward | None:
    claim = last_claim(steps)
    return claim.reward if claim else None


def _weight(game: Game, steps: Steps) -> tuple[bool, bool, int]:
    total = played(game, steps).scores()[game.turn - 1].total
    return _reward(steps) is not Reward.NONE, _reward(steps) is Reward.DEVELOP, total
