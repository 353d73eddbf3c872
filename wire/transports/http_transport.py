"""Calls as JSON over HTTP, by the Connect protocol."""

from __future__ import annotations

import json
import math
import os
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any
from urllib.parse import quote

import h11
from google.protobuf import json_format
from google.protobuf.message import Message

from hansa.engine.errors import HansaError
from hansa.wire.errors import ServiceError
from hansa.wire.json_form import message_to_json
from hansa.wire.transports import connect
from hansa.wire.transports.http_link import Link, Wait
from hansa.wire.transports.transport import METHODS, PATIENCE_SECONDS, SERVICE, Peer, bounded
from hansa.wire.transports.trust import tls_context


class HttpTransport:
    """A `Transport` that sends plain, uncompressed JSON, which the smallest of bots can read."""

    def __init__(self, peer: Peer) -> None:
        self._peer = peer
        self._tls = None if peer.trusted is None else tls_context(peer.trusted)
        # By process, since a forked child must not speak on its parent's connections.
        self._idle: dict[int, list[Link]] = {}

    def connect(self, timeout: float) -> None:
        try:
            Link(self._peer.address, self._tls, Wait(bounded(timeout))).close()
        except (OSError, UnicodeError, ServiceError) as error:
            raise self._no_answer(getattr(error, "message", error)) from None

    def call(self, method: str, request: Message, *, timeout: float | None = None) -> Any:
        with self._post(method, "application/json", message_to_json(request), timeout) as link:
            return self._response(method, self._whole_body(link))

    def stream(
        self, method: str, request: Message, *, timeout: float | None = None
    ) -> Generator[Any, None, None]:
        body = connect.envelope(0, message_to_json(request))
        with self._post(method, "application/connect+json", body, timeout) as link:
            for flags, data in connect.envelopes(link.body(), self._peer.max_reply_bytes):
                if not flags & connect.END_OF_STREAM:
                    yield self._response(method, data)
                elif not isinstance(ending := _plain(data), dict):
                    raise self._unreadable()
                elif ending.get("error") is not None:
                    raise connect.error_from_plain(ending["error"], 200)
                else:
                    return
            raise self._no_answer("the reply was broken off")

    def close(self) -> None:
        for link in self._idle.pop(os.getpid(), ()):
            link.close()

    @contextmanager
    def _post(
        self, method: str, content_type: str, body: bytes, timeout: float | None
    ) -> Iterator[Link]:
        """A link on which the body of a good reply is next."""
        timeout = bounded(timeout)
        headers = {
            **self._peer.headers,
            "content-type": content_type,
            "content-length": str(len(body)),
            "connect-protocol-version": "1",
        }
        if timeout is not None:
            headers["connect-timeout-ms"] = str(max(1, math.ceil(timeout * 1000)))
        try:
            link = self._link(Wait(timeout, self._is_frozen if self._peer.watched else None))
            try:
                response = link.ask(self._request("POST", f"/{SERVICE}/{method}", headers), body)
                if response.status_code != 200:
                    plain = _plain(self._whole_body(link))
                    raise connect.error_from_plain(plain, response.status_code)
                yield link
            finally:
                if link.rest():
                    self._idle.setdefault(os.getpid(), []).append(link)
                else:
                    link.close()
        except (OSError, UnicodeError, h11.ProtocolError) as error:
            raise self._no_answer(error) from None

    def _link(self, wait: Wait) -> Link:
        with suppress(LookupError):
            while not (link := self._idle[os.getpid()].pop()).is_still_open():
                link.close()
            link.wait = wait
            return link
        return Link(self._peer.address, self._tls, wait)

    def _request(self, method: str, path: str, headers: dict[str, str]) -> h11.Request:
        address = self._peer.address
        host = address.authority.removesuffix(":443" if address.tls else ":80").encode("idna")
        target = quote(address.path, safe="/%") + path
        fields = [(name.encode(), text.encode()) for name, text in headers.items()]
        return h11.Request(method=method, target=target, headers=[(b"host", host), *fields])

    def _is_frozen(self) -> bool:
        """Whether a health check gets no answer either. Any answer will do, even a refusal."""
        try:
            with closing(Link(self._peer.address, self._tls, Wait(PATIENCE_SECONDS))) as link:
                link.ask(self._request("GET", "/healthz", {}), b"")
        except ServiceError:
            return True
        except (OSError, h11.ProtocolError):
            pass
        return False

    def _whole_body(self, link: Link) -> bytes:
        body = bytearray()
        for chunk in link.body():
            body += chunk
            if len(body) > self._peer.max_reply_bytes:
                raise connect.too_large("reply", self._peer.max_reply_bytes)
        return bytes(body)

    def _response(self, method: str, data: bytes) -> Message:
        if isinstance(plain := _plain(data), dict):
            with suppress(json_format.ParseError, ValueError, TypeError, OverflowError):
                kind = METHODS[method].response
                return json_format.ParseDict(plain, kind(), ignore_unknown_fields=True)
        raise self._unreadable()

    def _unreadable(self) -> HansaError:
        return ServiceError("INTERNAL", f"the reply of {self._peer.address} is not readable")

    def _no_answer(self, cause: object) -> HansaError:
        message = f"no answer from {self._peer.address}: {cause}"
        return connect.error_from_plain({"code": "unavailable", "message": message}, 503)


def _plain(data: bytes) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(data)
    return None
