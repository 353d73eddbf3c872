"""The harm that the seat to move can do in this turn, each with the steps that do it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

from hansa.coach.analysis import survey
from hansa.coach.analysis.claims import ways_to_claim
from hansa.coach.analysis.lines import Steps, played
from hansa.coach.results import ThreatKind
from hansa.engine.core.convert import CITIES_TO_END, PRESTIGE_TO_END
from hansa.engine.errors import IllegalStepError
from hansa.engine.game import Game
from hansa.engine.terms import Ability, Marker, Reward, Shape
from hansa.search.suggest import find_win

# These only spare the search for endings where none is near. The engine says what ends a game.
_NEAR_PRESTIGE = PRESTIGE_TO_END - 3
_NEAR_CITIES = CITIES_TO_END - 1
_MOST_NEW_OFFICES = 2


class Danger(NamedTuple):
    """Steps of the seat to move, with an idle answer to any displacement."""

    kind: ThreatKind
    steps: Steps

    @property
    def topic(self) -> object:
        """What makes two dangers from one rival the same warning."""
        if self.kind is ThreatKind.CLAIM:
            return self.steps[-1].route
        return ThreatKind.EAST_WEST if self.kind is ThreatKind.EAST_WEST else ThreatKind.END


def dangers_in(game: Game, hurried: Callable[[], bool]) -> Iterator[Danger]:
    """At most one ending and one East-West link, and a claim for each route that is full."""
    if game.is_over:
        return
    endings = _endings(game, hurried)
    first = find_win(game) or next(endings, None)
    if first:
        win = next((steps for steps in chain([first], endings) if _wins(game, steps)), None)
        yield Danger(ThreatKind.WIN, win) if win else Danger(ThreatKind.END, first)
    if not hurried() and (link := _find_link(game)):
        yield Danger(ThreatKind.EAST_WEST, link)
    for claim in _ready_claims(game):
        yield Danger(ThreatKind.CLAIM, claim)


def still_works(danger: Danger, game: Game) -> bool:
    """Whether the very same steps do the same harm in another position."""
    try:
        after = played(game, danger.steps)
    except IllegalStepError:
        return False
    if danger.kind is ThreatKind.WIN:
        return after.is_over and after.winners == (game.turn,)
    if danger.kind is ThreatKind.END:
        return after.is_over and after.winners != (game.turn,)
    return danger.kind is ThreatKind.EAST_WEST and _links(game, after)


def _wins(game: Game, steps: Steps) -> bool:
    return played(game, steps).winners == (game.turn,)


def _endings(game: Game, hurried: Callable[[], bool]) -> Iterator[Steps]:
    """Single claims that end the game. Unlike `find_win`, they may displace, and need not win."""
    position, controllers = game.position, game.controllers
    near = {s for s, player in enumerate(position.players, 1) if player.prestige >= _NEAR_PRESTIGE}
    cities = {city for city, seat in controllers.items() if seat in near}
    if len(survey.complete_cities(position)) >= _NEAR_CITIES:
        cities |= {c for c in game.board.cities if len(survey.free_spaces(position, c)) == 1}
    if game.turn in near:
        cities |= {
            c for c in game.board.cities if any(s.coin for s in survey.free_spaces(position, c))
        }
    for route in game.board.routes.values():
        if hurried():
            return
        if cities & set(route.cities) or (route.name in position.markers and not position.pile):
            for steps in ways_to_claim(game, route.name):
                if played(game, steps).is_over:
                    yield steps


def _find_link(game: Game, new_offices: int = _MOST_NEW_OFFICES) -> Steps | None:
    """A line that links East and West with at most this many claims."""
    position, seat = game.position, game.turn
    markers = position.players[seat - 1].unused_markers
    extra = Marker.EXTRA in markers
    gap, cities = survey.east_west_gap(position, seat, full_cities=extra)
    if seat in position.east_west or gap is None or gap > new_offices:
        return None
    for steps in _new_offices(game, cities):
        after = played(game, steps)
        if _links(game, after):
            return steps
        if gap > 1 and not after.is_over and (rest := _find_link(after, gap - 1)):
            return steps + rest
    return None


def _new_offices(game: Game, cities: tuple[str, ...]) -> Iterator[Steps]:
    """Lines that open an office in one of these cities."""
    raise_privilege = tuple(
        step for step in game.legal_steps() if step.marker and step.ability is Ability.PRIVILEGE
    )
    for city in cities:
        spaces = survey.free_spaces(game.position, city)
        shape = spaces[0].shape if spaces else Shape.TRADER
        routes = [route.name for route in game.board.routes.values() if city in route.cities]
        for opening in dict.fromkeys([(), raise_privilege]):
            for route in routes:
                for steps in ways_to_claim(played(game, opening), route, shape):
                    if steps[-1].city == city:
                        yield opening + steps


def _links(before: Game, after: Game) -> bool:
    """Whether the seat whose turn it is has linked East and West, in time to score for it."""
    was, now = before.position.east_west, after.position.east_west
    return before.turn in now - was and len(was) < survey.PAID_LINKS


def _ready_claims(game: Game) -> Iterator[Steps]:
    """For each route that the seat fills, its most telling claim, if that gains anything."""
    position = game.position
    for route in position.routes:
        if survey.pieces_on(position, route, game.turn) == game.board.routes[route].posts:
            ways = list(ways_to_claim(game, route))
            best = max(ways, key=lambda steps: _weight(game, steps), default=None)
            if best and (best[-1].reward is not Reward.NONE or route in position.markers):
                yield best


def _weight(game: Game, steps: Steps) -> tuple[bool, bool, int]:
    reward = steps[-1].reward
    total = played(game, steps).scores()[game.turn - 1].total
    return reward is not Reward.NONE, reward is Reward.DEVELOP, total
