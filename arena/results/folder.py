"""A tournament's folder. Its game files are the only account of what has been played.

Each file appears whole or not at all, so a tournament that is killed at any moment can resume.
"""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import IO, Any

from hansa.arena.outcomes import Outcome
from hansa.arena.referee import Fixture, fits_record
from hansa.arena.results.files import writing_whole
from hansa.arena.results.standings import Standings
from hansa.arena.settings.description import describe, differences, upgrades
from hansa.arena.tournament import Tournament
from hansa.engine.errors import HansaError
from hansa.engine.game import Game
from hansa.engine.text.records import MAX_STEPS
from hansa.search.native.host import holding

FORMAT = 1

SETTINGS_FILE = "tournament.json"
SECRET_FILE = "secret"
BOARD_FILE = "board.json"
REPORT_FILES = RESULTS_JSON, RESULTS_CSV, GAMES_CSV, PLOT_FILE = (
    "results.json",
    "results.csv",
    "games.csv",
    "ratings.png",
)

_GAME_FILE = re.compile(r"(\d{6})\.hansa")


class FolderError(HansaError):
    """The folder is in use, is damaged, or holds another tournament."""


class Folder:
    """The files of one tournament. Get one from `open_folder`."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def resume(self, tournament: Tournament, *, secret_given: bool) -> Standings:
        """The results so far, once it is sure that they belong to this tournament."""
        if not (self.path / SETTINGS_FILE).exists():
            taken = [name for name in REPORT_FILES if (self.path / name).exists()]
            if taken or next(self._numbers(), None) is not None:
                raise FolderError(
                    f"{self.path} has {taken[0] if taken else 'games'} but no {SETTINGS_FILE}, "
                    "so it cannot be resumed. Choose another --out"
                )
            return Standings(tournament)
        changes, notes, former_networks = self._compare(tournament)
        secret = self._read_secret()
        if secret is None:
            if not secret_given:
                raise FolderError(
                    f"{self.path / SECRET_FILE} is missing or damaged, and the games follow from "
                    "it. Put it back, give it as --secret, or choose another --out"
                )
            secret = tournament.secret
        if secret_given and tournament.secret != secret:
            changes.append("the secret is different")
        if changes:
            raise FolderError(
                f"{self.path} holds a tournament with other settings:\n"
                + "".join(f"  {change}\n" for change in changes[:12])
                + "Resuming may only change a bot's address or add games. "
                "For a new tournament, choose another --out"
            )
        tournament = replace(tournament, secret=secret)
        standings = Standings(tournament)
        for number in sorted(self._numbers()):
            standings.add(self._checked_outcome(tournament, number))
        standings.notes = notes + [
            f"{name} played the first {standings.games:,} games of the tournament with the network "
            f"{network}, which another version of hansa shipped."
            for name, network in former_networks.items()
            if standings.games
        ]
        return standings

    def begin(self, standings: Standings) -> None:
        """Save what a later run needs to resume."""
        tournament = standings.tournament
        (self.path / "games").mkdir(exist_ok=True)
        with self.writing(SECRET_FILE, mode=0o600) as file:
            file.write(f"{tournament.secret}\n".encode(errors="surrogatepass"))
        if not isinstance(board := tournament.conditions.board, str):
            from hansa.wire.json_form import message_to_json
            from hansa.wire.messages.boards import board_to_proto

            with self.writing(BOARD_FILE) as file:  # the records cannot be read without it
                file.write(message_to_json(board_to_proto(board)))
        self.write_json(SETTINGS_FILE, describe(tournament) | {"notes": standings.notes})

    def save(self, outcome: Outcome) -> None:
        """Keep a game."""
        with self.writing(self._game_path(outcome.number).relative_to(self.path)) as file:
            file.write(outcome.record.encode())

    def read_outcome(self, number: int, players: int) -> Outcome:
        """How a saved game went, from its header alone."""
        path = self._game_path(number)
        with path.open(encoding="utf-8", errors="replace") as file, suppress(ValueError):
            lines = (line.lstrip("\\").partition(":") for line in takewhile(str.strip, file))
            outcome = Outcome.from_headers({key: value.strip() for key, _, value in lines})
            if outcome.number == number and len(outcome.seats) == players:
                return outcome
        raise _damaged(path)

    def log_path(self, bot: int) -> Path:
        """Where the output of a bot's command goes. Bots count from 1."""
        return self.path / f"bot-{bot}.log"

    def write_json(self, name: str, fields: dict[str, Any]) -> None:
        """Write a file that starts with the format's version."""
        text = json.dumps({"format": FORMAT, **fields}, indent=2, ensure_ascii=False)
        with self.writing(name) as file:
            file.write(f"{text}\n".encode(errors="replace"))

    def writing(self, name: str | Path, mode: int = 0o666) -> AbstractContextManager[IO[bytes]]:
        """A file that takes its name only once it is whole."""
        return writing_whole(self.path / name, self.path / ".draft", mode)

    def _read_secret(self) -> str | None:
        with suppress(FileNotFoundError, UnicodeError):
            return (self.path / SECRET_FILE).read_text("utf-8", "surrogatepass").strip() or None
        return None

    def _checked_outcome(self, tournament: Tournament, number: int) -> Outcome:
        """A saved game's outcome, once its steps have been seen to lead to it."""
        path = self._game_path(number)
        if not 1 <= number <= tournament.games:
            raise FolderError(f"{path} is not a game of this tournament")
        fixture = tournament.fixture(number)
        outcome = self.read_outcome(number, tournament.players)
        try:
            game = _replay(fixture, path.read_text("utf-8", "replace").splitlines())
        except HansaError:
            raise _damaged(path) from None
        if game.headers.get("id") != fixture.game_id:
            raise FolderError(
                f"{path} does not follow from the secret: "
                f"either it is another tournament's game, or {self.path / SECRET_FILE} was changed"
            )
        if not fits_record(fixture, outcome, game):
            raise _damaged(path)
        return outcome

    def _compare(self, tournament: Tournament) -> tuple[list[str], list[str], dict[str, str]]:
        """The changes that bar resuming, the saved notes, and the bots' former networks."""
        path = self.path / SETTINGS_FILE
        now = describe(tournament)
        try:
            saved = json.loads(path.read_bytes())
            if saved["format"] > FORMAT:
                raise FolderError(
                    f"{path} has format {saved['format']}, and this hansa reads up to {FORMAT}: "
                    "install a newer one"
                )
            changes = differences(saved, now)
            notes = list(map(str, saved.get("notes", ())))
            return changes, notes, {} if changes else upgrades(saved, now)
        except (ValueError, KeyError, TypeError, AttributeError):
            raise FolderError(f"{path} is damaged, or is not a tournament's") from None

    def _numbers(self) -> Iterator[int]:
        with suppress(FileNotFoundError), os.scandir(self.path / "games") as entries:
            for entry in entries:
                if match := _GAME_FILE.fullmatch(entry.name):
                    yield int(match[1])

    def _game_path(self, number: int) -> Path:
        return self.path / "games" / f"{number:06}.hansa"


def _replay(fixture: Fixture, lines: list[str]) -> Game:
    """Under a high round cap, a game can have more steps than one record may."""
    game = fixture.read_game("\n".join(lines[:MAX_STEPS]))
    for line in filter(str.strip, lines[MAX_STEPS:]):
        game.play(line)
    return game


def _damaged(path: Path) -> FolderError:
    return FolderError(f"{path} is damaged: delete it, and that game will be played again")


@contextmanager
def open_folder(path: Path) -> Iterator[Folder]:
    """Hold the folder against a second referee. One that stays empty is not left behind."""
    is_new = not path.is_dir()
    if is_new and path.exists():
        raise FolderError(f"{path} is a file, and a tournament needs a folder")
    path.mkdir(parents=True, exist_ok=True)
    with holding(path, FolderError(f"another tournament is running in {path}")):
        try:
            yield Folder(path)
        finally:
            if is_new:
                with suppress(OSError):
                    path.rmdir()
