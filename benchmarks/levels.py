"""Each level, in one seat, against a table of the level below, and the lowest against `greedy`.

With --beside, each level plays the same level of another build instead.
"""

import argparse
import math
from pathlib import Path

from duel import CHECKOUT, Side, duel

from hansa.arena.director import play_tournament
from hansa.arena.entrants import Entrant
from hansa.arena.pools.pool import open_pool
from hansa.arena.schedule import Schedule
from hansa.arena.tournament import Tournament
from hansa.search.levels import LEVELS
from hansa.search.native.host import available_cores
from hansa.search.options import TOP_LEVEL


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--top-simulations", type=int, default=5000, help="for the top level")
    parser.add_argument("--network")
    parser.add_argument("--workers", type=int)
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT")
    args = parser.parse_args()
    if args.beside:
        for level in LEVELS:
            sides = [Side(checkout, {"level": level}) for checkout in (CHECKOUT, args.beside)]
            result = duel(sides, args.games, workers=args.workers or available_cores())
            print(f"level {level}: {result}", flush=True)
        return
    below = Entrant(name="greedy", bot="greedy", simulations=1)
    with open_pool(args.workers) as pool:
        for level in range(1, TOP_LEVEL + 1):
            bot = Entrant(
                name=f"level {level}",
                level=level,
                simulations=args.top_simulations,
                network=args.network,
            )
            match = Tournament(
                entrants=(bot, below),
                games=args.games,
                players=args.players,
                schedule=Schedule.GAUNTLET,
            )
            standings = play_tournament(pool, match)
            ours = standings.bots[0]
            share, (low, high) = ours.win_share, ours.interval
            elo = 400 * math.log10((args.players - 1) * (share + 1e-9) / (1 - share + 1e-9))
            print(
                f"{bot.name} against {below.name}: {share:.1%} ({low:.1%} to {high:.1%}), "
                f"{elo:+.0f} Elo, {standings.capped} capped",
                flush=True,
            )
            below = bot


if __name__ == "__main__":
    main()
