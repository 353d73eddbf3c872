"""Imports run one way: engine, search, coach, wire, then server, or arena and training."""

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
    for path in sources:
        for name in imported_by(path):
            package, part, *_ = [*name.split("."), ""]
            if package == "hansa":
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
def test_a_folder_imports_only_what_is_below_it(folder):
    assert list(breaches(folder)) == []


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
    ],
)
def test_the_check_sees_a_breach(tmp_path, file, source):
    (tmp_path / "search").mkdir()
    (tmp_path / "search" / file).write_text(source)
    assert len(list(breaches("search", tmp_path))) == 1
