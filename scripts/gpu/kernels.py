"""Builds the kernels and launches them. Run this file to build them for a GPU."""

from __future__ import annotations

import ctypes
import re
import subprocess
import sys
from pathlib import Path

import rules
import torch
from torch import Tensor

from hansa.search.network.inputs import INPUT_COUNT

SOURCES = Path(__file__).parent
BUILT = SOURCES.parents[1] / "build/gpu"
_REPLACED = ("put", "keep", "has_other_pieces", "update_offers")  # in describing.h
_DEFINED = re.compile(r"\w+(?= \{|(?<=[A-Z]) = |\([^()\n]*\) \{)")


def build(device: str, folder: Path = BUILT, architecture: str = "sm_90") -> Path:
    """For `cuda`, or for `cpu`, which is of use only in tests."""
    own = "".join(path.read_text() for path in sorted(SOURCES.glob("*.h")))
    own = re.sub(r"//.*", "", own)
    names = set(re.findall(r"\w+(?=\()|\b[A-Z]\w*", own)) - set(_DEFINED.findall(own))
    folder.mkdir(parents=True, exist_ok=True)
    text = (
        rules.header(names | set(_REPLACED), _REPLACED)
        + f"constexpr int INPUT_COUNT = {INPUT_COUNT};\n"
    )
    (folder / "rules.h").write_text(text)
    if device == "cuda":
        command = ["nvcc", f"-arch={architecture}", "--use_fast_math", "-Xcompiler=-fPIC"]
    else:  # fibres jump between stacks, which a fortified longjmp refuses
        command = ["g++", "-xc++", "-fPIC", "-fno-strict-aliasing", "-U_FORTIFY_SOURCE"]
    library = folder / f"{device}.so"
    command += ["-O2", "-w", "-shared", f"-I{folder}", "-o", library, str(SOURCES / "kernels.cu")]
    subprocess.run(command, check=True)
    return library


class Kernels:
    """A built library. Its memory is torch's, and it launches on torch's current stream."""

    def __init__(self, library: Path) -> None:
        self._library = ctypes.CDLL(str(library))
        self.device = torch.device(library.stem)
        sizes = (ctypes.c_size_t * 4).in_dll(self._library, "sizes")
        self.game_size, self.example_size, self.board_size, real_size = sizes
        self.real = torch.float16 if real_size == 2 else torch.float32
        self.launch("with_stacks")

    def launch(self, name: str, *arguments: Tensor | int | Struct) -> None:
        """Raises `RuntimeError` if it fails."""
        stream = torch.cuda.current_stream().cuda_stream if self.device.type == "cuda" else 0
        words = (ctypes.c_size_t(word_of(each)) for each in (stream, *arguments))
        if error := self._library[f"launch_{name}"](*words):
            raise RuntimeError(f"the kernel {name} failed with error {error}")


class Struct:
    """A C struct of pointers and sizes, in this order. It keeps its tensors alive."""

    def __init__(self, *fields: Tensor | int) -> None:
        self._fields = fields
        self.words = (ctypes.c_size_t * len(fields))(*map(word_of, fields))


def word_of(field: Tensor | int | Struct) -> int:
    """As C takes it."""
    if isinstance(field, Struct):
        return ctypes.addressof(field.words)
    return field.data_ptr() if isinstance(field, Tensor) else field


if __name__ == "__main__":
    print(build("cuda", BUILT, *sys.argv[1:]))
