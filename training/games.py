"""The task that workers run: some games of self-play, or of a match. None of this needs torch."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from hansa.engine.core.state import State
from hansa.engine.maps.boards import Board, board_of
from hansa.engine.terms import Marker, Rules
from hansa.search.evaluator import Evaluator
from hansa.search.network.file import parse_network
from hansa.search.rules_of_thumb.specialists import Specialist
from hansa.search.rules_of_thumb.written import WrittenEvaluator
from hansa.search.tree.tuning import SELF_PLAY_TUNING
from hansa.training.changes import Change, changed
from hansa.training.selfplay import SelfPlayTable

DARING = 0.4  # with all the noise, games run long, and the values are those of careless play
MATCH_DARING = 0.1
_MOST_SEATS = 5

_parse = lru_cache(maxsize=3)(parse_network)  # a worker gets many tasks with the same networks
_changed = lru_cache(maxsize=8)(changed)


class Rival(NamedTuple):
    """Who has some seats, counted from 0, in place of the plain network."""

    name: str
    """One of the task's other networks, or else a style, whose steps are learned from."""
    seats: tuple[int, ...]
    zeal: float = 1.0
    rounds: int = 99


@dataclass(frozen=True)
class Fixture:
    """A game to be played. Its rules name a printed map."""

    rules: Rules
    taverns: tuple[Marker, ...]
    changes: tuple[Change, ...] = ()
    rival: Rival | None = None

    @property
    def table(self) -> str:
        """Its map and player count."""
        return f"{self.rules.board} {self.rules.players}"

    @property
    def board(self) -> Board:
        """With its changes."""
        printed = board_of(self.rules)
        return _changed(printed, self.changes) if self.changes else printed

    def start(self) -> State:
        """The first position."""
        rules = replace(self.rules, board=self.board) if self.changes else self.rules
        return State.start(rules, self.taverns)


class Record(NamedTuple):
    """A game that was played."""

    fixture: Fixture
    plies: bytes
    rounds: int
    ended: bool
    rival_win: float
    """The share of the win that went to the rival's seats."""


class Task(NamedTuple):
    """A network is a file's contents, or None for the written evaluator."""

    network: bytes | None
    others: Mapping[str, bytes | None]
    fixtures: Sequence[Fixture]
    simulations: int
    daring: float
    seed: int


def play_games(task: Task) -> list[Record]:
    """Play a task's games."""
    learner = _evaluator(task.network)
    table = SelfPlayTable(
        [learner] * _MOST_SEATS,
        SELF_PLAY_TUNING._asdict(),
        task.simulations,
        task.daring,
        task.seed,
    )
    records = []
    for fixture in task.fixtures:
        state = fixture.start()
        name, seats, zeal, rounds = fixture.rival or Rival("", ())
        is_style = name not in task.others
        guests: dict[int, Evaluator] = {
            seat: Specialist(name, learner, zeal) if is_style else _evaluator(task.others[name])
            for seat in seats
        }
        plies = table.play(state, guests, rounds, teach=is_style)
        win = sum(seat + 1 in state.leaders for seat in seats) / len(state.leaders)
        records.append(Record(fixture, plies, state.round, bool(state.endings), win))
    return records


def _evaluator(network: bytes | None) -> Evaluator:
    return WrittenEvaluator() if network is None else _parse(network).evaluator()
