"""Who self-play meets: styles and older networks, most often those that do best against it."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

_FADING = 0.99  # of what is known, in each generation
_GREED = 4  # a rival that wins twice as often is met 2 to this power times as often
_LEAST_RATIO = 0.4  # so that none is forgotten
_TRUST = 4.0  # a wider estimate counts as the games in which this many wins would be fair
_PAIR_WEIGHT = 0.2  # there are five or six times as many pairs as ideas


@dataclass
class League:
    """A rival is a style, or the name of a network. A table is a map and a player count."""

    tallies: dict[str, list[float]] = field(default_factory=dict)
    """Wins, and the wins that would have been fair, by rival and by rival at a table."""

    def ratio(self, rival: str, table: str | None = None) -> float:
        """Its wins over a fair share. Few games lean on its other tables, and on its ideas."""
        if table is not None:
            key, guess = f"{rival} at {table}", self.ratio(rival)
        elif "+" in rival:
            ideas = rival.split("+")
            key, guess = rival, sum(map(self.ratio, ideas)) / len(ideas)
        else:
            key, guess = rival, 1.0
        wins, fair = self.tallies.get(key, (0.0, 0.0))
        return (wins + _TRUST * guess) / (fair + _TRUST)

    def pick(self, rivals: Sequence[str], table: str | None, rng: random.Random) -> str:
        """One of these, to be met."""
        weights = [
            max(self.ratio(rival, table), _LEAST_RATIO) ** _GREED
            * (_PAIR_WEIGHT if "+" in rival else 1)
            for rival in rivals
        ]
        return rng.choices(rivals, weights)[0]

    def learn(self, results: Iterable[tuple[str, str, float, float]]) -> None:
        """Take in a generation's games, each as its rival, table, win and fair share."""
        for tally in self.tallies.values():
            tally[:] = [_FADING * each for each in tally]
        for rival, table, win, fair in results:
            for key in (rival, f"{rival} at {table}"):
                wins, fairs = self.tallies.get(key, (0.0, 0.0))
                self.tallies[key] = [wins + win, fairs + fair]

    def most_dangerous(self) -> str | None:
        """The rival with the best ratio over all tables."""
        return max((key for key in self.tallies if " at " not in key), key=self.ratio, default=None)
