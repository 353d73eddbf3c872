"""The product as its users run it: in processes of its own."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
HANSA = (sys.executable, "-m", "hansa")
# Emulated systems set this higher.
PATIENCE = int(os.environ.get("TEST_PATIENCE", 60))
# For `Popen`. On Windows Ctrl-C goes to a whole console, so the process needs one of its own.
INTERRUPTIBLE = {"creationflags": subprocess.CREATE_NO_WINDOW} if sys.platform == "win32" else {}
_CTRL_C_ON_WINDOWS = """
import ctypes, sys
kernel = ctypes.WinDLL("kernel32")
kernel.FreeConsole()
assert kernel.AttachConsole(int(sys.argv[1]))
kernel.SetConsoleCtrlHandler(None, True)
assert kernel.GenerateConsoleCtrlEvent(0, 0)
"""


def environment(extra=None):
    """The tests' own, less any settings of the person who runs them."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("HANSA_")}
    return kept | (extra or {})


def run_hansa(*arguments, stdin=None, env=None, cwd=None, timeout=PATIENCE):
    data = stdin.encode() if isinstance(stdin, str) else stdin or b""
    done = subprocess.run(
        [*HANSA, *map(str, arguments)],
        input=data,
        capture_output=True,
        env=environment(env),
        cwd=cwd,
        timeout=timeout,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def press_ctrl_c(process):
    """For a process that was started with `**INTERRUPTIBLE`."""
    if sys.platform == "win32":
        subprocess.run([sys.executable, "-c", _CTRL_C_ON_WINDOWS, str(process.pid)], check=True)
    else:
        process.send_signal(signal.SIGINT)


def needs(program):
    """The path of a program, or a skip that names it."""
    return shutil.which(program) or pytest.skip(f"needs {program}")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(condition, patience=PATIENCE):
    """The condition's first true value."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.02)
    return value


class Server:
    """A running `hansa serve`. `grpc` and `http` are its addresses, for `hansa.Client`."""

    def __init__(self, folder, *flags, env=None, command=HANSA):
        self._output, self._log = folder / "stdout", folder / "stderr"
        port = () if "--port" in flags or "HANSA_PORT" in (env or {}) else ("--port", "0")
        with self._output.open("wb") as output, self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [*command, "serve", *port, *map(str, flags)],
                stdout=output,
                stderr=log,
                cwd=folder,
                env=environment(env),
                **INTERRUPTIBLE,
            )
        try:
            wait_for(lambda: "page and JSON" in self.output or self.process.poll() is not None)
            assert self.process.poll() is None, self.log
        except BaseException:
            self.process.kill()
            raise
        self.grpc = re.search(r"gRPC +(\S+)", self.output)[1]
        self.http = re.search(r"page and JSON +(\S+)/", self.output)[1]

    @property
    def output(self):
        return self._output.read_text(encoding="utf-8")

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    def events(self):
        return [json.loads(line) for line in self.log.splitlines() if line.startswith("{")]

    def close(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()
