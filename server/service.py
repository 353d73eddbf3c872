"""The core that both transports call: it checks the token, picks the handler, and keeps count."""

from __future__ import annotations

import logging
import time
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, contextmanager

from google.rpc import code_pb2

from hansa.engine.errors import HansaError
from hansa.server.access import check_token
from hansa.server.admission.lanes import Admission
from hansa.server.call import Call, CallError
from hansa.server.calls.coaching import Coaching
from hansa.server.calls.rule_calls import rule_handlers
from hansa.server.calls.searches import Searches
from hansa.server.logs import log
from hansa.server.metrics import Metrics
from hansa.server.settings import Settings
from hansa.wire.errors import ServiceError, error_to_status


class Service:
    """Answers calls with encoded responses, or raises `CallError`."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.healthy = True
        self.admission = Admission(settings)
        self.metrics = Metrics(self.admission)
        searches = Searches(settings, self.admission, self.metrics)
        coaching = Coaching(settings, self.admission)
        self._rule_calls = rule_handlers(settings)
        self._searches = {"SuggestMove": searches.suggest_move, "GetHint": coaching.get_hint}
        self._streams = {"Analyze": searches.analyze, "ReviewGame": coaching.review_game}

    async def answer(self, call: Call) -> bytes:
        """The response to a unary call."""
        with self._serving(call):
            if search := self._searches.get(call.method.name):
                return await search(call)
            handler = self._rule_calls[call.method.name]
            desk = self.admission.desk_for(call.body)
            return await desk.run(lambda: call.write(handler(call.read())))

    async def stream(self, call: Call) -> AsyncGenerator[bytes, None]:
        """The responses to a streaming call. The transport must close the generator."""
        with self._serving(call):
            async with aclosing(self._streams[call.method.name](call)) as responses:
                async for response in responses:
                    yield response

    @contextmanager
    def _serving(self, call: Call) -> Iterator[None]:
        method, outcome = call.method.name, "CANCELLED"
        try:
            check_token(self.settings, call.authorization)
            yield
            outcome = "OK"
        except Exception as error:
            if not isinstance(error, HansaError):
                log(logging.ERROR, "handler failed", exc_info=True, method=method)
                error = ServiceError("INTERNAL", "the service failed, and its log says how")
            status = error_to_status(error)
            outcome = code_pb2.Code.Name(status.code)
            raise CallError(status) from None
        finally:
            seconds = time.monotonic() - call.arrived
            self.metrics.calls.labels(method, call.transport, outcome).inc()
            self.metrics.seconds.labels(method).observe(seconds)
            log(
                logging.INFO,
                "call",
                method=method,
                transport=call.transport,
                status=outcome,
                ms=round(seconds * 1000, 1),
                bytes=len(call.body),
            )
