"""Finds the packages and builds the Cython extensions. pyproject.toml has the rest.

HANSA_CHECKED=1 builds with Cython's bounds checks and with debug symbols.
HANSA_CFLAGS holds flags that go after ours, such as -O0.
CYTHON_CACHE_DIR lets several copies of the source share one translation to C.
"""

import io
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from contextlib import redirect_stderr
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

FOLDERS = ("engine", "search", "coach", "wire", "server", "arena", "training")
VIEW = Path("build/view")
CHECKED = os.environ.get("HANSA_CHECKED") == "1"
EXTRA_FLAGS = shlex.split(os.environ.get("HANSA_CFLAGS", ""))
GENERATED = "build/checked" if CHECKED else "build/cython"
TARGET = sysconfig.get_platform()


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
        if sys.platform == "win32":  # where a link takes an administrator
            if source.is_dir():
                shutil.copytree(source, link, dirs_exist_ok=True)
            else:
                shutil.copy2(source, link)
        elif not link.is_symlink():
            link.symlink_to(os.path.relpath(source, package))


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
    if TARGET.endswith(("x86_64", "amd64")):
        flags += ["-msse4.2", "-mpopcnt"]
    flags += EXTRA_FLAGS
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
                cache=os.environ.get("CYTHON_CACHE_DIR", False),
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


class Build(build_ext):
    def run(self) -> None:
        # pip builds in a new folder each time, and so would compile what has not changed.
        if self.editable_mode and not (CHECKED or EXTRA_FLAGS):
            self.build_lib = "build/editable"
        super().run()

    def build_extension(self, extension: Extension) -> None:
        if TARGET == "win-amd64":
            self.build_with_zig(extension)
        else:
            super().build_extension(extension)

    def build_with_zig(self, extension: Extension) -> None:
        """Microsoft's compiler does not take our C. Zig's Clang does, and pip can install it."""
        target = Path(self.get_ext_fullpath(extension.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        command = [sys.executable, "-m", "ziglang", "cc", "-target", "x86_64-windows-gnu"]
        command += ["-shared", "-s", "-DNDEBUG", "-DMS_WIN64", *extension.extra_compile_args]
        command += [f"-I{folder}" for folder in extension.include_dirs + self.include_dirs]
        command += [f"-L{folder}" for folder in self.library_dirs if Path(folder).is_dir()]
        command += [*extension.sources, f"-lpython3{sys.version_info.minor}", "-o", str(target)]
        subprocess.run(command, check=True)
        target.with_name(f"{Path(extension.sources[0]).stem}.lib").unlink(missing_ok=True)


lay_out_view()
setup(
    cmdclass={"build_ext": Build},
    packages=packages(),
    ext_modules=translate(),
    options={
        # setuptools does not know what flags an earlier build had.
        "build": {"build_base": "build/flagged", "force": True} if EXTRA_FLAGS else {},
        "build_ext": {"parallel": os.cpu_count()},
    },
)
