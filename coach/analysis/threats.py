"""Threats: what each rival could do in their next turn if everyone passed until then."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import groupby, islice

from hansa.coach.analysis.claims import idle_step
from hansa.coach.analysis.dangers import dangers_in, still_works
from hansa.coach.analysis.lines import Steps, has_turn, parts_of, played
from hansa.coach.results import Threat, ThreatKind
from hansa.coach.wording.fragments import MARKER_NAMES, Voice, counted, listed
from hansa.coach.wording.phrases import phrase
from hansa.engine.game import Game
from hansa.engine.terms import Phase

# Of the lesser kinds, which would otherwise crowd out the rest.
_MOST = {ThreatKind.END: 1, ThreatKind.CLAIM: 2}


def find_threats(
    game: Game, plan: Steps, voice: Voice, hurried: Callable[[], bool] = lambda: False
) -> tuple[Threat, ...]:
    """The threats that stand after the mover's plan, and those that it answers, gravest first.

    Once `hurried` holds, only the quick looks are made.
    """
    planned = played(game, plan)
    if planned.is_over:
        return ()
    threats = [
        threat
        for rival in range(1, game.rules.players + 1)
        if rival != game.to_move
        for threat in _threats_of(rival, game, planned, plan, voice, hurried)
    ]
    threats.sort(key=lambda threat: (list(ThreatKind).index(threat.kind), threat.answered))
    by_kind = groupby(threats, lambda threat: threat.kind)
    return tuple(threat for kind, same in by_kind for threat in islice(same, _MOST.get(kind)))


def _threats_of(
    rival: int, game: Game, planned: Game, plan: Steps, voice: Voice, hurried: Callable[[], bool]
) -> Iterator[Threat]:
    passes, unplanned = _pass_until(game, rival)
    later_passes, planned = _pass_until(planned, rival)
    standing = {danger.topic: danger for danger in dangers_in(planned, hurried)}
    answered = []
    for danger in dangers_in(unplanned, hurried):
        found = standing.get(danger.topic)
        if found is None or (found.kind, danger.kind) == (ThreatKind.END, ThreatKind.WIN):
            if still_works(danger, planned):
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
