"""A server's life: listen, serve until a signal, drain, exit."""

from __future__ import annotations

import asyncio
import errno
import gc
import logging
import signal
import socket
import ssl
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from hansa import __version__
from hansa.engine.errors import HansaError, InputError
from hansa.engine.game import Game
from hansa.search.suggest import suggest
from hansa.server.heap import keep_heap_trimmed
from hansa.server.logs import log
from hansa.server.service import Service
from hansa.server.settings import Settings
from hansa.server.transport.grpc_server import GrpcServer
from hansa.server.transport.http_server import HttpServer
from hansa.wire.transports.transport import Address

_GRACE_SECONDS = 2
# The event loop takes the GIL several times for each call. At Python's usual 5 ms, a health check
# would wait that long each time for a thread that is reading a record.
_SWITCH_SECONDS = 0.0002


def serve(settings: Settings, on_ready: Callable[[Address, Address], None]) -> None:
    """Serve until SIGTERM or Ctrl-C. `on_ready` is told the gRPC and HTTP addresses."""
    _check_certificate(settings)
    # gRPC would not say why it cannot listen, so try its port first.
    with _bind(settings.host, settings.port, "--port"):
        listener = _bind(settings.host, settings.web_port, "--http-port")
    with listener:
        # Loads the network, so that a bad file fails now and the first caller does not wait.
        suggest(Game.new(), simulations=1, threads=1, network=settings.network)
        sys.setswitchinterval(_SWITCH_SECONDS)
        asyncio.run(_serve(settings, listener, on_ready))


async def _serve(
    settings: Settings, listener: socket.socket, on_ready: Callable[[Address, Address], None]
) -> None:
    signals: asyncio.Queue[int] = asyncio.Queue()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, signals.put_nowait, number)
    service = Service(settings)
    grpc_server, http_server = GrpcServer(service), HttpServer(service, listener)
    trimming = asyncio.create_task(keep_heap_trimmed())
    try:
        grpc_address, http_address = await grpc_server.start(), await http_server.start()
        # A full collection of all that was imported would pause every call for tens of ms.
        gc.freeze()
        log(logging.INFO, "serving", version=__version__, grpc=grpc_address, http=http_address)
        on_ready(grpc_address, http_address)

        received = await signals.get()
        log(logging.INFO, "stopping", signal=signal.Signals(received).name)
        service.healthy = False
        await grpc_server.report_unhealthy()
        service.admission.hurry()
        if received == signal.SIGTERM:
            # Calls are still answered while balancers learn that this replica is going.
            with suppress(TimeoutError):
                await asyncio.wait_for(signals.get(), settings.drain / 1000)
    finally:
        trimming.cancel()
        service.admission.close()
        await asyncio.gather(grpc_server.stop(_GRACE_SECONDS), http_server.stop(_GRACE_SECONDS))
    log(logging.INFO, "stopped")


def _bind(host: str, port: int, flag: str) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # With the protocol named, asyncio turns off Nagle's algorithm, which delays replies by 40 ms.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
    except (OSError, UnicodeError, TypeError) as error:
        listener.close()
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise HansaError(
                f"port {port} is already in use on {host}. "
                f"Stop what is using it, or choose another with {flag}"
            ) from None
        reason = getattr(error, "strerror", None) or error
        raise HansaError(f"cannot listen on {host}, port {port}: {reason}") from None
    return listener


def _check_certificate(settings: Settings) -> None:
    if settings.tls_cert is None or settings.tls_key is None:
        return
    for name in (settings.tls_cert, settings.tls_key):
        Path(name).read_bytes()  # Unlike ssl, this names the file that it cannot read.
    try:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(settings.tls_cert, settings.tls_key, password="")
    except ssl.SSLError:
        raise InputError(
            f"{settings.tls_cert} and {settings.tls_key} are not a PEM certificate "
            "and its unencrypted key"
        ) from None
