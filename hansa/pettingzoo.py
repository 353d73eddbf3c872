"""Hansa Teutonica as a PettingZoo environment. Needs the `pettingzoo` extra."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from random import Random
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from hansa.arena.referee import DEFAULT_MAX_ROUNDS, Conditions
from hansa.engine.errors import HansaError, InputError, quoted
from hansa.engine.game import BoardSource, Game
from hansa.engine.terms import BASE_MAP
from hansa.research import Encoding, payoffs

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    error.add_note("Install hansa with the extra, as in pip install '.[pettingzoo]'")
    raise

__all__ = ["HansaEnv", "env", "raw_env"]

_MASK = np.dtype(np.int8)
"""As gymnasium wants it."""


class HansaEnv(AECEnv):
    """An agent takes one step at a time, and `player_0` has seat 1. The environment draws.

    Rewards come at the end, and are `hansa.research.payoffs`. A game that passes `max_rounds` is
    truncated, and paid as it stands. An illegal action raises, and changes nothing.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "hansa_teutonica_v0",
        "render_modes": ["ansi", "human", "svg"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        players: int = 3,
        board: BoardSource = BASE_MAP,
        *,
        rules: str = "classic",
        house: Iterable[str] = (),
        max_rounds: int = DEFAULT_MAX_ROUNDS,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            modes = ", ".join(self.metadata["render_modes"])
            raise InputError(f"render_mode cannot be {quoted(render_mode)}: choose from {modes}")
        self.render_mode = render_mode
        self._conditions = Conditions(max_rounds=max_rounds)
        self.game = Game.new(players, rules, board=board, house=house, seed=0)
        """The game in progress, for `hansa.suggest` or its record. Do not play steps into it."""
        self.encoding = Encoding.of(self.game)
        self.possible_agents = [f"player_{index}" for index in range(players)]
        self.agents: list[str] = []
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents, 1)}
        self._random = Random()
        self._mover: str | None = None
        self.action_spaces = {
            agent: spaces.Discrete(len(self.encoding.actions)) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a game, or go on from a copy of `options["game"]`."""
        if seed is not None:
            self._random.seed(operator.index(seed))
        rules = self.game.rules
        start = (options or {}).get("game")
        if start is None:
            deal = self._random.getrandbits(32)
            self.game = Game.new(
                rules.players, rules.edition, board=rules.board, house=rules.house, seed=deal
            )
        elif isinstance(start, Game) and start.rules == rules and not start.is_over:
            self.game = start.copy()
        else:
            raise InputError("the game to start from must be unfinished, and have these rules")
        self._last_round = self._conditions.last_round(self.game)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._go_on()

    def step(self, action: SupportsIndex | None) -> None:
        if not self.agents:
            raise HansaError("no game is in progress: call reset()")
        if self._mover is None:
            self._was_dead_step(action)
            return
        self.encoding.play(self.game, action)  # type: ignore[arg-type]
        self._go_on()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        encoding = self.encoding
        if agent == self._mover:
            mask = encoding.mask(self.game).view(_MASK)
        else:
            mask = np.zeros(len(encoding.actions), _MASK)
        return {"observation": encoding.observe(self.game, self._seats[agent]), "action_mask": mask}

    def render(self) -> str | None:
        """The position as a typed record, which `human` prints, or as a picture."""
        if self.render_mode == "human":
            print(self.game.position_record())
        elif self.render_mode == "ansi":
            return self.game.position_record()
        elif self.render_mode == "svg":
            return self.game._repr_svg_()
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _go_on(self) -> None:
        """Draw until a seat is to decide, and pay out if none is."""
        game = self.game
        while (seat := game.to_move) is None and not game.is_over:
            game.play(game.sample_draw(self._random))
        if seat is not None and game.round <= self._last_round:
            self._mover = self.agent_selection = self.possible_agents[seat - 1]
            return
        self._mover = None
        self.rewards = dict(zip(self.agents, payoffs(game), strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, game.is_over)
        self.truncations = dict.fromkeys(self.agents, not game.is_over)

    def _new_space(self) -> Any:
        parts = self.encoding.layout.values()
        most = np.repeat([part.most for part in parts], [part.stop - part.start for part in parts])
        return spaces.Dict(
            observation=spaces.Box(0, most.astype(np.float32), dtype=np.float32),
            action_mask=spaces.Box(0, 1, (len(self.encoding.actions),), np.int8),
        )


# PettingZoo's usual names. The class makes its own checks, so neither needs a wrapper.
env = raw_env = HansaEnv
