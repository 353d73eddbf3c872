"""Causes: why a plan is good, and what is wrong with a move. They need a line, and no search."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

from hansa.coach.analysis import survey, tactics
from hansa.coach.analysis.dangers import Lookout, pass_until
from hansa.coach.analysis.lines import (
    Part,
    entered,
    has_turn,
    last_claim,
    parts_of,
    played,
    replayed,
)
from hansa.coach.analysis.reasons import reasons_of
from hansa.coach.analysis.tactics import Line
from hansa.coach.results import Cause, CauseKind, Judgement
from hansa.engine.game import Game
from hansa.engine.terms import Phase, Reward

MOST_FOR_PLAN = 3
MOST_FOR_MOVE = 2


def plan_causes(line: Line, lookout: Lookout) -> tuple[Cause, ...]:
    """The ideas of a plan, weightiest first. One that ends the game needs none."""
    if line.after_turn.is_over:
        return ()
    causes = chain(
        tactics.traps(line),
        _delay(line, lookout),
        _otherwise(line, lookout),
        tactics.squats(line),
        tactics.own_free_fills(line),
        tactics.tolls(line),
        (cause for cause in tactics.hastenings(line) if cause.rival is None),
        tactics.free_fills(line),
        tactics.gatherings(line),
        tactics.break_ups(line),
        tactics.refills(line),
    )
    return _first_of_each_kind(causes, MOST_FOR_PLAN)


def explained(game: Game, judgement: Judgement, lookout: Lookout) -> Judgement:
    """A judgement with the reasons and causes that its lines show."""
    seat, better = judgement.seat, judgement.better + judgement.better_line
    reply = parts_of(played(game, judgement.steps), judgement.reply)
    return replace(
        judgement,
        better_reasons=reasons_of(parts_of(game, better), lambda part: part.seat == seat),
        reply_reasons=reasons_of(reply, lambda part: part.seat != seat),
        causes=move_causes(game, judgement, lookout),
    )


def move_causes(game: Game, judgement: Judgement, lookout: Lookout) -> tuple[Cause, ...]:
    """What is wrong with a move, weightiest first. Only an error has any."""
    if not judgement.verdict.is_error:
        return ()
    line = Line(game, judgement.steps + judgement.reply, len(judgement.steps))
    steps = judgement.better + judgement.better_line
    better = Line(game, steps, len(steps))
    allowed, missed = list(_allows(line, better, lookout)), list(_misses(line, better))
    causes = chain(
        (cause for cause in missed + allowed if played(game, cause.line).is_over),
        (cause for cause in _only_in(line, better, tactics.hastenings) if cause.rival),
        tactics.free_fills(line),
        tactics.traps_sprung(line),
        tactics.break_ups(line),
        tactics.idle_actions(line),
        allowed,
        missed,
        _only_in(line, better, tactics.tolls_paid),
        _only_in(line, better, tactics.costly_displacements),
        tactics.exposures(line),
        _lags(line, better),
    )
    return _first_of_each_kind(causes, MOST_FOR_MOVE)


def _first_of_each_kind(causes: Iterable[Cause], most: int) -> tuple[Cause, ...]:
    def firsts() -> Iterator[Cause]:
        seen = set()
        for cause in causes:
            kind = CauseKind.SQUAT if cause.kind is CauseKind.BAIT else cause.kind
            if kind not in seen:
                seen.add(kind)
                yield cause

    return tuple(islice(firsts(), most))


def _only_in(line: Line, better: Line, tactic: tactics.Tactic) -> Iterator[Cause]:
    """What the better turn does too is not what is wrong with the move."""
    shared = {(cause.route, cause.ending) for cause in tactic(better)}
    return (cause for cause in tactic(line) if (cause.route, cause.ending) not in shared)


def _touched(*lines: Line) -> list[str]:
    """The routes that the mover's turns use, and those into the cities that they enter."""
    steps = [
        s for line in lines for part in line.turn if part.seat == line.seat for s in part.steps
    ]
    cities = set(entered(steps))
    into = (r.name for r in lines[0].game.board.routes.values() if cities & set(r.cities))
    return list(dict.fromkeys([*(step.route for step in steps if step.route), *into]))


