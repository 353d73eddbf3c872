"""Puts a judgement into words: the verdict, the cost, the better move and the reply."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from hansa.coach.clauses import clause
from hansa.coach.lines import Part, parts_of, played
from hansa.coach.phrases import outline
from hansa.coach.reasons import reasons_for
from hansa.coach.results import Judgement, Reason, ReasonKind, Verdict
from hansa.coach.words import Voice, counted, listed, percent
from hansa.engine.game import Game
from hansa.search.results import Outlook

VERDICT_NAMES = {
    Verdict.BEST: "the best move",
    Verdict.GOOD: "a good move",
    Verdict.INACCURACY: "an inaccuracy",
    Verdict.MISTAKE: "a mistake",
    Verdict.BLUNDER: "a blunder",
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
    better = parts_of(game, judgement.better + judgement.better_line)
    better_reasons = _reasons(better, {seat}, voice)
    if better:
        opening = "Better" if judgement.verdict.is_error else "A little better"
        own = [part for part in better if part.seat == seat]
        sentences.append(f"{opening}: {outline(own, voice)}.{_gist(better_reasons, voice)}")
    reply = parts_of(played(game, judgement.steps), judgement.reply)
    reply_reasons = _reasons(reply, {part.seat for part in reply} - {seat}, voice)
    if answers := [part for part in reply if part.seat != seat]:
        rival = answers[-1].before.turn if answers[-1].before.turn != seat else answers[0].seat
        theirs = [part for part in answers if part.seat == part.before.turn == rival] or answers[:1]
        told = [(reason, part) for reason, part in reply_reasons if any(part is p for p in theirs)]
        expected = f"Expect {voice.name(rival)} to {outline(theirs, voice)}."
        sentences.append(expected + _gist(told, voice))
    return replace(
        judgement,
        text=" ".join(sentences),
        better_reasons=tuple(reason for reason, _ in better_reasons),
        reply_reasons=tuple(reason for reason, _ in reply_reasons),
    )


def _verdict(judgement: Judgement, best_chance: float, voice: Voice) -> str:
    if judgement.forced:
        return "The only move."
    name = VERDICT_NAMES[judgement.verdict].capitalize()
    costs = []
    was, now = percent(best_chance), percent(judgement.seats[judgement.seat - 1].win_chance)
    if judgement.win_chance_loss and was != now:
        costs.append(f"lowers {voice.whose(judgement.seat)} win chance from {was} to {now}")
    if points := round(judgement.points_loss):
        costs.append(f"costs about {counted(points, 'point')}")
    return f"{name}: it {listed(costs)}." if costs else f"{name}."


def _reasons(parts: Sequence[Part], seats: set[int], voice: Voice) -> _Told:
    return [
        (reason, part)
        for index, part in enumerate(parts)
        if part.seat in seats
        for reason in reasons_for(parts, index, voice)
    ]


def _gist(reasons: _Told, voice: Voice) -> str:
    """A sentence on the weightiest reasons, with a space before it, or nothing."""
    claimed = {part.first.route for _, part in reasons if part.first.reward}
    telling = [
        (reason, part)
        for reason, part in reasons
        if reason.kind in _TELLING
        and not (reason.kind is ReasonKind.ROUTE and reason.route in claimed)
    ]
    telling.sort(key=lambda told: _TELLING.index(told[0].kind))
    ends = bool(telling) and telling[0][1].after.is_over
    clauses = [clause(*told, voice) for told in telling[: 1 if ends else _MOST_TOLD]]
    return f" That {listed(clauses)}." if clauses else ""
