"""Playing one game: the draws, the clocks, forfeits and the round cap."""

from __future__ import annotations

import gc
import hmac
import math
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random

from hansa.arena.entrants import Entrant
from hansa.arena.outcomes import Fault, FaultError, Outcome, SeatOutcome
from hansa.arena.players import BuiltInPlayer, Player
from hansa.arena.timekeeping import Timekeeper
from hansa.engine.core import numbers
from hansa.engine.errors import InputError
from hansa.engine.game import Game
from hansa.engine.maps.boards import Board
from hansa.engine.terms import BASE_MAP, Edition, HouseRule
from hansa.search.options import MAX_TIME_MS, Bot
from hansa.search.replies.moves import continues_move

DEFAULT_MAX_ROUNDS = 60
MOST_ROUNDS = 500
DEFAULT_GRACE_MS = 50
DEFAULT_TIMEOUT_MS = 10_000

PATIENCE_MS = 1000
"""How long a late bot is waited for. That tells late from hung, and lets a bot that takes one
request at a time finish this one, so that one slow move does not cost it the next game too."""

STAND_IN = Entrant(name="greedy", bot=Bot.GREEDY.value)


@dataclass(frozen=True, kw_only=True)
class Conditions:
    """What holds for every seat."""

    edition: Edition = Edition.CLASSIC
    house: frozenset[HouseRule] = frozenset()
    board: str | Board = BASE_MAP
    """A map's name, or a changed board."""
    max_rounds: int = DEFAULT_MAX_ROUNDS
    grace_ms: int = DEFAULT_GRACE_MS
    timeout_ms: int = DEFAULT_TIMEOUT_MS
    """How long to wait for a remote bot that has neither a time nor a clock."""

    def __post_init__(self) -> None:
        if not 1 <= self.max_rounds <= MOST_ROUNDS:
            raise InputError(f"max-rounds must be from 1 to {MOST_ROUNDS}", field="max-rounds")
        if not 0 <= self.grace_ms <= MAX_TIME_MS:
            raise InputError("grace must be from 0 to 24h", field="grace")
        if not 1 <= self.timeout_ms <= MAX_TIME_MS:
            raise InputError("timeout must be from 1ms to 24h", field="timeout")

    def last_round(self, start: Game) -> int:
        """Where the cap falls for a game that goes on from this one."""
        latest = numbers.MOST_ROUNDS - self.max_rounds  # the engine counts no further
        if start.round > latest:
            raise InputError(f"a game cannot begin after round {latest:,}")
        return start.round - 1 + self.max_rounds

    def deal(self, players: int, seed: int = 0) -> Game:
        """A new game. Raises `InputError` if these conditions do not suit that many players."""
        return Game.new(players, self.edition, board=self.board, house=self.house, seed=seed)


@dataclass(frozen=True)
class Fixture:
    """A game to play. With budgets in simulations, it comes out the same wherever it is played."""

    seats: tuple[Entrant, ...]
    key: bytes = field(repr=False)
    """The source of the game's draws, seeds and id. No bot sees it."""
    conditions: Conditions = field(default_factory=Conditions)
    number: int = 1
    start: str | None = field(default=None, repr=False)
    """The record to go on from, if the game is not dealt afresh."""

    @property
    def game_id(self) -> str:
        """What remote bots know the game by."""
        return f"{self.number}-{derive_key(self.key, 'id').hex()[:12]}"

    def chance(self, purpose: str) -> Random:
        """A stream of random numbers that tells nothing about those for other purposes."""
        return Random(int.from_bytes(derive_key(self.key, purpose)))

    def new_game(self) -> Game:
        """The game as the bots find it."""
        if self.start is not None:
            return self.read_game(self.start)
        return self.conditions.deal(len(self.seats), self.chance("taverns").getrandbits(32))

    def read_game(self, record: str) -> Game:
        """A record of this game. One that names another board is refused."""
        return Game.from_record(record, self.conditions.board)


def derive_key(key: bytes, purpose: str) -> bytes:
    """A key from which neither its parent nor its siblings can be worked out."""
    return hmac.digest(key, purpose.encode(), "sha256")


def play_game(fixture: Fixture) -> Outcome:
    """Play a game to its end or the round cap, whatever its bots do."""
    game = fixture.new_game()
    draws = fixture.chance("draws")
    first_round, conditions = game.round, fixture.conditions
    last_round = conditions.last_round(game)
    with open_players(fixture) as players:
        seats = [_Seat(fixture, number, player) for number, player in enumerate(players, 1)]
        with _collector_paused():
            while not game.is_over and game.round <= last_round:
                mover = game.to_move
                if mover is None:
                    game.play(game.sample_draw(draws))
                else:
                    seats[mover - 1].play(game)
        rounds = min(game.round - first_round + 1, conditions.max_rounds)
        outcome = _judge(fixture, game, seats, rounds)
        for number, player in enumerate(players, 1):
            if seats[number - 1].fault is not Fault.HUNG:
                player.tell(game, outcome, number, conditions.timeout_ms)
    _annotate(game, fixture, outcome, seats)
    return replace(outcome, record=game.record())


