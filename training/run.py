"""The training loop: self-play, fitting, and now and then a match against the best network.

The workers play the next generation while this process fits on the last, so no core waits.
"""

from __future__ import annotations

import math
import time
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import replace
from statistics import fmean
from typing import Any, NamedTuple

import torch

from hansa.arena.pools.pool import Job, Pool
from hansa.engine.core.state import State
from hansa.engine.errors import InputError
from hansa.search.network.file import network_bytes
from hansa.search.network.network import Network
from hansa.training.examples import PlayedGame
from hansa.training.fitting import BATCH_SIZE, Fitter, Losses
from hansa.training.folder import Checkpoint, RunFolder, write_whole
from hansa.training.games import COUNTS, Match, Record, SelfPlay, play_match, self_play
from hansa.training.model import Model, layout_for
from hansa.training.settings import SHAPE, MatchResult, Progress, Settings
from hansa.training.strength import elo_gain, plot_strength

_SMALLEST_TASK = 4  # games
_WRITTEN_GENERATIONS = 4  # of a run from nothing, played by the written evaluator
# Early games go stale quickly, so the window starts small and grows by a share of those played.
_FIRST_WINDOW = 3  # generations
_WINDOW_GROWTH = 0.3


class Generation(NamedTuple):
    """What one turn of the loop did."""

    losses: Losses
    mean_rounds: float
    ended_share: float
    match: MatchResult | None


class Run:
    """A run in a locked folder: a new one, or the one that is there."""

    def __init__(
        self, folder: RunFolder, changes: Mapping[str, Any], start: Network | None = None
    ) -> None:
        """`changes` are to the run's settings. `start` counts only if the run is new."""
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)  # AdamW decays the moments of unused weights into them
        self._folder = folder
        self._window: deque[list[tuple[int, PlayedGame]]] = deque()
        checkpoint = folder.read_checkpoint()
        if checkpoint is not None:
            self.settings = _with_shape_kept(checkpoint.settings, changes)
            self.progress = checkpoint.progress
            layout = layout_for(self.settings.sides, checkpoint.layout)
            self._fitter = Fitter(Model(layout, *self.settings.shape))
            self._fitter.restore(checkpoint.arrays, checkpoint.layout, self.settings.sides)
            self._read_window()
        elif start is not None:
            shape = {name: getattr(start, name) for name in SHAPE if getattr(start, name)}
            self.settings = Settings(**{**shape, **changes})
            self.progress = Progress(inherited_games=start.games, from_nothing=False)
            self._fitter = Fitter(Model.of(start, *self.settings.shape, self.settings.sides))
            write_whole(folder.best, network_bytes(start))
        else:
            self.settings, self.progress = Settings(**changes), Progress()
            torch.manual_seed(self.settings.seed)
            self._fitter = Fitter(Model(layout_for(self.settings.sides), *self.settings.shape))
        self._save()

    def train(
        self, pool: Pool, games: float = math.inf, seconds: float = math.inf
    ) -> Iterator[Generation]:
        """Go on until the run's games or time, earlier sittings included, reach a limit."""
        progress, size = self.progress, self.settings.generation_games
        started = time.monotonic() - progress.seconds
        last = progress.games >= games or progress.seconds >= seconds
        jobs = [] if last else self._start_self_play(pool, progress.generation, progress.games)
        try:
            while not last:
                records = self._collect(pool, jobs)
                last = progress.games + size >= games or time.monotonic() - started >= seconds
                if not last:
                    jobs = self._start_self_play(
                        pool, progress.generation + 1, progress.games + size
                    )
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

    def _start_self_play(self, pool: Pool, generation: int, first: int) -> list[Job[list[Record]]]:
        settings = self.settings
        written = self.progress.from_nothing and generation < _WRITTEN_GENERATIONS
        network = None if written else self._network_file()
        return [
            pool.submit(
                self_play,
                SelfPlay(network, games, settings.simulations, settings.seed, settings.boards),
            )
            for games in _split(first, settings.generation_games, pool)
        ]

    @staticmethod
    def _collect(pool: Pool, jobs: list[Job[list[Record]]]) -> list[Record]:
        in_order = list(jobs)
        while jobs:
            jobs.remove(pool.wait(jobs))
        return [record for job in in_order for record in job.result()]

    def _learn(self, records: list[Record]) -> Losses:
        settings, progress = self.settings, self.progress
        self._folder.write_games(progress.generation, records)
        fresh = [
            (rules.players, PlayedGame(State.start(rules, taverns), plies))
            for rules, taverns, plies, *_ in records
        ]
        self._window.append(fresh)
        progress.generation += 1
        progress.games += len(records)
        while len(self._window) > 1 and sum(map(len, self._window)) > self._window_games():
            self._window.popleft()
        by_count: dict[int, list[PlayedGame]] = {players: [] for players in COUNTS}
        for games in self._window:
            for players, game in games:
                by_count[players].append(game)
        steps = math.ceil(settings.reuse * sum(game.searched for _, game in fresh) / BATCH_SIZE)
        seed = settings.seed << 32 | progress.generation
        return self._fitter.fit(by_count, steps, settings.learning_rate, seed)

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
        settings, progress, best = self.settings, self.progress, self._folder.best
        candidate = self._network_file()
        champion = best.read_bytes() if best.exists() else None
        tasks = [
            Match(candidate, champion, games, settings.simulations, settings.seed, settings.boards)
            for games in _split(progress.games, settings.match_games, pool)
        ]
        gain = elo_gain([result for part in pool.run(play_match, tasks) for result in part])
        match = MatchResult(progress.games, progress.seconds, gain, progress.best_rating + gain)
        if gain > 0:
            write_whole(best, candidate)
        progress.matches.append(match)
        write_whole(self._folder.plot, plot_strength(progress.matches))
        return match

    def _network_file(self) -> bytes:
        games = self.progress.inherited_games + self.progress.games
        return network_bytes(self._fitter.average.export(games))

    def _save(self) -> None:
        folder, layout, arrays = self._folder, self._fitter.model.layout, self._fitter.arrays()
        write_whole(folder.latest, self._network_file())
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


def _split(first: int, count: int, pool: Pool) -> list[range]:
    """Into ever smaller tasks, so that the workers finish together."""
    games, tasks = range(first, first + count), []
    while games:
        size = max(len(games) // (2 * max(pool.workers, 1)), _SMALLEST_TASK)
        tasks.append(games[:size])
        games = games[size:]
    return tasks
