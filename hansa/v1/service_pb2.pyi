from hansa.v1 import board_pb2 as _board_pb2
from hansa.v1 import coach_pb2 as _coach_pb2
from hansa.v1 import game_pb2 as _game_pb2
from hansa.v1 import search_pb2 as _search_pb2
from hansa.v1 import terms_pb2 as _terms_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GetInfoRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetInfoResponse(_message.Message):
    __slots__ = ("version", "network", "rule_sets", "house_rules", "top_level", "limits", "boards", "languages")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    NETWORK_FIELD_NUMBER: _ClassVar[int]
    RULE_SETS_FIELD_NUMBER: _ClassVar[int]
    HOUSE_RULES_FIELD_NUMBER: _ClassVar[int]
    TOP_LEVEL_FIELD_NUMBER: _ClassVar[int]
    LIMITS_FIELD_NUMBER: _ClassVar[int]
    BOARDS_FIELD_NUMBER: _ClassVar[int]
    LANGUAGES_FIELD_NUMBER: _ClassVar[int]
    version: str
    network: str
    rule_sets: _containers.RepeatedCompositeFieldContainer[RuleSet]
    house_rules: _containers.RepeatedScalarFieldContainer[_terms_pb2.HouseRule]
    top_level: int
    limits: Limits
    boards: _containers.RepeatedScalarFieldContainer[str]
    languages: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, version: _Optional[str] = ..., network: _Optional[str] = ..., rule_sets: _Optional[_Iterable[_Union[RuleSet, _Mapping]]] = ..., house_rules: _Optional[_Iterable[_Union[_terms_pb2.HouseRule, str]]] = ..., top_level: _Optional[int] = ..., limits: _Optional[_Union[Limits, _Mapping]] = ..., boards: _Optional[_Iterable[str]] = ..., languages: _Optional[_Iterable[str]] = ...) -> None: ...

class RuleSet(_message.Message):
    __slots__ = ("edition", "name", "player_counts", "starting_markers")
    EDITION_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    PLAYER_COUNTS_FIELD_NUMBER: _ClassVar[int]
    STARTING_MARKERS_FIELD_NUMBER: _ClassVar[int]
    edition: _terms_pb2.Edition
    name: str
    player_counts: _containers.RepeatedScalarFieldContainer[int]
    starting_markers: _containers.RepeatedScalarFieldContainer[_terms_pb2.Marker]
    def __init__(self, edition: _Optional[_Union[_terms_pb2.Edition, str]] = ..., name: _Optional[str] = ..., player_counts: _Optional[_Iterable[int]] = ..., starting_markers: _Optional[_Iterable[_Union[_terms_pb2.Marker, str]]] = ...) -> None: ...

class Limits(_message.Message):
    __slots__ = ("message_bytes", "steps", "time_ms", "simulations", "threads", "alternatives", "memory_mb", "searches", "queue")
    MESSAGE_BYTES_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    TIME_MS_FIELD_NUMBER: _ClassVar[int]
    SIMULATIONS_FIELD_NUMBER: _ClassVar[int]
    THREADS_FIELD_NUMBER: _ClassVar[int]
    ALTERNATIVES_FIELD_NUMBER: _ClassVar[int]
    MEMORY_MB_FIELD_NUMBER: _ClassVar[int]
    SEARCHES_FIELD_NUMBER: _ClassVar[int]
    QUEUE_FIELD_NUMBER: _ClassVar[int]
    message_bytes: int
    steps: int
    time_ms: int
    simulations: int
    threads: int
    alternatives: int
    memory_mb: int
    searches: int
    queue: int
    def __init__(self, message_bytes: _Optional[int] = ..., steps: _Optional[int] = ..., time_ms: _Optional[int] = ..., simulations: _Optional[int] = ..., threads: _Optional[int] = ..., alternatives: _Optional[int] = ..., memory_mb: _Optional[int] = ..., searches: _Optional[int] = ..., queue: _Optional[int] = ...) -> None: ...

class GetBoardRequest(_message.Message):
    __slots__ = ("players", "board")
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    players: int
    board: str
    def __init__(self, players: _Optional[int] = ..., board: _Optional[str] = ...) -> None: ...

