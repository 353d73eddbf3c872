"""Moves in words, such as "place a trader on Bremen-Minden". A phrase leaves out no step."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from hansa.coach.analysis.lines import Part
from hansa.coach.wording.voice import Voice
from hansa.engine.steps import Step
from hansa.engine.terms import Pieces, Shape, StepKind

_MOST_IN_SENTENCE = 4


def phrase(part: Part, voice: Voice, *, again: bool = False) -> str:
    """What a part does, as an order. With `again`, its route has just been named."""
    step, rest, say = part.first, part.steps[1:], voice.say
    match step.kind:
        case StepKind.INCOME:
            return say("move-income", pieces=_counted(step.pieces or Pieces(), voice))
        case StepKind.PLACE:
            return say("move-place", placed=_by_post(part.steps, "move-onto", voice))
        case StepKind.DISPLACE:
            return say(
                "move-displace",
                victim=_pieces([step], voice),
                post=_post(step, voice),
                shape=step.with_shape,
                pieces=_counted(step.pieces or Pieces(), voice),
            )
        case StepKind.CLAIM:
            claim = claim_phrase(step, voice, again=again)
            if not rest:
                return claim
            doing, permanent = (
                _doing(rest, voice),
                part.before.board.routes[step.route or ""].permanent,
            )
            return say(
                "move-permanent", claim=claim, permanent=permanent, used=bool(doing), doing=doing
            )
        case StepKind.USE:
            doing = _effect(step, voice) or _doing(rest, voice)
            return say("move-use-to" if doing else "move-use", marker=step.marker, doing=doing)
        case StepKind.END:
            return say("move-end", count=part.before.position.actions_left)
        case StepKind.MARKER:
            marker, seen = part.before.position.drawn, not part.start
            return say("move-marker", marker=marker, route=step.route, drawn=seen)
        case StepKind.PAWN | StepKind.WALK | StepKind.JUMP:
            return _pawn(part, voice)
        case _:
            return _doing(part.steps, voice) or say("move-stop")


def claim_phrase(step: Step, voice: Voice, *, again: bool = False) -> str:
    """A claim with its reward."""
    fields = ("route", "reward", "city", "shape", "ability", "points")
    return voice.say("move-claim", again=again, **{name: getattr(step, name) for name in fields})


def goes_without_saying(part: Part) -> bool:
    """Whether it only ends a turn that has no action left."""
    return part.first.kind is StepKind.END and not part.before.position.actions_left


def runs(parts: Sequence[Part], voice: Voice) -> Iterator[tuple[int, str]]:
    """A line as a few moves of one seat at a time, each with that seat."""
    told = [part for part in parts if not goes_without_saying(part)] or parts
    for seat, group in groupby(told, lambda part: part.seat):
        own = list(group)
        for start in range(0, len(own), _MOST_IN_SENTENCE):
            run = own[start : start + _MOST_IN_SENTENCE]
            *most, last = (
                phrase(part, voice, again=bool(i) and run[i - 1].routes == [part.first.route])
                for i, part in enumerate(run)
            )
            joined = voice.say("text-clause-gap").join(most)
            yield seat, voice.say("text-steps", most=joined, last=last) if most else last


def own_line(parts: Sequence[Part], voice: Voice, *, better: bool | None = None) -> str:
    """The mover's turn as orders, with the answers that it expects. `better` heads it so."""
    sentences: list[str] = []
    for seat, moves in runs(parts, voice):
        if seat != parts[0].seat:
            sentences.append(voice.say("line-expect", rival=voice.who(seat), moves=moves))
        elif sentences:
            sentences.append(voice.say("line-then", moves=moves))
        elif better is None:
            sentences.append(voice.sentence(moves))
        else:
            sentences.append(voice.say("line-better", moves=moves, error=better))
    return voice.paragraph(sentences)


def _doing(steps: Sequence[Step], voice: Voice) -> str:
    """What is done with pieces in a move, an answer or a marker's use. It may be nothing."""
    say = voice.say
    if settled := _of_kind(steps, StepKind.SETTLE):
        return say("move-settle", pieces=_pieces(settled, voice), city=settled[0].city)
    if removed := _of_kind(steps, StepKind.REMOVE):
        return say("move-remove", lifted=_by_post(removed, "move-from", voice))
    lifts, drops = _of_kind(steps, StepKind.LIFT), _of_kind(steps, StepKind.DROP, StepKind.ADD)
    lifted = _by_post(lifts, "move-from", voice) if lifts else ""
    if not drops:
        return lifted and say("move-lift", lifted=lifted)
    if len(lifts) == len(drops) and len({(drop.route, drop.ship) for drop in drops}) == 1:
        return say("move-shift", lifted=lifted, post=_post(drops[0], voice))
    placed = _by_post(drops, "move-onto", voice)
    return say("move-spread" if lifts else "move-put", lifted=lifted, placed=placed)


def _effect(step: Step, voice: Voice) -> str:
    if step.space:
        return voice.say("move-swap", city=step.city, left=step.space, right=step.space + 1)
    return voice.say("move-develop", ability=step.ability) if step.ability else ""


def _of_kind(steps: Iterable[Step], *kinds: StepKind) -> list[Step]:
    return [step for step in steps if step.kind in kinds]


def _post(step: Step, voice: Voice) -> str:
    return voice.say("move-post", route=step.route, ship=bool(step.ship))


def _by_post(steps: Iterable[Step], message: str, voice: Voice) -> str:
    posts: dict[str, list[Step]] = {}
    for step in steps:
        posts.setdefault(_post(step, voice), []).append(step)
    return voice.say.listed(
        voice.say(message, pieces=_pieces(group, voice), post=post) for post, group in posts.items()
    )


def _pieces(steps: Iterable[Step], voice: Voice) -> str:
    """The pieces that the steps move, merchants first, with any owner that the steps name."""
    counts = Counter((step.owner or 0, step.shape) for step in steps)
    return voice.say.listed(
        voice.say(
            "move-owned" if owner else "move-pieces",
            count=count,
            shape=shape,
            rival=voice.who(owner or None),
        )
        for (owner, shape), count in sorted(counts.items())
    )


def _counted(pieces: Pieces, voice: Voice) -> str:
    counts = {Shape.MERCHANT: pieces.merchants, Shape.TRADER: pieces.traders}
    return voice.say.listed(
        voice.say("move-pieces", count=count, shape=shape)
        for shape, count in counts.items()
        if count
    )


def _pawn(part: Part, voice: Voice) -> str:
    step, board = part.first, part.before.board
    # The letters are ours, and a real board does not show them.
    routes = board.provinces[step.province or ""].routes
    cities = sorted({city for route in routes for city in board.routes[route].cities})
    ends = step.kind is StepKind.WALK and not part.before.position.may_walk_first
    how = StepKind.END if ends else step.kind
    return voice.say("move-pawn", how=how, province=step.province, cities=voice.say.listed(cities))
