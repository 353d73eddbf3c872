"""Imports run one way, among the folders and among each folder's rooms."""

import ast
import re

import pytest

from tests.processes import ROOT

BELOW_WIRE = {"engine", "search", "coach", "wire", "v1"}
MAY_IMPORT = {
    "engine": {"engine"},
    "search": {"engine", "search"},
    "coach": {"engine", "search", "coach"},
    "wire": BELOW_WIRE,
    "server": BELOW_WIRE | {"server"},
    "arena": BELOW_WIRE | {"arena"},
    "training": BELOW_WIRE | {"arena", "training"},
}
# Each may import only those before it. A folder's other modules are shared by its rooms.
ROOMS = {
    "engine": "maps core drafts text game",
    "search": "native tree tactics rules_of_thumb network research replies suggest",
    "coach": "analysis wording picture output hints reviews",
    "wire": "messages transports client",
    "server": "admission calls service transport running",
    "arena": "pools settings results director",
    "training": "",
}
CYTHON_IMPORT = re.compile(r"^\s*(?:from (\S+) c?import (\w*)|c?import ([\w.]+))", re.MULTILINE)


def imported_by(path):
    """The dotted name of all that a source file imports, at any depth."""
    source = path.read_text(encoding="utf-8")
    if path.suffix in (".pyx", ".pxd"):
        for module, name, whole in CYTHON_IMPORT.findall(source):
            yield whole or f"{module}.{name}"
        return
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{'.' * node.level}{node.module}.{alias.name}" for alias in node.names)


def breaches(folder, root=ROOT):
    sources = [p for p in (root / folder).rglob("*") if p.suffix in (".py", ".pyi", ".pyx", ".pxd")]
    assert sources
    order = ROOMS[folder].split()
    for path in sources:
        own = path.relative_to(root / folder).parts[0].partition(".")[0]
        for name in imported_by(path):
            package, part, room, *_ = [*name.split("."), "", ""]
            if (package, part) == ("hansa", folder) and {own, room} <= {*order}:
                allowed = order.index(room) <= order.index(own)
            elif package == "hansa":
                allowed = part in MAY_IMPORT[folder] or part == "__version__"
            elif package in ("grpc", "google"):
                allowed = "wire" in MAY_IMPORT[folder]
            elif package == "torch":
                allowed = folder == "training"
            else:
                allowed = package not in ("", *MAY_IMPORT)
            if not allowed:
                yield f"{path.relative_to(root)} imports {name}"


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_a_folder_and_its_rooms_import_only_what_is_below_them(folder):
    assert list(breaches(folder)) == []


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_every_room_has_its_place_in_the_order(folder):
    rooms = {path.parent.name for path in (ROOT / folder).glob("*/__init__.py")}
    modules = {path.stem for path in (ROOT / folder).glob("*.py")}
    assert rooms <= {*ROOMS[folder].split()} <= rooms | modules


@pytest.mark.parametrize(
    ("file", "source"),
    [
        ("a.py", "def late():\n    from hansa.coach import hints"),
        ("a.py", "from hansa import Client"),
        ("a.py", "import hansa.cli.main"),
        ("a.py", "from ..wire import client"),
        ("a.py", "import torch"),
        ("a.py", "import grpc"),
        ("a.pxd", "from hansa.training.games cimport Sample"),
        ("tree/a.py", "from hansa.search import replies"),
        ("tree/a.py", "from hansa.search.suggest import think"),
        ("native/a.pxd", "from hansa.search.tree.nodes cimport Node"),
    ],
)
def test_the_check_sees_a_breach(tmp_path, file, source):
    (tmp_path / "search" / file).parent.mkdir(parents=True)
    (tmp_path / "search" / file).write_text(source)
    assert len(list(breaches("search", tmp_path))) == 1
