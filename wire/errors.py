"""Errors as a `google.rpc.Status` with typed details, and back."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from typing import Any, TypeVar
from urllib.parse import quote

from google.protobuf import any_pb2
from google.protobuf.message import DecodeError, Message
from google.rpc import code_pb2, error_details_pb2, status_pb2

from hansa import v1
from hansa.engine.errors import (
    MAX_MESSAGE,
    BoardError,
    HansaError,
    IllegalStepError,
    InputError,
    NoMoveError,
    NotationError,
    PositionError,
    Problem,
    RecordError,
)

_Message = TypeVar("_Message", bound=Message)

# gRPC clients drop a reply whose trailers pass 8 KB. The message travels there percent-encoded,
# and again with the details, in base64. The rest is for other headers, and the details' type names.
_TRAILER_BYTES = 7400
_NAME_BYTES = 200

_FAULTS: dict[type[InputError], v1.Fault] = {
    RecordError: v1.FAULT_RECORD,
    NotationError: v1.FAULT_NOTATION,
    IllegalStepError: v1.FAULT_ILLEGAL_STEP,
    PositionError: v1.FAULT_POSITION,
    BoardError: v1.FAULT_BOARD,
}


class ServiceError(HansaError):
    """A call failed, for some other reason than bad input.

    `status` is the name of a gRPC status code, such as `UNAVAILABLE`. `retry_after` is the delay
    that the service asked for, in seconds, if it did.
    """

    def __init__(self, status: str, message: str, retry_after: float | None = None) -> None:
        super().__init__(status, message, retry_after)
        self.status = status
        self.message = message
        self.retry_after = retry_after

    def __str__(self) -> str:
        return f"{self.status}: {self.message}" if self.message else self.status


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """Name this field of the request in any `InputError`, before the field that it names itself."""
    try:
        yield
    except InputError as error:
        raise error.of(_within(problem, field) for problem in error.problems) from None


def _within(problem: Problem, field: str) -> Problem:
    inner = problem.field if problem.line is None else None
    return replace(problem, field=f"{field}.{inner}" if inner else field)


def error_to_status(error: HansaError) -> status_pb2.Status:
    details: list[Message] = []
    message = _encodable(str(error))
    if isinstance(error, InputError):
        code = "INVALID_ARGUMENT"
        room = (_TRAILER_BYTES - len(quote(message))) * 3 // 4 - len(message.encode())
        details += _input_details(error, room)
    elif isinstance(error, NoMoveError):
        code = "FAILED_PRECONDITION"
        problem = v1.Problem(message=message, field="game")
        details.append(v1.ErrorDetails(fault=v1.FAULT_NO_MOVE, problems=[problem]))
    elif isinstance(error, ServiceError):
        code, message = error.status, error.message
        if error.retry_after is not None:
            details.append(retry := error_details_pb2.RetryInfo())
            retry.retry_delay.FromTimedelta(timedelta(seconds=error.retry_after))
    else:
        code = "INTERNAL"
    status = status_pb2.Status(code=code_pb2.Code.Value(code), message=_encodable(message))
    for detail in details:
        status.details.add().Pack(detail)
    return status


def _input_details(error: InputError, room: int) -> list[Message]:
    problems = [
        v1.Problem(
            message=_encodable(problem.message),
            line=problem.line,
            field=_encodable(problem.field or "", _NAME_BYTES),
            suggestions=[_encodable(text, _NAME_BYTES) for text in problem.suggestions],
        )
        for problem in error.problems
    ]
    violations = (
        error_details_pb2.BadRequest.FieldViolation(
            field=message.field, description=_encodable(str(problem), room // 4)
        )
        for problem, message in zip(error.problems, problems, strict=True)
    )
    bad_request = error_details_pb2.BadRequest(field_violations=_first(violations, room // 5))
    room -= bad_request.ByteSize()
    while problems[0].ByteSize() > room and problems[0].suggestions:
        problems[0].suggestions.pop()
    fault = _FAULTS.get(type(error), v1.FAULT_REQUEST)
    return [v1.ErrorDetails(fault=fault, problems=_first(problems, room)), bad_request]


def _encodable(text: str, most_bytes: int = MAX_MESSAGE) -> str:
    return text.encode(errors="replace")[:most_bytes].decode(errors="ignore")


def _first(messages: Iterable[_Message], room: int) -> list[_Message]:
    """As many as fit in this many bytes, and at least one."""
    kept: list[_Message] = []
    for message in messages:
        room -= message.ByteSize() + 3  # with its tag and its length
        if kept and room < 0:
            break
        kept.append(message)
    return kept


def error_from_status(code: str, message: str, details: Iterable[any_pb2.Any]) -> HansaError:
    """The error that the same call would raise in process, or else a `ServiceError`."""
    message = _printable(message)
    typed, retry = v1.ErrorDetails(), error_details_pb2.RetryInfo()
    for detail in details:
        with suppress(DecodeError):
            detail.Unpack(typed)
            detail.Unpack(retry)
    if code == "INVALID_ARGUMENT":
        kind = next((k for k, fault in _FAULTS.items() if fault == typed.fault), InputError)
        return kind.of(map(_problem, typed.problems)) if typed.problems else kind(message)
    if code == "FAILED_PRECONDITION":
        return NoMoveError(message)
    delay: Any = retry.retry_delay
    seconds = max(0.0, delay.seconds + delay.nanos / 1e9) if retry.HasField("retry_delay") else None
    return ServiceError(code, message, seconds)


def _problem(message: v1.Problem) -> Problem:
    return Problem(
        _printable(message.message),
        message.line or None,
        _printable(message.field) or None,
        tuple(map(_printable, message.suggestions)),
    )


def _printable(text: str) -> str:
    """Any server may be at the other end, and its words reach a terminal."""
    return "".join(c if c.isprintable() or c == "\n" else "?" for c in text[:MAX_MESSAGE])
