"""`hansa hint`: what to do and why."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from hansa.cli import common
from hansa.cli.coaching import add_coach_flags, check_target, coach_fields
from hansa.coach.hints import advise
from hansa.coach.output.json_data import to_plain
from hansa.coach.results import Hint, HintDepth
from hansa.coach.wording.catalogue import catalogue
from hansa.engine.game import Game
from hansa.search.options import Options


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_game_argument(parser, optional=True)
    parser.add_argument(
        "--depth",
        type=_depth,
        choices=[str(depth) for depth in HintDepth],
        default=HintDepth.STEPS,
        help="how much to give away, also as 1, 2 or 3 (default: steps, which has all three)",
    )
    parser.add_argument(
        "--move",
        action="append",
        default=[],
        metavar="STEPS",
        help='judge a move of your own, such as "lift t Bremen-Minden; drop t Hamburg-Stade"',
    )
    parser.add_argument(
        "--svg",
        type=Path,
        metavar="FILE",
        help="also draw the board, with the steps and who will probably control each city",
    )
    add_coach_flags(parser)
    common.add_json_flag(parser)
    common.add_thinking_flags(parser)
    common.add_server_flags(parser)


def run(args: argparse.Namespace) -> int:
    game = common.read_game(args)
    check_target("--svg", args.svg, args.file)
    with ThreadPoolExecutor(1) as beside:
        loading = beside.submit(_load_words, args.language)
        hint = _hint(game, args)
        hint_text = loading.result()
    if args.svg is not None:
        from hansa.coach.picture.board import render_board  # a plain hint starts faster without

        control = hint.forecast.control if hint.forecast else None
        picture = render_board(game, hint.steps, language=args.language, control=control)
        args.svg.write_text(picture, encoding="utf-8", errors="replace")
        print(f"Wrote {args.svg}", file=sys.stderr)
    if args.json:
        common.print_json(to_plain(hint))
    else:
        print(hint_text(game, hint, args.language))
    return 0


def _hint(game: Game, args: argparse.Namespace) -> Hint:
    fields = coach_fields(args)
    asked = {"depth": args.depth, "move": args.move, "language": args.language}
    if args.server:
        with common.connect(args) as client:
            return client.hint(game, **asked, **fields)
    options = Options(**fields)
    return common.until_interrupted(lambda stop: advise(game, options, **asked, stop=stop))


def _load_words(language: str) -> Callable[[Game, Hint, str], str]:
    """Their imports pass unseen while the search runs."""
    catalogue(language)
    from hansa.coach.output.terminal import hint_text

    return hint_text


def _depth(text: str) -> str:
    by_number = {str(number): str(depth) for number, depth in enumerate(HintDepth, 1)}
    return by_number.get(text, text.lower())
