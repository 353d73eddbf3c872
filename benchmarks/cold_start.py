"""The time from starting `hansa suggest --simulations 1` to its exit."""

import statistics
import subprocess
import sys
import time
from pathlib import Path

RUNS = 20


def main() -> None:
    command = [str(Path(sys.executable).with_name("hansa")), "suggest", "--simulations", "1"]
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        times.append(time.perf_counter() - start)
    print(f"median {statistics.median(times):.3f} s, slowest {max(times):.3f} s, of {RUNS} runs")


if __name__ == "__main__":
    main()
