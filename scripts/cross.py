"""Build hansa for another system, and test it there under emulation, on x86-64 Debian.

    python scripts/cross.py windows             needs wine, wine64, micromamba and ziglang
    python scripts/cross.py arm -- tests/search     needs qemu-user and gcc-aarch64-linux-gnu

Both need uv. Each installs a wheel, checks that `hansa bench` prints this machine's signature, and
runs the tests. All is kept in build/cross/.
"""

import argparse
import json
import os
import shlex
import shutil
import subprocess
import sys
from abc import ABC, abstractmethod
from pathlib import Path

from requirements import ROOT, groups

TESTS = ("tests/engine", "tests/hansa/cli", "tests/search/native", "tests/test_first_move.py")
TEST_TOOLS = ("pytest", "hypothesis")
BENCH = ("-m", "hansa", "bench", "--signature", "--json")


def run(*command: object, cwd: Path, env: dict[str, str] | None = None, quiet: bool = False) -> str:
    """Its output, which is shown as it comes. Python under Wine starts only between pipes."""
    words = list(map(str, command))
    print(f"$ {shlex.join(words)}", flush=True)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(words, cwd=cwd, env=os.environ | (env or {}), **pipes) as process:
        process.stdin.close()
        output = b""
        while chunk := process.stdout.read1():
            output += chunk
            if not quiet:
                os.write(sys.stdout.fileno(), chunk)
    text = output.decode(errors="replace")
    if process.returncode:
        sys.exit(f"{text if quiet else ''}That failed, with status {process.returncode}.")
    return text


class System(ABC):
    """A Python of another system, in a folder of its own."""

    platform: str  # as uv names it
    version: str
    site: Path
    python: tuple[object, ...]
    env: dict[str, str]

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.source, self.wheels = folder / "source", folder / "wheels"
        folder.mkdir(parents=True, exist_ok=True)

    @abstractmethod
    def set_up(self) -> None:
        """Fetch its Python, unless that is done."""

    @abstractmethod
    def compiler(self) -> dict[str, str]:
        """The variables that make setup.py build for it."""

    def build(self) -> None:
        wheel = ("-m", "pip", "wheel", "--no-deps", "--no-build-isolation", "-w", self.wheels)
        run(sys.executable, *wheel, ".", cwd=self.source, env=self.compiler())

    def install(self, *requirements: object) -> None:
        system = ("--python-platform", self.platform, "--python-version", self.version)
        where = ("--target", self.site, "--only-binary", ":all:")
        run("uv", "pip", "install", "--quiet", *system, *where, *requirements, cwd=self.folder)


