"""Positions evaluated in a fixed time, on one thread and on more, in turns to share the noise."""

import argparse
from collections import Counter

from hansa.search.bench import middle_games
from hansa.search.options import Options
from hansa.search.replies.kept import forget_graphs
from hansa.search.suggest import think


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--ms", type=int, default=100)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--network")
    args = parser.parse_args()
    games = middle_games() * args.repeats
    leaves: Counter[int] = Counter()
    for game in games:
        for threads in (1, args.threads):
            options = Options(time_ms=args.ms, threads=threads, network=args.network)
            forget_graphs()
            leaves[threads] += think(game, options).stats.leaves
    for threads, total in leaves.items():
        print(
            f"{threads} thread(s): {total / len(games):9,.0f} positions in {args.ms} ms, "
            f"{total / leaves[1]:.2f} times one"
        )


if __name__ == "__main__":
    main()
