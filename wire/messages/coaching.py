"""Hints and reviews, to and from messages."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from hansa import v1
from hansa.coach.analysis.thinker import check_plain
from hansa.coach.hints import Move, move_texts, read_depth
from hansa.coach.results import (
    Category,
    Choice,
    Hint,
    HintDepth,
    Judgement,
    Reason,
    ReasonKind,
    Review,
    ReviewedMove,
    SeatSummary,
    Threat,
    ThreatKind,
    TurningPoint,
    Verdict,
)
from hansa.coach.reviews import Progress, Reviewer, Turns, read_seat, read_turns
from hansa.coach.wording.catalogue import DEFAULT_LANGUAGE
from hansa.engine.game import Game
from hansa.engine.terms import Ability, Marker
from hansa.search.options import Options
from hansa.wire.errors import ServiceError
from hansa.wire.messages.steps import steps_as_given, steps_from_proto, steps_to_proto
from hansa.wire.messages.terms import from_proto, given, optional_from_proto, to_proto
from hansa.wire.messages.thinking import (
    assumptions_from_proto,
    outlook_from_proto,
    outlook_to_proto,
    thinking_to_proto,
)

_LINES = ("steps", "better", "better_line", "reply")
_PLACE = ("number", "entry", "turn", "round")
_COUNTS = ("best", "good", "inaccuracies", "mistakes", "blunders")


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
        **thinking_to_proto(game, options),
        depth=to_proto(read_depth(depth)),
        move=[v1.Step(text=text) for text in move_texts(move)],
        language=language,
    )


def hint_arguments(request: v1.GetHintRequest) -> dict[str, Any]:
    """The `depth` and `move` of `advise`."""
    depth = optional_from_proto(HintDepth, request.depth, "depth") or HintDepth.STEPS
    return {"depth": depth, "move": steps_as_given(request.move, "move")}


def hint_to_proto(hint: Hint) -> v1.GetHintResponse:
    return v1.GetHintResponse(
        seat=hint.seat,
        depth=to_proto(hint.depth),
        nudge=hint.nudge,
        plan=hint.plan,
        reasons=map(_reason_to_proto, hint.reasons),
        threats=map(_threat_to_proto, hint.threats),
        seats=map(outlook_to_proto, hint.seats),
        steps=steps_to_proto(hint.steps),
        line=steps_to_proto(hint.line),
        alternatives=map(_choice_to_proto, hint.alternatives),
        judgement=_judgement_to_proto(hint.judgement) if hint.judgement else None,
        assumptions=hint.assumptions,
    )


def hint_from_proto(game: Game, message: v1.GetHintResponse) -> Hint:
    asked = given(message, "judgement")
    return Hint(
        seat=message.seat,
        depth=from_proto(HintDepth, message.depth, "depth"),
        nudge=message.nudge,
        plan=tuple(message.plan),
        reasons=tuple(map(_reason_from_proto, message.reasons)),
        threats=tuple(_threat_from_proto(game, threat) for threat in message.threats),
        seats=tuple(map(outlook_from_proto, message.seats)),
        steps=steps_from_proto(game, message.steps, "steps"),
        line=steps_from_proto(game, message.line, "line"),
        alternatives=tuple(_choice_from_proto(game, choice) for choice in message.alternatives),
        judgement=None if asked is None else Judgement(**_judgement_fields(game, asked)),
        assumptions=assumptions_from_proto(game, message.assumptions),
    )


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
        **thinking_to_proto(game, options),
        seat=None if seat is None else read_seat(game, seat),
        first_turn=first,
        last_turn=last,
        language=language,
    )


def review_arguments(request: v1.ReviewGameRequest) -> dict[str, Any]:
    """The `seat` and `turns` of `Reviewer`."""
    turns = given(request, "first_turn"), given(request, "last_turn")
    return {"seat": given(request, "seat"), "turns": turns}


def move_response(reviewer: Reviewer, move: ReviewedMove) -> v1.ReviewGameResponse:
    """The stream's message for the move that was just judged."""
    place = {name: getattr(move, name) for name in _PLACE}
    return v1.ReviewGameResponse(
        move=v1.ReviewedMove(**place, judgement=_judgement_to_proto(move)),
        done=reviewer.total - reviewer.remaining,
        total=reviewer.total,
    )


