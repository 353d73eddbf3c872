"""A move, drawn over the map."""

from __future__ import annotations

import math
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import NamedTuple

from hansa.coach.picture.geometry import Box, Curve, Point, mean
from hansa.coach.picture.layout.plan import Layout
from hansa.coach.picture.palette import ARROW
from hansa.coach.picture.svg import circle, element, group, text, title
from hansa.engine.maps.boards import Board
from hansa.engine.maps.spelling import find_city, find_province, find_route
from hansa.engine.pauses import pause
from hansa.engine.position import Position
from hansa.engine.steps import Step
from hansa.engine.terms import Reward, Shape, StepKind

MOST_ARROWS = 64
"""Of more, the last are drawn. Their numbers show that earlier ones are left out."""

_POINTER = 74
_CLEARANCE = 17
_HEAD = 17
_WIDEST_FAN = 4


class _Arrow(NamedTuple):
    """With no start it points in from nearby, as for a piece from the supply."""

    start: Point | None
    end: Point
    steps: tuple[Step, ...]


class _Places:
    """Where on the map each step acts."""

    def __init__(self, position: Position, layout: Layout, mover: int | None) -> None:
        self.board, self.layout, self.mover = position.board, layout, mover
        self._pieces: defaultdict[tuple[str, bool, int, Shape], list[Point]] = defaultdict(list)
        for ship, routes in ((False, position.routes), (True, position.ships)) if mover else ():
            for route, pieces in routes.items():
                posts = layout.roads[route].posts_of(ship=ship)
                for piece, post in zip(pieces, posts, strict=False):
                    self._pieces[route, ship, piece.seat, piece.shape].append(post)

    def target(self, step: Step) -> Point | None:
        if step.route:
            road = self.layout.roads[find_route(self.board, step.route).name]
            ships = road.posts_of(ship=True)
            if step.ship and ships:
                return mean(ships)
            houses = road.posts_of(ship=False)
            return houses[0] if ships and houses and step.shape and not step.reward else road.middle
        if step.city:
            return self.layout.cities[find_city(self.board, step.city).name].centre.moved(0, 12)
        if step.province:
            return self.layout.provinces[find_province(self.board, step.province).name].label.centre
        return None

    def lifted(self, lift: Step) -> Point | None:
        """The post of the piece that a step lifts, if it still stands there."""
        if self.mover and lift.route and lift.shape:
            standing = self._pieces[
                lift.route, bool(lift.ship), lift.owner or self.mover, lift.shape
            ]
            if standing:
                return standing.pop(0)
        return self.target(lift)


def arrows(position: Position, layout: Layout, move: Sequence[Step], mover: int | None) -> str:
    """An arrow for each piece moved and each place acted on, numbered if there are several.

    `mover` is given if the move has yet to be played, so that arrows can start at its pieces.
    """
    found = list(enumerate(_arrows(_Places(position, layout, mover), move), 1))
    things = [box.centre for box in layout.cities.values()]
    things += [post for road in layout.roads.values() for post in road.posts]
    things += [layout.markers[route].centre for route in position.markers]
    things += [layout.markers[n].centre for n, r in position.board.routes.items() if r.permanent]
    ends: Counter[Point] = Counter()
    drawn = {}
    # Pointers can come from any side, so they are placed last, clear of the other arrows.
    for number, arrow in sorted(found[-MOST_ARROWS:], key=lambda item: item[1].start is None):
        pause()
        curve = _curve(arrow, min(ends[arrow.end], _WIDEST_FAN), things, layout.frame)
        ends[arrow.end] += 1
        things += map(curve.at, (0, 0.4, 0.6, 0.8))
        drawn[number] = _draw(curve, arrow, number if len(found) > 1 else None)
    in_order = (drawn[number] for number in sorted(drawn))
    return group(*in_order, color=ARROW, pointer_events="none", data_arrows="")


