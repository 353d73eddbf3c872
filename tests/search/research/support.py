"""Positions from the stored games, on every side of every map."""

import json
import lzma
import re
from functools import cache

from tests.engine.support import DATA, start_of

TABLES = [("base", 2), ("base", 3), ("base", 5), ("east", 4), ("britannia", 3), ("britannia", 5)]


@cache
def _stored():
    """Each game's settings and steps. Parsing all that the files say of each ply takes seconds."""
    games = []
    for name in ("games", "map-games"):
        with lzma.open(DATA / f"{name}.jsonl.xz", "rt", encoding="utf-8") as lines:
            for line in lines:
                settings, _, plies = line.partition('"plies":')
                steps = re.findall(r'"step": ?(".*?")', plies)
                games.append((json.loads(settings + '"plies": []}'), list(map(json.loads, steps))))
    return games


def every_position(board, players):
    """One game object for each stored game of this table, at each of its plies in turn."""
    for settings, steps in _stored():
        if (settings.get("board", "base"), settings["players"]) == (board, players):
            game = start_of(settings)
            for step in steps:
                yield game
                game.play(step)
            assert game.is_over
            yield game


@cache
def some_positions(board, players):
    """Every 50th, and the first few in each phase."""
    games, seen = [], []
    for index, game in enumerate(every_position(board, players)):
        if seen.count(game.phase) < 6:
            seen.append(game.phase)
        elif index % 50:
            continue
        games.append(game.copy())
    assert games
    return games