def summary_response(review: Review) -> v1.ReviewGameResponse:
    """The stream's last message."""
    summary = v1.ReviewSummary(
        seats=[v1.SeatSummary(**vars(seat)) for seat in review.seats],
        turning_points=[v1.TurningPoint(**vars(point)) for point in review.turning_points],
        chart_svg=review.chart_svg,
        assumptions=review.assumptions,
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
            place = {name: getattr(response.move, name) for name in _PLACE}
            moves.append(ReviewedMove(**place, **_judgement_fields(game, response.move.judgement)))
            if on_move is not None:
                on_move(moves[-1], response.done, response.total)
        if response.HasField("summary"):
            summary = response.summary
            review = Review(
                moves=tuple(moves),
                total=response.total,
                seats=tuple(map(_seat_from_proto, summary.seats)),
                turning_points=tuple(
                    TurningPoint(move=point.move, text=point.text)
                    for point in summary.turning_points
                ),
                chart_svg=summary.chart_svg,
                assumptions=assumptions_from_proto(game, summary.assumptions),
            )
    if review is None:
        raise ServiceError("UNAVAILABLE", "the review ended without its summary")
    return review


def _seat_from_proto(message: v1.SeatSummary) -> SeatSummary:
    counts = {name: getattr(message, name) for name in _COUNTS}
    accuracy = given(message, "accuracy")
    return SeatSummary(seat=message.seat, name=message.name, accuracy=accuracy, **counts)


def _reason_to_proto(reason: Reason) -> v1.Reason:
    terms = ("kind", "ability", "marker", "category")
    return v1.Reason(**vars(reason) | {name: to_proto(getattr(reason, name)) for name in terms})


def _reason_from_proto(message: v1.Reason) -> Reason:
    return Reason(
        kind=from_proto(ReasonKind, message.kind, "kind"),
        seat=message.seat,
        text=message.text,
        start=message.start,
        end=message.end,
        before=given(message, "before"),
        after=given(message, "after"),
        route=message.route or None,
        city=message.city or None,
        ability=optional_from_proto(Ability, message.ability, "ability"),
        marker=optional_from_proto(Marker, message.marker, "marker"),
        category=optional_from_proto(Category, message.category, "category"),
        rival=given(message, "rival"),
    )


def _threat_to_proto(threat: Threat) -> v1.Threat:
    lines: dict[str, Any] = {
        "lead_in": steps_to_proto(threat.lead_in),
        "steps": steps_to_proto(threat.steps),
    }
    return v1.Threat(**vars(threat) | lines | {"kind": to_proto(threat.kind)})


def _threat_from_proto(game: Game, message: v1.Threat) -> Threat:
    return Threat(
        kind=from_proto(ThreatKind, message.kind, "kind"),
        seat=message.seat,
        text=message.text,
        route=message.route,
        answered=message.answered,
        lead_in=steps_from_proto(game, message.lead_in, "lead_in"),
        steps=steps_from_proto(game, message.steps, "steps"),
    )


def _choice_to_proto(choice: Choice) -> v1.Choice:
    seats = map(outlook_to_proto, choice.seats)
    return v1.Choice(steps=steps_to_proto(choice.steps), text=choice.text, seats=seats)


def _choice_from_proto(game: Game, message: v1.Choice) -> Choice:
    return Choice(
        steps=steps_from_proto(game, message.steps, "steps"),
        text=message.text,
        seats=tuple(map(outlook_from_proto, message.seats)),
    )


def _judgement_to_proto(judgement: Judgement) -> v1.Judgement:
    return v1.Judgement(
        seat=judgement.seat,
        verdict=to_proto(judgement.verdict),
        text=judgement.text,
        win_chance_loss=judgement.win_chance_loss,
        points_loss=judgement.points_loss,
        seats=map(outlook_to_proto, judgement.seats),
        forced=judgement.forced,
        better_reasons=map(_reason_to_proto, judgement.better_reasons),
        reply_reasons=map(_reason_to_proto, judgement.reply_reasons),
        **{name: steps_to_proto(getattr(judgement, name)) for name in _LINES},
    )


def _judgement_fields(game: Game, message: v1.Judgement) -> dict[str, Any]:
    return {
        "seat": message.seat,
        "verdict": from_proto(Verdict, message.verdict, "verdict"),
        "text": message.text,
        "win_chance_loss": message.win_chance_loss,
        "points_loss": message.points_loss,
        "seats": tuple(map(outlook_from_proto, message.seats)),
        "forced": message.forced,
        "better_reasons": tuple(map(_reason_from_proto, message.better_reasons)),
        "reply_reasons": tuple(map(_reason_from_proto, message.reply_reasons)),
        **{name: steps_from_proto(game, getattr(message, name), name) for name in _LINES},
    }
