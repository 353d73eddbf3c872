"""`hansa position`: a record that starts where a game ends."""

from __future__ import annotations

import argparse
import sys

from hansa.cli import common


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_game_argument(parser)
    parser.add_argument("--json", action="store_true", help="print a hansa.v1.Game, as JSON")


def run(args: argparse.Namespace) -> int:
    game = common.read_game(args)
    if args.json:
        from hansa import v1
        from hansa.wire.json_form import message_to_plain
        from hansa.wire.messages.games import own_board_to_proto
        from hansa.wire.messages.positions import position_to_proto

        message = v1.Game(
            record=game.position_record(),
            position=position_to_proto(game),
            board=own_board_to_proto(game),
        )
        common.print_json(message_to_plain(message))
    else:
        sys.stdout.write(game.position_record())
    for assumption in game.assumptions:
        print(f"assumed: {assumption}", file=sys.stderr)
    return 0