class GetBoardResponse(_message.Message):
    __slots__ = ("board",)
    BOARD_FIELD_NUMBER: _ClassVar[int]
    board: _board_pb2.Board
    def __init__(self, board: _Optional[_Union[_board_pb2.Board, _Mapping]] = ...) -> None: ...

class NewGameRequest(_message.Message):
    __slots__ = ("players", "edition", "house_rules", "taverns", "seed", "names", "colours", "board")
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    EDITION_FIELD_NUMBER: _ClassVar[int]
    HOUSE_RULES_FIELD_NUMBER: _ClassVar[int]
    TAVERNS_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    COLOURS_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    players: int
    edition: _terms_pb2.Edition
    house_rules: _containers.RepeatedScalarFieldContainer[_terms_pb2.HouseRule]
    taverns: _containers.RepeatedScalarFieldContainer[_terms_pb2.Marker]
    seed: int
    names: _containers.RepeatedScalarFieldContainer[str]
    colours: _containers.RepeatedScalarFieldContainer[str]
    board: str
    def __init__(self, players: _Optional[int] = ..., edition: _Optional[_Union[_terms_pb2.Edition, str]] = ..., house_rules: _Optional[_Iterable[_Union[_terms_pb2.HouseRule, str]]] = ..., taverns: _Optional[_Iterable[_Union[_terms_pb2.Marker, str]]] = ..., seed: _Optional[int] = ..., names: _Optional[_Iterable[str]] = ..., colours: _Optional[_Iterable[str]] = ..., board: _Optional[str] = ...) -> None: ...

class NewGameResponse(_message.Message):
    __slots__ = ("state",)
    STATE_FIELD_NUMBER: _ClassVar[int]
    state: _game_pb2.State
    def __init__(self, state: _Optional[_Union[_game_pb2.State, _Mapping]] = ...) -> None: ...

class PlayStepsRequest(_message.Message):
    __slots__ = ("game", "steps", "sample_draws", "seed", "include_history")
    GAME_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    SAMPLE_DRAWS_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    INCLUDE_HISTORY_FIELD_NUMBER: _ClassVar[int]
    game: _game_pb2.Game
    steps: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    sample_draws: bool
    seed: int
    include_history: bool
    def __init__(self, game: _Optional[_Union[_game_pb2.Game, _Mapping]] = ..., steps: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., sample_draws: _Optional[bool] = ..., seed: _Optional[int] = ..., include_history: _Optional[bool] = ...) -> None: ...

class PlayStepsResponse(_message.Message):
    __slots__ = ("state", "steps", "history")
    STATE_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    state: _game_pb2.State
    steps: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    history: _game_pb2.History
    def __init__(self, state: _Optional[_Union[_game_pb2.State, _Mapping]] = ..., steps: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., history: _Optional[_Union[_game_pb2.History, _Mapping]] = ...) -> None: ...

class SuggestMoveRequest(_message.Message):
    __slots__ = ("game", "budget", "seed", "threads", "level", "bot", "alternatives", "whole_turn", "first_steps", "forbid", "legal_steps", "game_id", "allowed_steps", "refuse_unsearched")
    GAME_FIELD_NUMBER: _ClassVar[int]
    BUDGET_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    THREADS_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    BOT_FIELD_NUMBER: _ClassVar[int]
    ALTERNATIVES_FIELD_NUMBER: _ClassVar[int]
    WHOLE_TURN_FIELD_NUMBER: _ClassVar[int]
    FIRST_STEPS_FIELD_NUMBER: _ClassVar[int]
    FORBID_FIELD_NUMBER: _ClassVar[int]
    LEGAL_STEPS_FIELD_NUMBER: _ClassVar[int]
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    ALLOWED_STEPS_FIELD_NUMBER: _ClassVar[int]
    REFUSE_UNSEARCHED_FIELD_NUMBER: _ClassVar[int]
    game: _game_pb2.Game
    budget: _search_pb2.Budget
    seed: int
    threads: int
    level: int
    bot: _search_pb2.Bot
    alternatives: int
    whole_turn: bool
    first_steps: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    forbid: _containers.RepeatedScalarFieldContainer[_search_pb2.Forbid]
    legal_steps: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    game_id: str
    allowed_steps: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    refuse_unsearched: bool
    def __init__(self, game: _Optional[_Union[_game_pb2.Game, _Mapping]] = ..., budget: _Optional[_Union[_search_pb2.Budget, _Mapping]] = ..., seed: _Optional[int] = ..., threads: _Optional[int] = ..., level: _Optional[int] = ..., bot: _Optional[_Union[_search_pb2.Bot, str]] = ..., alternatives: _Optional[int] = ..., whole_turn: _Optional[bool] = ..., first_steps: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., forbid: _Optional[_Iterable[_Union[_search_pb2.Forbid, str]]] = ..., legal_steps: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., game_id: _Optional[str] = ..., allowed_steps: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., refuse_unsearched: _Optional[bool] = ...) -> None: ...

