"""The core that both transports call: it checks the token, picks the handler, and keeps count."""

from __future__ import annotations

import logging
import time
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from contextlib import aclosing, contextmanager

from google.rpc import code_pb2

from hansa.engine.errors import HansaError
from hansa.engine.game import Game
from hansa.search.suggest import suggest
from hansa.server.access import check_token
from hansa.server.admission.lanes import Admission
from hansa.server.admission.transfers import Backlog, Uploads
from hansa.server.call import Call, CallError
from hansa.server.calls.coaching import Coaching
from hansa.server.calls.rule_calls import rule_handlers
from hansa.server.calls.searches import Searches
from hansa.server.health import Health, is_shortage
from hansa.server.logs import log
from hansa.server.metrics import Metrics
from hansa.server.settings import Settings
from hansa.wire.errors import ServiceError, error_to_status


class Service:
    """Answers calls with encoded responses, or raises `CallError`."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.health = Health(self.try_search)
        self.admission = Admission(settings)
        self.metrics = Metrics(self.admission)
        self._uploads = Uploads(settings.read_seconds, settings.message_bytes)
        self.backlog = Backlog()
        searches = Searches(settings, self.admission, self.metrics)
        coaching = Coaching(settings, self.admission)
        self._rule_calls = rule_handlers(settings, self.admission.memory)
        self._searches = {"SuggestMove": searches.suggest_move, "GetHint": coaching.get_hint}
        self._streams = {"Analyze": searches.analyze, "ReviewGame": coaching.review_game}

    def try_search(self) -> None:
        """Raises if no search can be set up, as with a bad network file or too little memory."""
        network, memory_mb = self.settings.network, self.admission.memory.search
        suggest(Game.new(), simulations=1, seed=0, network=network, memory_mb=memory_mb)

    async def responses(
        self, call: Call, receive: Callable[[], Awaitable[bytes]]
    ) -> AsyncGenerator[bytes, None]:
        """A call's one response, or its stream of them. The transport must close the generator.

        `receive` reads the request's body, and is not called without the right token.
        """
        with self._serving(call):
            check_token(self.settings, call.authorization)
            call.body = await self._uploads.receive(receive, call.size)
            async with aclosing(self._streams.get(call.method.name, self._answer)(call)) as made:
                async for response in made:
                    with self.backlog.holding(len(call.body) + len(response)):
                        yield response

    async def _answer(self, call: Call) -> AsyncGenerator[bytes, None]:
        if search := self._searches.get(call.method.name):
            yield await search(call)
        else:
            handler = self._rule_calls[call.method.name]
            desk = self.admission.desk_for(call.body, is_rule_call=True)
            yield await desk.run(lambda: call.write(handler(call.read())))

    @contextmanager
    def _serving(self, call: Call) -> Iterator[None]:
        method, outcome = call.method.name, "CANCELLED"
        try:
            yield
            outcome = "OK"
        except Exception as error:
            status = error_to_status(self._explained(error, method))
            outcome = code_pb2.Code.Name(status.code)
            raise CallError(status) from None
        finally:
            seconds, size = time.monotonic() - call.arrived, len(call.body)
            call.body = b""  # An error's traceback may keep the call until the next collection.
            self.metrics.calls.labels(method, call.transport, outcome).inc()
            self.metrics.seconds.labels(method).observe(seconds)
            log(
                logging.INFO,
                "call",
                method=method,
                transport=call.transport,
                status=outcome,
                ms=round(seconds * 1000, 1),
                bytes=size,
            )

    def _explained(self, error: Exception, method: str) -> HansaError:
        if isinstance(error, HansaError):
            return error
        if is_shortage(error):
            self.health.report_shortage(error)
            return ServiceError("UNAVAILABLE", "the service is out of threads or memory")
        log(logging.ERROR, "handler failed", exc_info=True, method=method)
        return ServiceError("INTERNAL", "the service failed, and its log says how")
