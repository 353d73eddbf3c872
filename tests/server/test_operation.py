"""Starting, watching and stopping a server."""

import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

import hansa
from hansa import v1
from hansa.server.settings import Settings
from tests.processes import HANSA, PATIENCE, environment, wait_for
from tests.server.probes import (
    ENDLESS,
    QUICK,
    fetch,
    metric,
    post,
    refusal,
    stub_of,
    wait_for_searches,
)


def test_by_default_it_listens_on_loopback_on_two_neighbouring_ports():
    settings = Settings()
    assert (settings.host, settings.port, settings.web_port) == ("127.0.0.1", 50051, 50052)


@pytest.mark.parametrize(("flag", "other"), [("--port", "--http-port"), ("--http-port", "--port")])
def test_a_port_in_use_is_named(run_hansa, flag, other):
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as taken:
        port = taken.getsockname()[1]
        done = run_hansa("serve", flag, port, other, 0)
    assert done.returncode == 1
    assert done.stderr.startswith(f"hansa: port {port} is already in use")
    assert done.stderr.endswith(f"{flag}\n")


@pytest.mark.parametrize(
    ("flags", "env", "words"),
    [
        (["--host", "0.0.0.0"], {}, "--no-token"),
        (["--prot", "1"], {}, "Did you mean --port?"),
        (["--queue", "-1"], {}, "--queue must be from 0"),
        (["--tls-cert", "cert.pem"], {}, "go together"),
        (["--tls-cert", __file__, "--tls-key", __file__], {}, "not a PEM certificate"),
        (["--token-file", "nowhere"], {}, "nowhere: No such file"),
        (["--allow-origin", "example.org"], {}, "https://example.org"),
        ([], {"HANSA_TOKN": "secret"}, 'Did you mean "HANSA_TOKEN"?'),
        ([], {"HANSA_TOKEN": ""}, "HANSA_TOKEN is empty"),
        ([], {"HANSA_QUEUE": "many"}, "HANSA_QUEUE must be a whole number"),
        ([], {"HANSA_MAX_TIME": "5"}, "HANSA_MAX_TIME must be a time"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_setting_stops_it_from_starting(run_hansa, flags, env, words):
    done = run_hansa("serve", "--port", 0, *flags, env=env)
    assert done.returncode in (1, 2)
    assert words in done.stderr
    assert "Traceback" not in done.stderr


def test_settings_come_from_flags_before_the_environment(start_server):
    env = {"HANSA_QUEUE": "7", "HANSA_MAX_TIME": "2s", "HANSA_WEATHER": "fine"}
    server = start_server("--queue", "5", env=env)
    limits = stub_of(server).GetInfo(v1.GetInfoRequest()).limits
    assert (limits.queue, limits.time_ms) == (5, 2000)
    assert wait_for(server.events)[0]["name"] == "HANSA_WEATHER"


def test_calls_are_counted_and_logged_without_their_text(start_server):
    server = start_server()
    stub_of(server).SuggestMove(v1.SuggestMoveRequest(**QUICK))
    post(server.http, "PlaySteps", {"game": {"record": "players: confidential"}})
    assert metric(server, "hansa_calls_total", method="SuggestMove", status="OK") == 1
    assert metric(server, "hansa_calls_total", transport="http", status="INVALID_ARGUMENT") == 1
    assert metric(server, "hansa_call_seconds_count") == 2
    assert metric(server, "hansa_simulations_total") == 20
    wait_for(lambda: len(server.events()) == 3)
    assert [(event["event"], event.get("status")) for event in server.events()] == [
        ("serving", None),
        ("call", "OK"),
        ("call", "INVALID_ARGUMENT"),
    ]
    assert "confidential" not in server.log


def test_a_log_that_nobody_reads_does_not_block_it():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*HANSA, "serve", "--port", "0"], env=environment(), **pipes) as process:
        try:
            address = next(line for line in process.stdout if "gRPC" in line).split()[-1]
            with hansa.Client(address, timeout=PATIENCE) as client:
                for _ in range(600):
                    client.info()
            process.terminate()
            assert process.wait(PATIENCE) == 0
        finally:
            process.kill()


def test_on_sigterm_it_turns_unhealthy_answers_every_search_and_exits(start_server):
    server = start_server("--drain", "10m", "--searches", "2")
    stub, game = stub_of(server), hansa.Game.new()
    health = health_pb2_grpc.HealthStub(grpc.insecure_channel(server.grpc))
    with hansa.Client(server.http) as client, ThreadPoolExecutor() as pool:
        by_http = pool.submit(client.suggest, game, time_ms=600_000, threads=1)
        analysis = stub.Analyze(v1.AnalyzeRequest(**ENDLESS))
        wait_for_searches(server, running=2)
        queued = stub.SuggestMove.future(v1.SuggestMoveRequest(**ENDLESS))
        wait_for_searches(server, running=2, waiting=1)
        server.process.terminate()
        assert by_http.result(PATIENCE).steps[0] in game.legal_steps()
    assert list(analysis)[-1].finished
    assert queued.result(PATIENCE).steps
    assert health.Check(health_pb2.HealthCheckRequest()).status == 2
    assert fetch(server.http, "/healthz").status == 503

    latecomer = stub.SuggestMove.future(v1.SuggestMoveRequest(**ENDLESS))
    wait_for_searches(server, running=1)
    server.process.terminate()
    assert latecomer.result(PATIENCE).steps
    assert server.process.wait(PATIENCE) == 0
    assert [event["level"] for event in server.events()] == ["info"] * len(server.log.splitlines())
    assert refusal(stub.GetInfo, v1.GetInfoRequest()).code == "UNAVAILABLE"


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_one_signal_is_enough(start_server, number):
    server = start_server()
    with hansa.Client(server.grpc) as client, closing(client.analyze(hansa.Game.new())) as updates:
        next(updates)
        server.process.send_signal(number)
        assert list(updates)[-1].steps
    assert server.process.wait(PATIENCE) == 0
    assert server.events()[-1]["event"] == "stopped"