class SuggestMoveResponse(_message.Message):
    __slots__ = ("steps", "seats", "stats", "alternatives", "value", "line", "proven_winner", "assumptions", "unsearched", "wants_result")
    STEPS_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    STATS_FIELD_NUMBER: _ClassVar[int]
    ALTERNATIVES_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    PROVEN_WINNER_FIELD_NUMBER: _ClassVar[int]
    ASSUMPTIONS_FIELD_NUMBER: _ClassVar[int]
    UNSEARCHED_FIELD_NUMBER: _ClassVar[int]
    WANTS_RESULT_FIELD_NUMBER: _ClassVar[int]
    steps: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    seats: _containers.RepeatedCompositeFieldContainer[_search_pb2.Outlook]
    stats: _search_pb2.Stats
    alternatives: _containers.RepeatedCompositeFieldContainer[_search_pb2.Alternative]
    value: float
    line: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    proven_winner: int
    assumptions: _containers.RepeatedScalarFieldContainer[str]
    unsearched: bool
    wants_result: bool
    def __init__(self, steps: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., seats: _Optional[_Iterable[_Union[_search_pb2.Outlook, _Mapping]]] = ..., stats: _Optional[_Union[_search_pb2.Stats, _Mapping]] = ..., alternatives: _Optional[_Iterable[_Union[_search_pb2.Alternative, _Mapping]]] = ..., value: _Optional[float] = ..., line: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., proven_winner: _Optional[int] = ..., assumptions: _Optional[_Iterable[str]] = ..., unsearched: _Optional[bool] = ..., wants_result: _Optional[bool] = ...) -> None: ...

class AnalyzeRequest(_message.Message):
    __slots__ = ("game", "budget", "seed", "threads", "level", "bot", "alternatives", "whole_turn", "first_steps", "forbid", "allowed_steps", "refuse_unsearched")
    GAME_FIELD_NUMBER: _ClassVar[int]
    BUDGET_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    THREADS_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    BOT_FIELD_NUMBER: _ClassVar[int]
    ALTERNATIVES_FIELD_NUMBER: _ClassVar[int]
    WHOLE_TURN_FIELD_NUMBER: _ClassVar[int]
    FIRST_STEPS_FIELD_NUMBER: _ClassVar[int]
    FORBID_FIELD_NUMBER: _ClassVar[int]
    ALLOWED_STEPS_FIELD_NUMBER: _ClassVar[int]
    REFUSE_UNSEARCHED_FIELD_NUMBER: _ClassVar[int]
    game: _game_pb2.Game
    budget: _search_pb2.Budget
    seed: int
    threads: int
    level: int
    bot: _search_pb2.Bot
    alternatives: int
    whole_turn: bool
    first_steps: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    forbid: _containers.RepeatedScalarFieldContainer[_search_pb2.Forbid]
    allowed_steps: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    refuse_unsearched: bool
    def __init__(self, game: _Optional[_Union[_game_pb2.Game, _Mapping]] = ..., budget: _Optional[_Union[_search_pb2.Budget, _Mapping]] = ..., seed: _Optional[int] = ..., threads: _Optional[int] = ..., level: _Optional[int] = ..., bot: _Optional[_Union[_search_pb2.Bot, str]] = ..., alternatives: _Optional[int] = ..., whole_turn: _Optional[bool] = ..., first_steps: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., forbid: _Optional[_Iterable[_Union[_search_pb2.Forbid, str]]] = ..., allowed_steps: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., refuse_unsearched: _Optional[bool] = ...) -> None: ...

