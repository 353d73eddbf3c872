"""The service as an ASGI application that speaks the Connect protocol."""

from __future__ import annotations

import math
from collections.abc import AsyncIterator, Iterable
from contextlib import aclosing
from functools import cache
from typing import Any, NamedTuple

from connectrpc.errors import ConnectError
from connectrpc.request import RequestContext
from connectrpc.server import ConnectASGIApplication, Endpoint
from google.protobuf import any_pb2, descriptor_pb2, duration_pb2
from google.rpc import code_pb2, error_details_pb2
from protobuf import Registry, wkt

from hansa.server.call import Call, CallError
from hansa.server.service import Service
from hansa.v1 import errors_pb2
from hansa.wire.transports.http_transport import CONNECT_CODES, CONNECT_METHODS
from hansa.wire.transports.transport import METHODS, SERVICE, Method


class _Body(NamedTuple):
    data: bytes
    is_json: bool


class _Untouched:
    """A codec that leaves the work to `Call`: Connect's own would do it on the event loop."""

    def __init__(self, name: str) -> None:
        self._name = name

    def name(self) -> str:
        return self._name

    def encode(self, message: bytes) -> bytes:
        return message

    def decode(self, data: bytes | bytearray, message_class: type[Any]) -> Any:
        return _Body(bytes(data), self._name == "json")


class ConnectApp(ConnectASGIApplication[Service]):
    """Answers `POST /hansa.v1.HansaService/METHOD`."""

    def __init__(self, service: Service) -> None:
        super().__init__(
            service=service,
            endpoints=lambda _: {
                f"/{SERVICE}/{name}": _endpoint(service, method) for name, method in METHODS.items()
            },
            read_max_bytes=service.settings.message_bytes,
            codecs=[_Untouched("json"), _Untouched("proto")],
        )

    @property
    def path(self) -> str:
        return f"/{SERVICE}"


def _endpoint(service: Service, method: Method) -> Any:
    async def answer(body: _Body, context: RequestContext[Any, Any]) -> bytes:
        try:
            return await service.answer(_call(method, body, context))
        except CallError as error:
            raise _connect_error(error, context) from None

    async def stream(body: _Body, context: RequestContext[Any, Any]) -> AsyncIterator[bytes]:
        try:
            async with aclosing(service.stream(_call(method, body, context))) as responses:
                async for response in responses:
                    yield response
        except CallError as error:
            raise _connect_error(error, context) from None

    if method.streams:
        return Endpoint.server_stream(CONNECT_METHODS[method.name], stream)
    return Endpoint.unary(CONNECT_METHODS[method.name], answer)


def _call(method: Method, body: _Body, context: RequestContext[Any, Any]) -> Call:
    timeout_ms = context.timeout_ms
    return Call(
        method=method,
        body=body.data,
        is_json=body.is_json,
        transport="http",
        authorization=context.request_headers.get("authorization", ""),
        seconds_left=None if timeout_ms is None else timeout_ms / 1000,
    )


def _connect_error(error: CallError, context: RequestContext[Any, Any]) -> ConnectError:
    status, retry = error.status, error_details_pb2.RetryInfo()
    if any(detail.Unpack(retry) for detail in status.details):
        seconds = retry.retry_delay.ToTimedelta().total_seconds()
        context.response_headers["retry-after"] = str(math.ceil(seconds))
    if status.code == code_pb2.UNAUTHENTICATED:
        context.response_headers["www-authenticate"] = "Bearer"
    code = CONNECT_CODES[code_pb2.Code.Name(status.code)]
    return ConnectError(code, status.message, map(_readable, status.details))


def _readable(detail: any_pb2.Any) -> Any:
    """A detail in Connect's own protobuf runtime, which then spells it out as JSON too."""
    description = _registry().message(detail.TypeName())
    assert description is not None
    return description.type.from_binary(detail.value)


@cache
def _registry() -> Registry:
    files = descriptor_pb2.FileDescriptorSet()
    for module in (duration_pb2, error_details_pb2, errors_pb2):
        file = files.file.add()
        file.ParseFromString(module.DESCRIPTOR.serialized_pb)
        _name_for_json(file.message_type)
    return wkt.FileDescriptorSet.from_binary(files.SerializeToString()).to_registry()


def _name_for_json(messages: Iterable[descriptor_pb2.DescriptorProto]) -> None:
    """Generated code leaves out the fields' JSON names, and the other runtime needs them."""
    for message in messages:
        for field in message.field:
            first, *others = field.name.split("_")
            field.json_name = first + "".join(map(str.capitalize, others))
        _name_for_json(message.nested_type)
