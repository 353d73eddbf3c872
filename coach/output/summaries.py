"""The tables and short labels that the terminal and the HTML page share."""

from __future__ import annotations

from hansa.coach.analysis.searches.forecasting import categories
from hansa.coach.forecasts import Forecast
from hansa.coach.results import Review, ReviewedMove
from hansa.coach.wording.clauses import level
from hansa.coach.wording.voice import Voice, capital, notation
from hansa.engine.game import Game
from hansa.engine.terms import Ability

Rows = list[tuple[str, ...]]
"""The heading, then a row for each seat."""

_COUNTS = ("best", "good", "inaccuracies", "mistakes", "blunders")


def accuracy_rows(review: Review, voice: Voice) -> Rows:
    """Each seat's skill, and its luck beside it."""
    heads = ("seat", "accuracy", *_COUNTS, "lost", "luck")
    return [
        tuple(voice.say(f"head-{head}") for head in heads),
        *(
            (
                seat.name,
                "-" if seat.accuracy is None else voice.percent(round(seat.accuracy) / 100),
                *(str(getattr(seat, count)) for count in _COUNTS),
                str(round(100 * seat.win_chance_lost)),
                f"{round(100 * seat.luck):+}",
            )
            for seat in review.seats
        ),
    ]


def score_rows(game: Game, review: Review, voice: Voice) -> Rows:
    """Each seat's score at the end of the record, by category."""
    parts, scores = [*categories(game), "total"], game.scores()
    rows = ((s.name, *(str(getattr(scores[s.seat - 1], p)) for p in parts)) for s in review.seats)
    return [(voice.say("head-seat"), *_score_heads(game, voice)), *rows]


def expected_rows(game: Game, forecast: Forecast, voice: Voice) -> Rows:
    """Each seat's expected points by category, and its chance of East-West."""
    rows = [(voice.say("head-expected"), *_score_heads(game, voice), voice.say("head-east-west"))]
    for seat in forecast.seats:
        points = [each.points for each in seat.points]
        figures = (f"{figure:.0f}" for figure in (*points, sum(points)))
        rows.append((voice.name(seat.seat), *figures, f"{seat.east_west:.0%}"))
    return rows


def ability_rows(forecast: Forecast, voice: Voice) -> Rows:
    """The abilities that each seat will probably end with."""
    heads = (capital(voice.say("word-ability", ability=ability)) for ability in Ability)
    rows = (
        (voice.name(seat.seat), *(level(a.ability, a.place, voice) for a in seat.abilities))
        for seat in forecast.seats
    )
    return [(voice.say("head-abilities"), *heads), *rows]


def notes(review: Review, voice: Voice) -> list[str]:
    """The review's own notes, and a notice if it was stopped early."""
    done = len(review.moves)
    stopped = voice.say("review-stopped", done=done, total=review.total)
    return [*review.notes, *[stopped] * (done < review.total)]


def worst_moves(review: Review) -> list[ReviewedMove]:
    """Seat by seat, each one's worst first."""
    by_number = {move.number: move for move in review.moves}
    return [by_number[number] for seat in review.seats for number in seat.worst_moves]


def fault(move: ReviewedMove, voice: Voice) -> str:
    """An error in short: its verdict, and its weightiest cause or else its steps."""
    detail = move.causes[0].text if move.causes else notation(move.steps)
    return voice.say("head-label", label=capital(verdict(move, voice))) + detail


def grade(move: ReviewedMove) -> str:
    """The verdict, unless the move was `forced`, or no error where the game was `decided`."""
    if move.forced:
        return "forced"
    return "decided" if move.decided and not move.verdict.is_error else move.verdict


def verdict(move: ReviewedMove, voice: Voice) -> str:
    """The grade in a word, with a mark if it is unsure."""
    if grade(move) == "decided":
        return voice.say("review-mark", mark="decided")
    word = voice.say("word-verdict", verdict=grade(move))
    doubt = voice.say("review-mark", mark="unsure")
    return voice.say("text-aside", text=word, aside=doubt) if move.unsure else word


def has_loss(move: ReviewedMove) -> bool:
    """Whether `loss` would show more than zeros."""
    return bool(round(100 * move.win_chance_loss, 1) or round(move.points_loss, 1))


def loss(move: ReviewedMove, voice: Voice) -> str:
    """A move's losses in short, to go before the better move's steps."""
    chance, points = round(100 * move.win_chance_loss, 1), round(move.points_loss, 1)
    return voice.say("review-loss", chance=chance, points=points)


def _score_heads(game: Game, voice: Voice) -> list[str]:
    heads = [capital(voice.say("word-category", category=each)) for each in categories(game)]
    return [*heads, voice.say("head-total")]
