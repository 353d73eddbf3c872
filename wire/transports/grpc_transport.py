"""Calls over gRPC."""

from __future__ import annotations

from collections.abc import Generator, Mapping
from contextlib import suppress
from typing import Any

import grpc
from google.protobuf.message import DecodeError, Message
from google.rpc import status_pb2

from hansa import v1
from hansa.engine.errors import HansaError
from hansa.wire.errors import error_from_status
from hansa.wire.transports.transport import Address

_HEALTH_CHECK = "/grpc.health.v1.Health/Check"
_OPTIONS = (
    # The default backoff grows to two minutes, and would miss a restarted server for that long.
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.use_local_subchannel_pool", 1),
    ("grpc.enable_http_proxy", 0),
)


class GrpcTransport:
    """A `Transport` on one channel."""

    def __init__(
        self, address: Address, headers: Mapping[str, str], trusted: bytes | None, limit: int
    ) -> None:
        target = f"dns:///{address.authority}"
        options = (*_OPTIONS, ("grpc.max_receive_message_length", limit))
        if address.tls:
            credentials = grpc.ssl_channel_credentials(trusted)
            self._channel = grpc.secure_channel(target, credentials, options)
        else:
            self._channel = grpc.insecure_channel(target, options)
        self._stub = v1.HansaServiceStub(self._channel)
        self._address = address
        self._metadata = tuple(headers.items())

    def connect(self, timeout: float) -> None:
        # Any status that a server sends shows that the handshake is over. Waiting for the
        # channel's own state instead would start a thread that polls it.
        try:
            check: Any = self._channel.unary_unary(_HEALTH_CHECK)
            check(b"", timeout=timeout)
        except grpc.RpcError as error:
            if error.code() in (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.DEADLINE_EXCEEDED):
                message = f"no answer from {self._address}: {error.details()}"
                raise error_from_status("UNAVAILABLE", message, ()) from None

    def call(self, method: str, request: Message, *, timeout: float | None = None) -> Any:
        try:
            return getattr(self._stub, method)(request, timeout=timeout, metadata=self._metadata)
        except grpc.RpcError as error:
            raise self._translate(error) from None

    def stream(
        self, method: str, request: Message, *, timeout: float | None = None
    ) -> Generator[Any, None, None]:
        call = getattr(self._stub, method)(request, timeout=timeout, metadata=self._metadata)
        try:
            yield from call
        except grpc.RpcError as error:
            raise self._translate(error) from None
        finally:
            call.cancel()

    def close(self) -> None:
        self._channel.close()

    def _translate(self, error: Any) -> HansaError:
        status = status_pb2.Status()
        with suppress(DecodeError):
            trailers = dict(error.trailing_metadata() or ())
            status.ParseFromString(trailers.get("grpc-status-details-bin", b""))
        code, message = error.code().name, error.details() or ""
        if code == "UNAVAILABLE" and not status.code:
            message = f"no answer from {self._address}: {message}"
        return error_from_status(code, message, status.details)