def _otherwise(line: Line, lookout: Lookout) -> Iterator[Cause]:
    game, players = line.game, line.game.rules.players
    for rival in ((game.turn + ahead - 1) % players + 1 for ahead in range(players)):
        routes = [route for route in _touched(line) if survey.pieces_on(game, route, rival)]
        if rival == line.seat or not routes or lookout.hurried():
            continue
        passes, unplanned = pass_until(game, rival)
        planned = pass_until(line.after_turn, rival)[1]
        for route in [] if unplanned.is_over or planned.is_over else routes:
            steps = lookout.best_claim(unplanned, route)
            if steps and replayed(planned, steps) is None:
                claim = last_claim(steps)
                if all(claim not in way for way in lookout.claims(planned, route)):
                    kind, shown = CauseKind.OTHERWISE, passes + steps
                    yield Cause(kind=kind, seat=line.seat, line=shown, rival=rival, route=route)


def _delay(line: Line, lookout: Lookout) -> Iterator[Cause]:
    game = line.game
    if game.phase is Phase.ACTION:
        endings = list(lookout.endings(game))
        if endings and all(line.seat not in played(game, steps).winners for steps in endings):
            steps = min(endings, key=len)
            route = next(step.route for step in reversed(steps) if step.reward)
            yield Cause(kind=CauseKind.DELAY, seat=line.seat, line=steps, route=route)


def _allows(line: Line, better: Line, lookout: Lookout) -> Iterator[Cause]:
    """The rivals' claims in the reply that the better turn would have prevented."""
    touched = _touched(line, better)
    for part in line.parts:
        route, rival = part.first.route or "", part.seat
        wins = part.after.winners == (rival,)
        if rival == line.seat or not part.first.reward or not (wins or route in touched):
            continue
        start = pass_until(better.after_turn, rival)[1]
        if not start.is_over and not _can_repeat(line, part, start, lookout):
            before, after = (
                survey.pieces_on(game, route, line.seat) for game in (line.game, line.own[-1].after)
            )
            fields = {"route": route, "rival": rival, "before": before, "after": after}
            yield line.cause(CauseKind.ALLOWS, part, **fields)


def _can_repeat(line: Line, claim: Part, start: Game, lookout: Lookout) -> bool:
    """Whether a rival can make the same claim, or win if that did, from another turn's start."""
    first = next(p for p in line.parts if p.when == claim.when and p.seat == claim.seat)
    again = replayed(start, line.steps[first.start : claim.end])
    if claim.after.winners == (claim.seat,):
        ends = [again, *(played(start, steps) for steps in lookout.endings(start))]
        return bool(lookout.win(start)) or any(e and e.winners == (claim.seat,) for e in ends)
    ways = lookout.claims(start, claim.first.route or "")
    return again is not None or any(claim.first in steps for steps in ways)


def _misses(line: Line, better: Line) -> Iterator[Cause]:
    """The better turn's claims that the move's turn lacks, a winning one first."""
    made = {part.first for part in line.claims_in_turn()}
    routes = {step.route for step in made}
    for part in reversed(better.claims_in_turn()):
        wins = part.after.winners == (line.seat,) != line.after_turn.winners
        is_new = part.first.route not in routes
        if wins or is_new or (part.first not in made and part.first.reward is not Reward.NONE):
            yield better.cause(CauseKind.MISSES, part, route=part.first.route)


def _lags(line: Line, better: Line) -> Iterator[Cause]:
    """Where the move's turn leaves the mover behind what the better turn does."""
    seat, ends = line.seat, (better.after_turn, line.after_turn)
    if any(end.is_over for end in ends):
        return
    claimed = {part.first.route for part in line.claims_in_turn()}
    counts = {
        route: [survey.pieces_on(end, route, seat) for end in ends]
        for _, route in better.additions()
        if route not in claimed
    }
    gaps = {route: line.game.board.routes[route].posts - n[0] for route, n in counts.items()}
    for route in sorted(counts, key=gaps.__getitem__):
        before, after = counts[route]
        if before > after:
            fields = {"route": route, "before": before, "after": after}
            yield line.cause(CauseKind.SLOWER, line.turn[-1], **fields)
    before, after = (survey.supply_of(end, seat) for end in ends)
    if has_turn(line.game, seat) and before > 1 and not after:
        yield line.cause(CauseKind.RUNS_DRY, line.turn[-1], before=before, after=after)
