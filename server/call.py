"""One call, as either transport hands it over."""

from __future__ import annotations

import gzip
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from google.protobuf.message import DecodeError, Message
from google.rpc import status_pb2

from hansa.engine.errors import InputError
from hansa.wire.json_form import message_from_json, message_to_json
from hansa.wire.transports.transport import Method


@dataclass(kw_only=True)
class Call:
    """The request stays as it was sent, so that it can be read away from the event loop."""

    method: Method
    is_json: bool
    transport: str
    authorization: str
    seconds_left: float | None
    """Until the caller's own deadline, as the call arrived."""
    size: int | None = None
    """Of the body, if the caller has said."""
    body: bytes = b""
    """Empty until the token has been checked."""
    unpack: Callable[[bytes], bytes] = bytes
    """From the body to the message in it."""
    gzip_reply: bool = False
    arrived: float = field(default_factory=time.monotonic)

    def read(self) -> Any:
        """The request."""
        data = self.unpack(self.body)
        if self.is_json:
            return message_from_json(data, self.method.request)
        try:
            return self.method.request.FromString(data)
        except DecodeError:
            raise InputError(f"the request is not a {self.method.name}Request") from None

    def write(self, response: Message) -> bytes:
        """A response, in the encoding of the request."""
        data = message_to_json(response) if self.is_json else response.SerializeToString()
        return gzip.compress(data, compresslevel=3) if self.gzip_reply else data


class CallError(Exception):
    """The status that a call ends with, for its transport to send."""

    def __init__(self, status: status_pb2.Status) -> None:
        super().__init__(status.message)
        self.status = status
