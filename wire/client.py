"""The Python client of a running service."""

from __future__ import annotations

import os
import random
import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from numbers import Real
from typing import Any, Self

from google.protobuf.message import Message

from hansa import v1
from hansa.coach.hints import Move
from hansa.coach.results import Hint, HintDepth, Review
from hansa.coach.reviews import Progress, Turns
from hansa.engine.errors import InputError, NoMoveError, quoted
from hansa.engine.game import Game
from hansa.engine.steps import Step
from hansa.search.options import Options
from hansa.search.results import Suggestion
from hansa.wire.errors import ServiceError
from hansa.wire.messages.coaching import (
    hint_from_proto,
    hint_request,
    review_from_proto,
    review_request,
)
from hansa.wire.messages.games import game_to_proto
from hansa.wire.messages.thinking import (
    MoveResponse,
    analyze_request,
    suggest_request,
    suggestion_from_proto,
)
from hansa.wire.transports.transport import DEFAULT_PORT, FrozenError, bounded, open_transport

_LONGEST_WAIT = 60.0
_UNAVAILABLE_WAITS = (0.05, 0.25)
# With no timeout, a search for a stated time may be this much late.
_GRACE_SECONDS = 30.0


class Client:
    """Asks a running service, and answers as the functions of `hansa` do in process.

    `address` is `HOST:PORT` for gRPC, or starts with `grpc://`, `grpcs://`, `http://` or
    `https://`. `ca_file` is a certificate to trust for TLS, in place of the system's.

    `timeout` is the most seconds that a call may take: a search with a longer budget returns its
    best move by then. With none, a call fails about 10 seconds after the service freezes. A busy
    service names a delay, and the client waits that long and asks again, up to `retries` times. It
    also asks twice more if the service is unavailable.

    Bad input raises `InputError` or `NoMoveError`, and any other failure `ServiceError`. Threads
    may share a client, and so may a forked child.
    """

    def __init__(
        self,
        address: str = f"127.0.0.1:{DEFAULT_PORT}",
        *,
        token: str | None = None,
        ca_file: str | os.PathLike[str] | None = None,
        timeout: float | None = None,
        retries: int = 8,
    ) -> None:
        if timeout is not None and (not isinstance(timeout, Real) or timeout != timeout):
            message = f"timeout must be a number of seconds, not {quoted(timeout)}"
            raise InputError(message, field="timeout")
        self._timeout = bounded(timeout)
        watched = self._timeout is None
        self._transport = open_transport(address, token=token, ca_file=ca_file, watched=watched)
        self._retries = retries

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """Drop the connection."""
        self._transport.close()

    def info(self) -> v1.GetInfoResponse:
        """The service's version, network, rule sets and limits."""
        info: v1.GetInfoResponse = self._call("GetInfo", v1.GetInfoRequest())
        return info

    def suggest(self, game: Game, *, refuse_unsearched: bool = False, **options: Any) -> Suggestion:
        """The best move. The options are those of `hansa.suggest`.

        An overloaded service may give a move that is `unsearched`. With `refuse_unsearched`, it
        says that it is busy instead.
        """
        request = suggest_request(game, Options(**options))
        request.refuse_unsearched = refuse_unsearched
        return _suggestion(game, self._call("SuggestMove", request, request.budget))

    def analyze(
        self, game: Game, *, refuse_unsearched: bool = False, **options: Any
    ) -> Generator[Suggestion, None, None]:
        """The best move so far, as the search deepens. Close the generator to stop the search.

        The options are those of `suggest`, but with no budget it goes on until it is closed.
        """
        request = analyze_request(game, Options(**options))
        request.refuse_unsearched = refuse_unsearched
        with closing(self._stream("Analyze", request)) as responses:
            for response in responses:
                yield _suggestion(game, response)

    def hint(
        self,
        game: Game,
        *,
        depth: HintDepth | str = "steps",
        move: Move = (),
        language: str = "en",
        refuse_unsearched: bool = False,
        **options: Any,
    ) -> Hint:
        """Advice for the seat to move, as `hansa.hint` gives. See `suggest` for the refusal."""
        request = hint_request(game, Options(**options), depth=depth, move=move, language=language)
        request.refuse_unsearched = refuse_unsearched
        response = self._call("GetHint", request, request.budget)
        with _blaming_reply():
            return hint_from_proto(game, response)

    def review(
        self,
        game: Game,
        *,
        seat: int | str | None = None,
        turns: Turns | int | None = None,
        on_move: Progress | None = None,
        language: str = "en",
        **options: Any,
    ) -> Review:
        """A verdict on each move. The arguments are those of `hansa.review`."""
        request = review_request(
            game, Options(**options), seat=seat, turns=turns, language=language
        )
        with closing(self._stream("ReviewGame", request)) as responses:
            return review_from_proto(game, responses, on_move)

    def render(self, game: Game, move: Iterable[Step | str] = (), *, language: str = "en") -> str:
        """The board as SVG, with arrows for a move."""
        steps = [v1.Step(text=str(step)) for step in move]
        request = v1.RenderBoardRequest(game=game_to_proto(game), move=steps, language=language)
        svg: str = self._call("RenderBoard", request).svg
        return svg

    def _call(self, method: str, request: Message, budget: v1.Budget | None = None) -> Any:
        # Behind a balancer, a health check may reach another replica than the frozen one.
        latest = budget.time_ms / 1000 + _GRACE_SECONDS if budget and budget.time_ms else None
        attempts = _Attempts(self._retries, self._timeout)
        for timeout in attempts:
            try:
                response = self._transport.call(
                    method, request, timeout=latest if timeout is None else timeout
                )
            except ServiceError as error:
                attempts.wait_or_raise(error)
            else:
                return _filled(response, method)
        raise AssertionError("the last attempt raises")

    def _stream(self, method: str, request: Message) -> Generator[Any, None, None]:
        attempts = _Attempts(self._retries, self._timeout)
        for timeout in attempts:
            with closing(self._transport.stream(method, request, timeout=timeout)) as responses:
                try:
                    first = next(responses, None)
                except ServiceError as error:
                    attempts.wait_or_raise(error)
                    continue
                yield _filled(first, method)
                yield from responses
                return


