"""What hints and reviews report. coach.proto describes the same fields at more length."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from hansa.coach.forecasts import Category as Category
from hansa.coach.forecasts import Forecast
from hansa.engine.game import Game
from hansa.engine.maps.boards import Board
from hansa.engine.position import Score
from hansa.engine.steps import Step
from hansa.engine.terms import Ability, Ending, Marker
from hansa.search.results import Outlook


class HintDepth(StrEnum):
    """How much a hint gives away. Each depth includes those before it."""

    NUDGE = "nudge"
    PLAN = "plan"
    STEPS = "steps"


class ReasonKind(StrEnum):
    """What a reason states."""

    WIN = "win"
    END = "end"
    POINTS = "points"
    ABILITY = "ability"
    MARKER = "marker"
    CONTROL = "control"
    COMPLETE = "complete"
    NETWORK = "network"
    EAST_WEST = "east-west"
    BLOCK = "block"
    ROUTE = "route"
    SUPPLY = "supply"
    ACTIONS = "actions"
    REACH = "reach"
    LURE = "lure"
    FOLLOW_UP = "follow-up"
    PERMIT = "permit"
    PERMANENT = "permanent"
    PERMIT_SPENT = "permit-spent"


class CauseKind(StrEnum):
    """The idea behind a plan, or what is wrong with a move."""

    OTHERWISE = "otherwise"
    SQUAT = "squat"
    BAIT = "bait"
    FREE_FILL = "free-fill"
    TRAP = "trap"
    TRAPPED = "trapped"
    BREAK_UP = "break-up"
    TOLL = "toll"
    PAYS_TOLL = "pays-toll"
    HASTEN = "hasten"
    DELAY = "delay"
    ALLOWS = "allows"
    MISSES = "misses"
    IDLE = "idle"
    COSTLY = "costly"
    REFILL = "refill"
    GATHERS = "gathers"
    EXPOSED = "exposed"
    SLOWER = "slower"
    RUNS_DRY = "runs-dry"


class ThreatKind(StrEnum):
    """What a rival can do in their next turn, gravest first."""

    WIN = "win"
    END = "end"
    EAST_WEST = "east-west"
    CLAIM = "claim"


class Verdict(StrEnum):
    """How a move compares with the best one, from best to worst."""

    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_error(self) -> bool:
        """Whether it is an inaccuracy or worse."""
        return self not in (Verdict.BEST, Verdict.GOOD)


@dataclass(frozen=True, kw_only=True)
class Reason:
    """One fact about a seat, comparing a line after `start` steps with the same after `end`."""

    kind: ReasonKind
    seat: int
    text: str = ""
    start: int
    end: int
    before: int | None = None
    after: int | None = None
    route: str | None = None
    city: str | None = None
    ability: Ability | None = None
    marker: Marker | None = None
    category: Category | None = None
    rival: int | None = None


@dataclass(frozen=True, kw_only=True)
class Cause:
    """Why `seat`'s plan or move is good or bad. Playing `line` from before it shows that."""

    kind: CauseKind
    seat: int
    text: str = ""
    line: tuple[Step, ...]
    rival: int | None = None
    route: str | None = None
    target: str | None = None
    city: str | None = None
    marker: Marker | None = None
    ending: Ending | None = None
    before: int | None = None
    after: int | None = None


@dataclass(frozen=True, kw_only=True)
class Threat:
    """What a rival can do next turn. Playing `lead_in` and then `steps` shows it."""

    kind: ThreatKind
    seat: int
    text: str = ""
    route: str
    answered: bool
    """The plan spoils it. Then `lead_in` only passes, and otherwise it starts with the plan."""
    lead_in: tuple[Step, ...]
    steps: tuple[Step, ...]


@dataclass(frozen=True, kw_only=True)
class Choice:
    """A way to play the turn, up to a draw or another seat's decision."""

    steps: tuple[Step, ...]
    text: str
    seats: tuple[Outlook, ...]


