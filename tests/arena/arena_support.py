"""Helpers for the tests that start real processes."""

import subprocess
import time


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)


def is_running(pid):
    """Whether the process exists, and is more than a zombie that nobody has reaped."""
    try:
        with open(f"/proc/{pid}/stat") as stat:
            return stat.read().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return subprocess.run(["kill", "-0", str(pid)], capture_output=True).returncode == 0
