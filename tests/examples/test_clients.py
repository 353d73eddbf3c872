"""The example clients, against a real server."""

import json
import subprocess
import sys

import pytest

from examples import other_program
from hansa.wire.messages.boards import board_to_proto
from hansa.wire.messages.positions import position_from_proto
from hansa.wire.messages.steps import steps_to_proto
from tests.processes import PATIENCE, ROOT, environment, needs

TABLE = json.loads((ROOT / "examples/other_program.json").read_text(encoding="utf-8"))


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


def test_another_programs_state_gets_one_of_its_actions(server):
    (line,) = run(sys.executable, "other_program.py", "examples/other_program.json", server.grpc)
    assert json.loads(line)["do"] in ("place", "displace", "move", "income")


@pytest.mark.parametrize(
    ("move", "action"),
    [
        (
            "place t Bremen-Minden",
            {"do": "place", "piece": "blue cube", "road": ["Bremen", "Minden"], "post": 1},
        ),
        (
            "lift m Hamburg-Lübeck; lift t Emden-Groningen; "
            "drop t Göttingen-Quedlinburg; drop m Göttingen-Quedlinburg",
            {
                "do": "move",
                "pieces": [
                    {
                        "from": {"road": ["Emden", "Groningen"], "post": 1},
                        "to": {"road": ["Göttingen", "Quedlinburg"], "post": 1},
                    },
                    {
                        "from": {"road": ["Hamburg", "Lübeck"], "post": 1},
                        "to": {"road": ["Göttingen", "Quedlinburg"], "post": 2},
                    },
                ],
            },
        ),
        ("income 3t", {"do": "income", "cubes": 3, "discs": 0}),
    ],
    ids=["place", "move", "income"],
)
def test_steps_become_actions_on_single_posts(move, action):
    game = position_from_proto(other_program.to_position(TABLE))
    for step in move.split(";"):
        game.play(step)
    roads = other_program.Roads(TABLE, board_to_proto(game.board))
    steps = steps_to_proto(game.history.entries)
    assert list(other_program.to_actions(steps, TABLE, roads)) == [action]
