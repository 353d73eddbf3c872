"""How many of the puzzles a bot solves: it must end the game this turn, as the only winner."""

import argparse
import json
from pathlib import Path

import hansa

DATA = Path(__file__).parents[1] / "tests/data"


def solves(record: str, options: argparse.Namespace) -> bool:
    game = hansa.Game.from_record(record)
    seat, start = game.to_move, game.round
    while game.to_move == seat and game.round == start:
        for step in hansa.suggest(game, **vars(options)).steps:
            game.play(step)
    return game.winners == (seat,)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="hansa")
    parser.add_argument("--network")
    parser.add_argument("--simulations", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for name in ("puzzles.jsonl", "map-puzzles.jsonl"):
        puzzles = list(map(json.loads, (DATA / name).read_text(encoding="utf-8").splitlines()))
        missed = [puzzle["name"] for puzzle in puzzles if not solves(puzzle["record"], options)]
        solved = len(puzzles) - len(missed)
        print(f"{name}: solved {solved} of {len(puzzles)}; missed: {missed or 'none'}")


if __name__ == "__main__":
    main()
