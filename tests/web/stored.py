"""The games and positions of tests/data, for the page to play and to copy."""

import json
import lzma
from functools import cache

from hansa.engine.game import Game
from tests.processes import ROOT


@cache
def recorded(name):
    file = "corners" if name.startswith("corner") else "map-games"
    with lzma.open(ROOT / f"tests/data/{file}.jsonl.xz", "rt", encoding="utf-8") as lines:
        return json.loads(next(line for line in lines if f'"{name}"' in line))


def start_of(name):
    """A stored game before its first step, and its steps."""
    data = recorded(name)
    board, taverns = data.get("board", "base"), data["taverns"]
    game = Game.new(data["players"], data["rules"], board=board, taverns=taverns)
    return game, [ply["step"] for ply in data["plies"]]
