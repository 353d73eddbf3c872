"""Threats: what each rival could do in their next turn if everyone passed until then."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from hansa.coach import survey
from hansa.coach.claims import Steps, idle_step, ways_to_claim
from hansa.coach.lines import has_turn, parts_of, played
from hansa.coach.phrases import phrase
from hansa.coach.results import Threat, ThreatKind
from hansa.coach.words import MARKER_NAMES, Voice, counted, listed
from hansa.engine.convert import CITIES_TO_END, PRESTIGE_TO_END
from hansa.engine.errors import IllegalStepError
from hansa.engine.game import Game
from hansa.engine.terms import Ability, Marker, Phase, Reward, Shape
from hansa.search.thinking import find_win

MOST_CLAIM_THREATS = 2

# These only spare the search for endings where none is near. The engine says what ends a game.
_NEAR_PRESTIGE = PRESTIGE_TO_END - 3
_NEAR_CITIES = CITIES_TO_END - 1
_MOST_NEW_OFFICES = 2


class _Danger(NamedTuple):
    kind: ThreatKind
    steps: Steps

    @property
    def topic(self) -> object:
        """What makes two dangers from one rival the same warning."""
        if self.kind is ThreatKind.CLAIM:
            return self.steps[-1].route
        return ThreatKind.EAST_WEST if self.kind is ThreatKind.EAST_WEST else ThreatKind.END


def find_threats(game: Game, plan: Steps, voice: Voice) -> tuple[Threat, ...]:
    """The threats that stand after the mover's plan, and those that it answers, gravest first."""
    planned = played(game, plan)
    if planned.is_over:
        return ()
    threats = [
        threat
        for rival in range(1, game.rules.players + 1)
        if rival != game.to_move
        for threat in _threats_of(rival, game, planned, plan, voice)
    ]
    threats.sort(key=lambda threat: (list(ThreatKind).index(threat.kind), threat.answered))
    grave = [threat for threat in threats if threat.kind is not ThreatKind.CLAIM]
    return tuple(threats[: len(grave) + MOST_CLAIM_THREATS])


def _threats_of(
    rival: int, game: Game, planned: Game, plan: Steps, voice: Voice
) -> Iterator[Threat]:
    passes, unplanned = _pass_until(game, rival)
    later_passes, planned = _pass_until(planned, rival)
    standing = {danger.topic: danger for danger in _dangers(planned)}
    answered = []
    for danger in _dangers(unplanned):
        found = standing.get(danger.topic)
        if found is None or (found.kind, danger.kind) == (ThreatKind.END, ThreatKind.WIN):
            if _still_works(danger, planned):
                standing[danger.topic] = danger
            elif danger.kind in (ThreatKind.WIN, ThreatKind.EAST_WEST):
                answered.append(danger)
    when = "this turn" if has_turn(game, rival) else "next turn"
    told = set()
    for dangers, start, lead_in in (
        (list(standing.values()), planned, plan + later_passes),
        (answered, unplanned, passes),
    ):
        for kind, steps in dangers:
            route = next((step.route for step in reversed(steps) if step.reward), None) or ""
            if kind is ThreatKind.CLAIM and route in told:
                continue
            told.add(route)
            is_answered = dangers is answered
            yield Threat(
                kind=kind,
                seat=rival,
                text=_warning(kind, start, steps, when, is_answered, voice),
                route=route,
                answered=is_answered,
                lead_in=lead_in,
                steps=steps,
            )


def _pass_until(game: Game, seat: int) -> tuple[Steps, Game]:
    """Do as little as possible until the seat can act, or the game is over."""
    game, steps = game.copy(), []
    while not game.is_over and not (game.turn == seat and game.phase is Phase.ACTION):
        steps.append(idle_step(game))
        game.play(steps[-1])
    return tuple(steps), game


def _dangers(game: Game) -> Iterator[_Danger]:
    if game.is_over:
        return
    if ending := find_win(game) or _find_ending(game):
        won = played(game, ending).winners == (game.turn,)
        yield _Danger(ThreatKind.WIN if won else ThreatKind.END, ending)
    if link := _find_link(game):
        yield _Danger(ThreatKind.EAST_WEST, link)
    for claim in _ready_claims(game):
        yield _Danger(ThreatKind.CLAIM, claim)


def _still_works(danger: _Danger, game: Game) -> bool:
    try:
        after = played(game, danger.steps)
    except IllegalStepError:
        return False
    if danger.kind is ThreatKind.WIN:
        return after.is_over and after.winners == (game.turn,)
    if danger.kind is ThreatKind.END:
        return after.is_over and after.winners != (game.turn,)
    return danger.kind is ThreatKind.EAST_WEST and _links(game, after)


def _find_ending(game: Game) -> Steps | None:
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
        if cities & set(route.cities) or (route.name in position.markers and not position.pile):
            for steps in ways_to_claim(game, route.name):
                if played(game, steps).is_over:
                    return steps
    return None


def _find_link(game: Game, new_offices: int = _MOST_NEW_OFFICES) -> Steps | None:
    """A line that links East and West with at most this many claims."""
    position, seat = game.position, game.turn
    markers = position.players[seat - 1].unused_markers
    extra = Marker.EXTRA in markers
    gap = survey.east_west_gap(position, seat, full_cities=extra)
    if seat in position.east_west or gap is None or gap > new_offices:
        return None
    for steps in _new_offices(game, gap, extra):
        after = played(game, steps)
        if _links(game, after):
            return steps
        if gap > 1 and not after.is_over and (rest := _find_link(after, gap - 1)):
            return steps + rest
    return None


def _new_offices(game: Game, gap: int, extra: bool) -> Iterator[Steps]:
    """Lines that open an office in a city which would narrow the gap."""
    position, seat = game.position, game.turn
    raise_privilege = tuple(
        step for step in game.legal_steps() if step.marker and step.ability is Ability.PRIVILEGE
    )
    for city in game.board.cities:
        if survey.east_west_gap(position, seat, full_cities=extra, granted=city) == gap:
            continue
        spaces = survey.free_spaces(position, city)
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


def _warning(
    kind: ThreatKind, game: Game, steps: Steps, when: str, answered: bool, voice: Voice
) -> str:
    rival = game.turn
    claim = [part for part in parts_of(game, steps) if part.first.reward][-1:]
    after = played(game, steps)
    name = voice.name(rival)
    if kind is ThreatKind.CLAIM:
        marker = game.position.markers.get(steps[-1].route or "")
        also = f" and pick up the {MARKER_NAMES[marker]}" if marker else ""
        doing = phrase(claim[0], voice).removesuffix(" with no reward")
        return f"{name} is ready to {doing}{also}."
    how = f", by claiming {claim[0].first.route}" if claim else ""
    if kind is ThreatKind.EAST_WEST:
        deed = f"link East and West {when}{how}"
    elif kind is ThreatKind.WIN:
        total = after.scores()[rival - 1].total
        deed = f"end the game {when} and win with {counted(total, 'point')}{how}"
    else:
        deed = f"end the game {when}{how}, though {listed(map(voice.name, after.winners))} would "
        deed += "share the win" if len(after.winners) > 1 else "win"
    if answered:
        return f"{name} threatens to {deed}. The plan stops that."
    return f"{name} can {deed}."
