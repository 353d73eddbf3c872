"""What the search's tests share."""

import json
import random
from contextlib import contextmanager
from functools import cache

import hansa
from hansa.search.budget import Budget
from hansa.search.options import Options
from hansa.search.replies.open_tree import open_tree
from hansa.search.stop import Stop
from tests.engine.support import DATA, start_of, stored_games

SEARCHERS = ("hansa", "written")


def ask(game, **options):
    """A suggestion that repeats."""
    return hansa.suggest(game, **{"simulations": 500, "seed": 1, **options})


@contextmanager
def tree_of(game, stop=None, **fields):
    """The tree that a request would search in."""
    options = Options(**{"simulations": 20_000, "seed": 1, "threads": 1, **fields})
    budget = Budget.of(options, game.state, None)
    with open_tree(game, options, (), options.threads, stop or Stop(), budget) as tree:
        yield tree


def texts(steps):
    return [str(step) for step in steps]


def played(game, steps):
    game = game.copy()
    for step in steps:
        game.play(step)
    return game


def play_turn(game, **options):
    """Play the mover's suggestions until someone else decides, and return their steps."""
    seat, steps = game.to_move, []
    while game.to_move == seat:
        for step in ask(game, **options).steps:
            game.play(step)
            steps.append(str(step))
    return steps


def moves_of(game, rounds=60, **options):
    """Play a game out, yielding each position with the move that is about to be played there."""
    rng = random.Random(1)
    while not game.is_over and game.round <= rounds:
        if game.to_move is None:
            game.play(game.sample_draw(rng))
            continue
        steps = ask(game, seed=rng.getrandbits(32), **options).steps
        yield game, steps
        for step in steps:
            game.play(step)


@cache
def stored_positions(every):
    """Positions of all the stored games, in every phase, in which a seat is to decide."""
    games = []
    for stored in stored_games().values():
        game = start_of(stored)
        for index, ply in enumerate(stored["plies"]):
            if index % every == 0 and game.to_move:
                games.append(game.copy())
            game.play(ply["step"])
    return games


def puzzles(name="puzzles.jsonl"):
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def obeys(game, steps, forbid):
    """Whether a line avoids these kinds of step, judged from each position's legal steps."""
    game = game.copy()
    for step in steps:
        like = [other for other in game.legal_steps() if other.kind == step.kind]
        if step.kind == "use" and "late-marker" in forbid and not game.position.actions_left:
            return False
        if step.kind == "income" and "income-choice" in forbid:
            like = [other for other in like if sum(other.pieces) == sum(step.pieces)]
        elif step.kind == "displace" and "payment-choice" in forbid:
            like = [other for other in like if _before_pay(other) == _before_pay(step)]
        elif not (step.kind == "add" and "added-choice" in forbid):
            like = [step]
        if _merchants(step) > min(map(_merchants, like)):
            return False
        game.play(step)
    return True


def _before_pay(step):
    return str(step).partition(" pay ")[0]


def _merchants(step):
    return step.pieces[1] if step.pieces else step.shape == "m"
