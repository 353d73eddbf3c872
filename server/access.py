"""Who may call: the token, and the checks that keep foreign web pages out."""

from __future__ import annotations

import hmac
import ipaddress
import socket
from urllib.parse import urlsplit

from hansa.engine.errors import quoted
from hansa.server.settings import Settings, is_loopback
from hansa.wire.errors import ServiceError


def check_token(settings: Settings, authorization: str) -> None:
    """Refuse an `Authorization` header that does not hold the service's token, if it has one."""
    if settings.token is None:
        return
    scheme, _, token = authorization.strip().partition(" ")
    if scheme.lower() != "bearer":
        raise ServiceError(
            "UNAUTHENTICATED", "this service needs a token: send `Authorization: Bearer TOKEN`"
        )
    if not hmac.compare_digest(token.strip().encode(errors="replace"), settings.token.encode()):
        raise ServiceError("UNAUTHENTICATED", "the token is not this service's")


def check_host(settings: Settings, header: str) -> None:
    """Refuse a `Host` that may be a foreign name pointed at this machine (DNS rebinding)."""
    name = _host_name(header)
    named = {settings.host.lower(), *map(_host_name, settings.allow_host)}
    if name and (is_loopback(name) or name in named):
        return
    if not is_loopback(settings.host):
        own_name = socket.gethostname().lower()
        if settings.token or _is_address(name) or name in (own_name, f"{own_name}.local"):
            return
    raise ServiceError(
        "PERMISSION_DENIED", f"the host {quoted(header)} is not allowed: name it with --allow-host"
    )


def check_origin(settings: Settings, origin: str, host: str) -> bool:
    """Refuse a foreign page. Returns whether the origin is a named one, which needs CORS."""
    origin = origin.lower()
    if origin in settings.allow_origin or "*" in settings.allow_origin:
        return True
    if origin in (f"http://{host.lower()}", f"https://{host.lower()}"):
        return False
    raise ServiceError(
        "PERMISSION_DENIED",
        f"pages from {quoted(origin)} may not call this service: name them with --allow-origin",
    )


def _host_name(header: str) -> str:
    try:
        parts = urlsplit(f"//{header}")
    except ValueError:
        return ""
    return (parts.hostname or "") if parts.netloc == header and "@" not in header else ""


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
