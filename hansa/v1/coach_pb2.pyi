from hansa.v1 import game_pb2 as _game_pb2
from hansa.v1 import search_pb2 as _search_pb2
from hansa.v1 import terms_pb2 as _terms_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class HintDepth(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    HINT_DEPTH_UNSPECIFIED: _ClassVar[HintDepth]
    HINT_DEPTH_NUDGE: _ClassVar[HintDepth]
    HINT_DEPTH_PLAN: _ClassVar[HintDepth]
    HINT_DEPTH_STEPS: _ClassVar[HintDepth]

class Category(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CATEGORY_UNSPECIFIED: _ClassVar[Category]
    CATEGORY_PRESTIGE: _ClassVar[Category]
    CATEGORY_ABILITIES: _ClassVar[Category]
    CATEGORY_MARKERS: _ClassVar[Category]
    CATEGORY_TABLE: _ClassVar[Category]
    CATEGORY_CITIES: _ClassVar[Category]
    CATEGORY_NETWORK: _ClassVar[Category]

class ReasonKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    REASON_KIND_UNSPECIFIED: _ClassVar[ReasonKind]
    REASON_KIND_WIN: _ClassVar[ReasonKind]
    REASON_KIND_END: _ClassVar[ReasonKind]
    REASON_KIND_POINTS: _ClassVar[ReasonKind]
    REASON_KIND_ABILITY: _ClassVar[ReasonKind]
    REASON_KIND_MARKER: _ClassVar[ReasonKind]
    REASON_KIND_CONTROL: _ClassVar[ReasonKind]
    REASON_KIND_COMPLETE: _ClassVar[ReasonKind]
    REASON_KIND_NETWORK: _ClassVar[ReasonKind]
    REASON_KIND_EAST_WEST: _ClassVar[ReasonKind]
    REASON_KIND_BLOCK: _ClassVar[ReasonKind]
    REASON_KIND_ROUTE: _ClassVar[ReasonKind]
    REASON_KIND_SUPPLY: _ClassVar[ReasonKind]
    REASON_KIND_ACTIONS: _ClassVar[ReasonKind]
    REASON_KIND_REACH: _ClassVar[ReasonKind]
    REASON_KIND_LURE: _ClassVar[ReasonKind]
    REASON_KIND_FOLLOW_UP: _ClassVar[ReasonKind]

class ThreatKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    THREAT_KIND_UNSPECIFIED: _ClassVar[ThreatKind]
    THREAT_KIND_WIN: _ClassVar[ThreatKind]
    THREAT_KIND_END: _ClassVar[ThreatKind]
    THREAT_KIND_EAST_WEST: _ClassVar[ThreatKind]
    THREAT_KIND_CLAIM: _ClassVar[ThreatKind]

class Verdict(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    VERDICT_UNSPECIFIED: _ClassVar[Verdict]
    VERDICT_BEST: _ClassVar[Verdict]
    VERDICT_GOOD: _ClassVar[Verdict]
    VERDICT_INACCURACY: _ClassVar[Verdict]
    VERDICT_MISTAKE: _ClassVar[Verdict]
    VERDICT_BLUNDER: _ClassVar[Verdict]
HINT_DEPTH_UNSPECIFIED: HintDepth
HINT_DEPTH_NUDGE: HintDepth
HINT_DEPTH_PLAN: HintDepth
HINT_DEPTH_STEPS: HintDepth
CATEGORY_UNSPECIFIED: Category
CATEGORY_PRESTIGE: Category
CATEGORY_ABILITIES: Category
CATEGORY_MARKERS: Category
CATEGORY_TABLE: Category
CATEGORY_CITIES: Category
CATEGORY_NETWORK: Category
REASON_KIND_UNSPECIFIED: ReasonKind
REASON_KIND_WIN: ReasonKind
REASON_KIND_END: ReasonKind
REASON_KIND_POINTS: ReasonKind
REASON_KIND_ABILITY: ReasonKind
REASON_KIND_MARKER: ReasonKind
REASON_KIND_CONTROL: ReasonKind
REASON_KIND_COMPLETE: ReasonKind
REASON_KIND_NETWORK: ReasonKind
REASON_KIND_EAST_WEST: ReasonKind
REASON_KIND_BLOCK: ReasonKind
REASON_KIND_ROUTE: ReasonKind
REASON_KIND_SUPPLY: ReasonKind
REASON_KIND_ACTIONS: ReasonKind
REASON_KIND_REACH: ReasonKind
REASON_KIND_LURE: ReasonKind
REASON_KIND_FOLLOW_UP: ReasonKind
THREAT_KIND_UNSPECIFIED: ThreatKind
THREAT_KIND_WIN: ThreatKind
THREAT_KIND_END: ThreatKind
THREAT_KIND_EAST_WEST: ThreatKind
THREAT_KIND_CLAIM: ThreatKind
VERDICT_UNSPECIFIED: Verdict
VERDICT_BEST: Verdict
VERDICT_GOOD: Verdict
VERDICT_INACCURACY: Verdict
VERDICT_MISTAKE: Verdict
VERDICT_BLUNDER: Verdict

class Reason(_message.Message):
    __slots__ = ("kind", "seat", "text", "start", "end", "before", "after", "route", "city", "ability", "marker", "category", "rival")
    KIND_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    ROUTE_FIELD_NUMBER: _ClassVar[int]
    CITY_FIELD_NUMBER: _ClassVar[int]
    ABILITY_FIELD_NUMBER: _ClassVar[int]
    MARKER_FIELD_NUMBER: _ClassVar[int]
    CATEGORY_FIELD_NUMBER: _ClassVar[int]
    RIVAL_FIELD_NUMBER: _ClassVar[int]
    kind: ReasonKind
    seat: int
    text: str
    start: int
    end: int
    before: int
    after: int
    route: str
    city: str
    ability: _terms_pb2.Ability
    marker: _terms_pb2.Marker
    category: Category
    rival: int
    def __init__(self, kind: _Optional[_Union[ReasonKind, str]] = ..., seat: _Optional[int] = ..., text: _Optional[str] = ..., start: _Optional[int] = ..., end: _Optional[int] = ..., before: _Optional[int] = ..., after: _Optional[int] = ..., route: _Optional[str] = ..., city: _Optional[str] = ..., ability: _Optional[_Union[_terms_pb2.Ability, str]] = ..., marker: _Optional[_Union[_terms_pb2.Marker, str]] = ..., category: _Optional[_Union[Category, str]] = ..., rival: _Optional[int] = ...) -> None: ...

class Threat(_message.Message):
    __slots__ = ("kind", "seat", "text", "route", "answered", "lead_in", "steps")
    KIND_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    ROUTE_FIELD_NUMBER: _ClassVar[int]
    ANSWERED_FIELD_NUMBER: _ClassVar[int]
    LEAD_IN_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    kind: ThreatKind
    seat: int
    text: str
    route: str
    answered: bool
    lead_in: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    steps: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    def __init__(self, kind: _Optional[_Union[ThreatKind, str]] = ..., seat: _Optional[int] = ..., text: _Optional[str] = ..., route: _Optional[str] = ..., answered: _Optional[bool] = ..., lead_in: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., steps: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ...) -> None: ...

class Choice(_message.Message):
    __slots__ = ("steps", "text", "seats")
    STEPS_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    steps: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    text: str
    seats: _containers.RepeatedCompositeFieldContainer[_search_pb2.Outlook]
    def __init__(self, steps: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., text: _Optional[str] = ..., seats: _Optional[_Iterable[_Union[_search_pb2.Outlook, _Mapping]]] = ...) -> None: ...

class Judgement(_message.Message):
    __slots__ = ("seat", "steps", "verdict", "text", "win_chance_loss", "points_loss", "seats", "forced", "better", "better_line", "better_reasons", "reply", "reply_reasons")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    WIN_CHANCE_LOSS_FIELD_NUMBER: _ClassVar[int]
    POINTS_LOSS_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    FORCED_FIELD_NUMBER: _ClassVar[int]
    BETTER_FIELD_NUMBER: _ClassVar[int]
    BETTER_LINE_FIELD_NUMBER: _ClassVar[int]
    BETTER_REASONS_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    REPLY_REASONS_FIELD_NUMBER: _ClassVar[int]
    seat: int
    steps: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    verdict: Verdict
    text: str
    win_chance_loss: float
    points_loss: float
    seats: _containers.RepeatedCompositeFieldContainer[_search_pb2.Outlook]
    forced: bool
    better: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    better_line: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    better_reasons: _containers.RepeatedCompositeFieldContainer[Reason]
    reply: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    reply_reasons: _containers.RepeatedCompositeFieldContainer[Reason]
    def __init__(self, seat: _Optional[int] = ..., steps: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., verdict: _Optional[_Union[Verdict, str]] = ..., text: _Optional[str] = ..., win_chance_loss: _Optional[float] = ..., points_loss: _Optional[float] = ..., seats: _Optional[_Iterable[_Union[_search_pb2.Outlook, _Mapping]]] = ..., forced: _Optional[bool] = ..., better: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., better_line: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., better_reasons: _Optional[_Iterable[_Union[Reason, _Mapping]]] = ..., reply: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., reply_reasons: _Optional[_Iterable[_Union[Reason, _Mapping]]] = ...) -> None: ...

class GetHintRequest(_message.Message):
    __slots__ = ("game", "budget", "seed", "threads", "level", "depth", "move")
    GAME_FIELD_NUMBER: _ClassVar[int]
    BUDGET_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    THREADS_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    DEPTH_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    game: _game_pb2.Game
    budget: _search_pb2.Budget
    seed: int
    threads: int
    level: int
    depth: HintDepth
    move: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    def __init__(self, game: _Optional[_Union[_game_pb2.Game, _Mapping]] = ..., budget: _Optional[_Union[_search_pb2.Budget, _Mapping]] = ..., seed: _Optional[int] = ..., threads: _Optional[int] = ..., level: _Optional[int] = ..., depth: _Optional[_Union[HintDepth, str]] = ..., move: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ...) -> None: ...

class GetHintResponse(_message.Message):
    __slots__ = ("seat", "depth", "nudge", "plan", "reasons", "threats", "seats", "steps", "line", "alternatives", "judgement", "assumptions")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    DEPTH_FIELD_NUMBER: _ClassVar[int]
    NUDGE_FIELD_NUMBER: _ClassVar[int]
    PLAN_FIELD_NUMBER: _ClassVar[int]
    REASONS_FIELD_NUMBER: _ClassVar[int]
    THREATS_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    ALTERNATIVES_FIELD_NUMBER: _ClassVar[int]
    JUDGEMENT_FIELD_NUMBER: _ClassVar[int]
    ASSUMPTIONS_FIELD_NUMBER: _ClassVar[int]
    seat: int
    depth: HintDepth
    nudge: str
    plan: _containers.RepeatedScalarFieldContainer[str]
    reasons: _containers.RepeatedCompositeFieldContainer[Reason]
    threats: _containers.RepeatedCompositeFieldContainer[Threat]
    seats: _containers.RepeatedCompositeFieldContainer[_search_pb2.Outlook]
    steps: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    line: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    alternatives: _containers.RepeatedCompositeFieldContainer[Choice]
    judgement: Judgement
    assumptions: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, seat: _Optional[int] = ..., depth: _Optional[_Union[HintDepth, str]] = ..., nudge: _Optional[str] = ..., plan: _Optional[_Iterable[str]] = ..., reasons: _Optional[_Iterable[_Union[Reason, _Mapping]]] = ..., threats: _Optional[_Iterable[_Union[Threat, _Mapping]]] = ..., seats: _Optional[_Iterable[_Union[_search_pb2.Outlook, _Mapping]]] = ..., steps: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., line: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., alternatives: _Optional[_Iterable[_Union[Choice, _Mapping]]] = ..., judgement: _Optional[_Union[Judgement, _Mapping]] = ..., assumptions: _Optional[_Iterable[str]] = ...) -> None: ...

class ReviewGameRequest(_message.Message):
    __slots__ = ("game", "budget", "seed", "threads", "level", "seat", "first_turn", "last_turn")
    GAME_FIELD_NUMBER: _ClassVar[int]
    BUDGET_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    THREADS_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    FIRST_TURN_FIELD_NUMBER: _ClassVar[int]
    LAST_TURN_FIELD_NUMBER: _ClassVar[int]
    game: _game_pb2.Game
    budget: _search_pb2.Budget
    seed: int
    threads: int
    level: int
    seat: int
    first_turn: int
    last_turn: int
    def __init__(self, game: _Optional[_Union[_game_pb2.Game, _Mapping]] = ..., budget: _Optional[_Union[_search_pb2.Budget, _Mapping]] = ..., seed: _Optional[int] = ..., threads: _Optional[int] = ..., level: _Optional[int] = ..., seat: _Optional[int] = ..., first_turn: _Optional[int] = ..., last_turn: _Optional[int] = ...) -> None: ...

class ReviewedMove(_message.Message):
    __slots__ = ("number", "entry", "turn", "round", "judgement")
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    ENTRY_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    ROUND_FIELD_NUMBER: _ClassVar[int]
    JUDGEMENT_FIELD_NUMBER: _ClassVar[int]
    number: int
    entry: int
    turn: int
    round: int
    judgement: Judgement
    def __init__(self, number: _Optional[int] = ..., entry: _Optional[int] = ..., turn: _Optional[int] = ..., round: _Optional[int] = ..., judgement: _Optional[_Union[Judgement, _Mapping]] = ...) -> None: ...

class SeatSummary(_message.Message):
    __slots__ = ("seat", "name", "accuracy", "best", "good", "inaccuracies", "mistakes", "blunders")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    ACCURACY_FIELD_NUMBER: _ClassVar[int]
    BEST_FIELD_NUMBER: _ClassVar[int]
    GOOD_FIELD_NUMBER: _ClassVar[int]
    INACCURACIES_FIELD_NUMBER: _ClassVar[int]
    MISTAKES_FIELD_NUMBER: _ClassVar[int]
    BLUNDERS_FIELD_NUMBER: _ClassVar[int]
    seat: int
    name: str
    accuracy: float
    best: int
    good: int
    inaccuracies: int
    mistakes: int
    blunders: int
    def __init__(self, seat: _Optional[int] = ..., name: _Optional[str] = ..., accuracy: _Optional[float] = ..., best: _Optional[int] = ..., good: _Optional[int] = ..., inaccuracies: _Optional[int] = ..., mistakes: _Optional[int] = ..., blunders: _Optional[int] = ...) -> None: ...

class TurningPoint(_message.Message):
    __slots__ = ("move", "text")
    MOVE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    move: int
    text: str
    def __init__(self, move: _Optional[int] = ..., text: _Optional[str] = ...) -> None: ...

class ReviewSummary(_message.Message):
    __slots__ = ("seats", "turning_points", "chart_svg", "assumptions")
    SEATS_FIELD_NUMBER: _ClassVar[int]
    TURNING_POINTS_FIELD_NUMBER: _ClassVar[int]
    CHART_SVG_FIELD_NUMBER: _ClassVar[int]
    ASSUMPTIONS_FIELD_NUMBER: _ClassVar[int]
    seats: _containers.RepeatedCompositeFieldContainer[SeatSummary]
    turning_points: _containers.RepeatedCompositeFieldContainer[TurningPoint]
    chart_svg: str
    assumptions: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, seats: _Optional[_Iterable[_Union[SeatSummary, _Mapping]]] = ..., turning_points: _Optional[_Iterable[_Union[TurningPoint, _Mapping]]] = ..., chart_svg: _Optional[str] = ..., assumptions: _Optional[_Iterable[str]] = ...) -> None: ...

class ReviewGameResponse(_message.Message):
    __slots__ = ("move", "summary", "done", "total")
    MOVE_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    DONE_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    move: ReviewedMove
    summary: ReviewSummary
    done: int
    total: int
    def __init__(self, move: _Optional[_Union[ReviewedMove, _Mapping]] = ..., summary: _Optional[_Union[ReviewSummary, _Mapping]] = ..., done: _Optional[int] = ..., total: _Optional[int] = ...) -> None: ...
