"""The game and its states. Player 0 has seat 1, and chance deals the taverns and draws."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import permutations
from typing import Any

import numpy as np
import pyspiel

from hansa.arena.referee import DEFAULT_MAX_ROUNDS, Conditions
from hansa.engine.errors import IllegalStepError, InputError
from hansa.engine.game import BoardSource, Game
from hansa.engine.maps.boards import KEPT_BOARDS
from hansa.engine.terms import BASE_MAP, STARTING_MARKERS, Marker, Rules
from hansa.research import Encoding, draw_chances, payoffs

MOST_STEPS_IN_A_TURN = 400
"""Above 19 actions of up to 11 steps, and 16 markers of up to 7 with their draws and placings."""

_DEFAULTS = {
    "players": 3,
    "board": BASE_MAP,
    "rules": "classic",
    "house": "none",
    "max_rounds": DEFAULT_MAX_ROUNDS,
}
_TYPE = pyspiel.GameType(
    short_name="hansa_teutonica",
    long_name="Hansa Teutonica",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=5,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


class HansaGame(pyspiel.Game):
    """Get one from `pyspiel.load_game`. `board` is for one that has neither a name nor a file."""

    def __init__(
        self, params: Mapping[str, Any] | None = None, board: BoardSource | None = None
    ) -> None:
        settings: dict[str, Any] = _DEFAULTS | dict(params or {})
        house = [] if settings["house"] == "none" else settings["house"].split("+")
        players = settings["players"]
        self.max_rounds = Conditions(max_rounds=settings["max_rounds"]).max_rounds
        sample = Game.new(players, settings["rules"], board=board or settings["board"], house=house)
        self.rules, self.encoding = sample.rules, Encoding.of(sample)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.encoding.actions),
            max_chance_outcomes=len(Marker),
            num_players=players,
            min_utility=-1 / (players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=self.max_rounds * players * MOST_STEPS_IN_A_TURN,
        )
        super().__init__(_TYPE, info, settings)

    def new_initial_state(self) -> HansaState:
        return HansaState(self)

    def max_chance_nodes_in_history(self) -> int:
        return 1 + self.max_rounds * self.rules.players * MOST_STEPS_IN_A_TURN

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> _Observer:
        if params:
            raise InputError(f"an observation takes no parameters, and was given {params}")
        return _Observer(self.encoding, iig_obs_type)


@dataclass
class _Play:
    """All that a state holds. OpenSpiel clones by `deepcopy`, which would replay the record."""

    rules: Rules
    encoding: Encoding
    last_round: int
    game: Game | None = None
    player: int = _CHANCE

    def __deepcopy__(self, memo: object) -> _Play:
        return replace(self, game=self.game and self.game.copy())

    def settle(self, game: Game) -> None:
        seat = game.to_move
        if game.round > self.last_round or (seat is None and game.is_over):
            self.game, self.player = game, _TERMINAL
        else:
            self.game, self.player = game, _CHANCE if seat is None else seat - 1


class HansaState(pyspiel.State):
    """A game that passes the round cap is terminal, and is paid as it stands."""

    def __init__(self, game: HansaGame) -> None:
        super().__init__(game)
        self._play = _Play(game.rules, game.encoding, game.max_rounds)

    @property
    def hansa_game(self) -> Game:
        """A copy of the game, for `hansa.suggest`, `hansa.evaluate` or its record."""
        if self._play.game is None:
            raise InputError("there is no game until chance has dealt the taverns' markers")
        return self._play.game.copy()

    def current_player(self) -> int:
        return self._play.player

    def is_terminal(self) -> bool:
        return self._play.player == _TERMINAL

    def returns(self) -> list[float]:
        play = self._play
        return (
            payoffs(play.game) if play.game and self.is_terminal() else [0.0] * play.rules.players
        )

    def chance_outcomes(self) -> list[tuple[int, float]]:
        game = self._play.game
        if game is None:
            return [(deal, 1 / len(self._deals())) for deal in range(len(self._deals()))]
        encoding = self._play.encoding
        return [(encoding.action(step), chance) for step, chance in draw_chances(game).items()]

    def _legal_actions(self, player: int) -> list[int]:
        game = self._play.game
        return [] if game is None else self._play.encoding.legal_actions(game)

    def _apply_action(self, action: int) -> None:
        game, rules = self._play.game, self._play.rules
        if self._play.player == _TERMINAL:
            raise IllegalStepError("the game is over")
        if game is not None:
            self._play.encoding.play(game, action)
        elif 0 <= action < len(deals := self._deals()):
            options: dict[str, Any] = {"board": rules.board, "house": rules.house}
            game = Game.new(rules.players, rules.edition, taverns=deals[action], **options)
        else:
            raise IllegalStepError(f"the deal is an action from 0 to {len(deals) - 1}")
        self._play.settle(game)

    def _action_to_string(self, player: int, action: int) -> str:
        if self._play.game is None and player == _CHANCE:
            return f"taverns: {' '.join(self._deals()[action])}"
        return str(self._play.encoding.actions[action])

    def __str__(self) -> str:
        return self._play.game.record() if self._play.game else "undealt"

    def _deals(self) -> list[tuple[Marker, ...]]:
        return list(permutations(STARTING_MARKERS[self._play.rules.edition]))


class _Observer:
    """Nothing is private. With perfect recall there is only a string: the record."""

    def __init__(self, encoding: Encoding, kind: Any) -> None:
        self._encoding = encoding
        self._public = kind is None or kind.public_info
        self._recalls = kind is not None and kind.perfect_recall
        self.tensor = None
        self.dict = {}
        if self._public and not self._recalls:
            self.tensor = np.zeros(encoding.observation_size, np.float32)
            self.dict = {name: v for name, v in encoding.split(self.tensor).items() if v.size}

    def set_from(self, state: HansaState, player: int) -> None:
        if self.tensor is not None:
            game = state._play.game
            self.tensor[:] = 0 if game is None else self._encoding.observe(game, player + 1)

    def string_from(self, state: HansaState, player: int) -> str:
        game = state._play.game
        if not self._public:
            return ""
        return game.position_record() if game and not self._recalls else str(state)


def state_of(game: Game, max_rounds: int = DEFAULT_MAX_ROUNDS) -> HansaState:
    """The state at which a game stands. Its `history()` starts there.

    The round cap is `max_rounds`, or the end of the game's present round if that is later.
    """
    state: HansaState = spiel_game(game.rules, max_rounds).new_initial_state()
    state._play.last_round = max(max_rounds, game.round)
    state._play.settle(game.copy())
    return state


@lru_cache(maxsize=KEPT_BOARDS)
def spiel_game(rules: Rules, max_rounds: int) -> HansaGame:
    """The game that has these rules."""
    params = {
        "players": rules.players,
        "board": rules.board if isinstance(rules.board, str) else rules.board.name,
        "rules": rules.edition.value,
        "house": "+".join(sorted(rules.house)) or "none",
        "max_rounds": max_rounds,
    }
    return HansaGame(params, rules.board)


pyspiel.register_game(_TYPE, HansaGame)
