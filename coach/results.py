"""What hints and reviews report. coach.proto describes the same fields at more length."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from hansa.engine.steps import Step
from hansa.engine.terms import Ability, Marker
from hansa.search.results import Outlook


class HintDepth(StrEnum):
    """How much a hint gives away. Each depth includes those before it."""

    NUDGE = "nudge"
    PLAN = "plan"
    STEPS = "steps"


class Category(StrEnum):
    """A part of the final score, in the order of `Score`."""

    PRESTIGE = "prestige"
    ABILITIES = "abilities"
    MARKERS = "markers"
    TABLE = "table"
    CITIES = "cities"
    NETWORK = "network"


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
class Threat:
    """What a rival can do next turn. Playing `lead_in` and then `steps` shows it."""

    kind: ThreatKind
    seat: int
    text: str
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
    text: str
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
    """Expected after the move, up to the end of the next rival's turn."""
    reply_reasons: tuple[Reason, ...] = ()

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

    def __str__(self) -> str:
        asked = [self.judgement.text] if self.judgement else []
        return "\n".join([*asked, self.nudge, *self.plan, *(t.text for t in self.threats)])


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


@dataclass(frozen=True, kw_only=True)
class SeatSummary:
    """How one seat played. Forced moves are not counted."""

    seat: int
    name: str
    accuracy: float | None
    """From 0 to 100, or None if the seat had no choice to make."""
    best: int
    good: int
    inaccuracies: int
    mistakes: int
    blunders: int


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

    def __repr__(self) -> str:
        return f"<Review of {len(self.moves)} moves>"

    def _repr_svg_(self) -> str:
        return self.chart_svg
