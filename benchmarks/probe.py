"""Looks for a network's holes: one seat with a style, against a table of the plain network.

On each map and at each player count, every idea is screened at self-play's budget, then the pairs
of that table's best ideas. The most dangerous of all play again with the real search. A census of
plain self-play comes first. Exits with 1 if a style wins over 1.2 times its fair share.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import chain, combinations
from typing import NamedTuple

import numpy as np
from tuning import think

import hansa
from hansa.arena.pools.pool import Pool, open_pool
from hansa.arena.results.intervals import win_interval
from hansa.engine.core.convert import to_position
from hansa.engine.core.state import State
from hansa.engine.maps.boards import board_for, map_names
from hansa.engine.position import Score
from hansa.engine.terms import Ability, Ending
from hansa.search.network.file import load_network
from hansa.search.rules_of_thumb.specialists import Specialist
from hansa.search.styles import styles_on
from hansa.search.tree.nodes import NodeStore
from hansa.search.tree.tuning import MARGIN_TUNING, NETWORK_TUNING, SELF_PLAY_TUNING
from hansa.training.games import MATCH_DARING
from hansa.training.selfplay import SelfPlayTable
from hansa.training.settings import Settings

MOST_RATIO = 1.2
ROUND_CAP = 60
TASK_GAMES = 20


class Trial(NamedTuple):
    board: str
    players: int
    style: str | None
    simulations: int | None = None
    """For each move of the real search. With None, games are played as in self-play."""


def play(args: argparse.Namespace, trial: Trial, number: int) -> tuple[State, int]:
    """The end of a game, and the styled seat, from 1."""
    rng = random.Random(f"{args.seed} {trial} {number}")
    rules = "bigbox" if trial.players > 2 and number % 3 == 0 else "classic"
    state = hansa.Game.new(trial.players, rules, board=trial.board, seed=rng.getrandbits(32)).state
    seat = rng.randrange(trial.players)
    plain = load_network(args.network).evaluator(board=state.board)
    own = load_network(args.styled_network or args.network).evaluator(board=state.board)
    styled = Specialist(trial.style, own, args.zeal) if trial.style else own
    if trial.simulations is None:
        tuning, simulations = SELF_PLAY_TUNING._asdict(), Settings().simulations
        seats = [own if index == seat else plain for index in range(trial.players)]
        table = SelfPlayTable(seats, tuning, simulations, MATCH_DARING, rng.getrandbits(64))
        table.play(state, {seat: styled}, args.rounds)
        return state, seat + 1
    store = NodeStore(64)
    while not state.endings and state.round <= ROUND_CAP:
        if state.to_move is None:
            state.play(state.sample_draw(rng.getrandbits(64)))
            continue
        rival = styled if state.round <= args.rounds else own
        judge = rival if state.to_move == seat + 1 else plain
        tree_tuning = MARGIN_TUNING if isinstance(judge, Specialist) else NETWORK_TUNING
        move, _ = think(state, store, judge, tree_tuning, trial.simulations, rng.getrandbits(32))
        for code in move:
            state.play(code)
    return state, seat + 1


def count_wins(args: argparse.Namespace, task: tuple[Trial, range]) -> tuple[Trial, float]:
    trial, numbers = task
    ends = (play(args, trial, number) for number in numbers)
    return trial, sum((seat in end.leaders) / len(end.leaders) for end, seat in ends)


def ratios(
    pool: Pool, args: argparse.Namespace, trials: Iterable[Trial], games: int
) -> dict[Trial, float]:
    """Each trial's wins over a fair share."""
    parts = [range(games)[first : first + TASK_GAMES] for first in range(0, games, TASK_GAMES)]
    found = dict.fromkeys(trials, 0.0)
    for trial, wins in pool.run(partial(count_wins, args), [(t, p) for t in found for p in parts]):
        found[trial] += wins * trial.players / games
    return found


def census(args: argparse.Namespace, trial: Trial) -> tuple[Trial, list[float]]:
    ends = [play(args, trial, number)[0] for number in range(args.census_games)]
    players = [player for end in ends for player in to_position(end).players]
    endings = Counter(chain.from_iterable(end.endings for end in ends))
    return trial, [
        np.mean([end.round for end in ends]),
        *(100 * endings[ending] / len(ends) for ending in Ending),
        *(np.mean([player.developed[ability] for player in players]) for ability in Ability),
        *np.mean([score for end in ends for score in end.scores()], axis=0),
    ]


def print_census(pool: Pool, args: argparse.Namespace, tables: list[Trial]) -> None:
    headings = ["rounds", *(f"%{ending}" for ending in Ending), *Ability, *Score._fields, "regions"]
    print("A game's rounds and endings, then a seat's developments and points:")
    print(f"{'':12}", *headings)
    for trial, figures in sorted(pool.run(partial(census, args), tables)):
        cells = (f"{n:{len(heading)}.1f}" for n, heading in zip(figures, headings, strict=True))
        print(f"{trial.board:10}{trial.players:2}", *cells, flush=True)


def screen(pool: Pool, args: argparse.Namespace, table: Trial) -> dict[Trial, float]:
    ideas = [s for s in styles_on(board_for(table.players, table.board)) if "+" not in s]
    found = ratios(pool, args, (table._replace(style=s) for s in args.styles or ideas), args.games)
    if not args.styles:
        best = [trial.style for trial in sorted(found, key=found.__getitem__)[-args.paired :]]
        pairs = (table._replace(style=f"{one}+{other}") for one, other in combinations(best, 2))
        found |= ratios(pool, args, pairs, args.games)
    ranked = sorted(found, key=found.__getitem__, reverse=True)
    print(f"{table.board} {table.players}:", ", ".join(f"{t.style} {found[t]:.2f}" for t in ranked))
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--network")
    parser.add_argument("--styled-network", help="of the styled seat, if it is to be another")
    parser.add_argument("--boards", nargs="+", default=map_names())
    parser.add_argument("--players", type=int, nargs="+", default=Settings().players)
    parser.add_argument("--styles", nargs="+", help="only these, as in actions actions+bank")
    parser.add_argument("--zeal", type=float, default=1.0)
    parser.add_argument("--rounds", type=int, default=14, help="for which the seat has its style")
    parser.add_argument("--census-games", type=int, default=100, help="at each table")
    parser.add_argument("--games", type=int, default=100, help="to screen a style at a table")
    parser.add_argument("--paired", type=int, default=4, help="ideas at each table, at least 1")
    parser.add_argument("--finalists", type=int, default=8)
    parser.add_argument("--final-games", type=int, default=400)
    parser.add_argument("--simulations", type=int, default=1000, help="for each move of those")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    settings = Settings(boards=args.boards, players=args.players, styles=args.styles or ())
    tables = [Trial(board, players, None) for board, players in settings.tables]
    with open_pool(args.workers) as pool:
        if args.census_games:
            print_census(pool, args, tables)
        print(f"Wins over a fair share, in {args.games} games each:")
        found = {t: ratio for table in tables for t, ratio in screen(pool, args, table).items()}
        worst = sorted(found, key=found.__getitem__, reverse=True)[: args.finalists]
        finalists = (trial._replace(simulations=args.simulations) for trial in worst)
        final = ratios(pool, args, finalists, args.final_games)
    for (board, players, style, _), ratio in final.items():
        low, high = win_interval(ratio * args.final_games / players, args.final_games)
        print(
            f"{style} on {board} with {players}, at {args.simulations:,} simulations: {ratio:.2f} "
            f"times its share ({players * low:.2f} to {players * high:.2f})"
        )
    return int(max(final.values(), default=0) > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
