"""Check the arena's intervals and its SPRT on simulated games between bots of known strength.

The games go through the real schedule, standings, ratings and test. Only the play is simulated:
each seat's performance is its bot's strength plus Gumbel noise, the Plackett-Luce model.
"""

from __future__ import annotations

import argparse
import math
from collections.abc import Sequence
from copy import copy
from random import Random

from hansa.arena.entrants import Entrant
from hansa.arena.outcomes import Outcome, SeatOutcome
from hansa.arena.results.ratings import ELO_PER_LOGIT, rate
from hansa.arena.results.sprt import SequentialTest, Sprt, Verdict
from hansa.arena.results.standings import Standings
from hansa.arena.schedule import Schedule
from hansa.arena.tournament import Tournament

FIELDS = (
    (2, Schedule.ROUND_ROBIN, (0, 60)),
    (3, Schedule.ROUND_ROBIN, (0, 50, 150)),
    (3, Schedule.ROUND_ROBIN, (0, 100)),
    (4, Schedule.GAUNTLET, (150, 0)),
    (4, Schedule.ROUND_ROBIN, (0, 100, 200, 300, 400, 500)),
    (5, Schedule.GAUNTLET, (100, 0, 50)),
)
"""Players, the schedule, and each bot's true rating."""


def make_tournament(
    players: int, schedule: Schedule, bots: int, games: int, sprt: Sprt | None = None
) -> Tournament:
    entrants = tuple(Entrant(name=str(bot)) for bot in range(bots))
    return Tournament(entrants=entrants, games=games, players=players, schedule=schedule, sprt=sprt)


def simulate(tournament: Tournament, elos: Sequence[float], random: Random) -> Standings:
    standings = Standings(tournament)
    while not standings.is_final:
        number = standings.games + 1
        form = [
            elos[bot] / ELO_PER_LOGIT - math.log(random.expovariate(1))
            for bot in tournament.seating(number)
        ]
        seats = (SeatOutcome(0, 1 + sum(other > own for other in form), 0, 0, 0) for own in form)
        standings.add(Outcome(number, tuple(seats), 0, capped=False))
    return standings


def true_shares(tournament: Tournament, elos: Sequence[float]) -> list[float]:
    odds = [math.exp(elo / ELO_PER_LOGIT) for elo in elos]
    chances: list[list[float]] = [[] for _ in elos]
    for table in map(tournament.seating, range(1, tournament.games + 1)):
        for bot in set(table):
            chances[bot].append(table.count(bot) * odds[bot] / sum(odds[b] for b in table))
    return [sum(chance) / len(chance) for chance in chances]


def share_coverage(tournament: Tournament, elos: Sequence[float], trials: int) -> float:
    """How often a win share's interval holds the truth."""
    random, truths = Random(1), true_shares(tournament, elos)
    covered = sum(
        standing.interval[0] <= truth <= standing.interval[1]
        for _ in range(trials)
        for standing, truth in zip(simulate(tournament, elos, random).bots, truths, strict=True)
    )
    return covered / (trials * len(elos))


def rating_coverage(
    tournament: Tournament, elos: Sequence[float], trials: int, **options: int
) -> float:
    """How often a rating's interval holds the truth."""
    random, mean, covered = Random(2), sum(elos) / len(elos), 0
    for _ in range(trials):
        ratings = rate(simulate(tournament, elos, random).finishes, len(elos), **options)
        for rating, elo in zip(ratings, elos, strict=True):
            covered += rating is not None and rating.low <= elo - mean <= rating.high
    return covered / (trials * len(elos))


def pass_rate(players: int, sprt: Sprt, multiple: float, trials: int) -> tuple[float, float]:
    """How often a candidate with this multiple of its fair share passes, and the mean games."""
    tournament = make_tournament(players, Schedule.GAUNTLET, 2, 100_000, sprt)
    lead = ELO_PER_LOGIT * math.log(multiple * (players - 1) / (players - multiple))
    random, passed, games = Random(3), 0, 0
    for _ in range(trials):
        standings = simulate(tournament, (lead, 0), random)
        passed += standings.test is not None and standings.test.verdict is Verdict.PASSED
        games += standings.games
    return passed / trials, games / trials


def exact_pass_rate(players: int, sprt: Sprt, multiple: float) -> float:
    """The same with no sampling noise: every count of wins is carried through the real test."""
    share, passed = multiple / players, 0.0
    undecided = {0: (SequentialTest(sprt, players), 1.0)}
    while sum(chance for _, chance in undecided.values()) > 1e-5:
        following: dict[int, tuple[SequentialTest, float]] = {}
        for wins, (test, chance) in undecided.items():
            for win, odds in ((0, 1 - share), (1, share)):
                twin, reached = following.get(wins + win, (None, 0.0))
                if twin is None:
                    twin = copy(test)
                    twin.add(test.games + 1, win)
                if twin.verdict is Verdict.UNDECIDED:
                    following[wins + win] = twin, reached + chance * odds
                elif twin.verdict is Verdict.PASSED:
                    passed += chance * odds
        undecided = following
    return passed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=1000, help="tournaments for each figure")
    parser.add_argument("--games", type=int, default=120, help="in a tournament with no SPRT")
    args = parser.parse_args()

    print("Players  Schedule     Bots  Win share covered  Rating covered")
    for players, schedule, elos in FIELDS:
        tournament = make_tournament(players, schedule, len(elos), args.games)
        shares = share_coverage(tournament, elos, args.trials)
        ratings = rating_coverage(tournament, elos, args.trials // 4)
        print(f"{players:7}  {schedule:11}  {len(elos):4}  {shares:17.1%}  {ratings:14.1%}")

    print("\nPlayers  Truth  Wrong verdicts  Exactly  Mean games")
    sprt = Sprt()
    for players in range(2, 6):
        for truth, multiple, right in (("H0", sprt.h0, 0), ("H1", sprt.h1, 1)):
            passed, games = pass_rate(players, sprt, multiple, args.trials)
            exact = exact_pass_rate(players, sprt, multiple)
            print(f"{players:7}  {truth:>5}  {abs(passed - right):14.1%}", end="  ")
            print(f"{abs(exact - right):7.1%}  {games:10.0f}")


if __name__ == "__main__":
    main()
