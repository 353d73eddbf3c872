"""Moves in words. Each is a phrase such as "place a trader on Bremen-Minden"."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from hansa.coach.analysis.lines import Part
from hansa.coach.wording.fragments import (
    MARKER_NAMES,
    Voice,
    counted,
    listed,
    pieces_name,
    shape_name,
    spelt,
)
from hansa.engine.steps import Step
from hansa.engine.terms import Marker, Phase, Pieces, Reward, Shape, StepKind


def phrase(part: Part, voice: Voice, *, brief: bool = False) -> str:
    """What a part does, as an order. `brief` leaves out what is paid and where pieces come from."""
    step = part.first
    if part.before.phase is Phase.DISPLACED and not _of_kind(part.steps, StepKind.LIFT):
        return _answer(part.steps)
    if part.before.phase is Phase.REMOVING or step.marker is Marker.REMOVE3:
        return _with_marker(step, _removal(part.steps, voice))
    if part.before.phase is Phase.MOVING3 or step.marker is Marker.MOVE3:
        return _with_marker(step, _shifting(part, voice, brief))
    match step.kind:
        case StepKind.INCOME:
            return "take income" + ("" if brief else f" of {pieces_name(step.pieces or Pieces())}")
        case StepKind.PLACE:
            return f"place {pieces_name(s.shape for s in part.steps)} on {step.route}"
        case StepKind.DISPLACE:
            return _displacement(step, voice, brief)
        case StepKind.CLAIM:
            return f"claim {step.route}{_reward(step)}"
        case StepKind.USE:
            return _use(part, voice)
        case StepKind.END:
            left = part.before.position.actions_left
            return "end the turn" + (f" with {spelt(left, 'action')} unused" if left else "")
        case StepKind.MARKER:
            drawn = part.before.position.drawn
            return f"put the {MARKER_NAMES[drawn] if drawn else 'marker'} on {step.route}"
        case StepKind.PAWN | StepKind.WALK | StepKind.JUMP:
            return _pawn(part, brief)
        case _:
            return _shifting(part, voice, brief) or "move nothing"


def outline(parts: Sequence[Part], voice: Voice, *, most: int = 4) -> str:
    """Several parts in one brief phrase. Of too many, the first and the claims are kept."""
    told = [part for part in parts if part.first.kind is not StepKind.END] or list(parts)
    if len(told) > most:
        weighty = [part for part in told[1:] if part.first.reward or part.first.marker]
        told = [told[0], *(weighty[1 - most :] or told[1:most])]
    phrases: list[str] = []
    for index, part in enumerate(told):
        words = phrase(part, voice, brief=True)
        route = part.first.route
        if index and part.first.reward and route and phrases[-1].endswith(route):
            words = words.replace(route, "it", 1)
        phrases.append(words)
    phrases = [_repeated(words, len(list(run))) for words, run in groupby(phrases)]
    *most_of_them, last = phrases
    return f"{', '.join(most_of_them)}, then {last}" if most_of_them else last


def _repeated(words: str, times: int) -> str:
    return {1: words, 2: f"{words} twice"}.get(times, f"{words} {spelt(times, 'time')}")


def _of_kind(steps: Iterable[Step], *kinds: StepKind) -> list[Step]:
    return [step for step in steps if step.kind in kinds]


def _by_route(steps: Iterable[Step], joint: str, name: Callable[[list[Step]], str]) -> str:
    routes: dict[str | None, list[Step]] = {}
    for step in steps:
        routes.setdefault(step.route, []).append(step)
    return listed(f"{name(group)} {joint} {route}" for route, group in routes.items())


def _own(steps: list[Step]) -> str:
    return pieces_name(step.shape for step in steps)


def _owned(steps: list[Step], voice: Voice) -> str:
    if steps[0].owner is None:
        return _own(steps)
    owners: dict[int, list[Step]] = {}
    for step in steps:
        owners.setdefault(step.owner or 0, []).append(step)
    return " and ".join(
        f"{voice.whose(owner)} {_own(group).removeprefix('a ')}" for owner, group in owners.items()
    )


def _answer(steps: Sequence[Step]) -> str:
    put = _of_kind(steps, StepKind.DROP, StepKind.ADD)
    return f"put {_by_route(put, 'on', _own)}" if put else "add no more pieces"


def _removal(steps: Sequence[Step], voice: Voice) -> str:
    removed = _of_kind(steps, StepKind.REMOVE)
    if not removed:
        return ""
    return f"take {_by_route(removed, 'off', lambda group: _owned(group, voice))}"


def _shifting(part: Part, voice: Voice, brief: bool) -> str:
    lifts = _of_kind(part.steps, StepKind.LIFT)
    drops = _of_kind(part.steps, StepKind.DROP, StepKind.ADD)
    if not drops:
        return f"lift {_by_route(lifts, 'from', lambda s: _owned(s, voice))}" if lifts else ""
    moved = f"move {_by_route(drops, 'to', lambda group: _owned(group, voice))}"
    sources = list(dict.fromkeys(step.route or "" for step in lifts))
    if not sources or (brief and lifts[0].owner is None):
        return moved
    if len({step.route for step in drops}) == 1:
        return f"move {_owned(drops, voice)} from {listed(sources)} to {drops[0].route}"
    return f"{moved}, from {listed(sources)}"


def _with_marker(first: Step, doing: str) -> str:
    if first.marker is None:
        return doing or "leave the other pieces where they are"
    return f"use the {MARKER_NAMES[first.marker]}" + (f" to {doing}" if doing else "")


def _displacement(step: Step, voice: Voice, brief: bool) -> str:
    assert step.owner and step.pieces
    words = f"displace {voice.whose(step.owner)} {shape_name(step.shape)} from {step.route}"
    if brief:
        return words
    return f"{words} with a {shape_name(step.with_shape)}, paying {pieces_name(step.pieces)}"


def _reward(step: Step) -> str:
    match step.reward:
        case Reward.OFFICE:
            return f" for an office in {step.city}"
        case Reward.EXTRA:
            piece = ", with a merchant" if step.shape is Shape.MERCHANT else ""
            return f" for an extra office in {step.city}{piece}"
        case Reward.DEVELOP:
            return f" to develop {step.ability}"
        case Reward.TABLE:
            return f" for the prestige table's {counted(step.points or 0, 'point')}"
        case _:
            return " with no reward"


def _use(part: Part, voice: Voice) -> str:
    step = part.first
    if step.city and step.space:
        offices = part.before.position.offices[step.city]
        left, right = (voice.whose(office.seat) for office in offices[step.space - 1 :][:2])
        return _with_marker(
            step, f"put {left} office in {step.city} to the right of {right} office"
        )
    return _with_marker(step, f"develop {step.ability}" if step.ability else "")


def _pawn(part: Part, brief: bool) -> str:
    step, board = part.first, part.before.board
    where = f"province {step.province}"
    if not brief:
        # The letters are ours, and a real board does not show them.
        routes = board.provinces[step.province or ""].routes
        cities = sorted({city for route in routes for city in board.routes[route].cities})
        where += f" (between {listed(cities)})"
    if step.kind is StepKind.PAWN:
        return f"put the pawn in {where}"
    if step.kind is StepKind.JUMP:
        return f"jump the pawn to {where}"
    first = part.before.position.may_walk_first
    return f"{'walk' if first else 'end the turn by walking'} the pawn to {where}"
