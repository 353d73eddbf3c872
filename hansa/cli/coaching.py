"""What `hansa hint` and `hansa review` share."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import Any

from hansa.cli import common
from hansa.cli.language import add_language
from hansa.engine.errors import InputError


def add_coach_flags(parser: argparse.ArgumentParser) -> None:
    """Add `--language`, and `--forbid` for `coach_fields`."""
    add_language(parser)
    parser.add_argument(
        "--forbid",
        action="append",
        default=[],
        metavar="KINDS",
        help="kinds of step that your table does not play, as for `hansa suggest`",
    )


def coach_fields(args: argparse.Namespace) -> dict[str, Any]:
    """The fields of `Options` that the user gave."""
    forbid = [kind for kinds in args.forbid for kind in kinds.replace(",", " ").split()]
    return common.thinking_fields(args) | ({"forbid": forbid} if forbid else {})


def check_target(flag: str, path: Path | None, record: str | None) -> None:
    """Refuse a file that cannot be written before thinking, not after."""
    if path is None:
        return
    if path.is_dir():
        raise InputError(f"{flag} {path} is a folder: name a file")
    if not path.parent.is_dir():
        raise InputError(f"{flag} {path}: there is no folder {path.parent}")
    if record is not None and record != "-" and path.exists() and path.samefile(record):
        raise InputError(f"{flag} {path} would overwrite the record: name another file")
