"""`hansa review`: a verdict on each move of a game."""

from __future__ import annotations

import argparse
import re
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

from tqdm import tqdm

from hansa.cli import common
from hansa.coach.output.html_review import review_html
from hansa.coach.output.json_data import to_plain
from hansa.coach.output.terminal import review_text
from hansa.coach.results import Review, ReviewedMove
from hansa.coach.reviews import Reviewer, Turns
from hansa.engine.errors import InputError
from hansa.engine.game import Game
from hansa.search.options import Options

_RANGE = re.compile(r"(\d{1,9})?\s*(?:-|\N{EN DASH}|:|\.\.)\s*(\d{1,9})?")


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_game_argument(parser)
    parser.add_argument("--seat", help="only this seat's moves: its number, name or colour")
    parser.add_argument(
        "--turns",
        type=_turns,
        metavar="RANGE",
        help="only these turns, such as 7, 10-20, 10- or -20: every seat's turn counts",
    )
    parser.add_argument("--html", type=Path, metavar="FILE", help="also write a page to share")
    common.add_json_flag(parser)
    thinking = common.add_thinking_flags(parser)
    thinking.description = "For each move. By default the whole review takes up to about 20 s."
    common.add_server_flags(parser)


def run(args: argparse.Namespace) -> int:
    game = common.read_game(args)
    if args.html is not None:
        _check_target(args.html, args.file)
    with closing(_ProgressBar()) as progress:
        review = _review(game, args, progress)
    if args.html is not None:
        args.html.write_text(review_html(game, review), encoding="utf-8", errors="replace")
        print(f"Wrote {args.html}", file=sys.stderr)
    if args.json:
        common.print_json(to_plain(review))
    else:
        print(review_text(game, review))
    return 0


def _review(game: Game, args: argparse.Namespace, progress: _ProgressBar) -> Review:
    fields = common.thinking_fields(args)
    if args.server:
        with common.connect(args) as client:
            return client.review(game, seat=args.seat, turns=args.turns, on_move=progress, **fields)
    reviewer = Reviewer(game, Options(**fields), seat=args.seat, turns=args.turns)
    return common.until_interrupted(lambda stop: reviewer.run(stop=stop, on_move=progress))


def _check_target(page: Path, record: str) -> None:
    """Refuse a page that cannot be written before thinking, not after."""
    if page.is_dir():
        raise InputError(f"--html {page} is a folder: name a file")
    if not page.parent.is_dir():
        raise InputError(f"--html {page}: there is no folder {page.parent}")
    if record != "-" and page.exists() and page.samefile(record):
        raise InputError(f"--html {page} would overwrite the record: name another file")


class _ProgressBar:
    """On standard error, from the first move judged. A log gets a line only now and then."""

    def __init__(self) -> None:
        self._bar: tqdm[Any] | None = None

    def __call__(self, move: ReviewedMove, done: int, total: int) -> None:
        if self._bar is None:
            live = sys.stderr.isatty()
            self._bar = tqdm(
                total=total,
                desc="Reviewing",
                unit="move",
                leave=not live,
                mininterval=0.1 if live else 5,
            )
        self._bar.update()

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()


def _turns(text: str) -> Turns:
    text = text.strip()
    match = _RANGE.fullmatch(text) or _RANGE.fullmatch(f"{text}-{text}")
    if match is None or not any(match.groups()):
        raise argparse.ArgumentTypeError(f"{text!r:.40} is not a range such as 7, 10-20 or 10-")
    first, last = (None if bound is None else int(bound) for bound in match.groups())
    return first, last
