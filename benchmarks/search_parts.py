"""What each part of the search gains: the checkout, against a copy that is built without that part.

The parts are taken out by editing the copy, so that the search itself needs no switches.
"""

from __future__ import annotations

import argparse
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from duel import CHECKOUT, Side, duel


class Edit(NamedTuple):
    file: str
    old: str
    new: str


def tuned(**numbers: float) -> Edit:
    settings = ", ".join(f"{name}={value}" for name, value in numbers.items())
    return Edit(
        "search/tree/tuning.py", "NETWORK_TUNING = Tuning()", f"NETWORK_TUNING = Tuning({settings})"
    )


# Without transpositions a key no longer names one node, so a path has to be followed by its edges.
FOLLOW_EDGES = """cdef Ref ref = self.root
        for step in path:
            rows = self.list_branches(position, node_at(self.pool, ref), 0) if (
                ref and node_at(self.pool, ref).choices
            ) else []
            codes = [row[0] for row in rows]
            ref = edges_of(self.pool, node_at(self.pool, ref))[<int>codes.index(step)].child if (
                step in codes
            ) else 0"""

PARTS = {
    "graph": [
        Edit("search/tree/walker.pyx", "cdef Ref ref = self.pool.find(key)", "cdef Ref ref = 0"),
        Edit(
            "search/tree/tree.pyx",
            "cdef Ref ref = self.pool.find(position_key(position))",
            FOLLOW_EDGES,
        ),
    ],
    "margin": [
        Edit("search/evaluator.pyx", "MARGIN_WEIGHT = 0.25", "MARGIN_WEIGHT = 0"),
        Edit(
            "search/network/inference.pyx",
            "values.of[WIN + seat] /= total",
            "values.of[VALUE + seat] = values.of[WIN + seat] = values.of[WIN + seat] / total",
        ),
    ],
    "no-giving-up": [
        Edit("search/tree/walker.pyx", "if not values.of[WIN + position.turn]:", "if False:")
    ],
    "batches": [tuned(batch_share=31, least_batch=1, leader_batch=1)],
    "lazy-priors": [
        Edit(
            "search/tree/walker.pyx",
            "node.proof = final_proof(position)",
            "node.proof = final_proof(position)\n"
            "                if position.phase != OVER:\n"
            "                    self.expand(node, position)",
        )
    ],
    "proofs": [Edit("search/tree/walker.pyx", "if below.proof:", "if False:")],
    "look-for-a-win": [
        Edit("search/suggest.py", "if options.bot in {Bot.GREEDY, Bot.RANDOM}:", "if True:")
    ],
    "one-budget": [
        Edit("search/tree/tuning.py", "FIRST_STEP_SHARE = ", "FIRST_STEP_SHARE = 1 or ")
    ],
    "choice-by-value": [tuned(caution=1000)],
    "young-nodes": [tuned(young_visits=0)],
    "soft-prior": [tuned(prior_sharpness=1)],
    "settled-exploration": [tuned(settled_exploration=1)],
    "steps-left-out": [
        Edit("search/tree/candidates.pyx", "if step_kind(step) == PLACE:", "if True:"),
    ],
    "idling-charges": [tuned(shuffle_charge=0, pass_charge=0, impatience=0)],
    "uneven-time": [
        Edit("search/suggest.py", "steering.weigh_choice()", "budget.fit_to_choice(0.75)")
    ],
}
ON_A_CLOCK = {"uneven-time"}


def build(checkout: Path) -> None:
    command = [sys.executable, "setup.py", "-q", "build_ext", "-i"]
    subprocess.run(command, cwd=checkout, check=True, stdout=subprocess.DEVNULL)


def build_without(edits: Sequence[Edit], copy: Path) -> None:
    """The copy keeps the files' times, so only what is edited is compiled again."""
    unneeded = shutil.ignore_patterns(".*", "tests", "tools", "node_modules", "__pycache__")
    shutil.copytree(CHECKOUT, copy, symlinks=True, ignore=unneeded, dirs_exist_ok=True)
    for file, old, new in edits:
        text = (copy / file).read_text()
        if text.count(old) != 1:
            raise SystemExit(f"{file} has {old!r} {text.count(old)} times, not once")
        (copy / file).write_text(text.replace(old, new))
    build(copy)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", action="append", choices=PARTS, help="default: all")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--time-ms", type=int, default=2)
    parser.add_argument("--clock-ms", type=int, default=400, help="for the parts that need one")
    parser.add_argument(
        "--players", type=int, nargs="+", default=(2, 3), help="where search counts most"
    )
    args = parser.parse_args()
    build(CHECKOUT)  # pip keeps none of the files that spare each copy a whole build
    for name in args.part or PARTS:
        with tempfile.TemporaryDirectory() as copy:
            build_without(PARTS[name], Path(copy))
            timed = {"clock_ms": args.clock_ms} if name in ON_A_CLOCK else {"time_ms": args.time_ms}
            sides = Side(CHECKOUT, timed), Side(Path(copy), timed)
            print(f"{name}: {duel(sides, args.games, counts=args.players)}", flush=True)


if __name__ == "__main__":
    main()
