"""Logs: one JSON object a line, on standard error."""

from __future__ import annotations

import json
import logging
import os
import sys
import threading
import time
from collections import deque
from contextlib import suppress
from datetime import UTC, datetime

LEVELS = ("debug", "info", "warning", "error")

_BACKLOG = 10_000
_BATCH_SECONDS = 0.05
_FLUSH_SECONDS = 1.0

_logger = logging.getLogger("hansa")


def log(level: int, event: str, *, exc_info: bool = False, **fields: object) -> None:
    """Log an event. No field may hold a token or the text of a request."""
    _logger.log(level, event, exc_info=exc_info, extra={"fields": fields})


def start_logging(level: str) -> None:
    """Send every logger's records, those of libraries too, to standard error."""
    logging.basicConfig(level=logging.WARNING, handlers=[_Lines()], force=True)
    logging.getLogger().setLevel(max(logging.WARNING, logging.getLevelName(level.upper())))
    _logger.setLevel(level.upper())


class _Lines(logging.Handler):
    """Writes on a thread of its own, and drops lines rather than block on a pipe that is full."""

    def __init__(self) -> None:
        super().__init__()
        self.setFormatter(_Json())
        self._records: deque[logging.LogRecord] = deque(maxlen=_BACKLOG)
        self._pending = threading.Event()
        threading.Thread(target=self._write, name="hansa-logs", daemon=True).start()

    def emit(self, record: logging.LogRecord) -> None:
        self._records.append(record)
        self._pending.set()

    def flush(self) -> None:
        deadline = time.monotonic() + _FLUSH_SECONDS
        while (self._records or self._pending.is_set()) and time.monotonic() < deadline:
            time.sleep(_BATCH_SECONDS / 5)

    def _write(self) -> None:
        while self._pending.wait():
            # Waking for each line would take the GIL just as each reply is being sent.
            time.sleep(_BATCH_SECONDS)
            records = [self._records.popleft() for _ in range(len(self._records))]
            with suppress(Exception):  # There is nowhere left to report it.
                text = "".join(f"{self.format(record)}\n" for record in records).encode()
                while text:
                    text = text[os.write(sys.stderr.fileno(), text) :]
            self._pending.clear()
            if self._records:
                self._pending.set()


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage(),
            **getattr(record, "fields", {"logger": record.name}),
        }
        if record.exc_info:
            entry["traceback"] = self.formatException(record.exc_info)
        return json.dumps(entry, default=str)
