"""One HTTP connection, on which every wait is bounded.

The usual clients time each read alone, so a reply that drips would never end. Here one deadline
covers a whole call, and a wait is cut into slices, between which Ctrl-C is heard on any system.
"""

from __future__ import annotations

import math
import socket
import ssl
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TypeVar

import h11

from hansa.wire.errors import ServiceError
from hansa.wire.transports.transport import PATIENCE_SECONDS, QUIET_SECONDS, Address, FrozenError

_Result = TypeVar("_Result")

_SLICE_SECONDS = 0.2
_CHUNK_BYTES = 64 * 1024
# Less than servers and proxies keep an idle connection.
_IDLE_SECONDS = 60


class Wait:
    """How long one call may wait. `is_frozen` is asked whenever the server has long been quiet."""

    def __init__(self, timeout: float | None, is_frozen: Callable[[], bool] | None = None) -> None:
        self._deadline = math.inf if timeout is None else time.monotonic() + timeout
        self.is_frozen = is_frozen

    def seconds_left(self) -> float:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise ServiceError("DEADLINE_EXCEEDED", "the call's deadline passed")
        return left


class Link:
    """Fails with `OSError` or `h11.ProtocolError`, or after too long a wait `ServiceError`."""

    def __init__(self, address: Address, tls: ssl.SSLContext | None, wait: Wait) -> None:
        self.wait = wait
        self._address = address
        self._http = h11.Connection(h11.CLIENT)
        self._idle_since = 0.0
        try:
            seconds = min(wait.seconds_left(), PATIENCE_SECONDS)
            self._socket = socket.create_connection((address.host, address.port), seconds)
        except TimeoutError:
            wait.seconds_left()
            raise FrozenError(address) from None
        try:
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if tls is not None:
                self._socket = secure = tls.wrap_socket(
                    self._socket, server_hostname=address.host, do_handshake_on_connect=False
                )
                self._patiently(secure.do_handshake)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._socket.close()

    def ask(self, request: h11.Request, body: bytes) -> h11.Response:
        """Send a request, and return the head of its response."""
        events = (request, h11.Data(body), h11.EndOfMessage())
        unsent = memoryview(b"".join(self._http.send(event) or b"" for event in events))
        with suppress(ConnectionError):  # A server may refuse a request before it has read it all.
            while unsent:
                unsent = unsent[
                    self._patiently(partial(self._socket.send, unsent[:_CHUNK_BYTES])) :
                ]
        while not isinstance(event := self._next_event(), h11.Response):
            pass
        return event

    def body(self) -> Iterator[bytes]:
        while isinstance(event := self._next_event(), h11.Data):
            yield bytes(event.data)

    def rest(self) -> bool:
        """Get ready for another request, if the last one ended well."""
        if not (self._http.our_state is self._http.their_state is h11.DONE):
            return False
        self._http.start_next_cycle()
        self._idle_since = time.monotonic()
        return not self._http.trailing_data[0]

    def is_still_open(self) -> bool:
        """After a rest. All that an idle server can have sent is its goodbye."""
        try:
            self._socket.setblocking(False)
            self._socket.recv(1)
        except (BlockingIOError, ssl.SSLWantReadError):
            return time.monotonic() - self._idle_since < _IDLE_SECONDS
        except OSError:
            pass
        return False

    def _next_event(self) -> object:
        while (event := self._http.next_event()) is h11.NEED_DATA:
            data = self._patiently(partial(self._socket.recv, _CHUNK_BYTES))
            if not data and self._http.their_state is h11.SEND_RESPONSE:
                raise ConnectionError("the connection was closed")
            self._http.receive_data(data)
        return event

    def _patiently(self, operation: Callable[[], _Result]) -> _Result:
        quiet_since, is_frozen = time.monotonic(), False
        while True:
            self._socket.settimeout(min(self.wait.seconds_left(), _SLICE_SECONDS))
            with suppress(TimeoutError):
                return operation()
            if is_frozen:
                raise FrozenError(self._address)
            if self.wait.is_frozen is not None and time.monotonic() - quiet_since > QUIET_SECONDS:
                is_frozen, quiet_since = self.wait.is_frozen(), time.monotonic()
