"""The one idea of a plan that a nudge points at."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from hansa.coach.analysis.tactics import Line
from hansa.coach.results import Cause, CauseKind, Reason, ReasonKind, Threat, ThreatKind
from hansa.engine.terms import Marker, Phase, Reward, StepKind


class Theme(StrEnum):
    """What a plan is about, weightiest first."""

    FORCED = auto()
    WIN = auto()
    FINISH = auto()
    THREAT = auto()
    TRAP = auto()
    LINK = auto()
    DELAY = auto()
    TABLE = auto()
    TOLL = auto()
    PERMIT = auto()
    DEVELOP = auto()
    HASTEN = auto()
    PRIZE = auto()
    CONTROL = auto()
    PERMANENT = auto()
    OFFICE = auto()
    PRESTIGE = auto()
    USE = auto()
    RACE = auto()
    SQUAT = auto()
    FREE_FILL = auto()
    BLOCK = auto()
    BUILD_ABILITY = auto()
    BUILD_MARKER = auto()
    BUILD_OFFICE = auto()
    REGROUP = auto()
    GATHER = auto()
    LURE = auto()
    MARKER = auto()
    REFILL = auto()
    ANSWER = auto()
    BUILD = auto()
    PAWN = auto()
    ENOUGH = auto()


@dataclass(frozen=True)
class Idea:
    """A theme, with the rival, the marker or a city near the route that it concerns."""

    theme: Theme
    rival: int | None = None
    marker: Marker | None = None
    city: str | None = None


_OF_CAUSE = {
    CauseKind.TRAP: Theme.TRAP,
    CauseKind.DELAY: Theme.DELAY,
    CauseKind.TOLL: Theme.TOLL,
    CauseKind.HASTEN: Theme.HASTEN,
    CauseKind.OTHERWISE: Theme.RACE,
    CauseKind.SQUAT: Theme.SQUAT,
    CauseKind.BAIT: Theme.SQUAT,
    CauseKind.BREAK_UP: Theme.REGROUP,
    CauseKind.GATHERS: Theme.GATHER,
}
_OF_REASON = {
    ReasonKind.END: Theme.FINISH,
    ReasonKind.PERMIT: Theme.PERMIT,
    ReasonKind.MARKER: Theme.PRIZE,
    ReasonKind.CONTROL: Theme.CONTROL,
    ReasonKind.PERMANENT: Theme.PERMANENT,
    ReasonKind.BLOCK: Theme.BLOCK,
    ReasonKind.LURE: Theme.LURE,
}
_OF_REWARD = {
    Reward.TABLE: Theme.TABLE,
    Reward.DEVELOP: Theme.DEVELOP,
    Reward.OFFICE: Theme.OFFICE,
    Reward.EXTRA: Theme.OFFICE,
    Reward.NONE: Theme.PRESTIGE,
}


def main_idea(
    line: Line, reasons: Sequence[Reason], causes: Sequence[Cause], threats: Sequence[Threat]
) -> Idea:
    """The weightiest idea that the plan holds."""
    ideas = [*_in_steps(line), *_in_reasons(line, reasons)]
    for cause in causes:
        if cause.kind in _OF_CAUSE:
            ideas.append(Idea(_OF_CAUSE[cause.kind], cause.rival, cause.marker))
        elif cause.kind is CauseKind.FREE_FILL and cause.rival is None:
            ideas.append(Idea(Theme.FREE_FILL))
    grave = (ThreatKind.WIN, ThreatKind.EAST_WEST)
    ideas += [Idea(Theme.THREAT, t.seat) for t in threats if t.answered and t.kind in grave]
    return min(ideas, key=lambda idea: list(Theme).index(idea.theme), default=Idea(Theme.ENOUGH))


def _in_steps(line: Line) -> Iterator[Idea]:
    if len(line.own[0].steps) == len(line.own) == len(line.game.legal_steps()) == 1:
        yield Idea(Theme.FORCED)
    for part in line.own:
        step = part.first
        if step.reward:
            yield Idea(_OF_REWARD[step.reward])
        elif step.kind is StepKind.USE:
            yield Idea(Theme.USE, marker=step.marker)
        elif step.kind is StepKind.INCOME:
            yield Idea(Theme.REFILL)
        elif part.before.phase is Phase.MARKER:
            yield Idea(Theme.MARKER)
        elif step.province:
            yield Idea(Theme.PAWN)
        elif part.routes:
            theme = Theme.ANSWER if part.is_answer else Theme.BUILD
            yield Idea(theme, city=_landmark(line, part.routes[-1]))


def _in_reasons(line: Line, reasons: Sequence[Reason]) -> Iterator[Idea]:
    for reason in reasons:
        if reason.kind is ReasonKind.WIN:
            hindered = any(part.first.kind is StepKind.DISPLACE for part in line.own)
            yield Idea(Theme.FINISH if hindered else Theme.WIN)
        elif reason.kind is ReasonKind.EAST_WEST and not reason.after:
            yield Idea(Theme.LINK)
        elif reason.kind in _OF_REASON:
            yield Idea(_OF_REASON[reason.kind], reason.rival)
        elif reason.kind is ReasonKind.ROUTE:
            aims = {
                Theme.BUILD_ABILITY: reason.ability,
                Theme.BUILD_MARKER: reason.marker,
                Theme.BUILD_OFFICE: reason.city,
            }
            yield from (Idea(theme) for theme, aim in aims.items() if aim)


def _landmark(line: Line, route: str) -> str:
    board = line.game.board
    ends = [board.cities[name] for name in board.routes[route].cities]
    return max(ends, key=lambda end: (bool(end.abilities), len(end.spaces))).name