def _filled(response: Message | None, method: str) -> Message:
    if response is None or not response.ByteSize():
        raise ServiceError("INTERNAL", f"the service's reply to {method} is empty")
    return response


def _suggestion(game: Game, response: MoveResponse) -> Suggestion:
    if not response.steps:
        raise ServiceError("INTERNAL", "the service's reply has no steps")
    with _blaming_reply():
        suggestion, trial = suggestion_from_proto(game, response), game.copy()
        for step in suggestion.steps:
            trial.play(step)
    return suggestion


@contextmanager
def _blaming_reply() -> Iterator[None]:
    """An `InputError` would say that the fault is the caller's."""
    try:
        yield
    except (InputError, NoMoveError) as error:
        raise ServiceError("INTERNAL", f"the service's reply is wrong: {error}") from None


class _Attempts:
    """The tries of one call. Iterating gives the time left for each."""

    def __init__(self, retries: int, timeout: float | None) -> None:
        self._retries = retries
        self._unavailable_waits = iter(_UNAVAILABLE_WAITS)
        self._deadline = None if timeout is None else time.monotonic() + timeout

    def __iter__(self) -> Iterator[float | None]:
        while True:
            yield None if self._deadline is None else self._deadline - time.monotonic()

    def wait_or_raise(self, error: ServiceError) -> None:
        delay = error.retry_after
        if delay is None and error.status == "UNAVAILABLE" and not isinstance(error, FrozenError):
            # Every call is safe to repeat, and a balancer may have another replica.
            delay = next(self._unavailable_waits, None)
        if delay is None or delay > _LONGEST_WAIT or self._retries <= 0:
            raise error
        # Clients that were refused together should not all come back together.
        delay *= random.SystemRandom().uniform(1.0, 1.5)
        if self._deadline is not None and time.monotonic() + delay >= self._deadline:
            raise error
        self._retries -= 1
        time.sleep(delay)
