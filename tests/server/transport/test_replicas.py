"""examples/nginx.conf, with one of its two replicas stopped in mid-game."""

import random
import re
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

import hansa
from tests.processes import PATIENCE, ROOT, free_port, needs, wait_for
from tests.server.probes import fetch, metric, wait_for_searches


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True


@pytest.fixture
def balanced(start_server, tmp_path):
    """The two replicas, and nginx's address for each protocol."""
    nginx = needs("nginx")
    first, second = start_server("--drain", "10m"), start_server("--drain", "10m")
    ours = {"50061": first.grpc, "50062": first.http, "50071": second.grpc, "50072": second.http}
    ports = {theirs: address.rpartition(":")[2] for theirs, address in ours.items()}
    ports |= {"8051": str(free_port()), "8052": str(free_port())}
    example = (ROOT / "examples/nginx.conf").read_text()
    (conf := tmp_path / "nginx.conf").write_text(
        re.sub(r"(?<=127\.0\.0\.1:)\d+", lambda port: ports[port[0]], example)
    )
    with subprocess.Popen([nginx, "-p", tmp_path, "-e", "stderr", "-c", conf]) as process:
        try:
            wait_for(lambda: is_listening(int(ports["8052"])))
            grpc, http = f"127.0.0.1:{ports['8051']}", f"http://127.0.0.1:{ports['8052']}"
            yield (first, second), {"grpc": grpc, "http": http}
        finally:
            process.terminate()


@pytest.mark.parametrize(
    ("protocol", "stop", "retries"),
    [
        ("grpc", "SIGTERM", 0),
        ("grpc", "SIGKILL", 2),
        ("http", "SIGTERM", 0),
        ("http", "SIGKILL", 0),
    ],
)
def test_a_game_goes_on_when_a_replica_stops_in_mid_search(balanced, protocol, stop, retries):
    replicas, addresses = balanced
    game, rng = hansa.Game.new(seed=1), random.Random(1)

    def play(suggestion):
        for step in suggestion.steps:
            game.play(step)
        while game.to_move is None and not game.is_over:
            game.play(game.sample_draw(rng))

    with hansa.Client(addresses[protocol]) as client, ThreadPoolExecutor() as pool:
        while game.round < 3 or len(game.legal_steps()) < 10:
            play(client.suggest(game, simulations=20, seed=1))
        assert all(metric(replica, "hansa_calls_total") for replica in replicas)

        other = hansa.Client(addresses[protocol], retries=retries)
        interrupted = pool.submit(other.suggest, game.copy(), time_ms=600_000, threads=1)
        busy = wait_for(lambda: [r for r in replicas if metric(r, "hansa_searches_running")])[0]
        busy.process.send_signal(signal.Signals[stop])
        (left,) = set(replicas) - {busy}
        if stop == "SIGKILL":  # The other takes the search over, and answers it as it drains.
            wait_for_searches(left, running=1)
            left.process.terminate()
        play(interrupted.result(PATIENCE))
        other.close()
        busy.process.terminate()
        busy.process.wait(PATIENCE)
        while game.round < 6:
            play(client.suggest(game, simulations=20, seed=1))

        updates = client.analyze(hansa.Game.new(), threads=1)
        assert next(updates).steps
        updates.close()
        wait_for_searches(left, running=0)
    assert fetch(addresses["http"], "/").status == 200
