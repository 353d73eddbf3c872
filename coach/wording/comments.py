"""Puts a judgement into words: the verdict, the cost, the reply and the better move."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from hansa.coach.analysis.lines import Part, parts_of, played
from hansa.coach.analysis.reasons import reasons_for
from hansa.coach.results import Judgement, Reason, ReasonKind, Verdict
from hansa.coach.wording.clauses import clause
from hansa.coach.wording.fragments import Voice, counted, listed, percent
from hansa.coach.wording.phrases import outline
from hansa.engine.game import Game
from hansa.engine.terms import StepKind
from hansa.search.results import Outlook

_VERDICT_NAMES = {
    Verdict.BEST: "The best move",
    Verdict.GOOD: "A good move",
    Verdict.INACCURACY: "An inaccuracy",
    Verdict.MISTAKE: "A mistake",
    Verdict.BLUNDER: "A blunder",
}

# What a comment has room for, weightiest first. The typed reasons have the rest.
_TELLING = (
    ReasonKind.WIN,
    ReasonKind.END,
    ReasonKind.EAST_WEST,
    ReasonKind.CONTROL,
    ReasonKind.ABILITY,
    ReasonKind.MARKER,
    ReasonKind.BLOCK,
    ReasonKind.NETWORK,
    ReasonKind.ROUTE,
)
_MOST_TOLD = 2

_Told = list[tuple[Reason, Part]]


def commented(game: Game, judgement: Judgement, best: Sequence[Outlook], voice: Voice) -> Judgement:
    """The judgement with its text and reasons. `best` is the outlook after the better move."""
    seat = judgement.seat
    sentences = [_verdict(judgement, best[seat - 1].win_chance, voice)]
    reply = parts_of(played(game, judgement.steps), judgement.reply)
    reply_reasons = _reasons(reply, {part.seat for part in reply} - {seat}, voice)
    if theirs := _worth_telling([part for part in reply if part.seat != seat]):
        told = [(reason, part) for reason, part in reply_reasons if any(part is p for p in theirs)]
        expected = f"Expect {voice.name(theirs[0].seat)} to {outline(theirs, voice)}."
        sentences.append(expected + _gist(told, voice))
    better = parts_of(game, judgement.better + judgement.better_line)
    better_reasons = _reasons(better, {seat}, voice)
    if better:
        opening = "Better" if judgement.verdict.is_error else "A little better"
        own = [part for part in better if part.seat == seat]
        sentences.append(f"{opening}: {outline(own, voice)}.{_gist(better_reasons, voice)}")
    return replace(
        judgement,
        text=" ".join(sentences),
        better_reasons=tuple(reason for reason, _ in better_reasons),
        reply_reasons=tuple(reason for reason, _ in reply_reasons),
    )


def _worth_telling(parts: Sequence[Part]) -> list[Part]:
    """Of rivals' parts, their own turn, or else an answer to a displacement."""
    parts = [part for part in parts if part.first.kind is not StepKind.END]
    return [part for part in parts if part.seat == part.before.turn] or parts[:1]


def _verdict(judgement: Judgement, best_chance: float, voice: Voice) -> str:
    if judgement.forced:
        return "The only move."
    name = _VERDICT_NAMES[judgement.verdict]
    costs = []
    was, now = percent(best_chance), percent(judgement.seats[judgement.seat - 1].win_chance)
    if judgement.win_chance_loss and was != now:
        costs.append(f"lowers {voice.whose(judgement.seat)} win chance from {was} to {now}")
    if points := round(judgement.points_loss):
        costs.append(f"costs about {counted(points, 'point')}")
    joint = ":" if judgement.verdict.is_error else ", though"
    return f"{name}{joint} it {listed(costs)}." if costs else f"{name}."


def _reasons(parts: Sequence[Part], seats: set[int], voice: Voice) -> _Told:
    return [
        (reason, part)
        for index, part in enumerate(parts)
        if part.seat in seats
        for reason in reasons_for(parts, index, voice)
    ]


def _gist(reasons: _Told, voice: Voice) -> str:
    """A sentence on the weightiest reasons, with a space before it, or nothing."""
    telling = [(reason, part) for reason, part in reasons if _tells(reason, part)]
    telling.sort(key=lambda told: _TELLING.index(told[0].kind))
    ends = any(reason.kind in (ReasonKind.WIN, ReasonKind.END) for reason, _ in telling)
    one_of_a_kind = [next(same) for _, same in groupby(telling, lambda told: told[0].kind)]
    clauses = [clause(*told, voice) for told in one_of_a_kind[: 1 if ends else _MOST_TOLD]]
    return f" That {listed(clauses)}." if clauses else ""


def _tells(reason: Reason, part: Part) -> bool:
    if reason.kind is ReasonKind.ROUTE and reason.route:
        nearly_full = (reason.after or 0) >= part.after.board.routes[reason.route].posts - 1
        return nearly_full and bool(reason.city or reason.ability or reason.marker)
    return reason.kind in _TELLING
