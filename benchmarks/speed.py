"""The speed of this build beside another's, in turns so that they share the machine's noise."""

import argparse
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import ExitStack
from pathlib import Path

from duel import CHECKOUT, Side, environment_of, network_of, open_player

from hansa.search.bench import middle_games

SIMULATIONS = 300_000  # on each position, in searches of each size


def search(base: Path, network: str) -> None:
    games = middle_games()
    for simulations in (5_000, 100_000):
        options = {"simulations": simulations, "network": network}
        leaves: Counter[tuple[int, int]] = Counter()
        seconds: defaultdict[tuple[int, int], float] = defaultdict(float)
        with ExitStack() as stack:
            sides = [stack.enter_context(open_player(Side(c, options))) for c in (CHECKOUT, base)]
            for player in sides:
                player.move(games[0], 0, 0)
            for seed in range(SIMULATIONS // simulations):
                for game in games:
                    for side, player in enumerate(sides):
                        answer = player.move(game, seed, 0)
                        leaves[side, game.rules.players] += answer.leaves
                        seconds[side, game.rules.players] += answer.seconds
        for players in range(2, 6):
            ours, theirs = (leaves[side, players] / seconds[side, players] for side in (0, 1))
            print(
                f"{simulations:7,} simulations, {players} players: {ours:9,.0f} positions a second "
                f"against {theirs:,.0f}, {ours / theirs:.2f} times",
                flush=True,
            )


def training(base: Path, network: str, games: int) -> None:
    rates = []
    for checkout in (CHECKOUT, base):
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, "-m", "hansa", "train", "--out", folder, "--from", network]
            command += ["--games", str(games), "--match-games", "4", "--learning-rate", "0.0001"]
            start = time.perf_counter()
            subprocess.run(
                command, cwd=folder, env=environment_of(checkout), capture_output=True, check=True
            )
            rates.append(3600 * games / (time.perf_counter() - start))
    ours, theirs = rates
    print(f"{ours:,.0f} games an hour against {theirs:,.0f}, {ours / theirs:.2f} times")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("base", type=Path, help="a compiled checkout, whose network both play with")
    parser.add_argument("--training", type=int, metavar="GAMES", help="time `hansa train` instead")
    args = parser.parse_args()
    network = str(network_of(args.base))
    if args.training:
        training(args.base, network, args.training)
    else:
        search(args.base, network)


if __name__ == "__main__":
    main()
