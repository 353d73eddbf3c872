"""A pool of processes on this machine.

Here each worker has its own pipe and watches its parent, so that `kill -9` of any process costs
only what that process was doing. The libraries do not give that. When one worker is killed, `loky`
and `concurrent.futures` fail every running task. Pebble's workers share one pipe, and one that is
killed while it sends a result stalls the whole pool. Both leave workers behind a killed parent.
"""

from __future__ import annotations

import multiprocessing
import os
import pickle
import signal
import threading
import traceback
from collections import deque
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing import connection
from typing import Any

from hansa.arena.pools.pool import Job, Pool, PoolError, Result, Task
from hansa.search.native.host import interrupts_held

MAX_DEATHS = 4
"""A task that loses this many workers is taken to be the cause."""


@dataclass(eq=False)
class _Job:
    call: bytes
    reply: bytes | None = None
    deaths: int = 0

    def result(self) -> Any:
        assert self.reply is not None, "the job has not finished"
        value, error = pickle.loads(self.reply)
        if error is not None:
            raise error
        return value


class _Worker:
    def __init__(self) -> None:
        # Not fork: gRPC and torch both keep threads that a fork would break.
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_work, args=(far_end,), daemon=True)
        self.job: _Job | None = None
        with interrupts_held():
            self.process.start()
        far_end.close()

    def end(self) -> int | None:
        self.process.kill()
        self.process.join()
        self.pipe.close()
        return self.process.exitcode


class LocalPool(Pool):
    """Worker processes, started when first needed and replaced when they die."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._workers: list[_Worker] = []
        self._queue: deque[_Job] = deque()

    @property
    def workers(self) -> int:
        return self._size

    def submit(self, function: Callable[[Task], Result], task: Task) -> Job[Result]:
        job = _Job(pickle.dumps((function, task), pickle.HIGHEST_PROTOCOL))
        self._queue.append(job)
        self._hand_out()
        return job

    def wait(self, jobs: Collection[Job[Result]]) -> Job[Result]:
        while True:
            self._hand_out()
            for job in jobs:
                if isinstance(job, _Job) and job.reply is not None:
                    return job
            busy = [worker for worker in self._workers if worker.job is not None]
            if not busy:
                raise PoolError("none of these jobs is running")
            ready = connection.wait([worker.pipe for worker in busy])
            for worker in busy:
                if worker.pipe in ready:
                    self._hear(worker)

    def cancel(self, jobs: Collection[Job[Any]]) -> None:
        self._queue = deque(job for job in self._queue if job not in jobs)
        for worker in [worker for worker in self._workers if worker.job in jobs]:
            self._workers.remove(worker)
            worker.end()

    def close(self) -> None:
        self._queue.clear()
        while self._workers:
            self._workers.pop().end()

    def _hand_out(self) -> None:
        while self._queue:
            worker = next((worker for worker in self._workers if worker.job is None), None)
            if worker is None:
                if len(self._workers) == self._size:
                    return
                worker = _Worker()
                self._workers.append(worker)
            worker.job = self._queue.popleft()
            with suppress(OSError):  # a dead worker is noticed when its pipe is read
                worker.pipe.send_bytes(worker.job.call)

    def _hear(self, worker: _Worker) -> None:
        job, worker.job = worker.job, None
        assert job is not None
        try:
            job.reply = worker.pipe.recv_bytes()
        except (EOFError, OSError):
            self._workers.remove(worker)
            status = worker.end()
            job.deaths += 1
            if job.deaths == MAX_DEATHS:
                raise PoolError(
                    f"{MAX_DEATHS} workers died on the same task, the last with status {status}"
                ) from None
            self._queue.appendleft(job)


def _work(pipe: connection.Connection[Any, Any]) -> None:
    # Ctrl-C reaches the whole process group, and what to do about it is the parent's choice.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(_answer(pipe.recv_bytes()))


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _answer(call: bytes) -> bytes:
    try:
        function, task = pickle.loads(call)
        return pickle.dumps((function(task), None), pickle.HIGHEST_PROTOCOL)
    except Exception as error:
        where = f"In a worker:\n{traceback.format_exc()}"
        try:
            error.add_note(where)
            reply = pickle.dumps((None, error))
            pickle.loads(reply)  # not every exception can be rebuilt from its arguments
        except Exception:
            reply = pickle.dumps((None, RuntimeError(where)))
        return reply