def _arrows(places: _Places, move: Sequence[Step]) -> Iterator[_Arrow]:
    in_hand: defaultdict[tuple[int | None, Shape | None], deque[Step]] = defaultdict(deque)
    for step in move:
        target = places.target(step)
        if target is None:
            continue
        if step.kind is StepKind.LIFT:
            in_hand[step.owner, step.shape].append(step)
        elif step.kind is StepKind.DROP and in_hand[step.owner, step.shape]:
            lift = in_hand[step.owner, step.shape].popleft()
            start = None if lift.route == step.route else places.lifted(lift)
            yield _Arrow(start, target, (lift, step))
        elif box := _reward_box(places.board, places.layout, step):
            yield _Arrow(target, _edge(box, target), (step,))
        else:
            yield _Arrow(None, target, (step,))
    for lift in (lift for lifts in in_hand.values() for lift in lifts):
        if target := places.lifted(lift):
            yield _Arrow(None, target, (lift,))


def _reward_box(board: Board, layout: Layout, step: Step) -> Box | None:
    """Where a claim takes its reward."""
    if step.reward is Reward.TABLE:
        return layout.table
    if step.reward and step.city:
        return layout.cities[find_city(board, step.city).name]
    if step.reward and step.ability and step.route:
        for name in find_route(board, step.route).cities:
            if step.ability in board.cities[name].abilities:
                return layout.cities[name]
    return None


def _edge(box: Box, outside: Point) -> Point:
    """A point just inside the box, such that an arrow that stops short of it touches the box."""
    inner = box.grown(-_CLEARANCE - 4)
    return Point(
        min(max(outside.x, inner.left), inner.right),
        min(max(outside.y, inner.top), inner.bottom),
    )


def _curve(arrow: _Arrow, earlier: int, things: list[Point], frame: Box) -> Curve:
    """Arrows that share an end fan out, so that each can be seen."""
    start = arrow.start or _open_ground(arrow.end, things, frame)
    length = math.dist(start, arrow.end)
    bow = 0 if arrow.start is None else min(30 + length / 25, 55) + 26 * earlier
    bowed = (Curve.bowed(start, arrow.end, side * bow) for side in (1, -1))
    curve = max(bowed, key=lambda curve: _room(curve.at(0.5), things, frame))
    if arrow.start:
        curve = curve._replace(start=start.towards(curve.control, _CLEARANCE))
    return curve._replace(end=curve.end.towards(curve.control, _CLEARANCE))


def _open_ground(target: Point, things: list[Point], frame: Box) -> Point:
    """The emptiest of some points round a target."""
    around = [
        target.moved(_POINTER * math.cos(turn), _POINTER * math.sin(turn))
        for turn in (math.tau * part / 10 for part in range(10))
    ]
    return max(around, key=lambda point: _room(point, things, frame))


def _room(point: Point, things: list[Point], frame: Box) -> float:
    """How far the nearest thing is. Off the map there is no room."""
    on_map = frame.grown(-14).overlaps(Box.around(point, 1, 1))
    return min(map(math.dist, repeat(point), things)) if on_map else 0


def _draw(curve: Curve, arrow: _Arrow, number: int | None) -> str:
    tip = curve.end
    neck = tip.towards(curve.control, _HEAD - 2)
    barbs = (tip.towards(curve.control, _HEAD, side * _HEAD * 0.6) for side in (1, -1))
    shaft = str(curve._replace(end=neck))
    head = f"M{tip}L" + "L".join(map(str, barbs)) + "Z"
    badge = curve.at(0.4) if arrow.start else curve.start
    words = "; ".join(map(str, arrow.steps))
    return group(
        title(words),
        element("path", d=shaft, fill="none", stroke="#fff", stroke_width=10),
        element("path", d=head, fill="currentColor", stroke="#fff", stroke_width=2),
        element("path", d=shaft, fill="none", stroke="currentColor", stroke_width=6),
        circle(badge, 11, fill="currentColor", stroke="#fff", stroke_width=2) if number else "",
        text(str(number), badge, 14 if number < 100 else 10, 18, fill="#fff") if number else "",
        stroke_linecap="round",
        stroke_linejoin="round",
        data_arrow=words,
    )
