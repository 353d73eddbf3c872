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
    CATEGORY_REGIONS: _ClassVar[Category]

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
    REASON_KIND_PERMIT: _ClassVar[ReasonKind]
    REASON_KIND_PERMANENT: _ClassVar[ReasonKind]
    REASON_KIND_PERMIT_SPENT: _ClassVar[ReasonKind]

class CauseKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CAUSE_KIND_UNSPECIFIED: _ClassVar[CauseKind]
    CAUSE_KIND_OTHERWISE: _ClassVar[CauseKind]
    CAUSE_KIND_SQUAT: _ClassVar[CauseKind]
    CAUSE_KIND_BAIT: _ClassVar[CauseKind]
    CAUSE_KIND_FREE_FILL: _ClassVar[CauseKind]
    CAUSE_KIND_TRAP: _ClassVar[CauseKind]
    CAUSE_KIND_TRAPPED: _ClassVar[CauseKind]
    CAUSE_KIND_BREAK_UP: _ClassVar[CauseKind]
    CAUSE_KIND_TOLL: _ClassVar[CauseKind]
    CAUSE_KIND_PAYS_TOLL: _ClassVar[CauseKind]
    CAUSE_KIND_HASTEN: _ClassVar[CauseKind]
    CAUSE_KIND_DELAY: _ClassVar[CauseKind]
    CAUSE_KIND_ALLOWS: _ClassVar[CauseKind]
    CAUSE_KIND_MISSES: _ClassVar[CauseKind]
    CAUSE_KIND_IDLE: _ClassVar[CauseKind]
    CAUSE_KIND_COSTLY: _ClassVar[CauseKind]
    CAUSE_KIND_REFILL: _ClassVar[CauseKind]
    CAUSE_KIND_GATHERS: _ClassVar[CauseKind]
    CAUSE_KIND_EXPOSED: _ClassVar[CauseKind]
    CAUSE_KIND_SLOWER: _ClassVar[CauseKind]
    CAUSE_KIND_RUNS_DRY: _ClassVar[CauseKind]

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
CATEGORY_REGIONS: Category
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
REASON_KIND_PERMIT: ReasonKind
REASON_KIND_PERMANENT: ReasonKind
REASON_KIND_PERMIT_SPENT: ReasonKind
CAUSE_KIND_UNSPECIFIED: CauseKind
CAUSE_KIND_OTHERWISE: CauseKind
CAUSE_KIND_SQUAT: CauseKind
CAUSE_KIND_BAIT: CauseKind
CAUSE_KIND_FREE_FILL: CauseKind
CAUSE_KIND_TRAP: CauseKind
CAUSE_KIND_TRAPPED: CauseKind
CAUSE_KIND_BREAK_UP: CauseKind
CAUSE_KIND_TOLL: CauseKind
CAUSE_KIND_PAYS_TOLL: CauseKind
CAUSE_KIND_HASTEN: CauseKind
CAUSE_KIND_DELAY: CauseKind
CAUSE_KIND_ALLOWS: CauseKind
CAUSE_KIND_MISSES: CauseKind
CAUSE_KIND_IDLE: CauseKind
CAUSE_KIND_COSTLY: CauseKind
CAUSE_KIND_REFILL: CauseKind
CAUSE_KIND_GATHERS: CauseKind
CAUSE_KIND_EXPOSED: CauseKind
CAUSE_KIND_SLOWER: CauseKind
CAUSE_KIND_RUNS_DRY: CauseKind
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

class Cause(_message.Message):
    __slots__ = ("kind", "seat", "text", "line", "rival", "route", "city", "marker", "ending", "before", "after", "target")
    KIND_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    RIVAL_FIELD_NUMBER: _ClassVar[int]
    ROUTE_FIELD_NUMBER: _ClassVar[int]
    CITY_FIELD_NUMBER: _ClassVar[int]
    MARKER_FIELD_NUMBER: _ClassVar[int]
    ENDING_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    kind: CauseKind
    seat: int
    text: str
    line: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    rival: int
    route: str
    city: str
    marker: _terms_pb2.Marker
    ending: _terms_pb2.Ending
    before: int
    after: int
    target: str
    def __init__(self, kind: _Optional[_Union[CauseKind, str]] = ..., seat: _Optional[int] = ..., text: _Optional[str] = ..., line: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., rival: _Optional[int] = ..., route: _Optional[str] = ..., city: _Optional[str] = ..., marker: _Optional[_Union[_terms_pb2.Marker, str]] = ..., ending: _Optional[_Union[_terms_pb2.Ending, str]] = ..., before: _Optional[int] = ..., after: _Optional[int] = ..., target: _Optional[str] = ...) -> None: ...

