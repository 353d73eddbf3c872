"""Fuzz records, typed positions, Position messages and boards, on every map.

An accepted input may be changed again, so a long run drifts far from the stored games. Run it
through tests.fuzz.sanitized. The input under way is kept in a file, since a sanitizer ends the
process without a traceback.
"""

import argparse
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.fuzz.mutations import mutate, starting_inputs
from tests.fuzz.targets import TARGETS, try_input

WEIGHTS = (30, 35, 30, 5)
SHARE_READ_BACK = 0.05
MOST_DESCENDANTS = 500
MOST_BYTES = 8000
REPORT_EVERY = 10_000
PAST_FAULTS = Path(__file__).with_name("found")


def try_past_faults():
    for path in sorted(PAST_FAULTS.iterdir()):
        target, data = path.read_bytes().split(b"\n", 1)
        try_input(target.decode(), data, SHARE_READ_BACK)


def fuzz(runs, seed, last_input):
    rng, tally, start = random.Random(seed), Counter(), time.process_time()
    descendants = {target: [] for target in TARGETS}
    for number in range(1, runs + 1):
        (target,) = rng.choices(TARGETS, WEIGHTS)
        kept = descendants[target]
        parents = kept if kept and rng.random() < 0.7 else starting_inputs()[target]
        data = mutate(target, rng.choice(parents), rng)
        last_input.seek(0)
        last_input.write(f"{target}\n".encode() + data)
        last_input.truncate()
        accepted = try_input(target, data, SHARE_READ_BACK)
        if accepted and len(data) < MOST_BYTES:
            place = rng.randrange(MOST_DESCENDANTS)
            kept[place : place + 1] = [data]
        tally[f"{target} {'accepted' if accepted else 'refused'}"] += 1
        if number % REPORT_EVERY == 0 or number == runs:
            seconds = time.process_time() - start
            print(
                f"{number:,} inputs in {seconds:.0f} CPU s:",
                dict(sorted(tally.items())),
                flush=True,
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    try_past_faults()
    with tempfile.NamedTemporaryFile(buffering=0, prefix="hansa-fuzz-", delete=False) as file:
        print(f"After a fault, the input is in {file.name}", file=sys.stderr)
        fuzz(args.runs, args.seed, file)
    Path(file.name).unlink()


if __name__ == "__main__":
    main()
