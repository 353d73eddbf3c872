"""Judges a move against the best one, with a search of the same size for each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from hansa.coach.analysis.causes import move_causes
from hansa.coach.analysis.dangers import Lookout
from hansa.coach.analysis.lines import Steps, ends_turn, first_move, has_turn, parts_of, played
from hansa.coach.analysis.searches.thinker import Thinker
from hansa.coach.analysis.verdicts import BOUNDS, is_decided, verdict_for
from hansa.coach.results import Judgement, Verdict
from hansa.engine.game import Game
from hansa.engine.terms import StepKind
from hansa.search.results import Outlook, Suggestion
from hansa.search.ways import ending_routes

# Shares of one judgement's time, and multiples of its simulations. Most moves need only the search
# for the engine's choice, or a first look at each of the two. Before a move is called an error,
# both get a second look, and a third with a new choice if those two disagree.
CHOICE_SHARE = 0.12
FIRST_LOOK = (0.03, 1)
SECOND_LOOK = (0.07, 3)
THIRD_LOOK = (0.14, 9)
# For the choice, where the mover might end the game: a win can hang on a dozen unlikely steps.
ENDING_LOOK = (0.5, 32)

# A move that keeps this much more win chance than the engine's is as good, whatever its margin.
_NOISE = 0.005
# Two looks disagree if a win chance moves this far between them.
_SWING = 0.1


@dataclass(frozen=True)
class _Appraisal:
    """What follows from a move."""

    seats: tuple[Outlook, ...]
    line: Steps
    wins: bool
    """The mover is sure to win."""


@dataclass(frozen=True)
class _Finding:
    """A judgement, and the appraisals of the move and of the best one."""

    judgement: Judgement
    own: _Appraisal
    best: _Appraisal


def judge(
    game: Game,
    steps: Steps,
    thinker: Thinker,
    *,
    choice: Suggestion | None = None,
    sequel: Sequence[Steps] = (),
    with_reply: bool = False,
) -> Judgement:
    """Judge legal steps of the seat to move. The judgement has its lines, but no reasons or words.

    `choice` is the engine's own, if that is known. `sequel` is the moves that the same seat went
    on to play with nobody else deciding. A move that is no error gets a reply only `with_reply`.
    """
    trial = _Trial(game, steps, sequel, thinker)
    finding = trial.run(choice)
    if with_reply and not finding.judgement.reply:
        finding = trial.with_lines(finding)
    judgement = finding.judgement
    chances = trial.chance(finding.own), trial.chance(finding.best)
    decided = is_decided(*chances, game.rules.players) and not finding.own.wins
    return replace(judgement, decided=decided, reply=trial.telling_reply(judgement))


class _Trial:
    """The searches that one move needs, and no more."""

    def __init__(self, game: Game, steps: Steps, sequel: Sequence[Steps], thinker: Thinker) -> None:
        self.game, self.steps, self.thinker = game, steps, thinker
        self.seat = game.to_move or 0
        self.forced = _is_forced(game, steps)
        self.sequels = list(accumulate(sequel, initial=()))
        """What followed the move, up to the end of each later move."""

    def run(self, choice: Suggestion | None) -> _Finding:
        game, thinker = self.game, self.thinker
        if won := self._won_by(self.steps, self.sequels[-1]):
            return self._as_best(won)
        choice = choice or thinker.think(game, FIRST_LOOK[0] if self.forced else CHOICE_SHARE)
        if agreed := self._agreed(choice):
            return agreed
        win = thinker.find_win(game)
        if not win and self._might_end_the_game(choice):
            choice = thinker.think(game, ENDING_LOOK[0], scale=ENDING_LOOK[1])
            if agreed := self._agreed(choice):
                return agreed
        first = self._look(win or choice.steps, FIRST_LOOK, win)
        swing = abs(self.chance(first.best) - choice.seats[self.seat - 1].win_chance)
        if first.own.wins or not (first.judgement.verdict.is_error or swing > _SWING):
            return first
        second = self._look(win or choice.steps, SECOND_LOOK, win)
        if self._is_settled(first, second):
            return second
        if thinker.is_hurried():
            return _unsure(second)
        if not win:
            choice = thinker.think(game, THIRD_LOOK[0], scale=THIRD_LOOK[1])
        third = (not win and self._agreed(choice)) or self._look(
            win or choice.steps, THIRD_LOOK, win
        )
        return third if self._is_settled(second, third) else _unsure(third)

    def with_lines(self, finding: _Finding) -> _Finding:
        """The finding with the rest of the better turn, and the reply of every rival."""
        game, seat, judgement = self.game, self.seat, finding.judgement
        after = played(game, judgement.better)
        if judgement.better and has_turn(after, seat) and has_turn(game, seat):
            better_line = self.thinker.play_out(after, finding.best.line)
            judgement = replace(judgement, better_line=better_line)
        last_rival = (seat - 2) % game.rules.players + 1
        reply = self.thinker.play_out(played(game, self.steps), finding.own.line, until=last_rival)
        return replace(finding, judgement=replace(judgement, reply=reply))

    def telling_reply(self, judgement: Judgement) -> Steps:
        """The reply to the end of the next rival's turn, or of the one that a cause rests on."""
        line, lookout = judgement.steps + judgement.reply, Lookout(self.thinker.forbid)
        shown = (cause.line for cause in move_causes(self.game, judgement, lookout))
        needed = max((len(steps) for steps in shown if line[: len(steps)] == steps), default=0)
        for part in parts_of(self.game, line) if judgement.reply else ():
            is_end = part.before.turn != self.seat and ends_turn(part.before, part.after)
            if is_end and part.end >= needed:
                return line[len(judgement.steps) : part.end]
        return judgement.reply

    def chance(self, appraisal: _Appraisal) -> float:
        return appraisal.seats[self.seat - 1].win_chance

    def _might_end_the_game(self, choice: Suggestion) -> bool:
        """And the first search left open who wins."""
        is_open = _SWING < choice.seats[self.seat - 1].win_chance < 1 - _SWING
        return is_open and has_turn(self.game, self.seat) and bool(ending_routes(self.game))

    def _agreed(self, choice: Suggestion) -> _Finding | None:
        if not _agrees(self.game, self.steps, choice.steps):
            return None
        line = (choice.steps + choice.line)[len(self.steps) :]
        return self._as_best(_Appraisal(choice.seats, line, choice.proven_winner == self.seat))

    def _look(self, chosen: Steps, effort: tuple[float, int], win: Steps | None) -> _Finding:
        """Weigh the move against the one that `chosen` starts with."""
        own = self._appraise(self.steps, *effort)
        if effort is not FIRST_LOOK:
            own = self._with_hindsight(own, effort)
        if own.wins:
            return self._as_best(own)
        better = first_move(self.game, chosen)
        sure = self._won_by(better, win[len(better) :]) if win else None
        finding = self._weigh(own, better, sure or self._appraise(better, *effort))
        needs_lines = effort is not FIRST_LOOK and finding.judgement.verdict.is_error
        return self.with_lines(finding) if needs_lines else finding

    def _is_settled(self, earlier: _Finding, later: _Finding) -> bool:
        """Whether a longer look bears out a shorter one, and its own lines bear out its figures."""
        was, now = earlier.judgement, later.judgement
        if later.own.wins:
            return True
        own_end = played(self.game, now.steps + now.reply)
        best_end = played(self.game, now.better + now.better_line)
        for end, appraisal in ((own_end, later.own), (best_end, later.best)):
            if (
                end.is_over
                and abs(_result(end)[self.seat - 1].win_chance - self.chance(appraisal))
                > 2 * _SWING
            ):
                return False
        if later.best.wins and self.chance(later.own) < _NOISE:
            return True
        pairs = ((earlier.own, later.own), (earlier.best, later.best))
        if any(abs(self.chance(a) - self.chance(b)) > _SWING for a, b in pairs):
            return False
        change = abs(now.win_chance_loss - was.win_chance_loss) * self.game.rules.players
        return was.verdict is now.verdict or change < 1.5 * BOUNDS[Verdict.INACCURACY]

    def _weigh(self, own: _Appraisal, better: Steps, best: _Appraisal) -> _Finding:
        loss = self.chance(best) - self.chance(own)
        points = _margin(best.seats, self.seat) - _margin(own.seats, self.seat)
        if not best.wins and loss <= 0 and (points <= 0 or loss < -_NOISE):
            return self._as_best(own)
        loss, points, players = max(loss, 0.0), max(points, 0.0), self.game.rules.players
        judgement = replace(
            self._as_best(own).judgement,
            verdict=verdict_for(loss, points, players, win_missed=best.wins, idle=self._is_idle()),
            win_chance_loss=loss,
            points_loss=points,
            better=better,
            better_seats=best.seats,
        )
        return _Finding(judgement, own, best)

    def _is_idle(self) -> bool:
        """Whether the move gives up two actions or more."""
        ends = self.steps[-1].kind is StepKind.END
        return ends and played(self.game, self.steps[:-1]).state.actions_left > 1

    def _as_best(self, own: _Appraisal) -> _Finding:
        judgement = Judgement(
            seat=self.seat,
            steps=self.steps,
            verdict=Verdict.BEST,
            seats=own.seats,
            forced=self.forced,
        )
        return _Finding(judgement, own, own)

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

    def _with_hindsight(self, own: _Appraisal, effort: tuple[float, int]) -> _Appraisal:
        """A move is worth at least what its player went on to make of it in the same turn."""
        only_ends = all(step.kind is StepKind.END for step in self.sequels[-1])
        if own.wins or only_ends:
            return own
        for sequel in self.sequels[1:-1]:
            if won := self._win_after(self.steps + sequel):
                return replace(won, line=sequel + won.line)
        actual = self._appraise(self.steps + self.sequels[-1], *effort)
        if actual.wins or self.chance(actual) > self.chance(own):
            return replace(actual, line=self.sequels[-1] + actual.line)
        return own

    def _win_after(self, steps: Steps) -> _Appraisal | None:
        after = played(self.game, steps)
        win = self.thinker.find_win(after) if after.to_move == self.seat else None
        return self._won_by(steps, win) if win else None

    def _won_by(self, steps: Steps, rest: Steps) -> _Appraisal | None:
        end = played(self.game, steps + rest)
        return _Appraisal(_result(end), rest, True) if end.winners == (self.seat,) else None


def _unsure(finding: _Finding) -> _Finding:
    return replace(finding, judgement=replace(finding.judgement, unsure=True))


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
