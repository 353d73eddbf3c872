"""The calls that need no search, so that a client needs no rules of its own."""

from __future__ import annotations

import random
from collections.abc import Callable
from typing import Any

from google.protobuf.message import Message

from hansa import __version__, v1
from hansa.coach.picture.board import render_board
from hansa.coach.wording.catalogue import languages
from hansa.engine.errors import InputError
from hansa.engine.game import Game
from hansa.engine.maps.boards import board_of, map_names
from hansa.engine.maps.spelling import words_of
from hansa.engine.pauses import pause
from hansa.engine.steps import Step
from hansa.engine.terms import (
    PLAYER_COUNTS,
    STARTING_MARKERS,
    Edition,
    HouseRule,
    Marker,
    Phase,
    Rules,
    StepKind,
)
from hansa.engine.text.records import MAX_STEPS
from hansa.search.options import MAX_ALTERNATIVES, MAX_THREADS, TOP_LEVEL
from hansa.search.suggest import describe_network
from hansa.server.admission.memory import Shares
from hansa.server.settings import Settings
from hansa.wire.errors import blaming
from hansa.wire.messages.boards import board_to_proto
from hansa.wire.messages.games import game_from_proto, history_to_proto, state_to_proto
from hansa.wire.messages.positions import rules_from_proto
from hansa.wire.messages.steps import steps_as_given, steps_from_proto, steps_to_proto
from hansa.wire.messages.terms import given, list_from_proto, to_proto


def rule_handlers(settings: Settings, memory: Shares) -> dict[str, Callable[[Any], Message]]:
    """Each call's handler, by name."""
    info = _info(settings, memory)
    return {
        "GetInfo": lambda _: info,
        "GetBoard": _get_board,
        "NewGame": _new_game,
        "PlaySteps": _play_steps,
        "RenderBoard": _render_board,
        "TellResult": lambda _: v1.TellResultResponse(),
    }


def _info(settings: Settings, memory: Shares) -> v1.GetInfoResponse:
    return v1.GetInfoResponse(
        version=__version__,
        network=describe_network(settings.network),
        rule_sets=[
            v1.RuleSet(
                edition=to_proto(edition),
                name=edition.value,
                player_counts=PLAYER_COUNTS[edition],
                starting_markers=map(to_proto, STARTING_MARKERS[edition]),
            )
            for edition in Edition
        ],
        house_rules=map(to_proto, HouseRule),
        top_level=TOP_LEVEL,
        boards=map_names(),
        languages=languages(),
        limits=v1.Limits(
            message_bytes=settings.message_bytes,
            steps=MAX_STEPS,
            time_ms=settings.max_time,
            simulations=settings.max_simulations,
            threads=MAX_THREADS,
            alternatives=MAX_ALTERNATIVES,
            memory_mb=memory.total,
            searches=settings.lane_searches + memory.crowd_places,
            queue=settings.lane_queue,
        ),
    )


def _players(request: v1.GetBoardRequest | v1.NewGameRequest) -> int:
    return request.players if request.HasField("players") else Rules().players


def _get_board(request: v1.GetBoardRequest) -> v1.GetBoardResponse:
    rules = rules_from_proto(v1.NewGameRequest(board=request.board), _players(request))
    return v1.GetBoardResponse(board=board_to_proto(board_of(rules)))


def _new_game(request: v1.NewGameRequest) -> v1.NewGameResponse:
    rules = rules_from_proto(request, _players(request))
    taverns = list_from_proto(Marker, request.taverns, "taverns") or None
    try:
        game = Game.new(
            rules.players,
            rules.edition,
            board=rules.board,
            house=rules.house,
            taverns=taverns,
            seed=given(request, "seed"),
        )
    except InputError as error:
        raise error.at(field="taverns") from None
    game.names, game.colours = list(request.names), list(request.colours)
    return v1.NewGameResponse(state=state_to_proto(game))


def _play_steps(request: v1.PlayStepsRequest) -> v1.PlayStepsResponse:
    game = game_from_proto(request.game)
    before = len(game.history.entries)
    steps = steps_as_given(request.steps, "steps", MAX_STEPS)
    rng = random.Random(given(request, "seed"))
    for index, step in enumerate(steps):
        pause()
        if request.sample_draws and game.phase is Phase.DRAW and not _is_draw(step):
            game.play(game.sample_draw(rng))
        with blaming(f"steps[{index}]"):
            game.play(step)
    if request.sample_draws and game.phase is Phase.DRAW:
        game.play(game.sample_draw(rng))
    entries = game.history.entries
    if sum(isinstance(entry, Step) for entry in entries) > MAX_STEPS:
        raise InputError(f"the game would pass the limit of {MAX_STEPS:,} steps", field="steps")
    return v1.PlayStepsResponse(
        state=state_to_proto(game),
        steps=steps_to_proto(entry for entry in entries[before:] if isinstance(entry, Step)),
        history=history_to_proto(game) if request.include_history else None,
    )


def _is_draw(step: Step | str) -> bool:
    return words_of(str(step)[:100])[:1] == [StepKind.DRAW]


def _render_board(request: v1.RenderBoardRequest) -> v1.RenderBoardResponse:
    game = game_from_proto(request.game)
    move = steps_from_proto(game, request.move, "move")
    if len(request.control) > len(game.board.cities):
        raise InputError("there are more forecasts than cities", field="control")
    control = {each.city: each.control for each in request.control}
    svg = render_board(game, move, language=request.language, control=control)
    return v1.RenderBoardResponse(svg=svg)
