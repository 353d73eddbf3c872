"""Lifts the rules, inputs and styles out of the C that Cython wrote, for a GPU to run them too."""

from __future__ import annotations

import ctypes
import importlib
import re
import subprocess
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

GENERATED = Path(__file__).parents[2] / "build/cython"
_MODULES = (
    *("engine/core/legal", "engine/core/play", "engine/core/posts", "engine/core/scoring"),
    *("search/evaluator", "search/tree/candidates", "search/tree/walker"),
    *("search/tactics/endings", "search/network/inputs", "search/network/policy_outputs"),
    *("search/rules_of_thumb/distances", "search/rules_of_thumb/specialists"),
)
_MANGLED = re.compile(r"\b__pyx_(?:f|t|e|v|obj)_5hansa_(\w+)")
_FUNCTION = re.compile(r"^static [^\n;]*?(__pyx_f_5hansa\w+)\([^\n]*\{\n.*?^\}", re.M | re.S)
_TYPE = re.compile(
    r"^typedef [^\n]*__pyx_t_5hansa\w+;"
    r"|^(?:enum  |(?:struct|union) __pyx_(?:t|obj)_5hansa\w+ )\{.*?^\};",
    re.M | re.S,
)
_CONSTANT = re.compile(r"^static ([\w ]+) (__pyx_v_5hansa\w+)((?:\[[^\]]+\])*);", re.M)
_SCALARS = {"int": "i4", "float": "f4", "uint8_t": "u1", "Family": "2i4", "Meaning": "2u2"}


def header(roots: Iterable[str], replaced: Iterable[str]) -> str:
    """These functions and all that they need. The `replaced` ones are only declared."""
    functions: dict[str, str] = {}
    types: dict[str, str] = {}
    constants: dict[str, tuple[str, re.Match[str]]] = {}
    for module in _MODULES:
        source = re.sub(r"/\*.*?\*/", "", (GENERATED / f"{module}.c").read_text(), flags=re.S)
        functions |= {found[1]: found[0] for found in _FUNCTION.finditer(source)}
        types |= {_names_in(found)[0]: found for found in _TYPE.findall(source)}
        constants |= {found[2]: (module, found) for found in _CONSTANT.finditer(source)}
    type_of = {name: key for key, text in types.items() for name in _defined_by(text)}
    wanted, replaced = set(roots), set(replaced)
    left = [name for name in [*functions, *constants, *type_of] if _plain(name) in wanted]
    used: dict[str, str] = {}
    while left:
        name = left.pop()
        name = type_of.get(name, name)
        if name in used:
            continue
        if name in functions:
            used[name] = _for_device(functions[name], _plain(name) in replaced)
        elif name in constants:
            used[name] = _with_value(*constants[name])
        else:
            used[name] = re.sub(r"PyObject_HEAD|.*__pyx_vtab;", "", types[name])
        left += _names_in(used[name])
    bodies = [used[name] for name in functions if name in used]
    parts = [used[name] for name in [*types, *constants] if name in used]
    parts += [body.partition(" {\n")[0].rstrip(";") + ";" for body in bodies] + bodies
    text = "\n".join([*parts, ""])
    meanings = Counter(map(_plain, set(_names_in(text))))
    return _MANGLED.sub(lambda n: _plain(n[0]) if meanings[_plain(n[0])] == 1 else n[0], text)


def _names_in(text: str) -> list[str]:
    return [found[0] for found in _MANGLED.finditer(text)]


def _defined_by(text: str) -> list[str]:
    if text.startswith("enum"):
        return re.findall(r"^\s*(__pyx_e_\w+)", text, re.M)
    return _names_in(text)[:1]


def _plain(mangled: str) -> str:
    """As the Cython has it. A method is `Class_method`."""
    name = re.sub(r"^__pyx_[a-z]+_", "", mangled)
    while part := re.match(r"(\d+)(.*)", name):
        size, rest = int(part[1]), part[2]
        if rest[0].isupper():
            return rest
        name = rest[size + 1 :]
    return name


def _for_device(function: str, replaced: bool) -> str:
    function = re.sub(r"^static (CYTHON_INLINE )?|CYTHON_UNUSED ", "", function)
    if replaced:
        return f"DEVICE {function.partition(' {')[0]};"
    # A style's calls to the evaluator beneath it go: the network has answered by then.
    function = re.sub(r".*->__pyx_vtab\)->.*\n", "", function)
    return "DEVICE " + re.sub(r"\b(long|Py_ssize_t)\b", "int", function)


def _with_value(module: str, declared: re.Match[str]) -> str:
    """A table that a module fills as it is imported, with the numbers read from its memory."""
    path = importlib.import_module(f"hansa.{module.replace('/', '.')}").__file__
    listing = subprocess.check_output(["nm", "--print-size", "--defined-only", path], text=True)
    symbols = {line.split()[-1]: line.split() for line in listing.splitlines()}
    entry = f"PyInit_{Path(module).name}"
    start = ctypes.cast(ctypes.CDLL(path)[entry], ctypes.c_void_p).value
    place, size = (int(each, 16) for each in symbols[declared[2]][:2])
    data = ctypes.string_at(start - int(symbols[entry][0], 16) + place, size)
    numbers = np.frombuffer(data, _SCALARS[_plain(declared[1].split()[-1])]).ravel()
    kind = "TABLE_OF" if declared[3] else "CONSTANT"
    return f"{kind} {declared[1]} {declared[2]}{declared[3]} = {{{','.join(_texts(numbers))}}};"


def _texts(numbers: np.ndarray) -> Iterator[str]:
    return (
        f"{number}f" if isinstance(number, float) else str(number) for number in numbers.tolist()
    )
