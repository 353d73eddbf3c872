"""What lets a long job survive a kill: files that appear whole, and a lock on their folder."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO


@contextmanager
def writing_whole(path: Path, draft: Path, mode: int = 0o666) -> Iterator[IO[bytes]]:
    """A file that is written as `draft`, and takes its name once it is whole and on the disk."""
    draft.unlink(missing_ok=True)
    with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        yield file
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


@contextmanager
def holding(folder: Path, if_held: Exception) -> Iterator[None]:
    """Lock a folder against other processes, or raise `if_held`."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            descriptor = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise if_held from None
            except OSError:
                pass  # some network file systems have no locks
        yield
