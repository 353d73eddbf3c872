"""Helpers for the tests that start real processes."""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.processes import HANSA

QUICK = ("--simulations=1", "--max-rounds=12", "--workers=1", "--timeout=5m")


def is_running(pid):
    """Whether the process exists, and is more than a zombie that nobody has reaped."""
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@contextmanager
def started(*command, **options):
    """A process that is killed afterwards, whatever happens."""
    with subprocess.Popen(list(map(str, command)), text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def serving(*command):
    """Start a bot, and give the first line that it prints: where it listens."""
    with started(*command, stdout=subprocess.PIPE) as process:
        yield process.stdout.readline().strip()


@contextmanager
def scripted_bots(log):
    """The address of each bot of scripted_bots.py, by its behaviour."""
    with serving(sys.executable, Path(__file__).with_name("scripted_bots.py"), log) as line:
        yield json.loads(line)


def tournament_command(*flags):
    return [*HANSA, "tournament", *map(str, flags)]


def games_begun(requests):
    return {int(request["gameId"].split("-")[0]) for request in requests}


def saved_games(out):
    return {path.name: path.read_text("utf-8") for path in Path(out).glob("games/*.hansa")}


def results(out):
    return json.loads((out / "results.json").read_text("utf-8"))


def play_of(record):
    """A record without its times, which no two runs share."""
    return [line for line in record.splitlines() if not line.startswith("outcome:")]
