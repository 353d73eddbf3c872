"""One call, as either transport hands it over."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from typing import Any

from google.protobuf.message import DecodeError, Message
from google.rpc import status_pb2

from hansa.engine.errors import InputError
from hansa.wire.json_form import message_from_json, message_to_json
from hansa.wire.transports.transport import Method


@dataclass(kw_only=True)
class Call:
    """The request is still bytes, so that it can be read away from the event loop."""

    method: Method
    body: bytes
    is_json: bool
    transport: str
    authorization: str
    seconds_left: float | None
    """Until the caller's own deadline, as the call arrived."""
    arrived: float = field(default_factory=time.monotonic)

    def read(self) -> Any:
        """The request."""
        if self.is_json:
            return message_from_json(self.body, self.method.request)
        try:
            return self.method.request.FromString(self.body)
        except DecodeError:
            raise InputError(f"the request is not a {self.method.name}Request") from None

    def write(self, response: Message) -> bytes:
        """A response, in the encoding of the request."""
        return message_to_json(response) if self.is_json else response.SerializeToString()


class CallError(Exception):
    """The status that a call ends with, for its transport to send."""

    def __init__(self, status: status_pb2.Status) -> None:
        super().__init__(status.message)
        self.status = status
