"""Judges a move against the best one, with a search of the same size for each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from hansa.coach.analysis.lines import Steps, first_move, has_turn, played
from hansa.coach.analysis.thinker import Thinker
from hansa.coach.analysis.verdicts import verdict_for
from hansa.coach.results import Judgement, Verdict
from hansa.coach.wording.comments import commented
from hansa.coach.wording.fragments import Voice
from hansa.engine.game import Game
from hansa.search.results import Outlook, Suggestion

# Shares of one judgement's time, and multiples of its simulations. Most moves need only the search
# for the engine's choice, or a first look at each of the two. Before a move is called an error,
# both get a second and longer look.
CHOICE_SHARE = 0.25
FIRST_LOOK = (0.08, 1)
SECOND_LOOK = (0.18, 3)

# A move that keeps this much more win chance than the engine's is as good, whatever its margin.
_NOISE = 0.005


@dataclass(frozen=True)
class _Appraisal:
    """What follows from a move."""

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
    sequel: Sequence[Steps] = (),
    with_reply: bool = False,
) -> Judgement:
    """Judge legal steps of the seat to move.

    `choice` is the engine's own, if that is known. `sequel` is the moves that the same seat went
    on to play with nobody else deciding. A move that is no error gets a reply only `with_reply`.
    """
    trial = _Trial(game, steps, sequel, thinker)
    judgement, own, best = trial.run(choice)
    if judgement.better and (judgement.verdict.is_error or with_reply):
        after = played(game, judgement.better)
        if has_turn(after, trial.seat) and has_turn(game, trial.seat):
            judgement = replace(judgement, better_line=thinker.play_out(after, best.line))
    if judgement.verdict.is_error or with_reply:
        reply = thinker.play_out(played(game, steps), own.line, past_seat=trial.seat)
        judgement = replace(judgement, reply=reply)
    return commented(game, judgement, best.seats, voice)


_Finding = tuple[Judgement, _Appraisal, _Appraisal]
"""A judgement with no words yet, and the appraisals of the move and of the best one."""


class _Trial:
    """The searches that one move needs, and no more."""

    def __init__(self, game: Game, steps: Steps, sequel: Sequence[Steps], thinker: Thinker) -> None:
        self.game, self.steps, self.thinker = game, steps, thinker
        self.seat = game.to_move or 0
        self.forced = _is_forced(game, steps)
        self.sequels = list(accumulate(sequel, initial=()))
        """What followed the move, up to the end of each later move."""

    def run(self, choice: Suggestion | None) -> _Finding:
        game, steps = self.game, self.steps
        if won := self._won_by(steps, self.sequels[-1]):
            return self._as_best(won)
        choice = choice or self.thinker.think(game, FIRST_LOOK[0] if self.forced else CHOICE_SHARE)
        if _agrees(game, steps, choice.steps):
            line = (choice.steps + choice.line)[len(steps) :]
            return self._as_best(_Appraisal(choice.seats, line, choice.proven_winner == self.seat))
        win = self.thinker.find_win(game)
        better = first_move(game, win or choice.steps)
        sure = self._won_by(better, win[len(better) :]) if win else None
        own = self._appraise(steps, *FIRST_LOOK)
        if own.wins:
            return self._as_best(own)
        finding = self._weigh(own, better, sure or self._appraise(better, *FIRST_LOOK))
        if finding[0].verdict.is_error:
            own = self._with_hindsight(self._appraise(steps, *SECOND_LOOK))
            finding = self._weigh(own, better, sure or self._appraise(better, *SECOND_LOOK))
        return finding

    def _weigh(self, own: _Appraisal, better: Steps, best: _Appraisal) -> _Finding:
        loss = self._chance(best) - self._chance(own)
        points = _margin(best.seats, self.seat) - _margin(own.seats, self.seat)
        if own.wins or (not best.wins and loss <= 0 and (points <= 0 or loss < -_NOISE)):
            return self._as_best(own)
        loss, points = max(loss, 0.0), max(points, 0.0)
        judgement = replace(
            self._as_best(own)[0],
            verdict=verdict_for(loss, points, self.game.rules.players, win_missed=best.wins),
            win_chance_loss=loss,
            points_loss=points,
            better=better,
        )
        return judgement, own, best

    def _as_best(self, own: _Appraisal) -> _Finding:
        judgement = Judgement(
            seat=self.seat,
            steps=self.steps,
            verdict=Verdict.BEST,
            text="",
            seats=own.seats,
            forced=self.forced,
        )
        return judgement, own, own

    def _appraise(self, steps: Steps, share: float, scale: int) -> _Appraisal:
        after = played(self.game, steps)
        if after.is_over:
            return _Appraisal(_result(after), (), after.winners == (self.seat,))
        if won := self._win_after(steps):
            return won
        # The search starts one step early, since the move may lead to a draw. It then weighs each
        # marker that could come, so luck has no part in the verdict.
        found = self.thinker.think(
            played(self.game, steps[:-1]),
            share,
            scale=scale,
            first_steps=steps[-1:],
            whole_turn=True,
        )
        line = found.steps[1:] + found.line
        return _Appraisal(found.seats, line, found.proven_winner == self.seat)

    def _with_hindsight(self, own: _Appraisal) -> _Appraisal:
        """A move is worth at least what its player went on to make of it in the same turn."""
        if own.wins or len(self.sequels) == 1:
            return own
        for sequel in self.sequels[1:-1]:
            if won := self._win_after(self.steps + sequel):
                return replace(won, line=sequel + won.line)
        actual = self._appraise(self.steps + self.sequels[-1], *SECOND_LOOK)
        if actual.wins or self._chance(actual) > self._chance(own):
            return replace(actual, line=self.sequels[-1] + actual.line)
        return own

    def _win_after(self, steps: Steps) -> _Appraisal | None:
        after = played(self.game, steps)
        win = self.thinker.find_win(after) if after.to_move == self.seat else None
        return self._won_by(steps, win) if win else None

    def _won_by(self, steps: Steps, rest: Steps) -> _Appraisal | None:
        end = played(self.game, steps + rest)
        return _Appraisal(_result(end), rest, True) if end.winners == (self.seat,) else None

    def _chance(self, appraisal: _Appraisal) -> float:
        return appraisal.seats[self.seat - 1].win_chance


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
