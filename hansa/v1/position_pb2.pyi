from hansa.v1 import terms_pb2 as _terms_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Position(_message.Message):
    __slots__ = ("edition", "players", "house_rules", "board", "seats", "routes", "cities", "table", "east_west", "unseen", "pawn", "round", "turn", "actions_left", "phase", "to_move", "hand", "pieces_left", "displaced_from", "drawn", "pile_ran_out", "may_walk_first", "walked", "lifted_from", "dropped_on", "hand_from", "permits_spent", "carried", "adding", "addable", "permits")
    EDITION_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    HOUSE_RULES_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    ROUTES_FIELD_NUMBER: _ClassVar[int]
    CITIES_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    EAST_WEST_FIELD_NUMBER: _ClassVar[int]
    UNSEEN_FIELD_NUMBER: _ClassVar[int]
    PAWN_FIELD_NUMBER: _ClassVar[int]
    ROUND_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    ACTIONS_LEFT_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    TO_MOVE_FIELD_NUMBER: _ClassVar[int]
    HAND_FIELD_NUMBER: _ClassVar[int]
    PIECES_LEFT_FIELD_NUMBER: _ClassVar[int]
    DISPLACED_FROM_FIELD_NUMBER: _ClassVar[int]
    DRAWN_FIELD_NUMBER: _ClassVar[int]
    PILE_RAN_OUT_FIELD_NUMBER: _ClassVar[int]
    MAY_WALK_FIRST_FIELD_NUMBER: _ClassVar[int]
    WALKED_FIELD_NUMBER: _ClassVar[int]
    LIFTED_FROM_FIELD_NUMBER: _ClassVar[int]
    DROPPED_ON_FIELD_NUMBER: _ClassVar[int]
    HAND_FROM_FIELD_NUMBER: _ClassVar[int]
    PERMITS_SPENT_FIELD_NUMBER: _ClassVar[int]
    CARRIED_FIELD_NUMBER: _ClassVar[int]
    ADDING_FIELD_NUMBER: _ClassVar[int]
    ADDABLE_FIELD_NUMBER: _ClassVar[int]
    PERMITS_FIELD_NUMBER: _ClassVar[int]
    edition: _terms_pb2.Edition
    players: int
    house_rules: _containers.RepeatedScalarFieldContainer[_terms_pb2.HouseRule]
    board: str
    seats: _containers.RepeatedCompositeFieldContainer[SeatState]
    routes: _containers.RepeatedCompositeFieldContainer[RouteState]
    cities: _containers.RepeatedCompositeFieldContainer[CityState]
    table: _containers.RepeatedCompositeFieldContainer[TableMerchant]
    east_west: _containers.RepeatedScalarFieldContainer[int]
    unseen: MarkerCounts
    pawn: str
    round: int
    turn: int
    actions_left: int
    phase: _terms_pb2.Phase
    to_move: int
    hand: _containers.RepeatedCompositeFieldContainer[_terms_pb2.Piece]
    pieces_left: int
    displaced_from: str
    drawn: _terms_pb2.Marker
    pile_ran_out: bool
    may_walk_first: bool
    walked: bool
    lifted_from: _containers.RepeatedCompositeFieldContainer[RouteShape]
    dropped_on: _containers.RepeatedCompositeFieldContainer[RouteShape]
    hand_from: _containers.RepeatedCompositeFieldContainer[RouteShape]
    permits_spent: _containers.RepeatedScalarFieldContainer[str]
    carried: _containers.RepeatedCompositeFieldContainer[RegionPieces]
    adding: _terms_pb2.Permanent
    addable: _terms_pb2.Pieces
    permits: _containers.RepeatedCompositeFieldContainer[Permit]
    def __init__(self, edition: _Optional[_Union[_terms_pb2.Edition, str]] = ..., players: _Optional[int] = ..., house_rules: _Optional[_Iterable[_Union[_terms_pb2.HouseRule, str]]] = ..., board: _Optional[str] = ..., seats: _Optional[_Iterable[_Union[SeatState, _Mapping]]] = ..., routes: _Optional[_Iterable[_Union[RouteState, _Mapping]]] = ..., cities: _Optional[_Iterable[_Union[CityState, _Mapping]]] = ..., table: _Optional[_Iterable[_Union[TableMerchant, _Mapping]]] = ..., east_west: _Optional[_Iterable[int]] = ..., unseen: _Optional[_Union[MarkerCounts, _Mapping]] = ..., pawn: _Optional[str] = ..., round: _Optional[int] = ..., turn: _Optional[int] = ..., actions_left: _Optional[int] = ..., phase: _Optional[_Union[_terms_pb2.Phase, str]] = ..., to_move: _Optional[int] = ..., hand: _Optional[_Iterable[_Union[_terms_pb2.Piece, _Mapping]]] = ..., pieces_left: _Optional[int] = ..., displaced_from: _Optional[str] = ..., drawn: _Optional[_Union[_terms_pb2.Marker, str]] = ..., pile_ran_out: _Optional[bool] = ..., may_walk_first: _Optional[bool] = ..., walked: _Optional[bool] = ..., lifted_from: _Optional[_Iterable[_Union[RouteShape, _Mapping]]] = ..., dropped_on: _Optional[_Iterable[_Union[RouteShape, _Mapping]]] = ..., hand_from: _Optional[_Iterable[_Union[RouteShape, _Mapping]]] = ..., permits_spent: _Optional[_Iterable[str]] = ..., carried: _Optional[_Iterable[_Union[RegionPieces, _Mapping]]] = ..., adding: _Optional[_Union[_terms_pb2.Permanent, str]] = ..., addable: _Optional[_Union[_terms_pb2.Pieces, _Mapping]] = ..., permits: _Optional[_Iterable[_Union[Permit, _Mapping]]] = ...) -> None: ...

