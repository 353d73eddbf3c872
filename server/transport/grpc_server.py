"""The service over gRPC, with health checks and reflection."""

from __future__ import annotations

from contextlib import aclosing
from pathlib import Path
from typing import Any, NoReturn

import grpc
from google.rpc import status_pb2
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection
from grpc_status import rpc_status

from hansa.engine.errors import HansaError
from hansa.server.call import Call, CallError
from hansa.server.service import Service
from hansa.wire.transports.transport import METHODS, SERVICE, Address, Method

_Context = grpc.aio.ServicerContext[bytes, bytes]


class GrpcServer:
    """Listens from `start` to `stop`."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._health: Any = health.aio.HealthServicer()
        self._server = grpc.aio.server(
            options=(
                # Otherwise a second server would silently share the port.
                ("grpc.so_reuseport", 0),
                ("grpc.max_receive_message_length", service.settings.message_bytes),
                # Or each connection keeps a read buffer as large as its largest message.
                ("grpc.http2.bdp_probe", 0),
                ("grpc.http2.max_frame_size", 16384),
                ("grpc.experimental.tcp_max_read_chunk_size", 16384),
                # Pings find a peer that vanished without closing, so that its search stops.
                ("grpc.keepalive_time_ms", 30_000),
                ("grpc.keepalive_timeout_ms", 20_000),
                ("grpc.http2.min_ping_interval_without_data_ms", 5_000),
            )
        )
        handlers = {name: self._handler(method) for name, method in METHODS.items()}
        self._server.add_generic_rpc_handlers(
            [grpc.method_handlers_generic_handler(SERVICE, handlers)]
        )
        health_pb2_grpc.add_HealthServicer_to_server(self._health, self._server)
        names = (SERVICE, health.SERVICE_NAME, reflection.SERVICE_NAME)
        reflection.enable_server_reflection(names, self._server)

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
            raise HansaError(f"gRPC cannot listen on {wanted}") from None
        await self._health.set(SERVICE, health_pb2.HealthCheckResponse.SERVING)
        await self._server.start()
        return Address(scheme, settings.host, port)

    async def report_unhealthy(self) -> None:
        await self._health.enter_graceful_shutdown()

    async def stop(self, grace: float) -> None:
        """Take no new calls, and give those in progress this many seconds."""
        await self._server.stop(grace)

    def _handler(self, method: Method) -> grpc.RpcMethodHandler[bytes, bytes]:
        async def answer(body: bytes, context: _Context) -> bytes:
            try:
                return await self._service.answer(_call(method, body, context))
            except CallError as error:
                status = error.status
            del body
            await _abort(context, status)

        async def stream(body: bytes, context: _Context) -> None:
            try:
                async with aclosing(self._service.stream(_call(method, body, context))) as replies:
                    async for reply in replies:
                        await context.write(reply)
                return
            except CallError as error:
                status = error.status
            del body
            await _abort(context, status)

        if method.streams:
            return grpc.unary_stream_rpc_method_handler(stream)
        return grpc.unary_unary_rpc_method_handler(answer)


def _call(method: Method, body: bytes, context: _Context) -> Call:
    metadata: Any = context.invocation_metadata() or ()
    return Call(
        method=method,
        body=body,
        is_json=False,
        transport="grpc",
        authorization=next((value for key, value in metadata if key == "authorization"), ""),
        seconds_left=context.time_remaining(),
    )


async def _abort(context: _Context, status: status_pb2.Status) -> NoReturn:
    """gRPC keeps what this raises in a cycle, so callers first let go of the request."""
    ending: Any = rpc_status.to_status(status)
    await context.abort(ending.code, ending.details, ending.trailing_metadata)
