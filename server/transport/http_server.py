"""Runs the site on uvicorn, inside the server's own event loop."""

from __future__ import annotations

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn

from hansa.server.service import Service
from hansa.server.transport.site import Site
from hansa.wire.transports.transport import Address

MAX_CONNECTIONS = 900
"""Below the usual limit of 1,024 open files."""

# The system would otherwise queue megabytes for a reader that has stalled, and hide the stall.
_SEND_BUFFER_BYTES = 128 * 1024


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals are for the whole server to handle."""
        yield


class HttpServer:
    """Serves on a socket that is already bound, from `start` to `stop`."""

    def __init__(self, service: Service, listener: socket.socket) -> None:
        self._settings = settings = service.settings
        self._listener = listener
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
        self._server = _Uvicorn(
            uvicorn.Config(
                Site(service),
                interface="asgi3",
                lifespan="off",
                ws="none",
                log_config=None,
                access_log=False,
                server_header=False,
                proxy_headers=False,
                limit_concurrency=MAX_CONNECTIONS,
                # Longer than clients and proxies keep an idle connection, so that they close first.
                timeout_keep_alive=120,
                ssl_certfile=settings.tls_cert,
                ssl_keyfile=settings.tls_key,
            )
        )
        self._serving: asyncio.Task[None] | None = None

    async def start(self) -> Address:
        """Start serving, and say where."""
        self._serving = asyncio.create_task(self._server.serve([self._listener]))
        while not self._server.started:
            if (await asyncio.wait([self._serving], timeout=0.005))[0]:
                self._serving.result()
        scheme = "https" if self._settings.tls_cert else "http"
        return Address(scheme, self._settings.host, self._listener.getsockname()[1])

    async def stop(self, grace: int) -> None:
        """Take no new connections, and give the calls in progress this many seconds."""
        self._server.config.timeout_graceful_shutdown = grace
        self._server.should_exit = True
        if self._serving is not None:
            await self._serving
