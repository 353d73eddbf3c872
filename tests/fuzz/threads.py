"""Searches on several threads, side by side, stopped early and short of memory.

Run it through `tests.fuzz.sanitized thread`, which reports any data race and then fails.
"""

import argparse
import random
import threading
from concurrent.futures import ThreadPoolExecutor

from hansa.engine.game import Game
from hansa.search.options import Options
from hansa.search.stop import Stop
from hansa.search.suggest import think
from tests.fuzz.mutations import starting_inputs


def search(game, seed):
    rng = random.Random(seed)
    options = Options(
        simulations=rng.choice((500, 3000, 12_000)),
        threads=rng.choice((2, 3, 4)),
        bot=rng.choice(("hansa", "written")),
        alternatives=rng.choice((0, 3)),
        memory_mb=rng.choice((4, 32)),
    )
    stop = Stop()
    timer = threading.Timer(rng.choice((0.05, 600, 600)), stop.set)
    timer.start()
    try:
        suggestion = think(game, options, stop=stop, on_progress=rng.choice((None, str)))
    finally:
        timer.cancel()
    played = game.copy()
    for step in suggestion.steps:
        played.play(step)
    return suggestion.stats.simulations


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--searches", type=int, default=24)
    count = parser.parse_args().searches
    games = [game for game in map(Game.from_record, starting_inputs()["position"]) if game.to_move]
    with ThreadPoolExecutor(2) as pool:
        done = list(pool.map(search, random.Random(1).choices(games, k=count), range(count)))
    print(f"{len(done)} searches, {sum(done):,} simulations")


if __name__ == "__main__":
    main()
