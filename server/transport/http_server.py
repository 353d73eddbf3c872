"""Runs the site on uvicorn, inside the server's own event loop."""

from __future__ import annotations

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import uvicorn

from hansa.server.service import Service
from hansa.server.transport.connections import IDLE_SECONDS, Connection, Connections
from hansa.server.transport.http_calls import Receive, Send
from hansa.server.transport.site import Site
from hansa.wire.transports.transport import Address

# The system would otherwise queue megabytes for a reader that has stalled, and hide the stall.
_SEND_BUFFER_BYTES = 128 * 1024
_HEADER_BYTES = 32 * 1024
_BACKLOG = 2048


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals are for the whole server to handle."""
        yield


class HttpServer:
    """Serves on a socket that is already bound, from `start` to `stop`."""

    def __init__(self, service: Service, listener: socket.socket, connections: int) -> None:
        self._settings = settings = service.settings
        self._listener = listener
        self._site = Site(service)
        config = uvicorn.Config(
            self._application,
            interface="asgi3",
            http="h11",
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=False,
            timeout_keep_alive=IDLE_SECONDS,
            h11_max_incomplete_event_size=_HEADER_BYTES,
            ssl_certfile=settings.tls_cert,
            ssl_keyfile=settings.tls_key,
        )
        config.load()
        self._server = _Uvicorn(config)
        self.connections = Connections(
            self._parser_for, config.ssl, limit=connections, read_seconds=settings.read_seconds
        )
        self._serving: asyncio.Task[None] | None = None
        self._accepting: asyncio.Task[None] | None = None

    async def start(self) -> Address:
        """Start serving, and say where."""
        self._listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
        self._listener.setblocking(False)
        self._listener.listen(_BACKLOG)
        self._serving = asyncio.create_task(self._server.serve(sockets=[]))
        while not self._server.started:
            if (await asyncio.wait([self._serving], timeout=0.005))[0]:
                self._serving.result()
        self._accepting = asyncio.create_task(self.connections.accept_from(self._listener))
        scheme = "https" if self._settings.tls_cert else "http"
        return Address(scheme, self._settings.host, self._listener.getsockname()[1])

    async def stop(self, grace: int) -> None:
        """Take no new connections, and give the calls in progress this many seconds."""
        if self._accepting is not None:
            self._accepting.cancel()
            await asyncio.wait([self._accepting])
        self._listener.close()
        self._server.config.timeout_graceful_shutdown = grace
        self._server.should_exit = True
        if self._serving is not None:
            await self._serving
        for connection in list(self.connections.open):
            connection.drop()

    def _parser_for(self, connection: Connection) -> asyncio.Protocol:
        parser: Any = self._server.config.http_protocol_class
        state = {"connection": connection}
        made: asyncio.Protocol = parser(self._server.config, self._server.server_state, state)
        return made

    async def _application(self, scope: Any, receive: Receive, send: Send) -> None:
        await scope["state"]["connection"].serve(self._site, scope, receive, send)
