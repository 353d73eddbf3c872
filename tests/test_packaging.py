"""Each way to install gives a whole product, outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.processes import ROOT, Server, environment, needs
from tests.server.probes import QUICK, fetch, post

FOLDERS = ("engine", "search", "coach", "wire", "server", "arena", "training")
NOT_INSTALLED = (".pyx", ".pxd", ".h", ".so", ".pyc")
PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")


def run(*command, cwd):
    # Unoptimised code builds several times as fast, and must find the same move.
    env = environment({"HANSA_CFLAGS": "-O0"} if "wheel" in command else {})
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


@pytest.fixture(scope="module", autouse=True)
def translate_once(tmp_path_factory):
    """Cython's cache goes by what each file and its imports hold, so a missing one still fails."""
    folder = os.environ.get("CYTHON_CACHE_DIR") or str(tmp_path_factory.mktemp("cython"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CYTHON_CACHE_DIR", folder)
        yield


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository of the files that git does not ignore, as they are now."""
    git, folder = needs("git"), tmp_path_factory.mktemp("clone")
    ignored = [line.rstrip("/") for line in (ROOT / ".gitignore").read_text().split()]
    shutil.copytree(
        ROOT, folder, ignore=shutil.ignore_patterns(".git", *ignored), dirs_exist_ok=True
    )
    identity = ("-c", "user.name=test", "-c", "user.email=test@localhost")
    run(git, "init", "--quiet", cwd=folder)
    run(git, "add", ".", cwd=folder)
    run(git, *identity, "commit", "--quiet", "--no-gpg-sign", "--message", "Test", cwd=folder)
    return folder


def base_requirements(requirements, found):
    """The installed distributions that these need, at any depth, with no extras."""
    for requirement in map(Requirement, requirements):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            distribution = metadata.distribution(requirement.name)
            assert requirement.specifier.contains(distribution.version, prereleases=True)
            if distribution.name not in found:
                found[distribution.name] = distribution
                base_requirements(distribution.requires or (), found)
    return found


def install(source, folder):
    """An environment with hansa from this source, links to its base dependencies, and no more."""
    run(sys.executable, "-m", "venv", "--without-pip", folder, cwd=folder)
    site = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    wheels = folder / "wheels"
    run(*PIP, "wheel", "--no-deps", "--no-build-isolation", "-w", wheels, source, cwd=folder)
    python = folder / "bin" / "python"
    run(*PIP, "--python", python, "install", "--no-deps", *wheels.iterdir(), cwd=folder)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for distribution in base_requirements(project["dependencies"], {}).values():
        for top in {file.parts[0] for file in distribution.files} - {"..", "__pycache__"}:
            if not (site / top).exists():
                (site / top).symlink_to(distribution.locate_file(top))
    return site / "hansa"


def expected_files():
    homes = {"hansa": "", "proto/hansa": "proto/hansa"} | {folder: folder for folder in FOLDERS}
    return {
        Path(home, path.relative_to(ROOT / folder))
        for folder, home in homes.items()
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and path.suffix not in NOT_INSTALLED
    }


@pytest.mark.parametrize("way", ["the wheel of the sdist", "a git URL"])
def test_an_installed_copy_suggests_and_serves(clone, tmp_path, way):
    source = f"git+{clone.as_uri()}"
    if way == "the wheel of the sdist":
        run(sys.executable, "-m", "build", "--sdist", "--no-isolation", "-o", tmp_path, cwd=clone)
        (source,) = tmp_path.glob("hansa-*.tar.gz")
    package = install(source, tmp_path)
    assert sorted(str(file) for file in expected_files() if not (package / file).exists()) == []

    hansa = tmp_path / "bin" / "hansa"
    flags = ("suggest", "--simulations", "20", "--seed", "1", "--json")
    installed = json.loads(run(hansa, *flags, cwd=tmp_path))
    checkout = json.loads(run(sys.executable, "-m", "hansa", *flags, cwd=tmp_path))
    assert (installed["steps"], installed["seats"]) == (checkout["steps"], checkout["seats"])

    with Server(tmp_path, command=[hansa]) as server:
        assert b"<html" in fetch(server.http, "/").body
        assert post(server.http, "SuggestMove", QUICK).json()["steps"]
        assert post(server.http, "GetHint", QUICK).json()["nudge"]
        assert "<svg" in post(server.http, "RenderBoard", {"game": QUICK["game"]}).json()["svg"]
