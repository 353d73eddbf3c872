"""Reasons: the facts that a replay of a line shows, found by comparing before with after."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from hansa.coach.analysis import survey
from hansa.coach.analysis.lines import Part, entered
from hansa.coach.results import Category, Reason, ReasonKind
from hansa.engine.steps import Step
from hansa.engine.terms import Ability, Marker, Phase, StepKind
from hansa.search.ways import east_west_gap

# Any office near the middle of the board shortens the way, which from nothing takes five.
EAST_WEST_IN_SIGHT = 3


def reasons_for(parts: Sequence[Part], index: int) -> list[Reason]:
    """What one part of a line achieves, in the order in which to tell it.

    The later parts show what it is for, such as the claim of a route that it fills.
    """
    part = parts[index]
    change = _Change(part, [later for later in parts[index + 1 :] if later.seat == part.seat])
    on_board = [*change.on_routes(), *change.in_cities(), *change.permits()]
    return [*on_board, *change.on_player_board(), *change.score()]


def reasons_of(parts: Sequence[Part], wanted: Callable[[Part], bool]) -> tuple[Reason, ...]:
    """The reasons of some of a line's parts."""
    indices = (index for index, part in enumerate(parts) if wanted(part))
    return tuple(reason for index in indices for reason in reasons_for(parts, index))


def plan_reasons(parts: Sequence[Part], length: int) -> tuple[Reason, ...]:
    """The mover's reasons for a line's first `length` steps, and the claim that they prepare."""
    seat = parts[0].seat
    reasons = reasons_of(parts, lambda part: part.seat == seat and part.start < length)
    prepared = {reason.route for reason in reasons if reason.kind is ReasonKind.ROUTE}
    later = [part for part in parts if part.start >= length and part.seat == part.when[1] == seat]
    later = [part for part in later if part.before.phase is Phase.ACTION]
    for part in later:
        step = part.first
        if step.reward and part.when == later[0].when and step.route in prepared:
            fields = {"route": step.route, **_reward_of(step)}
            return (*reasons, _Change(part, ()).fact(ReasonKind.FOLLOW_UP, **fields))
    return reasons


def _reward_of(claim: Step) -> dict[str, Any]:
    return {"ability": claim.ability} if claim.ability else {"city": claim.city}


