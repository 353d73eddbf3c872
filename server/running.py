"""A server's life: listen, serve until a signal, drain, exit."""

from __future__ import annotations

import asyncio
import errno
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from hansa import __version__
from hansa.engine.errors import HansaError
from hansa.search.native import host
from hansa.search.replies.kept import limit_kept
from hansa.server.logs import log
from hansa.server.service import Service
from hansa.server.settings import Settings
from hansa.server.transport.certificates import check_certificate
from hansa.server.transport.grpc_server import GrpcServer
from hansa.server.transport.http_server import HttpServer
from hansa.server.upkeep import collect_cycles, keep_heap_trimmed
from hansa.wire.transports.transport import Address

_GRACE_SECONDS = 2
# The event loop takes the GIL several times for each call. At Python's usual 5 ms, a health check
# would wait that long each time for a thread that is reading a record. At 0.2 ms, the switches
# themselves cost more than they save.
_SWITCH_SECONDS = 0.001
_MOST_CONNECTIONS = 2000
_OWN_FILES = 64


def serve(
    settings: Settings, on_ready: Callable[[Address, Address], None], http_ports: Iterable[int] = ()
) -> None:
    """Serve until SIGTERM or Ctrl-C. `on_ready` is told the gRPC and HTTP addresses.

    HTTP takes the first of `http_ports` that is free, or else the port of the settings.
    """
    if settings.tls_cert is not None and settings.tls_key is not None:
        check_certificate(settings.tls_cert, settings.tls_key)
    # gRPC would not say why it cannot listen, so try its port first.
    with _bind(settings.host, settings.port, "--port"):
        listener = _listen(settings, http_ports)
    with listener:
        service = Service(settings)
        limit_kept(service.admission.memory.kept)
        # Loads the network, so that a bad file fails now and the first caller does not wait.
        service.try_search()
        sys.setswitchinterval(_SWITCH_SECONDS)
        precedence = service.admission.precedence
        precedence.claim()  # The loop starts awake.
        new_loop = partial(host.watched_event_loop, precedence.release, precedence.claim)
        with asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(_serve(service, listener, on_ready))


async def _serve(
    service: Service, listener: socket.socket, on_ready: Callable[[Address, Address], None]
) -> None:
    signals: asyncio.Queue[signal.Signals] = asyncio.Queue()
    each_port = _connections_for_each_port()
    grpc_server = GrpcServer(service, each_port)
    http_server = HttpServer(service, listener, each_port)
    chores = [
        asyncio.create_task(keep_heap_trimmed()),
        asyncio.create_task(collect_cycles(service.admission.has_slow_work)),
        asyncio.create_task(service.health.watch(grpc_server.report_health)),
    ]
    with host.stop_signals(signals.put_nowait):
        try:
            grpc_address, http_address = await grpc_server.start(), await http_server.start()
            # A full collection of all that was imported would pause every call for tens of ms.
            gc.freeze()
            log(
                logging.INFO,
                "serving",
                version=__version__,
                grpc=grpc_address,
                http=http_address,
                cores=service.settings.cores,
                memory_mb=service.admission.memory.total,
                connections=each_port,
            )
            on_ready(grpc_address, http_address)

            received = await signals.get()
            log(logging.INFO, "stopping", signal=received.name)
            service.health.stopping = True
            await grpc_server.report_health()
            service.admission.hurry()
            if received == host.POLITE_STOP:
                # Calls are still answered while balancers learn that this replica is going.
                with suppress(TimeoutError):
                    await asyncio.wait_for(signals.get(), service.settings.drain / 1000)
        finally:
            for chore in chores:
                chore.cancel()
            service.admission.close()
            await asyncio.gather(grpc_server.stop(_GRACE_SECONDS), http_server.stop(_GRACE_SECONDS))
    log(logging.INFO, "stopped")


def _connections_for_each_port() -> int:
    """Neither port can take the files that the other needs."""
    files = host.open_file_limit()
    return min((files - min(_OWN_FILES, files // 2)) // 2, _MOST_CONNECTIONS)


def _listen(settings: Settings, ports: Iterable[int]) -> socket.socket:
    for port in ports:
        with suppress(HansaError):
            return _bind(settings.host, port, "--http-port")
    return _bind(settings.host, settings.web_port, "--http-port")


def _bind(address: str, port: int, flag: str) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET)
    try:
        host.allow_quick_restart(listener)
        listener.bind((address, port))
    except (OSError, UnicodeError, TypeError) as error:
        listener.close()
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise HansaError(
                f"port {port} is already in use on {address}. "
                f"Stop what is using it, or choose another with {flag}"
            ) from None
        reason = getattr(error, "strerror", None) or error
        raise HansaError(f"cannot listen on {address}, port {port}: {reason}") from None
    return listener
