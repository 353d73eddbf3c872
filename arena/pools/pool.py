"""Running many independent tasks, on this machine's cores or on a Dask cluster.

Tournaments and self-play both go through `open_pool`. A task whose worker dies is run again on
another, so a task must be safe to repeat. Functions, tasks and results are pickled.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from typing import Any, Protocol, TypeVar

from hansa.engine.errors import HansaError, InputError
from hansa.search.native.host import available_cores

MAX_WORKERS = 1024

Task = TypeVar("Task")
Result = TypeVar("Result")
_Result_co = TypeVar("_Result_co", covariant=True)


class PoolError(HansaError):
    """The workers cannot be reached, or one task keeps killing them."""


class Job(Protocol[_Result_co]):
    """A task that has been handed to a pool."""

    def result(self) -> _Result_co:
        """What the finished task returned. Raises what it raised."""


class Pool(ABC):
    """Workers that call functions. Use it from one thread."""

    @property
    @abstractmethod
    def workers(self) -> int:
        """How many tasks can run at once."""

    @abstractmethod
    def submit(self, function: Callable[[Task], Result], task: Task) -> Job[Result]:
        """Start `function(task)` as soon as a worker is free."""

    @abstractmethod
    def wait(self, jobs: Collection[Job[Result]]) -> Job[Result]:
        """Block until one of the jobs has finished, and return it."""

    @abstractmethod
    def cancel(self, jobs: Collection[Job[Any]]) -> None:
        """Give up on the jobs, whether they have started or not."""

    @abstractmethod
    def close(self) -> None:
        """Give up on every job, and let go of the workers."""

    def run(self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Yield `function(task)` for each task, in the order in which they finish.

        A task is taken only when a worker is free for it, so `tasks` may be endless. Closing the
        iterator cancels the tasks in flight.
        """
        waiting = iter(tasks)
        jobs: list[Job[Result]] = []

        def fill() -> None:
            for task in islice(waiting, max(self.workers - len(jobs), 0)):
                jobs.append(self.submit(function, task))

        try:
            fill()
            while jobs:
                job = self.wait(jobs)
                jobs.remove(job)
                result = job.result()
                fill()  # first, so that no worker idles while the caller uses the result
                yield result
        finally:
            self.cancel(jobs)


@contextmanager
def open_pool(workers: int | None = None, scheduler: str | None = None) -> Iterator[Pool]:
    """A pool of `workers` processes here, by default one a core, or of a Dask cluster's workers.

    With a `scheduler` address, `workers` caps the tasks in flight. Local workers import the main
    module afresh, so a script needs the usual `if __name__ == "__main__"` guard.
    """
    if workers is not None and not 1 <= workers <= MAX_WORKERS:
        raise InputError(
            f"workers must be from 1 to {MAX_WORKERS:,}, not {workers}", field="workers"
        )
    pool: Pool
    if scheduler is None:
        from hansa.arena.pools.local_pool import LocalPool

        pool = LocalPool(workers or available_cores())
    else:
        try:
            from hansa.arena.pools.dask_pool import DaskPool
        except ModuleNotFoundError as error:
            raise PoolError(
                f"a scheduler needs Dask, and {error.name} is not installed: "
                "install hansa with the extra, as in pip install '.[cluster]'"
            ) from None
        pool = DaskPool(scheduler, workers)
    with closing(pool):
        yield pool
