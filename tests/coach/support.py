"""Games and positions that the coach's tests share."""

import json
import random
from functools import cache
from pathlib import Path

import hansa
from tests.engine.support import DATA, start_of, stored_games

QUICK = {"simulations": 200, "seed": 1}
NAMES = "names: Anna, Ben, Cleo\n"

# Ben is one claim from 20 prestige and far ahead. Anna can displace him from his only route, but
# he can afford to come back.
BEN_ABOUT_TO_WIN = f"""{NAMES}
turn p1
seat p1 prestige 3 supply 4t
seat p2 prestige 19 supply 2t
city Duisburg p2
route Dortmund-Duisburg p2:t p2:t
"""

# Anna wins by claiming her route. If she does not, Ben wins by claiming his.
WHOEVER_CLAIMS_WINS = f"""{NAMES}
turn p1
seat p1 prestige 19 supply 2t
seat p2 prestige 19 supply 2t
city Duisburg p1
city Goslar p2
route Dortmund-Duisburg p1:t p1:t
route Goslar-Magdeburg p2:t p2:t
"""


def played(game, steps):
    game = game.copy()
    for step in steps:
        game.play(step)
    return game


def case(name):
    """A game of cases/, each of which the coach once got wrong."""
    return hansa.Game.from_record((Path(__file__).parent / "cases" / f"{name}.hansa").read_bytes())


def on_map(board, lines, players=3):
    return hansa.Game.from_record(f"rules: bigbox\nplayers: {players}\nboard: {board}\n{lines}")


def line_of(game, text):
    """The steps that a text stands for, from this game on."""
    return played(game, text.split(";")).history.entries[len(game.history.entries) :]


def puzzles():
    lines = (DATA / "puzzles.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def stored_positions(count):
    """Positions from all the stored games, in every phase in which somebody decides."""
    rng = random.Random(1)
    games = list(stored_games().values())
    for stored in games:
        plies = stored["plies"]
        chosen = set(rng.sample(range(len(plies)), count // len(games) + 1))
        game = start_of(stored)
        for index, ply in enumerate(plies):
            if index in chosen and game.to_move is not None:
                yield hansa.Game.from_position(game.position)
            game.play(ply["step"])


@cache
def _own_record(players):
    game, rng = hansa.Game.new(players, seed=players), random.Random(players)
    while not game.is_over and game.round < 40:
        steps = hansa.suggest(game, **QUICK).steps if game.to_move else [game.sample_draw(rng)]
        game = played(game, steps)
    return game.record()


def own_game(players=3):
    """A game in which every move is the engine's own choice with `QUICK`."""
    return hansa.Game.from_record(_own_record(players))
