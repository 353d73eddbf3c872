"""Any server that answers `SuggestMove`, as a player. Nothing that it says is trusted."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from time import perf_counter

from hansa import v1
from hansa.arena.entrants import Entrant
from hansa.arena.outcomes import Fault, FaultError, Outcome
from hansa.arena.players import Reply
from hansa.engine.errors import HansaError, InputError, quoted
from hansa.engine.game import Game
from hansa.engine.steps import Step
from hansa.search.options import Options
from hansa.wire.errors import ServiceError
from hansa.wire.messages.games import game_to_proto
from hansa.wire.messages.positions import position_to_proto
from hansa.wire.messages.steps import step_from_proto, steps_to_proto
from hansa.wire.messages.thinking import suggest_request
from hansa.wire.transports.transport import Transport, open_transport

CONNECT_SECONDS = 5.0
MAX_REPLY_BYTES = 256 * 2**10
MAX_STEP_LENGTH = 200


@contextmanager
def open_remote_player(entrant: Entrant, game_id: str) -> Iterator[RemotePlayer]:
    """A player for one game. Each game connects anew, so a bot that was down gets a fresh try."""
    transport = open_transport(
        entrant.bot, token=entrant.token, ca_file=entrant.ca_file, max_reply_bytes=MAX_REPLY_BYTES
    )
    with closing(transport):
        yield RemotePlayer(transport, game_id)


class RemotePlayer:
    """Only the call itself is timed: not connecting, nor building and checking messages."""

    def __init__(self, transport: Transport, game_id: str) -> None:
        self._transport = transport
        self._game_id = game_id
        self._connected = False
        self._seats_to_tell: set[int | None] = set()

    def ask(self, game: Game, options: Options, wait_ms: float) -> Reply:
        self._connect()
        request = suggest_request(game, options)
        request.game.position.CopyFrom(position_to_proto(game))
        request.legal_steps.extend(steps_to_proto(game.legal_steps()))
        request.game_id = self._game_id
        started = perf_counter()
        try:
            response = self._transport.call("SuggestMove", request, timeout=wait_ms / 1000)
        except HansaError as error:
            raise _blame(error, (perf_counter() - started) * 1000, wait_ms) from None
        spent_ms = (perf_counter() - started) * 1000
        if response.wants_result:
            self._seats_to_tell.add(game.to_move)
        try:
            return Reply(_checked_steps(game, response), spent_ms)
        except InputError as error:
            raise FaultError(Fault.ILLEGAL, str(error), spent_ms) from None

    def tell(self, game: Game, outcome: Outcome, seat: int, wait_ms: float) -> None:
        if seat not in self._seats_to_tell:
            return
        request = v1.TellResultRequest(
            game_id=self._game_id, game=game_to_proto(game), seat=seat, capped=outcome.capped
        )
        request.game.position.CopyFrom(position_to_proto(game))
        for result, win in zip(outcome.seats, outcome.wins, strict=True):
            request.seats.add(
                score=result.score, place=result.place, win=win, forfeit=result.forfeit
            )
        with suppress(HansaError):  # the game is over, and nothing that a bot does can change it
            self._transport.call("TellResult", request, timeout=wait_ms / 1000)

    def _connect(self) -> None:
        if not self._connected:
            try:
                self._transport.connect(CONNECT_SECONDS)
            except HansaError as error:
                raise FaultError(Fault.UNREACHABLE, str(error)) from None
            self._connected = True


def _blame(error: HansaError, spent_ms: float, wait_ms: float) -> FaultError:
    status = error.status if isinstance(error, ServiceError) else None
    # Whichever end notices the deadline first ends the call, and each has its own word for it.
    if status == "DEADLINE_EXCEEDED" or spent_ms >= wait_ms:
        return FaultError(Fault.HUNG, f"no answer in time, after {spent_ms:.0f} ms", spent_ms)
    fault = Fault.UNREACHABLE if status == "UNAVAILABLE" else Fault.ERROR
    return FaultError(fault, str(error), spent_ms)


def _checked_steps(game: Game, response: v1.SuggestMoveResponse) -> list[Step]:
    """The reply's steps, tried on a copy, so that none of a bad reply is played."""
    if not response.steps:
        raise InputError("the reply has no steps")
    trial = game.copy()
    steps: list[Step] = []
    for index, message in enumerate(response.steps):
        if (
            max(map(len, (message.text, message.route, message.city, message.province)))
            > MAX_STEP_LENGTH
        ):
            raise InputError(f"steps[{index}] is over {MAX_STEP_LENGTH} characters long")
        step = step_from_proto(trial, message, f"steps[{index}]")
        if trial.to_move != game.to_move:
            raise InputError(f"{quoted(step)} is not for p{game.to_move} to decide")
        trial.play(step)
        steps.append(step)
    return steps
