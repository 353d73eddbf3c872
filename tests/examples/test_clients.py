"""The example clients, against a real server."""

import json
import subprocess
import sys

from tests.processes import PATIENCE, ROOT, environment, needs


def run(program, example, *arguments):
    command = [program, f"examples/{example}", *arguments]
    done = subprocess.run(
        command, capture_output=True, text=True, cwd=ROOT, env=environment(), timeout=PATIENCE
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def test_the_python_client_plays_a_game_to_its_end(server):
    lines = run(sys.executable, "client.py", server.grpc, "60")
    assert lines[-1].removeprefix("winners:").split()


def test_the_node_client_plays_a_round_and_reads_a_stream(server):
    lines = run(needs("node"), "client.mjs", server.http)
    assert {"p1", "p2", "p3", "best"} <= {line.partition(":")[0] for line in lines}


def test_the_curl_client_plays_and_gets_a_move(server):
    needs("curl")
    played, suggested = map(json.loads, run("sh", "client.sh", server.http))
    assert suggested["steps"][0] in played["state"]["legalSteps"]
