"""Wald's sequential probability ratio test, for one candidate at a table of others."""

from __future__ import annotations

import math
from enum import StrEnum

from hansa.arena.settings.hypotheses import Sprt as Sprt


class Verdict(StrEnum):
    """Where a test stands."""

    UNDECIDED = "undecided"
    PASSED = "passed"
    """H1 is accepted: the candidate is stronger."""
    FAILED = "failed"
    """H0 is accepted."""


class SequentialTest:
    """A test in progress.

    It counts games in the order of their numbers, since short games finish first and are not a
    fair sample. It decides only after a whole rotation, since the seats are not equal.
    """

    def __init__(self, sprt: Sprt, players: int) -> None:
        sprt.check(players)
        self.sprt = sprt
        self._players = players
        self._per_win = math.log(sprt.h1 / sprt.h0)
        self._per_loss = math.log((players - sprt.h1) / (players - sprt.h0))
        self._early: dict[int, float] = {}
        self.games = 0
        self.llr = 0.0
        self.verdict = Verdict.UNDECIDED

    def add(self, number: int, win: float) -> None:
        """Take the candidate's share of the win in a game. Games count from 1."""
        if self.verdict is Verdict.UNDECIDED:
            self._early[number] = win
        while self.verdict is Verdict.UNDECIDED and self.games + 1 in self._early:
            self.games += 1
            win = self._early.pop(self.games)
            self.llr += win * self._per_win + (1 - win) * self._per_loss
            if self.games % self._players == 0:
                lower, upper = self.sprt.bounds
                if not lower < self.llr < upper:
                    self.verdict = Verdict.PASSED if self.llr > 0 else Verdict.FAILED
