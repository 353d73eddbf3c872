"""Reads and writes `.hnet` network files. docs/training.md gives the format."""

from __future__ import annotations

import json
import os
import struct
import zlib
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from hansa.engine.errors import InputError
from hansa.search.network.inference import (
    HIDDEN_WIDTHS,
    KERNELS,
    SEAT_HIDDEN_WIDTH,
    WIDTHS,
    NetworkEvaluator,
    Weights,
)
from hansa.search.network.inputs import FACT_COUNT, INPUT_COUNT
from hansa.search.network.policy_outputs import OUTPUT_COUNT

SHIPPED = Path(__file__).with_name("hansa.hnet")
FORMAT_VERSION = 2
"""Version 1 has no seat part."""
VALUE_OUTPUTS = 15
SEAT_OUTPUTS = 3
STACKS = 4
MAX_BYTES = 64 << 20
KERNEL_SETTING = "HANSA_KERNEL"

_MAGIC = b"HANSANET"
_PREFIX = struct.Struct("<8sIII")  # magic, version, CRC-32 of all that follows, header length
_LARGEST_NUMBER = 1e4


class Layer(NamedTuple):
    """Output n is `scales[n]` times row n of `weights` dotted with the inputs, plus `biases[n]`."""

    weights: memoryview[Any]
    scales: memoryview[Any]
    biases: memoryview[Any]


class Stack(NamedTuple):
    """The dense layers for one player count."""

    hidden: Layer
    value: Layer
    prior: Layer
    seat_hidden: Layer
    seat_value: Layer


@dataclass(frozen=True)
class Network:
    """A network in integers. Row 0 of `rows` and of `fact_rows` is a bias."""

    width: int
    hidden: int
    seat_width: int
    """With 0 it has no seat part, and those arrays are empty."""
    rows: memoryview[Any]
    """By input."""
    fact_rows: memoryview[Any]
    """Two for each fact: what it adds for every seat, and what more for the one it is about."""
    stacks: tuple[Stack, ...]
    games: int = 0
    """Of self-play that it has learned from."""

    def to_bytes(self) -> bytes:
        """The contents of its file."""
        fields = {
            "inputs": len(self.rows) // self.width,
            "width": self.width,
            "hidden": self.hidden,
            "outputs": len(self.stacks[0].prior.scales),
            "games": self.games,
        }
        if self.seat_width:
            facts = len(self.fact_rows) // (2 * self.seat_width)
            fields |= {"facts": facts, "seat_width": self.seat_width}
        header = json.dumps(fields).encode()
        header += b" " * (-len(header) % 4)
        arrays = [array for stack in self.stacks for layer in stack for array in layer]
        body = b"".join([header, self.rows, self.fact_rows, *arrays])
        version = FORMAT_VERSION if self.seat_width else 1
        return _PREFIX.pack(_MAGIC, version, zlib.crc32(body), len(header)) + body

    @cached_property
    def name(self) -> str:
        """Its shape, training and checksum."""
        checksum = _PREFIX.unpack_from(self.to_bytes())[2]
        return f"{self.shape}-{self.games}games-{checksum:08x}"

    @property
    def shape(self) -> str:
        """As in 128x64, or with a seat part 128+256x64."""
        return f"{self.width}{f'+{self.seat_width}' if self.seat_width else ''}x{self.hidden}"

    def evaluator(self, kernel: str | None = None) -> NetworkEvaluator:
        """An evaluator for one thread."""
        return NetworkEvaluator(self._weights, kernel or chosen_kernel())

    @cached_property
    def _weights(self) -> Weights:
        return Weights(self)


def chosen_kernel() -> str:
    """The fastest kernel that this processor runs, unless the setting forces another."""
    kernel = os.environ.get(KERNEL_SETTING, "").strip().lower() or KERNELS[0]
    if kernel not in KERNELS:
        raise InputError(
            f"{KERNEL_SETTING} cannot be {kernel!r:.40}: this processor runs {', '.join(KERNELS)}"
        )
    return kernel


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
        known = {"inputs": INPUT_COUNT, "facts": FACT_COUNT, "outputs": OUTPUT_COUNT}
        if any(header[name] > count for name, count in known.items()):
            raise refuse("has inputs or outputs that this hansa lacks: it needs a newer one")
        return _unpack(header, body[header_size:])
    except InputError:
        raise
    except (ValueError, KeyError, TypeError) as error:
        raise refuse(f"is damaged: {error}") from None


def _unpack(header: dict[str, int], data: memoryview) -> Network:
    width, hidden, seat_width = header["width"], header["hidden"], header["seat_width"]
    if width not in WIDTHS or hidden not in HIDDEN_WIDTHS or seat_width not in (0, *WIDTHS):
        raise ValueError(f"no network has the shape {width}+{seat_width}x{hidden}")
    if min(header["inputs"], header["outputs"]) < 1 or header["facts"] < bool(seat_width):
        raise ValueError("it has no inputs or no outputs")

    def take(count: int, kind: Literal["b", "h", "f"]) -> memoryview[Any]:
        nonlocal data
        size = count * struct.calcsize(kind)
        if not 0 <= size <= len(data):
            raise ValueError("its size does not fit its shape")
        array, data = data[:size].cast(kind), data[size:]
        if kind == "f" and not sum(map(abs, array)) <= _LARGEST_NUMBER * count:
            raise ValueError("it holds numbers that are out of range")
        return array

    def layer(inputs: int, outputs: int) -> Layer:
        return Layer(take(inputs * outputs, "b"), take(outputs, "f"), take(outputs, "f"))

    rows = take(header["inputs"] * width, "h")
    fact_rows = take(2 * header["facts"] * seat_width, "h")
    stacks = tuple(
        Stack(
            layer(width + seat_width, hidden),
            layer(hidden, VALUE_OUTPUTS),
            layer(hidden, header["outputs"]),
            layer(seat_width, SEAT_HIDDEN_WIDTH if seat_width else 0),
            layer(SEAT_HIDDEN_WIDTH, SEAT_OUTPUTS if seat_width else 0),
        )
        for _ in range(STACKS)
    )
    if len(data):
        raise ValueError("its size does not fit its shape")
    games = int(header["games"])
    return Network(width, hidden, seat_width, rows, fact_rows, stacks, games)
