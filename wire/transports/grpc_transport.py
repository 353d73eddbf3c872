"""Calls over gRPC."""

from __future__ import annotations

import os
import threading
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import grpc
from google.protobuf.message import DecodeError, Message
from google.rpc import status_pb2

from hansa import v1
from hansa.engine.errors import HansaError
from hansa.wire.errors import error_from_status
from hansa.wire.transports.transport import (
    PATIENCE_SECONDS,
    QUIET_SECONDS,
    FrozenError,
    Peer,
    bounded,
)

_HEALTH_CHECK = "/grpc.health.v1.Health/Check"
_OPTIONS = (
    # The default backoff grows to two minutes, and would miss a restarted server for that long.
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.use_local_subchannel_pool", 1),
    ("grpc.enable_http_proxy", 0),
)


class _Channel:
    def __init__(self, peer: Peer) -> None:
        target = f"dns:///{peer.address.authority}"
        options = (*_OPTIONS, ("grpc.max_receive_message_length", peer.max_reply_bytes))
        if peer.trusted is None:
            self.channel = grpc.insecure_channel(target, options)
        else:
            credentials = grpc.ssl_channel_credentials(peer.trusted.encode())
            self.channel = grpc.secure_channel(target, credentials, options)
        self.stub = v1.HansaServiceStub(self.channel)

    def check(self, timeout: float | None) -> Any:
        """How a health check fails, if it does. Any status that a server sends shows it alive."""
        try:
            check: Any = self.channel.unary_unary(_HEALTH_CHECK)
            check(b"", timeout=timeout)
        except grpc.RpcError as error:
            return error
        return None


class GrpcTransport:
    """A `Transport` on one channel."""

    def __init__(self, peer: Peer) -> None:
        self._peer = peer
        self._metadata = tuple(peer.headers.items())
        # By process, since a forked child must not speak on its parent's connection.
        self._channels: dict[int, _Channel] = {}

    def connect(self, timeout: float) -> None:
        # Waiting for the channel's own state instead would start a thread that polls it.
        error = self._channel().check(bounded(timeout))
        if error is not None and error.code().name in ("UNAVAILABLE", "DEADLINE_EXCEEDED"):
            message = f"no answer from {self._peer.address}: {error.details()}"
            raise error_from_status("UNAVAILABLE", message, ())

    def call(self, method: str, request: Message, *, timeout: float | None = None) -> Any:
        channel, options = self._channel(), self._options(timeout)
        if not self._peer.watched:
            try:
                return getattr(channel.stub, method)(request, **options)
            except grpc.RpcError as error:
                raise self._translate(error) from None
        call = getattr(channel.stub, method).future(request, **options)
        with self._following(call, channel):
            return call.result()

    def stream(
        self, method: str, request: Message, *, timeout: float | None = None
    ) -> Generator[Any, None, None]:
        channel = self._channel()
        call = getattr(channel.stub, method)(request, **self._options(timeout))
        with self._following(call, channel):
            yield from call

    def close(self) -> None:
        if (channel := self._channels.pop(os.getpid(), None)) is not None:
            channel.channel.close()

    def _channel(self) -> _Channel:
        process = os.getpid()
        return self._channels.get(process) or self._channels.setdefault(
            process, _Channel(self._peer)
        )

    def _options(self, timeout: float | None) -> dict[str, Any]:
        return {"timeout": bounded(timeout), "metadata": self._metadata}

    @contextmanager
    def _following(self, call: Any, channel: _Channel) -> Iterator[None]:
        """Cancels the call at the end, and before that if a watched server freezes.

        gRPC's own pings would not do: a server's library answers them while its program hangs,
        and most servers drop a client that sends them this often.
        """
        ended, frozen = threading.Event(), threading.Event()

        def watch() -> None:
            with suppress(ValueError):  # The channel has been closed.
                while not ended.wait(QUIET_SECONDS) and not call.done():
                    error = channel.check(PATIENCE_SECONDS)
                    if error is not None and error.code().name == "DEADLINE_EXCEEDED":
                        frozen.set()
                        call.cancel()

        try:
            if self._peer.watched:
                threading.Thread(target=watch, name="hansa-watch", daemon=True).start()
            yield
        except (grpc.RpcError, grpc.FutureCancelledError) as error:
            if not frozen.is_set():
                raise self._translate(error) from None
            self._channels.pop(os.getpid(), None)  # Its connection may be dead.
            raise FrozenError(self._peer.address) from None
        finally:
            ended.set()
            call.cancel()

    def _translate(self, error: Any) -> HansaError:
        status = status_pb2.Status()
        with suppress(DecodeError):
            trailers = dict(error.trailing_metadata() or ())
            status.ParseFromString(trailers.get("grpc-status-details-bin", b""))
        code, message = error.code().name, error.details() or ""
        if code == "UNAVAILABLE" and not status.code:
            message = f"no answer from {self._peer.address}: {message}"
        return error_from_status(code, message, status.details)
