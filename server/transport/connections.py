"""The HTTP port's connections: how many there may be, and how long each may keep silent."""

from __future__ import annotations

import asyncio
import logging
import socket
import ssl
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from hansa.search.native.host import cpu_stopwatch
from hansa.server.logs import log
from hansa.server.transport.http_calls import Receive, Send

# Longer than clients and proxies keep an idle connection, so that they close first.
IDLE_SECONDS = 120
_WRITE_SECONDS = 60
_FULL_SECONDS = 0.05
# The most that is parsed at a stretch. In chunks of one byte, that takes a few milliseconds.
_READ_BYTES = 4096
# After a stretch that took this much CPU time, a connection rests for many times as long.
_COSTLY_SECONDS = 0.001
_REST_TIMES = 20
# Of such stretches, for each request. On a busy machine, plain headers can be one.
_FORGIVEN_SECONDS = 0.004


class Connections:
    """Accepts up to `limit`. Each one more takes the place of the one that has kept silent longest.

    asyncio's own server accepts without bound, and hides connections that are in their handshake.
    """

    def __init__(
        self,
        parser_for: Callable[[Connection], asyncio.Protocol],
        tls: ssl.SSLContext | None,
        *,
        limit: int,
        read_seconds: float,
    ) -> None:
        self.parser_for = parser_for
        self.tls = tls
        self.read_seconds = read_seconds
        self.open: set[Connection] = set()
        self.awaited: dict[Connection, None] = {}
        """Those that owe a request or the rest of one, the oldest first."""
        self._limit = limit

    async def accept_from(self, listener: socket.socket) -> None:
        """Runs until it is cancelled."""
        while True:
            if len(self.open) >= self._limit and not self.awaited:
                await asyncio.sleep(_FULL_SECONDS)
                continue
            try:
                accepted, _ = await asyncio.get_running_loop().sock_accept(listener)
            except (OSError, MemoryError) as error:
                log(logging.WARNING, "cannot accept a connection", cause=repr(error))
                await asyncio.sleep(_FULL_SECONDS)
                continue
            if len(self.open) >= self._limit and self.awaited:
                next(iter(self.awaited)).drop()
            Connection(self, accepted)
            await asyncio.sleep(0)


class Connection(asyncio.BufferedProtocol):
    """Stands between a socket and its HTTP parser, and drops a peer that keeps it waiting."""

    def __init__(self, connections: Connections, accepted: socket.socket) -> None:
        self._all = connections
        self._loop = asyncio.get_running_loop()
        self._buffer = memoryview(bytearray(_READ_BYTES))
        self._parser: Any = connections.parser_for(self)
        self._transport: Any = None
        self._timer: asyncio.TimerHandle | None = None
        self._is_idle = False
        self._costly_seconds = 0.0
        self._requests: set[asyncio.Timeout] = set()
        connections.open.add(self)
        self._await_peer(connections.read_seconds)
        self._opening = asyncio.create_task(self._open(accepted))

    def drop(self) -> None:
        self._forget()
        if self._transport is None:
            self._opening.cancel()
        else:
            self._transport.abort()

    async def serve(
        self, app: Callable[..., Awaitable[None]], scope: Any, receive: Receive, send: Send
    ) -> None:
        """Run an ASGI application on one request. It is cancelled if the connection is lost."""
        is_received = False

        async def watched_receive() -> Any:
            nonlocal is_received
            event = await receive()
            if is_received := not event.get("more_body"):
                self._all.awaited.pop(self, None)
            return event

        async def watched_send(event: Any) -> None:
            self._set_timer(_WRITE_SECONDS)
            await send(event)
            self._set_timer(None)

        if self not in self._all.open:
            return
        self._await_peer(None)
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as request:
                self._requests.add(request)
                try:
                    await app(scope, watched_receive, watched_send)
                finally:
                    self._requests.discard(request)
        if not self._requests:
            is_whole = is_received or scope["method"] != "POST"
            self._await_peer(IDLE_SECONDS if is_whole else self._all.read_seconds)
            self._is_idle = is_whole
            if is_whole:
                self._costly_seconds = 0.0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = transport
        self._parser.connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._forget()
        if self._transport is not None:
            self._parser.connection_lost(exc)
        self._parser = None  # It refers back to this, and holds what was left unread.
        for request in self._requests:
            request.reschedule(0)

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        if self._is_idle:
            self._await_peer(self._all.read_seconds)
        cpu_seconds = cpu_stopwatch()
        self._parser.data_received(bytes(self._buffer[:nbytes]))
        if (seconds := cpu_seconds()) > _COSTLY_SECONDS:
            self._costly_seconds += seconds
            if self._costly_seconds > _FORGIVEN_SECONDS:
                self._transport.pause_reading()
                self._loop.call_later(_REST_TIMES * seconds, self._read_on)

    def pause_writing(self) -> None:
        self._parser.pause_writing()

    def resume_writing(self) -> None:
        self._parser.resume_writing()

    def _read_on(self) -> None:
        if self._parser is not None and not self._parser.flow.read_paused:
            self._transport.resume_reading()

    async def _open(self, accepted: socket.socket) -> None:
        try:
            # Nagle's algorithm would delay replies by 40 ms.
            accepted.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            await self._loop.connect_accepted_socket(lambda: self, accepted, ssl=self._all.tls)
        except OSError:
            self._forget()

    def _await_peer(self, seconds: float | None) -> None:
        self._is_idle = False
        self._all.awaited.pop(self, None)
        if self in self._all.open:
            self._all.awaited[self] = None
            self._set_timer(seconds)

    def _set_timer(self, seconds: float | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = None if seconds is None else self._loop.call_later(seconds, self.drop)

    def _forget(self) -> None:
        self._set_timer(None)
        self._all.open.discard(self)
        self._all.awaited.pop(self, None)
