"""Steps, to and from messages."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import Any

from hansa import v1
from hansa.engine.errors import NotationError, quoted
from hansa.engine.game import Game
from hansa.engine.pauses import pause
from hansa.engine.steps import Step, decode, encode, steps_of
from hansa.engine.terms import Ability, Marker, Reward, Shape, StepKind
from hansa.engine.text.notation import read_step
from hansa.engine.text.tokeniser import Words, seat_names
from hansa.wire.errors import blaming
from hansa.wire.messages.terms import (
    check_length,
    optional_from_proto,
    pieces_from_proto,
    pieces_to_proto,
    to_proto,
)

MAX_LISTED_STEPS = 1024
"""In a move or a line, or to choose from. No position has more legal steps."""

_PLAIN_FIELDS = ("route", "city", "province", "owner", "space", "points", "ship")
_TERM_FIELDS: dict[str, type[StrEnum]] = {
    "kind": StepKind,
    "shape": Shape,
    "with_shape": Shape,
    "reward": Reward,
    "ability": Ability,
    "marker": Marker,
}


def step_to_proto(step: Step) -> v1.Step:
    """The text and the typed fields. The message is shared, so copy it before changing it."""
    return _message(step, step.city)


@lru_cache(maxsize=2**14)
def _message(step: Step, _city: str | None) -> v1.Step:
    """Steps are equal by their text, which does not say what city develops an ability."""
    return v1.Step(
        text=step.text,
        pieces=step.pieces and pieces_to_proto(step.pieces),
        **{name: getattr(step, name) for name in _PLAIN_FIELDS},
        **{name: to_proto(getattr(step, name)) for name in _TERM_FIELDS},
    )


def steps_to_proto(steps: Iterable[Step]) -> list[v1.Step]:
    return [step_to_proto(step) for step in steps]


def step_as_given(message: v1.Step, field: str) -> Step | str:
    """A message's text, or else its typed fields, as `Game.play` takes them."""
    pause()
    if message.text:
        return message.text
    if not message.kind:
        raise NotationError(f"{field} needs its text, or its kind and typed fields", field=field)
    with blaming(field):
        fields: dict[str, Any] = {name: getattr(message, name) or None for name in _PLAIN_FIELDS}
        for name, terms in _TERM_FIELDS.items():
            fields[name] = optional_from_proto(terms, getattr(message, name), name)
        pieces = pieces_from_proto(message.pieces)
        return Step(**fields, pieces=pieces if any(pieces) else None)


def steps_as_given(
    messages: Sequence[v1.Step], field: str, limit: int = MAX_LISTED_STEPS
) -> tuple[Step | str, ...]:
    check_length(messages, field, limit)
    return tuple(step_as_given(step, f"{field}[{index}]") for index, step in enumerate(messages))


def step_from_proto(game: Game, message: v1.Step, field: str) -> Step:
    """The step in its canonical spelling. It is on the game's board, and may not be legal now."""
    return _canonical(game, step_as_given(message, field), field)


def steps_from_proto(game: Game, messages: Sequence[v1.Step], field: str) -> tuple[Step, ...]:
    given = steps_as_given(messages, field)
    return tuple(_canonical(game, step, f"{field}[{index}]") for index, step in enumerate(given))


def _canonical(game: Game, step: Step | str, field: str) -> Step:
    pause()
    board, text = game.board, str(step)
    if (code := steps_of(board).codes.get(text)) is not None:
        return decode(board, code)
    try:
        if isinstance(step, str):
            names = seat_names(game.names, game.colours)
            step = read_step(Words(text, board, game.rules.players, names))
        if (step.owner or 1) > game.rules.players:
            raise NotationError(f"there is no seat {step.owner}")
        return decode(board, encode(board, step))
    except NotationError as error:
        problem = error.problems[0]
        message = f"{quoted(text)} is not a step: {problem.message}"
        raise NotationError(message, field=field, suggestions=problem.suggestions) from None
