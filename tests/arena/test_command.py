"""`hansa tournament`, in processes of its own."""

import csv
import json
import os
import signal
import stat
import subprocess

import pytest

from hansa.engine.game import Game
from tests.arena.support import (
    QUICK,
    games_begun,
    play_of,
    results,
    saved_games,
    started,
    tournament_command,
)
from tests.processes import free_port, wait_for


def sheet(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_a_tournament_from_a_file_writes_its_games_and_results(hansa, bots, tmp_path):
    pytest.importorskip("matplotlib")
    names = ["=1+1", "<script>", r"$\frac$ #1, 漢"]
    kinds = ["greedy", "random", bots["error"]]
    lines = ["games = 6", "simulations = 1", "max-rounds = 8", "timeout = '5m'", "[bots]"]
    lines += [f"'{name}' = '{kind}'" for name, kind in zip(names, kinds, strict=True)]
    (tmp_path / "spring.toml").write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    status, table, notes = hansa(
        tmp_path / "spring.toml", "--workers=1", "--anchor=<script>", plot=True
    )
    out = tmp_path / "spring"
    assert status == 0
    assert "6/6" in notes
    assert all(name in table for name in names)
    assert "6 error" in table

    games = [Game.from_record(record) for record in saved_games(out).values()]
    assert len({game.names for game in games}) == 6
    assert all(sorted(game.names) == sorted(names) for game in games)
    report = results(out)
    assert (report["games"], report["capped"], report["finished"]) == (6, 6, True)
    assert [bot["name"] for bot in report["bots"]] == names
    assert [bot["forfeits"] for bot in report["bots"]] == [0, 0, 6]
    assert sum(bot["wins"] for bot in report["bots"]) == 6
    assert report["bots"][0]["elo"] > report["bots"][1]["elo"] == 0 > report["bots"][2]["elo"]

    assert [row["name"] for row in sheet(out / "results.csv")] == ["'=1+1", *names[1:]]
    seats = sheet(out / "games.csv")
    assert len(seats) == 18
    assert not any(cell.startswith("=") for row in seats for cell in row.values())
    assert (
        sum(float(row["win"]) for row in seats if row["name"] == "'=1+1")
        == report["bots"][0]["wins"]
    )
    assert (out / "ratings.png").read_bytes().startswith(b"\x89PNG")

    secret = (out / "secret").read_text().strip()
    assert stat.S_IMODE((out / "secret").stat().st_mode) == 0o600
    holders = [path for path in out.rglob("*.*") if secret.encode() in path.read_bytes()]
    assert not holders
    assert secret not in table + notes


def test_without_matplotlib_only_the_plot_is_skipped(hansa, tmp_path):
    status, printed, notes = hansa(
        *QUICK, "--games=3", "--bot=greedy", "--bot=random", "--json", "--out", tmp_path
    )
    assert status == 0
    assert "plot is skipped" in notes
    assert json.loads(printed) == results(tmp_path)
    assert (tmp_path / "games.csv").exists()
    assert not (tmp_path / "ratings.png").exists()


def test_nothing_is_played_or_left_if_a_bot_does_not_answer(hansa, tmp_path):
    out = tmp_path / "out"
    status, _, notes = hansa(*QUICK, f"--bot=mine=127.0.0.1:{free_port()}", "--out", out)
    assert status == 1
    assert "'mine'" in notes
    assert not out.exists()


def test_after_kill_9_the_same_command_loses_no_game_and_repeats_none(
    hansa, bots, requests, gate, tmp_path
):
    flags = ("--simulations=1", "--max-rounds=4", "--workers=2", "--games=8", "--bot=greedy")
    flags += (f"--bot=mine={bots['gated']},concurrency=2", "--timeout=5m", "--out")
    out = tmp_path / "killed"
    with started(*tournament_command(*flags, out), stderr=subprocess.DEVNULL):
        wait_for(lambda: len(saved_games(out)) == 3 and {4, 5} <= games_begun(requests("gated")))
        assert "another tournament is running" in hansa(*flags, out)[2]
    before = saved_games(out)
    asked_before = len(requests("gated"))
    gate.unlink()

    assert hansa(*flags, out)[0] == 0
    after = saved_games(out)
    assert sorted(after) == [f"{number:06}.hansa" for number in range(1, 9)]
    assert before.items() <= after.items()
    assert games_begun(requests("gated")[asked_before:]) == {0, 4, 5, 6, 7, 8}
    assert results(out)["games"] == 8

    secret = (out / "secret").read_text().strip()
    assert hansa(*flags, tmp_path / "whole", "--secret", secret)[0] == 0
    whole = saved_games(tmp_path / "whole")
    assert all(play_of(after[name]) == play_of(whole[name]) for name in whole)


def test_ctrl_c_lets_the_running_game_finish(bots, requests, tmp_path):
    flags = (
        "--simulations=1",
        "--max-rounds=10",
        "--games=1000",
        "--timeout=5m",
        f"--bot={bots['slow']}",
    )
    command = tournament_command(*flags, "--out", tmp_path)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with started(*command, start_new_session=True, **pipes) as referee:
        wait_for(lambda: len(requests("slow")) > 2)
        os.killpg(referee.pid, signal.SIGINT)  # to the workers too, as a terminal sends it
        table, notes = referee.communicate(timeout=120)
    assert referee.returncode == 130
    assert "Traceback" not in notes
    assert "of 1,000 games" in table
    begun = {request["gameId"] for request in requests("slow")[1:]}
    games = [Game.from_record(record) for record in saved_games(tmp_path).values()]
    assert {game.headers["id"] for game in games} == begun
    assert results(tmp_path)["bots"][0]["forfeits"] == 0


def test_resuming_may_move_a_bot_or_add_games_and_nothing_else(hansa, bots, tmp_path):
    def resume(*flags, mine=bots["polite"], base="greedy"):
        entrants = (f"--bot=mine={mine}", f"--bot=base={base}")
        return hansa(*QUICK, "--games=3", *entrants, "--out", tmp_path, *flags)

    assert resume("--games=2")[0] == 0
    first = saved_games(tmp_path)
    assert resume(mine=bots["plain"])[0] == 0
    games = saved_games(tmp_path)
    assert len(games) == 3
    assert first.items() <= games.items()

    for (status, _, notes), words in [
        (resume("--games=2"), "games was 3, and is now 2"),
        (resume("--players=4"), "players was 3, and is now 4"),
        (resume("--grace=1s"), 'grace was "50ms", and is now "1s"'),
        (resume("--secret=other"), "the secret is different"),
        (resume("--bot=random"), 'is now ["mine", "base", "random"]'),
        (resume(base="greedy,time=5ms"), 'bot "base": time was not set, and is now "5ms"'),
        (resume(mine="greedy"), 'bot "mine": bot was "remote", and is now "greedy"'),
    ]:
        assert status == 1
        assert words in notes
    assert saved_games(tmp_path) == games

    (tmp_path / "games/000002.hansa").write_text("")
    assert "000002.hansa is damaged" in resume()[2]
    settings = tmp_path / "tournament.json"
    settings.write_text(settings.read_text().replace('"format": 1', '"format": 2'))
    assert "has format 2" in resume()[2]
    settings.unlink()
    assert "cannot be resumed" in resume()[2]
