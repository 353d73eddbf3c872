"""Fuzz records, typed positions and Position messages with atheris, guided by Python coverage.

Run it through tests.fuzz.sanitized. An input's first byte picks its target. A failing input is
saved under --out: copy it to tests/fuzz/found/, where the tests replay it.
"""

import argparse
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["hansa.engine", "hansa.wire"]):
    from tests.fuzz.mutations import mutate, starting_inputs
    from tests.fuzz.targets import NAMES, try_input

MOST_BYTES = 8000
REPORT_EVERY = 1000
tally = Counter()


def try_one(data):
    if data:
        outcome = "accepted" if try_input(data) else "refused"
        tally[f"{NAMES[data[0] % len(NAMES)]} {outcome}"] += 1
        if tally.total() % REPORT_EVERY == 0:
            print(dict(sorted(tally.items())), file=sys.stderr)


def mutate_one(data, most, seed):
    rng = random.Random(seed)
    if not data or rng.random() < 0.25:
        return atheris.Mutate(data, most)
    target = NAMES[data[0] % len(NAMES)]
    # The corpus soon consists of refused inputs, so keep going back to accepted ones.
    start = rng.choice(starting_inputs()[target]) if rng.random() < 0.6 else data[1:]
    return (data[:1] + mutate(target, start, rng))[:most]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=0, help="stop after this long")
    parser.add_argument("--runs", type=int, default=-1, help="stop after this many inputs")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="an absolute path (default: a new temporary one)")
    args = parser.parse_args()
    out = args.out or Path(tempfile.mkdtemp(prefix="hansa-fuzz-"))
    corpus = out / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    for first, target in enumerate(NAMES):
        for number, data in enumerate(starting_inputs()[target]):
            (corpus / f"{target}-{number}").write_bytes(bytes([first]) + data)
    flags = {
        "max_total_time": args.seconds,
        "runs": args.runs,
        "seed": args.seed,
        "max_len": MOST_BYTES,
        "timeout": 120,
        "artifact_prefix": f"{out}/",
    }
    arguments = [sys.argv[0], str(corpus), *(f"-{name}={value}" for name, value in flags.items())]
    atheris.Setup(arguments, try_one, custom_mutator=mutate_one)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
