"""The training loop: self-play, fitting, and now and then a match against the best network.

The workers play the next generation while this process fits on the last, so no core waits.
"""

from __future__ import annotations

import math
import random
import time
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain
from statistics import fmean
from typing import Any, NamedTuple

import torch

from hansa.arena.pools.pool import Job, Pool
from hansa.engine.errors import InputError
from hansa.search.network.file import network_bytes
from hansa.search.network.network import Network
from hansa.training.examples import PlayedGame
from hansa.training.fitting import BATCH_SIZE, Fitter, Losses
from hansa.training.fixtures import league_fixtures, lone_fixtures, plain_fixtures
from hansa.training.folder import Checkpoint, RunFolder, write_whole
from hansa.training.games import DARING, MATCH_DARING, Record, Task, play_games
from hansa.training.loudness import make_teachable
from hansa.training.model import Model, layout_for
from hansa.training.settings import SHAPE, MatchResult, Progress, Settings
from hansa.training.strength import elo_gain, plot_strength

_SMALLEST_TASK = 4  # games
_WRITTEN_GENERATIONS = 4  # of a run from nothing, played by the written evaluator
# Early games go stale quickly, so the window starts small and grows by a share of those played.
_FIRST_WINDOW = 3  # generations
_WINDOW_GROWTH = 0.3
_FROZEN = "frozen"


class Generation(NamedTuple):
    """What one turn of the loop did."""

    losses: Losses
    mean_rounds: float
    ended_share: float
    match: MatchResult | None


