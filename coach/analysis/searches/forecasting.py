"""A forecast, counted from many games that the network plays out with no search."""

from __future__ import annotations

import random
import time
from collections.abc import Iterator, Sequence
from statistics import fmean, median_low
from typing import NamedTuple

from hansa.coach.analysis.searches.calibration import calibration_for
from hansa.coach.analysis.searches.playouts import play_game
from hansa.coach.analysis.searches.thinker import Thinker
from hansa.coach.forecasts import (
    AbilityForecast,
    Category,
    CityForecast,
    EndingForecast,
    Forecast,
    Goal,
    PointsForecast,
    SeatForecast,
)
from hansa.engine.core.convert import to_position
from hansa.engine.core.queries import controllers
from hansa.engine.core.state import State
from hansa.engine.game import Game
from hansa.engine.position import TRACKS, Position, Score
from hansa.engine.terms import Ability, Ending, Phase
from hansa.search.network.file import load_network
from hansa.search.tree.candidates import forbidden_set

TIME_SHARE = 0.25
SIMULATIONS_A_GAME = 20
GAMES = range(48, 201)
"""What a budget in simulations allows. One in time stops at `FEWEST_GAMES` or later."""
FEWEST_GAMES = 8
SHARPNESS = 1.5
"""On the prior's logits. Chosen by benchmarks/forecasts.py."""
MOST_ROUNDS = 60
"""A game that lasts this much longer is counted as it stands, with no ending."""

# What a game plan has room for, and the least that is worth a word.
_MOST_GOALS = 2
_LIKELY = 0.5
_LEAST_LINK_CHANCE = 0.3
_LEAST_POINTS = 1.5


class _End(NamedTuple):
    """Where one game stopped."""

    position: Position
    scores: tuple[Score, ...]
    controllers: dict[str, int]
    endings: tuple[Ending, ...]

    @classmethod
    def of(cls, state: State) -> _End:
        scores = tuple(Score.of(row) for row in state.scores())
        return cls(to_position(state), scores, dict(controllers(state)), state.endings)

    def margin(self, seat: int) -> int:
        totals = [score.total for score in self.scores]
        return totals.pop(seat - 1) - max(totals)

    def place(self, seat: int, ability: Ability) -> int:
        return self.position.players[seat - 1].developed[ability]


def forecast(game: Game, seat: int, thinker: Thinker) -> Forecast | None:
    """How the game goes on from here, with goals for `seat`. None if there is no time for it."""
    ends = list(_play(game, thinker))
    if len(ends) < FEWEST_GAMES and not game.is_over:
        return None
    rounds = sorted(end.position.round for end in ends)
    earliest, middle, latest = (rounds[(len(rounds) - 1) * tenths // 10] for tenths in (1, 5, 9))
    seats = range(1, game.rules.players + 1)
    calibrated = calibration_for(game.board.name, game.rules.players)
    shares = [fmean(each in end.endings for end in ends) for each in Ending]
    endings = calibrated.endings(shares, latest - game.round)
    return Forecast(
        games=len(ends),
        last_round=middle,
        earliest_round=earliest,
        latest_round=latest,
        endings=tuple(map(EndingForecast, Ending, endings)),
        seats=tuple(_seat(game, ends, each) for each in seats),
        cities=tuple(
            CityForecast(city, calibrated.control([_control(ends, city, each) for each in seats]))
            for city in game.board.cities
        ),
        goals=tuple(_goals(game, ends, seat)),
    )


def categories(game: Game) -> list[Category]:
    """Those that the game's board has."""
    return [each for each in Category if each is not Category.REGIONS or game.board.regions]


def _play(game: Game, thinker: Thinker) -> Iterator[_End]:
    if game.phase is Phase.OVER:
        yield _End.of(game.state)
        return
    options, end = thinker.options, thinker.end_of(TIME_SHARE)
    wanted = GAMES[-1] if options.time_ms else GAMES[0]
    if options.simulations:
        wanted = min(max(options.simulations // SIMULATIONS_A_GAME, GAMES[0]), GAMES[-1])
    evaluator, forbidden = load_network(options.network).evaluator(), forbidden_set(thinker.forbid)
    seeds, last_round = random.Random(options.seed), game.round + MOST_ROUNDS
    for done in range(wanted):
        if thinker.is_hurried() or (done >= FEWEST_GAMES and time.monotonic() > end):
            return
        seed = seeds.getrandbits(64)
        yield _End.of(play_game(game.state, evaluator, forbidden, SHARPNESS, last_round, seed))


def _seat(game: Game, ends: Sequence[_End], seat: int) -> SeatForecast:
    points = (
        PointsForecast(category, fmean(getattr(end.scores[seat - 1], category) for end in ends))
        for category in categories(game)
    )
    places = {ability: [end.place(seat, ability) for end in ends] for ability in Ability}
    abilities = (
        AbilityForecast(ability, median_low(each), each.count(len(TRACKS[ability]) - 1) / len(each))
        for ability, each in places.items()
    )
    linked = fmean(seat in end.position.east_west for end in ends)
    return SeatForecast(seat, tuple(points), tuple(abilities), linked)


def _control(ends: Sequence[_End], city: str, seat: int) -> float:
    return sum(end.controllers.get(city) == seat for end in ends) / len(ends)


def _goals(game: Game, ends: Sequence[_End], seat: int) -> Iterator[Goal]:
    """What the seat has yet to do, and does, in the better half of its games."""
    best = sorted(ends, key=lambda end: -end.margin(seat))[: (len(ends) + 1) // 2]
    now = _End.of(game.state)
    points = []
    for category in categories(game):
        had = getattr(now.scores[seat - 1], category)
        gains = [getattr(end.scores[seat - 1], category) - had for end in best]
        if fmean(gains) >= _LEAST_POINTS:
            chance = fmean(gain > 0 for gain in gains)
            points.append(Goal(category=category, points=fmean(gains), chance=chance))
    yield from sorted(points, key=lambda goal: -(goal.points or 0))[:_MOST_GOALS]
    abilities = [
        Goal(ability=each, chance=fmean(e.place(seat, each) > now.place(seat, each) for e in best))
        for each in Ability
    ]
    cities = [
        Goal(city=city, chance=_control(best, city, seat))
        for city in game.board.cities
        if now.controllers.get(city) != seat
    ]
    for goals in (abilities, cities):
        likely = [goal for goal in goals if goal.chance > _LIKELY]
        yield from sorted(likely, key=lambda goal: -goal.chance)[:_MOST_GOALS]
    linked = fmean(seat in end.position.east_west for end in best)
    if seat not in now.position.east_west and linked >= _LEAST_LINK_CHANCE:
        yield Goal(east_west=True, chance=linked)
