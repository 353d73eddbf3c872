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
from hansa.cli.coaching import add_coach_flags, check_target, coach_fields
from hansa.coach.output.html_review import review_html
from hansa.coach.output.json_data import to_plain
from hansa.coach.output.terminal import review_text
from hansa.coach.results import Review, ReviewedMove
from hansa.coach.reviews import Reviewer, Turns
from hansa.coach.saving import SavedReviewer, is_saved
from hansa.coach.wording.catalogue import Catalogue, catalogue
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
    parser.add_argument(
        "--save",
        type=Path,
        metavar="FILE",
        help="also write the review with its record: given as FILE, it opens with no search",
    )
    add_coach_flags(parser)
    common.add_json_flag(parser)
    thinking = common.add_thinking_flags(parser)
    thinking.description = "For each move. By default the whole review takes up to about 20 s."
    common.add_server_flags(parser)


def run(args: argparse.Namespace) -> int:
    check_target("--html", args.html, args.file)
    check_target("--save", args.save, args.file)
    if args.html is not None and args.html == args.save:
        raise InputError(f"--html and --save are both {args.html}: name two files")
    data = common.read_file(args)
    with closing(_ProgressBar(catalogue(args.language))) as progress:
        review = _open(data, args) if is_saved(data) else _review(data, args, progress)
    if args.html is not None:
        _write(args.html, review_html(review.game, review, args.language))
    if args.save is not None:
        _write(args.save, review.saved())
    if args.json:
        common.print_json(to_plain(review))
    else:
        print(review_text(review.game, review, args.language))
    return 0


def _review(data: bytes, args: argparse.Namespace, progress: _ProgressBar) -> Review:
    game, fields = Game.from_record(data, args.board), coach_fields(args)
    asked = {"seat": args.seat, "turns": args.turns, "language": args.language}
    if args.server:
        with common.connect(args) as client:
            return client.review(game, **asked, on_move=progress, **fields)
    reviewer = Reviewer(game, Options(**fields), **asked)
    return common.until_interrupted(lambda stop: reviewer.run(stop=stop, on_move=progress))


def _open(data: bytes, args: argparse.Namespace) -> Review:
    if args.seat or args.turns or args.server or coach_fields(args):
        raise InputError(
            f"{args.file} is a saved review, which opens as it is: give no --seat, --turns, "
            "--forbid, --server or thinking flag"
        )
    return SavedReviewer(data, language=args.language, board=args.board).run()


def _write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", errors="replace")
    print(f"Wrote {path}", file=sys.stderr)


class _ProgressBar:
    """On standard error, from the first move judged. A log gets a line only now and then."""

    def __init__(self, say: Catalogue) -> None:
        self._say = say
        self._bar: tqdm[Any] | None = None

    def __call__(self, move: ReviewedMove, done: int, total: int) -> None:
        if self._bar is None:
            live = sys.stderr.isatty()
            self._bar = tqdm(
                total=total,
                desc=self._say("head-reviewing"),
                unit=self._say("head-move"),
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
