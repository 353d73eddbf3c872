"""Fuzz with atheris, which is slow, but is guided by the coverage of the Python code.

Run it through tests.fuzz.sanitized. A failing input is saved under --out, and `targets.spell_out`
turns it into the record or message to keep as a test.
"""

import argparse
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["hansa.engine", "hansa.wire"]):
    from tests.engine.support import stored_games
    from tests.fuzz.mutations import starting_inputs
    from tests.fuzz.targets import TARGETS, spell_out, try_input

MOST_BYTES = 8000
REPORT_EVERY = 500
tally = Counter()


def try_one(data):
    if data:
        target, given = spell_out(data)
        tally[f"{target} {'accepted' if try_input(target, given) else 'refused'}"] += 1
        if tally.total() % REPORT_EVERY == 0:
            print(dict(sorted(tally.items())), file=sys.stderr)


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
    rng = random.Random(args.seed)
    for first, target in enumerate(TARGETS):
        for number, data in enumerate(starting_inputs()[target][::15]):
            (corpus / f"{target}-{number}").write_bytes(bytes([first]) + data)
        for number in range(30):
            changed = bytes([first + len(TARGETS)]) + rng.randbytes(3)
            (corpus / f"{target}-changed-{number}").write_bytes(changed)
    stored_games.cache_clear()
    flags = {
        "max_total_time": args.seconds,
        "runs": args.runs,
        "seed": args.seed,
        "max_len": MOST_BYTES,
        "timeout": 120,
        "artifact_prefix": f"{out}/",
    }
    arguments = [sys.argv[0], str(corpus), *(f"-{name}={value}" for name, value in flags.items())]
    atheris.Setup(arguments, try_one)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
