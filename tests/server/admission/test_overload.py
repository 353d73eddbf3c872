"""A server with room for one search in each lane, and one more in each queue."""

import json
import socket
import struct
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import grpc
import pytest

import hansa
from hansa import v1
from tests.processes import PATIENCE, wait_for
from tests.server.probes import (
    ENDLESS,
    GAME,
    QUICK,
    capped_server,
    fetch,
    metric,
    post,
    refusal,
    stub_of,
    wait_for_searches,
)

TINY_WINDOW = [("grpc.http2.lookahead_bytes", 1024), ("grpc.http2.bdp_probe", 0)]


@pytest.fixture(scope="module")
def small_server(tmp_path_factory):
    flags = ("--cores", "1", "--searches", "1", "--queue", "1")
    with capped_server(tmp_path_factory.mktemp("server"), *flags) as server:
        yield server


@pytest.fixture
def small(small_server):
    yield small_server
    wait_for_searches(small_server, running=0)


@pytest.fixture
def occupy(small):
    """Starts an endless search, which runs or waits until the test ends."""
    stub, calls = stub_of(small), []

    def start():
        calls.append(stub.SuggestMove.future(v1.SuggestMoveRequest(**ENDLESS)))
        wait_for_searches(small, running=1, waiting=len(calls) - 1)
        return calls[-1]

    yield start
    for call in calls:
        call.cancel()


def test_past_the_bound_a_request_is_refused_with_a_delay(small, occupy):
    occupy(), occupy()
    error = refusal(stub_of(small).SuggestMove, v1.SuggestMoveRequest(**ENDLESS))
    assert error.code == "RESOURCE_EXHAUSTED"
    assert "queue of 1" in error.message
    assert 0 < error.retry.retry_delay.ToMilliseconds() <= 2000
    assert refusal(stub_of(small).Analyze, v1.AnalyzeRequest(**ENDLESS)).code == error.code
    reply = post(small.http, "SuggestMove", ENDLESS)
    assert reply.status == 429
    assert int(reply.headers["Retry-After"]) >= 1


def test_long_searches_hold_up_nothing_else(small, occupy):
    occupy(), occupy()
    stub = stub_of(small)
    assert stub.SuggestMove(v1.SuggestMoveRequest(**QUICK)).stats.simulations == 20
    assert stub.NewGame(v1.NewGameRequest()).state.legal_steps
    assert fetch(small.http, "/healthz").status == 200
    wait_for_searches(small, running=1, waiting=1)


def test_a_budget_that_runs_out_in_the_queue_still_gets_a_legal_move(small, occupy):
    occupy()
    game = hansa.Game.from_record(GAME["record"])
    before = metric(small, "hansa_unsearched_moves_total", outcome="sent")
    with hansa.Client(small.grpc) as client:
        suggestion = client.suggest(game, time_ms=2100)
    assert suggestion.steps[0] in game.legal_steps()
    assert suggestion.stats.simulations < 100
    assert suggestion.unsearched
    assert metric(small, "hansa_unsearched_moves_total", outcome="sent") == before + 1
    wait_for_searches(small, running=1)


def test_a_caller_may_be_refused_in_place_of_an_unsearched_move(small, occupy, protocol):
    occupy()
    game, client = hansa.Game.new(), hansa.Client(getattr(small, protocol), retries=0)
    before = metric(small, "hansa_unsearched_moves_total", outcome="refused")
    with client:
        with pytest.raises(hansa.ServiceError, match="before the move could be searched") as raised:
            client.suggest(game, time_ms=2001, refuse_unsearched=True)
        for asked in ({"simulations": 1}, {"simulations": 50}, {"level": 5}, {"bot": "greedy"}):
            assert not client.suggest(game, refuse_unsearched=True, **asked).unsearched
    assert (raised.value.status, raised.value.retry_after) == ("RESOURCE_EXHAUSTED", 2)
    assert metric(small, "hansa_unsearched_moves_total", outcome="refused") == before + 1


def test_a_hint_whose_time_ran_out_in_the_queue_says_so(small, occupy):
    occupy()
    with hansa.Client(small.grpc, retries=0) as client:
        assert client.hint(hansa.Game.new(), time_ms=2001).unsearched
        assert not client.hint(hansa.Game.new(), simulations=20).unsearched
        with pytest.raises(hansa.ServiceError, match="before the move could be searched"):
            client.hint(hansa.Game.new(), time_ms=2001, refuse_unsearched=True)


