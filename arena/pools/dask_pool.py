"""A pool of the workers of a running Dask cluster. Needs the `cluster` extra."""

from __future__ import annotations

import logging
import re
import socket
import threading
import time
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import distributed

from hansa.arena.pools.pool import Job, Pool, PoolError, Result, Task
from hansa.engine.errors import quoted

CONNECT_SECONDS = 10
RECOUNT_SECONDS = 2.0
"""How often to ask for the cluster's size, since workers come and go."""
PATIENCE_SECONDS = 5.0
"""How long to wait for a result before looking whether the cluster is still there."""

_log = logging.getLogger(__name__)


@dataclass(eq=False)
class _Job:
    future: Any
    address: str

    def result(self) -> Any:
        with _cluster_errors(self.address):
            return self.future.result()


class DaskPool(Pool):
    """One task in flight for each thread of the cluster. Dask reruns those of a lost worker."""

    def __init__(self, address: str, limit: int | None) -> None:
        self._address = address
        self._limit = limit
        self._threads = 0
        self._counted = -RECOUNT_SECONDS
        self._news = threading.Event()
        _await_scheduler(address)
        _check_certificates(address)
        try:
            self._client = distributed.Client(
                address, timeout=CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError) as error:
            raise PoolError(f"cannot reach a Dask scheduler at {address}: {error}") from None

    @property
    def workers(self) -> int:
        if time.monotonic() - self._counted >= RECOUNT_SECONDS:
            self._count()
        # With no worker yet, one task waits on the scheduler for the first to join.
        return max(min(self._threads, self._limit or self._threads), 1)

    def submit(self, function: Callable[[Task], Result], task: Task) -> Job[Result]:
        with _cluster_errors(self._address):
            future = self._client.submit(_Call(function, task), pure=False)
        future.add_done_callback(lambda _: self._news.set())
        return _Job(future, self._address)

    def wait(self, jobs: Collection[Job[Result]]) -> Job[Result]:
        warned = False
        while True:
            self._news.clear()
            for job in jobs:
                if isinstance(job, _Job) and job.future.done():
                    return job
            if self._news.wait(PATIENCE_SECONDS):
                continue
            self._count()
            if not self._threads and not warned:
                _log.warning("waiting for a worker to join the scheduler at %s", self._address)
                warned = True

    def cancel(self, jobs: Collection[Job[Any]]) -> None:
        # Dask cannot interrupt a task: one that has started runs on, and its result is dropped.
        for job in jobs:
            if isinstance(job, _Job):
                job.future.release()

    def close(self) -> None:
        with suppress(OSError):
            self._client.close(timeout=CONNECT_SECONDS)

    def _count(self) -> None:
        with _cluster_errors(self._address):
            if self._client.status != "running":
                raise ConnectionError
            self._threads = sum(self._client.nthreads().values())
        self._counted = time.monotonic()


def _await_scheduler(address: str) -> None:
    """Dask is slow to give up on a bad address, and for some it picks a network interface."""
    match = re.fullmatch(r"(?:(?:tcp|tls|wss?)://)?\[?([^\s/\[\]]+?)]?:(\d{1,5})/?", address)
    if match is None or int(match[2]) > 65535:
        raise PoolError(f"{quoted(address)} is not a scheduler's address, like tcp://HOST:8786")
    deadline = time.monotonic() + CONNECT_SECONDS
    while True:
        try:
            socket.create_connection((match[1], int(match[2])), CONNECT_SECONDS).close()
            return
        except (OSError, UnicodeError) as error:
            # One that was started just now may not be listening yet.
            if not isinstance(error, ConnectionRefusedError) or time.monotonic() > deadline:
                raise PoolError(f"cannot reach a Dask scheduler at {address}: {error}") from None
        time.sleep(0.1)


def _check_certificates(address: str) -> None:
    """Beforehand, since a client that fails for lack of them can deadlock a later one."""
    is_secure = address.startswith(("tls:", "wss:"))
    if is_secure and not distributed.Security().get_connection_args("client")["ssl_context"]:
        raise PoolError(
            f"{address} needs certificates: set ca-file, client.cert and client.key "
            "under distributed.comm.tls in Dask's configuration"
        )


@dataclass(repr=False)
class _Call:
    """Hides a task from Dask, which would search it for futures and print it in its logs."""

    function: Callable[[Any], Any]
    task: Any

    def __call__(self) -> Any:
        return self.function(self.task)


@contextmanager
def _cluster_errors(address: str) -> Iterator[None]:
    try:
        yield
    except distributed.KilledWorker as error:
        raise PoolError(f"several workers died on the same task: {error}") from None
    except (
        CancelledError,
        ConnectionError,
        distributed.client.ClosedClientError,
        distributed.comm.CommClosedError,
    ):
        raise PoolError(f"lost the Dask scheduler at {address}") from None
