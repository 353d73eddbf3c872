"""The limits that Linux puts on a container or a service. Elsewhere there are none."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cache
from pathlib import Path, PurePosixPath

_ROOT = Path("/")


@cache
def core_limit(root: Path = _ROOT) -> float:
    """Seconds of CPU time a second, or infinity."""
    limit = math.inf
    for group in _groups(root, "cpu"):
        version_1 = _numbers(group / "cpu.cfs_quota_us") + _numbers(group / "cpu.cfs_period_us")
        match _numbers(group / "cpu.max") or version_1:
            case [quota, period]:
                limit = min(limit, quota / period)
    return limit


def memory_limit(root: Path = _ROOT) -> float:
    """Bytes, or infinity."""
    names = ("memory.max", "memory.limit_in_bytes")
    files = [group / name for group in _groups(root, "memory") for name in names]
    return min((limit for file in files for limit in _numbers(file)), default=math.inf)


def _groups(root: Path, controller: str) -> Iterator[Path]:
    """The folder of this process's group, and of each group above it, whose limits hold too.

    A container may see its own group at the top, and none of the path that leads to it.
    """
    for line in _text(root / "proc/self/cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        if not controllers or controller in controllers.split(","):
            own = PurePosixPath(path.lstrip("/"))
            for group in (own, *own.parents):
                yield root / "sys/fs/cgroup" / (controllers and controller) / group


def _numbers(file: Path) -> list[int]:
    """`max` and -1, which stand for no limit, are left out."""
    return [int(word) for word in _text(file).split() if word.isdigit()]


def _text(file: Path) -> str:
    try:
        return file.read_text("utf-8", "surrogateescape")
    except OSError:
        return ""
