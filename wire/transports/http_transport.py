"""Calls as JSON over HTTP, by the Connect protocol."""

from __future__ import annotations

import math
import socket
from collections.abc import Generator, Iterator, Mapping
from typing import Any

from connectrpc.client import ConnectClientSync
from connectrpc.code import Code
from connectrpc.compat import google_protobuf_json_codec
from connectrpc.errors import ConnectError
from connectrpc.method import IdempotencyLevel, MethodInfo, StreamType
from google.protobuf import any_pb2
from google.protobuf.message import Message
from pyqwest import Proxy, SyncClient, SyncHTTPTransport, SyncRequest, SyncResponse

from hansa.engine.errors import HansaError
from hansa.wire.errors import ServiceError, error_from_status
from hansa.wire.transports.transport import METHODS, SERVICE, Address

CONNECT_METHODS: dict[str, MethodInfo[Any, Any]] = {
    method.name: MethodInfo(
        name=method.name,
        service_name=SERVICE,
        input=method.request,
        output=method.response,
        idempotency_level=IdempotencyLevel.UNKNOWN,
        stream_type=StreamType.SERVER_STREAM if method.streams else StreamType.UNARY,
    )
    for method in METHODS.values()
}

# Connect names its codes as gRPC does, but for the spelling of this one.
CONNECT_CODES = {"CANCELLED" if code is Code.CANCELED else code.name: code for code in Code}
_GRPC_NAMES = {code: name for name, code in CONNECT_CODES.items()}


class HttpTransport:
    """A `Transport` that sends plain, uncompressed JSON, which the smallest of bots can read."""

    def __init__(
        self, address: Address, headers: Mapping[str, str], trusted: bytes | None, limit: int
    ) -> None:
        self._pool = SyncHTTPTransport(
            tls_ca_cert=trusted,
            tls_include_system_certs=address.tls and trusted is None,
            # Naming a proxy that applies to no host turns off those of the environment.
            proxy=Proxy("http://127.0.0.1", no_proxy="*,0.0.0.0/0,::/0"),
            use_system_dns=True,
            follow_redirects=False,
            enable_gzip=False,
            enable_brotli=False,
            enable_zstd=False,
            enable_otel=False,
        )
        self._client = ConnectClientSync(
            str(address),
            codec=google_protobuf_json_codec(),
            accept_compression=(),
            send_compression=None,
            read_max_bytes=limit,
            http_client=SyncClient(_Bounded(self._pool, limit)),
        )
        self._address = address
        self._headers = dict(headers)

    def connect(self, timeout: float) -> None:
        try:
            socket.create_connection((self._address.host, self._address.port), timeout).close()
        except (OSError, UnicodeError) as error:
            raise ServiceError("UNAVAILABLE", f"no answer from {self._address}: {error}") from None

    def call(self, method: str, request: Message, *, timeout: float | None = None) -> Any:
        try:
            return self._client.execute_unary(**self._arguments(method, request, timeout))
        except ConnectError as error:
            raise self._translate(error) from None

    def stream(
        self, method: str, request: Message, *, timeout: float | None = None
    ) -> Generator[Any, None, None]:
        arguments = self._arguments(method, request, timeout)
        try:
            yield from self._client.execute_server_stream(**arguments)
        except ConnectError as error:
            raise self._translate(error) from None

    def close(self) -> None:
        self._pool.close()

    def _arguments(self, method: str, request: Message, timeout: float | None) -> dict[str, Any]:
        return {
            "request": request,
            "method": CONNECT_METHODS[method],
            "headers": self._headers,
            "timeout_ms": None if timeout is None else max(1, math.ceil(timeout * 1000)),
        }

    def _translate(self, error: ConnectError) -> HansaError:
        message = str(error.message)
        if error.code is Code.UNAVAILABLE and error.__cause__ is not None:
            message = f"no answer from {self._address}: {message}"
        if error.code is Code.INVALID_ARGUMENT and error.__cause__ is not None:
            return ServiceError("INTERNAL", f"the reply of {self._address} is not readable")
        details = [
            any_pb2.Any(type_url=f"type.googleapis.com/{d.type_name}", value=d.message_bytes)
            for d in error.details
        ]
        return error_from_status(_GRPC_NAMES[error.code], message, details)


class _Bounded:
    """Ends a unary reply that grows too large. Connect would measure it only once it had it all."""

    def __init__(self, pool: SyncHTTPTransport, limit: int) -> None:
        self._limit = limit
        self._pool = pool

    def execute_sync(self, request: SyncRequest) -> SyncResponse:
        response = self._pool.execute_sync(request)
        if request.headers.get("content-type", "").startswith("application/connect+"):
            return response
        with response:
            content = b"".join(_up_to_limit(response, self._limit))
        return SyncResponse(status=response.status, headers=response.headers, content=content)


def _up_to_limit(response: SyncResponse, limit: int) -> Iterator[bytes]:
    size = 0
    for chunk in map(bytes, response.content):
        size += len(chunk)
        if size > limit:
            message = f"the reply is over the limit of {limit:,} bytes"
            raise ConnectError(Code.RESOURCE_EXHAUSTED, message)
        yield chunk
