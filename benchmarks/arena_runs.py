"""Measure `hansa tournament` as a user runs it. Exits with 1 if a figure misses its target.

scaling: games a second with two workers, against one.
clock:   games lost on time by our bot, on a clock of 1 s plus 10 ms a move.
memory:  the referee's peak memory for ten times the games. Needs Linux.
"""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# The command line, and then its own peak, which leaves out the workers. The first peak is taken as
# the last game ends, since the libraries that the report loads would hide any growth before them.
_REFEREE = """
import sys
from hansa.cli import main, tournament

def note_peak():
    if sys.platform == "linux":
        print(*(line for line in open("/proc/self/status") if "VmHWM" in line), file=sys.stderr)

report = tournament._write_report
tournament._write_report = lambda *args: note_peak() or report(*args)
status = main.main()
note_peak()
sys.exit(status)
"""


@dataclass(frozen=True)
class Run:
    results: dict[str, Any]
    seconds: float
    """For the whole command."""
    games_per_second: float
    """From the first game saved to the last."""
    peaks_mb: list[float]


def run_tournament(games: int, *flags: str) -> Run:
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-c", _REFEREE, "tournament", "--json", "--secret=benchmark"]
        command += ["--out", out, "--games", str(games), *flags]
        started = time.perf_counter()
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        seconds = time.perf_counter() - started
        if done.returncode:
            sys.exit(done.stderr)
        saved = sorted(path.stat().st_mtime for path in Path(out, "games").iterdir())
    peaks = [int(kb) / 1024 for kb in re.findall(r"VmHWM:\s*(\d+)", done.stderr)]
    return Run(json.loads(done.stdout), seconds, (games - 1) / (saved[-1] - saved[0]), peaks)


def scaling(games: int) -> bool:
    """A budget in simulations makes both runs play the very same games."""
    bots = ("--schedule=gauntlet", "--bot=hansa,simulations=1000", "--bot=greedy,simulations=1")
    one, two = (run_tournament(games, *bots, f"--workers={workers}") for workers in (1, 2))
    for workers, run in enumerate((one, two), 1):
        print(f"{workers} workers: {run.games_per_second:.2f} games a second, {run.seconds:.1f} s")
    ratio = two.games_per_second / one.games_per_second
    print(f"Two workers play {ratio:.2f} times as many games (target: 1.8)")
    print(f"With start-up and the report: {one.seconds / two.seconds:.2f} times")
    return ratio >= 1.8


def clock(games: int, bot: str) -> bool:
    run = run_tournament(
        games,
        "--schedule=gauntlet",
        f"--bot=ours={bot},clock=1s+10ms",
        "--bot=greedy,simulations=1",
    )
    ours = run.results["bots"][0]
    print(f"{ours['games']:,} games, {ours['win_share']:.1%} won, forfeits: {ours['faults']}")
    print(f"{ours['time_ms'] / ours['games']:.0f} ms used a game, over", end=" ")
    print(
        f"{ours['moves'] / ours['games']:.0f} moves; the longest {ours['longest_move_ms']:.0f} ms"
    )
    return not ours["forfeits"]


def memory(games: int) -> bool:
    bots = ("--simulations=1", "--bot=a=greedy", "--bot=b=greedy", "--bot=c=greedy")
    runs = [run_tournament(count, *bots) for count in (games // 10, games)]
    for run in runs:
        playing, overall = run.peaks_mb
        print(f"{run.results['games']:,} games: {playing:.1f} MB while playing,", end=" ")
        print(f"{overall:.1f} MB with the report; {run.games_per_second:.0f} games a second")
    growth = max(b / a - 1 for a, b in zip(runs[0].peaks_mb, runs[1].peaks_mb, strict=True))
    print(f"Growth: {growth:.1%} (target: within 20%)")
    return growth <= 0.2


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("figure", choices=("scaling", "clock", "memory"))
    parser.add_argument("--games", type=int, help="default: 150, 1,000 and 10,000")
    parser.add_argument("--bot", default="hansa", help="for clock: our bot, or a server's address")
    args = parser.parse_args()
    if args.figure == "scaling":
        met = scaling(args.games or 150)
    elif args.figure == "clock":
        met = clock(args.games or 1000, args.bot)
    else:
        met = memory(args.games or 10_000)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
