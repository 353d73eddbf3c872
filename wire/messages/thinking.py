"""A search's options and results, to and from messages."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeVar

from hansa import v1
from hansa.engine.errors import InputError
from hansa.engine.game import Game
from hansa.engine.steps import Step
from hansa.search.options import DEFAULT_MEMORY_MB, TOP_LEVEL, Bot, Clock, Forbid, Options
from hansa.search.results import Alternative, Outlook, Stats, Suggestion
from hansa.wire.errors import blaming
from hansa.wire.messages.games import game_to_proto
from hansa.wire.messages.steps import (
    step_to_proto,
    steps_as_given,
    steps_from_proto,
    steps_to_proto,
)
from hansa.wire.messages.terms import given, list_from_proto, optional_from_proto, to_proto

MoveRequest = v1.SuggestMoveRequest | v1.AnalyzeRequest
MoveResponse = v1.SuggestMoveResponse | v1.AnalyzeResponse
_Response = TypeVar("_Response", v1.SuggestMoveResponse, v1.AnalyzeResponse)

_MOST_COUNTED = 2**32 - 1


def budget_to_proto(options: Options) -> v1.Budget:
    budget = v1.Budget(time_ms=options.time_ms, simulations=options.simulations)
    if clock := options.clock:
        budget.clock.remaining_ms = clock.remaining_ms
        budget.clock.increment_ms = clock.increment_ms
    return budget


def budget_fields(budget: v1.Budget) -> dict[str, Any]:
    """The fields of `Options` that a budget sets, checked."""
    fields = {name: given(budget, name) for name in ("time_ms", "simulations")}
    if budget.HasField("clock"):
        with blaming("budget.clock"):
            fields["clock"] = Clock(budget.clock.remaining_ms, budget.clock.increment_ms)
    fields = {name: value for name, value in fields.items() if value is not None}
    with blaming("budget"):
        Options(**fields)
    return fields


def thinking_to_proto(game: Game, options: Options) -> dict[str, Any]:
    """The fields that every request to think has: game, budget, seed, threads and level."""
    if options.network is not None or options.memory_mb != DEFAULT_MEMORY_MB:
        field = "memory_mb" if options.network is None else "network"
        raise InputError(f"a service has its own {field}: set it in `hansa serve`", field=field)
    return {
        "game": game_to_proto(game),
        "budget": budget_to_proto(options),
        "seed": options.seed,
        "threads": options.threads,
        "level": None if options.level == TOP_LEVEL else options.level,
    }


def thinking_fields(request: Any) -> dict[str, Any]:
    """The fields of `Options` that any request to think sets: budget, seed, threads and level."""
    names = [name for name in ("seed", "threads", "level") if request.HasField(name)]
    return budget_fields(request.budget) | {name: getattr(request, name) for name in names}


def suggest_request(game: Game, options: Options) -> v1.SuggestMoveRequest:
    return v1.SuggestMoveRequest(**_move_request(game, options))


def analyze_request(game: Game, options: Options) -> v1.AnalyzeRequest:
    return v1.AnalyzeRequest(**_move_request(game, options))


def _move_request(game: Game, options: Options) -> dict[str, Any]:
    return thinking_to_proto(game, options) | {
        "bot": None if options.bot == Bot.HANSA else to_proto(Bot(options.bot)),
        "alternatives": options.alternatives,
        "whole_turn": options.whole_turn,
        "first_steps": _as_given(options.first_steps),
        "allowed_steps": _as_given(options.allowed_steps),
        "forbid": sorted(to_proto(Forbid(kind)) for kind in options.forbid),
    }


def _as_given(steps: Iterable[Step | str]) -> list[v1.Step]:
    return [v1.Step(text=step) if isinstance(step, str) else step_to_proto(step) for step in steps]


def options_from_proto(request: MoveRequest) -> Options:
    return Options(
        **thinking_fields(request),
        bot=optional_from_proto(Bot, request.bot, "bot") or Bot.HANSA,
        alternatives=request.alternatives,
        whole_turn=request.whole_turn,
        first_steps=steps_as_given(request.first_steps, "first_steps"),
        allowed_steps=steps_as_given(request.allowed_steps, "allowed_steps"),
        forbid=list_from_proto(Forbid, request.forbid, "forbid"),
    )


def outlook_to_proto(outlook: Outlook) -> v1.Outlook:
    return v1.Outlook(win_chance=outlook.win_chance, expected_score=outlook.expected_score)


def outlook_from_proto(message: v1.Outlook) -> Outlook:
    return Outlook(message.win_chance, message.expected_score)


def alternative_to_proto(alternative: Alternative) -> v1.Alternative:
    return v1.Alternative(
        **_move_to_proto(alternative), visits=min(alternative.visits, _MOST_COUNTED)
    )


def alternative_from_proto(game: Game, message: v1.Alternative) -> Alternative:
    return Alternative(**_move_from_proto(game, message), visits=message.visits)


def suggestion_to_proto(suggestion: Suggestion, kind: type[_Response]) -> _Response:
    counts = {name: min(count, _MOST_COUNTED) for name, count in vars(suggestion.stats).items()}
    return kind(
        **_move_to_proto(suggestion),
        stats=v1.Stats(**counts),
        alternatives=map(alternative_to_proto, suggestion.alternatives),
        assumptions=suggestion.assumptions,
        unsearched=suggestion.unsearched,
    )


def suggestion_from_proto(game: Game, message: MoveResponse) -> Suggestion:
    stats = message.stats
    return Suggestion(
        **_move_from_proto(game, message),
        stats=Stats(stats.simulations, stats.leaves, stats.depth, stats.time_ms, stats.threads),
        alternatives=tuple(alternative_from_proto(game, item) for item in message.alternatives),
        assumptions=assumptions_from_proto(game, message.assumptions),
        unsearched=message.unsearched,
    )


def assumptions_from_proto(game: Game, assumptions: Iterable[str]) -> tuple[str, ...]:
    """A game is sent with its gaps filled in, so the client's own assumptions count too."""
    return tuple(dict.fromkeys((*game.assumptions, *assumptions)))


def _move_to_proto(move: Suggestion | Alternative) -> dict[str, Any]:
    return {
        "steps": steps_to_proto(move.steps),
        "seats": map(outlook_to_proto, move.seats),
        "value": move.value,
        "line": steps_to_proto(move.line),
        "proven_winner": move.proven_winner,
    }


def _move_from_proto(game: Game, message: MoveResponse | v1.Alternative) -> dict[str, Any]:
    return {
        "steps": steps_from_proto(game, message.steps, "steps"),
        "seats": tuple(map(outlook_from_proto, message.seats)),
        "value": message.value,
        "line": steps_from_proto(game, message.line, "line"),
        "proven_winner": given(message, "proven_winner"),
    }
