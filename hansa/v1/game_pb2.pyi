from hansa.v1 import board_pb2 as _board_pb2
from hansa.v1 import position_pb2 as _position_pb2
from hansa.v1 import terms_pb2 as _terms_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Game(_message.Message):
    __slots__ = ("record", "position", "board", "record_file")
    RECORD_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    RECORD_FILE_FIELD_NUMBER: _ClassVar[int]
    record: str
    position: _position_pb2.Position
    board: _board_pb2.Board
    record_file: bytes
    def __init__(self, record: _Optional[str] = ..., position: _Optional[_Union[_position_pb2.Position, _Mapping]] = ..., board: _Optional[_Union[_board_pb2.Board, _Mapping]] = ..., record_file: _Optional[bytes] = ...) -> None: ...

class Step(_message.Message):
    __slots__ = ("text", "kind", "route", "city", "province", "shape", "owner", "with_shape", "pieces", "reward", "ability", "marker", "space", "points", "ship")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    ROUTE_FIELD_NUMBER: _ClassVar[int]
    CITY_FIELD_NUMBER: _ClassVar[int]
    PROVINCE_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    OWNER_FIELD_NUMBER: _ClassVar[int]
    WITH_SHAPE_FIELD_NUMBER: _ClassVar[int]
    PIECES_FIELD_NUMBER: _ClassVar[int]
    REWARD_FIELD_NUMBER: _ClassVar[int]
    ABILITY_FIELD_NUMBER: _ClassVar[int]
    MARKER_FIELD_NUMBER: _ClassVar[int]
    SPACE_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    SHIP_FIELD_NUMBER: _ClassVar[int]
    text: str
    kind: _terms_pb2.StepKind
    route: str
    city: str
    province: str
    shape: _terms_pb2.Shape
    owner: int
    with_shape: _terms_pb2.Shape
    pieces: _terms_pb2.Pieces
    reward: _terms_pb2.Reward
    ability: _terms_pb2.Ability
    marker: _terms_pb2.Marker
    space: int
    points: int
    ship: bool
    def __init__(self, text: _Optional[str] = ..., kind: _Optional[_Union[_terms_pb2.StepKind, str]] = ..., route: _Optional[str] = ..., city: _Optional[str] = ..., province: _Optional[str] = ..., shape: _Optional[_Union[_terms_pb2.Shape, str]] = ..., owner: _Optional[int] = ..., with_shape: _Optional[_Union[_terms_pb2.Shape, str]] = ..., pieces: _Optional[_Union[_terms_pb2.Pieces, _Mapping]] = ..., reward: _Optional[_Union[_terms_pb2.Reward, str]] = ..., ability: _Optional[_Union[_terms_pb2.Ability, str]] = ..., marker: _Optional[_Union[_terms_pb2.Marker, str]] = ..., space: _Optional[int] = ..., points: _Optional[int] = ..., ship: _Optional[bool] = ...) -> None: ...

class State(_message.Message):
    __slots__ = ("record", "position", "legal_steps", "to_move", "phase", "scores", "result", "assumptions")
    RECORD_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    LEGAL_STEPS_FIELD_NUMBER: _ClassVar[int]
    TO_MOVE_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    SCORES_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    ASSUMPTIONS_FIELD_NUMBER: _ClassVar[int]
    record: str
    position: _position_pb2.Position
    legal_steps: _containers.RepeatedCompositeFieldContainer[Step]
    to_move: int
    phase: _terms_pb2.Phase
    scores: _containers.RepeatedCompositeFieldContainer[Score]
    result: Result
    assumptions: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, record: _Optional[str] = ..., position: _Optional[_Union[_position_pb2.Position, _Mapping]] = ..., legal_steps: _Optional[_Iterable[_Union[Step, _Mapping]]] = ..., to_move: _Optional[int] = ..., phase: _Optional[_Union[_terms_pb2.Phase, str]] = ..., scores: _Optional[_Iterable[_Union[Score, _Mapping]]] = ..., result: _Optional[_Union[Result, _Mapping]] = ..., assumptions: _Optional[_Iterable[str]] = ...) -> None: ...

class Score(_message.Message):
    __slots__ = ("total", "prestige", "abilities", "markers", "table", "cities", "network", "regions")
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    PRESTIGE_FIELD_NUMBER: _ClassVar[int]
    ABILITIES_FIELD_NUMBER: _ClassVar[int]
    MARKERS_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    CITIES_FIELD_NUMBER: _ClassVar[int]
    NETWORK_FIELD_NUMBER: _ClassVar[int]
    REGIONS_FIELD_NUMBER: _ClassVar[int]
    total: int
    prestige: int
    abilities: int
    markers: int
    table: int
    cities: int
    network: int
    regions: int
    def __init__(self, total: _Optional[int] = ..., prestige: _Optional[int] = ..., abilities: _Optional[int] = ..., markers: _Optional[int] = ..., table: _Optional[int] = ..., cities: _Optional[int] = ..., network: _Optional[int] = ..., regions: _Optional[int] = ...) -> None: ...

class Result(_message.Message):
    __slots__ = ("winners", "endings")
    WINNERS_FIELD_NUMBER: _ClassVar[int]
    ENDINGS_FIELD_NUMBER: _ClassVar[int]
    winners: _containers.RepeatedScalarFieldContainer[int]
    endings: _containers.RepeatedScalarFieldContainer[_terms_pb2.Ending]
    def __init__(self, winners: _Optional[_Iterable[int]] = ..., endings: _Optional[_Iterable[_Union[_terms_pb2.Ending, str]]] = ...) -> None: ...

class History(_message.Message):
    __slots__ = ("start", "entries")
    START_FIELD_NUMBER: _ClassVar[int]
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    start: str
    entries: _containers.RepeatedCompositeFieldContainer[HistoryEntry]
    def __init__(self, start: _Optional[str] = ..., entries: _Optional[_Iterable[_Union[HistoryEntry, _Mapping]]] = ...) -> None: ...

class HistoryEntry(_message.Message):
    __slots__ = ("step", "correction", "seat", "round", "continues_move", "prestige", "marker_taken")
    STEP_FIELD_NUMBER: _ClassVar[int]
    CORRECTION_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    ROUND_FIELD_NUMBER: _ClassVar[int]
    CONTINUES_MOVE_FIELD_NUMBER: _ClassVar[int]
    PRESTIGE_FIELD_NUMBER: _ClassVar[int]
    MARKER_TAKEN_FIELD_NUMBER: _ClassVar[int]
    step: Step
    correction: str
    seat: int
    round: int
    continues_move: bool
    prestige: _containers.RepeatedScalarFieldContainer[int]
    marker_taken: _terms_pb2.Marker
    def __init__(self, step: _Optional[_Union[Step, _Mapping]] = ..., correction: _Optional[str] = ..., seat: _Optional[int] = ..., round: _Optional[int] = ..., continues_move: _Optional[bool] = ..., prestige: _Optional[_Iterable[int]] = ..., marker_taken: _Optional[_Union[_terms_pb2.Marker, str]] = ...) -> None: ...
