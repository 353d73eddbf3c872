"""The client after a fork, under Ctrl-C, and with a server that freezes or talks nonsense."""

import json
import math
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

import hansa
from hansa.wire.transports import grpc_transport, http_link, http_transport
from tests.processes import PATIENCE, environment
from tests.server.probes import capped_server, metric, wait_for_searches

PROTOCOLS = ["grpc", "http"]

FORKING = """
import os, signal, sys, hansa
def ask(client):
    return len(client.suggest(hansa.Game.new(seed=1), simulations=20).steps) > 0
shared = hansa.Client(sys.argv[1])
assert ask(shared)
for _ in range(2):
    if not (child := os.fork()):
        signal.alarm(50)
        with shared, hansa.Client(sys.argv[1]) as own:
            print(ask(shared), ask(own), flush=True)
        os._exit(0)
    assert os.waitpid(child, 0)[1] == 0
    print(ask(shared), flush=True)
"""
INTERRUPTED = """
import sys, hansa
client, game = hansa.Client(sys.argv[1]), hansa.Game.new()
for ask in (client.suggest, client.hint):
    try:
        ask(game, time_ms=600_000, threads=1)
    except KeyboardInterrupt:
        print("interrupted", flush=True)
        input()
"""


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    with capped_server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_forked_child_and_its_parent_both_get_answers(capped, protocol):
    command = [sys.executable, "-c", FORKING, getattr(capped, protocol)]
    done = subprocess.run(command, capture_output=True, timeout=2 * PATIENCE, env=environment())
    assert done.stdout.split() == [b"True"] * 6, done.stderr


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_ctrl_c_ends_a_call_and_its_search(capped, protocol):
    command = [sys.executable, "-c", INTERRUPTED, getattr(capped, protocol)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            for _ in range(2):
                wait_for_searches(capped, running=1)
                process.send_signal(signal.SIGINT)
                wait_for_searches(capped, running=0)
                assert process.stdout.readline() == b"interrupted\n"
                process.stdin.write(b"\n")
                process.stdin.flush()
        finally:
            process.kill()


def test_a_frozen_server_is_noticed_and_used_again_once_it_thaws(capped):
    game = hansa.Game.new()
    clients = [hansa.Client(capped.grpc), hansa.Client(capped.http)]
    streams = [client.analyze(game, threads=1) for client in clients]
    assert all(next(stream).steps for stream in streams)
    capped.process.send_signal(signal.SIGSTOP)
    try:
        with ThreadPoolExecutor(8) as pool:
            calls = [pool.submit(list, stream) for stream in streams]
            for client in (*clients, hansa.Client(capped.grpc)):
                calls.append(pool.submit(client.suggest, game, simulations=100))
            errors = [call.exception(PATIENCE) for call in calls]
    finally:
        capped.process.send_signal(signal.SIGCONT)
    assert all("UNAVAILABLE" in str(error) and "frozen" in str(error) for error in errors), errors
    assert all(client.info().version for client in clients)
    wait_for_searches(capped, running=0)


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_server_that_only_thinks_is_not_taken_for_frozen(capped, protocol, monkeypatch):
    for module in (grpc_transport, http_link):
        monkeypatch.setattr(module, "QUIET_SECONDS", 0.01)
    for module in (grpc_transport, http_transport):
        monkeypatch.setattr(module, "PATIENCE_SECONDS", PATIENCE)
    before = metric(capped, "hansa_calls_total")
    with hansa.Client(getattr(capped, protocol)) as client:
        assert client.suggest(hansa.Game.new(), time_ms=600, threads=1).steps
    assert metric(capped, "hansa_calls_total") == before + 1


@pytest.mark.parametrize("protocol", PROTOCOLS)
@pytest.mark.parametrize("timeout", [math.inf, 1e18, 10**400, 8_000_000], ids=lambda t: str(t)[:9])
def test_a_timeout_may_be_endless(capped, protocol, timeout):
    with hansa.Client(getattr(capped, protocol), timeout=timeout) as client:
        assert client.info().version
        assert list(client.analyze(hansa.Game.new(), simulations=1))


@pytest.mark.parametrize("timeout", [math.nan, "2s"])
def test_a_timeout_must_be_a_number(timeout):
    with pytest.raises(hansa.InputError, match="timeout must be a number"):
        hansa.Client(timeout=timeout)


@pytest.mark.parametrize(
    ("call", "reply", "words"),
    [
        ("suggest", {}, "is empty"),
        ("hint", {}, "is empty"),
        ("suggest", {"value": 0.5}, "has no steps"),
        ("suggest", {"steps": [{"text": "dance"}]}, "not a step"),
        ("suggest", {"steps": [{"text": "done"}]}, "illegal"),
        ("suggest", [], "not readable"),
        ("review", {}, "broken off|over the limit"),
    ],
)
def test_a_reply_that_makes_no_sense_is_the_services_error(call, reply, words):
    class Bot(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n" + json.dumps(reply).encode())

    with HTTPServer(("127.0.0.1", 0), Bot) as bot:
        threading.Thread(target=bot.handle_request, daemon=True).start()
        client = hansa.Client(f"http://127.0.0.1:{bot.server_port}", retries=0)
        with client, pytest.raises(hansa.ServiceError, match=words):
            getattr(client, call)(hansa.Game.new())
