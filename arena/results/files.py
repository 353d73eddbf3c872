"""Files that appear whole, so that a long job survives a kill."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO


@contextmanager
def writing_whole(path: Path, draft: Path, mode: int = 0o666) -> Iterator[IO[bytes]]:
    """A file that is written as `draft`, and takes its name once it is whole and on the disk."""
    draft.unlink(missing_ok=True)
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        if error.filename in (None, draft, str(draft)):  # a failed write names no file
            error.filename = str(path)
        raise
    draft.replace(path)
