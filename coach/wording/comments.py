"""Puts a judgement into words: the verdict, the cost, the causes, the reply and the better move."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from hansa.coach.analysis.lines import Part, parts_of, played
from hansa.coach.analysis.summary import Swing
from hansa.coach.analysis.survey import pieces_on
from hansa.coach.results import Judgement, Reason, ReasonKind, ReviewedMove, TurningPoint, Verdict
from hansa.coach.wording.clauses import Clauses
from hansa.coach.wording.notes import worded_cause
from hansa.coach.wording.phrases import goes_without_saying, own_line, runs
from hansa.coach.wording.voice import Voice
from hansa.engine.game import Game

# What a comment has room for, weightiest first. The typed reasons have the rest.
_TELLING = (
    ReasonKind.WIN,
    ReasonKind.END,
    ReasonKind.EAST_WEST,
    ReasonKind.CONTROL,
    ReasonKind.PERMIT,
    ReasonKind.ABILITY,
    ReasonKind.MARKER,
    ReasonKind.BLOCK,
    ReasonKind.NETWORK,
    ReasonKind.ROUTE,
)
_MOST_TOLD = 2
_MOST_REPLY_PARTS = 8
"""Unless a cause rests on more, or the reply ends the game."""


def commented(game: Game, judgement: Judgement, voice: Voice, *, asked: bool = False) -> Judgement:
    """The judgement with all its texts. One that was `asked` for always tells its reply."""
    reply = parts_of(played(game, judgement.steps), judgement.reply)
    better = parts_of(game, judgement.better + judgement.better_line)
    of_reply, of_better = Clauses(reply, game, voice), Clauses(better, game, voice)
    causes = tuple(worded_cause(game, cause, voice, error=True) for cause in judgement.causes)
    sentences = [_verdict(judgement, voice), voice.say("verdict-unsure") * judgement.unsure]
    sentences += [cause.text for cause in causes]
    sentences += _reply(judgement, reply, of_reply, voice, asked)
    if better:
        sentences.append(own_line(better, voice, better=judgement.verdict.is_error))
        if gist := _gist(judgement.better_reasons, better, of_better, voice):
            sentences.append(voice.say("line-effect", order=1, clauses=gist))
    return replace(
        judgement,
        text=voice.paragraph(sentences),
        causes=causes,
        better_reasons=of_better.worded(judgement.better_reasons),
        reply_reasons=of_reply.worded(judgement.reply_reasons),
    )


def mover(move: ReviewedMove, voice: Voice) -> str:
    """Who played a move: its seat, or that seat's stand-in."""
    name = voice.name(move.seat)
    stand_in = voice.say("text-aside", text=name, aside=voice.say("review-stand-in"))
    return stand_in if move.stand_in else name


def turning_point(swing: Swing, voice: Voice) -> TurningPoint:
    """A swing in words."""
    move = swing.move
    before, after = _chances(move, voice)
    fall = voice.say(
        "review-swing",
        verdict=move.verdict,
        player=mover(move, voice),
        before=before,
        after=after,
        unsure=move.unsure,
    )
    rival = voice.who(swing.favourite)
    lead = voice.say("review-favourite", rival=rival, stays=swing.for_good) if rival else ""
    return TurningPoint(move=move.number, text=voice.paragraph([fall, lead]))


def _chances(judgement: Judgement, voice: Voice) -> list[str]:
    """The mover's win chance after the better move, and after this one."""
    outlooks = (judgement.better_seats or judgement.seats, judgement.seats)
    return [voice.percent(seats[judgement.seat - 1].win_chance) for seats in outlooks]


def _verdict(judgement: Judgement, voice: Voice) -> str:
    say, costs = voice.say, []
    if judgement.forced:
        return say("verdict-forced")
    before, after = _chances(judgement, voice)
    if judgement.win_chance_loss and before != after:
        player = voice.who(judgement.seat)
        costs.append(say("verdict-chance", player=player, before=before, after=after))
    if points := round(judgement.points_loss):
        costs.append(say("verdict-points", points=points))
    if not costs:
        return say("verdict-plain", verdict=judgement.verdict)
    return say("verdict-costs", verdict=judgement.verdict, costs=voice.clauses(costs))


def _reply(
    judgement: Judgement, parts: Sequence[Part], clauses: Clauses, voice: Voice, asked: bool
) -> Iterator[str]:
    """The reply from its first step, by all seats, as far as it bears on the verdict."""
    line = judgement.steps + judgement.reply
    shown = (cause.line for cause in judgement.causes if line[: len(cause.line)] == cause.line)
    needed = max(map(len, shown), default=0) - len(judgement.steps)
    parts = [part for part in parts if not goes_without_saying(part)]
    is_grave = judgement.verdict in (Verdict.MISTAKE, Verdict.BLUNDER)
    if not parts or not (asked or is_grave or needed > 0):
        return
    most = len(parts) if parts[-1].after.is_over else _MOST_REPLY_PARTS * (asked or is_grave)
    told = [part for index, part in enumerate(parts) if index < most or part.start < needed]
    for seat, moves in runs(told, voice):
        message = "line-goes-on" if seat == judgement.seat else "line-expect"
        yield voice.say(message, player=voice.who(seat), rival=voice.who(seat), moves=moves)
    last = next((part for part in reversed(told) if part.seat != judgement.seat), None)
    if last and (asked or is_grave):
        starts = {part.start for part in told if part.seat == last.seat}
        reasons = [reason for reason in judgement.reply_reasons if reason.start in starts]
        if gist := _gist(reasons, told, clauses, voice):
            yield voice.say("line-effect-for", rival=voice.who(last.seat), clauses=gist)
    if 0 < len(told) < len(parts) and parts[len(told)].when == told[-1].when:
        yield voice.say("line-cut")


def _gist(
    reasons: Sequence[Reason], told_parts: Sequence[Part], clauses: Clauses, voice: Voice
) -> str:
    """The weightiest reasons as a list of clauses, or nothing."""
    telling = [reason for reason in reasons if _tells(reason, told_parts)]
    telling.sort(key=lambda reason: _TELLING.index(reason.kind))
    ends = any(reason.kind in (ReasonKind.WIN, ReasonKind.END) for reason in telling)
    one_of_a_kind = [next(same) for _, same in groupby(telling, lambda reason: reason.kind)]
    told = one_of_a_kind[: 1 if ends else _MOST_TOLD]
    return voice.clauses(map(clauses.clause, told)) if told else ""


def _tells(reason: Reason, parts: Sequence[Part]) -> bool:
    """A route is told if the line leaves it filled. One that it claims has more to tell."""
    if reason.kind is ReasonKind.ROUTE and reason.route:
        end = parts[-1].after
        posts = end.board.routes[reason.route].posts
        return reason.after == posts == pieces_on(end, reason.route, reason.seat)
    return reason.kind in _TELLING