class Windows(System):
    """conda-forge's Python under Wine. Zig builds the wheel as on Windows, but from here."""

    platform, version = "x86_64-pc-windows-msvc", f"3.{sys.version_info.minor}"

    def set_up(self) -> None:
        home, prefix = self.folder / "python", self.folder / "wine"
        self.site, self.python = home / "Lib/site-packages", ("wine", home / "python.exe")
        overrides = "ucrtbase=n,b;mscoree,mshtml="
        self.env = {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": overrides}
        if not home.exists():
            what = ("--platform", "win-64", "--channel", "conda-forge", f"python={self.version}")
            run("micromamba", "create", "--quiet", "--yes", "--prefix", home, *what, cwd=ROOT)
        if not prefix.exists():
            run("wine", "winecfg", "-v", "win10", cwd=self.folder, env=self.env)

    def compiler(self) -> dict[str, str]:
        home = self.folder / "python"
        return {
            "HANSA_CFLAGS": shlex.join([f"-I{home}/include", f"-L{home}/libs"]),
            "_PYTHON_HOST_PLATFORM": "win-amd64",
            "SETUPTOOLS_EXT_SUFFIX": ".pyd",
        }


class Arm(System):
    """Debian's Python under qemu."""

    platform = "aarch64-manylinux_2_28"

    def set_up(self) -> None:
        self.root, self.site = self.folder / "root", self.folder / "site"
        if not self.root.exists():
            self.unpack("python3", "libpython3-dev", "libstdc++6")
        python = (self.root / "usr/bin/python3").resolve()
        self.version = python.name.removeprefix("python")
        # A script, so that the tests can start `sys.executable` with no help from the kernel.
        script = self.folder / "python"
        variables = shlex.join([f"PYTHONHOME={self.root}/usr", f"PYTHONPATH={self.site}"])
        qemu = shlex.join(["qemu-aarch64", "-L", str(self.root), "-0", str(script), str(python)])
        script.write_text(f'#!/bin/sh\nexec env {variables} {qemu} "$@"\n', encoding="utf-8")
        script.chmod(0o755)
        self.python, self.env = (script,), {}

    def unpack(self, *packages: str) -> None:
        """Debian's packages and all that they need, fetched apart from this machine's own."""
        state = self.folder / "apt"
        for name in ("lists", "archives"):
            (state / name / "partial").mkdir(parents=True, exist_ok=True)
        (state / "status").touch()
        settings = {"APT::Architecture": "arm64", "APT::Architectures": "arm64"}
        settings |= {"Dir::State": state, "Dir::State::status": state / "status"}
        settings |= {"Dir::Cache": state, "Debug::NoLocking": "1"}
        apt = ("apt-get", "-qq", *(f"-o{name}={value}" for name, value in settings.items()))
        run(*apt, "update", cwd=state)
        run(*apt, "install", "--download-only", "--no-install-recommends", *packages, cwd=state)
        for package in (state / "archives").glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", package, self.root], check=True)

    def compiler(self) -> dict[str, str]:
        headers = self.root / "usr/include"
        return {
            "CC": "aarch64-linux-gnu-gcc",
            "LDSHARED": "aarch64-linux-gnu-gcc -shared",
            "CFLAGS": f"-DNDEBUG -I{headers}/python{self.version} -idirafter {headers}",
            "LDFLAGS": "",
            "_PYTHON_HOST_PLATFORM": "linux-aarch64",
            "SETUPTOOLS_EXT_SUFFIX": ".so",
        }


SYSTEMS = {"windows": Windows, "arm": Arm}


def copy_checkout(folder: Path, *paths: str) -> None:
    """The files that git does not ignore. Their times stay, so Cython skips the unchanged."""
    listing = ("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *paths)
    names = subprocess.check_output(listing, cwd=ROOT, encoding="utf-8").split("\0")
    folder.mkdir(exist_ok=True)
    for old in folder.iterdir():
        if old.is_dir() and old.name != "build":
            shutil.rmtree(old)
    for stale in (folder / "build/view", folder / "build/flagged", *folder.glob("build/lib.*")):
        shutil.rmtree(stale, ignore_errors=True)
    for name in names:
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, folder / name)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--no-build", action="store_true", help="test the last run's wheel")
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument("tests", nargs="*", default=TESTS, help="arguments for pytest")
    args = parser.parse_args()
    system = SYSTEMS[args.system](ROOT / "build/cross" / args.system)
    system.set_up()
    if not args.no_build:
        shutil.rmtree(system.wheels, ignore_errors=True)
        copy_checkout(system.source)
        system.build()
        system.install(*groups()["base"], *TEST_TOOLS)
        shutil.rmtree(system.site / "hansa", ignore_errors=True)
        shutil.unpack_archive(*system.wheels.iterdir(), system.site, "zip")

    # With no source beside them, the tests can only import what was installed.
    tests = system.folder / "tests"
    copy_checkout(tests, "tests", "docs", "examples", "README.md", "pyproject.toml")
    here = json.loads(run(sys.executable, *BENCH, cwd=tests))
    there = json.loads(run(*system.python, *BENCH, cwd=tests, env=system.env))
    if there != here:
        sys.exit(f"The signatures are {there} there, and {here} here.")
    patient = system.env | {"TEST_PATIENCE": "600"}
    run(*system.python, "-m", "pytest", *args.tests, cwd=tests, env=patient)


if __name__ == "__main__":
    main()