class _Change:
    """The two positions around a part, and the mover's own parts that follow it."""

    def __init__(self, part: Part, later: Sequence[Part]) -> None:
        self.part, self.later, self.seat = part, later, part.seat
        self.before, self.after = part.before.position, part.after.position

    def fact(self, kind: ReasonKind, **fields: Any) -> Reason:
        fields.setdefault("seat", self.seat)
        return Reason(kind=kind, start=self.part.start, end=self.part.end, **fields)

    def on_routes(self) -> Iterator[Reason]:
        routes = self.part.routes
        blocks = [reason for route in routes for reason in self._blocked(route)]
        yield from blocks
        for route in routes:
            if not any(block.route == route and block.after for block in blocks):
                yield from self._gained(route)
        step = self.part.first
        if step.province:
            yield from self._reached(step.province)
        if step.kind is StepKind.MARKER and step.route:
            for city in self.after.board.routes[step.route].cities:
                if self.part.after.controllers.get(city) == self.seat:
                    yield self.fact(ReasonKind.LURE, route=step.route, city=city)

    def _blocked(self, route: str) -> Iterator[Reason]:
        was, now = (survey.owners_on(game, route) for game in (self.part.before, self.part.after))
        owners = set(was)
        if len(owners) == 1 and 2 * len(was) >= self.before.board.routes[route].posts:
            (rival,) = owners
            left = now.count(rival)
            if rival != self.seat and (left < len(was) or left < len(now)):
                yield self.fact(
                    ReasonKind.BLOCK, route=route, rival=rival, before=len(was), after=left
                )

    def _gained(self, route: str) -> Iterator[Reason]:
        before, after = self.part.counts(route, self.seat)
        if after <= before or self._changed_again(route):
            return
        yield self.fact(
            ReasonKind.ROUTE, route=route, before=before, after=after, **self._aim(route)
        )

    def _aim(self, route: str) -> dict[str, Any]:
        """What the line gets from the route in a later turn. A claim in this one says so itself."""
        for part in self.later:
            step = part.first
            if step.reward and step.route == route and part.when != self.part.when:
                marker = self.after.markers.get(route)
                marker = marker if marker == part.before.position.markers.get(route) else None
                return {**_reward_of(step), "marker": marker}
            if route in part.routes and not (
                part.adds_to(route) and part.leaves_on(route, self.part.seat)
            ):
                break
        return {}

    def _changed_again(self, route: str) -> bool:
        """Whether the count is about to change in this same turn, and so is not worth telling."""
        for part in self._this_turn():
            if any(step.route == route for step in part.steps):
                return part.first.kind is not StepKind.CLAIM
        return False

    def _this_turn(self) -> Iterator[Part]:
        return (part for part in self.later if part.when == self.part.when)

    def _reached(self, province: str) -> Iterator[Reason]:
        provinces = self.after.board.provinces
        had = provinces[self.before.pawn].routes if self.before.pawn else ()
        for part in self._this_turn():
            route = part.first.route
            if part.first.province:
                return
            needs_pawn = part.first.kind in (StepKind.PLACE, StepKind.DISPLACE, StepKind.CLAIM)
            if needs_pawn and route in provinces[province].routes and route not in had:
                yield self.fact(ReasonKind.REACH, route=route)
                return

    def in_cities(self) -> Iterator[Reason]:
        seat, games = self.seat, (self.part.before, self.part.after)
        cities = entered(self.part.steps)
        if not cities:
            return
        had, has = map(survey.complete_cities, games)
        for city in cities:
            was, now = (game.controllers.get(city) for game in games)
            if was != seat == now:
                yield self.fact(ReasonKind.CONTROL, city=city, rival=was)
            if city in has - had:
                yield self.fact(ReasonKind.COMPLETE, city=city, before=len(had), after=len(has))
        before, after = (game.network_sizes[seat - 1] for game in games)
        if after > max(before, 1):
            yield self.fact(ReasonKind.NETWORK, before=before, after=after)
        if survey.would_score_link(self.part.before, seat):
            was, gap = (east_west_gap(game, seat).offices for game in games)
            if gap is not None and gap <= EAST_WEST_IN_SIGHT and (was is None or gap < was):
                yield self.fact(ReasonKind.EAST_WEST, before=was, after=gap)

    def permits(self) -> Iterator[Reason]:
        if not self.before.board.regions:
            return
        for city in sorted({*self.after.permits_spent} - {*self.before.permits_spent}):
            yield self.fact(ReasonKind.PERMIT_SPENT, city=city, route=self.part.first.route)
        was = survey.permit_holders(self.part.before)
        for city, seat in survey.permit_holders(self.part.after).items():
            if seat == self.seat != was.get(city):
                yield self.fact(ReasonKind.PERMIT, city=city, rival=was.get(city))

    def on_player_board(self) -> Iterator[Reason]:
        step = self.part.first
        was, now = self.before.players[self.seat - 1], self.after.players[self.seat - 1]
        for ability in Ability:
            before, after = was.developed[ability], now.developed[ability]
            if after > before:
                yield self.fact(ReasonKind.ABILITY, ability=ability, before=before, after=after)
        if step.kind is StepKind.CLAIM and (marker := self.before.markers.get(step.route or "")):
            yield self.fact(ReasonKind.MARKER, route=step.route, marker=marker)
        if step.reward and self.before.board.routes[step.route or ""].permanent:
            yield self.fact(ReasonKind.PERMANENT, route=step.route)
        if step.marker in (Marker.ACTIONS3, Marker.ACTIONS4):
            before, after = self.before.actions_left, self.after.actions_left
            yield self.fact(ReasonKind.ACTIONS, before=before, after=after)
        if not step.reward and not step.ability and sum(now.supply) > sum(was.supply):
            yield self.fact(ReasonKind.SUPPLY, before=sum(was.supply), after=sum(now.supply))

    def score(self) -> Iterator[Reason]:
        was, now = self.part.before.scores(), self.part.after.scores()
        for seat in sorted(range(1, len(now) + 1), key=lambda seat: seat != self.seat):
            for category in Category:
                before, after = (getattr(scores[seat - 1], category) for scores in (was, now))
                if after != before:
                    yield self.fact(
                        ReasonKind.POINTS, seat=seat, category=category, before=before, after=after
                    )
        if self.part.after.is_over:
            won = self.part.after.winners == (self.seat,)
            kind = ReasonKind.WIN if won else ReasonKind.END
            yield self.fact(kind, after=now[self.seat - 1].total)
