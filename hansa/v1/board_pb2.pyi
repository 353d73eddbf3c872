from hansa.v1 import terms_pb2 as _terms_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Board(_message.Message):
    __slots__ = ("side", "cities", "routes", "taverns", "east_west", "table_route", "table", "provinces", "guards", "name", "players", "table_city", "complete_cities", "regions", "title")
    SIDE_FIELD_NUMBER: _ClassVar[int]
    CITIES_FIELD_NUMBER: _ClassVar[int]
    ROUTES_FIELD_NUMBER: _ClassVar[int]
    TAVERNS_FIELD_NUMBER: _ClassVar[int]
    EAST_WEST_FIELD_NUMBER: _ClassVar[int]
    TABLE_ROUTE_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    PROVINCES_FIELD_NUMBER: _ClassVar[int]
    GUARDS_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    TABLE_CITY_FIELD_NUMBER: _ClassVar[int]
    COMPLETE_CITIES_FIELD_NUMBER: _ClassVar[int]
    REGIONS_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    side: str
    cities: _containers.RepeatedCompositeFieldContainer[City]
    routes: _containers.RepeatedCompositeFieldContainer[Route]
    taverns: _containers.RepeatedScalarFieldContainer[str]
    east_west: _containers.RepeatedScalarFieldContainer[str]
    table_route: str
    table: _containers.RepeatedCompositeFieldContainer[TableSpace]
    provinces: _containers.RepeatedCompositeFieldContainer[Province]
    guards: _containers.RepeatedCompositeFieldContainer[Guard]
    name: str
    players: _containers.RepeatedScalarFieldContainer[int]
    table_city: str
    complete_cities: int
    regions: _containers.RepeatedCompositeFieldContainer[Region]
    title: str
    def __init__(self, side: _Optional[str] = ..., cities: _Optional[_Iterable[_Union[City, _Mapping]]] = ..., routes: _Optional[_Iterable[_Union[Route, _Mapping]]] = ..., taverns: _Optional[_Iterable[str]] = ..., east_west: _Optional[_Iterable[str]] = ..., table_route: _Optional[str] = ..., table: _Optional[_Iterable[_Union[TableSpace, _Mapping]]] = ..., provinces: _Optional[_Iterable[_Union[Province, _Mapping]]] = ..., guards: _Optional[_Iterable[_Union[Guard, _Mapping]]] = ..., name: _Optional[str] = ..., players: _Optional[_Iterable[int]] = ..., table_city: _Optional[str] = ..., complete_cities: _Optional[int] = ..., regions: _Optional[_Iterable[_Union[Region, _Mapping]]] = ..., title: _Optional[str] = ...) -> None: ...

class Point(_message.Message):
    __slots__ = ("x", "y")
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    x: int
    y: int
    def __init__(self, x: _Optional[int] = ..., y: _Optional[int] = ...) -> None: ...

class City(_message.Message):
    __slots__ = ("name", "at", "spaces", "ability", "second_ability", "label", "green")
    NAME_FIELD_NUMBER: _ClassVar[int]
    AT_FIELD_NUMBER: _ClassVar[int]
    SPACES_FIELD_NUMBER: _ClassVar[int]
    ABILITY_FIELD_NUMBER: _ClassVar[int]
    SECOND_ABILITY_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    GREEN_FIELD_NUMBER: _ClassVar[int]
    name: str
    at: Point
    spaces: _containers.RepeatedCompositeFieldContainer[Space]
    ability: _terms_pb2.Ability
    second_ability: _terms_pb2.Ability
    label: str
    green: bool
    def __init__(self, name: _Optional[str] = ..., at: _Optional[_Union[Point, _Mapping]] = ..., spaces: _Optional[_Iterable[_Union[Space, _Mapping]]] = ..., ability: _Optional[_Union[_terms_pb2.Ability, str]] = ..., second_ability: _Optional[_Union[_terms_pb2.Ability, str]] = ..., label: _Optional[str] = ..., green: _Optional[bool] = ...) -> None: ...

class Space(_message.Message):
    __slots__ = ("colour", "shape", "coin", "coin_prestige")
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    COIN_FIELD_NUMBER: _ClassVar[int]
    COIN_PRESTIGE_FIELD_NUMBER: _ClassVar[int]
    colour: _terms_pb2.Colour
    shape: _terms_pb2.Shape
    coin: bool
    coin_prestige: int
    def __init__(self, colour: _Optional[_Union[_terms_pb2.Colour, str]] = ..., shape: _Optional[_Union[_terms_pb2.Shape, str]] = ..., coin: _Optional[bool] = ..., coin_prestige: _Optional[int] = ...) -> None: ...

class Route(_message.Message):
    __slots__ = ("name", "cities", "posts", "ships", "permanent")
    NAME_FIELD_NUMBER: _ClassVar[int]
    CITIES_FIELD_NUMBER: _ClassVar[int]
    POSTS_FIELD_NUMBER: _ClassVar[int]
    SHIPS_FIELD_NUMBER: _ClassVar[int]
    PERMANENT_FIELD_NUMBER: _ClassVar[int]
    name: str
    cities: _containers.RepeatedScalarFieldContainer[str]
    posts: int
    ships: int
    permanent: _terms_pb2.Permanent
    def __init__(self, name: _Optional[str] = ..., cities: _Optional[_Iterable[str]] = ..., posts: _Optional[int] = ..., ships: _Optional[int] = ..., permanent: _Optional[_Union[_terms_pb2.Permanent, str]] = ...) -> None: ...

class Region(_message.Message):
    __slots__ = ("name", "cities", "routes", "permits")
    NAME_FIELD_NUMBER: _ClassVar[int]
    CITIES_FIELD_NUMBER: _ClassVar[int]
    ROUTES_FIELD_NUMBER: _ClassVar[int]
    PERMITS_FIELD_NUMBER: _ClassVar[int]
    name: str
    cities: _containers.RepeatedScalarFieldContainer[str]
    routes: _containers.RepeatedScalarFieldContainer[str]
    permits: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, name: _Optional[str] = ..., cities: _Optional[_Iterable[str]] = ..., routes: _Optional[_Iterable[str]] = ..., permits: _Optional[_Iterable[str]] = ...) -> None: ...

class TableSpace(_message.Message):
    __slots__ = ("colour", "points")
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    colour: _terms_pb2.Colour
    points: int
    def __init__(self, colour: _Optional[_Union[_terms_pb2.Colour, str]] = ..., points: _Optional[int] = ...) -> None: ...

class Province(_message.Message):
    __slots__ = ("name", "at", "routes", "neighbours")
    NAME_FIELD_NUMBER: _ClassVar[int]
    AT_FIELD_NUMBER: _ClassVar[int]
    ROUTES_FIELD_NUMBER: _ClassVar[int]
    NEIGHBOURS_FIELD_NUMBER: _ClassVar[int]
    name: str
    at: Point
    routes: _containers.RepeatedScalarFieldContainer[str]
    neighbours: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, name: _Optional[str] = ..., at: _Optional[_Union[Point, _Mapping]] = ..., routes: _Optional[_Iterable[str]] = ..., neighbours: _Optional[_Iterable[str]] = ...) -> None: ...

class Guard(_message.Message):
    __slots__ = ("cities",)
    CITIES_FIELD_NUMBER: _ClassVar[int]
    cities: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, cities: _Optional[_Iterable[str]] = ...) -> None: ...