class Forecast(_message.Message):
    __slots__ = ("games", "last_round", "earliest_round", "latest_round", "endings", "seats", "cities", "text", "game_plan", "goals")
    GAMES_FIELD_NUMBER: _ClassVar[int]
    LAST_ROUND_FIELD_NUMBER: _ClassVar[int]
    EARLIEST_ROUND_FIELD_NUMBER: _ClassVar[int]
    LATEST_ROUND_FIELD_NUMBER: _ClassVar[int]
    ENDINGS_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    CITIES_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    GAME_PLAN_FIELD_NUMBER: _ClassVar[int]
    GOALS_FIELD_NUMBER: _ClassVar[int]
    games: int
    last_round: int
    earliest_round: int
    latest_round: int
    endings: _containers.RepeatedCompositeFieldContainer[EndingForecast]
    seats: _containers.RepeatedCompositeFieldContainer[SeatForecast]
    cities: _containers.RepeatedCompositeFieldContainer[CityForecast]
    text: str
    game_plan: str
    goals: _containers.RepeatedCompositeFieldContainer[Goal]
    def __init__(self, games: _Optional[int] = ..., last_round: _Optional[int] = ..., earliest_round: _Optional[int] = ..., latest_round: _Optional[int] = ..., endings: _Optional[_Iterable[_Union[EndingForecast, _Mapping]]] = ..., seats: _Optional[_Iterable[_Union[SeatForecast, _Mapping]]] = ..., cities: _Optional[_Iterable[_Union[CityForecast, _Mapping]]] = ..., text: _Optional[str] = ..., game_plan: _Optional[str] = ..., goals: _Optional[_Iterable[_Union[Goal, _Mapping]]] = ...) -> None: ...

class EndingForecast(_message.Message):
    __slots__ = ("ending", "chance")
    ENDING_FIELD_NUMBER: _ClassVar[int]
    CHANCE_FIELD_NUMBER: _ClassVar[int]
    ending: _terms_pb2.Ending
    chance: float
    def __init__(self, ending: _Optional[_Union[_terms_pb2.Ending, str]] = ..., chance: _Optional[float] = ...) -> None: ...

class SeatForecast(_message.Message):
    __slots__ = ("seat", "points", "abilities", "east_west")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    ABILITIES_FIELD_NUMBER: _ClassVar[int]
    EAST_WEST_FIELD_NUMBER: _ClassVar[int]
    seat: int
    points: _containers.RepeatedCompositeFieldContainer[PointsForecast]
    abilities: _containers.RepeatedCompositeFieldContainer[AbilityForecast]
    east_west: float
    def __init__(self, seat: _Optional[int] = ..., points: _Optional[_Iterable[_Union[PointsForecast, _Mapping]]] = ..., abilities: _Optional[_Iterable[_Union[AbilityForecast, _Mapping]]] = ..., east_west: _Optional[float] = ...) -> None: ...

class PointsForecast(_message.Message):
    __slots__ = ("category", "points")
    CATEGORY_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    category: Category
    points: float
    def __init__(self, category: _Optional[_Union[Category, str]] = ..., points: _Optional[float] = ...) -> None: ...

class AbilityForecast(_message.Message):
    __slots__ = ("ability", "place", "top")
    ABILITY_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    TOP_FIELD_NUMBER: _ClassVar[int]
    ability: _terms_pb2.Ability
    place: int
    top: float
    def __init__(self, ability: _Optional[_Union[_terms_pb2.Ability, str]] = ..., place: _Optional[int] = ..., top: _Optional[float] = ...) -> None: ...

class CityForecast(_message.Message):
    __slots__ = ("city", "control")
    CITY_FIELD_NUMBER: _ClassVar[int]
    CONTROL_FIELD_NUMBER: _ClassVar[int]
    city: str
    control: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, city: _Optional[str] = ..., control: _Optional[_Iterable[float]] = ...) -> None: ...

