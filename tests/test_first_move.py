"""The shortest proof of an install, which each wheel and each emulated system must give."""

import json
import urllib.request

import pytest

import hansa
from tests.processes import PATIENCE, press_ctrl_c

BUDGET = {"simulations": 50, "seed": 1}


@pytest.mark.parametrize("way", ["grpc", "http"])
def test_the_service_answers_the_move_that_the_library_finds(server, way):
    game = hansa.Game.new(3, seed=1)
    with hansa.Client(getattr(server, way)) as client:
        assert client.suggest(game, **BUDGET).steps == hansa.suggest(game, **BUDGET).steps != ()


def test_the_page_is_served_with_the_types_that_a_browser_demands(server):
    """Python would take them from the Windows registry, where they are often wrong."""
    for path, kind in [("/", "text/html"), ("/main.js", "text/javascript")]:
        with urllib.request.urlopen(server.http + path, timeout=PATIENCE) as reply:
            assert reply.headers.get_content_type() == kind


def test_ctrl_c_stops_the_service_in_good_order(start_server):
    server = start_server()
    press_ctrl_c(server.process)
    assert server.process.wait(PATIENCE) == 0
    assert server.events()[-1]["event"] == "stopped"


def test_a_tournament_is_played_in_worker_processes(run_hansa, tmp_path):
    flags = ("--games", 2, "--players", 2, "--workers", 1, "--json")
    bots = ("--bot", "one=greedy", "--bot", "other=greedy")
    done = run_hansa("tournament", *bots, *flags, "--out", tmp_path / "漢薩")
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["games"] == 2
