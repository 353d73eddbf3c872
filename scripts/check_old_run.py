"""Checks that a training run of an earlier build opens whole, and goes on.

Even the smallest run is too large to keep with the tests, so this has that build make one.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import hansa
from hansa.search.network.file import load_network
from hansa.search.probes import judge
from hansa.training.folder import RunFolder

TINY = ["--generation-games", "5", "--simulations", "4", "--match-games", "4", "--workers", "1"]


def train(folder: Path, games: int, package: Path | None = None) -> None:
    command = [sys.executable, "-m", "hansa", "train", "--out", folder, "--games", str(games)]
    env = os.environ | ({"PYTHONPATH": str(package)} if package else {})
    subprocess.run([*command, *TINY, "--from", "shipped"], cwd=folder, env=env, check=True)


def contents(folder: RunFolder) -> tuple[object, ...]:
    checkpoint = folder.read_checkpoint()
    games = [[game.plies for _, game in folder.read_games(generation)] for generation in (0, 1)]
    evaluator = load_network(folder.latest).evaluator()
    wins = [judge(evaluator, hansa.Game.new(players, seed=1).state)[1] for players in (2, 3, 4, 5)]
    return checkpoint.settings, checkpoint.progress, checkpoint.arrays["steps"], games, wins


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="built with `python setup.py build_ext -i`")
    package = parser.parse_args().checkout.resolve() / "build/view"
    if not package.is_dir():
        sys.exit(f"{package} is missing: build that checkout first")
    with tempfile.TemporaryDirectory() as name:
        folder = RunFolder(Path(name))
        train(folder.path, 10, package)
        before = contents(folder)
        train(folder.path, 10)  # which only opens it, and saves it in today's format
        if contents(folder) != before:
            sys.exit("The run has changed on opening.")
        train(folder.path, 15)
        if folder.read_checkpoint().progress.games != 15:
            sys.exit("The run did not go on.")
    print("The run opens whole, and goes on.")


if __name__ == "__main__":
    main()