def fits_record(fixture: Fixture, outcome: Outcome, game: Game) -> bool:
    """Whether a saved game has been played to its end, and with the scores that it claims."""
    cap = fixture.conditions.last_round(fixture.new_game()) + 1
    ended = game.round == cap and not game.is_over if outcome.capped else game.is_over
    return ended and [s.total for s in game.scores()] == [seat.score for seat in outcome.seats]


@contextmanager
def open_players(fixture: Fixture) -> Iterator[list[Player]]:
    """A player for each seat, loaded or connected. Copies of a bot share one."""
    with ExitStack() as stack:
        players: dict[Entrant | str, Player] = {}
        keys = [entrant.bot if entrant.is_remote else entrant for entrant in fixture.seats]
        for key, entrant in dict(zip(keys, fixture.seats, strict=True)).items():
            if entrant.is_remote:
                from hansa.arena.remote import open_remote_player  # gRPC is slow to import

                players[key] = stack.enter_context(open_remote_player(entrant, fixture.game_id))
            else:
                players[key] = BuiltInPlayer()
                _warm_up(entrant, fixture.conditions, len(fixture.seats))
        yield [players[key] for key in keys]


@lru_cache(maxsize=64)
def _warm_up(entrant: Entrant, conditions: Conditions, players: int) -> None:
    """Load the network, and lay it out for the board, before any clock runs."""
    options = replace(entrant, simulations=1).options(None, None, seed=0)
    BuiltInPlayer().ask(conditions.deal(players), options, math.inf)


class _Seat:
    def __init__(self, fixture: Fixture, number: int, player: Player) -> None:
        self._entrant = fixture.seats[number - 1]
        self._player = player
        self._seeds = fixture.chance(f"seat {number}")
        # A millisecond for each simulation leaves room for a bot that is written in Python.
        self._timeout_ms = fixture.conditions.timeout_ms + (self._entrant.simulations or 0)
        self.time = Timekeeper(self._entrant, fixture.conditions.grace_ms)
        self.fault: Fault | None = None
        self.detail = ""
        self.replaced_after = 0
        """How many entries the record had when the stand-in took over."""

    def play(self, game: Game) -> None:
        """Play the seat's next reply, or `greedy`'s move once the seat is forfeit."""
        seed = self._seeds.getrandbits(32)
        if self.fault is None:
            try:
                self._play_own(game, seed)
                return
            except FaultError as error:
                self.time.charge(error.spent_ms)
                self.time.finish_move()
                self.fault, self.detail = error.fault, f"round {game.round}: {error.detail}"
                self._player = BuiltInPlayer()
                self.replaced_after = len(game.history.entries)
        for step in self._player.ask(game, STAND_IN.options(None, None, seed), math.inf).steps:
            game.play(step)

    def _play_own(self, game: Game, seed: int) -> None:
        time = self.time
        late_after = time.late_after_ms
        wait_ms = self._timeout_ms if late_after == math.inf else late_after + PATIENCE_MS
        options = self._entrant.options(time.time_ms, time.clock, seed)
        reply = self._player.ask(game, options, wait_ms)
        time.charge(reply.spent_ms)
        time.check()
        mover = game.to_move
        for step in reply.steps:
            game.play(step)
        if not continues_move(game, mover):
            time.finish_move()


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Keep Python's garbage collector off the bots' clocks: a full pass can outlast the grace."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _judge(fixture: Fixture, game: Game, seats: Sequence[_Seat], rounds: int) -> Outcome:
    totals = [score.total for score in game.scores()]
    leaders = game.leaders  # these have won any tie-break
    merits = [(total, number in leaders) for number, total in enumerate(totals, 1)]
    standing = [merit for merit, seat in zip(merits, seats, strict=True) if seat.fault is None]
    outcomes = tuple(
        SeatOutcome(
            score=merit[0],
            place=len(seats) if seat.fault else 1 + sum(other > merit for other in standing),
            moves=seat.time.moves,
            time_ms=round(seat.time.total_ms, 3),
            longest_ms=round(seat.time.longest_ms, 3),
            fault=seat.fault,
            detail=seat.detail,
        )
        for merit, seat in zip(merits, seats, strict=True)
    )
    return Outcome(fixture.number, outcomes, rounds, capped=not game.is_over)


def _annotate(game: Game, fixture: Fixture, outcome: Outcome, held: Sequence[_Seat]) -> None:
    """Add the headers. That comes last, so that no bot is told whom it is playing."""
    seats = list(enumerate(outcome.seats, 1))
    winners = " and ".join(f"p{number}" for number, seat in seats if seat.place == 1)
    notes = [f"won by {winners or 'nobody'}", "-".join(str(seat.score) for _, seat in seats)]
    notes += [f"p{number} forfeits ({seat.fault})" for number, seat in seats if seat.fault]
    if outcome.capped:
        notes.append(f"capped after {outcome.rounds} rounds")
    game.names = tuple(entrant.name for entrant in fixture.seats)
    game.headers["id"] = fixture.game_id
    game.headers["result"] = ", ".join(notes)
    if replaced := [f"p{n} after {s.replaced_after}" for n, s in enumerate(held, 1) if s.fault]:
        game.headers["stand-in"] = ", ".join(replaced)
    game.headers.update(outcome.to_headers())
