"""Starting the bots that have a command, and starting them again after a crash."""

from __future__ import annotations

import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from hansa.arena.entrants import Command, Entrant
from hansa.engine.errors import HansaError
from hansa.search.native.host import start_apart

START_SECONDS = 120.0
"""Time enough to load a large model."""
LOG_LINES_SHOWN = 5


class LaunchError(HansaError):
    """A bot's command did not bring up its server."""


@dataclass
class _Server:
    name: str
    address: str
    command: Command
    log: Path
    keeper: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        if self._is_listening():
            raise LaunchError(
                f"the bot {self.name!r} cannot start: "
                f"another program is already listening at {self.address}"
            )
        words = [sys.executable, "-m", "hansa.arena.keeper", self.command.folder]
        with self.log.open("ab") as log:
            self.keeper = start_apart(
                [*words, *self.command.words], stdin=subprocess.PIPE, stdout=log, stderr=log
            )

    def await_port(self) -> None:
        assert self.keeper is not None
        deadline = time.monotonic() + START_SECONDS
        while not self._is_listening():
            if (status := self.keeper.poll()) is not None:
                raise self._failure(f"ended with status {status} before it listened")
            if time.monotonic() > deadline:
                raise self._failure(f"has had {START_SECONDS:g} s, and is not listening")
            time.sleep(0.05)

    def stop(self) -> None:
        if self.keeper is not None:
            self.keeper.communicate()  # closes its input, and waits
            self.keeper = None

    def _is_listening(self) -> bool:
        from hansa.wire.transports.transport import parse_address  # gRPC is slow to import

        where = parse_address(self.address)
        try:
            socket.create_connection((where.host, where.port), 1).close()
        except (OSError, UnicodeError):
            return False
        return True

    def _failure(self, what: str) -> LaunchError:
        with self.log.open("rb") as log:
            log.seek(max(self.log.stat().st_size - 1000, 0))
            lines = log.read().decode(errors="replace").splitlines()[-LOG_LINES_SHOWN:]
        shown = ("\n  " + "".join(filter(str.isprintable, line)) for line in lines)
        return LaunchError(
            f"the command of the bot {self.name!r} {what} at {self.address}. "
            f"Its output is in {self.log}{''.join(shown)}"
        )


class Launcher:
    """One server for each address that has a command. Get one from `launching`."""

    def __init__(self, servers: dict[str, _Server], announce: Callable[[str], None]) -> None:
        self._servers = servers
        self._announce = announce

    def runs(self, address: str) -> bool:
        """Whether the server at this address is one of these."""
        return address in self._servers

    def restart(self, address: str) -> None:
        """End what is left of a server, and start it afresh."""
        server = self._servers[address]
        self._announce(f"Starting {server.name} again. Its output is in {server.log}")
        server.stop()
        server.start()
        server.await_port()

    def close(self) -> None:
        """End every server, with all that it started."""
        for server in self._servers.values():
            server.stop()


@contextmanager
def launching(
    entrants: Sequence[Entrant], log_path: Callable[[int], Path], announce: Callable[[str], None]
) -> Iterator[Launcher]:
    """Start the servers, and wait until all listen. `log_path` takes a bot's number, from 1."""
    servers: dict[str, _Server] = {}
    for number, bot in enumerate(entrants, 1):
        if bot.command:
            servers.setdefault(bot.bot, _Server(bot.name, bot.bot, bot.command, log_path(number)))
    with closing(Launcher(servers, announce)) as launcher:
        for server in servers.values():
            server.start()
        for server in servers.values():
            server.await_port()
        yield launcher
