"""All that the HTTP port serves: the calls, the page, the health check and the metrics."""

from __future__ import annotations

import json
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple

from prometheus_client import CONTENT_TYPE_LATEST

from hansa.coach.wording.catalogue import catalogue, languages, page_messages
from hansa.engine.errors import quoted
from hansa.engine.maps.spelling import nearest
from hansa.server.access import check_host, check_origin, check_token
from hansa.server.service import Service
from hansa.server.transport.dialects import Dialect, dialect_of
from hansa.server.transport.http_calls import Receive, Response, Send, answer_call
from hansa.wire.errors import ServiceError
from hansa.wire.transports.transport import METHODS, SERVICE, Method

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
        "authorization, content-type, connect-protocol-version, connect-timeout-ms, "
        "grpc-timeout, x-grpc-web, x-user-agent"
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

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        headers = {key.decode("latin-1"): text.decode("latin-1") for key, text in scope["headers"]}
        response = Response(send)
        try:
            reply = await self._route(scope["method"], scope["path"], headers, response.headers)
        except ServiceError as error:
            body = json.dumps({"code": error.status.lower(), "message": error.message}).encode()
            reply = _Reply(_HTTP_STATUSES[error.status], "application/json", body)
        if isinstance(reply, _Reply):
            await response.whole(*reply)
        else:
            await answer_call(self._service, *reply, headers, receive, response)

    async def _route(
        self, method: str, path: str, headers: dict[str, str], added: dict[str, str]
    ) -> _Reply | tuple[Method, Dialect]:
        """The reply, or the call of the service to make. Puts the reply's headers in `added`."""
        service, settings, host = self._service, self._service.settings, headers.get("host", "")
        if path == "/healthz":
            if service.health.is_good:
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
            call = _call_named(path.removeprefix(f"/{SERVICE}/"))
            if method == "POST":
                return call, dialect_of(call, headers, settings.message_bytes)
            added["allow"] = "POST"
            return _Reply(HTTPStatus.METHOD_NOT_ALLOWED, _TEXT, b"Calls are made with POST.\n")
        if method not in ("GET", "HEAD"):
            raise ServiceError("UNIMPLEMENTED", f"calls go to /{SERVICE}/METHOD")
        if path == "/metrics":
            check_token(settings, headers.get("authorization", ""))
            metrics = await service.metrics.text()
            return _Reply(HTTPStatus.OK, CONTENT_TYPE_LATEST, metrics)
        if file := self._files.get("/index.html" if path == "/" else path):
            added |= _PAGE_HEADERS
            return file
        raise ServiceError("NOT_FOUND", f"there is nothing at {quoted(path)}")


def _call_named(name: str) -> Method:
    if name not in METHODS:
        near = nearest(name, METHODS)
        advice = f"Did you mean {near[0]}?" if near else f"The calls are {', '.join(METHODS)}"
        raise ServiceError("UNIMPLEMENTED", f"there is no call {quoted(name)}. {advice}")
    return METHODS[name]
