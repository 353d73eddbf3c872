from hansa.v1 import game_pb2 as _game_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Bot(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    BOT_UNSPECIFIED: _ClassVar[Bot]
    BOT_HANSA: _ClassVar[Bot]
    BOT_WRITTEN: _ClassVar[Bot]
    BOT_GREEDY: _ClassVar[Bot]
    BOT_RANDOM: _ClassVar[Bot]
    BOT_RUSH: _ClassVar[Bot]
    BOT_EAST_WEST: _ClassVar[Bot]
    BOT_KEYS: _ClassVar[Bot]
    BOT_MARKERS: _ClassVar[Bot]
    BOT_COELLEN: _ClassVar[Bot]
    BOT_BLOCKER: _ClassVar[Bot]
    BOT_ACTIONS: _ClassVar[Bot]

class Forbid(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    FORBID_UNSPECIFIED: _ClassVar[Forbid]
    FORBID_EARLY_END: _ClassVar[Forbid]
    FORBID_PART_INCOME: _ClassVar[Forbid]
    FORBID_EARLY_DONE: _ClassVar[Forbid]
    FORBID_INCOME: _ClassVar[Forbid]
    FORBID_PLACE: _ClassVar[Forbid]
    FORBID_DISPLACE: _ClassVar[Forbid]
    FORBID_LIFT: _ClassVar[Forbid]
    FORBID_ADD: _ClassVar[Forbid]
    FORBID_CLAIM: _ClassVar[Forbid]
    FORBID_USE: _ClassVar[Forbid]
    FORBID_WALK: _ClassVar[Forbid]
    FORBID_JUMP: _ClassVar[Forbid]
    FORBID_LATE_MARKER: _ClassVar[Forbid]
    FORBID_INCOME_CHOICE: _ClassVar[Forbid]
    FORBID_PAYMENT_CHOICE: _ClassVar[Forbid]
    FORBID_ADDED_CHOICE: _ClassVar[Forbid]
BOT_UNSPECIFIED: Bot
BOT_HANSA: Bot
BOT_WRITTEN: Bot
BOT_GREEDY: Bot
BOT_RANDOM: Bot
BOT_RUSH: Bot
BOT_EAST_WEST: Bot
BOT_KEYS: Bot
BOT_MARKERS: Bot
BOT_COELLEN: Bot
BOT_BLOCKER: Bot
BOT_ACTIONS: Bot
FORBID_UNSPECIFIED: Forbid
FORBID_EARLY_END: Forbid
FORBID_PART_INCOME: Forbid
FORBID_EARLY_DONE: Forbid
FORBID_INCOME: Forbid
FORBID_PLACE: Forbid
FORBID_DISPLACE: Forbid
FORBID_LIFT: Forbid
FORBID_ADD: Forbid
FORBID_CLAIM: Forbid
FORBID_USE: Forbid
FORBID_WALK: Forbid
FORBID_JUMP: Forbid
FORBID_LATE_MARKER: Forbid
FORBID_INCOME_CHOICE: Forbid
FORBID_PAYMENT_CHOICE: Forbid
FORBID_ADDED_CHOICE: Forbid

class Budget(_message.Message):
    __slots__ = ("time_ms", "simulations", "clock")
    TIME_MS_FIELD_NUMBER: _ClassVar[int]
    SIMULATIONS_FIELD_NUMBER: _ClassVar[int]
    CLOCK_FIELD_NUMBER: _ClassVar[int]
    time_ms: int
    simulations: int
    clock: Clock
    def __init__(self, time_ms: _Optional[int] = ..., simulations: _Optional[int] = ..., clock: _Optional[_Union[Clock, _Mapping]] = ...) -> None: ...

class Clock(_message.Message):
    __slots__ = ("remaining_ms", "increment_ms")
    REMAINING_MS_FIELD_NUMBER: _ClassVar[int]
    INCREMENT_MS_FIELD_NUMBER: _ClassVar[int]
    remaining_ms: int
    increment_ms: int
    def __init__(self, remaining_ms: _Optional[int] = ..., increment_ms: _Optional[int] = ...) -> None: ...

class Outlook(_message.Message):
    __slots__ = ("win_chance", "expected_score")
    WIN_CHANCE_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_SCORE_FIELD_NUMBER: _ClassVar[int]
    win_chance: float
    expected_score: float
    def __init__(self, win_chance: _Optional[float] = ..., expected_score: _Optional[float] = ...) -> None: ...

class Alternative(_message.Message):
    __slots__ = ("steps", "seats", "value", "visits", "line", "proven_winner")
    STEPS_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    VISITS_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    PROVEN_WINNER_FIELD_NUMBER: _ClassVar[int]
    steps: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    seats: _containers.RepeatedCompositeFieldContainer[Outlook]
    value: float
    visits: int
    line: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    proven_winner: int
    def __init__(self, steps: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., seats: _Optional[_Iterable[_Union[Outlook, _Mapping]]] = ..., value: _Optional[float] = ..., visits: _Optional[int] = ..., line: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., proven_winner: _Optional[int] = ...) -> None: ...

class Stats(_message.Message):
    __slots__ = ("simulations", "leaves", "depth", "time_ms", "threads")
    SIMULATIONS_FIELD_NUMBER: _ClassVar[int]
    LEAVES_FIELD_NUMBER: _ClassVar[int]
    DEPTH_FIELD_NUMBER: _ClassVar[int]
    TIME_MS_FIELD_NUMBER: _ClassVar[int]
    THREADS_FIELD_NUMBER: _ClassVar[int]
    simulations: int
    leaves: int
    depth: int
    time_ms: int
    threads: int
    def __init__(self, simulations: _Optional[int] = ..., leaves: _Optional[int] = ..., depth: _Optional[int] = ..., time_ms: _Optional[int] = ..., threads: _Optional[int] = ...) -> None: ...
