"""Logs: one JSON object a line, on standard error."""

from __future__ import annotations

import json
import logging
import os
import queue
import sys
import threading
from contextlib import suppress
from datetime import UTC, datetime

LEVELS = ("debug", "info", "warning", "error")

_BACKLOG = 10_000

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
        self._lines: queue.Queue[bytes | threading.Event] = queue.Queue(_BACKLOG)
        threading.Thread(target=self._write, name="hansa-logs", daemon=True).start()

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(queue.Full):
            self._lines.put_nowait(f"{self.format(record)}\n".encode())

    def flush(self) -> None:
        with suppress(queue.Full):
            self._lines.put_nowait(written := threading.Event())
            written.wait(0.5)

    def _write(self) -> None:
        while True:
            line = self._lines.get()
            if isinstance(line, threading.Event):
                line.set()
                continue
            with suppress(OSError):
                while line:
                    line = line[os.write(sys.stderr.fileno(), line) :]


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
