"""Trains on one GPU, for a set time: both self-play and fitting run there. See README.md."""

from __future__ import annotations

import argparse
import json
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from halls import MOST_SIMULATIONS, WIDTH, Actor, Hall, Recipe
from kernels import BUILT, Kernels
from students import Batch, Student
from tables import Table, Tally

from hansa.search.network.file import load_network, network_bytes
from hansa.training.folder import write_whole
from hansa.training.league import League
from hansa.training.loudness import make_teachable
from hansa.training.model import Model

# Each table's groups in each of two halls, which play at once so that neither's waits are lost.
GROUPS = {
    ("base", 2): (4, 4),
    ("base", 3): (3, 3),
    ("east", 3): (1, 1),
    ("britannia", 3): (1, 1),
    ("base", 4): (3, 3),
    ("east", 4): (2, 1),
    ("britannia", 4): (1, 2),
    ("base", 5): (3, 3),
    ("east", 5): (1, 1),
    ("britannia", 5): (1, 1),
}
EVALUATIONS = 16  # for each game, between two looks for games that have ended
TURNS_PER_UPDATE = 50  # of the weights that play
UPDATES_PER_DEAL = 10  # of the styles
WARM_UP_STEPS = 300
LEAST_RATE_SHARE = 0.02
AVERAGE_STEPS = 200
STYLE_SHARE = 0.35


class Job:
    """Work that is captured once, and then replayed on a stream of its own."""

    def __init__(self, work: Callable[[], None]) -> None:
        self.stream, self._graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
        torch.cuda.synchronize()
        with torch.cuda.stream(self.stream):
            work()
        with torch.cuda.graph(self._graph, stream=self.stream):
            work()

    def start(self) -> None:
        self.stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(self.stream):
            self._graph.replay()

    def join(self) -> None:
        """Later work on the current stream waits for it."""
        torch.cuda.current_stream().wait_stream(self.stream)


