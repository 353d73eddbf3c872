"""Hints and reviews, to and from messages.

The coach's results have the names and the fields of their messages, so one walk converts them all.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import is_dataclass, replace
from enum import StrEnum
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from hansa import v1
from hansa.coach.analysis.searches.thinker import check_plain
from hansa.coach.forecasts import Category
from hansa.coach.hints import Move, move_texts, read_depth
from hansa.coach.results import Hint, HintDepth, Judgement, Review, ReviewedMove
from hansa.coach.reviews import Progress, Reviewer, Turns, read_seat, read_turns
from hansa.coach.wording.catalogue import DEFAULT_LANGUAGE, read_language
from hansa.engine.game import Game
from hansa.engine.position import Score
from hansa.engine.steps import Step
from hansa.search.options import Forbid, Options
from hansa.wire.errors import ServiceError
from hansa.wire.messages.games import score_to_proto
from hansa.wire.messages.steps import step_to_proto, steps_as_given, steps_from_proto
from hansa.wire.messages.terms import (
    from_proto,
    given,
    list_from_proto,
    optional_from_proto,
    to_proto,
)
from hansa.wire.messages.thinking import assumptions_from_proto, thinking_fields, thinking_to_proto


def hint_request(
    game: Game,
    options: Options,
    *,
    depth: HintDepth | str = HintDepth.STEPS,
    move: Move = (),
    language: str = DEFAULT_LANGUAGE,
) -> v1.GetHintRequest:
    check_plain(options, "a hint")
    return v1.GetHintRequest(
        **_asking(game, options, language),
        depth=to_proto(read_depth(depth)),
        move=[v1.Step(text=text) for text in move_texts(move)],
    )


def coach_options(request: v1.GetHintRequest | v1.ReviewGameRequest) -> Options:
    """How hard to think, and what to leave out."""
    forbid = list_from_proto(Forbid, request.forbid, "forbid")
    return Options(**thinking_fields(request), forbid=forbid)


def hint_arguments(request: v1.GetHintRequest) -> dict[str, Any]:
    """The `depth`, `move` and `language` of `advise`."""
    return {
        "depth": optional_from_proto(HintDepth, request.depth, "depth") or HintDepth.STEPS,
        "move": steps_as_given(request.move, "move"),
        "language": read_language(request.language),
    }


def hint_to_proto(hint: Hint) -> v1.GetHintResponse:
    return v1.GetHintResponse(**_fields_for(v1.GetHintResponse, hint))


def hint_from_proto(game: Game, message: v1.GetHintResponse) -> Hint:
    hint = Hint(**_fields_from(game, message, Hint))
    return replace(hint, assumptions=assumptions_from_proto(game, hint.assumptions))


def review_request(
    game: Game,
    options: Options,
    *,
    seat: int | str | None = None,
    turns: Turns | int | None = None,
    language: str = DEFAULT_LANGUAGE,
) -> v1.ReviewGameRequest:
    check_plain(options, "a review")
    first, last = read_turns(turns)
    return v1.ReviewGameRequest(
        **_asking(game, options, language),
        seat=None if seat is None else read_seat(game, seat),
        first_turn=first,
        last_turn=last,
    )


def review_arguments(request: v1.ReviewGameRequest) -> dict[str, Any]:
    """The `seat`, `turns` and `language` of `Reviewer`."""
    turns = given(request, "first_turn"), given(request, "last_turn")
    return {"seat": given(request, "seat"), "turns": turns, "language": request.language}


def move_response(reviewer: Reviewer, move: ReviewedMove) -> v1.ReviewGameResponse:
    """The stream's message for the move that was just judged."""
    judgement = v1.Judgement(**_fields_for(v1.Judgement, move))
    return v1.ReviewGameResponse(
        move=v1.ReviewedMove(**_fields_for(v1.ReviewedMove, move), judgement=judgement),
        done=reviewer.total - reviewer.remaining,
        total=reviewer.total,
    )


def summary_response(review: Review, *, include_saved: bool = False) -> v1.ReviewGameResponse:
    """The stream's last message."""
    summary = v1.ReviewSummary(
        **_fields_for(v1.ReviewSummary, review),
        saved=review.saved() if include_saved else None,
        forbid=sorted(to_proto(Forbid(kind)) for kind in review.forbid),
    )
    return v1.ReviewGameResponse(summary=summary, done=len(review.moves), total=review.total)


def review_from_proto(
    game: Game, responses: Iterable[v1.ReviewGameResponse], on_move: Progress | None = None
) -> Review:
    """Read a whole stream, passing on each move as it comes."""
    moves: list[ReviewedMove] = []
    review = None
    for response in responses:
        if response.HasField("move"):
            judgement = _fields_from(game, response.move.judgement, Judgement)
            moves.append(
                ReviewedMove(**judgement, **_fields_from(game, response.move, ReviewedMove))
            )
            if on_move is not None:
                on_move(moves[-1], response.done, response.total)
        if response.HasField("summary"):
            summary = response.summary
            fields: dict[str, Any] = _fields_from(game, summary, Review) | {
                "assumptions": assumptions_from_proto(game, summary.assumptions),
                "forbid": frozenset(list_from_proto(Forbid, summary.forbid, "forbid")),
            }
            review = Review(**fields, moves=tuple(moves), total=response.total, game=game.copy())
    if review is None:
        raise ServiceError("UNAVAILABLE", "the review ended without its summary")
    return review


def _asking(game: Game, options: Options, language: str) -> dict[str, Any]:
    return thinking_to_proto(game, options) | {
        "language": read_language(language),
        "forbid": sorted(to_proto(Forbid(kind)) for kind in options.forbid),
    }


@cache
def _shared(result: Any, message: Any) -> Mapping[str, Any]:
    """The type of each field that a result and a message both have."""
    names = message.DESCRIPTOR.fields_by_name
    hints = get_type_hints(result).items()
    return {
        name: kind for name, kind in hints if name in names and get_origin(kind) is not frozenset
    }


def _fields_for(message: Any, result: Any) -> dict[str, Any]:
    return {name: _written(getattr(result, name)) for name in _shared(result.__class__, message)}


def _written(value: Any) -> Any:
    if isinstance(value, Step):
        return step_to_proto(value)
    if isinstance(value, Score):
        return score_to_proto(value)
    if isinstance(value, StrEnum):
        return to_proto(value)
    if isinstance(value, tuple):
        return [_written(item) for item in value]
    if is_dataclass(value):
        message = getattr(v1, type(value).__name__)
        return message(**_fields_for(message, value))
    return value


def _fields_from(game: Game, message: Any, result: Any) -> dict[str, Any]:
    stated = {field.name for field, _ in message.ListFields()}
    fields: dict[str, Any] = {}
    for name, kind in _shared(result, message.__class__).items():
        if isinstance(kind, UnionType) and name not in stated:
            fields[name] = None
        else:
            plain = get_args(kind)[0] if isinstance(kind, UnionType) else kind
            fields[name] = _read(game, getattr(message, name), plain, name)
    return fields


def _read(game: Game, value: Any, kind: Any, name: str) -> Any:
    if get_origin(kind) is tuple:
        item = get_args(kind)[0]
        if item is Step:
            return steps_from_proto(game, value, name)
        return tuple(_read(game, each, item, name) for each in value)
    if kind is Score:
        return Score.of([getattr(value, category) for category in Category])
    if issubclass(kind, StrEnum):
        return from_proto(kind, value, name)
    return value if kind in (bool, int, float, str) else kind(**_fields_from(game, value, kind))
