"""Finds the packages and builds the Cython extensions. pyproject.toml has the rest.

HANSA_CHECKED=1 builds with Cython's bounds checks and with debug symbols.
"""

import io
import os
import platform
import shutil
import sys
from contextlib import redirect_stderr
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

FOLDERS = ("engine", "search", "coach", "wire", "server", "arena", "training")
VIEW = Path("build/view")
CHECKED = os.environ.get("HANSA_CHECKED") == "1"
GENERATED = "build/checked" if CHECKED else "build/cython"


def lay_out_view() -> None:
    """Show the folders as they install, for Cython and mypy, which ignore `package-dir`."""
    package = VIEW / "hansa"
    package.mkdir(parents=True, exist_ok=True)
    own = [path for path in Path("hansa").iterdir() if path.name != "__pycache__"]
    for link in package.iterdir():
        if not link.exists():
            link.unlink()
    for source in [*own, *map(Path, FOLDERS)]:
        link = package / source.name
        if link.is_symlink():
            continue
        try:
            link.symlink_to(os.path.relpath(source, package), source.is_dir())
        except OSError:
            if source.is_dir():
                shutil.copytree(source, link, dirs_exist_ok=True)
            else:
                shutil.copy2(source, link)


def packages() -> list[str]:
    """Each folder, and each of its rooms at any depth."""
    homes = {"hansa": "hansa"} | {f"hansa.{folder}": folder for folder in FOLDERS}
    rooms = [f"{name}.{room}" for name, home in homes.items() for room in find_packages(home)]
    return [*homes, "hansa.proto", *rooms]


def extensions() -> list[Extension]:
    # Fused multiply-adds round differently, and a seeded search must repeat on every machine.
    flags = ["-O3", "-ffp-contract=off", "-fno-math-errno", "-fno-trapping-math"]
    flags.append("-fno-wrapv")  # Python's own flags turn wrapping on, which slows loops
    flags += ["-O1", "-g"] if CHECKED else ["-g0"]
    if platform.machine().lower() in {"x86_64", "amd64"}:
        flags.append("-mpopcnt")
    headers = [header for folder in FOLDERS for header in sorted(Path(folder).rglob("*.h"))]
    return [
        Extension(
            ".".join(["hansa", *source.with_suffix("").parts]),
            [source.as_posix()],
            include_dirs=sorted({header.parent.as_posix() for header in headers}),
            depends=[header.as_posix() for header in headers],
            extra_compile_args=flags,
        )
        for folder in FOLDERS
        for source in sorted(Path(folder).rglob("*.pyx"))
    ]


def translate() -> list[Extension]:
    """Turn the Cython into C. A performance hint, such as a call that takes the GIL, fails."""
    messages = io.StringIO()
    try:
        with redirect_stderr(messages):
            translated = cythonize(
                extensions(),
                build_dir=GENERATED,
                include_path=[str(VIEW)],
                compiler_directives={
                    "language_level": 3,
                    "boundscheck": CHECKED,
                    "initializedcheck": CHECKED,
                    "wraparound": False,
                    "cdivision": True,
                    "auto_pickle": False,
                },
            )
    finally:
        sys.stderr.write(messages.getvalue())
    if "performance hint" in messages.getvalue():
        shutil.rmtree(GENERATED)
        sys.exit("Cython gave a performance hint: see above.")
    return translated


lay_out_view()
setup(
    packages=packages(),
    ext_modules=translate(),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
