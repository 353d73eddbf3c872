"""Each specialist follows its idea further than the plain network does."""

import random
from collections import Counter
from functools import cache

import pytest

import hansa
from hansa.search.options import SPECIALISTS
from tests.search.support import ask, play_turn, puzzles

MEASURES = {
    "rush": "prestige",
    "east-west": "ends",
    "keys": "network",
    "markers": "markers",
    "coellen": "table",
    "blocker": "displaced",
    "actions": "actions",
}


@cache
def achievements(bot):
    """Of the first seat, over some games. Weaker rivals would leave it all the markers anyway."""
    totals = Counter()
    for seed in range(24):
        game, rng = hansa.Game.new(3, seed=seed), random.Random(seed)
        while not game.is_over and game.round < 40:
            if game.to_move is None:
                game.play(game.sample_draw(rng))
                continue
            mover, simulations = (bot, 100) if game.to_move == 1 else ("hansa", 10)
            for step in ask(game, bot=mover, simulations=simulations).steps:
                totals["displaced"] += step.kind == "displace" and step.owner == 1
                game.play(step)
        offices = [game.position.offices.get(city, ()) for city in ("Arnheim", "Stendal")]
        ends = sum(any(piece.seat == 1 for piece in city) for city in offices)
        totals.update(game.scores()[0]._asdict(), ends=ends)
        totals["actions"] += game.position.players[0].developed["actions"]
    return totals


@pytest.mark.parametrize("bot", SPECIALISTS)
def test_a_specialist_has_more_of_its_own_thing(bot):
    assert achievements(bot)[MEASURES[bot]] > achievements("hansa")[MEASURES[bot]]


@pytest.mark.parametrize("bot", SPECIALISTS)
def test_a_specialist_takes_a_win_whatever_its_idea(bot):
    game = hansa.Game.from_record(puzzles()[0]["record"])
    seat = game.to_move
    play_turn(game, bot=bot, simulations=20_000)
    assert game.winners == (seat,)
