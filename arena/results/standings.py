"""Running totals. They keep no game, so their size does not grow with a tournament's length."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from hansa.arena.outcomes import Fault, Outcome, SeatOutcome
from hansa.arena.results.intervals import win_interval
from hansa.arena.results.sprt import SequentialTest, Verdict
from hansa.arena.tournament import Tournament

Finish = tuple[tuple[int, int], ...]
"""The place and the bot's index for each seat of a game, best first."""


@dataclass
class SeatTotals:
    """Sums over some of the seats that a bot held."""

    held: int = 0
    wins: float = 0.0
    scores: int = 0
    places: int = 0
    forfeits: Counter[Fault] = field(default_factory=Counter)
    moves: int = 0
    time_ms: float = 0.0
    longest_ms: float = 0.0

    def add(self, seat: SeatOutcome, win: float) -> None:
        """Count one more seat."""
        self.held += 1
        self.wins += win
        self.places += seat.place
        if seat.fault is None:
            self.scores += seat.score
        else:
            self.forfeits[seat.fault] += 1
        self.moves += seat.moves
        self.time_ms += seat.time_ms
        self.longest_ms = max(self.longest_ms, seat.longest_ms)

    @property
    def mean_score(self) -> float | None:
        """Over the seats that the bot finished itself."""
        return _mean(self.scores, self.held - self.forfeits.total())

    @property
    def mean_place(self) -> float | None:
        """With a forfeit as last."""
        return _mean(self.places, self.held)

    @property
    def mean_move_ms(self) -> float | None:
        """The time for a move, forced ones included."""
        return _mean(self.time_ms, self.moves)


class Standing:
    """One bot's results. A game counts once, however many copies of the bot sat in it."""

    def __init__(self, players: int) -> None:
        self.games = 0
        self.total = SeatTotals()
        self.by_seat = tuple(SeatTotals() for _ in range(players))

    @property
    def win_share(self) -> float | None:
        """The share of its games that the bot won, in any of its seats."""
        return _mean(self.total.wins, self.games)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the win share."""
        return win_interval(self.total.wins, self.games)

    @property
    def fair_share(self) -> float | None:
        """The win share if all bots were equal: the share of the seats that it held."""
        return _mean(self.total.held, self.games * len(self.by_seat))


class Standings:
    """A tournament's results so far."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.bots = tuple(Standing(tournament.players) for _ in tournament.entrants)
        self.games = 0
        self.capped = 0
        self.rounds = 0
        self.finishes: Counter[Finish] = Counter()
        sprt = tournament.sprt
        self.test = None if sprt is None else SequentialTest(sprt, tournament.players)
        self.notes: list[str] = []
        """What a reader of these results must know, in sentences."""
        self._played = bytearray(tournament.games + 1)

    def has(self, number: int) -> bool:
        """Whether that game is counted."""
        return bool(self._played[number])

    @property
    def is_final(self) -> bool:
        """Whether every game is played, or the test has decided."""
        decided = self.test is not None and self.test.verdict is not Verdict.UNDECIDED
        return decided or self.games == self.tournament.games

    def add(self, outcome: Outcome) -> None:
        """Count a game."""
        if self.has(outcome.number):
            raise ValueError(f"game {outcome.number} is already counted")
        self._played[outcome.number] = True
        self.games += 1
        self.capped += outcome.capped
        self.rounds += outcome.rounds
        table, wins = self.tournament.seating(outcome.number), outcome.wins
        for bot in set(table):
            self.bots[bot].games += 1
        for index, (bot, seat) in enumerate(zip(table, outcome.seats, strict=True)):
            self.bots[bot].total.add(seat, wins[index])
            self.bots[bot].by_seat[index].add(seat, wins[index])
        places = (seat.place for seat in outcome.seats)
        self.finishes[tuple(sorted(zip(places, table, strict=True)))] += 1
        if self.test is not None:
            self.test.add(outcome.number, wins[table.index(0)])


def _mean(total: float, count: int) -> float | None:
    return total / count if count else None
