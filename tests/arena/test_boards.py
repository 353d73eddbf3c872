"""Tournaments on the other maps, and on a board from a file."""

import json

import pytest

from hansa.engine.game import Game
from hansa.engine.maps.boards import board_for
from hansa.wire.json_form import message_to_plain
from hansa.wire.messages.boards import board_to_proto
from tests.arena.support import QUICK, results, saved_games


def write_board(path, posts):
    plain = message_to_plain(board_to_proto(board_for(3)))
    next(r for r in plain["routes"] if r["name"] == "Bremen-Minden")["posts"] = posts
    path.write_text(json.dumps(plain))


@pytest.mark.parametrize(("board", "players"), [("east", 3), ("britannia", 4)])
def test_built_in_and_remote_bots_play_a_map(hansa, bots, tmp_path, board, players):
    flags = (*QUICK, f"--players={players}", "--games=1", "--bot=hansa", "--bot=greedy")
    flags += (f"--bot=mine={bots['typed']}", "--out", tmp_path)
    status, table, _ = hansa(*flags, "--board", board)
    assert status == 0
    assert f"board {board}" in table
    (record,) = saved_games(tmp_path).values()
    assert Game.from_record(record).board == board_for(players, board)
    assert all(bot["moves"] and not bot["forfeits"] for bot in results(tmp_path)["bots"])
    assert f'board was "{board}", and is now "base"' in hansa(*flags)[2]


def test_a_board_from_a_file_reaches_the_bots_and_stays_with_the_games(
    hansa, bots, requests, tmp_path
):
    write_board(tmp_path / "own.json", 2)
    lines = ['board = "own.json"', "[bots]", 'ours = "hansa"', f'mine = "{bots["typed"]}"']
    (tmp_path / "cup.toml").write_text("\n".join(lines))
    flags, out = (tmp_path / "cup.toml", *QUICK, "--max-rounds=4"), tmp_path / "cup"
    assert hansa(*flags, "--games=1")[0] == 0
    for request in requests("typed"):
        routes = {route["name"]: route["posts"] for route in request["game"]["board"]["routes"]}
        assert routes["Bremen-Minden"] == 2
    (record,) = saved_games(out).values()
    assert Game.from_record(record, out / "board.json").board.routes["Bremen-Minden"].posts == 2

    write_board(tmp_path / "own.json", 4)
    for other in ((), ("--board=base",)):
        status, _, notes = hansa(*flags, "--games=2", *other)
        assert status == 1
        assert "board was" in notes
    assert hansa(*flags, "--games=2", "--board", out / "board.json")[0] == 0
    assert results(out)["games"] == 2


def test_starts_bring_their_map(hansa, tmp_path):
    (tmp_path / "starts").write_text(Game.new(board="east", seed=1).record(), encoding="utf-8")
    flags = (*QUICK, "--games=1", "--bot=random", "--starts", tmp_path / "starts")
    assert "east" in hansa(*flags, "--board=britannia", "--out", tmp_path / "out")[2]
    assert hansa(*flags, "--out", tmp_path / "out")[0] == 0
    assert results(tmp_path / "out")["settings"]["board"] == "east"


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("--board=eats",), "choose from base"),
        (("--board=east", "--players=2"), "not 2"),
        (("--board=lost.json",), "lost.json"),
    ],
)
def test_a_board_that_will_not_do_is_named(hansa, tmp_path, flags, words):
    status, _, notes = hansa(*QUICK, "--bot=random", *flags, "--out", tmp_path / "out")
    assert status == 1
    assert words in notes
