"""`hansa train`: trains a network by self-play, or goes on training one."""

from __future__ import annotations

import argparse
import math
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from hansa.arena.pools.pool import open_pool
from hansa.cli.common import duration_ms
from hansa.engine.errors import HansaError, InputError
from hansa.engine.maps.boards import map_names
from hansa.search.network.file import load_network
from hansa.training.folder import RunFolder
from hansa.training.settings import Progress, Settings, numeric_settings

if TYPE_CHECKING:
    from hansa.training.run import Generation

_HEADING = "generation    games      time  rounds  ended  prior loss  win loss  best rival"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("hansa-run"),
        metavar="FOLDER",
        help="the run, which is resumed if it exists (default: %(default)s)",
    )
    parser.add_argument(
        "--from",
        dest="start",
        metavar="NETWORK",
        help="start a new run from a network file, or from `shipped` (default: from nothing)",
    )
    parser.add_argument(
        "--against",
        metavar="NETWORK",
        help="in a new run, learn only to beat a table of this network, which finds its holes",
    )
    parser.add_argument("--time", type=duration_ms, help="stop once the run is this old, as in 1h")
    parser.add_argument("--games", type=int, metavar="N", help="stop after this many in all")
    parser.add_argument(
        "--workers", type=int, metavar="N", help="of self-play (default: all cores)"
    )
    parser.add_argument("--scheduler", metavar="ADDRESS", help="play the games on a Dask cluster")
    group = parser.add_argument_group("settings", "A resumed run keeps those that are left out.")
    group.add_argument(
        "--board",
        action="append",
        metavar="NAME",
        help=f"a map to play on, given once for each: {', '.join(map_names())} (default: base)",
    )
    group.add_argument(
        "--players",
        action="append",
        type=int,
        metavar="N",
        help="a player count, given once for each (default: all)",
    )
    group.add_argument(
        "--style",
        action="append",
        metavar="IDEAS",
        help="a style to meet more often, as in actions+bank, given once for each, or `none`",
    )
    for setting in numeric_settings():
        group.add_argument(
            f"--{setting.name.replace('_', '-')}",
            type=type(setting.default),
            metavar="N",
            help=f"{setting.metadata['summary']} (default: {setting.default})",
        )


def run(args: argparse.Namespace) -> int:
    for module in ("torch", "matplotlib"):
        if find_spec(module) is None:
            raise HansaError(
                f"training needs {module}: install the extra, as in pip install '.[train]'"
            )
    if args.games is not None and args.games < 1:
        raise InputError(f"games must be 1 or more, not {args.games}", field="games")
    given = {each.name: getattr(args, each.name) for each in numeric_settings()}
    given |= {"boards": args.board, "players": args.players, "styles": args.style}
    changes = {name: value for name, value in given.items() if value is not None}
    Settings(**changes)
    start, against = (
        name and load_network(None if name == "shipped" else name)
        for name in (args.start, args.against)
    )
    from hansa.training.run import Run

    folder = RunFolder(args.out)
    with open_pool(args.workers, args.scheduler) as pool, folder.locked():
        training = Run(folder, changes, start, against)
        if training.progress.games:
            print(f"Resuming after {training.progress.games:,} games.")
        print(_HEADING, flush=True)
        seconds = args.time / 1000 if args.time else math.inf
        for generation in training.train(pool, args.games or math.inf, seconds):
            print(_row(training.progress, generation), flush=True)
    if folder.best.exists():
        print(f"The best network is {folder.best}, and the latest {folder.latest}.")
    else:
        print(f"The latest network is {folder.latest}. None has beaten the written evaluator yet.")
    return 0


def _row(progress: Progress, generation: Generation) -> str:
    minutes, seconds = divmod(round(progress.seconds), 60)
    row = (
        f"{progress.generation:10} {progress.games:8,}"
        f" {minutes // 60:3}:{minutes % 60:02}:{seconds:02}"
        f" {generation.mean_rounds:7.1f} {generation.ended_share:6.0%}"
        f" {generation.losses.prior:11.3f} {generation.losses.win:9.3f}"
    )
    if rival := progress.league.most_dangerous():
        row += f"  {rival} {progress.league.ratio(rival):.2f}"
    if match := generation.match:
        is_best = match.gain > 0 and match.rating == progress.best_rating
        row += f"; match {match.gain:+.0f} Elo" + (", the new best" if is_best else "")
    return row
