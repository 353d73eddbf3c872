"""What Python does differently on each system: cores, memory, signals, locks and the console.

No other module asks which system it is on.
"""

from __future__ import annotations

import errno
import io
import math
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from hansa.search.native import cgroups

if TYPE_CHECKING:
    import asyncio
    import socket
    import subprocess
    from collections.abc import Sequence
    from typing import Any

# Windows sends no SIGTERM. Its service managers and Ctrl-Break send SIGBREAK.
if sys.platform == "win32":
    POLITE_STOP = signal.SIGBREAK
else:
    POLITE_STOP = signal.SIGTERM

_MOST_OPEN_FILES = 10_240  # macOS refuses more
_WINDOWS_SOCKETS = 16_384  # its default range of ports for connections
_ERROR_ALREADY_EXISTS = 183
_OBEY_ESCAPES = 0x4


def available_cores() -> int:
    """The cores that this process may keep busy, within a container's or a service's quota."""
    if sys.platform == "linux":
        return math.ceil(min(len(os.sched_getaffinity(0)), cgroups.core_limit()))
    return os.cpu_count() or 1


def memory_megabytes() -> int:
    """The machine's memory, or a container's or a service's limit if that is less."""
    import psutil

    return int(min(psutil.virtual_memory().total, cgroups.memory_limit())) >> 20


def peak_megabytes() -> float:
    """The most memory that this whole process has held so far."""
    if sys.platform == "win32":
        import psutil

        return psutil.Process().memory_info().peak_wset / 2**20
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def cpu_stopwatch() -> Callable[[], float]:
    """Gives the CPU time that this thread has used since now."""
    cpu, wall = time.thread_time(), time.perf_counter()
    # Windows counts in ticks of 16 ms, and may charge a whole one to brief work.
    return lambda: min(time.thread_time() - cpu, time.perf_counter() - wall)


def trim_heap() -> None:
    """Give the C heap's free pages back to the system. Only glibc needs to be told."""
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(ctypes.c_size_t(0))


def open_file_limit() -> int:
    """How many files and sockets this process may have open, after raising a low soft limit."""
    if sys.platform == "win32":
        return _WINDOWS_SOCKETS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    most = _MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_OPEN_FILES)
    if soft == resource.RLIM_INFINITY:
        return most
    if soft < most:
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
    return max(soft, most)


def allow_quick_restart(listener: socket.socket) -> None:
    """Before `bind`: take a port that was just closed, but never one that is being listened on."""
    import socket

    # Windows does so by default, and there this option would take a port from a running server.
    if sys.platform != "win32":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)


def watched_event_loop(
    on_rest: Callable[[], None], on_wake: Callable[[], None]
) -> asyncio.AbstractEventLoop:
    """The system's usual event loop, which says when it starts and stops waiting for events."""
    import asyncio
    import selectors

    if sys.platform == "win32":
        poller, loop = asyncio.IocpProactor, asyncio.ProactorEventLoop
    else:
        poller, loop = selectors.DefaultSelector, asyncio.SelectorEventLoop

    class Watched(poller):  # type: ignore[valid-type, misc]
        def select(self, timeout: float | None = None) -> Any:
            if (ready := super().select(0)) or timeout == 0:
                return ready
            on_rest()
            try:
                return super().select(timeout)
            finally:
                on_wake()

    return loop(Watched())


@contextmanager
def stop_signals(on_signal: Callable[[signal.Signals], object]) -> Iterator[None]:
    """Have the running event loop call this for Ctrl-C, as SIGINT, and for `POLITE_STOP`."""
    import asyncio

    loop = asyncio.get_running_loop()

    def pass_on(number: int, _: object) -> None:
        loop.call_soon_threadsafe(on_signal, signal.Signals(number))

    with ExitStack() as stack:
        for number in (signal.SIGINT, POLITE_STOP):
            if sys.platform == "win32":
                stack.callback(signal.signal, number, signal.signal(number, pass_on))
            else:
                loop.add_signal_handler(number, on_signal, number)
                stack.callback(loop.remove_signal_handler, number)
        yield


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Hold back Ctrl-C, which a child inherits, so that it cannot hit a worker that is starting."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            from multiprocessing import resource_tracker

            resource_tracker.ensure_running()  # its first start would lift the mask
            before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def split_command(text: str) -> list[str]:
    """The words of a command line. On Windows a backslash is part of a path, not an escape."""
    import shlex

    words = shlex.shlex(text, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if sys.platform == "win32":
        words.escape, words.quotes = "", '"'
    return list(words)


def start_apart(command: Sequence[str], **options: Any) -> subprocess.Popen[bytes]:
    """Start a program that the terminal's Ctrl-C does not reach. The options are `Popen`'s."""
    import subprocess

    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
        return subprocess.Popen(command, creationflags=flags, **options)
    return subprocess.Popen(command, start_new_session=True, **options)


def end_with_children(process: subprocess.Popen[bytes]) -> None:
    """Kill a program from `start_apart` and all that it started, and wait for it."""
    if sys.platform == "win32":
        import psutil

        with suppress(psutil.Error):
            for child in psutil.Process(process.pid).children(recursive=True):
                with suppress(psutil.Error):
                    child.kill()
        process.kill()
    else:
        # macOS refuses to signal a group that holds only zombies.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


@contextmanager
def holding(folder: Path, if_held: Exception) -> Iterator[None]:
    """Lock a folder against other processes, or raise `if_held`. No file is put in it."""
    with ExitStack() as stack:
        if sys.platform == "win32":
            import ctypes

            # Windows cannot lock a folder, but a mutex lasts just as long as a handle to it.
            kernel, status = ctypes.WinDLL("kernel32", use_last_error=True), folder.stat()
            kernel.CreateMutexW.restype = ctypes.c_void_p
            name = f"Global\\hansa-{status.st_dev}-{status.st_ino}"
            if mutex := kernel.CreateMutexW(None, False, name):
                stack.callback(kernel.CloseHandle, ctypes.c_void_p(mutex))
            if not mutex or ctypes.get_last_error() == _ERROR_ALREADY_EXISTS:
                raise if_held
        else:
            import fcntl

            descriptor = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise if_held from None
            except OSError:
                pass  # some network file systems have no locks
        yield


def write_any_language() -> None:
    """Write the same UTF-8 to pipes and files on every system, and Unicode to a console."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
            if sys.platform == "win32" and stream.isatty():
                import ctypes
                import msvcrt

                # Its older console shows escape sequences as text, unless it is asked not to.
                kernel, mode = ctypes.WinDLL("kernel32"), ctypes.c_ulong()
                console = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
                if kernel.GetConsoleMode(console, ctypes.byref(mode)):
                    kernel.SetConsoleMode(console, mode.value | _OBEY_ESCAPES)


def cause_of(error: OSError) -> str:
    """The system's words. Windows denies permission to open a folder as a file, which misleads."""
    if sys.platform == "win32":
        opening = error.errno == errno.EACCES and not error.winerror
        if opening and error.filename and Path(error.filename).is_dir():
            return os.strerror(errno.EISDIR)
    return error.strerror or str(error)


def is_closed_pipe(error: OSError) -> bool:
    """Whether a write failed since the reader has gone, as after `| head`."""
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)