class SeatState(_message.Message):
    __slots__ = ("seat", "name", "colour", "supply", "stock", "developed", "prestige", "markers", "used_markers", "plate", "used_marker_kinds")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    SUPPLY_FIELD_NUMBER: _ClassVar[int]
    STOCK_FIELD_NUMBER: _ClassVar[int]
    DEVELOPED_FIELD_NUMBER: _ClassVar[int]
    PRESTIGE_FIELD_NUMBER: _ClassVar[int]
    MARKERS_FIELD_NUMBER: _ClassVar[int]
    USED_MARKERS_FIELD_NUMBER: _ClassVar[int]
    PLATE_FIELD_NUMBER: _ClassVar[int]
    USED_MARKER_KINDS_FIELD_NUMBER: _ClassVar[int]
    seat: int
    name: str
    colour: str
    supply: _terms_pb2.Pieces
    stock: _terms_pb2.Pieces
    developed: Developed
    prestige: int
    markers: _containers.RepeatedScalarFieldContainer[_terms_pb2.Marker]
    used_markers: int
    plate: int
    used_marker_kinds: _containers.RepeatedScalarFieldContainer[_terms_pb2.Marker]
    def __init__(self, seat: _Optional[int] = ..., name: _Optional[str] = ..., colour: _Optional[str] = ..., supply: _Optional[_Union[_terms_pb2.Pieces, _Mapping]] = ..., stock: _Optional[_Union[_terms_pb2.Pieces, _Mapping]] = ..., developed: _Optional[_Union[Developed, _Mapping]] = ..., prestige: _Optional[int] = ..., markers: _Optional[_Iterable[_Union[_terms_pb2.Marker, str]]] = ..., used_markers: _Optional[int] = ..., plate: _Optional[int] = ..., used_marker_kinds: _Optional[_Iterable[_Union[_terms_pb2.Marker, str]]] = ...) -> None: ...

class Developed(_message.Message):
    __slots__ = ("keys", "actions", "privilege", "book", "bank")
    KEYS_FIELD_NUMBER: _ClassVar[int]
    ACTIONS_FIELD_NUMBER: _ClassVar[int]
    PRIVILEGE_FIELD_NUMBER: _ClassVar[int]
    BOOK_FIELD_NUMBER: _ClassVar[int]
    BANK_FIELD_NUMBER: _ClassVar[int]
    keys: int
    actions: int
    privilege: int
    book: int
    bank: int
    def __init__(self, keys: _Optional[int] = ..., actions: _Optional[int] = ..., privilege: _Optional[int] = ..., book: _Optional[int] = ..., bank: _Optional[int] = ...) -> None: ...

