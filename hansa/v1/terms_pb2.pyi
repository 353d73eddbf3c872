from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Edition(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    EDITION_UNSPECIFIED: _ClassVar[Edition]
    EDITION_CLASSIC: _ClassVar[Edition]
    EDITION_BIGBOX: _ClassVar[Edition]

class HouseRule(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    HOUSE_RULE_UNSPECIFIED: _ClassVar[HouseRule]
    HOUSE_RULE_KEYS_SCORE: _ClassVar[HouseRule]
    HOUSE_RULE_FINISH_TURN: _ClassVar[HouseRule]
    HOUSE_RULE_LONGEST_NETWORK: _ClassVar[HouseRule]

class Shape(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SHAPE_UNSPECIFIED: _ClassVar[Shape]
    SHAPE_TRADER: _ClassVar[Shape]
    SHAPE_MERCHANT: _ClassVar[Shape]

class Colour(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    COLOUR_UNSPECIFIED: _ClassVar[Colour]
    COLOUR_WHITE: _ClassVar[Colour]
    COLOUR_ORANGE: _ClassVar[Colour]
    COLOUR_PINK: _ClassVar[Colour]
    COLOUR_BLACK: _ClassVar[Colour]

class Ability(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ABILITY_UNSPECIFIED: _ClassVar[Ability]
    ABILITY_KEYS: _ClassVar[Ability]
    ABILITY_ACTIONS: _ClassVar[Ability]
    ABILITY_PRIVILEGE: _ClassVar[Ability]
    ABILITY_BOOK: _ClassVar[Ability]
    ABILITY_BANK: _ClassVar[Ability]

class Marker(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MARKER_UNSPECIFIED: _ClassVar[Marker]
    MARKER_EXTRA: _ClassVar[Marker]
    MARKER_SWAP: _ClassVar[Marker]
    MARKER_REMOVE3: _ClassVar[Marker]
    MARKER_MOVE3: _ClassVar[Marker]
    MARKER_DEVELOP: _ClassVar[Marker]
    MARKER_ACTIONS3: _ClassVar[Marker]
    MARKER_ACTIONS4: _ClassVar[Marker]

class Permanent(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PERMANENT_UNSPECIFIED: _ClassVar[Permanent]
    PERMANENT_PRIVILEGE: _ClassVar[Permanent]
    PERMANENT_MOVE2: _ClassVar[Permanent]
    PERMANENT_SETTLE: _ClassVar[Permanent]
    PERMANENT_KEEP2: _ClassVar[Permanent]
    PERMANENT_SEND2: _ClassVar[Permanent]

class Reward(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    REWARD_UNSPECIFIED: _ClassVar[Reward]
    REWARD_NONE: _ClassVar[Reward]
    REWARD_OFFICE: _ClassVar[Reward]
    REWARD_EXTRA: _ClassVar[Reward]
    REWARD_DEVELOP: _ClassVar[Reward]
    REWARD_TABLE: _ClassVar[Reward]

class Phase(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PHASE_UNSPECIFIED: _ClassVar[Phase]
    PHASE_ACTION: _ClassVar[Phase]
    PHASE_MOVING: _ClassVar[Phase]
    PHASE_DISPLACED: _ClassVar[Phase]
    PHASE_REMOVING: _ClassVar[Phase]
    PHASE_MOVING3: _ClassVar[Phase]
    PHASE_DRAW: _ClassVar[Phase]
    PHASE_MARKER: _ClassVar[Phase]
    PHASE_PAWN: _ClassVar[Phase]
    PHASE_OVER: _ClassVar[Phase]
    PHASE_MOVING2: _ClassVar[Phase]
    PHASE_SETTLING: _ClassVar[Phase]
    PHASE_ADDING: _ClassVar[Phase]

class StepKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    STEP_KIND_UNSPECIFIED: _ClassVar[StepKind]
    STEP_KIND_INCOME: _ClassVar[StepKind]
    STEP_KIND_PLACE: _ClassVar[StepKind]
    STEP_KIND_DISPLACE: _ClassVar[StepKind]
    STEP_KIND_LIFT: _ClassVar[StepKind]
    STEP_KIND_DROP: _ClassVar[StepKind]
    STEP_KIND_ADD: _ClassVar[StepKind]
    STEP_KIND_DONE: _ClassVar[StepKind]
    STEP_KIND_CLAIM: _ClassVar[StepKind]
    STEP_KIND_USE: _ClassVar[StepKind]
    STEP_KIND_REMOVE: _ClassVar[StepKind]
    STEP_KIND_END: _ClassVar[StepKind]
    STEP_KIND_DRAW: _ClassVar[StepKind]
    STEP_KIND_MARKER: _ClassVar[StepKind]
    STEP_KIND_PAWN: _ClassVar[StepKind]
    STEP_KIND_WALK: _ClassVar[StepKind]
    STEP_KIND_JUMP: _ClassVar[StepKind]
    STEP_KIND_SETTLE: _ClassVar[StepKind]

class Ending(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ENDING_UNSPECIFIED: _ClassVar[Ending]
    ENDING_PRESTIGE: _ClassVar[Ending]
    ENDING_MARKERS: _ClassVar[Ending]
    ENDING_CITIES: _ClassVar[Ending]
EDITION_UNSPECIFIED: Edition
EDITION_CLASSIC: Edition
EDITION_BIGBOX: Edition
HOUSE_RULE_UNSPECIFIED: HouseRule
HOUSE_RULE_KEYS_SCORE: HouseRule
HOUSE_RULE_FINISH_TURN: HouseRule
HOUSE_RULE_LONGEST_NETWORK: HouseRule
SHAPE_UNSPECIFIED: Shape
SHAPE_TRADER: Shape
SHAPE_MERCHANT: Shape
COLOUR_UNSPECIFIED: Colour
COLOUR_WHITE: Colour
COLOUR_ORANGE: Colour
COLOUR_PINK: Colour
COLOUR_BLACK: Colour
ABILITY_UNSPECIFIED: Ability
ABILITY_KEYS: Ability
ABILITY_ACTIONS: Ability
ABILITY_PRIVILEGE: Ability
ABILITY_BOOK: Ability
ABILITY_BANK: Ability
MARKER_UNSPECIFIED: Marker
MARKER_EXTRA: Marker
MARKER_SWAP: Marker
MARKER_REMOVE3: Marker
MARKER_MOVE3: Marker
MARKER_DEVELOP: Marker
MARKER_ACTIONS3: Marker
MARKER_ACTIONS4: Marker
PERMANENT_UNSPECIFIED: Permanent
PERMANENT_PRIVILEGE: Permanent
PERMANENT_MOVE2: Permanent
PERMANENT_SETTLE: Permanent
PERMANENT_KEEP2: Permanent
PERMANENT_SEND2: Permanent
REWARD_UNSPECIFIED: Reward
REWARD_NONE: Reward
REWARD_OFFICE: Reward
REWARD_EXTRA: Reward
REWARD_DEVELOP: Reward
REWARD_TABLE: Reward
PHASE_UNSPECIFIED: Phase
PHASE_ACTION: Phase
PHASE_MOVING: Phase
PHASE_DISPLACED: Phase
PHASE_REMOVING: Phase
PHASE_MOVING3: Phase
PHASE_DRAW: Phase
PHASE_MARKER: Phase
PHASE_PAWN: Phase
PHASE_OVER: Phase
PHASE_MOVING2: Phase
PHASE_SETTLING: Phase
PHASE_ADDING: Phase
STEP_KIND_UNSPECIFIED: StepKind
STEP_KIND_INCOME: StepKind
STEP_KIND_PLACE: StepKind
STEP_KIND_DISPLACE: StepKind
STEP_KIND_LIFT: StepKind
STEP_KIND_DROP: StepKind
STEP_KIND_ADD: StepKind
STEP_KIND_DONE: StepKind
STEP_KIND_CLAIM: StepKind
STEP_KIND_USE: StepKind
STEP_KIND_REMOVE: StepKind
STEP_KIND_END: StepKind
STEP_KIND_DRAW: StepKind
STEP_KIND_MARKER: StepKind
STEP_KIND_PAWN: StepKind
STEP_KIND_WALK: StepKind
STEP_KIND_JUMP: StepKind
STEP_KIND_SETTLE: StepKind
ENDING_UNSPECIFIED: Ending
ENDING_PRESTIGE: Ending
ENDING_MARKERS: Ending
ENDING_CITIES: Ending

class Piece(_message.Message):
    __slots__ = ("seat", "shape")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    seat: int
    shape: Shape
    def __init__(self, seat: _Optional[int] = ..., shape: _Optional[_Union[Shape, str]] = ...) -> None: ...

class Pieces(_message.Message):
    __slots__ = ("traders", "merchants")
    TRADERS_FIELD_NUMBER: _ClassVar[int]
    MERCHANTS_FIELD_NUMBER: _ClassVar[int]
    traders: int
    merchants: int
    def __init__(self, traders: _Optional[int] = ..., merchants: _Optional[int] = ...) -> None: ...
