"""This game's tactics, each named only where a line shows it. coach.proto defines them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from hansa.coach.analysis import survey
from hansa.coach.analysis.lines import Part, Steps, entered, has_turn, parts_of
from hansa.coach.results import Cause, CauseKind
from hansa.engine.core.numbers import PRESTIGE_TO_END
from hansa.engine.game import Game
from hansa.engine.terms import Ending, Marker, Phase, StepKind

_CLEARING = (Marker.REMOVE3, Marker.MOVE3)
_LEAST_CLEARED = 2

# How near an ending must be for a step towards it to be worth a word.
_NEAR = {Ending.PRESTIGE: 5, Ending.CITIES: 2, Ending.MARKERS: 2}


class Line:
    """The mover's first `length` steps, which are to be explained, and what is expected after."""

    def __init__(self, game: Game, steps: Steps, length: int) -> None:
        self.game, self.steps, self.length = game, steps, length
        self.seat = seat = game.to_move or 0
        self.parts = parts_of(game, steps, cut=length)
        self.own = [part for part in self.parts if part.seat == seat and part.start < length]
        self.turn = self.own
        """Every seat's parts to the end of the mover's turn. Out of turn, only the move."""
        if has_turn(game, seat):
            now = self.parts[0].when
            self.turn = [p for p in self.parts if p.when == now and has_turn(p.before, seat)]

    @property
    def after_turn(self) -> Game:
        return self.turn[-1].after

    def cause(self, kind: CauseKind, shown_by: Part, **fields: Any) -> Cause:
        """A cause whose line ends with this part."""
        return Cause(kind=kind, seat=self.seat, line=self.steps[: shown_by.end], **fields)

    def after(self, part: Part) -> list[Part]:
        return [later for later in self.parts if later.start >= part.end]

    def additions(self) -> Iterator[tuple[Part, str]]:
        """Each route that the mover adds to, with the last of its own parts that does."""
        last = {route: part for part in self.own for route in part.routes if part.adds_to(route)}
        return ((part, route) for route, part in last.items())

    def claims_in_turn(self) -> list[Part]:
        return [part for part in self.turn if part.first.reward]


Tactic = Callable[[Line], Iterator[Cause]]


def squats(line: Line) -> Iterator[Cause]:
    """Sitting where a rival must displace the mover, and what the answer gains if they do."""
    for part, route in line.additions():
        if bait := _bait(line, part, route):
            yield bait
            continue
        after = line.after_turn
        rivals = [seat for seat in survey.owners_on(after, route) if seat != line.seat]
        if len(set(rivals)) == 1 and len(rivals) == after.board.routes[route].posts - 1:
            can_clear = {*after.position.players[rivals[0] - 1].unused_markers} & {*_CLEARING}
            if survey.pieces_on(after, route, line.seat) and not can_clear:
                fields = {"route": route, "rival": rivals[0], "before": len(rivals)}
                yield line.cause(CauseKind.SQUAT, line.turn[-1], **fields)


def _bait(line: Line, part: Part, route: str) -> Cause | None:
    for push, answer in pairwise(line.after(part)):
        step = push.first
        if (step.kind, step.route, step.owner) == (StepKind.DISPLACE, route, line.seat):
            before, after = (
                survey.pieces_on_board(game, line.seat) for game in (push.before, answer.after)
            )
            fields = {"route": route, "rival": push.seat, "before": before, "after": after}
            return line.cause(CauseKind.BAIT, answer, **fields) if after > before else None
    return None


def free_fills(line: Line) -> Iterator[Cause]:
    """An answer to the mover's displacement that fills a route of the rival's."""
    for push, answer in pairwise(line.parts):
        if push in line.own and push.first.kind is StepKind.DISPLACE:
            yield from _filled_by(line, answer, answer.seat)


def own_free_fills(line: Line) -> Iterator[Cause]:
    """The mover's own answer to a displacement fills a route."""
    if line.own[0].is_answer:
        yield from _filled_by(line, line.own[0], None)


def _filled_by(line: Line, answer: Part, rival: int | None) -> Iterator[Cause]:
    for route in answer.routes:
        if answer.adds_to(route) and survey.fills(answer.after, route, answer.seat):
            before, after = answer.counts(route, answer.seat)
            fields = {"route": route, "rival": rival, "before": before, "after": after}
            yield line.cause(CauseKind.FREE_FILL, answer, **fields)


def traps(line: Line) -> Iterator[Cause]:
    """A rival adds to a route, and the mover's marker clears it."""
    for clearing, filling, route, fields in _clearings(line):
        if clearing.seat == line.seat:
            yield line.cause(CauseKind.TRAP, clearing, route=route, rival=filling.seat, **fields)


def traps_sprung(line: Line) -> Iterator[Cause]:
    """The mover adds to a route, and a rival's marker clears it."""
    for clearing, filling, route, fields in _clearings(line):
        if filling in line.own:
            rival = clearing.seat
            yield line.cause(CauseKind.TRAPPED, clearing, route=route, rival=rival, **fields)


def _clearings(line: Line) -> Iterator[tuple[Part, Part, str, dict[str, Any]]]:
    for index, part in enumerate(line.parts):
        if part.first.kind is StepKind.USE and part.first.marker in _CLEARING:
            for route in part.routes:
                for earlier in line.parts[:index]:
                    if earlier.seat != part.seat and earlier.adds_to(route):
                        before, after = part.counts(route, earlier.seat)
                        if before - after >= _LEAST_CLEARED:
                            fields = {"marker": part.first.marker, "before": before, "after": after}
                            yield part, earlier, route, fields


