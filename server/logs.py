"""Logs: one JSON object a line, on standard error."""

from __future__ import annotations

import json
import logging
import os
import sys
import threading
import time
from collections import Counter, deque
from contextlib import suppress
from datetime import UTC, datetime

LEVELS = ("debug", "info", "warning", "error")

_BACKLOG = 10_000
_BATCH_SECONDS = 0.05
_FLUSH_SECONDS = 1.0
# Lines of one kind that are written in each window: for ordinary events, and for warnings and up.
_WINDOW_SECONDS = 10.0
_MOST_EVENTS = 2000
_MOST_WARNINGS = 5

_logger = logging.getLogger("hansa")


def log(level: int, event: str, *, exc_info: bool = False, **fields: object) -> None:
    """Log an event. No field may hold a token or the text of a request."""
    _logger.log(level, event, exc_info=exc_info, extra={"fields": fields})


def start_logging(level: str) -> None:
    """Send every logger's records, those of libraries too, to standard error.

    Call this before gRPC is imported, which would write its own line for each failed handshake.
    """
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    logging.basicConfig(level=logging.WARNING, handlers=[_Lines()], force=True)
    logging.getLogger().setLevel(max(logging.WARNING, logging.getLevelName(level.upper())))
    _logger.setLevel(level.upper())


class Repeats(logging.Filter):
    """Passes only so many lines of a kind in each window. The next one says how many it dropped."""

    def __init__(self) -> None:
        super().__init__()
        self._lock = threading.Lock()
        self._window_start = 0.0
        self._passed: Counter[object] = Counter()
        self._dropped: Counter[object] = Counter()

    def filter(self, record: logging.LogRecord) -> bool:
        # A library's lines go by where they are written, since their words may vary.
        fields = getattr(record, "fields", None)
        kind = (record.msg, fields.get("status")) if fields else (record.pathname, record.lineno)
        most = _MOST_WARNINGS if record.levelno >= logging.WARNING else _MOST_EVENTS
        with self._lock:
            if abs(self._window_start - record.created) >= _WINDOW_SECONDS:
                self._window_start = record.created
                self._passed.clear()
            if self._passed[kind] >= most:
                self._dropped[kind] += 1
                return False
            self._passed[kind] += 1
            if dropped := self._dropped.pop(kind, 0):
                record.fields = {**(fields or {"logger": record.name}), "dropped": dropped}
        return True


class _Lines(logging.Handler):
    """Writes on a thread of its own, and drops lines rather than block on a pipe that is full."""

    def __init__(self) -> None:
        super().__init__()
        self.setFormatter(_Json())
        self._records: deque[logging.LogRecord] = deque(maxlen=_BACKLOG)
        self._pending = threading.Event()
        self.addFilter(Repeats())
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
