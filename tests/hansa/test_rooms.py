"""A listing shows the design: no folder is a heap, and each says what it holds."""

import ast
from collections import defaultdict

import pytest

from tests.processes import ROOT

FOLDERS = ("hansa", "engine", "search", "coach", "wire", "server", "arena", "training")
PYTHON = {".py", ".pyx", ".pxd"}
MOST_MODULES = 16


def modules_by_folder(suffixes):
    """A module's .pyx, .pxd and .pyi count as one. Generated code does not count."""
    found = defaultdict(set)
    for path in (path for folder in FOLDERS for path in (ROOT / folder).rglob("*")):
        if path.suffix in suffixes and path.stem != "__init__" and "_pb2" not in path.stem:
            found[path.parent.relative_to(ROOT).as_posix()].add(path.stem)
    return found


def test_no_folder_holds_a_heap_of_modules():
    sizes = {name: len(each) for name, each in modules_by_folder({*PYTHON, ".h", ".js"}).items()}
    assert sizes["engine/core"] > 1
    assert {name: size for name, size in sizes.items() if size > MOST_MODULES} == {}


@pytest.mark.parametrize("room", sorted(modules_by_folder(PYTHON)))
def test_a_room_says_in_a_line_what_it_holds(room):
    source = (ROOT / room / "__init__.py").read_text(encoding="utf-8")
    summary = (ast.get_docstring(ast.parse(source)) or "").partition("\n")[0]
    assert summary.endswith(".") and len(summary.split()) >= 3