def break_ups(line: Line) -> Iterator[Cause]:
    """The mover takes pieces off a route that it could have claimed, and does not put them back."""
    claimed = {part.first.route for part in line.claims_in_turn()}
    for part in line.own:
        for route in part.routes:
            before, after = part.counts(route, line.seat)
            stays_broken = not survey.fills(line.after_turn, route, line.seat)
            was_full = survey.fills(part.before, route, line.seat)
            if was_full and after < before and stays_broken and route not in claimed:
                yield line.cause(CauseKind.BREAK_UP, part, route=route, before=before, after=after)


def tolls(line: Line) -> Iterator[Cause]:
    """The mover takes a city, and a rival's claim then pays it prestige."""
    for part in line.own:
        for city in entered(part.steps):
            if part.before.controllers.get(city) != line.seat == part.after.controllers.get(city):
                for claim in line.after(part):
                    if claim.seat != line.seat and _paid_by(claim).get(city) == line.seat:
                        fields = {"route": claim.first.route, "rival": claim.seat, "city": city}
                        yield line.cause(CauseKind.TOLL, claim, **fields)


def tolls_paid(line: Line) -> Iterator[Cause]:
    """The mover's claim pays prestige to a rival."""
    for part in line.own:
        for city, seat in _paid_by(part).items():
            if seat != line.seat:
                route = part.first.route
                yield line.cause(CauseKind.PAYS_TOLL, part, route=route, city=city, rival=seat)


def _paid_by(part: Part) -> dict[str, int]:
    """The ends of a claimed route that somebody controls, with that seat."""
    if not part.first.reward:
        return {}
    controllers = part.before.controllers
    ends = part.before.board.routes[part.first.route or ""].cities
    return {city: controllers[city] for city in ends if city in controllers}


def hastenings(line: Line) -> Iterator[Cause]:
    """The mover's steps bring a near ending nearer, while one seat leads."""
    last = line.own[-1]
    if len(last.after.leaders) == 1:
        rival = None if last.after.leaders == (line.seat,) else last.after.leaders[0]
        for ending in Ending:
            (before, far), (after, near) = (_progress(g, ending) for g in (line.game, last.after))
            is_near = ending in last.after.endings if last.after.is_over else near <= _NEAR[ending]
            if is_near and (near < far or last.after.is_over):
                fields = {"ending": ending, "before": before, "after": after, "rival": rival}
                yield line.cause(CauseKind.HASTEN, last, **fields)


def _progress(game: Game, ending: Ending) -> tuple[int, int]:
    """The count that a player watches for an ending, and how far it has to go."""
    if ending is Ending.PRESTIGE:
        most = max(player.prestige for player in game.position.players)
        return most, PRESTIGE_TO_END - most
    if ending is Ending.CITIES:
        complete = len(survey.complete_cities(game))
        return complete, game.board.complete_cities - complete
    return game.position.pile, game.position.pile


def refills(line: Line) -> Iterator[Cause]:
    """The mover takes income that the line goes on to spend."""
    income = next((part for part in line.own if part.first.kind is StepKind.INCOME), None)
    if income:
        later = [part for part in line.after(income) if part.seat == line.seat]
        spending = [p for p in later if p.first.kind in (StepKind.PLACE, StepKind.DISPLACE)]
        had = survey.supply_of(income.before, line.seat)
        spent = sum(
            survey.supply_of(part.before, line.seat) - survey.supply_of(part.after, line.seat)
            for part in spending
        )
        if spent > had:
            yield line.cause(CauseKind.REFILL, spending[-1], before=had, after=spent)


def gatherings(line: Line) -> Iterator[Cause]:
    """The mover puts pieces down in order to move them on in its next turn."""
    for part, route in line.additions():
        for move in line.after(part):
            moves_on = move.before.phase is Phase.ACTION and move.first.kind is StepKind.LIFT
            if move.seat != line.seat or route not in move.routes:
                continue
            if moves_on and move not in line.turn and not move.adds_to(route):
                counts = {r: move.counts(r, line.seat)[1] for r in move.routes if move.adds_to(r)}
                before, left = move.counts(route, line.seat)
                if left < before and len(counts) == 1 and max(counts.values()) > 1:
                    ((target, after),) = counts.items()
                    yield line.cause(
                        CauseKind.GATHERS, move, route=route, target=target, after=after
                    )
            break


def exposures(line: Line) -> Iterator[Cause]:
    """A rival gets in the way on a route that the mover adds to and had to itself."""
    for part, route in line.additions():
        later = next(
            (p for p in line.after(part) if p.seat != line.seat and p.adds_to(route)), None
        )
        if later and set(survey.owners_on(later.before, route)) == {line.seat}:
            before, after = later.counts(route, line.seat)
            if 2 * before >= line.game.board.routes[route].posts:
                fields = {"route": route, "rival": later.seat, "before": before, "after": after}
                yield line.cause(CauseKind.EXPOSED, later, **fields)


def costly_displacements(line: Line) -> Iterator[Cause]:
    """The mover's displacement leaves the rival with more pieces on the board."""
    for push, answer in pairwise(line.parts):
        if push in line.own and push.first.kind is StepKind.DISPLACE:
            before, after = (
                survey.pieces_on_board(game, answer.seat) for game in (push.before, answer.after)
            )
            if after > before:
                fields = {"rival": answer.seat, "before": before, "after": after}
                yield line.cause(CauseKind.COSTLY, answer, route=push.first.route, **fields)


def idle_actions(line: Line) -> Iterator[Cause]:
    """The mover ends the turn with actions left."""
    last = line.own[-1]
    left = last.before.position.actions_left
    if last.first.kind is StepKind.END and left:
        yield line.cause(CauseKind.IDLE, last, before=left)
