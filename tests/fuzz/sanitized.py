"""Run Python on a build with sanitizers and bounds checks, made outside the checkout.

    python -m tests.fuzz.sanitized address -m tests.fuzz.run --seconds 1200
    python -m tests.fuzz.sanitized thread -m tests.fuzz.threads

`address` is AddressSanitizer with UBSan, and `thread` is ThreadSanitizer. Each needs gcc on
Linux, and `address` needs atheris.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).parents[2]
SOURCES = ("hansa", "proto", "engine", "search", "coach", "wire", "server", "arena", "training")
FILES = ("setup.py", "pyproject.toml", "README.md", "LICENSE")

# UBSan checks the indices of C arrays, even inside a struct, which Cython's bounds checks do not.
FLAGS = {
    "address": "-fsanitize=address,undefined -fno-sanitize-recover=all",
    "thread": "-fsanitize=thread",
}
OPTIONS = {
    "ASAN_OPTIONS": "detect_leaks=0:quarantine_size_mb=64",
    "UBSAN_OPTIONS": "print_stacktrace=1",
    "TSAN_OPTIONS": "halt_on_error=1",
}


def build(sanitizer, folder):
    """Build a copy of the sources, and return the folder to import from."""
    source, library = folder / "source", folder / "library"
    unbuilt = shutil.ignore_patterns("*.so", "__pycache__")
    for name in SOURCES:
        shutil.copytree(ROOT / name, source / name, ignore=unbuilt, dirs_exist_ok=True)
    for name in FILES:
        shutil.copy2(ROOT / name, source / name)
    shutil.copytree(ROOT / "tests", library / "tests", ignore=unbuilt, dirs_exist_ok=True)
    compiler = f"gcc {FLAGS[sanitizer]} -fno-omit-frame-pointer"
    # Python's usual -fwrapv would hide signed overflow from UBSan.
    # The linker gets no sanitizer flag, so the runtime is whichever one is preloaded.
    tools = {"CC": compiler, "CFLAGS": "-fno-wrapv", "LDSHARED": "gcc -shared"}
    subprocess.run(
        [sys.executable, "setup.py", "--quiet", "build", "--build-lib", library],
        cwd=source,
        env={**os.environ, **tools, "HANSA_CHECKED": "1"},
        check=True,
    )
    return library


def runtime(sanitizer):
    """atheris ships AddressSanitizer and libFuzzer as one. With gcc's, it would see no coverage."""
    if sanitizer == "thread":
        return subprocess.check_output(["gcc", "-print-file-name=libtsan.so"], text=True).strip()
    atheris = find_spec("atheris")
    if atheris is None:
        sys.exit("This needs atheris: pip install atheris")
    return Path(atheris.origin).parents[1] / "asan_with_fuzzer.so"


def run(sanitizer, library, arguments):
    settings = [f"{name}={value}" for name, value in OPTIONS.items()]
    settings += [f"LD_PRELOAD={runtime(sanitizer)}", f"PYTHONPATH={library}"]
    # Older runtimes cannot map their shadow memory under a recent kernel's address randomization.
    start = ["setarch", platform.machine(), "--addr-no-randomize"]
    if subprocess.run([*start, "true"], capture_output=True).returncode:
        start = []
    python = [*start, "env", *settings, sys.executable]
    where = "import hansa.engine.core.state as state; print(state.__file__)"
    loaded = subprocess.check_output([*python, "-c", where], cwd=library, text=True)
    if not Path(loaded.strip()).is_relative_to(library):
        sys.exit(f"Python loads {loaded.strip()}, which is not the sanitized build.")
    return subprocess.run([*python, *arguments], cwd=library).returncode


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--keep", type=Path, help="build here, so that a later run reuses it")
    parser.add_argument("sanitizer", choices=FLAGS)
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="for Python")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="hansa-sanitized-") as scratch:
        folder = (args.keep or Path(scratch)).resolve() / args.sanitizer
        return run(args.sanitizer, build(args.sanitizer, folder), args.arguments)


if __name__ == "__main__":
    sys.exit(main())
