"""Clients that keep silent, stall or crowd in, against servers with little to spare."""

import gzip
import json
import socket
import threading
from contextlib import ExitStack, suppress

import grpc
import psutil
import pytest

import hansa
from hansa import v1
from tests.processes import PATIENCE, wait_for
from tests.server.probes import (
    GAME,
    capped_server,
    connect_to,
    fetch,
    grpc_health,
    head_of,
    metric,
    post,
    refusal,
    resident_mb,
    stub_of,
    until_closed,
)

TOKEN = "open-sesame"
BEARER = f"Authorization: Bearer {TOKEN}\r\n"
FILES = 256
HTTP2_GREETING = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + bytes.fromhex("000000040000000000")
PLAY_STEPS = "/hansa.v1.HansaService/PlaySteps"


@pytest.fixture(scope="module")
def brisk(tmp_path_factory):
    """It has a token, few files and little patience."""
    folder, env = tmp_path_factory.mktemp("server"), {"HANSA_TOKEN": TOKEN}
    with capped_server(folder, "--read-timeout", "500ms", env=env, files=FILES) as server:
        yield server


@pytest.fixture(scope="module")
def patient(tmp_path_factory):
    """It drops nobody for being slow, so only its other defences are at work."""
    with capped_server(tmp_path_factory.mktemp("server"), "--read-timeout", "10m") as server:
        yield server


@pytest.fixture
def never():
    """A gRPC request that is never sent."""
    ended = threading.Event()
    yield lambda: iter(ended.wait, True)
    ended.set()


@pytest.mark.parametrize(
    ("protocol", "sent"),
    [
        ("http", b""),
        ("http", b"POST / HTTP/1.1\r\nHost: local"),
        ("http", head_of("GetInfo", 100) + b"{"),
        ("http", head_of("GetInfo", 100, BEARER) + b"{"),
        ("grpc", b""),
        ("grpc", HTTP2_GREETING),
    ],
    ids=["http", "headers", "refused body", "body", "grpc", "idle grpc"],
)
def test_a_silent_connection_is_closed(brisk, protocol, sent):
    with connect_to(getattr(brisk, protocol)) as connection:
        connection.sendall(sent)
        connection.settimeout(PATIENCE)
        received = until_closed(connection)
    assert b"200 OK" not in received


def test_headers_that_drip_are_timed_as_a_whole(brisk):
    with connect_to(brisk.http) as connection, pytest.raises(ConnectionError):
        connection.sendall(b"GET / HTTP/1.1\r\nX: ")
        wait_for(lambda: connection.sendall(b"x"))


def test_a_stalled_grpc_request_is_told_why_it_failed(brisk, never):
    with grpc.insecure_channel(brisk.grpc) as channel:
        for path in (PLAY_STEPS, "/grpc.health.v1.Health/Check"):
            call, bearer = channel.stream_stream(path), [("authorization", f"Bearer {TOKEN}")]
            error = refusal(call, never(), metadata=bearer, timeout=PATIENCE)
            assert error.message == "the request did not arrive within 0.5 s"


def test_the_token_is_checked_before_the_body_is_read(brisk, never):
    with connect_to(brisk.http) as connection:
        connection.sendall(head_of("PlaySteps", 2**20, "Content-Encoding: gzip\r\n"))
        assert connection.recv(100).startswith(b"HTTP/1.1 401")
    with grpc.insecure_channel(brisk.grpc) as channel:
        assert refusal(channel.stream_stream(PLAY_STEPS), never()).code == "UNAUTHENTICATED"


def test_more_connections_than_files_stop_neither_port(brisk, protocol):
    process = psutil.Process(brisk.process.pid)
    with ExitStack() as crowd:
        for _ in range(FILES + 100):
            crowd.enter_context(connect_to(getattr(brisk, protocol)))
            assert process.num_fds() < FILES - 20
        wait_for(lambda: is_served(brisk))
    assert "Too many open files" not in brisk.log


