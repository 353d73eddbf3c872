"""A turn in sentences, and the nudge that only points towards it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby

from hansa.coach.analysis.lines import Part
from hansa.coach.analysis.reasons import follow_up, reasons_for
from hansa.coach.results import Reason, ReasonKind, Threat, ThreatKind
from hansa.coach.wording.clauses import clause, points_clause
from hansa.coach.wording.fragments import MARKER_NAMES, Voice, listed, sentence
from hansa.coach.wording.phrases import phrase
from hansa.engine.game import Game
from hansa.engine.terms import Marker, Phase, Reward, StepKind


def tell_plan(parts: Sequence[Part], length: int, voice: Voice) -> tuple[list[str], list[Reason]]:
    """The sentences and reasons for a line's first `length` steps, and for the claim after them."""
    seat = parts[0].seat
    sentences, reasons = [], []
    for index, part in enumerate(parts):
        if part.start >= length:
            break
        if part.seat != seat:
            sentences.append(f"Expect {voice.name(part.seat)} to {phrase(part, voice)}.")
        elif not (index and _goes_without_saying(part)):
            found = reasons_for(parts, index, voice)
            sentences.append(
                f"{sentence(phrase(part, voice))} {effects(found, part, voice)}".strip()
            )
            reasons += found
    if claim := _next_claim([part for part in parts if part.start >= length], seat):
        sentences.append(f"Next turn, aim to {phrase(claim, voice)}.")
        reasons.append(follow_up(claim, voice))
    return sentences, reasons


def effects(reasons: Sequence[Reason], part: Part, voice: Voice) -> str:
    """A part's reasons as sentences: what it achieves, what it scores, and whether it ends all."""
    routes = {step.route for step in part.steps if step.kind is not StepKind.LIFT} - {None}
    named = routes.pop() if len(routes) == 1 else None
    points = [reason for reason in reasons if reason.kind is ReasonKind.POINTS]
    endings = [reason for reason in reasons if reason.kind in (ReasonKind.WIN, ReasonKind.END)]
    groups = (
        [clause(r, part, voice, named=named) for r in reasons if r not in points + endings],
        [points_clause(list(own), part, voice) for _, own in groupby(points, lambda r: r.seat)],
        [clause(reason, part, voice) for reason in endings],
    )
    told = zip(("That", "It", "And it"), filter(None, groups), strict=False)
    return " ".join(f"{subject} {listed(clauses)}." for subject, clauses in told)


def _goes_without_saying(part: Part) -> bool:
    return part.first.kind is StepKind.END and not part.before.position.actions_left


def _next_claim(parts: Iterable[Part], seat: int) -> Part | None:
    own = [part for part in parts if part.seat == part.before.turn == seat]
    own = [part for part in own if part.before.phase is Phase.ACTION]
    claims = (p for p in own if p.first.reward and p.before.round == own[0].before.round)
    return next(claims, None)


def nudge(
    parts: Sequence[Part], reasons: Sequence[Reason], threats: Sequence[Threat], voice: Voice
) -> str:
    """Where to look, without saying what to do there. `parts` are the mover's own in the plan."""
    game = parts[0].before
    if any(reason.kind is ReasonKind.WIN for reason in reasons):
        if all(part.first.kind is not StepKind.DISPLACE for part in parts):
            return "Look closely: you can win the game this turn."
        return "Look for a way to end the game this turn."
    grave = [threat for threat in threats if threat.kind in (ThreatKind.WIN, ThreatKind.EAST_WEST)]
    if any(threat.answered for threat in grave):
        rivals = listed(map(voice.name, sorted({threat.seat for threat in grave})))
        return f"Look at what {rivals} could do next."
    claims = [part.first for part in parts if part.first.reward]
    if claims:
        claim = max(claims, key=lambda step: step.reward is not Reward.NONE)
        return _look_at(game, claim.route or "", claim.city)
    for part in parts:
        if part.first.marker:
            only = part.first.marker in (Marker.ACTIONS3, Marker.ACTIONS4)
            return f"Remember your {'markers' if only else MARKER_NAMES[part.first.marker]}."
    on_routes = [reason for reason in reasons if reason.route]
    if on_routes:
        reason = max(on_routes, key=lambda reason: reason.after or 0)
        return _look_at(game, reason.route or "", reason.city)
    return _nudge_by_kind(game, parts)


def _nudge_by_kind(game: Game, parts: Sequence[Part]) -> str:
    steps = [step for part in parts for step in part.steps]
    if any(step.kind is StepKind.INCOME for step in steps):
        return "Count the pieces in your supply."
    if routes := [step.route for step in steps if step.route]:
        return _look_at(game, routes[-1], None)
    if any(step.province for step in steps):
        return "Think about which routes the pawn should border."
    if len(game.legal_steps()) == 1:
        return "There is nothing left to decide."
    return "Ask yourself whether anything more would help now."


def _look_at(game: Game, route: str, city: str | None) -> str:
    ends = [game.board.cities[name] for name in game.board.routes[route].cities]
    city = city or max(ends, key=lambda end: (end.ability is not None, len(end.spaces))).name
    return f"Look at the routes into {city}."