class Goal(_message.Message):
    __slots__ = ("category", "city", "ability", "east_west", "chance", "points")
    CATEGORY_FIELD_NUMBER: _ClassVar[int]
    CITY_FIELD_NUMBER: _ClassVar[int]
    ABILITY_FIELD_NUMBER: _ClassVar[int]
    EAST_WEST_FIELD_NUMBER: _ClassVar[int]
    CHANCE_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    category: Category
    city: str
    ability: _terms_pb2.Ability
    east_west: bool
    chance: float
    points: float
    def __init__(self, category: _Optional[_Union[Category, str]] = ..., city: _Optional[str] = ..., ability: _Optional[_Union[_terms_pb2.Ability, str]] = ..., east_west: _Optional[bool] = ..., chance: _Optional[float] = ..., points: _Optional[float] = ...) -> None: ...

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
    __slots__ = ("seat", "steps", "verdict", "text", "win_chance_loss", "points_loss", "seats", "forced", "better", "better_line", "better_reasons", "reply", "reply_reasons", "causes", "unsure", "decided", "better_seats")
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
    CAUSES_FIELD_NUMBER: _ClassVar[int]
    UNSURE_FIELD_NUMBER: _ClassVar[int]
    DECIDED_FIELD_NUMBER: _ClassVar[int]
    BETTER_SEATS_FIELD_NUMBER: _ClassVar[int]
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
    causes: _containers.RepeatedCompositeFieldContainer[Cause]
    unsure: bool
    decided: bool
    better_seats: _containers.RepeatedCompositeFieldContainer[_search_pb2.Outlook]
    def __init__(self, seat: _Optional[int] = ..., steps: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., verdict: _Optional[_Union[Verdict, str]] = ..., text: _Optional[str] = ..., win_chance_loss: _Optional[float] = ..., points_loss: _Optional[float] = ..., seats: _Optional[_Iterable[_Union[_search_pb2.Outlook, _Mapping]]] = ..., forced: _Optional[bool] = ..., better: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., better_line: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., better_reasons: _Optional[_Iterable[_Union[Reason, _Mapping]]] = ..., reply: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., reply_reasons: _Optional[_Iterable[_Union[Reason, _Mapping]]] = ..., causes: _Optional[_Iterable[_Union[Cause, _Mapping]]] = ..., unsure: _Optional[bool] = ..., decided: _Optional[bool] = ..., better_seats: _Optional[_Iterable[_Union[_search_pb2.Outlook, _Mapping]]] = ...) -> None: ...

class GetHintRequest(_message.Message):
    __slots__ = ("game", "budget", "seed", "threads", "level", "depth", "move", "language", "forbid", "refuse_unsearched")
    GAME_FIELD_NUMBER: _ClassVar[int]
    BUDGET_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    THREADS_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    DEPTH_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    FORBID_FIELD_NUMBER: _ClassVar[int]
    REFUSE_UNSEARCHED_FIELD_NUMBER: _ClassVar[int]
    game: _game_pb2.Game
    budget: _search_pb2.Budget
    seed: int
    threads: int
    level: int
    depth: HintDepth
    move: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    language: str
    forbid: _containers.RepeatedScalarFieldContainer[_search_pb2.Forbid]
    refuse_unsearched: bool
    def __init__(self, game: _Optional[_Union[_game_pb2.Game, _Mapping]] = ..., budget: _Optional[_Union[_search_pb2.Budget, _Mapping]] = ..., seed: _Optional[int] = ..., threads: _Optional[int] = ..., level: _Optional[int] = ..., depth: _Optional[_Union[HintDepth, str]] = ..., move: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., language: _Optional[str] = ..., forbid: _Optional[_Iterable[_Union[_search_pb2.Forbid, str]]] = ..., refuse_unsearched: _Optional[bool] = ...) -> None: ...

