"""Flags and habits that the subcommands share."""

from __future__ import annotations

import argparse
import json
import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from hansa.arena.settings.durations import parse_duration
from hansa.engine.errors import InputError
from hansa.engine.game import Game
from hansa.engine.maps.boards import map_names
from hansa.engine.terms import BASE_MAP
from hansa.search.options import TOP_LEVEL

if TYPE_CHECKING:
    from hansa.search.stop import Stop
    from hansa.wire.client import Client

_Result = TypeVar("_Result")

MAX_FILE_BYTES = 16 * 2**20


def add_game_argument(parser: argparse.ArgumentParser, *, optional: bool = False) -> None:
    """Add `FILE` and `--board`, for `read_game`."""
    summary = "a record or a typed position, or - for standard input"
    if optional:
        parser.add_argument(
            "file", metavar="FILE", nargs="?", help=f"{summary} (default: a new game)"
        )
    else:
        parser.add_argument("file", metavar="FILE", help=summary)
    add_board(parser)


def add_board(parser: argparse._ActionsContainer) -> None:
    """Add `--board`, whose value `Game.new` and `Game.from_record` take as it is."""
    parser.add_argument(
        "--board",
        metavar="NAME|FILE",
        help=f"{', '.join(map_names())}, or a changed board's JSON file. A record names its map",
    )


def read_game(args: argparse.Namespace) -> Game:
    """The game that `FILE` names. With no file, a new one, dealt by `--seed` if that is given."""
    if args.file is None:
        return Game.new(board=args.board or BASE_MAP, seed=getattr(args, "seed", None))
    return Game.from_record(read_file(args), args.board)


def read_file(args: argparse.Namespace) -> bytes:
    """The bytes of `FILE`."""
    if args.file == "-":
        data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    else:
        with Path(args.file).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"{args.file} is over {MAX_FILE_BYTES >> 20} MB: too large for a record")
    return data


def duration_ms(text: str) -> int:
    """An argparse type: `250ms`, `2s`, `1.5m` or `1h`, in milliseconds."""
    try:
        return parse_duration(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def add_thinking_flags(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    """Add the flags that `thinking_fields` reads, and return their group."""
    group = parser.add_argument_group("thinking")
    group.add_argument("--time", type=duration_ms, help="how long to think, such as 250ms or 2s")
    group.add_argument("--simulations", type=int, metavar="N", help="how many simulations to run")
    group.add_argument(
        "--seed", type=int, metavar="N", help="with --simulations, makes the answer repeat"
    )
    group.add_argument("--threads", type=int, metavar="N", help="cores to use (default: all)")
    group.add_argument(
        "--level", type=int, metavar="N", help=f"strength, from 1 to {TOP_LEVEL} (the default)"
    )
    group.add_argument("--network", metavar="FILE", help="a network in place of the shipped one")
    return group


def thinking_fields(args: argparse.Namespace) -> dict[str, Any]:
    """The fields of `Options` that the user gave."""
    fields = {
        "time_ms": args.time,
        "simulations": args.simulations,
        "seed": args.seed,
        "threads": args.threads,
        "level": args.level,
        "network": args.network,
    }
    return {name: value for name, value in fields.items() if value is not None}


def add_server_flags(parser: argparse.ArgumentParser) -> None:
    """Add `--server` and what goes with it, for `connect`."""
    group = parser.add_argument_group("asking a running service")
    group.add_argument(
        "--server",
        metavar="ADDRESS",
        help="HOST:PORT, or an address that starts with grpc://, grpcs://, http:// or https://",
    )
    group.add_argument("--token-file", metavar="FILE", help="its token (default: $HANSA_TOKEN)")
    group.add_argument("--ca-file", metavar="FILE", help="the certificate to trust, for TLS")


def connect(args: argparse.Namespace) -> Client:
    """A client of the service that `--server` names."""
    from hansa.wire.client import Client
    from hansa.wire.tokens import read_token

    token = read_token(args.token_file) if args.token_file else os.environ.get("HANSA_TOKEN")
    return Client(args.server, token=token, ca_file=args.ca_file)


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    """Add `--json`."""
    parser.add_argument("--json", action="store_true", help="print JSON")


def print_json(value: object) -> None:
    """Print plain data as JSON."""
    print(json.dumps(value, indent=2, ensure_ascii=False))


def until_interrupted(work: Callable[[Stop], _Result]) -> _Result:
    """Run `work(stop)`. The first Ctrl-C sets `stop` and waits for the result; a second gives up.

    The work runs on another thread, since Python handles no signal while its main thread searches.
    """
    from hansa.search.stop import Stop

    stop = Stop()
    finished = threading.Event()
    results: list[_Result] = []
    errors: list[BaseException] = []

    def run() -> None:
        try:
            results.append(work(stop))
        except BaseException as error:
            errors.append(error)
        finally:
            finished.set()

    threading.Thread(target=run, daemon=True).start()
    try:
        _wait(finished)
    except KeyboardInterrupt:
        stop.set()
        _wait(finished)
    if errors:
        raise errors[0]
    return results[0]


def _wait(event: threading.Event) -> None:
    # A signal that lands on another thread does not wake an endless wait.
    while not event.wait(0.05):
        pass
