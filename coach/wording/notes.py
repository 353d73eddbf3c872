"""Causes, threats and nudges in words. Each is a whole sentence of the catalogue."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from hansa.coach.analysis.ideas import Idea
from hansa.coach.analysis.lines import has_turn, last_claim, played
from hansa.coach.results import Cause, Threat
from hansa.coach.wording.phrases import claim_phrase
from hansa.coach.wording.voice import Voice
from hansa.engine.core.numbers import PRESTIGE_TO_END
from hansa.engine.game import Game
from hansa.engine.terms import Ending, Reward


def worded_cause(game: Game, cause: Cause, voice: Voice, *, error: bool) -> Cause:
    """A cause with its text, as the idea of a plan or as what is wrong with an `error`."""
    end, claim = played(game, cause.line), last_claim(cause.line)
    route = game.board.routes.get(cause.target or cause.route or "")
    marker = cause.marker or end.position.markers.get(cause.route or "")
    names = ("route", "target", "city", "ending", "before", "after")
    fields: dict[str, Any] = {name: getattr(cause, name) for name in names}
    text = voice.say(
        f"cause-{cause.kind}",
        **fields,
        player=voice.who(cause.seat),
        rival=voice.who(cause.rival),
        own=cause.rival is None,
        error=error,
        marker=marker,
        prize=bool(marker),
        posts=route.posts if route else None,
        claim=claim_phrase(claim, voice) if claim else None,
        now=has_turn(game, cause.rival or 0),
        left=(cause.after or 0) < (cause.before or 0),
        limit=game.board.complete_cities if cause.ending is Ending.CITIES else PRESTIGE_TO_END,
        over=end.is_over,
        wins=end.winners == (cause.rival or cause.seat,),
        winners=voice.several(end.winners) if end.winners else None,
    )
    return replace(cause, text=text)


def worded_threat(game: Game, threat: Threat, voice: Voice) -> Threat:
    """A threat with its text."""
    start = played(game, threat.lead_in)
    end, claim = played(start, threat.steps), last_claim(threat.steps)
    marker = start.position.markers.get(threat.route)
    held = [
        (each.routes.get(threat.route), each.ships.get(threat.route))
        for each in (game.position, start.position)
    ]
    text = voice.say(
        f"threat-{threat.kind}",
        rival=voice.name(threat.seat),
        route=threat.route,
        claims=bool(claim),
        claim=claim_phrase(claim, voice) if claim else None,
        bare=bool(claim and claim.reward is Reward.NONE),
        marker=marker,
        prize=bool(marker),
        now=has_turn(game, threat.seat),
        already=held[0] == held[1],
        answered=threat.answered,
        points=end.scores()[threat.seat - 1].total,
        winners=voice.several(end.winners) if end.winners else None,
        count=len(end.winners),
    )
    return replace(threat, text=text)


def nudge(idea: Idea, voice: Voice) -> str:
    """Point at an idea, without saying how to carry it out."""
    message = f"nudge-{idea.theme.replace('_', '-')}"
    return voice.say(message, rival=voice.who(idea.rival), marker=idea.marker, city=idea.city)