class GetHintResponse(_message.Message):
    __slots__ = ("seat", "depth", "nudge", "plan", "reasons", "threats", "seats", "steps", "line", "alternatives", "judgement", "assumptions", "causes", "forecast", "unsearched")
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
    CAUSES_FIELD_NUMBER: _ClassVar[int]
    FORECAST_FIELD_NUMBER: _ClassVar[int]
    UNSEARCHED_FIELD_NUMBER: _ClassVar[int]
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
    causes: _containers.RepeatedCompositeFieldContainer[Cause]
    forecast: Forecast
    unsearched: bool
    def __init__(self, seat: _Optional[int] = ..., depth: _Optional[_Union[HintDepth, str]] = ..., nudge: _Optional[str] = ..., plan: _Optional[_Iterable[str]] = ..., reasons: _Optional[_Iterable[_Union[Reason, _Mapping]]] = ..., threats: _Optional[_Iterable[_Union[Threat, _Mapping]]] = ..., seats: _Optional[_Iterable[_Union[_search_pb2.Outlook, _Mapping]]] = ..., steps: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., line: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., alternatives: _Optional[_Iterable[_Union[Choice, _Mapping]]] = ..., judgement: _Optional[_Union[Judgement, _Mapping]] = ..., assumptions: _Optional[_Iterable[str]] = ..., causes: _Optional[_Iterable[_Union[Cause, _Mapping]]] = ..., forecast: _Optional[_Union[Forecast, _Mapping]] = ..., unsearched: _Optional[bool] = ...) -> None: ...

class ReviewGameRequest(_message.Message):
    __slots__ = ("game", "budget", "seed", "threads", "level", "seat", "first_turn", "last_turn", "language", "forbid", "include_saved", "saved")
    GAME_FIELD_NUMBER: _ClassVar[int]
    BUDGET_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    THREADS_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    FIRST_TURN_FIELD_NUMBER: _ClassVar[int]
    LAST_TURN_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    FORBID_FIELD_NUMBER: _ClassVar[int]
    INCLUDE_SAVED_FIELD_NUMBER: _ClassVar[int]
    SAVED_FIELD_NUMBER: _ClassVar[int]
    game: _game_pb2.Game
    budget: _search_pb2.Budget
    seed: int
    threads: int
    level: int
    seat: int
    first_turn: int
    last_turn: int
    language: str
    forbid: _containers.RepeatedScalarFieldContainer[_search_pb2.Forbid]
    include_saved: bool
    saved: str
    def __init__(self, game: _Optional[_Union[_game_pb2.Game, _Mapping]] = ..., budget: _Optional[_Union[_search_pb2.Budget, _Mapping]] = ..., seed: _Optional[int] = ..., threads: _Optional[int] = ..., level: _Optional[int] = ..., seat: _Optional[int] = ..., first_turn: _Optional[int] = ..., last_turn: _Optional[int] = ..., language: _Optional[str] = ..., forbid: _Optional[_Iterable[_Union[_search_pb2.Forbid, str]]] = ..., include_saved: _Optional[bool] = ..., saved: _Optional[str] = ...) -> None: ...

class ReviewedMove(_message.Message):
    __slots__ = ("number", "entry", "turn", "round", "judgement", "scores", "stand_in")
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    ENTRY_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    ROUND_FIELD_NUMBER: _ClassVar[int]
    JUDGEMENT_FIELD_NUMBER: _ClassVar[int]
    SCORES_FIELD_NUMBER: _ClassVar[int]
    STAND_IN_FIELD_NUMBER: _ClassVar[int]
    number: int
    entry: int
    turn: int
    round: int
    judgement: Judgement
    scores: _containers.RepeatedScalarFieldContainer[int]
    stand_in: bool
    def __init__(self, number: _Optional[int] = ..., entry: _Optional[int] = ..., turn: _Optional[int] = ..., round: _Optional[int] = ..., judgement: _Optional[_Union[Judgement, _Mapping]] = ..., scores: _Optional[_Iterable[int]] = ..., stand_in: _Optional[bool] = ...) -> None: ...

class Draw(_message.Message):
    __slots__ = ("seat", "marker", "luck", "after_move")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    MARKER_FIELD_NUMBER: _ClassVar[int]
    LUCK_FIELD_NUMBER: _ClassVar[int]
    AFTER_MOVE_FIELD_NUMBER: _ClassVar[int]
    seat: int
    marker: _terms_pb2.Marker
    luck: _containers.RepeatedScalarFieldContainer[float]
    after_move: int
    def __init__(self, seat: _Optional[int] = ..., marker: _Optional[_Union[_terms_pb2.Marker, str]] = ..., luck: _Optional[_Iterable[float]] = ..., after_move: _Optional[int] = ...) -> None: ...

