"""Games to convert and to send: the recorded ones, and seeded random ones with house rules."""

import json
import lzma
import random
from functools import cache

from hansa import Game
from hansa.engine.maps.boards import map_names
from hansa.engine.terms import HouseRule, Phase
from tests.processes import ROOT

OPENING = "rules: classic\nplayers: 3\ntaverns: swap extra remove3\n"


@cache
def recorded(file="games"):
    """Each game of a data file as its header and its steps."""
    games = []
    with lzma.open(ROOT / "tests" / "data" / f"{file}.jsonl.xz", "rt", encoding="utf-8") as lines:
        for data in map(json.loads, lines):
            taverns = " ".join(data["taverns"])
            header = f"rules: {data['rules']}\nplayers: {data['players']}\ntaverns: {taverns}\n"
            header += f"board: {data['board']}\n" if "board" in data else ""
            games.append((header, [ply["step"] for ply in data["plies"]]))
    return games


def positions_of(header, steps):
    """One game, changed in place, at its start and after each step."""
    game = Game.from_record(header)
    yield game
    for step in steps:
        game.play(step)
        yield game


def record_where(condition):
    """The record of the first recorded position that meets the condition."""
    games = (game for played in recorded() for game in positions_of(*played))
    return next(filter(condition, games)).record()


@cache
def finished_record():
    return record_where(lambda game: game.is_over)


@cache
def draw_record():
    return record_where(lambda game: game.phase is Phase.DRAW)


def random_game(seed, steps):
    rng = random.Random(seed)
    players = rng.randint(2, 5)
    rules = rng.choice(["classic", "bigbox"]) if players > 2 else "classic"
    house = [rule for rule in HouseRule if rng.random() < 0.5]
    board = rng.choice(map_names()) if players > 2 else "base"
    game = Game.new(players, rules, board=board, house=house, seed=seed)
    for _ in range(steps):
        if legal := game.legal_steps():
            claims = [step for step in legal if step.kind == "claim"]
            game.play(rng.choice(claims or legal))
    return game
