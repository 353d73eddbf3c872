"""The benchmarks that judge a change to the search or the network."""

import re
import subprocess
import sys

import pytest

from hansa import Game
from tests.processes import ROOT, environment

sys.path.append(str(ROOT / "benchmarks"))

from duel import Side, duel


@pytest.mark.parametrize("limit", [{"simulations": 30}, {"simulations": 30, "clock_ms": 60_000}])
def test_wins_go_to_the_side_that_earned_them_in_either_seat(limit):
    strong, weak = Side(ROOT, limit), Side(ROOT, {"bot": "random"})
    assert duel([strong, weak], 4).wins == 4
    assert duel([weak, strong], 4).wins == 0


def test_tuning_tells_a_harmful_constant_from_one_that_is_the_same_on_both_sides():
    flags = ["noise=0:2", "least_batch=6:6", "--games=60", "--simulations=10", "--workers=1"]
    command = [sys.executable, ROOT / "benchmarks/tuning.py", *flags]
    output = subprocess.check_output(command, env=environment(), text=True)
    noise, same, error = map(int, re.findall(r"gains (\S+)", output) + output.split()[-1:])
    assert noise < -3 * error
    assert abs(same) < 2 * error


def test_the_probe_finds_the_hole_of_a_weak_table_and_takes_a_census():
    flags = ["--boards=base", "--players=3", "--styles=actions", "--games=2", "--census-games=2"]
    flags += ["--final-games=6", "--simulations=30", "--workers=1"]
    flags += ["--network=benchmarks/first-hour.hnet", "--styled-network=benchmarks/release.hnet"]
    command = [sys.executable, "benchmarks/probe.py", *flags]
    done = subprocess.run(command, cwd=ROOT, env=environment(), capture_output=True, text=True)
    assert 10 < float(re.search(r"^base +3 +(\S+)", done.stdout, re.MULTILINE)[1]) < 60
    assert float(re.search(r"(\S+) times its share", done.stdout)[1]) > 1.2
    assert done.returncode == 1


def test_openings_differ_and_start_a_tournament(run_hansa, tmp_path):
    command = [sys.executable, ROOT / "benchmarks/openings.py", "--count=4", "--rounds=3"]
    starts = tmp_path / "starts"
    starts.write_bytes(subprocess.check_output(command, env=environment()))
    flags = [
        "--starts",
        starts,
        "--games=8",
        "--max-rounds=1",
        "--workers=1",
        "--out",
        tmp_path / "t",
    ]
    assert run_hansa("tournament", "--bot=greedy", "--bot=random", *flags).returncode == 0
    games = [Game.from_record(path.read_bytes()) for path in tmp_path.glob("t/games/*.hansa")]
    assert len({tuple(game.history.entries[:20]) for game in games}) == 4
    assert min(game.round for game in games) > 3