def is_served(server):
    with suppress(OSError, grpc.RpcError):  # On a busy machine an honest client is slow too.
        return fetch(server.http, "/healthz").status == 200 and grpc_health(server) == "SERVING"


def test_a_newcomer_takes_the_place_of_the_oldest_silent_connection(patient):
    with ExitStack() as crowd:
        silent = [crowd.enter_context(connect_to(patient.http)) for _ in range(500)]
        assert post(patient.http, "GetInfo", {}).status == 200
        assert until_closed(silent[0]) == b""
        silent[-1].sendall(head_of("GetInfo", 2) + b"{}")
        assert silent[-1].recv(100).startswith(b"HTTP/1.1 200")


def test_stalled_bodies_take_bounded_memory_and_make_way(patient):
    before, most = resident_mb(patient), 0
    with ExitStack() as crowd:
        for _ in range(200):
            connection = crowd.enter_context(connect_to(patient.http))
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2**21)
            connection.sendall(head_of("PlaySteps", 2**20) + bytes(2**20 - 1))
        while metric(patient, "hansa_calls_total", status="RESOURCE_EXHAUSTED") < 200 - 64:
            most = max(most, resident_mb(patient))
            threading.Event().wait(0.2)
        large = {"game": {"record": GAME["record"] + "#" * 100_000}}
        assert post(patient.http, "PlaySteps", large).status == 200
        assert stub_of(patient).GetInfo(v1.GetInfoRequest()).version
    assert max(most, resident_mb(patient)) - before < 130


def test_stalled_grpc_requests_make_way_too(patient, never):
    with grpc.insecure_channel(patient.grpc) as channel:
        stalled = [channel.stream_stream(PLAY_STEPS)(never()) for _ in range(70)]
        assert stub_of(patient).GetInfo(v1.GetInfoRequest(), timeout=PATIENCE).version
        dropped = wait_for(lambda: [call for call in stalled if call.done()])
        assert "arriving too slowly" in dropped[0].details()


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        (gzip.compress(b"{") + gzip.compress(b"}"), 200, "version"),
        (gzip.compress(b"") * 52_000, 400, "more than 16 members"),
        (gzip.compress(bytes(2**21)) * 200, 429, "1048576"),
        (gzip.compress(b"{}")[:-3], 400, "cut short"),
        (b"{}", 400, "not gzip"),
    ],
    ids=["two members", "empty members", "bomb", "cut", "plain"],
)
def test_gzip_is_unpacked_within_bounds(patient, body, status, words):
    headers = {"Content-Type": "application/json", "Content-Encoding": "gzip"}
    path = "/hansa.v1.HansaService/GetInfo"
    reply = fetch(patient.http, path, method="POST", body=body, headers=headers)
    assert reply.status == status
    assert words in reply.body.decode()


def test_a_body_in_chunks_is_held_to_the_limit(patient):
    headers, path = {"Content-Type": "application/json"}, "/hansa.v1.HansaService/GetInfo"
    for spaces, status in ((3, 200), (17, 429)):
        body = iter([b"{}", *[b" " * 2**16] * spaces])
        assert fetch(patient.http, path, method="POST", body=body, headers=headers).status == status


def test_requests_sent_in_a_row_are_answered_in_order(patient):
    board = json.dumps({"players": 9}).encode()
    with connect_to(patient.http) as connection:
        connection.sendall(head_of("GetInfo", 2) + b"{}")
        connection.sendall(head_of("GetBoard", len(board), "Connection: close\r\n") + board)
        replies = until_closed(connection).split(b"HTTP/1.1 ")[1:]
    assert [reply[:3] for reply in replies] == [b"200", b"400"]


def test_no_log_line_is_repeated_without_bound(patient):
    for _ in range(200):
        with connect_to(patient.http) as connection:
            connection.sendall(b"nonsense\r\n\r\n")
            until_closed(connection)
    with hansa.Client(patient.http) as client:
        client.render(hansa.Game.new())
    wait_for(lambda: "RenderBoard" in patient.log)
    assert 0 < patient.log.count("Invalid HTTP request") < 50
    assert "Traceback" not in patient.log
