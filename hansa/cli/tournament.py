"""`hansa tournament`: play bots against each other, and rate them."""

from __future__ import annotations

import argparse
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from tqdm import tqdm

from hansa.arena.director import play_remaining
from hansa.arena.entrants import BUILT_IN
from hansa.arena.launcher import Launcher, launching
from hansa.arena.pools.pool import Pool, open_pool
from hansa.arena.results.folder import FORMAT, PLOT_FILE, Folder, open_folder
from hansa.arena.results.standings import Standings
from hansa.arena.roll_call import RollCallError, call_roll
from hansa.arena.settings.plan import combine, find_anchor, make_tournament, read_file
from hansa.arena.settings.schema import SETTING_NAMES, Settings, read_bot_flags, read_settings
from hansa.arena.tournament import Tournament
from hansa.cli.common import add_json_flag, print_json
from hansa.cli.main import INTERRUPTED
from hansa.engine.maps.boards import map_names

if TYPE_CHECKING:
    from hansa.arena.results.report import Report

DEFAULT_FOLDER = Path("tournament")
FORFEITS_SHOWN = 5
"""As they happen. The rest are in the table and the files."""

_FLAGS = {
    "the games": (
        ("--players", "N", "seats at the table, 2 to 5 (default: 3)"),
        ("--games", "N", "games in all (default: 120, or at most 12,000 with --sprt)"),
        ("--rules", "NAME", "classic (the default) or bigbox"),
        ("--house", "RULES", "house rules, separated by commas"),
        ("--board", "NAME|FILE", f"{', '.join(map_names())}, or the JSON file of a changed board"),
        ("--starts", "FILE", "records or positions to begin the games from"),
        ("--schedule", "NAME", "round-robin (the default), or gauntlet: the first bot against all"),
        ("--max-rounds", "N", "score a game as it stands after this many rounds (default: 60)"),
    ),
    "thinking, for each bot that does not set its own": (
        ("--time", "TIME", "for each move, such as 20ms (default: 100ms)"),
        ("--simulations", "N", "for each move"),
        ("--clock", "TIME+TIME", "for the game, and what each move adds, such as 1s+10ms"),
        ("--level", "N", "from 1 to 8 (the default)"),
        ("--threads", "N", "cores for each search (default: 1)"),
        ("--network", "FILE", "for the built-in hansa bots, in place of the shipped one"),
        ("--grace", "TIME", "how late a move may be (default: 50ms)"),
        ("--timeout", "TIME", "the wait for a remote bot with no time or clock (default: 10s)"),
    ),
    "running": (
        (
            "--out",
            "FOLDER",
            "where to save, and to resume from (default: FILE's stem, or tournament)",
        ),
        ("--workers", "N", "games at once (default: as many as the cores allow)"),
        ("--scheduler", "ADDRESS", "run the games on this Dask scheduler's workers"),
        ("--anchor", "NAME", "the bot whose rating is 0 (default: the mean is 0)"),
    ),
}


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.epilog = (
        "example: hansa tournament --games 300 --time 20ms --out spring "
        "--bot champion=hansa --bot base=greedy --bot mine=grpc://127.0.0.1:6000"
    )
    parser.add_argument(
        "file", metavar="FILE", nargs="?", help="the same settings in TOML; flags override it"
    )
    parser.add_argument(
        "--bot",
        action="append",
        default=[],
        metavar="NAME=BOT[,SETTING=VALUE...]",
        help=f"once for each bot: {', '.join(BUILT_IN)}, or an address. Its own settings: "
        "time, simulations, clock, level, threads, network, concurrency, token-file, token-env, "
        "ca-file, and last the command that starts it",
    )
    parser.add_argument(
        "--sprt",
        nargs="?",
        const="",
        metavar="h0=1,h1=1.2,alpha=0.05,beta=0.05",
        help="stop once it is decided whether the first bot wins h0 or h1 times its fair share",
    )
    parser.add_argument(
        "--secret",
        "--seed",
        metavar="TEXT",
        help="the source of all draws and seeds (default: random, and kept in the folder)",
    )
    add_json_flag(parser)
    for title, flags in _FLAGS.items():
        group = parser.add_argument_group(title)
        for flag, metavar, summary in flags:
            action = "append" if flag == "--house" else "store"
            group.add_argument(flag, action=action, metavar=metavar, help=summary)