def test_a_cancel_passes_the_core_to_the_next_in_the_queue(small, occupy):
    first = occupy()
    updates = stub_of(small).Analyze(v1.AnalyzeRequest(game=GAME, budget={"simulations": 500}))
    assert next(updates).unsearched, "a first look comes while it waits"
    wait_for_searches(small, running=1, waiting=1)
    first.cancel()
    assert list(updates)[-1].stats.simulations == 500


def test_a_cancel_leaves_the_queue(small, occupy):
    occupy()
    occupy().cancel()
    wait_for_searches(small, running=1, waiting=0)


@pytest.mark.parametrize(("protocol", "streams"), [("grpc", False), ("http", True)])
def test_the_client_waits_as_it_is_told_and_asks_again(small, occupy, protocol, streams):
    def refusals():
        return metric(small, "hansa_calls_total", status="RESOURCE_EXHAUSTED")

    def ask():
        game, options = hansa.Game.new(), {"time_ms": 2001}
        with hansa.Client(getattr(small, protocol)) as client:
            return (
                next(client.analyze(game, **options))
                if streams
                else client.suggest(game, **options)
            )

    blockers, before, started = [occupy(), occupy()], refusals(), time.monotonic()
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(ask)
        wait_for(lambda: refusals() > before)
        for blocker in blockers:
            blocker.cancel()
        assert answer.result(PATIENCE).steps
    assert time.monotonic() - started >= 2 * (refusals() - before)


def test_a_client_with_no_retries_is_told_the_delay(small, occupy, protocol):
    occupy(), occupy()
    client = hansa.Client(getattr(small, protocol), retries=0)
    with client, pytest.raises(hansa.ServiceError) as raised:
        client.suggest(hansa.Game.new(), time_ms=60_000)
    assert (raised.value.status, raised.value.retry_after) == ("RESOURCE_EXHAUSTED", 2)


def send_by_hand(server, method, content_type, body):
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    connection.connect(("127.0.0.1", urlsplit(server.http).port))
    head = f"POST /hansa.v1.HansaService/{method} HTTP/1.1\r\nHost: localhost\r\n"
    head += f"Content-Type: {content_type}\r\nContent-Length: {len(body)}\r\n\r\n"
    connection.sendall(head.encode() + body)
    return connection


def test_a_dropped_http_connection_stops_the_search(small):
    with send_by_hand(small, "SuggestMove", "application/json", json.dumps(ENDLESS).encode()):
        wait_for_searches(small, running=1)
    wait_for_searches(small, running=0)


def test_a_dropped_grpc_connection_stops_the_search(small):
    with grpc.insecure_channel(small.grpc, [("grpc.use_local_subchannel_pool", 1)]) as channel:
        call = v1.HansaServiceStub(channel).SuggestMove.future(v1.SuggestMoveRequest(**ENDLESS))
        wait_for_searches(small, running=1)
    wait_for_searches(small, running=0)
    assert call.done()


def test_a_stalled_grpc_reader_loses_its_core_but_not_its_answer(small):
    with grpc.insecure_channel(small.grpc, TINY_WINDOW) as channel:
        updates = v1.HansaServiceStub(channel).Analyze(v1.AnalyzeRequest(**ENDLESS, alternatives=8))
        next(updates)
        wait_for_searches(small, running=0)
        assert list(updates)[-1].finished


def test_a_stalled_http_reader_loses_its_core(small):
    request = json.dumps(ENDLESS | {"alternatives": 32}).encode()
    before = metric(small, "hansa_simulations_total")
    envelope = struct.pack(">BI", 0, len(request)) + request
    with send_by_hand(small, "Analyze", "application/connect+json", envelope):
        wait_for(lambda: metric(small, "hansa_simulations_total") > before)
        wait_for_searches(small, running=0)


def test_of_a_crowd_all_are_refused_but_those_that_have_a_place(small):
    stub = stub_of(small)
    calls = [stub.SuggestMove.future(v1.SuggestMoveRequest(**ENDLESS)) for _ in range(24)]
    wait_for(lambda: sum(call.done() for call in calls) == 22)
    wait_for_searches(small, running=1, waiting=1)
    refused = [call for call in calls if not call.cancel()]
    assert [call.code() for call in refused] == [grpc.StatusCode.RESOURCE_EXHAUSTED] * 22
