"""Reading a step, as the product writes it or as people type it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from hansa.engine.errors import NotationError, quoted
from hansa.engine.maps.spelling import fold, nearest, term_named
from hansa.engine.steps import Step
from hansa.engine.terms import Ability, Colour, Marker, Reward, Shape, StepKind
from hansa.engine.text.tokeniser import Words

_SUGGESTIONS = 5


def read_step(words: Words, keywords: Iterable[str] = ()) -> Step:
    """The step that these words spell. `keywords` are what else a first word could have meant."""
    first = words.take("the step")
    kind = term_named(StepKind, first)
    if kind is None:
        raise NotationError(
            f"no step starts with {quoted(first)}",
            suggestions=["end"] if first == "pass" else nearest(first, [*StepKind, *keywords]),
        )
    fields = _read_fields(kind, words)
    words.finish()
    return Step(kind, **fields)


def nearest_steps(text: str, legal: Iterable[Step]) -> list[str]:
    """The few legal steps that are spelt most like a text."""
    typed = _trigrams(fold(text[:200]))

    def distance(step: str) -> float:
        own = _trigrams(fold(step))
        return -len(own & typed) / len(own | typed)

    return sorted(map(str, legal), key=distance)[:_SUGGESTIONS]


def _trigrams(text: str) -> set[str]:
    padded = f"  {text.replace('-', ' ')} "
    return {padded[start : start + 3] for start in range(len(padded) - 2)}


def _read_fields(kind: StepKind, words: Words) -> dict[str, Any]:
    match kind:
        case StepKind.INCOME:
            return {"pieces": words.pieces()}
        case StepKind.PLACE | StepKind.ADD:
            return {"shape": words.shape(), **_post(words)}
        case StepKind.LIFT | StepKind.DROP:
            return {"owner": words.try_seat(), "shape": words.shape(), **_post(words)}
        case StepKind.REMOVE:
            return {"owner": words.seat(), "shape": words.shape(), **_post(words)}
        case StepKind.DISPLACE:
            return _read_displacement(words)
        case StepKind.CLAIM:
            return {"route": words.route(), **_read_reward(words)}
        case StepKind.USE:
            return _read_use(words)
        case StepKind.DRAW:
            return {"marker": words.marker()}
        case StepKind.MARKER:
            return {"route": _route(words)}
        case StepKind.PAWN | StepKind.WALK | StepKind.JUMP:
            words.accept("to")
            return {"province": words.province()}
        case StepKind.SETTLE:
            shape = words.try_term(Shape)
            words.accept("in")
            return {"city": words.city(), "shape": shape or words.shape()}
        case StepKind.END:
            words.accept("turn")
    return {}


def _route(words: Words) -> str:
    words.accept("on", "onto", "to", "from", "at")
    return words.route()


def _post(words: Words) -> dict[str, Any]:
    return {"route": _route(words), "ship": words.accept("ship")}


def _read_displacement(words: Words) -> dict[str, Any]:
    target = {"owner": words.seat(), "shape": words.shape(), **_post(words)}
    if not words.accept("with"):
        raise words.expected('"with" and your own piece')
    own = words.shape()
    if not words.accept("pay", "paying"):
        raise words.expected('"pay" and the pieces paid')
    return {**target, "with_shape": own, "pieces": words.pieces()}


def _read_reward(words: Words) -> dict[str, Any]:
    reward = words.term(Reward, "the reward (none, office, extra, develop or table)")
    if reward is Reward.NONE:
        return {"reward": reward}
    if reward is Reward.DEVELOP:
        return {"reward": reward, "ability": words.term(Ability, "the ability")}
    if reward is Reward.TABLE:
        colour = words.try_term(Colour)
        points = words.board.table_points[colour] if colour else words.number("the table's space")
        return {"reward": reward, "points": points}
    words.accept("in")
    city = words.city()
    shape: Shape | None = words.shape() if reward is Reward.EXTRA else None
    return {"reward": reward, "city": city, "shape": shape}


def _read_use(words: Words) -> dict[str, Any]:
    marker = words.marker()
    if marker is Marker.DEVELOP:
        return {"marker": marker, "ability": words.term(Ability, "the ability")}
    if marker is Marker.SWAP:
        return {"marker": marker, "city": words.city(), "space": words.number("the left space")}
    return {"marker": marker}
