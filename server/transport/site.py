"""All that the HTTP port serves: the calls, the page, the health check and the metrics."""

from __future__ import annotations

import json
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from hansa.coach.wording.catalogue import catalogue, languages, page_messages
from hansa.engine.errors import quoted
from hansa.engine.maps.spelling import nearest
from hansa.server.access import check_host, check_origin, check_token
from hansa.server.service import Service
from hansa.server.transport.connect_app import ConnectApp
from hansa.wire.errors import ServiceError
from hansa.wire.transports.transport import METHODS, SERVICE

_Send = Callable[[Any], Awaitable[None]]

_PAGE = Path(__file__).parents[1] / "web"
_TEXT = "text/plain; charset=utf-8"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_PAGE_HEADERS = {
    "cache-control": "no-cache",
    "referrer-policy": "no-referrer",
    "content-security-policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
}
_PREFLIGHT_HEADERS = {
    "access-control-allow-methods": "POST",
    "access-control-allow-headers": (
        "authorization, content-type, connect-protocol-version, connect-timeout-ms"
    ),
    "access-control-max-age": "7200",
}
_HTTP_STATUSES = {
    "INVALID_ARGUMENT": HTTPStatus.UNSUPPORTED_MEDIA_TYPE,
    "UNAUTHENTICATED": HTTPStatus.UNAUTHORIZED,
    "PERMISSION_DENIED": HTTPStatus.FORBIDDEN,
    "NOT_FOUND": HTTPStatus.NOT_FOUND,
    "UNIMPLEMENTED": HTTPStatus.NOT_FOUND,
}


class _Reply(NamedTuple):
    status: HTTPStatus
    content_type: str
    body: bytes


class Site:
    """An ASGI application. It turns foreign pages away, then routes by path."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._calls: Any = ConnectApp(service)
        self._files = {
            f"/{path.relative_to(_PAGE).as_posix()}": _Reply(
                HTTPStatus.OK, _TYPES[path.suffix], path.read_bytes()
            )
            for path in _PAGE.rglob("*")
            if path.suffix in _TYPES
        }
        messages: dict[str, Any] = {f"/messages/{t}.json": page_messages(t) for t in languages()}
        messages["/messages.json"] = {t: catalogue(t)("word-language") for t in languages()}
        for path, plain in messages.items():
            self._files[path] = _Reply(HTTPStatus.OK, _TYPES[".json"], json.dumps(plain).encode())

    async def __call__(self, scope: Any, receive: Any, send: _Send) -> None:
        headers = {key.decode("latin-1"): text.decode("latin-1") for key, text in scope["headers"]}
        added = {"x-content-type-options": "nosniff"}
        try:
            reply = self._route(scope["method"], scope["path"], headers, added)
        except ServiceError as error:
            body = json.dumps({"code": error.status.lower(), "message": error.message}).encode()
            reply = _Reply(_HTTP_STATUSES[error.status], "application/json", body)

        async def send_with_headers(event: Any) -> None:
            if event["type"] == "http.response.start":
                extra = [(key.encode(), text.encode("latin-1")) for key, text in added.items()]
                event = {**event, "headers": [*event["headers"], *extra]}
            await send(event)

        if reply is None:
            readable = [pair for pair in scope["headers"] if pair[1].isascii()]
            await self._calls({**scope, "headers": readable}, receive, send_with_headers)
            return
        added |= {"content-type": reply.content_type, "content-length": str(len(reply.body))}
        start: dict[str, Any] = {
            "type": "http.response.start",
            "status": reply.status.value,
            "headers": [],
        }
        await send_with_headers(start)
        await send({"type": "http.response.body", "body": reply.body})

    def _route(
        self, method: str, path: str, headers: dict[str, str], added: dict[str, str]
    ) -> _Reply | None:
        """The reply, or None for a call of the service. Puts the reply's headers in `added`."""
        settings, host = self._service.settings, headers.get("host", "")
        if path == "/healthz":
            if self._service.healthy:
                return _Reply(HTTPStatus.OK, _TEXT, b"serving\n")
            return _Reply(HTTPStatus.SERVICE_UNAVAILABLE, _TEXT, b"not serving\n")
        check_host(settings, host)
        if "origin" in headers and check_origin(settings, headers["origin"], host):
            added["access-control-allow-origin"] = headers["origin"]
            added["access-control-expose-headers"] = "retry-after"
            added["vary"] = "origin"
            if method == "OPTIONS":
                added |= _PREFLIGHT_HEADERS
                return _Reply(HTTPStatus.OK, _TEXT, b"")
        if path.startswith(f"/{SERVICE}/"):
            return _check_call(method, path.removeprefix(f"/{SERVICE}/"), headers, added)
        if method not in ("GET", "HEAD"):
            raise ServiceError("UNIMPLEMENTED", f"calls go to /{SERVICE}/METHOD")
        if path == "/metrics":
            check_token(settings, headers.get("authorization", ""))
            metrics = generate_latest(self._service.metrics.registry)
            return _Reply(HTTPStatus.OK, CONTENT_TYPE_LATEST, metrics)
        if file := self._files.get("/index.html" if path == "/" else path):
            added |= _PAGE_HEADERS
            return file
        raise ServiceError("NOT_FOUND", f"there is nothing at {quoted(path)}")


def _check_call(
    method: str, name: str, headers: dict[str, str], added: dict[str, str]
) -> _Reply | None:
    """Puts into words the mistakes that Connect would answer with a bare status."""
    if name not in METHODS:
        near = nearest(name, METHODS)
        advice = f"Did you mean {near[0]}?" if near else f"The calls are {', '.join(METHODS)}"
        raise ServiceError("UNIMPLEMENTED", f"there is no call {quoted(name)}. {advice}")
    if method != "POST":
        added["allow"] = "POST"
        return _Reply(HTTPStatus.METHOD_NOT_ALLOWED, _TEXT, b"Calls are made with POST.\n")
    prefix = "application/connect+" if METHODS[name].streams else "application/"
    given = headers.get("content-type", "").partition(";")[0].strip().lower()
    if given not in (f"{prefix}json", f"{prefix}proto"):
        raise ServiceError("INVALID_ARGUMENT", f"{name} needs `Content-Type: {prefix}json`")
    return None
