"""`hansa hint`: what to do and why."""

from __future__ import annotations

import argparse

from hansa.cli import common
from hansa.coach.hints import advise
from hansa.coach.output.json_data import to_plain
from hansa.coach.output.terminal import hint_text
from hansa.coach.results import HintDepth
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
    common.add_json_flag(parser)
    common.add_thinking_flags(parser)
    common.add_server_flags(parser)


def run(args: argparse.Namespace) -> int:
    game = common.read_game(args)
    fields = common.thinking_fields(args)
    if args.server:
        with common.connect(args) as client:
            hint = client.hint(game, depth=args.depth, move=args.move, **fields)
    else:
        options = Options(**fields)
        hint = common.until_interrupted(
            lambda stop: advise(game, options, depth=args.depth, move=args.move, stop=stop)
        )
    if args.json:
        common.print_json(to_plain(hint))
    else:
        print(hint_text(game, hint))
    return 0


def _depth(text: str) -> str:
    by_number = {str(number): str(depth) for number, depth in enumerate(HintDepth, 1)}
    return by_number.get(text, text.lower())
