"""Games as action numbers, masks, observations and keys."""

from __future__ import annotations

import operator
from collections.abc import Mapping
from functools import lru_cache
from hashlib import blake2b
from types import MappingProxyType
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from hansa.engine.core.state import State
from hansa.engine.errors import IllegalStepError, InputError, NotationError, quoted
from hansa.engine.game import BoardSource, Game
from hansa.engine.maps.boards import KEPT_BOARDS, Board
from hansa.engine.steps import Step
from hansa.engine.terms import BASE_MAP, Marker, Rules, StepKind
from hansa.search.research.actions import numbering_of
from hansa.search.research.layout import Part, layout_of
from hansa.search.research.masks import unseen_markers
from hansa.search.research.observation import Observer, ruled_bytes

_BOOL, _FLOAT = np.dtype(np.bool_), np.dtype(np.float32)
_DRAWS = tuple(Step(StepKind.DRAW, marker=marker) for marker in Marker)


class Encoding:
    """The actions and observations of one board and one number of players, under any rules."""

    def __init__(self, players: int = 3, board: BoardSource = BASE_MAP) -> None:
        self.players = players
        self.board: Board = Game.new(players, board=board, seed=0).board
        numbering = numbering_of(self.board)
        self.actions: tuple[Step, ...] = numbering.steps[: numbering.counts[players]]
        """The step that each action number stands for."""
        layout = layout_of(self.board, players)
        self.layout: Mapping[str, Part] = MappingProxyType(layout)
        """The parts of an observation, in order."""
        self.observation_size = max(part.stop for part in layout.values())
        self._by_text, self._numbers = numbering.by_text, numbering.numbers
        self._observer = Observer(layout)
        self._fitting_rules: Rules | None = None  # the last that were checked

    @staticmethod
    def of(game: Game) -> Encoding:
        """The encoding that fits a game."""
        return _encoding(_checked(game).rules.players, game.board)

    def __reduce__(self) -> tuple[Any, ...]:
        return _encoding, (self.players, self.board)

    def __repr__(self) -> str:
        return f"<Encoding of {self.board} for {self.players} players>"

    def action(self, step: Step | str) -> int:
        """The number of a step, or of its text in the canonical spelling."""
        number = self._by_text.get(str(step), len(self.actions))
        if number >= len(self.actions):
            raise InputError(
                f"{quoted(step)} is not an action on {self.board} with {self.players} players"
            )
        return number

    def legal_actions(self, game: Game) -> list[int]:
        """The numbers of `game.legal_steps()`, in rising order."""
        return self._numbers.legal(self._state(game))

    def mask(self, game: Game) -> NDArray[np.bool_]:
        """For each action, whether it is legal."""
        return np.frombuffer(self._numbers.mask(self._state(game), len(self.actions)), _BOOL)

    def play(self, game: Game, action: SupportsIndex) -> None:
        """Play an action. An illegal one raises `IllegalStepError`, which says why."""
        state = self._state(game)
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(self.actions):
            raise IllegalStepError(
                f"an action is a whole number from 0 to {len(self.actions) - 1}, "
                f"not {quoted(action)}"
            )
        step = self.actions[number]
        if not self._numbers.allows(state, number):
            try:
                meant = game.legal_step(step)
            except NotationError:
                raise IllegalStepError(f"{quoted(step)} is for the map's other side") from None
            # `Game.play` is more lenient: it takes `lift p1:t` for the mover's own `lift t`.
            raise IllegalStepError(f"{quoted(step)} is illegal: here it is {quoted(meant)}")
        game.play(step)

    def observe(self, game: Game, seat: int | None = None) -> NDArray[np.float32]:
        """The whole position, for a seat that is by default the one to move. Seats count from 1."""
        state = self._state(game)
        if seat is None:
            seat = state.to_move or 0
        elif not 1 <= seat <= self.players:
            raise InputError(f"seat must be from 1 to {self.players}, not {seat}", field="seat")
        return np.frombuffer(self._observer.observe(state, seat), _FLOAT)

    def split(self, observations: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """A view of each part of an observation, or of a stack of them, in its own shape."""
        if observations.shape[-1:] != (self.observation_size,):
            raise InputError(
                f"an observation has {self.observation_size} numbers, "
                f"and this array's shape is {observations.shape}"
            )
        stack = observations.shape[:-1]
        return {
            name: observations[..., part.start : part.stop].reshape(*stack, *part.shape)
            for name, part in self.layout.items()
        }

    def _state(self, game: Game) -> State:
        if type(game) is not Game or game.rules is not self._fitting_rules:
            self._check(game)
            self._fitting_rules = game.rules
        return game.state

    def _check(self, game: Game) -> None:
        board = _checked(game).board
        if game.rules.players != self.players or (board is not self.board and board != self.board):
            raise InputError(
                f"this encoding is of {self.board} for {self.players} players, and the game is on "
                f"{board} with {game.rules.players}: use Encoding.of(game)",
                field="game",
            )


def draw_chances(game: Game) -> dict[Step, float]:
    """The probability of each legal `draw`. Empty unless a marker is to be turned over."""
    unseen = unseen_markers(_checked(game).state)
    return {_DRAWS[kind]: count / sum(unseen) for kind, count in enumerate(unseen) if count}


def position_key(game: Game) -> bytes:
    """16 bytes that stand for the board, the rules and the position, however it was reached.

    They are the same in every process and on every machine that runs this version.
    """
    key = _board_digest(_checked(game).board).copy()
    key.update(ruled_bytes(game.state))
    return key.digest()


def payoffs(game: Game) -> list[float]:
    """Each seat's reward if the game ended now. They sum to 0, and a sole winner gets 1."""
    players, leaders = _checked(game).rules.players, game.leaders
    shares = ((seat in leaders) / len(leaders) for seat in range(1, players + 1))
    return [(players * share - 1) / (players - 1) for share in shares]


def _checked(game: Game) -> Game:
    if not isinstance(game, Game):
        raise InputError(f"game must be a hansa.Game, not {type(game).__name__}", field="game")
    return game


@lru_cache(maxsize=KEPT_BOARDS)
def _encoding(players: int, board: Board) -> Encoding:
    return Encoding(players, board)


@lru_cache(maxsize=KEPT_BOARDS)
def _board_digest(board: Board) -> blake2b:
    # A position's bytes go by index, and the fingerprint leaves out the order.
    names = [board.fingerprint, *board.cities, *board.routes, *board.provinces, *board.regions]
    return blake2b(ascii(names).encode(), digest_size=16)
