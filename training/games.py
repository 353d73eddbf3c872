"""The tasks that workers run: self-play games, and matches. None of this needs torch."""

from __future__ import annotations

import random
from functools import lru_cache
from typing import NamedTuple

from hansa.engine.core.state import State
from hansa.engine.maps.boards import sides_of
from hansa.engine.terms import (
    BASE_MAP,
    PLAYER_COUNTS,
    STARTING_MARKERS,
    Edition,
    HouseRule,
    Marker,
    Rules,
)
from hansa.search.evaluator import Evaluator
from hansa.search.network.file import parse_network
from hansa.search.rules_of_thumb.specialists import IDEAS, Specialist
from hansa.search.rules_of_thumb.written import WrittenEvaluator
from hansa.search.tree.tuning import SELF_PLAY_TUNING
from hansa.training.selfplay import SelfPlayTable

COUNTS = PLAYER_COUNTS[Edition.CLASSIC]
# Two players have rules of their own, and learn least from the other counts' games.
_SELF_PLAY_COUNTS = (*COUNTS, 2)
_BIGBOX_SHARE = 0.35
_HOUSE_RULE_SHARE = 0.08
_GUEST_SHARE = 0.2  # of the games, in which specialists play some seats at first
_GUEST_ROUNDS = (4, 16)
_WRITTEN_GUEST_SHARE = 0.2  # the others are the network itself, with a specialist's idea
_GUEST_ZEAL = (0.5, 2.0)
_DARING = 0.4  # with all the noise, games run long, and the values are those of careless play
_MATCH_DARING = 0.1

_parse = lru_cache(maxsize=2)(parse_network)  # a worker gets many tasks with the same networks


class Record(NamedTuple):
    """One self-play game."""

    rules: Rules
    taverns: tuple[Marker, ...]
    plies: bytes
    rounds: int
    ended: bool


class SelfPlay(NamedTuple):
    """Some games of a network file's contents, or with None of the written evaluator."""

    network: bytes | None
    games: range
    """Their numbers in the run, which set their player counts."""
    simulations: int
    seed: int
    boards: tuple[str, ...] = (BASE_MAP,)


class Match(NamedTuple):
    """Some games of one candidate against a table of the champion."""

    candidate: bytes
    champion: bytes | None
    games: range
    simulations: int
    seed: int
    boards: tuple[str, ...] = (BASE_MAP,)


def self_play(task: SelfPlay) -> list[Record]:
    """Play the games."""
    rng = random.Random(f"{task.seed} play {task.games.start}")
    seats = [_evaluator(task.network)] * max(COUNTS)
    table = SelfPlayTable(
        seats, SELF_PLAY_TUNING._asdict(), task.simulations, _DARING, rng.getrandbits(64)
    )
    counts = _SELF_PLAY_COUNTS if _maps_for(2, task.boards) else COUNTS
    records = []
    for number in task.games:
        rules, taverns = _set_up(counts[number % len(counts)], task.boards, rng)
        state = State.start(rules, taverns)
        guests = _guests(seats[0], rules.players, rng) if rng.random() < _GUEST_SHARE else {}
        plies = table.play(state, guests, rng.randint(*_GUEST_ROUNDS))
        records.append(Record(rules, taverns, plies, state.round, bool(state.endings)))
    return records


def play_match(task: Match) -> list[tuple[int, float]]:
    """For each game, the player count and the candidate's share of the win."""
    rng = random.Random(f"{task.seed} match {task.games.start}")
    candidate, champion = _evaluator(task.candidate), _evaluator(task.champion)
    results = []
    for number in task.games:
        rules, taverns = _set_up(COUNTS[number % len(COUNTS)], task.boards, rng)
        seat = number // len(COUNTS) % rules.players
        seats = [candidate if index == seat else champion for index in range(rules.players)]
        state = State.start(rules, taverns)
        tuning = SELF_PLAY_TUNING._asdict()
        SelfPlayTable(seats, tuning, task.simulations, _MATCH_DARING, rng.getrandbits(64)).play(
            state
        )
        results.append((rules.players, (seat + 1 in state.leaders) / len(state.leaders)))
    return results


def _evaluator(network: bytes | None) -> Evaluator:
    return WrittenEvaluator() if network is None else _parse(network).evaluator()


def _guests(learner: Evaluator, players: int, rng: random.Random) -> dict[int, Evaluator]:
    """Specialists for some seats, or for all."""
    base = WrittenEvaluator() if rng.random() < _WRITTEN_GUEST_SHARE else learner
    return {
        seat: Specialist(rng.choice(IDEAS), base, rng.uniform(*_GUEST_ZEAL))
        for seat in rng.sample(range(players), rng.randint(1, players))
    }


def _maps_for(players: int, boards: tuple[str, ...]) -> list[str]:
    return [name for name in boards if any(players in side.players for side in sides_of(name))]


def _set_up(
    players: int, boards: tuple[str, ...], rng: random.Random
) -> tuple[Rules, tuple[Marker, ...]]:
    bigbox = players in PLAYER_COUNTS[Edition.BIGBOX] and rng.random() < _BIGBOX_SHARE
    edition = Edition.BIGBOX if bigbox else Edition.CLASSIC
    house = frozenset(rule for rule in HouseRule if rng.random() < _HOUSE_RULE_SHARE)
    # Every player count has layers of its own, which would drift if it went unplayed.
    maps = _maps_for(players, boards) or [BASE_MAP]
    rules = Rules(edition, players, house, rng.choice(maps) if len(maps) > 1 else maps[0])
    return rules, tuple(rng.sample(STARTING_MARKERS[edition], 3))
