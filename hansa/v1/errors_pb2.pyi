from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Fault(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    FAULT_UNSPECIFIED: _ClassVar[Fault]
    FAULT_REQUEST: _ClassVar[Fault]
    FAULT_RECORD: _ClassVar[Fault]
    FAULT_NOTATION: _ClassVar[Fault]
    FAULT_ILLEGAL_STEP: _ClassVar[Fault]
    FAULT_POSITION: _ClassVar[Fault]
    FAULT_NO_MOVE: _ClassVar[Fault]
    FAULT_BOARD: _ClassVar[Fault]
FAULT_UNSPECIFIED: Fault
FAULT_REQUEST: Fault
FAULT_RECORD: Fault
FAULT_NOTATION: Fault
FAULT_ILLEGAL_STEP: Fault
FAULT_POSITION: Fault
FAULT_NO_MOVE: Fault
FAULT_BOARD: Fault

class ErrorDetails(_message.Message):
    __slots__ = ("fault", "problems")
    FAULT_FIELD_NUMBER: _ClassVar[int]
    PROBLEMS_FIELD_NUMBER: _ClassVar[int]
    fault: Fault
    problems: _containers.RepeatedCompositeFieldContainer[Problem]
    def __init__(self, fault: _Optional[_Union[Fault, str]] = ..., problems: _Optional[_Iterable[_Union[Problem, _Mapping]]] = ...) -> None: ...

class Problem(_message.Message):
    __slots__ = ("message", "line", "field", "suggestions")
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    FIELD_FIELD_NUMBER: _ClassVar[int]
    SUGGESTIONS_FIELD_NUMBER: _ClassVar[int]
    message: str
    line: int
    field: str
    suggestions: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, message: _Optional[str] = ..., line: _Optional[int] = ..., field: _Optional[str] = ..., suggestions: _Optional[_Iterable[str]] = ...) -> None: ...
