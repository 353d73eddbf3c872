"""Each of these holds on every system: `make cross` runs them on Windows and Arm too."""

import asyncio
import os
import signal
import socket
import subprocess
import sys

import psutil
import pytest

from hansa.search.native import host
from tests.processes import PATIENCE, run_hansa, wait_for

HOLDER = """
import pathlib, sys
from hansa.search.native.host import holding
with holding(pathlib.Path(sys.argv[1]), SystemExit(1)):
    print("held", flush=True)
    sys.stdin.read()
"""
PARENT = """
import subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
print(child.pid, flush=True)
child.wait()
"""


def test_the_machine_is_measured_in_the_right_units():
    assert 1 <= host.available_cores() <= os.cpu_count()
    assert 5 < host.peak_megabytes() < host.memory_megabytes() < 2**25
    assert host.open_file_limit() >= 256


def test_a_folder_is_locked_until_its_holder_dies_and_stays_empty(tmp_path):
    one, other = tmp_path / "one", tmp_path / "漢薩"
    one.mkdir()
    other.mkdir()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with host.start_apart([sys.executable, "-c", HOLDER, str(one)], **pipes) as holder:
        assert holder.stdout.readline().strip() == b"held"
        with pytest.raises(LookupError), host.holding(one, LookupError()):
            pass
        with host.holding(other, LookupError()):
            assert list(other.iterdir()) == []
        host.end_with_children(holder)
    for _ in range(2):
        with host.holding(one, LookupError()):
            assert list(one.iterdir()) == []


def test_a_program_is_ended_with_what_it_started():
    with host.start_apart([sys.executable, "-c", PARENT], stdout=subprocess.PIPE) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        host.end_with_children(parent)

    def is_gone():
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert wait_for(is_gone)


@pytest.mark.parametrize("number", [signal.SIGINT, host.POLITE_STOP])
def test_a_signal_to_stop_reaches_the_event_loop(number):
    async def received():
        signals = asyncio.Queue()
        with host.stop_signals(signals.put_nowait):
            signal.raise_signal(number)
            return await asyncio.wait_for(signals.get(), PATIENCE)

    assert asyncio.run(received()) is number


def test_a_port_that_is_listened_on_cannot_be_taken():
    with socket.socket() as first, socket.socket() as second:
        host.allow_quick_restart(first)
        host.allow_quick_restart(second)
        first.bind(("127.0.0.1", 0))
        first.listen()
        with pytest.raises(OSError):
            second.bind(first.getsockname())


def test_a_command_keeps_this_system_s_paths():
    line = f'"{sys.executable}" bots{os.sep}mine.py --name "No #1"'
    words = [sys.executable, f"bots{os.sep}mine.py", "--name", "No #1"]
    assert host.split_command(line) == words


def test_any_language_is_written_whatever_the_code_page():
    record = "players: 3\nnames: 小明, Jörg, Аня\ntaverns: extra swap remove3\n"
    done = run_hansa("position", "-", stdin=record, env={"PYTHONIOENCODING": "cp1252"})
    assert "小明, Jörg, Аня" in done.stdout, done.stderr
