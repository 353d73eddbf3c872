"""Carries one call between an HTTP request and the service."""

from __future__ import annotations

import asyncio
import math
from collections.abc import Awaitable, Callable, Mapping
from contextlib import aclosing
from functools import partial
from typing import Any

from google.rpc import code_pb2, error_details_pb2, status_pb2

from hansa.engine.errors import InputError
from hansa.server.call import Call, CallError
from hansa.server.service import Service
from hansa.server.transport.dialects import Dialect
from hansa.wire.errors import ServiceError, error_to_status
from hansa.wire.transports.connect import too_large
from hansa.wire.transports.transport import Method

Receive = Callable[[], Awaitable[Any]]
Send = Callable[[Any], Awaitable[None]]

_HTTP_STATUSES = {
    code_pb2.CANCELLED: 499,
    code_pb2.INVALID_ARGUMENT: 400,
    code_pb2.FAILED_PRECONDITION: 400,
    code_pb2.UNAUTHENTICATED: 401,
    code_pb2.RESOURCE_EXHAUSTED: 429,
    code_pb2.UNIMPLEMENTED: 501,
    code_pb2.UNAVAILABLE: 503,
    code_pb2.DEADLINE_EXCEEDED: 504,
}


class Response:
    """One HTTP response. Its `headers` may change until it starts."""

    def __init__(self, send: Send) -> None:
        self.headers = {"x-content-type-options": "nosniff"}
        self.has_started = False
        self._send = send

    async def write(self, body: bytes, status: int = 200) -> None:
        if not self.has_started:
            self.has_started = True
            pairs = [(key.encode(), text.encode("latin-1")) for key, text in self.headers.items()]
            await self._send({"type": "http.response.start", "status": status, "headers": pairs})
        await self._send({"type": "http.response.body", "body": body, "more_body": True})

    async def end(self) -> None:
        """Returns once the reader has taken most of what was written."""
        await self._send({"type": "http.response.body", "body": b""})

    async def whole(self, status: int, content_type: str, body: bytes) -> None:
        self.headers |= {"content-type": content_type, "content-length": str(len(body))}
        await self.write(body, status)
        await self.end()


async def answer_call(
    service: Service,
    method: Method,
    dialect: Dialect,
    headers: Mapping[str, str],
    receive: Receive,
    response: Response,
) -> None:
    response.headers["content-type"] = dialect.content_type
    try:
        call = _call(method, dialect, headers)
        responses = service.responses(call, partial(_read_body, receive, call.size, dialect))
        async with asyncio.timeout(call.seconds_left), aclosing(responses):
            async for message in responses:
                if dialect.is_framed:
                    await response.write(dialect.pack(message))
                    continue
                if call.gzip_reply:
                    response.headers["content-encoding"] = "gzip"
                await response.whole(200, dialect.content_type, message)
        status = status_pb2.Status()
    except CallError as error:
        status = error.status
    except InputError as error:
        status = error_to_status(error)
    except TimeoutError:
        status = error_to_status(ServiceError("DEADLINE_EXCEEDED", "the call's deadline passed"))
    response.headers |= _advice(status)
    if dialect.is_framed:
        await response.write(dialect.ending(status))
        await response.end()
    elif not response.has_started:
        http_status = _HTTP_STATUSES.get(status.code, 500)
        await response.whole(http_status, "application/json", dialect.ending(status))


def _call(method: Method, dialect: Dialect, headers: Mapping[str, str]) -> Call:
    is_sized = "content-length" in headers and "transfer-encoding" not in headers
    encodings = headers.get("accept-encoding", "").replace(" ", "").split(",")
    return Call(
        method=method,
        is_json=dialect.is_json,
        transport=dialect.transport,
        authorization=headers.get("authorization", ""),
        seconds_left=dialect.seconds_left(),
        size=int(headers["content-length"]) if is_sized else None,
        unpack=dialect.unpack,
        gzip_reply="gzip" in encodings and not dialect.is_framed,
    )


async def _read_body(receive: Receive, size: int | None, dialect: Dialect) -> bytes:
    body = bytearray()
    try:
        while max(size or 0, len(body)) <= dialect.body_limit:
            event = await receive()
            if event["type"] == "http.disconnect":
                raise ServiceError("CANCELLED", "the caller has gone")
            body += event["body"]
            if not event["more_body"] and len(body) <= dialect.body_limit:
                return bytes(body)
        raise too_large("request", dialect.limit)
    finally:
        body.clear()  # An error's traceback would keep it until the next collection.


def _advice(status: status_pb2.Status) -> dict[str, str]:
    """The headers in which plain HTTP says the same as the error."""
    retry = error_details_pb2.RetryInfo()
    if any(detail.Unpack(retry) for detail in status.details):
        return {"retry-after": str(math.ceil(retry.retry_delay.ToTimedelta().total_seconds()))}
    return {"www-authenticate": "Bearer"} if status.code == code_pb2.UNAUTHENTICATED else {}
