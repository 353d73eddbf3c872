"""A turn in sentences, and the game plan beyond it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from hansa.coach.analysis.lines import Part
from hansa.coach.analysis.searches.forecasting import MOST_ROUNDS
from hansa.coach.forecasts import Forecast, Goal
from hansa.coach.results import Reason, ReasonKind
from hansa.coach.wording.clauses import Clauses, amount
from hansa.coach.wording.phrases import claim_phrase, goes_without_saying, phrase
from hansa.coach.wording.voice import Voice
from hansa.engine.terms import StepKind

_LEAST_ENDING_CHANCE = 0.1


def tell_plan(
    parts: Sequence[Part], length: int, reasons: Sequence[Reason], voice: Voice
) -> Iterator[str]:
    """An item for each part of a line's first `length` steps, and for the claim after them."""
    clauses = Clauses(parts, parts[0].before, voice)
    for part in parts:
        own = [reason for reason in reasons if reason.start == part.start]
        if part.start >= length:
            if own:
                yield voice.say("line-next-turn", moves=claim_phrase(part.first, voice))
        elif part.seat != parts[0].seat:
            yield voice.say("line-expect", rival=voice.who(part.seat), moves=phrase(part, voice))
        elif not (part.start and goes_without_saying(part)):
            order = voice.sentence(phrase(part, voice))
            yield voice.paragraph([order, *_effects(own, part, clauses, voice)])


def _effects(
    reasons: Sequence[Reason], part: Part, clauses: Clauses, voice: Voice
) -> Iterator[str]:
    """A part's reasons as sentences: what it achieves, what it scores, and whether it ends all."""
    routes = {step.route for step in part.steps if step.kind is not StepKind.LIFT} - {None}
    named = routes.pop() if len(routes) == 1 else None
    points = [reason for reason in reasons if reason.kind is ReasonKind.POINTS]
    endings = [reason for reason in reasons if reason.kind in (ReasonKind.WIN, ReasonKind.END)]
    said = [r for r in reasons if r.kind is ReasonKind.PERMANENT and len(part.steps) > 1]
    groups = (
        [clauses.clause(r, named=named) for r in reasons if r not in points + endings + said],
        [clauses.points(list(own)) for _, own in groupby(points, lambda reason: reason.seat)],
        [clauses.clause(reason) for reason in endings],
    )
    for order, group in enumerate(filter(None, groups), 1):
        yield voice.say("line-effect", order=order, clauses=voice.clauses(group))


def worded_forecast(forecast: Forecast, voice: Voice, *, is_over: bool) -> Forecast:
    """A forecast with its text and game plan. `is_over` is for a plan that ends the game."""
    if is_over:
        return replace(forecast, text=voice.say("forecast-over"))
    return replace(forecast, text=_end(forecast, voice), game_plan=_goals(forecast.goals, voice))


def _end(forecast: Forecast, voice: Voice) -> str:
    say = voice.say
    likely = sorted(forecast.endings, key=lambda each: -each.chance)
    if sum(each.chance for each in likely) < 0.5:
        return say("forecast-endless", rounds=MOST_ROUNDS)
    when = say(
        "forecast-when",
        middle=forecast.last_round,
        earliest=forecast.earliest_round,
        latest=forecast.latest_round,
        sure=forecast.earliest_round == forecast.latest_round,
    )
    endings = (
        say("forecast-ending", ending=each.ending, chance=voice.percent(each.chance))
        for each in likely
        if each.chance >= _LEAST_ENDING_CHANCE
    )
    how = say("forecast-how", games=forecast.games, endings=say.listed(endings))
    return voice.paragraph([when, how])


def _goals(goals: Sequence[Goal], voice: Voice) -> str:
    say, sentences, deeds = voice.say, [], []
    if gains := [amount({g.category: round(g.points or 0)}, voice) for g in goals if g.category]:
        sentences.append(say("forecast-points", amounts=say.listed(gains)))
    if abilities := [say("word-ability", ability=goal.ability) for goal in goals if goal.ability]:
        deeds.append(say("forecast-develop", abilities=say.listed(abilities)))
    if cities := [goal.city for goal in goals if goal.city]:
        deeds.append(say("forecast-control", cities=say.listed(cities)))
    deeds += [say("forecast-link", chance=voice.percent(g.chance)) for g in goals if g.east_west]
    if deeds:
        sentences.append(say("forecast-goals", first=not gains, goals=voice.clauses(deeds)))
    return voice.paragraph(sentences) or say("forecast-hold")
