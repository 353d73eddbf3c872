"""What a sequential test is to decide."""

from __future__ import annotations

import math
from dataclasses import dataclass

from hansa.engine.errors import InputError


@dataclass(frozen=True)
class Sprt:
    """Two hypotheses on the candidate's win share, as multiples of its fair share."""

    h0: float = 1.0
    h1: float = 1.2
    alpha: float = 0.05
    """The chance to pass a candidate that is only as good as `h0`."""
    beta: float = 0.05
    """The chance to fail one that is as good as `h1`."""

    def check(self, players: int) -> None:
        """Raise unless the test makes sense at a table of this size."""
        if not 0 < self.h0 < self.h1 < players:
            raise InputError(
                f"the SPRT needs 0 < h0 < h1 < {players}, as multiples of the fair share",
                field="sprt",
            )
        if not (0 < self.alpha < 0.5 and 0 < self.beta < 0.5):
            raise InputError("the SPRT's alpha and beta lie between 0 and 0.5", field="sprt")

    @property
    def bounds(self) -> tuple[float, float]:
        """The log-likelihood ratios at which the test fails and passes."""
        return math.log(self.beta / (1 - self.alpha)), math.log((1 - self.beta) / self.alpha)
