"""Reads and writes `.hnet` network files. docs/network.md gives the format."""

from __future__ import annotations

import json
import os
import struct
import zlib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

from hansa.engine.errors import InputError
from hansa.search.network.families import stored_layout
from hansa.search.network.layouts import Layout, agree
from hansa.search.network.network import (
    SEAT_OUTPUTS,
    STACKS,
    VALUE_OUTPUTS,
    Layer,
    Network,
    Stack,
)
from hansa.search.network.network import chosen_kernel as chosen_kernel
from hansa.search.network.weights import HIDDEN_WIDTHS, SEAT_HIDDEN_WIDTH, WIDTHS

SHIPPED = Path(__file__).with_name("hansa.hnet")
FORMAT_VERSION = 3
MAX_BYTES = 64 << 20

_MAGIC = b"HANSANET"
_PREFIX = struct.Struct("<8sIII")  # magic, version, CRC-32 of all that follows, header length
_LARGEST_NUMBER = 1e4
_NEWER = "it needs a newer hansa"


def network_bytes(network: Network) -> bytes:
    """The contents of its file."""
    fields = {name: getattr(network, name) for name in ("width", "hidden", "seat_width", "games")}
    header = json.dumps(fields | network.layout.to_json()).encode()
    header += b" " * (-len(header) % 4)
    arrays = [array for stack in network.stacks for layer in stack for array in layer]
    body = b"".join([header, network.rows, network.fact_rows, *arrays])
    return _PREFIX.pack(_MAGIC, FORMAT_VERSION, zlib.crc32(body), len(header)) + body


def load_network(path: str | os.PathLike[str] | None = None) -> Network:
    """The network in a file, by default the shipped one. It is read again if it changes."""
    if path is None:
        return _read(SHIPPED, ())
    try:
        status = Path(path).stat()
        return _read(Path(path), (status.st_ino, status.st_mtime_ns, status.st_size))
    except InputError:
        raise
    except (OSError, TypeError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot read the network {path}: {cause}", field="network") from None


@lru_cache(maxsize=8)
def _read(path: Path, _stamp: tuple[int, ...]) -> Network:
    with path.open("rb") as file:
        data = file.read(min(os.fstat(file.fileno()).st_size or MAX_BYTES, MAX_BYTES))
    return parse_network(data, str(path))


def parse_network(data: bytes, source: str = "the data") -> Network:
    """The network that a file's contents hold. `source` names them in an error."""

    def refuse(cause: str) -> InputError:
        return InputError(f"{source} {cause}", field="network")

    if not data.startswith(_MAGIC) or len(data) < _PREFIX.size:
        raise refuse("is not a hansa network file")
    _, version, checksum, header_size = _PREFIX.unpack_from(data)
    if not 1 <= version <= FORMAT_VERSION:
        raise refuse(f"has format version {version}, and this hansa reads up to {FORMAT_VERSION}")
    body = memoryview(data)[_PREFIX.size :]
    if zlib.crc32(body) != checksum:
        raise refuse("is damaged or cut short: its checksum does not match")
    try:
        header = json.loads(bytes(body[:header_size]))
        if version == 1:
            header |= {"facts": 0, "seat_width": 0}
        layout = Layout.from_json(header) if version >= 3 else unnamed_layout()
        sizes = [table.size for table in (layout.inputs, layout.facts, layout.outputs)]
        stored = sizes if version >= 3 else [header[n] for n in ("inputs", "facts", "outputs")]
        if any(count > size for count, size in zip(stored, sizes, strict=True)):
            raise ValueError(f"format {version} never had so many inputs or outputs")
        if family := foreign_family(layout):
            raise refuse(f"has the family {family!r:.60} in a form that is unknown here: {_NEWER}")
        return _unpack(header, layout, stored, body[header_size:], checksum)
    except InputError:
        raise
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError) as error:
        raise refuse(f"is damaged: {error}") from None


@cache
def unnamed_layout() -> Layout:
    """That of formats 1 and 2, whose files name nothing and hold the start of each table."""
    frozen = Path(__file__).with_name("formats_1_and_2.json")
    return Layout.from_json(json.loads(frozen.read_bytes()))


def foreign_family(layout: Layout) -> str | None:
    """The name of a family that this hansa could not fill in, if the layout has one."""
    own = stored_layout([])
    for theirs, ours in ((layout.facts, own.facts), (layout.outputs, own.outputs)):
        for name, (family, _) in theirs.by_name.items():
            if name not in ours.by_name or not agree(family, ours.by_name[name][0]):
                return name
    return None


def _unpack(
    header: dict[str, int], layout: Layout, stored: list[int], data: memoryview, checksum: int
) -> Network:
    width, hidden, seat_width = header["width"], header["hidden"], header["seat_width"]
    inputs, facts, outputs = stored
    if width not in WIDTHS or hidden not in HIDDEN_WIDTHS or seat_width not in (0, *WIDTHS):
        raise ValueError(f"no network has the shape {width}+{seat_width}x{hidden}")
    if min(inputs, outputs) < 1 or facts < bool(seat_width):
        raise ValueError("it has no inputs or no outputs")

    def take(count: int, kind: Literal["b", "h", "f"], whole: int) -> memoryview[Any]:
        """Zeros make up the rest of the `whole`."""
        nonlocal data
        size = count * struct.calcsize(kind)
        if not 0 <= size <= len(data):
            raise ValueError("its size does not fit its shape")
        part, data = data[:size], data[size:]
        if count < whole:
            part = memoryview(bytes(part).ljust(whole * struct.calcsize(kind), b"\0"))
        array = part.cast(kind)
        if kind == "f" and not sum(map(abs, array)) <= _LARGEST_NUMBER * count:
            raise ValueError("it holds numbers that are out of range")
        return array

    def layer(inputs: int, outputs: int, whole: int = 0) -> Layer:
        weights = take(inputs * outputs, "b", inputs * whole)
        return Layer(weights, take(outputs, "f", whole), take(outputs, "f", whole))

    rows = take(inputs * width, "h", layout.inputs.size * width)
    fact_rows = take(2 * facts * seat_width, "h", 2 * layout.facts.size * seat_width)
    stacks = tuple(
        Stack(
            layer(width + seat_width, hidden),
            layer(hidden, VALUE_OUTPUTS),
            layer(hidden, outputs, layout.outputs.size),
            layer(seat_width, SEAT_HIDDEN_WIDTH if seat_width else 0),
            layer(SEAT_HIDDEN_WIDTH, SEAT_OUTPUTS if seat_width else 0),
        )
        for _ in range(STACKS)
    )
    if len(data):
        raise ValueError("its size does not fit its shape")
    games = int(header["games"])
    return Network(layout, width, hidden, seat_width, rows, fact_rows, stacks, games, checksum)