def run(args: argparse.Namespace) -> int:
    """Play the games that the folder still lacks, then report on them all."""
    settings = _settings(args)
    tournament, anchor = make_tournament(settings), find_anchor(settings)
    scheduler = settings.get("scheduler")
    workers = settings.get("workers", None if scheduler else tournament.default_workers())
    with open_folder(settings.get("out") or _default_folder(args.file)) as folder:
        standings = folder.resume(tournament, secret_given="secret" in settings)
        if standings.games:
            _note(f"{folder.path} already has {standings.games:,} of the games.")
        if not standings.is_final:
            with (
                launching(tournament.entrants, folder.log_path, _note) as launcher,
                open_pool(workers, scheduler) as pool,
            ):
                for warning in [*standings.notes, *call_roll(pool, tournament)]:
                    _note(f"Warning: {warning}")
                if not scheduler:
                    _warn_if_crowded(tournament, pool)
                folder.begin(standings)
                try:
                    _play(pool, standings, folder, launcher)
                except RollCallError:
                    _write_report(folder, standings, anchor)
                    raise
        _print_report(folder, _write_report(folder, standings, anchor), as_json=args.json)
    if standings.is_final:
        return 0
    _note("Stopped. Run the same command to resume.")
    return INTERRUPTED


def _settings(args: argparse.Namespace) -> Settings:
    given = {name: getattr(args, name.replace("-", "_"), None) for name in SETTING_NAMES}
    given["bots"] = read_bot_flags(args.bot)
    flags = read_settings({name: value for name, value in given.items() if value is not None})
    return combine(read_file(Path(args.file)) if args.file else {}, flags)


def _default_folder(file: str | None) -> Path:
    return Path(file).with_suffix("") if file and Path(file).suffix else DEFAULT_FOLDER


def _warn_if_crowded(tournament: Tournament, pool: Pool) -> None:
    timed = any(not e.is_remote and (e.time_ms or e.clock) for e in tournament.entrants)
    if timed and pool.workers > tournament.default_workers():
        _note("Warning: with more workers than the cores allow, timed bots are weaker, or late.")


def _play(pool: Pool, standings: Standings, folder: Folder, launcher: Launcher) -> None:
    tournament = standings.tournament
    bar = tqdm(
        total=tournament.games,
        initial=standings.games,
        unit="game",
        smoothing=0,
        miniters=1,
        mininterval=0.2 if sys.stderr.isatty() else 30,
        dynamic_ncols=True,
    )
    forfeits = 0
    with bar, _interrupt_deferred() as interrupted:
        for outcome in play_remaining(pool, standings, interrupted, launcher):
            folder.save(outcome)
            for bot, seat in zip(tournament.seating(outcome.number), outcome.seats, strict=True):
                if seat.fault and (forfeits := forfeits + 1) <= FORFEITS_SHOWN:
                    name = tournament.entrants[bot].name
                    _note(f"Game {outcome.number}: {name} forfeits, {seat.forfeit}")
            bar.set_postfix_str(_status(standings, forfeits), refresh=False)
            bar.update()


def _status(standings: Standings, forfeits: int) -> str:
    parts = [f"{standings.tournament.entrants[0].name} {standings.bots[0].win_share or 0:.1%}"]
    if standings.test:
        parts.append(f"LLR {standings.test.llr:+.2f}")
    if forfeits:
        parts.append(f"{forfeits:,} forfeits")
    return ", ".join(parts)


@contextmanager
def _interrupt_deferred() -> Iterator[Callable[[], bool]]:
    """Gives a test of whether Ctrl-C was pressed. A second press interrupts as usual."""
    pressed = False

    def on_interrupt(*_: object) -> None:
        nonlocal pressed
        pressed = True
        signal.signal(signal.SIGINT, signal.default_int_handler)
        # Not print, which may be what the signal interrupted.
        os.write(2, b"\nLetting the running games finish. Press Ctrl-C again to drop them.\n")

    before = signal.signal(signal.SIGINT, on_interrupt)
    try:
        yield lambda: pressed
    finally:
        signal.signal(signal.SIGINT, before)


def _write_report(folder: Folder, standings: Standings, anchor: int | None) -> Report:
    # Ratings need numpy, which neither --help nor a worker should wait for.
    from hansa.arena.results.report import make_report, write_report

    report = make_report(standings, anchor)
    write_report(folder, standings, report)
    _plot(folder, report)
    return report


def _print_report(folder: Folder, report: Report, *, as_json: bool) -> None:
    from hansa.arena.results.terminal import format_report

    if as_json:
        print_json({"format": FORMAT, **report})
    else:
        print(f"{format_report(report)}\n\nThe games and the results are in {folder.path}")


def _plot(folder: Folder, report: Report) -> None:
    (folder.path / PLOT_FILE).unlink(missing_ok=True)  # an earlier run's would mislead
    if find_spec("matplotlib") is None:
        _note("The plot is skipped: it needs the plot extra, as in pip install '.[plot]'.")
    elif any(bot["elo"] is not None for bot in report["bots"]):
        from hansa.arena.results.plot import plot_ratings

        with folder.writing(PLOT_FILE) as file:
            plot_ratings(report, file)


def _note(text: str) -> None:
    tqdm.write(text, file=sys.stderr)
