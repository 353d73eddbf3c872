"""Threats: what each rival could do in their next turn if everyone passed until then."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, islice

from hansa.coach.analysis.dangers import Lookout, pass_until, still_works
from hansa.coach.analysis.lines import Steps, played
from hansa.coach.results import Threat, ThreatKind
from hansa.engine.game import Game

# Of the lesser kinds, which would otherwise crowd out the rest.
_MOST = {ThreatKind.END: 1, ThreatKind.CLAIM: 2}


def find_threats(game: Game, plan: Steps, lookout: Lookout) -> tuple[Threat, ...]:
    """The threats that stand after the mover's plan, and those that it answers, gravest first."""
    if played(game, plan).is_over:
        return ()
    rivals = (seat for seat in range(1, game.rules.players + 1) if seat != game.to_move)
    threats = [threat for rival in rivals for threat in _threats_of(rival, game, plan, lookout)]
    threats.sort(key=lambda threat: (list(ThreatKind).index(threat.kind), threat.answered))
    by_kind = groupby(threats, lambda threat: threat.kind)
    return tuple(threat for kind, same in by_kind for threat in islice(same, _MOST.get(kind)))


def _threats_of(rival: int, game: Game, plan: Steps, lookout: Lookout) -> Iterator[Threat]:
    passes, unplanned = pass_until(game, rival)
    later_passes, planned = pass_until(played(game, plan), rival)
    standing = {danger.topic: danger for danger in lookout.dangers(planned)}
    answered = []
    for danger in lookout.dangers(unplanned):
        found = standing.get(danger.topic)
        if found is None or (found.kind, danger.kind) == (ThreatKind.END, ThreatKind.WIN):
            if still_works(danger, planned):
                standing[danger.topic] = danger
            elif danger.kind in (ThreatKind.WIN, ThreatKind.EAST_WEST):
                answered.append(danger)
    told = set()
    for dangers, lead_in in ((list(standing.values()), plan + later_passes), (answered, passes)):
        for danger in dangers:
            if danger.kind is not ThreatKind.CLAIM or danger.route not in told:
                told.add(danger.route)
                yield Threat(
                    kind=danger.kind,
                    seat=rival,
                    route=danger.route,
                    answered=dangers is answered,
                    lead_in=lead_in,
                    steps=danger.steps,
                )
