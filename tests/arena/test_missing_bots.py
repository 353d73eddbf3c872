"""Bots that the referee starts, and bots that go missing."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from hansa.engine.game import Game
from tests.arena.support import (
    is_running,
    results,
    saved_games,
    serving,
    started,
    tournament_command,
)
from tests.processes import wait_for

MORTAL = Path(__file__).with_name("mortal_bot.py")
FLAGS = ("--simulations=1", "--max-rounds=3", "--workers=1", "--timeout=5m", "--bot=random")
FOR_EVER = 10**6


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("hansa.arena.roll_call.RETURN_SECONDS", 0.3)


def launched(*lives, address="http://127.0.0.1:{port}"):
    """The flag for a bot that answers that many requests at each start."""
    command = f'"{sys.executable}" "{MORTAL}" {{port}} {" ".join(map(str, lives))}'
    return f"--bot=mine={address},command={command}"


def pids():
    return list(map(int, Path("lives").read_text().split()))


def test_a_rival_that_dies_stops_the_run_and_resuming_plays_its_games(hansa):
    flags = (*FLAGS, "--sprt", "--games=21", "--players=2", "--out=out")
    with serving(sys.executable, MORTAL, 0, 7) as address:
        status, table, notes = hansa(*flags, f"--bot=mine={address}")
    assert (status, table) == (1, "")
    assert "'mine'" in notes and "unreachable" in notes and "Resuming" in notes
    report = results(Path("out"))
    assert (report["finished"], report["sprt"]["verdict"]) == (False, "undecided")
    assert report["games"] == len(saved_games("out")) == 1

    assert hansa(*flags, launched(FOR_EVER))[0] == 0
    report = results(Path("out"))
    assert report["games"] > 1 and report["finished"]
    assert [bot["forfeits"] for bot in report["bots"]] == [0, 0]


def test_a_crash_costs_a_started_bot_one_game_and_one_between_games_costs_none(hansa):
    # It dies in its second move. Then, after a roll call, it dies as the next game begins.
    bot = launched(2, 1, FOR_EVER)
    status, _, notes = hansa(*FLAGS, "--games=3", "--bot=other=random", bot, "--out=out")
    assert status == 0
    assert notes.count("Starting mine again") == 2
    games = [Game.from_record(text) for _, text in sorted(saved_games("out").items())]
    assert ["unreachable" in game.headers["result"] for game in games] == [True, False, False]
    assert len(pids()) == 3
    assert not any(map(is_running, pids()))
    assert "mortal_bot" not in json.dumps(results(Path("out")))


def test_a_command_that_fails_is_named_with_its_last_words(hansa):
    status, _, notes = hansa(*FLAGS, launched(2, -1), "--out=out")
    assert status == 1
    assert "'mine' ended with status 1" in notes and "the weights are missing" in notes
    assert not saved_games("out")
    notes = hansa(*FLAGS, "--bot=mine=127.0.0.1:{port},command=no-such-bot {port}", "--out=b")[2]
    assert "status 127" in notes and "no-such-bot: " in notes


def test_another_program_on_the_port_is_not_taken_for_the_bot(hansa):
    with serving(sys.executable, MORTAL, 0, FOR_EVER) as address:
        status, _, notes = hansa(*FLAGS, launched(FOR_EVER, address=address), "--out=out")
    assert status == 1
    assert "already listening" in notes


def test_a_started_bot_does_not_outlive_a_killed_referee():
    command = tournament_command(*FLAGS, launched(FOR_EVER), "--games=999999", "--out=out")
    with started(*command, stderr=subprocess.DEVNULL):
        wait_for(lambda: Path("lives").exists() and pids())
        assert is_running(pids()[0])
    wait_for(lambda: not is_running(pids()[0]))
