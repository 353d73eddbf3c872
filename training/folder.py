"""A training run on disk. Every file is replaced whole, so a kill at any moment loses no more
than the generation in progress."""

from __future__ import annotations

import io
import json
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hansa.arena.results.files import writing_whole
from hansa.engine.errors import InputError
from hansa.engine.terms import Edition, HouseRule, Marker, Rules
from hansa.search.native.host import holding
from hansa.search.network.file import foreign_family, unnamed_layout
from hansa.search.network.layouts import Layout
from hansa.training.changes import Change
from hansa.training.examples import PlayedGame
from hansa.training.games import Fixture, Record
from hansa.training.league import League
from hansa.training.settings import MatchResult, Progress, Settings

FORMAT_VERSION = 2
"""Version 1 has the layout of network files that name nothing, and only the base board."""
_KEPT_NETWORKS = 6
_MARK = ".run"  # says whose folder it is, before there is a checkpoint


class Checkpoint(NamedTuple):
    """All that a run needs to go on, but for its games."""

    settings: Settings
    progress: Progress
    layout: Layout
    arrays: Mapping[str, NDArray[Any]]


class RunFolder:
    """docs/training.md lists its files."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.best = path / "best.hnet"
        self.latest = path / "latest.hnet"
        self.frozen = path / "frozen.hnet"
        self.plot = path / "strength.png"
        self._checkpoint = path / "checkpoint.npz"
        self._games = path / "games"
        self._older = path / "older"

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Make the folder if it is new, and keep other runs out of it."""
        self.path.mkdir(parents=True, exist_ok=True)
        is_run = (self.path / _MARK).exists() or self._checkpoint.exists()
        if not is_run and any(self.path.iterdir()):
            raise InputError(f"{self.path} holds other files, and is not a training run")
        with holding(self.path, InputError(f"another training run is using {self.path}")):
            (self.path / _MARK).touch()
            self._games.mkdir(exist_ok=True)
            yield

    def read_checkpoint(self) -> Checkpoint | None:
        """None if the run is new."""
        if not self._checkpoint.exists():
            return None
        with _reading(self._checkpoint) as (notes, arrays):
            progress = Progress(**notes["progress"])
            progress.matches = [MatchResult(**match) for match in notes["progress"]["matches"]]
            progress.league = League(**notes["progress"].get("league", {}))
            layout = Layout.from_json(notes["layout"]) if notes["version"] > 1 else unnamed_layout()
            if family := foreign_family(layout):
                raise InputError(
                    f"{self._checkpoint} has the family {family!r:.60} in a form that is unknown "
                    "here: it needs a newer hansa"
                )
            return Checkpoint(Settings(**notes["settings"]), progress, layout, arrays)

    def write_checkpoint(self, checkpoint: Checkpoint) -> None:
        """The step that makes a generation count."""
        notes = {"settings": asdict(checkpoint.settings), "progress": asdict(checkpoint.progress)}
        notes["layout"] = checkpoint.layout.to_json()
        _write_archive(self._checkpoint, notes, checkpoint.arrays)

    def write_games(self, generation: int, records: Sequence[Record]) -> None:
        """Store a generation's games."""
        starts = []
        for fixture, plies, *_ in records:
            rules = fixture.rules
            start = [rules.edition, rules.players, sorted(rules.house), fixture.taverns, len(plies)]
            starts.append([*start, rules.board, *fixture.changes])
        joined = np.frombuffer(b"".join(record.plies for record in records), np.uint8)
        _write_archive(self._games_file(generation), {"games": starts}, {"plies": joined})

    def read_games(self, generation: int) -> list[tuple[int, PlayedGame]] | None:
        """A generation's games with their player counts, or None if they are no longer kept."""
        if not self._games_file(generation).exists():
            return None
        games = []
        with _reading(self._games_file(generation)) as (notes, arrays):
            plies = io.BytesIO(arrays["plies"].tobytes())
            for edition, players, house, taverns, size, *board in notes["games"]:
                house = frozenset(map(HouseRule, house))
                fixture = Fixture(
                    Rules(Edition(edition), players, house, *board[:1]),
                    tuple(map(Marker, taverns)),
                    tuple(Change(*change) for change in board[1:]),
                )
                games.append((players, PlayedGame(fixture.start(), plies.read(size))))
        return games

    def forget_games(self, before: int) -> None:
        """Delete the games of generations that have left the window."""
        for path in self._games.glob("[0-9]*.npz"):
            if path.stem.isdigit() and int(path.stem) < before:
                path.unlink()

    def older_networks(self) -> dict[str, Path]:
        """Those that were once the best, by name, the oldest first."""
        return {f"older/{path.stem}": path for path in sorted(self._older.glob("*.hnet"))}

    def crown(self, network: bytes, generation: int) -> None:
        """Make a network the best. A few are kept as rivals, the first always."""
        self._older.mkdir(exist_ok=True)
        write_whole(self._older / f"{generation:06}.hnet", network)
        write_whole(self.best, network)
        for path in list(self.older_networks().values())[1 : 1 - _KEPT_NETWORKS]:
            path.unlink()

    def _games_file(self, generation: int) -> Path:
        return self._games / f"{generation:06}.npz"


def write_whole(path: Path, data: bytes | memoryview) -> None:
    """Readers see the old file or the new one, even after a crash."""
    with writing_whole(path, path.with_name(".draft")) as file:
        file.write(data)


def _write_archive(path: Path, notes: dict[str, Any], arrays: Mapping[str, Any]) -> None:
    text = json.dumps({"version": FORMAT_VERSION, **notes})
    archive = io.BytesIO()
    np.savez(archive, notes=np.frombuffer(text.encode(), np.uint8), **arrays)
    write_whole(path, archive.getbuffer())


@contextmanager
def _reading(path: Path) -> Iterator[tuple[dict[str, Any], dict[str, NDArray[Any]]]]:
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as archive:
            arrays = dict(archive)
        notes = json.loads(arrays.pop("notes").tobytes())
        if not 1 <= notes["version"] <= FORMAT_VERSION:
            raise InputError(
                f"{path} has format version {notes['version']}, "
                f"and this hansa reads up to {FORMAT_VERSION}"
            )
        yield notes, arrays
    except InputError:
        raise
    except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile) as error:
        raise InputError(f"{path} is damaged: {error}") from None
