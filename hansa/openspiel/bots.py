"""Our search as an OpenSpiel bot, and an OpenSpiel bot as a server for our tournaments."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import pyspiel

from hansa.arena.referee import DEFAULT_MAX_ROUNDS
from hansa.engine.errors import HansaError
from hansa.engine.maps.boards import KEPT_BOARDS
from hansa.engine.steps import Step
from hansa.openspiel.game import HansaGame, HansaState, spiel_game, state_of
from hansa.research import Encoding, position_key
from hansa.search.options import Options
from hansa.search.suggest import think

if TYPE_CHECKING:
    import grpc


class HansaBot(pyspiel.Bot):
    """Takes the keywords of `hansa.suggest`. The budget is for a move, however many steps it has.

    One bot may play any seats, in any number of games one after another.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__()
        self._options = Options(**options)
        self._plan: dict[bytes, Step] = {}

    def restart(self) -> None:
        self._plan.clear()

    def restart_at(self, state: HansaState) -> None:
        self._plan.clear()

    def step(self, state: HansaState) -> int:
        game = state.hansa_game
        key = position_key(game)
        if key not in self._plan:
            self._plan.clear()
            for step in think(game, self._options).steps:
                self._plan.setdefault(position_key(game), step)
                game.play(step)
        return Encoding.of(game).action(self._plan.pop(key))

    def provides_policy(self) -> bool:
        return True

    def get_policy(self, state: HansaState) -> list[tuple[int, float]]:
        return [(self.step(state), 1.0)]

    def step_with_policy(self, state: HansaState) -> tuple[list[tuple[int, float]], int]:
        policy = self.get_policy(state)
        return policy, policy[0][0]


def serve(
    make_bot: Callable[[HansaGame, int], Any],
    address: str = "127.0.0.1:6000",
    *,
    max_rounds: int = DEFAULT_MAX_ROUNDS,
) -> grpc.Server:
    """Start a gRPC server that answers `SuggestMove` with a bot's step. It has no token or TLS.

    `make_bot(game, player)` is called once for each game type and player. The bot is shown each
    state afresh, with no `inform_action`, and keeps to its own budget, not to the request's.
    """
    import grpc

    from hansa import v1
    from hansa.wire.messages.games import game_from_proto

    bot_for = lru_cache(maxsize=5 * KEPT_BOARDS)(
        lambda rules, player: make_bot(spiel_game(rules, max_rounds), player)
    )

    class Servicer(v1.HansaServiceServicer):
        def SuggestMove(
            self, request: v1.SuggestMoveRequest, context: grpc.ServicerContext
        ) -> v1.SuggestMoveResponse:
            try:
                game = game_from_proto(request.game)
            except HansaError as error:
                context.abort(grpc.StatusCode.INVALID_ARGUMENT, str(error))
            if game.to_move is None:
                context.abort(grpc.StatusCode.FAILED_PRECONDITION, "no seat is to decide")
            state = state_of(game, max_rounds)
            action = bot_for(game.rules, state.current_player()).step(state)
            return v1.SuggestMoveResponse(steps=[v1.Step(text=state.action_to_string(action))])

    server = grpc.server(ThreadPoolExecutor(1), options=[("grpc.so_reuseport", 0)])
    v1.add_HansaServiceServicer_to_server(Servicer(), server)
    server.add_insecure_port(address)
    server.start()
    return server