@dataclass(frozen=True, kw_only=True)
class Judgement:
    """A move, judged from the position before it."""

    seat: int
    steps: tuple[Step, ...]
    verdict: Verdict
    text: str = ""
    win_chance_loss: float = 0.0
    points_loss: float = 0.0
    """In the expected final margin over the strongest rival."""
    seats: tuple[Outlook, ...]
    """Once the move is played."""
    forced: bool = False
    better: tuple[Step, ...] = ()
    better_line: tuple[Step, ...] = ()
    """The rest of the turn after the better move."""
    better_reasons: tuple[Reason, ...] = ()
    """Their line is `better` and then `better_line`."""
    reply: tuple[Step, ...] = ()
    """Expected after the move, up to the end of the next rival's turn or the punishing one's."""
    reply_reasons: tuple[Reason, ...] = ()
    causes: tuple[Cause, ...] = ()
    """What is wrong with the move, weightiest first."""
    unsure: bool = False
    """The searches did not settle the verdict."""
    decided: bool = False
    """The mover was all but sure to win or to lose, whatever it played."""
    better_seats: tuple[Outlook, ...] = ()
    """Once the better move is played."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, kw_only=True)
class Hint:
    """Advice for the seat to move. What lies beyond its depth is empty."""

    seat: int
    depth: HintDepth
    nudge: str
    plan: tuple[str, ...] = ()
    reasons: tuple[Reason, ...] = ()
    """Their line is `steps` and then `line`."""
    threats: tuple[Threat, ...] = ()
    seats: tuple[Outlook, ...] = ()
    steps: tuple[Step, ...] = ()
    """The rest of the turn, up to a draw or another seat's decision."""
    line: tuple[Step, ...] = ()
    """Expected after `steps`, by all seats."""
    alternatives: tuple[Choice, ...] = ()
    judgement: Judgement | None = None
    """Of the move that was asked about."""
    assumptions: tuple[str, ...] = ()
    causes: tuple[Cause, ...] = ()
    """Why the plan is good, and what happens otherwise."""
    forecast: Forecast | None = None
    unsearched: bool = False
    """From a service: the time ran out before the plan had more than a glance."""

    def __str__(self) -> str:
        asked = [self.judgement.text] if self.judgement else []
        notes = [cause.text for cause in self.causes] + [threat.text for threat in self.threats]
        ahead = [self.forecast.text, self.forecast.game_plan] if self.forecast else []
        return "\n".join(filter(None, [*asked, self.nudge, *self.plan, *notes, *ahead]))


@dataclass(frozen=True, kw_only=True)
class ReviewedMove(Judgement):
    """A judged move, and its place in the record."""

    number: int
    """Among all the record's moves, from 1."""
    entry: int
    """The index of its first step in the game's history."""
    turn: int
    """Every seat's turn counts, from 1 at the record's start."""
    round: int
    scores: tuple[int, ...] = ()
    """Each seat's, after the move, as if the game ended there."""
    stand_in: bool = False
    """A stand-in played it, after the seat's own player had forfeited."""


@dataclass(frozen=True, kw_only=True)
class Draw:
    """A marker that `seat` turned over, and what that did to the win chances."""

    seat: int
    marker: Marker
    luck: tuple[float, ...]
    """Each seat's win chance with this marker, less the mean over all that could have come."""
    after_move: int


@dataclass(frozen=True, kw_only=True)
class SeatSummary:
    """How one seat played. Forced moves and a stand-in's are not counted."""

    seat: int
    name: str
    accuracy: float | None
    """From 0 to 100, or None if the seat had no choice to make in an undecided position."""
    best: int
    good: int
    inaccuracies: int
    mistakes: int
    blunders: int
    worst_moves: tuple[int, ...] = ()
    """Its costliest errors by `number`, the worst first."""
    luck: float = 0.0
    """The win chance that the draws gave it."""
    win_chance_lost: float = 0.0
    """By its own moves."""
    stand_in_moves: int = 0
    score: Score | None = None
    """At the end of the record."""


@dataclass(frozen=True, kw_only=True)
class TurningPoint:
    """A move that shaped the result, by its `number`."""

    move: int
    text: str


@dataclass(frozen=True, kw_only=True, repr=False)
class Review:
    """A game's moves, judged."""

    moves: tuple[ReviewedMove, ...]
    total: int
    """The moves asked for. It is more than `len(moves)` if the review was cut short."""
    seats: tuple[SeatSummary, ...]
    turning_points: tuple[TurningPoint, ...]
    chart_svg: str
    assumptions: tuple[str, ...] = ()
    score_chart_svg: str = ""
    draws: tuple[Draw, ...] = ()
    notes: tuple[str, ...] = ()
    """What a reader should know, such as that a stand-in played."""
    game: Game = field(compare=False)
    forbid: frozenset[str] = field(default=frozenset(), compare=False)

    def saved(self) -> str:
        """The review with its record, as JSON text that `Review.open` reads."""
        from hansa.coach.saving import saved_text  # which reads this module

        return saved_text(self)

    @staticmethod
    def open(saved: str | bytes, *, language: str = "en", board: Board | None = None) -> Review:
        """Read what `saved` gave, with no search. A changed board is given beside it."""
        from hansa.coach.saving import SavedReviewer

        return SavedReviewer(saved, language=language, board=board).run()

    def __repr__(self) -> str:
        return f"<Review of {len(self.moves)} moves>"

    def _repr_svg_(self) -> str:
        return self.chart_svg
