"""Judges a move against the best one, with a search of the same size for each."""

from __future__ import annotations

from dataclasses import dataclass, replace

from hansa.coach.comments import commented
from hansa.coach.lines import first_move, has_turn, played
from hansa.coach.results import Judgement, Verdict
from hansa.coach.thinker import Thinker
from hansa.coach.verdicts import verdict_for
from hansa.coach.words import Voice
from hansa.engine.game import Game
from hansa.engine.steps import Step
from hansa.search.results import Outlook, Suggestion
from hansa.search.thinking import find_win

Steps = tuple[Step, ...]

# Shares of one judgement's time. Most moves need only the first search, or the first look at each
# of the two moves. Before a move is called an error, both get a second and longer look.
CHOICE_SHARE = 0.25
LOOKS = ((0.1, 1), (0.25, 3))
"""The share of the time, and the multiple of the simulations."""

# A move that keeps this much more win chance than the engine's is as good, whatever its margin.
_NOISE = 0.005


@dataclass(frozen=True)
class _Appraisal:
    """What follows from a move."""

    steps: Steps
    seats: tuple[Outlook, ...]
    line: Steps
    wins: bool
    """The mover is sure to win."""


def judge(
    game: Game,
    steps: Steps,
    thinker: Thinker,
    voice: Voice,
    *,
    choice: Suggestion | None = None,
    sequel: Steps = (),
    with_reply: bool = False,
) -> Judgement:
    """Judge legal steps of the seat to move.

    `choice` is the engine's own, if that is known. `sequel` is what the same seat went on to play
    with nobody else deciding, which may prove that the move wins. A move that is no error gets a
    reply only `with_reply`.
    """
    seat = game.to_move
    assert seat is not None
    forced = _is_forced(game, steps)
    if choice is None:
        choice = thinker.think(game, LOOKS[0][0] if forced else CHOICE_SHARE)
    own = _sure_win(game, steps, sequel) if sequel else None
    if own is None and _agrees(game, steps, choice.steps):
        line = (*choice.steps, *choice.line)[len(steps) :]
        own = _Appraisal(steps, choice.seats, line, choice.proven_winner == seat)
    judgement = None
    if own is None:
        judgement, own, best = _compare(game, steps, choice, thinker)
    if judgement is None:
        judgement = Judgement(
            seat=seat, steps=steps, verdict=Verdict.BEST, text="", seats=own.seats, forced=forced
        )
        best = own
    if judgement.verdict.is_error or (with_reply and judgement.better):
        after = played(game, best.steps)
        if has_turn(game, seat) and has_turn(after, seat):
            judgement = replace(judgement, better_line=thinker.play_out(after, best.line))
    if judgement.verdict.is_error or with_reply:
        reply = thinker.play_out(played(game, steps), own.line, past_seat=seat)
        judgement = replace(judgement, reply=reply)
    return commented(game, judgement, best.seats, voice)


def _compare(
    game: Game, steps: Steps, choice: Suggestion, thinker: Thinker
) -> tuple[Judgement | None, _Appraisal, _Appraisal]:
    """The judgement, unless the move is as good as the best, and the two appraisals behind it."""
    seat = game.to_move or 0
    win = find_win(game) if has_turn(game, seat) else None
    better = first_move(game, win or choice.steps)
    for share, scale in LOOKS:
        own = _appraise(game, steps, thinker, share, scale)
        if own.wins:
            return None, own, own
        best = _sure_win(game, better, win[len(better) :]) if win else None
        best = best or _appraise(game, better, thinker, share, scale)
        loss = best.seats[seat - 1].win_chance - own.seats[seat - 1].win_chance
        points = _margin(best.seats, seat) - _margin(own.seats, seat)
        if not best.wins and loss <= 0 and (points <= 0 or loss < -_NOISE):
            return None, own, best
        loss, points = max(loss, 0.0), max(points, 0.0)
        verdict = verdict_for(loss, points, game.rules.players, win_missed=best.wins)
        if not verdict.is_error:
            break
    judgement = Judgement(
        seat=seat,
        steps=steps,
        verdict=verdict,
        text="",
        win_chance_loss=loss,
        points_loss=points,
        seats=own.seats,
        better=better,
    )
    return judgement, own, best


def _appraise(game: Game, steps: Steps, thinker: Thinker, share: float, scale: int) -> _Appraisal:
    seat = game.to_move or 0
    after = played(game, steps)
    if after.is_over:
        return _Appraisal(steps, _result(after), (), after.winners == (seat,))
    if after.to_move == seat and has_turn(after, seat) and (win := find_win(after)):
        return _Appraisal(steps, _result(played(after, win)), win, True)
    # The search starts one step early, since the move may lead to a draw. It then weighs each
    # marker that could come, so luck has no part in the verdict.
    found = thinker.think(
        played(game, steps[:-1]), share, scale=scale, first_steps=steps[-1:], whole_turn=True
    )
    return _Appraisal(steps, found.seats, found.steps[1:] + found.line, found.proven_winner == seat)


def _sure_win(game: Game, steps: Steps, rest: Steps) -> _Appraisal | None:
    end = played(game, steps + rest)
    won = end.is_over and end.winners == (game.to_move,)
    return _Appraisal(steps, _result(end), rest, True) if won else None


def _result(game: Game) -> tuple[Outlook, ...]:
    return tuple(
        Outlook((seat in game.winners) / len(game.winners), float(score.total))
        for seat, score in enumerate(game.scores(), 1)
    )


def _margin(seats: tuple[Outlook, ...], seat: int) -> float:
    scores = [outlook.expected_score for outlook in seats]
    return scores.pop(seat - 1) - max(scores)


def _is_forced(game: Game, steps: Steps) -> bool:
    game = game.copy()
    for step in steps:
        if len(game.legal_steps()) > 1:
            return False
        game.play(step)
    return True


def _agrees(game: Game, steps: Steps, chosen: Steps) -> bool:
    """Whether the steps start the engine's choice, or come to the same in another order."""
    chosen = chosen[: len(steps)]
    return steps == chosen or played(game, steps).state.key() == played(game, chosen).state.key()
