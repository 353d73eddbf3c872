"""Reasons in words. Each is a clause with no subject, such as "takes control of Minden"."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from hansa.coach.analysis.lines import Part
from hansa.coach.analysis.survey import pieces_on
from hansa.coach.results import Category, Reason, ReasonKind
from hansa.coach.wording.voice import Voice
from hansa.engine.game import Game
from hansa.engine.position import TRACKS
from hansa.engine.terms import Ability


class Clauses:
    """The words for the reasons of one line. `shown` is the position that the reader sees."""

    def __init__(self, parts: Sequence[Part], shown: Game, voice: Voice) -> None:
        self._parts = {part.start: part for part in parts}
        self._shown, self._voice = shown, voice

    def worded(self, reasons: Sequence[Reason]) -> tuple[Reason, ...]:
        """The reasons, each with its text."""
        return tuple(replace(r, text=self._voice.sentence(self.clause(r))) for r in reasons)

    def clause(self, reason: Reason, *, named: str | None = None) -> str:
        """A reason's words. `named` is a route that the sentence has already named."""
        part, voice, board = self._parts[reason.start], self._voice, self._shown.board
        route = board.routes.get(reason.route or "")
        fields: dict[str, Any] = {
            name: getattr(reason, name)
            for name in ("before", "after", "route", "city", "ability", "marker")
        }
        fields |= {"player": voice.who(reason.seat), "rival": voice.who(reason.rival)}
        fields |= {"taken": bool(reason.rival), "count": reason.after}
        if route:
            fields |= {"posts": route.posts, "permanent": route.permanent}
            fields["named"] = route.name == named
        match reason.kind:
            case ReasonKind.WIN | ReasonKind.END:
                return _ending(part, voice)
            case ReasonKind.POINTS:
                return self.points([reason])
            case ReasonKind.ABILITY if reason.ability:
                return _development(reason.ability, reason.before or 0, reason.after or 0, voice)
            case ReasonKind.COMPLETE:
                fields["limit"] = board.complete_cities
                fields["late"] = 2 * (reason.after or 0) > board.complete_cities
            case ReasonKind.BLOCK if route and reason.rival:
                fields["later"] = pieces_on(self._shown, route.name, reason.rival) != reason.before
                if reason.before == route.posts:
                    return voice.say("reason-break", **fields)
            case ReasonKind.ROUTE if route:
                return self._held(reason.after == route.posts, fields)
        return voice.say(f"reason-{reason.kind}", **fields)

    def points(self, reasons: Sequence[Reason]) -> str:
        """One clause for all the changes that one part makes to one seat's score."""
        seat, voice = reasons[0].seat, self._voice
        changes = {r.category: (r.after or 0) - (r.before or 0) for r in reasons if r.category}
        whose: dict[str, Any] = {
            "own": seat == self._parts[reasons[0].start].seat,
            "rival": voice.who(seat),
        }
        gain, loss = (
            voice.say(message, amount=amount(amounts, voice), **whose) if amounts else ""
            for message, amounts in (
                ("reason-gain", {category: n for category, n in changes.items() if n > 0}),
                ("reason-loss", {category: -n for category, n in changes.items() if n < 0}),
            )
        )
        return voice.say("reason-but", gain=gain, loss=loss) if gain and loss else gain or loss

    def _held(self, is_full: bool, fields: dict[str, Any]) -> str:
        say = self._voice.say
        clause = say("reason-fill" if is_full else "reason-hold", **fields)
        aims = [
            say(f"reason-aim-{a}", **fields) for a in ("marker", "ability", "city") if fields[a]
        ]
        return say("reason-aim", clause=clause, aims=say.listed(aims)) if aims else clause


def amount(amounts: Mapping[Category, int], voice: Voice) -> str:
    """`3 prestige`, or `5 points (3 prestige, 2 for cities)`."""
    say = voice.say
    if len(amounts) > 1:
        shares = (say("reason-share", points=n, category=each) for each, n in amounts.items())
        total = sum(amounts.values())
        return say("reason-amounts", points=total, shares=say("word-comma").join(shares))
    ((category, points),) = amounts.items()
    return say("reason-amount", points=points, category=category)


def level(ability: Ability, place: int, voice: Voice) -> str:
    """What a player's board shows at a place on a track."""
    return voice.say("text-level", level=TRACKS[ability][place])


def _development(ability: Ability, before: int, after: int, voice: Voice) -> str:
    track = TRACKS[ability]
    same = track[before] == track[after]
    return voice.say(
        "reason-ability",
        ability=ability,
        change="none" if same else track[after],
        before=level(ability, before, voice),
        after=level(ability, after + same, voice),
    )


def _ending(part: Part, voice: Voice) -> str:
    totals = [score.total for score in part.after.scores()]
    own, winners = totals.pop(part.seat - 1), part.after.winners
    if winners == (part.seat,):
        return voice.say("reason-win", own=own, other=max(totals), tie=own == max(totals))
    if part.seat in winners:
        return voice.say("reason-shared", points=own)
    rival = voice.who(winners[0]) if len(winners) == 1 else voice.several(winners)
    return voice.say("reason-lose", rival=rival, own=own, other=max(totals))
