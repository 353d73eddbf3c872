"""Chooses a subcommand, runs it, and turns errors into words and an exit status.

Each subcommand is a module beside this one, with `configure(parser)` and `run(args) -> int`. Only
the chosen one is imported, which keeps a cold start quick.
"""

from __future__ import annotations

import argparse
import atexit
import gc
import os
import sys
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from importlib import import_module

from hansa import __version__
from hansa.engine.errors import HansaError
from hansa.search.native import host

COMMANDS = {
    "play": "start the service and open the page, to play a game",
    "suggest": "find the best move",
    "hint": "explain what to do, from a nudge to the exact steps",
    "review": "judge each move of a game",
    "legal": "list the legal steps",
    "position": "print a record that starts where a game ends",
    "show": "draw the board as SVG",
    "serve": "run the service and the web page",
    "tournament": "play bots against each other",
    "train": "train a network by self-play",
    "bench": "measure the speed of the engine and the search",
}

FAILED = 1
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    host.write_any_language()
    atexit.register(gc.freeze)  # or the exit spends a tenth of a second on collecting garbage
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except HansaError as error:
        print(f"hansa: {error}", file=sys.stderr)
        return FAILED
    except OSError as error:
        if host.is_closed_pipe(error):
            # Python flushes once more as it exits, and would complain again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return PIPE_CLOSED
        where = f"{error.filename}: " if error.filename else ""
        print(f"hansa: {where}{host.cause_of(error)}", file=sys.stderr)
        return FAILED
    return status


def _run(argv: list[str]) -> int:
    if not argv or argv[0] not in COMMANDS:
        return _explain_commands(argv)
    name, *words = argv
    command = import_module(f"hansa.cli.{name}")
    parser = argparse.ArgumentParser(
        prog=f"hansa {name}",
        description=f"{COMMANDS[name][0].upper()}{COMMANDS[name][1:]}.",
        allow_abbrev=False,
    )
    command.configure(parser)
    args, unknown = parser.parse_known_args(words)
    if unknown:
        flags = _nearest(unknown[0].partition("=")[0], parser._option_string_actions)
        parser.error(f"unknown argument {unknown[0]!r}{flags}")
    status: int = command.run(args)
    return status


def _explain_commands(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="hansa",
        description="An AI opponent for Hansa Teutonica.",
        epilog="`hansa COMMAND --help` describes a command.",
    )
    parser.add_argument("--version", action="version", version=f"hansa {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    if argv and not argv[0].startswith("-"):
        parser.error(f"unknown command {argv[0]!r}{_nearest(argv[0], COMMANDS)}")
    parser.parse_args(argv)
    parser.print_help()
    return 0


def _nearest(word: str, choices: Iterable[str]) -> str:
    matches = get_close_matches(word.lower(), list(choices), 1)
    return f". Did you mean {matches[0]}?" if matches else ""
