"""A client with the generated stubs, and no rules of its own."""

import json
import subprocess
from collections import Counter

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from hansa import v1
from tests.processes import PATIENCE, needs
from tests.server.probes import GAME
from tests.wire.samples import draw_record


def play(stub, record, steps=(), **fields):
    return stub.PlaySteps(v1.PlayStepsRequest(game={"record": record}, steps=steps, **fields))


@pytest.mark.parametrize(
    ("players", "edition"),
    [(2, "CLASSIC"), (3, "CLASSIC"), (4, "BIGBOX"), (5, "CLASSIC")],
)
def test_it_plays_a_whole_game(stub, players, edition):
    request = v1.NewGameRequest(players=players, edition=f"EDITION_{edition}", seed=players)
    state = stub.NewGame(request).state
    while not state.HasField("result"):
        assert state.position.round <= 100
        assert 1 <= state.to_move <= players
        reply = stub.SuggestMove(
            v1.SuggestMoveRequest(game={"record": state.record}, budget={"simulations": 60}, seed=1)
        )
        assert reply.steps[0] in state.legal_steps
        assert sum(seat.win_chance for seat in reply.seats) == pytest.approx(1, abs=0.01)
        state = play(stub, state.record, reply.steps, sample_draws=True, seed=1).state
    assert state.phase == v1.PHASE_OVER
    assert state.result.endings
    assert not state.legal_steps
    assert not state.HasField("to_move")
    for score in state.scores:
        parts = (score.prestige, score.abilities, score.markers, score.table, score.cities)
        assert score.total == sum(parts) + score.network
    best = max(score.total for score in state.scores)
    assert {state.scores[seat - 1].total for seat in state.result.winners} == {best}


def test_a_new_game_has_what_was_asked_for(stub):
    taverns = [v1.MARKER_MOVE3, v1.MARKER_EXTRA, v1.MARKER_SWAP]
    request = v1.NewGameRequest(
        players=4,
        edition=v1.EDITION_BIGBOX,
        house_rules=[v1.HOUSE_RULE_KEYS_SCORE],
        taverns=taverns,
        names=["Ann", "<script>", "=1+1", "Lee, #4"],
        colours=["red", "blue", "green", "yellow"],
    )
    record = stub.NewGame(request).state.record
    position = play(stub, record).state.position
    board = stub.GetBoard(v1.GetBoardRequest(players=4)).board
    markers = {route.name: route.marker for route in position.routes}
    assert [markers[route] for route in board.taverns] == taverns
    assert (position.edition, position.house_rules) == (request.edition, request.house_rules)
    assert [seat.name for seat in position.seats] == request.names
    assert [seat.colour for seat in position.seats] == request.colours


def test_the_board_names_all_that_steps_refer_to(stub):
    board = stub.GetBoard(v1.GetBoardRequest(players=2)).board
    state = stub.NewGame(v1.NewGameRequest(players=2)).state
    assert {step.province for step in state.legal_steps} == {area.name for area in board.provinces}
    assert {end for route in board.routes for end in route.cities} == {c.name for c in board.cities}
    assert [space.points for space in board.table] == [7, 8, 9, 11]
    assert stub.GetBoard(v1.GetBoardRequest(players=5)).board.side == "4-5"


def test_steps_may_be_typed_fields_or_text_as_people_type_it(stub):
    typed = {"kind": "STEP_KIND_PLACE", "shape": "SHAPE_MERCHANT", "route": "Warburg-Köln"}
    played = play(stub, GAME["record"], [typed, {"text": "PLACE cube Stade – hamburg"}]).steps
    assert [step.text for step in played] == ["place m Coellen-Warburg", "place t Hamburg-Stade"]


def test_a_game_stops_at_a_draw_unless_it_is_to_be_sampled(stub):
    waiting = play(stub, draw_record()).state
    assert waiting.phase == v1.PHASE_DRAW
    assert not waiting.HasField("to_move")
    draws = [play(stub, draw_record(), sample_draws=True, seed=seed).steps for seed in range(40)]
    assert all(len(steps) == 1 and steps[0] in waiting.legal_steps for steps in draws)
    assert len(Counter(steps[0].text for steps in draws)) > 2
    assert play(stub, draw_record(), sample_draws=True, seed=7).steps == draws[7]


def test_a_draw_that_is_given_is_not_sampled(stub):
    for draw in play(stub, draw_record()).state.legal_steps:
        given = [{"text": draw.text.upper()}]
        assert play(stub, draw_record(), given, sample_draws=True).steps == [draw]


def test_the_history_is_sent_on_request(stub):
    assert not play(stub, draw_record()).HasField("history")
    history = play(stub, draw_record(), include_history=True).history
    steps = "".join(f"{entry.step.text}\n" for entry in history.entries)
    assert history.start + steps == draw_record()


def test_the_info_states_the_rule_sets_and_the_limits(stub):
    info = stub.GetInfo(v1.GetInfoRequest())
    counts = {rules.name: rules.player_counts for rules in info.rule_sets}
    assert counts == {"classic": [2, 3, 4, 5], "bigbox": [3, 4, 5]}
    assert info.version and info.network
    assert len(info.limits.ListFields()) == len(info.limits.DESCRIPTOR.fields)


@pytest.mark.parametrize("service", ["", "hansa.v1.HansaService"])
def test_it_is_healthy(server, service):
    with grpc.insecure_channel(server.grpc) as channel:
        check = health_pb2_grpc.HealthStub(channel).Check
        assert check(health_pb2.HealthCheckRequest(service=service)).status == 1


def test_grpcurl_reads_the_typed_details_by_reflection(server):
    request = json.dumps({"game": {"record": GAME["record"] + "place t Hamburg-Stadt"}})
    call = (server.grpc, "hansa.v1.HansaService/SuggestMove")
    command = [needs("grpcurl"), "-plaintext", "-d", request, *call]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert "InvalidArgument" in done.stderr
    assert '"fault": "FAULT_NOTATION"' in done.stderr
