"""What the Connect protocol puts around messages: envelopes, and errors as JSON."""

from __future__ import annotations

import base64
import struct
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from google.protobuf import any_pb2, json_format
from google.rpc import code_pb2, status_pb2

from hansa.engine.errors import HansaError
from hansa.wire.errors import ServiceError, error_from_status

HEAD = struct.Struct(">BI")
"""Before each message of a stream: its flags and its length. gRPC-Web has the same."""
COMPRESSED = 0x01
END_OF_STREAM = 0x02

# Connect names its codes as gRPC does, in lower case, but for the spelling of one.
_CODES = {name: name.lower().replace("cancelled", "canceled") for name in code_pb2.Code.keys()[1:]}
_NAMES = {code: name for name, code in _CODES.items()}
# For a reply with no Connect error in it, such as a proxy's.
_NAMES_BY_HTTP_STATUS = {
    400: "INTERNAL",
    401: "UNAUTHENTICATED",
    403: "PERMISSION_DENIED",
    404: "UNIMPLEMENTED",
    **dict.fromkeys((429, 502, 503, 504), "UNAVAILABLE"),
}


def envelope(flags: int, data: bytes) -> bytes:
    return HEAD.pack(flags, len(data)) + data


def envelopes(chunks: Iterable[bytes], limit: int) -> Iterator[tuple[int, bytes]]:
    """The flags and the data of each whole envelope in a stream of bytes."""
    unread = bytearray()
    for chunk in chunks:
        unread += chunk
        while len(unread) >= HEAD.size:
            flags, size = HEAD.unpack_from(unread)
            if size > limit:
                raise too_large("reply", limit)
            if len(unread) < HEAD.size + size:
                break
            yield flags, bytes(unread[HEAD.size : HEAD.size + size])
            del unread[: HEAD.size + size]


def too_large(what: str, limit: int) -> ServiceError:
    return ServiceError("RESOURCE_EXHAUSTED", f"the {what} is over the limit of {limit} bytes")


def status_to_plain(status: status_pb2.Status) -> dict[str, Any]:
    """An error as Connect writes it. Each detail is spelt out under `debug` too."""
    plain: dict[str, Any] = {
        "code": _CODES[code_pb2.Code.Name(status.code)],
        "message": status.message,
    }
    for detail in status.details:
        spelt = json_format.MessageToDict(detail)
        del spelt["@type"]
        value = base64.b64encode(detail.value).decode().rstrip("=")
        entry = {"type": detail.TypeName(), "value": value, "debug": spelt}
        plain.setdefault("details", []).append(entry)
    return plain


def error_from_plain(plain: object, http_status: int) -> HansaError:
    """The error in a reply's JSON, of whatever shape that is."""
    fields = plain if isinstance(plain, dict) else {}
    name = _NAMES.get(str(fields.get("code"))) or _NAMES_BY_HTTP_STATUS.get(http_status, "UNKNOWN")
    details = []
    with suppress(KeyError, TypeError, ValueError):
        for detail in fields["details"]:
            url, value = f"type.googleapis.com/{detail['type']}", f"{detail['value']}=="
            details.append(any_pb2.Any(type_url=url, value=base64.b64decode(value)))
    return error_from_status(name, str(fields.get("message", f"HTTP {http_status}")), details)
