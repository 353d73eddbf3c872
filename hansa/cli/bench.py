"""`hansa bench`: the speed of the engine and the search on this machine."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from dataclasses import replace

from hansa.cli.common import add_json_flag, print_json
from hansa.search import bench
from hansa.search.native.host import peak_megabytes
from hansa.search.network.network import chosen_kernel
from hansa.search.options import Bot, Options
from hansa.search.suggest import describe_network, think

_RANDOM_STEPS = 12_000_000
# A longer search is deeper and outgrows the caches, so both a short and a long one are timed.
_SEARCHES = {"": (5_000, 10), "Long": (50_000, 1)}  # simulations, and passes over the positions
_REQUESTS = 100
_REQUEST_MS = 100
_FILLING_SIMULATIONS = 2_000_000  # several times what the default memory holds


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--network", metavar="FILE", help="a network in place of the shipped one")
    parser.add_argument("--signature", action="store_true", help="print the signatures alone")
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    figures = {}
    for key, label, value in _measure(args.network, args.signature):
        figures[key] = value
        if not args.json:
            print(
                f"{label:52}{value:,}" if isinstance(value, int) else f"{label:52}{value}",
                flush=True,
            )
    if args.json:
        print_json(figures)
    return 0


def _measure(network: str | None, signature_only: bool) -> Iterator[tuple[str, str, object]]:
    learned, written = Options(network=network, threads=1), Options(bot=Bot.WRITTEN, threads=1)
    yield "network", "network", describe_network(network)
    games = bench.middle_games()
    yield "signature", "signature", str(bench.signature(games, learned))
    yield "writtenSignature", "signature of written", str(bench.signature(games, written))
    if signature_only:
        return
    yield "kernel", "kernel", chosen_kernel()
    steps = bench.random_steps_per_second(games, _RANDOM_STEPS)
    yield "randomStepsPerSecond", "random steps a second", round(steps)
    for key, name, options in (
        ("leaves", "network", learned),
        ("writtenLeaves", "written", written),
    ):
        for suffix, (simulations, passes) in _SEARCHES.items():
            request = replace(options, simulations=simulations, seed=1)
            leaves = bench.leaves_per_second(games * passes, request)
            label = f"leaves a second, {name}, in searches of {simulations:,}"
            yield f"{key}PerSecond{suffix}", label, round(leaves)
    times = bench.reply_times_ms(games, replace(learned, time_ms=_REQUEST_MS), _REQUESTS)
    label = f"ms to answer a {_REQUEST_MS} ms request, 99th percentile"
    yield "replyMsP99", label, round(bench.percentile(times, 0.99), 1)
    think(games[len(games) // 2], replace(learned, simulations=_FILLING_SIMULATIONS))
    yield "peakMegabytes", "peak MB of the process, in a long search", round(peak_megabytes())
