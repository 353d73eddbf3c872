"""The ways to make a call over HTTP: Connect's plain and streamed forms, and gRPC-Web."""

from __future__ import annotations

import base64
import binascii
import json
import re
import zlib
from collections.abc import Mapping
from urllib.parse import quote

from google.rpc import status_pb2

from hansa.engine.errors import InputError, quoted
from hansa.wire.errors import ServiceError
from hansa.wire.transports import connect
from hansa.wire.transports.transport import Method

_TRAILERS = 0x80
_GZIP = 16 + zlib.MAX_WBITS
_MOST_GZIP_MEMBERS = 16
_GRPC_UNIT_SECONDS = {"H": 3600.0, "M": 60.0, "S": 1.0, "m": 1e-3, "u": 1e-6, "n": 1e-9}


class Dialect:
    """Connect's unary form: the body is the message, and an error has an HTTP status."""

    transport = "http"
    is_framed = False
    """Whether replies are in envelopes, with the outcome in the last."""
    _encoding_header = "content-encoding"

    def __init__(self, content_type: str, headers: Mapping[str, str], limit: int) -> None:
        self.content_type = content_type
        self.is_json = content_type.endswith("json")
        self.limit = limit
        """Of a message, in bytes."""
        self._headers = headers

    @property
    def body_limit(self) -> int:
        return self.limit

    def seconds_left(self) -> float | None:
        """Until the caller's deadline."""
        if (text := self._headers.get("connect-timeout-ms")) is None:
            return None
        if not re.fullmatch(r"[0-9]{1,10}", text):
            raise InputError(f"Connect-Timeout-Ms takes up to 10 digits, not {quoted(text)}")
        return int(text) / 1000

    def unpack(self, body: bytes) -> bytes:
        """The request's message."""
        encoding = self._headers.get(self._encoding_header, "identity").lower()
        if encoding == "identity":
            return body
        if encoding != "gzip":
            message = f"the encoding {quoted(encoding)} is not supported: use gzip, or none"
            raise ServiceError("UNIMPLEMENTED", message)
        return _unzipped(body, self.limit)

    def pack(self, message: bytes) -> bytes:
        return message

    def ending(self, status: status_pb2.Status) -> bytes:
        """The last of a reply. In the unary form only an error has one."""
        return _json(connect.status_to_plain(status)) if status.code else b""


class _ConnectStream(Dialect):
    is_framed = True
    _encoding_header = "connect-content-encoding"

    @property
    def body_limit(self) -> int:
        return self.limit + connect.HEAD.size

    def unpack(self, body: bytes) -> bytes:
        head, message = body[: connect.HEAD.size], body[connect.HEAD.size :]
        if head == connect.HEAD.pack(connect.COMPRESSED, len(message)):
            return super().unpack(message)
        if head != connect.HEAD.pack(0, len(message)):
            raise InputError("the body must be one message, after a zero and four bytes of length")
        return message

    def pack(self, message: bytes) -> bytes:
        return connect.envelope(0, message)

    def ending(self, status: status_pb2.Status) -> bytes:
        plain = {"error": connect.status_to_plain(status)} if status.code else {}
        return connect.envelope(connect.END_OF_STREAM, _json(plain))


class _GrpcWeb(_ConnectStream):
    transport = "grpc-web"
    _encoding_header = "grpc-encoding"

    def seconds_left(self) -> float | None:
        if (text := self._headers.get("grpc-timeout")) is None:
            return None
        if not re.fullmatch(r"[0-9]{1,8}[HMSmun]", text):
            raise InputError(f"grpc-timeout takes up to 8 digits and a unit, not {quoted(text)}")
        return int(text[:-1]) * _GRPC_UNIT_SECONDS[text[-1]]

    def ending(self, status: status_pb2.Status) -> bytes:
        trailers = f"grpc-status: {status.code}\r\n"
        if status.code:
            details = base64.b64encode(status.SerializeToString()).decode().rstrip("=")
            trailers += f"grpc-message: {quote(status.message)}\r\n"
            trailers += f"grpc-status-details-bin: {details}\r\n"
        return connect.envelope(_TRAILERS, trailers.encode())


class _GrpcWebText(_GrpcWeb):
    """The same in base64, which the usual browser client needs for streams."""

    @property
    def body_limit(self) -> int:
        return (super().body_limit + 2) // 3 * 4

    def unpack(self, body: bytes) -> bytes:
        try:
            return super().unpack(base64.b64decode(body))
        except binascii.Error:
            raise InputError("the body is not base64") from None

    def pack(self, message: bytes) -> bytes:
        return base64.b64encode(super().pack(message))

    def ending(self, status: status_pb2.Status) -> bytes:
        return base64.b64encode(super().ending(status))


_FOR_ANY_CALL: dict[str, type[Dialect]] = {
    "application/grpc-web": _GrpcWeb,
    "application/grpc-web+proto": _GrpcWeb,
    "application/grpc-web+json": _GrpcWeb,
    "application/grpc-web-text": _GrpcWebText,
    "application/grpc-web-text+proto": _GrpcWebText,
}


def dialect_of(method: Method, headers: Mapping[str, str], limit: int) -> Dialect:
    """The one that a request's `Content-Type` names."""
    given = headers.get("content-type", "").partition(";")[0].strip().lower()
    prefix = "application/connect+" if method.streams else "application/"
    if given in (f"{prefix}json", f"{prefix}proto"):
        return (_ConnectStream if method.streams else Dialect)(given, headers, limit)
    if given in _FOR_ANY_CALL:
        return _FOR_ANY_CALL[given](given, headers, limit)
    raise ServiceError("INVALID_ARGUMENT", f"{method.name} needs `Content-Type: {prefix}json`")


def _json(plain: object) -> bytes:
    return json.dumps(plain, ensure_ascii=False).encode()


def _unzipped(data: bytes, limit: int) -> bytes:
    whole = b""
    for _ in range(_MOST_GZIP_MEMBERS):
        member = zlib.decompressobj(_GZIP)
        try:
            whole += member.decompress(data, limit + 1 - len(whole))
        except zlib.error as error:
            raise InputError(f"the request is not gzip: {error}") from None
        if len(whole) > limit:
            raise connect.too_large("unpacked request", limit)
        if data and not member.eof:
            raise InputError("the request's gzip data is cut short")
        if not (data := member.unused_data):
            return whole
    raise InputError(f"the request's gzip data has more than {_MOST_GZIP_MEMBERS} members")