class AnalyzeResponse(_message.Message):
    __slots__ = ("steps", "seats", "stats", "alternatives", "value", "line", "proven_winner", "assumptions", "finished", "unsearched")
    STEPS_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    STATS_FIELD_NUMBER: _ClassVar[int]
    ALTERNATIVES_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    PROVEN_WINNER_FIELD_NUMBER: _ClassVar[int]
    ASSUMPTIONS_FIELD_NUMBER: _ClassVar[int]
    FINISHED_FIELD_NUMBER: _ClassVar[int]
    UNSEARCHED_FIELD_NUMBER: _ClassVar[int]
    steps: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    seats: _containers.RepeatedCompositeFieldContainer[_search_pb2.Outlook]
    stats: _search_pb2.Stats
    alternatives: _containers.RepeatedCompositeFieldContainer[_search_pb2.Alternative]
    value: float
    line: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    proven_winner: int
    assumptions: _containers.RepeatedScalarFieldContainer[str]
    finished: bool
    unsearched: bool
    def __init__(self, steps: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., seats: _Optional[_Iterable[_Union[_search_pb2.Outlook, _Mapping]]] = ..., stats: _Optional[_Union[_search_pb2.Stats, _Mapping]] = ..., alternatives: _Optional[_Iterable[_Union[_search_pb2.Alternative, _Mapping]]] = ..., value: _Optional[float] = ..., line: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., proven_winner: _Optional[int] = ..., assumptions: _Optional[_Iterable[str]] = ..., finished: _Optional[bool] = ..., unsearched: _Optional[bool] = ...) -> None: ...

class RenderBoardRequest(_message.Message):
    __slots__ = ("game", "move", "language", "control")
    GAME_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    CONTROL_FIELD_NUMBER: _ClassVar[int]
    game: _game_pb2.Game
    move: _containers.RepeatedCompositeFieldContainer[_game_pb2.Step]
    language: str
    control: _containers.RepeatedCompositeFieldContainer[_coach_pb2.CityForecast]
    def __init__(self, game: _Optional[_Union[_game_pb2.Game, _Mapping]] = ..., move: _Optional[_Iterable[_Union[_game_pb2.Step, _Mapping]]] = ..., language: _Optional[str] = ..., control: _Optional[_Iterable[_Union[_coach_pb2.CityForecast, _Mapping]]] = ...) -> None: ...

class RenderBoardResponse(_message.Message):
    __slots__ = ("svg",)
    SVG_FIELD_NUMBER: _ClassVar[int]
    svg: str
    def __init__(self, svg: _Optional[str] = ...) -> None: ...

class TellResultRequest(_message.Message):
    __slots__ = ("game_id", "game", "seat", "seats", "capped")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    GAME_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    CAPPED_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    game: _game_pb2.Game
    seat: int
    seats: _containers.RepeatedCompositeFieldContainer[SeatResult]
    capped: bool
    def __init__(self, game_id: _Optional[str] = ..., game: _Optional[_Union[_game_pb2.Game, _Mapping]] = ..., seat: _Optional[int] = ..., seats: _Optional[_Iterable[_Union[SeatResult, _Mapping]]] = ..., capped: _Optional[bool] = ...) -> None: ...

class SeatResult(_message.Message):
    __slots__ = ("score", "place", "win", "forfeit")
    SCORE_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    WIN_FIELD_NUMBER: _ClassVar[int]
    FORFEIT_FIELD_NUMBER: _ClassVar[int]
    score: int
    place: int
    win: float
    forfeit: str
    def __init__(self, score: _Optional[int] = ..., place: _Optional[int] = ..., win: _Optional[float] = ..., forfeit: _Optional[str] = ...) -> None: ...

class TellResultResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