class RouteState(_message.Message):
    __slots__ = ("name", "pieces", "marker", "ships")
    NAME_FIELD_NUMBER: _ClassVar[int]
    PIECES_FIELD_NUMBER: _ClassVar[int]
    MARKER_FIELD_NUMBER: _ClassVar[int]
    SHIPS_FIELD_NUMBER: _ClassVar[int]
    name: str
    pieces: _containers.RepeatedCompositeFieldContainer[_terms_pb2.Piece]
    marker: _terms_pb2.Marker
    ships: _containers.RepeatedCompositeFieldContainer[_terms_pb2.Piece]
    def __init__(self, name: _Optional[str] = ..., pieces: _Optional[_Iterable[_Union[_terms_pb2.Piece, _Mapping]]] = ..., marker: _Optional[_Union[_terms_pb2.Marker, str]] = ..., ships: _Optional[_Iterable[_Union[_terms_pb2.Piece, _Mapping]]] = ...) -> None: ...

class RegionPieces(_message.Message):
    __slots__ = ("region", "pieces")
    REGION_FIELD_NUMBER: _ClassVar[int]
    PIECES_FIELD_NUMBER: _ClassVar[int]
    region: str
    pieces: _containers.RepeatedCompositeFieldContainer[_terms_pb2.Piece]
    def __init__(self, region: _Optional[str] = ..., pieces: _Optional[_Iterable[_Union[_terms_pb2.Piece, _Mapping]]] = ...) -> None: ...

class Permit(_message.Message):
    __slots__ = ("city", "seat")
    CITY_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    city: str
    seat: int
    def __init__(self, city: _Optional[str] = ..., seat: _Optional[int] = ...) -> None: ...

class CityState(_message.Message):
    __slots__ = ("name", "offices", "extra_offices")
    NAME_FIELD_NUMBER: _ClassVar[int]
    OFFICES_FIELD_NUMBER: _ClassVar[int]
    EXTRA_OFFICES_FIELD_NUMBER: _ClassVar[int]
    name: str
    offices: _containers.RepeatedCompositeFieldContainer[_terms_pb2.Piece]
    extra_offices: _containers.RepeatedCompositeFieldContainer[_terms_pb2.Piece]
    def __init__(self, name: _Optional[str] = ..., offices: _Optional[_Iterable[_Union[_terms_pb2.Piece, _Mapping]]] = ..., extra_offices: _Optional[_Iterable[_Union[_terms_pb2.Piece, _Mapping]]] = ...) -> None: ...

class TableMerchant(_message.Message):
    __slots__ = ("points", "seat")
    POINTS_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    points: int
    seat: int
    def __init__(self, points: _Optional[int] = ..., seat: _Optional[int] = ...) -> None: ...

class MarkerCounts(_message.Message):
    __slots__ = ("extra", "swap", "remove3", "move3", "develop", "actions3", "actions4")
    EXTRA_FIELD_NUMBER: _ClassVar[int]
    SWAP_FIELD_NUMBER: _ClassVar[int]
    REMOVE3_FIELD_NUMBER: _ClassVar[int]
    MOVE3_FIELD_NUMBER: _ClassVar[int]
    DEVELOP_FIELD_NUMBER: _ClassVar[int]
    ACTIONS3_FIELD_NUMBER: _ClassVar[int]
    ACTIONS4_FIELD_NUMBER: _ClassVar[int]
    extra: int
    swap: int
    remove3: int
    move3: int
    develop: int
    actions3: int
    actions4: int
    def __init__(self, extra: _Optional[int] = ..., swap: _Optional[int] = ..., remove3: _Optional[int] = ..., move3: _Optional[int] = ..., develop: _Optional[int] = ..., actions3: _Optional[int] = ..., actions4: _Optional[int] = ...) -> None: ...

class RouteShape(_message.Message):
    __slots__ = ("route", "shape")
    ROUTE_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    route: str
    shape: _terms_pb2.Shape
    def __init__(self, route: _Optional[str] = ..., shape: _Optional[_Union[_terms_pb2.Shape, str]] = ...) -> None: ...
