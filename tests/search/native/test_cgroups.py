"""Limits are found wherever Docker, Kubernetes and systemd put them, in both layouts."""

import math

import pytest

from hansa.search.native import cgroups

GIGABYTE = 1 << 30
CASES = {
    "a container": (
        "0::/",
        {"cpu.max": "150000 100000", "memory.max": GIGABYTE},
        (1.5, GIGABYTE),
    ),
    "a service whose slice is tighter": (
        "0::/games.slice/hansa.service",
        {
            "games.slice/cpu.max": "200000 100000",
            "games.slice/memory.max": GIGABYTE,
            "games.slice/hansa.service/cpu.max": "400000 100000",
            "games.slice/hansa.service/memory.max": "max",
            "other.slice/memory.max": 1,
        },
        (2, GIGABYTE),
    ),
    "a container of version 1, which sees only its own group": (
        "5:memory:/docker/4f2a\n3:cpu,cpuacct:/docker/4f2a\n1:name=systemd:/docker/4f2a",
        {
            "cpu/cpu.cfs_quota_us": 50000,
            "cpu/cpu.cfs_period_us": 100000,
            "memory/memory.limit_in_bytes": GIGABYTE,
        },
        (0.5, GIGABYTE),
    ),
    "no limits": ("0::/", {"cpu.max": "max 100000", "memory.max": "max"}, (math.inf, math.inf)),
    "no quota in version 1": (
        "1:cpu:/",
        {"cpu/cpu.cfs_quota_us": -1, "cpu/cpu.cfs_period_us": 100000},
        (math.inf, math.inf),
    ),
}


@pytest.mark.parametrize(("groups", "files", "limits"), CASES.values(), ids=CASES)
def test_the_tightest_limit_holds(tmp_path, groups, files, limits):
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (files | {"proc/self/cgroup": groups}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert (cgroups.core_limit(tmp_path), cgroups.memory_limit(tmp_path)) == limits


def test_another_system_has_no_limits(tmp_path):
    assert cgroups.core_limit(tmp_path) == cgroups.memory_limit(tmp_path) == math.inf