class SeatSummary(_message.Message):
    __slots__ = ("seat", "name", "accuracy", "best", "good", "inaccuracies", "mistakes", "blunders", "worst_moves", "luck", "win_chance_lost", "stand_in_moves", "score")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    ACCURACY_FIELD_NUMBER: _ClassVar[int]
    BEST_FIELD_NUMBER: _ClassVar[int]
    GOOD_FIELD_NUMBER: _ClassVar[int]
    INACCURACIES_FIELD_NUMBER: _ClassVar[int]
    MISTAKES_FIELD_NUMBER: _ClassVar[int]
    BLUNDERS_FIELD_NUMBER: _ClassVar[int]
    WORST_MOVES_FIELD_NUMBER: _ClassVar[int]
    LUCK_FIELD_NUMBER: _ClassVar[int]
    WIN_CHANCE_LOST_FIELD_NUMBER: _ClassVar[int]
    STAND_IN_MOVES_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    seat: int
    name: str
    accuracy: float
    best: int
    good: int
    inaccuracies: int
    mistakes: int
    blunders: int
    worst_moves: _containers.RepeatedScalarFieldContainer[int]
    luck: float
    win_chance_lost: float
    stand_in_moves: int
    score: _game_pb2.Score
    def __init__(self, seat: _Optional[int] = ..., name: _Optional[str] = ..., accuracy: _Optional[float] = ..., best: _Optional[int] = ..., good: _Optional[int] = ..., inaccuracies: _Optional[int] = ..., mistakes: _Optional[int] = ..., blunders: _Optional[int] = ..., worst_moves: _Optional[_Iterable[int]] = ..., luck: _Optional[float] = ..., win_chance_lost: _Optional[float] = ..., stand_in_moves: _Optional[int] = ..., score: _Optional[_Union[_game_pb2.Score, _Mapping]] = ...) -> None: ...

class TurningPoint(_message.Message):
    __slots__ = ("move", "text")
    MOVE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    move: int
    text: str
    def __init__(self, move: _Optional[int] = ..., text: _Optional[str] = ...) -> None: ...

class ReviewSummary(_message.Message):
    __slots__ = ("seats", "turning_points", "chart_svg", "assumptions", "score_chart_svg", "notes", "saved", "draws", "forbid")
    SEATS_FIELD_NUMBER: _ClassVar[int]
    TURNING_POINTS_FIELD_NUMBER: _ClassVar[int]
    CHART_SVG_FIELD_NUMBER: _ClassVar[int]
    ASSUMPTIONS_FIELD_NUMBER: _ClassVar[int]
    SCORE_CHART_SVG_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    SAVED_FIELD_NUMBER: _ClassVar[int]
    DRAWS_FIELD_NUMBER: _ClassVar[int]
    FORBID_FIELD_NUMBER: _ClassVar[int]
    seats: _containers.RepeatedCompositeFieldContainer[SeatSummary]
    turning_points: _containers.RepeatedCompositeFieldContainer[TurningPoint]
    chart_svg: str
    assumptions: _containers.RepeatedScalarFieldContainer[str]
    score_chart_svg: str
    notes: _containers.RepeatedScalarFieldContainer[str]
    saved: str
    draws: _containers.RepeatedCompositeFieldContainer[Draw]
    forbid: _containers.RepeatedScalarFieldContainer[_search_pb2.Forbid]
    def __init__(self, seats: _Optional[_Iterable[_Union[SeatSummary, _Mapping]]] = ..., turning_points: _Optional[_Iterable[_Union[TurningPoint, _Mapping]]] = ..., chart_svg: _Optional[str] = ..., assumptions: _Optional[_Iterable[str]] = ..., score_chart_svg: _Optional[str] = ..., notes: _Optional[_Iterable[str]] = ..., saved: _Optional[str] = ..., draws: _Optional[_Iterable[_Union[Draw, _Mapping]]] = ..., forbid: _Optional[_Iterable[_Union[_search_pb2.Forbid, str]]] = ...) -> None: ...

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