class Run:
    """The first student plays the games, and all learn from them."""

    def __init__(self, args: argparse.Namespace, kernels: Kernels) -> None:
        self.args, start = args, load_network(args.start)
        torch.manual_seed(args.seed)
        self.students = []
        for width, seat_width, hidden in args.shapes:
            model = Model.of(start, width, hidden, seat_width)
            make_teachable(model)
            self.students.append(Student(model, kernels.device))
        self.games, self.steps, self.plies, self.league = start.games, 0, 0.0, League()
        shares = [sum(groups) for groups in GROUPS.values()]
        self.tables = [
            Table(kernels, model.layout, *table, args.window * share // sum(shares), args.seed)
            for table, share in zip(GROUPS, shares, strict=True)
        ]
        self.deal_styles()
        self.actor = Actor(kernels, self.students[0].average, Recipe(args.simulations[0]))
        self.halls = [
            Hall(
                kernels,
                self.actor,
                self.tables,
                _each(counts),
                args.group,
                args.seed << 32 | n << 24,
            )
            for n, counts in enumerate(zip(*GROUPS.values(), strict=True))
        ]
        of_example = _each([args.batch * share // sum(shares) for share in shares])
        self.batch = Batch(kernels, model.layout, self.tables, of_example)
        self._results: list[tuple[str, str, float, float]] = []

    def deal_styles(self) -> None:
        for table in self.tables:
            table.deal_styles(self.league, STYLE_SHARE)

    def fit(self) -> None:
        self.batch.spread()
        for student in self.students:
            student.fit(self.batch)

    def take_results(self) -> list[Tally]:
        """For each table, since the last call."""
        tallies, results = zip(*(table.take_results() for table in self.tables), strict=True)
        self._results += [result for some in results for result in some]
        self.games += round(sum(tally.games for tally in tallies))
        self.plies += sum(tally.plies for tally in tallies)
        return list(tallies)

    def update(self, done: float) -> None:
        """Hand the games the newest weights. `done` is the share of the run that is over."""
        first, last = self.args.simulations
        self.actor.update(self.students[0].average, Recipe(round(first + done * (last - first))))

    def learn_styles(self) -> None:
        self.league.learn(self._results)
        self._results = []
        self.deal_styles()

    def prepare_step(self, done: float) -> None:
        self.steps += 1
        share = min(self.steps / WARM_UP_STEPS, 1.3 * (1 - done) + LEAST_RATE_SHARE, 1)
        for student in self.students:
            student.rate.fill_(self.args.learning_rate * max(share, 0))
            student.pull.fill_(1 / AVERAGE_STEPS)
        self.batch.pick(self.args.seed << 48 | self.steps << 24)

    def save(self) -> None:
        """Each student's network."""
        for student in self.students:
            network = student.network(self.batch, [n << 24 for n in range(6)], self.games)
            write_whole(self.args.out / f"{network.shape}.hnet", network_bytes(network))


def _each(counts: Sequence[int]) -> list[int]:
    return [index for index, count in enumerate(counts) for _ in range(count)]


def train(run: Run, started: float) -> None:
    args, turn, fitting = run.args, 0, None
    halls = [Job(lambda hall=hall: hall.play(EVALUATIONS)) for hall in run.halls]
    totals, since, steps_since = torch.zeros(len(run.tables), len(Tally._fields)), 0.0, 0
    owed = steps_per_turn = 0.0
    saved = reported = time.monotonic()
    while (done := (time.monotonic() - started) / args.seconds) < 1:
        for _ in range(TURNS_PER_UPDATE):
            owed += steps_per_turn
            jobs = halls
            if fitting and owed >= 1:
                owed -= 1
                run.prepare_step(done)
                jobs = [*halls, fitting]
            for job in jobs:
                job.start()
            for job in jobs:
                job.join()
        turn += 1
        plies = run.plies
        totals += torch.tensor(run.take_results())
        run.update(done)
        if turn % UPDATES_PER_DEAL == 0:
            run.learn_styles()
        if fitting:
            wanted = args.reuse * (run.plies - plies) / run.batch.size / TURNS_PER_UPDATE
            steps_per_turn = min(wanted, 1)
        elif totals[:, 0].min() >= args.group:  # every table has examples
            run.batch.pick(0)
            fitting = Job(run.fit)
        if fitting and time.monotonic() - reported > args.report_every:
            report(run, done * args.seconds, (turn - since), totals, run.steps - steps_since)
            totals.zero_()
            since, steps_since, reported = turn, run.steps, time.monotonic()
        if fitting and time.monotonic() - saved > args.save_every:
            run.save()
            saved = time.monotonic()
    if fitting:
        run.save()


def report(run: Run, seconds: float, updates: float, totals: torch.Tensor, steps: int) -> None:
    """A line of JSON on what has happened since the last."""
    games = sum(len(hall.games) for hall in run.halls)
    losses = [(each.losses / max(steps, 1)).tolist() for each in run.students]
    for student in run.students:
        student.losses.zero_()
    rival = run.league.most_dangerous()
    line = {
        "seconds": round(seconds),
        "games": run.games,
        "steps": run.steps,
        "million leaves": round(updates * TURNS_PER_UPDATE * EVALUATIONS * games / 1e6),
        "capped": round(float(totals[:, 1].sum() / totals[:, 0].sum()), 4),
        "rounds": [round(each, 1) for each in (totals[:, 2] / totals[:, 0]).tolist()],
        "losses": [[round(loss, 4) for loss in each] for each in losses],
        "best rival": rival and [rival, round(run.league.ratio(rival), 2)],
    }
    print(json.dumps(line), flush=True)


def shape(text: str) -> tuple[int, int, int]:
    width, seat_width, hidden = map(int, text.replace("x", "+").split("+"))
    return width, seat_width, hidden


def parse(arguments: Sequence[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True, help="a folder for the networks")
    parser.add_argument("--seconds", type=float, required=True)
    parser.add_argument("--from", dest="start", type=Path, help="(default: the shipped network)")
    parser.add_argument("--shapes", type=shape, nargs="+", required=True, metavar="256+256x128")
    parser.add_argument("--simulations", type=int, nargs=2, default=(96, 192), help="first, last")
    parser.add_argument("--learning-rate", type=float, default=5e-4, help="at its peak")
    parser.add_argument("--reuse", type=float, default=0.35)
    parser.add_argument("--batch", type=int, default=8000)
    parser.add_argument("--window", type=int, default=22_000_000, help="examples")
    parser.add_argument("--group", type=int, default=768, help="games, of which there are 40")
    parser.add_argument("--report-every", type=float, default=30, help="seconds")
    parser.add_argument("--save-every", type=float, default=120, help="seconds")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args(arguments)
    if max(args.shapes[0][:2]) > WIDTH:
        parser.error(f"the first shape plays, so its first layers are at most {WIDTH} wide")
    if not 2 <= min(args.simulations) <= max(args.simulations) <= MOST_SIMULATIONS:
        parser.error(f"--simulations must be from 2 to {MOST_SIMULATIONS}")
    return args


def main() -> None:
    started, args = time.monotonic(), parse()
    args.out.mkdir(parents=True, exist_ok=True)
    torch.set_float32_matmul_precision("high")
    train(Run(args, Kernels(BUILT / "cuda.so")), started)


if __name__ == "__main__":
    main()
