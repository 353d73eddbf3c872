"""Addresses, and raw calls to whatever server is at one."""

from __future__ import annotations

import os
from collections.abc import Generator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol
from urllib.parse import urlsplit

from google.protobuf.message import Message

from hansa import v1
from hansa.engine.errors import InputError, quoted
from hansa.v1.service_pb2 import DESCRIPTOR
from hansa.wire.errors import ServiceError
from hansa.wire.tokens import checked_token
from hansa.wire.transports.trust import trusted_certificates

SERVICE = "hansa.v1.HansaService"
DEFAULT_PORT = 50051
MAX_REPLY_BYTES = 16 * 2**20
QUIET_SECONDS = 3.0
"""A watched server that keeps a call waiting this long is sent a health check."""
PATIENCE_SECONDS = 7.0
"""It is frozen if that has no answer in this time."""

_LONGEST_TIMEOUT = 100 * 24 * 60 * 60  # Neither protocol can state one that is much longer.
_DEFAULT_PORTS = {"grpc": DEFAULT_PORT, "grpcs": 443, "http": 80, "https": 443}


class Method(NamedTuple):
    """One call of the service."""

    name: str
    request: type[Message]
    response: type[Message]
    streams: bool


METHODS = {
    method.name: Method(
        method.name,
        getattr(v1, method.input_type.name),
        getattr(v1, method.output_type.name),
        method.server_streaming,
    )
    for method in DESCRIPTOR.services_by_name["HansaService"].methods
}


class Transport(Protocol):
    """A connection that threads may share. It never retries, and fails with a `HansaError`."""

    def connect(self, timeout: float) -> None:
        """Reach the server without a call, or raise `UNAVAILABLE`. A call does this by itself."""

    def call(self, method: str, request: Message, *, timeout: float | None = None) -> Any:
        """The response of a unary call."""

    def stream(
        self, method: str, request: Message, *, timeout: float | None = None
    ) -> Generator[Any, None, None]:
        """The responses of a streaming call. Closing the generator cancels it."""

    def close(self) -> None:
        """Drop the connection."""


@dataclass(frozen=True)
class Address:
    """Where a server is, and how to speak to it."""

    scheme: str
    host: str
    port: int
    path: str = ""

    @property
    def authority(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def tls(self) -> bool:
        return self.scheme.endswith("s")

    def __str__(self) -> str:
        return f"{self.scheme}://{self.authority}{self.path}"


class Peer(NamedTuple):
    """All that a transport is told about its server."""

    address: Address
    headers: Mapping[str, str]
    trusted: str | None
    """For TLS, the certificates in PEM form."""
    max_reply_bytes: int
    watched: bool


class FrozenError(ServiceError):
    """The server is there, and answers nothing."""

    def __init__(self, address: Address) -> None:
        super().__init__("UNAVAILABLE", f"no answer from {address}, which seems to be frozen")

    def __reduce__(self) -> tuple[Any, ...]:
        return ServiceError, self.args


def bounded(timeout: float | None) -> float | None:
    """A timeout, or None for one that is as good as endless."""
    return None if timeout is None or timeout > _LONGEST_TIMEOUT else timeout


def parse_address(text: str, *, tls: bool = False) -> Address:
    """Read a URL, or a bare `HOST:PORT`, which means gRPC: over TLS if `tls` is set."""
    url = text.strip()
    if "://" not in url:
        url = f"{'grpcs' if tls else 'grpc'}://{url}"
    try:
        parts = urlsplit(url)
        usual_port = _DEFAULT_PORTS[parts.scheme]
        port = usual_port if parts.port is None else parts.port
        path = parts.path.rstrip("/")
        if parts.username is not None:
            raise InputError("an address holds no password: give the token by itself")
        if parts.hostname and port and (parts.scheme.startswith("http") or not path):
            return Address(parts.scheme, parts.hostname, port, path)
    except InputError:
        raise
    except (KeyError, ValueError):
        pass
    raise InputError(
        f"{quoted(text.partition('#')[0])} is not an address: "
        "write HOST:PORT, or start with grpc://, grpcs://, http:// or https://"
    )


def open_transport(
    address: str,
    *,
    token: str | None = None,
    ca_file: str | os.PathLike[str] | None = None,
    max_reply_bytes: int = MAX_REPLY_BYTES,
    watched: bool = False,
) -> Transport:
    """A transport to this address. It connects when it is first used, and never through a proxy.

    `ca_file` is a PEM certificate to trust in place of the system's. If the server is `watched`,
    a call fails once it is frozen.
    """
    where = parse_address(address, tls=ca_file is not None)
    if ca_file is not None and not where.tls:
        raise InputError(f"{where} does not use TLS: start it with {where.scheme}s://")
    headers = {"authorization": f"Bearer {checked_token(token)}"} if token else {}
    trusted = trusted_certificates(ca_file) if where.tls else None
    peer = Peer(where, headers, trusted, max_reply_bytes, watched)
    if where.scheme.startswith("http"):
        from hansa.wire.transports.http_transport import HttpTransport

        return HttpTransport(peer)
    from hansa.wire.transports.grpc_transport import GrpcTransport

    return GrpcTransport(peer)
