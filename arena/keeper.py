"""Runs a bot's command until standard input closes, so that no bot outlives a killed referee.

python -m hansa.arena.keeper FOLDER PROGRAM [ARGUMENT...]
"""

from __future__ import annotations

import os
import subprocess
import sys
import threading
from collections.abc import Callable

from hansa.search.native.host import end_with_children, start_apart

CANNOT_RUN = 127


def keep(folder: str, command: list[str]) -> int:
    """The command's exit status, as a shell gives it."""
    try:
        bot = start_apart(command, cwd=folder, stdin=subprocess.DEVNULL)
    except OSError as error:
        print(f"{command[0]}: {error.strerror}", file=sys.stderr, flush=True)
        return CANNOT_RUN
    over = threading.Event()

    def watch(wait: Callable[[], object]) -> None:
        wait()
        over.set()

    for wait in (bot.wait, lambda: os.read(0, 1)):
        threading.Thread(target=watch, args=(wait,), daemon=True).start()
    over.wait()
    end_with_children(bot)
    return bot.returncode if bot.returncode >= 0 else 128 - bot.returncode


if __name__ == "__main__":
    os._exit(keep(sys.argv[1], sys.argv[2:]))  # without waiting for the thread that reads
