"""Hints and reviews as text for a terminal."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from hansa.coach.forecasts import Forecast
from hansa.coach.output import summaries
from hansa.coach.output.tables import padded, table, width, wrapped
from hansa.coach.results import Hint, HintDepth, Review, ReviewedMove
from hansa.coach.wording.catalogue import DEFAULT_LANGUAGE
from hansa.coach.wording.comments import mover
from hansa.coach.wording.voice import Voice, notation
from hansa.engine.game import Game
from hansa.search.results import Outlook

WIDTH = 100

_BARS = "▁▂▃▄▅▆▇█"
_CHART_WIDTH = 60
_VERDICT_WIDTH = 10
_LIKELY = 0.5


def hint_text(game: Game, hint: Hint, language: str = DEFAULT_LANGUAGE) -> str:
    """A hint, as deep as it goes."""
    voice = Voice.of(game, language)
    say, blocks = voice.say, []
    if hint.judgement:
        asked = _wrap(notation(hint.judgement.steps), _label("head-your-move", voice))
        blocks.append([*asked, *_wrap(hint.judgement.text, "  ")])
    alone = hint.depth is HintDepth.NUDGE
    blocks.append(_wrap(hint.nudge, "" if alone else _label("head-nudge", voice)))
    plan = (_wrap(text, f"  {number}. ") for number, text in enumerate(hint.plan, 1))
    others = (
        [*_choice(other.text, other.seats, hint.seat), *_wrap(notation(other.steps), " " * 10)]
        for other in hint.alternatives
    )
    steps = [_choice(notation(hint.steps), hint.seats, hint.seat)] if hint.steps else []
    blocks += [
        _section(say("head-plan", player=voice.name(hint.seat)), plan),
        _section(say("head-why"), (_wrap(cause.text, "  - ") for cause in hint.causes)),
        _section(say("head-threats"), (_wrap(threat.text, "  ! ") for threat in hint.threats)),
        _section(say("head-steps"), steps),
        _section(say("head-alternatives"), others),
    ]
    if hint.seats:
        seats = zip(voice.names, hint.seats, strict=True)
        chances = (f"{name} {voice.percent(seat.win_chance)}" for name, seat in seats)
        blocks.append(_wrap(say("word-comma").join(chances), _label("head-chances", voice)))
    if hint.forecast and hint.forecast.game_plan:
        blocks += _forecast(game, hint.forecast, voice)
    return _joined([*blocks, _assumed(hint.assumptions, voice)])


def review_text(game: Game, review: Review, language: str = DEFAULT_LANGUAGE) -> str:
    """Every move with its verdict, the errors explained, and then the summary."""
    voice = Voice.of(game, language)
    say = voice.say
    if not review.total:
        return say("review-empty")
    names = max((width(mover(move, voice)) for move in review.moves), default=0)
    turns = groupby(review.moves, lambda move: move.turn)
    worst = (
        _wrap(summaries.fault(m, voice), f"  {padded(voice.name(m.seat), names)}{m.number:>5}  ")
        for m in summaries.worst_moves(review)
    )
    points = (
        _wrap(point.text, "  " + say("head-label", label=say("review-move", move=point.move)))
        for point in review.turning_points
    )
    blocks = [
        *(list(_turn(list(moves), names, voice)) for _, moves in turns),
        [table(summaries.accuracy_rows(review, voice)), *_wrap(say("review-luck"), "")],
        [say("head-score", over=game.is_over), table(summaries.score_rows(game, review, voice))],
        _section(say("head-worst"), worst),
        _section(say("head-turning-points"), points),
        *_sparklines(review.moves, voice),
        _assumed(review.assumptions, voice),
        [line for note in summaries.notes(review, voice) for line in _wrap(note, "")],
    ]
    return _joined(blocks)


def _forecast(game: Game, forecast: Forecast, voice: Voice) -> list[list[str]]:
    say, control = voice.say, []
    for index, name in enumerate(voice.names):
        chances = sorted((-each.control[index], each.city) for each in forecast.cities)
        cities = [f"{city} {-chance:.0%}" for chance, city in chances if -chance > _LIKELY]
        if cities:
            control.append(_wrap(", ".join(cities), "  " + say("head-label", label=name)))
    texts = (_wrap(text, "  ") for text in (forecast.text, forecast.game_plan))
    tables = summaries.expected_rows(game, forecast, voice), summaries.ability_rows(forecast, voice)
    return [
        _section(say("head-forecast"), texts),
        *([table(rows)] for rows in tables),
        _section(say("head-control"), control),
    ]


def _turn(moves: list[ReviewedMove], names: int, voice: Voice) -> Iterator[str]:
    yield voice.say("review-turn", turn=moves[0].turn, round=moves[0].round)
    for move in moves:
        verdict = padded(summaries.verdict(move, voice), _VERDICT_WIDTH)
        head = f"{move.number:>5}  {padded(mover(move, voice), names)}  {verdict}  "
        yield from _wrap(notation(move.steps), head)
        if move.verdict.is_error:
            yield from _wrap(move.text, " " * 9)
        if move.better and summaries.has_loss(move):
            yield from _wrap(summaries.loss(move, voice) + notation(move.better), " " * 9)


def _sparklines(moves: Sequence[ReviewedMove], voice: Voice) -> Iterator[list[str]]:
    if not moves:
        return
    count, names = min(len(moves), _CHART_WIDTH), max(map(width, voice.names))
    shown = [moves[(column + 1) * len(moves) // count - 1] for column in range(count)]
    top = max(1, *(max(move.scores) for move in shown))
    chances, scores = [voice.say("head-chances")], [voice.say("head-scores")]
    for index, name in enumerate(voice.names):
        head = f"  {padded(name, names)}  "
        heights = [move.seats[index].win_chance for move in shown]
        chances.append(f"{head}{_bars(heights)}  {voice.percent(heights[-1])}")
        totals = [move.scores[index] for move in shown]
        scores.append(f"{head}{_bars(total / top for total in totals)}  {totals[-1]}")
    yield from (chances, scores)


def _bars(heights: Iterable[float]) -> str:
    return "".join(_BARS[min(int(height * len(_BARS)), len(_BARS) - 1)] for height in heights)


def _choice(steps: str, seats: Sequence[Outlook], seat: int) -> list[str]:
    return _wrap(steps, f"  {seats[seat - 1].win_chance:>4.0%}  ")


def _assumed(assumptions: Sequence[str], voice: Voice) -> list[str]:
    return [line for text in assumptions for line in _wrap(text, _label("head-assumed", voice))]


def _label(message: str, voice: Voice) -> str:
    return voice.say("head-label", label=voice.say(message))


def _section(heading: str, items: Iterable[list[str]]) -> list[str]:
    lines = [line for item in items for line in item]
    return [heading, *lines] if lines else []


def _wrap(text: str, head: str) -> list[str]:
    return wrapped(text, max(WIDTH, width(head) + WIDTH // 2), head)


def _joined(blocks: Sequence[Sequence[str]]) -> str:
    return "\n\n".join("\n".join(block) for block in blocks if block)
