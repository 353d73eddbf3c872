"""Many timed searches at once: does each get at least half of an even share of the simulations?

Each round asks about one position, so that every simulation costs about the same. Exits with 1 if
the target is missed.
"""

from __future__ import annotations

import argparse
import statistics
import sys

import grpc
from serving import positions, running_server

from hansa import v1

BUDGETS_MS = ((100,), (500,), (2000,), (3000,), (1000, 3000))
"""Of each round's searches, in turn. Searches with the same budget are compared."""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--searches", type=int, default=16)
    parser.add_argument("--cores", type=int, default=2)
    args = parser.parse_args()
    game = next(g for g in positions(4, seed=4) if g.round >= 6 and len(g.legal_steps()) > 30)
    worst = 1.0
    with (
        running_server("--cores", str(args.cores)) as server,
        grpc.insecure_channel(server.grpc) as channel,
    ):
        ask = v1.HansaServiceStub(channel).SuggestMove
        for index, budgets in enumerate(((100,), *BUDGETS_MS)):
            times = [budgets[n % len(budgets)] for n in range(args.searches)]
            requests = [
                v1.SuggestMoveRequest(game={"record": game.record()}, budget={"time_ms": time_ms})
                for time_ms in times
            ]
            replies = [call.result() for call in [ask.future(request) for request in requests]]
            for time_ms in budgets if index else ():  # The first round starts the threads.
                ours = [reply for reply, its in zip(replies, times, strict=True) if its == time_ms]
                counts = [reply.stats.simulations for reply in ours]
                share = min(counts) / statistics.mean(counts)
                worst = min(worst, share)
                print(
                    f"{len(ours)} of {args.searches} at {time_ms} ms: {min(counts):,} to "
                    f"{max(counts):,} simulations, the least {share:.0%} of an even share, "
                    f"{sum(reply.unsearched for reply in ours)} unsearched"
                )
    print(f"Target at least 50%: {'met' if worst >= 0.5 else 'MISSED'}")
    return worst < 0.5


if __name__ == "__main__":
    sys.exit(main())
