"""A move, drawn over the map."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hansa.coach.picture.geometry import Box, Curve, Point
from hansa.coach.picture.layout import MAP, TABLE, Layout
from hansa.coach.picture.palette import ARROW
from hansa.coach.picture.svg import circle, element, group, text, title
from hansa.engine.maps.boards import Board
from hansa.engine.maps.spelling import find_city, find_province, find_route
from hansa.engine.position import Position
from hansa.engine.steps import Step
from hansa.engine.terms import Reward, StepKind

_POINTER = 74
_CLEARANCE = 17
_HEAD = 17


class _Arrow(NamedTuple):
    """With no start it points in from nearby, as for a piece from the supply."""

    start: Point | None
    end: Point
    words: str


def arrows(position: Position, layout: Layout, move: Sequence[Step], mover: int | None) -> str:
    """An arrow for each piece moved and each place acted on, numbered if there are several.

    `mover` is given if the move has yet to be played, so that arrows can start at its pieces.
    """
    posts = [
        (route, piece, post)
        for route, pieces in position.routes.items()
        for piece, post in zip(pieces, layout.roads[route].posts, strict=False)
    ]

    def lift_from(lift: Step) -> Point | None:
        for entry in posts if mover else ():
            if entry[:2] == (lift.route, (lift.owner or mover, lift.shape)):
                posts.remove(entry)
                return entry[2]
        return _target(position.board, layout, lift)

    found = list(_arrows(position.board, layout, move, lift_from))
    things = [box.centre for box in layout.cities.values()]
    things += [post for road in layout.roads.values() for post in road.posts]
    things += [layout.markers[route].centre for route in position.markers]
    ends: Counter[Point] = Counter()
    drawn = [""] * len(found)
    # Pointers can come from any side, so they are placed last, clear of the other arrows.
    for index, arrow in sorted(enumerate(found), key=lambda item: item[1].start is None):
        curve = _curve(arrow, ends[arrow.end], things)
        ends[arrow.end] += 1
        things += map(curve.at, (0, 0.4, 0.6, 0.8))
        drawn[index] = _draw(curve, arrow, index + 1 if len(found) > 1 else None)
    return group(*drawn, color=ARROW, pointer_events="none", data_arrows="")


def _arrows(
    board: Board, layout: Layout, move: Sequence[Step], lift_from: Callable[[Step], Point | None]
) -> Iterator[_Arrow]:
    in_hand: list[Step] = []
    for step in move:
        target = _target(board, layout, step)
        if target is None:
            continue
        if step.kind is StepKind.LIFT:
            in_hand.append(step)
        elif step.kind is StepKind.DROP and (lift := _lift_of(step, in_hand)):
            in_hand.remove(lift)
            start = None if lift.route == step.route else lift_from(lift)
            yield _Arrow(start, target, f"{lift}; {step}")
        elif box := _reward_box(board, layout, step):
            yield _Arrow(target, _edge(box, target), str(step))
        else:
            yield _Arrow(None, target, str(step))
    for lift in in_hand:
        if target := lift_from(lift):
            yield _Arrow(None, target, str(lift))


def _lift_of(drop: Step, in_hand: list[Step]) -> Step | None:
    return next((s for s in in_hand if (s.owner, s.shape) == (drop.owner, drop.shape)), None)


def _target(board: Board, layout: Layout, step: Step) -> Point | None:
    if step.route:
        return layout.roads[find_route(board, step.route).name].middle
    if step.city:
        return layout.cities[find_city(board, step.city).name].centre.moved(0, 12)
    if step.province:
        return layout.provinces[find_province(board, step.province).name].centre
    return None


def _reward_box(board: Board, layout: Layout, step: Step) -> Box | None:
    """Where a claim takes its reward."""
    if step.reward is Reward.TABLE:
        return TABLE
    if step.reward and step.city:
        return layout.cities[find_city(board, step.city).name]
    if step.reward and step.ability and step.route:
        for name in find_route(board, step.route).cities:
            if board.cities[name].ability is step.ability:
                return layout.cities[name]
    return None


def _edge(box: Box, outside: Point) -> Point:
    """A point just inside the box, such that an arrow that stops short of it touches the box."""
    inner = box.grown(-_CLEARANCE - 4)
    return Point(
        min(max(outside.x, inner.left), inner.left + inner.width),
        min(max(outside.y, inner.top), inner.top + inner.height),
    )


def _curve(arrow: _Arrow, earlier: int, things: list[Point]) -> Curve:
    """Arrows that share an end fan out, so that each can be seen."""
    start = arrow.start or _open_ground(arrow.end, things)
    length = math.dist(start, arrow.end)
    bow = 0 if arrow.start is None else min(30 + length / 25, 55) + 26 * earlier
    bowed = (Curve.bowed(start, arrow.end, side * bow) for side in (1, -1))
    curve = max(bowed, key=lambda curve: _room(curve.at(0.5), things))
    if arrow.start:
        curve = curve._replace(start=start.towards(curve.control, _CLEARANCE))
    return curve._replace(end=curve.end.towards(curve.control, _CLEARANCE))


def _open_ground(target: Point, things: list[Point]) -> Point:
    """The emptiest of some points round a target."""
    around = [
        target.moved(_POINTER * math.cos(turn), _POINTER * math.sin(turn))
        for turn in (math.tau * part / 10 for part in range(10))
    ]
    return max(around, key=lambda point: _room(point, things))


def _room(point: Point, things: list[Point]) -> float:
    """How far the nearest thing is. Off the map there is no room."""
    on_map = MAP.grown(-14).overlaps(Box.around(point, 1, 1))
    return min(math.dist(point, thing) for thing in things) if on_map else 0


def _draw(curve: Curve, arrow: _Arrow, number: int | None) -> str:
    tip = curve.end
    neck = tip.towards(curve.control, _HEAD - 2)
    barbs = (tip.towards(curve.control, _HEAD, side * _HEAD * 0.6) for side in (1, -1))
    shaft = str(curve._replace(end=neck))
    head = f"M{tip}L" + "L".join(map(str, barbs)) + "Z"
    badge = curve.at(0.4) if arrow.start else curve.start
    return group(
        title(arrow.words),
        element("path", d=shaft, fill="none", stroke="#fff", stroke_width=10),
        element("path", d=head, fill="currentColor", stroke="#fff", stroke_width=2),
        element("path", d=shaft, fill="none", stroke="currentColor", stroke_width=6),
        circle(badge, 11, fill="currentColor", stroke="#fff", stroke_width=2) if number else "",
        text(str(number), badge, 14, fill="#fff") if number else "",
        stroke_linecap="round",
        stroke_linejoin="round",
        data_arrow=arrow.words,
    )
