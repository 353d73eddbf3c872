"""Reasons: the facts that a replay of a line shows, found by comparing before with after."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from hansa.coach.analysis import survey
from hansa.coach.analysis.lines import Part
from hansa.coach.results import Category, Reason, ReasonKind
from hansa.coach.wording.clauses import clause
from hansa.coach.wording.fragments import Voice, sentence
from hansa.engine.terms import Ability, Marker, Reward, StepKind

# Any office near the middle of the board shortens the way, which from nothing takes five.
EAST_WEST_IN_SIGHT = 3


def reasons_for(parts: Sequence[Part], index: int, voice: Voice) -> list[Reason]:
    """What one part of a line achieves, in the order in which to tell it.

    The later parts show what it is for, such as the claim of a route that it fills.
    """
    part = parts[index]
    change = _Change(part, [later for later in parts[index + 1 :] if later.seat == part.seat])
    reasons = [*change.on_routes(), *change.in_cities(), *change.on_player_board(), *change.score()]
    return [_worded(reason, part, voice) for reason in reasons]


def follow_up(part: Part, voice: Voice) -> Reason:
    """The reason that a claim in the seat's next turn gives."""
    step = part.first
    reason = _Change(part, ()).fact(
        ReasonKind.FOLLOW_UP, route=step.route, city=step.city, ability=step.ability
    )
    return _worded(reason, part, voice)


def _worded(reason: Reason, part: Part, voice: Voice) -> Reason:
    return replace(reason, text=sentence(clause(reason, part, voice)))


class _Change:
    """The two positions around a part, and the mover's own parts that follow it."""

    def __init__(self, part: Part, later: Sequence[Part]) -> None:
        self.part, self.later, self.seat = part, later, part.seat
        self.before, self.after = part.before.position, part.after.position

    def fact(self, kind: ReasonKind, **fields: Any) -> Reason:
        fields.setdefault("seat", self.seat)
        return Reason(kind=kind, start=self.part.start, end=self.part.end, **fields)

    def on_routes(self) -> Iterator[Reason]:
        routes = list(dict.fromkeys(step.route for step in self.part.steps if step.route))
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
        was, now = self.before.routes.get(route, ()), self.after.routes.get(route, ())
        owners = {piece.seat for piece in was}
        if len(owners) == 1 and 2 * len(was) >= self.before.board.routes[route].posts:
            (rival,) = owners
            left = survey.pieces_on(self.after, route, rival)
            if rival != self.seat and (left < len(was) or left < len(now)):
                yield self.fact(
                    ReasonKind.BLOCK, route=route, rival=rival, before=len(was), after=left
                )

    def _gained(self, route: str) -> Iterator[Reason]:
        before = survey.pieces_on(self.before, route, self.seat)
        after = survey.pieces_on(self.after, route, self.seat)
        if after <= before or self._changed_again(route):
            return
        yield self.fact(
            ReasonKind.ROUTE, route=route, before=before, after=after, **self._aim(route)
        )

    def _aim(self, route: str) -> dict[str, Any]:
        """What the route is for, unless its claim follows in this turn and will say so itself."""
        if any(part.first.reward and part.first.route == route for part in self._this_turn()):
            return {}
        ability = survey.ability_in_view(self.after, route, self.seat)
        city = None if ability else survey.office_in_view(self.after, route, self.seat)
        for step in (part.first for part in self.later):
            if step.reward and step.route == route:
                city, ability = step.city, step.ability
                break
        return {"city": city, "ability": ability, "marker": self.after.markers.get(route)}

    def _changed_again(self, route: str) -> bool:
        """Whether the count is about to change in this same turn, and so is not worth telling."""
        for part in self._this_turn():
            if any(step.route == route for step in part.steps):
                return part.first.kind is not StepKind.CLAIM
        return False

    def _this_turn(self) -> Iterator[Part]:
        now = (self.part.before.round, self.part.before.turn)
        return (part for part in self.later if (part.before.round, part.before.turn) == now)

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
        step, seat = self.part.first, self.seat
        if step.city is None:
            return
        was = self.part.before.controllers.get(step.city)
        if was != seat == self.part.after.controllers.get(step.city):
            yield self.fact(ReasonKind.CONTROL, city=step.city, rival=was)
        if step.reward is Reward.OFFICE and not survey.free_spaces(self.after, step.city):
            count = len(survey.complete_cities(self.after))
            yield self.fact(ReasonKind.COMPLETE, city=step.city, before=count - 1, after=count)
        before, after = (g.network_sizes[seat - 1] for g in (self.part.before, self.part.after))
        if after > max(before, 1):
            yield self.fact(ReasonKind.NETWORK, before=before, after=after)
        if seat not in self.before.east_west and len(self.before.east_west) < survey.PAID_LINKS:
            was, gap = (survey.east_west_gap(p, seat).offices for p in (self.before, self.after))
            if gap is not None and gap <= EAST_WEST_IN_SIGHT and (was is None or gap < was):
                yield self.fact(ReasonKind.EAST_WEST, before=was, after=gap)

    def on_player_board(self) -> Iterator[Reason]:
        step = self.part.first
        was, now = self.before.players[self.seat - 1], self.after.players[self.seat - 1]
        for ability in Ability:
            before, after = was.developed[ability], now.developed[ability]
            if after > before:
                yield self.fact(ReasonKind.ABILITY, ability=ability, before=before, after=after)
        if step.kind is StepKind.CLAIM and (marker := self.before.markers.get(step.route or "")):
            yield self.fact(ReasonKind.MARKER, route=step.route, marker=marker)
        if step.marker in (Marker.ACTIONS3, Marker.ACTIONS4):
            before, after = self.before.actions_left, self.after.actions_left
            yield self.fact(ReasonKind.ACTIONS, before=before, after=after)
        if not step.reward and not step.ability and sum(now.supply) > sum(was.supply):
            yield self.fact(ReasonKind.SUPPLY, before=sum(was.supply), after=sum(now.supply))

    def score(self) -> Iterator[Reason]:
        was, now = self.part.before.scores(), self.part.after.scores()
        for seat in sorted(range(1, len(now) + 1), key=lambda seat: seat != self.seat):
            for category, before, after in zip(Category, was[seat - 1], now[seat - 1], strict=True):
                if after != before:
                    yield self.fact(
                        ReasonKind.POINTS, seat=seat, category=category, before=before, after=after
                    )
        if self.part.after.is_over:
            won = self.part.after.winners == (self.seat,)
            kind = ReasonKind.WIN if won else ReasonKind.END
            yield self.fact(kind, after=now[self.seat - 1].total)