class Run:
    """A run in a locked folder: a new one, or the one that is there."""

    def __init__(
        self,
        folder: RunFolder,
        changes: Mapping[str, Any],
        start: Network | None = None,
        against: Network | None = None,
    ) -> None:
        """`changes` are to the run's settings. The networks count only if the run is new.

        A run `against` a network learns only to beat a table of it, from one seat.
        """
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)  # AdamW decays the moments of unused weights into them
        self._folder = folder
        self._window: deque[list[tuple[int, PlayedGame]]] = deque()
        checkpoint = folder.read_checkpoint()
        if checkpoint is not None:
            self.settings = _with_shape_kept(checkpoint.settings, changes)
            self.progress = checkpoint.progress
            layout = layout_for(self.settings.sides, checkpoint.layout)
            self._fitter = Fitter(Model(layout, *self.settings.shape), self.settings.boards)
            self._fitter.restore(checkpoint.arrays, checkpoint.layout, self.settings.sides)
            self._read_window()
        elif start is not None:
            shape = {name: getattr(start, name) for name in SHAPE if getattr(start, name)}
            self.settings = Settings(**{**shape, **changes})
            self.progress = Progress(inherited_games=start.games, from_nothing=False)
            torch.manual_seed(self.settings.seed)
            model = Model.of(start, *self.settings.shape, self.settings.sides)
            make_teachable(model)
            self._fitter = Fitter(model, self.settings.boards)
            folder.crown(network_bytes(start), 0)
        else:
            self.settings, self.progress = Settings(**changes), Progress()
            torch.manual_seed(self.settings.seed)
            model = Model(layout_for(self.settings.sides), *self.settings.shape)
            self._fitter = Fitter(model, self.settings.boards)
        if checkpoint is None and against is not None:
            write_whole(folder.frozen, network_bytes(against))
        self._export()
        self._save()

    def train(
        self, pool: Pool, games: float = math.inf, seconds: float = math.inf
    ) -> Iterator[Generation]:
        """Go on until the run's games or time, earlier sittings included, reach a limit."""
        progress, size = self.progress, self.settings.generation_games
        started = time.monotonic() - progress.seconds
        last = progress.games >= games or progress.seconds >= seconds
        jobs = [] if last else self._start_self_play(pool, progress.generation)
        try:
            while not last:
                records = self._collect(pool, jobs)
                last = progress.games + size >= games or time.monotonic() - started >= seconds
                if not last:
                    jobs = self._start_self_play(pool, progress.generation + 1)
                losses = self._learn(records)
                progress.seconds = time.monotonic() - started
                match = None
                if last or progress.generation % self.settings.match_every == 0:
                    match = self._challenge_best(pool)
                self._save()
                rounds = fmean(record.rounds for record in records)
                yield Generation(losses, rounds, fmean(r.ended for r in records), match)
        finally:
            pool.cancel(jobs)

    def _start_self_play(self, pool: Pool, generation: int) -> list[Job[list[Record]]]:
        settings, league = self.settings, self.progress.league
        rng = random.Random(f"{settings.seed} play {generation}")
        network: bytes | None = self._network
        others: dict[str, bytes | None] = {}
        if self.progress.from_nothing and generation < _WRITTEN_GENERATIONS:
            network, fixtures = None, plain_fixtures(settings, settings.generation_games, rng)
        elif self._folder.frozen.exists():
            others[_FROZEN] = self._folder.frozen.read_bytes()
            fixtures = lone_fixtures(settings, settings.generation_games, _FROZEN, rng)
        else:
            paths = self._folder.older_networks()
            older = league.pick(list(paths), None, rng) if paths else None
            others = {older: paths[older].read_bytes()} if older else {}
            fixtures = league_fixtures(settings, league, older, rng)
        task = Task(network, others, fixtures, settings.simulations, DARING, 0)
        return [pool.submit(play_games, part) for part in _split(task, pool, rng)]

    @staticmethod
    def _collect(pool: Pool, jobs: list[Job[list[Record]]]) -> list[Record]:
        in_order = list(jobs)
        while jobs:
            jobs.remove(pool.wait(jobs))
        return [record for job in in_order for record in job.result()]

    def _learn(self, records: list[Record]) -> Losses:
        settings, progress = self.settings, self.progress
        self._folder.write_games(progress.generation, records)
        progress.league.learn(
            (rival.name, fixture.table, win, len(rival.seats) / fixture.rules.players)
            for fixture, *_, win in records
            if (rival := fixture.rival)
        )
        fresh = [
            (fixture.rules.players, PlayedGame(fixture.start(), plies))
            for fixture, plies, *_ in records
        ]
        self._window.append(fresh)
        progress.generation += 1
        progress.games += len(records)
        while len(self._window) > 1 and sum(map(len, self._window)) > self._window_games():
            self._window.popleft()
        by_count: dict[int, list[PlayedGame]] = defaultdict(list)
        for games in self._window:
            for players, game in games:
                by_count[players].append(game)
        steps = math.ceil(settings.reuse * sum(game.searched for _, game in fresh) / BATCH_SIZE)
        seed = settings.seed << 32 | progress.generation
        losses = self._fitter.fit(by_count, steps, settings.learning_rate, seed)
        self._export()
        return losses

    def _window_games(self) -> float:
        grown = _FIRST_WINDOW * self.settings.generation_games
        grown += int(_WINDOW_GROWTH * (self.progress.inherited_games + self.progress.games))
        return min(grown, self.settings.window)

    def _read_window(self) -> None:
        for generation in reversed(range(self.progress.generation)):
            games = self._folder.read_games(generation)
            if games is None or sum(map(len, self._window)) >= self._window_games():
                break
            self._window.appendleft(games)

    def _challenge_best(self, pool: Pool) -> MatchResult:
        settings, progress, folder = self.settings, self.progress, self._folder
        rng = random.Random(f"{settings.seed} match {progress.generation}")
        exploiting = folder.frozen.exists()
        rival = folder.frozen if exploiting else folder.best
        others = {rival.stem: rival.read_bytes() if rival.exists() else None}
        fixtures = lone_fixtures(settings, settings.match_games, rival.stem, rng)
        task = Task(self._network, others, fixtures, settings.simulations, MATCH_DARING, 0)
        records = chain.from_iterable(pool.run(play_games, _split(task, pool, rng)))
        gain = elo_gain([(each.fixture.rules.players, 1 - each.rival_win) for each in records])
        rating = gain if exploiting else progress.best_rating + gain
        match = MatchResult(progress.games, progress.seconds, gain, rating)
        if rating > progress.best_rating:
            folder.crown(self._network, progress.generation)
        progress.matches.append(match)
        write_whole(self._folder.plot, plot_strength(progress.matches))
        return match

    def _export(self) -> None:
        games = self.progress.inherited_games + self.progress.games
        self._network = network_bytes(self._fitter.network(games))

    def _save(self) -> None:
        folder, layout, arrays = self._folder, self._fitter.model.layout, self._fitter.arrays()
        write_whole(folder.latest, self._network)
        folder.write_checkpoint(Checkpoint(self.settings, self.progress, layout, arrays))
        folder.forget_games(before=self.progress.generation - len(self._window))


def _with_shape_kept(settings: Settings, changes: Mapping[str, Any]) -> Settings:
    for name in SHAPE:
        if changes.get(name, getattr(settings, name)) != getattr(settings, name):
            raise InputError(
                f"the network's {name} is {getattr(settings, name)}, "
                f"and cannot become {changes[name]}",
                field=name,
            )
    return replace(settings, **changes)


def _split(task: Task, pool: Pool, rng: random.Random) -> list[Task]:
    """Into ever smaller tasks, so that the workers finish together.

    The games of a board stay together, since a worker must lay out the network for each.
    """
    fixtures = sorted(task.fixtures, key=lambda each: (each.changes, each.table))
    tasks = []
    while fixtures:
        size = max(len(fixtures) // (2 * max(pool.workers, 1)), _SMALLEST_TASK)
        tasks.append(task._replace(fixtures=fixtures[:size], seed=rng.getrandbits(64)))
        fixtures = fixtures[size:]
    return tasks
