"""The service over gRPC, with health checks and reflection.

Every handler is registered as taking a stream, which looks the same on the wire. gRPC would
otherwise read a whole request before the handler could check its token or time it.
"""

from __future__ import annotations

from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, aclosing
from functools import partial
from pathlib import Path
from typing import Any

import grpc
from google.protobuf.message import DecodeError
from google.rpc import status_pb2
from grpc_health.v1 import health, health_pb2
from grpc_reflection.v1alpha import reflection, reflection_pb2
from grpc_status import rpc_status

from hansa.engine.errors import HansaError, InputError
from hansa.server.admission.transfers import SMALL_BYTES, Uploads
from hansa.server.call import Call, CallError
from hansa.server.service import Service
from hansa.wire.errors import error_to_status
from hansa.wire.transports.transport import METHODS, SERVICE, Address, Method

_Context = grpc.aio.ServicerContext[bytes, Any]

_STREAMS_A_CONNECTION = 1000
# gRPC cannot drop a silent connection to make room for another, so handshakes get little time.
_HANDSHAKE_MS = 5000
# Then a connection takes no new calls, and its client opens another unnoticed. A limit on idle time
# would end it with an error, which clients print.
_AGE_IN_READ_TIMEOUTS = 12


class GrpcServer:
    """Listens from `start` to `stop`."""

    def __init__(self, service: Service, connections: int) -> None:
        settings = service.settings
        self._service = service
        self._health: Any = health.aio.HealthServicer()
        names = (SERVICE, health.SERVICE_NAME, reflection.SERVICE_NAME)
        self._reflection: Any = reflection.aio.ReflectionServicer(names)
        # Calls that need no token have places of their own, and cannot take the others'.
        self._uploads = Uploads(settings.read_seconds, settings.message_bytes)
        self._server = grpc.aio.server(
            options=(
                # Otherwise a second server would silently share the port.
                ("grpc.so_reuseport", 0),
                ("grpc.max_receive_message_length", settings.message_bytes),
                ("grpc.max_allowed_incoming_connections", connections),
                ("grpc.max_concurrent_streams", _STREAMS_A_CONNECTION),
                ("grpc.server_handshake_timeout_ms", min(settings.read_timeout, _HANDSHAKE_MS)),
                ("grpc.max_connection_age_ms", _AGE_IN_READ_TIMEOUTS * settings.read_timeout),
                # Or each connection keeps a read buffer as large as its largest message.
                ("grpc.http2.bdp_probe", 0),
                ("grpc.http2.max_frame_size", 16384),
                ("grpc.experimental.tcp_max_read_chunk_size", 16384),
                # Pings find a peer that vanished without closing, so that its search stops.
                ("grpc.keepalive_time_ms", 30_000),
                ("grpc.keepalive_timeout_ms", 2 * settings.read_timeout),
                ("grpc.http2.ping_timeout_ms", 2 * settings.read_timeout),
                ("grpc.http2.min_ping_interval_without_data_ms", 5_000),
            )
        )
        calls = {
            name: _stream(partial(self._answer_many, method))
            if method.streams
            else _unary(partial(self._answer, method))
            for name, method in METHODS.items()
        }
        checks = {"Check": _unary(self._check), "Watch": _stream(self._watch)}
        reflections = {"ServerReflectionInfo": _stream(self._reflect)}
        # gRPC accepts calls one by one. A registered method has a queue of its own for that.
        for name, handlers in zip(names, (calls, checks, reflections), strict=True):
            self._server.add_registered_method_handlers(name, handlers)

    async def start(self) -> Address:
        """Start listening, and say where."""
        settings = self._service.settings
        scheme = "grpcs" if settings.tls_cert else "grpc"
        wanted = Address(scheme, settings.host, settings.port).authority
        try:
            if settings.tls_cert and settings.tls_key:
                pair = (Path(settings.tls_key).read_bytes(), Path(settings.tls_cert).read_bytes())
                port = self._server.add_secure_port(wanted, grpc.ssl_server_credentials([pair]))
            else:
                port = self._server.add_insecure_port(wanted)
        except RuntimeError:
            using = f" with the certificate {settings.tls_cert}" if settings.tls_cert else ""
            raise HansaError(f"gRPC cannot listen on {wanted}{using}") from None
        await self.report_health()
        await self._server.start()
        return Address(scheme, settings.host, port)

    async def report_health(self) -> None:
        """Have health checks say what the service's health now is."""
        for name in ("", SERVICE):
            await self._health.set(
                name, "SERVING" if self._service.health.is_good else "NOT_SERVING"
            )

    async def stop(self, grace: float) -> None:
        """Take no new calls, and give those in progress this many seconds."""
        await self._server.stop(grace)

    async def _answer(self, method: Method, context: _Context) -> bytes:
        (response,) = [response async for response in self._responses(method, context)]
        if len(response) > SMALL_BYTES:
            unsent = ExitStack()
            unsent.enter_context(self._service.backlog.holding(len(response)))
            context.add_done_callback(lambda _: unsent.close())  # type: ignore[arg-type]
        return response

    async def _answer_many(self, method: Method, context: _Context) -> None:
        async with aclosing(self._responses(method, context)) as responses:
            async for response in responses:
                await context.write(response)

    def _responses(self, method: Method, context: _Context) -> AsyncGenerator[bytes, None]:
        metadata: Any = context.invocation_metadata() or ()
        call = Call(
            method=method,
            is_json=False,
            transport="grpc",
            authorization=next((value for key, value in metadata if key == "authorization"), ""),
            seconds_left=context.time_remaining(),
        )
        return self._service.responses(call, partial(_read, context))

    async def _check(self, context: _Context) -> Any:
        request = await self._request(context, health_pb2.HealthCheckRequest)
        return await self._health.Check(request, context)

    async def _watch(self, context: _Context) -> None:
        request = await self._request(context, health_pb2.HealthCheckRequest)
        if request.service not in ("", SERVICE):  # Each name that is watched is kept for good.
            request.service = "unknown"
        await self._health.Watch(request, context)

    async def _reflect(self, context: _Context) -> None:
        async def requests() -> AsyncIterator[Any]:
            try:
                while True:
                    yield await self._request(context, reflection_pb2.ServerReflectionRequest)
            except _NoRequestError:
                return

        async for response in self._reflection.ServerReflectionInfo(requests(), context):
            await context.write(response)

    async def _request(self, context: _Context, kind: Any) -> Any:
        try:
            return kind.FromString(await self._uploads.receive(partial(_read, context), None))
        except DecodeError:
            raise InputError(f"the request is not a {kind.__name__}") from None


class _NoRequestError(InputError):
    """The caller has sent all that it will."""


async def _read(context: _Context) -> bytes:
    body = await context.read()
    if not isinstance(body, bytes):
        raise _NoRequestError("the call has no request")
    return body


def _serialized(response: Any) -> bytes:
    return response if isinstance(response, bytes) else bytes(response.SerializeToString())


def _unary(call: Callable[[_Context], Awaitable[Any]]) -> Any:
    return grpc.stream_unary_rpc_method_handler(_ending(call), None, _serialized)


def _stream(call: Callable[[_Context], Awaitable[None]]) -> Any:
    return grpc.stream_stream_rpc_method_handler(_ending(call), None, _serialized)


def _ending(call: Callable[[_Context], Awaitable[Any]]) -> Any:
    """A handler that ends a failed call with its status."""

    async def handle(_requests: object, context: _Context) -> Any:
        status: status_pb2.Status
        try:
            return await call(context)
        except CallError as error:
            status = error.status
        except HansaError as error:
            status = error_to_status(error)
        # gRPC keeps what this raises in a cycle, so it is raised apart from the error's traceback.
        ending: Any = rpc_status.to_status(status)
        await context.abort(ending.code, ending.details, ending.trailing_metadata)

    return handle
