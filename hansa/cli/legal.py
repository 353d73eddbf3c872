"""`hansa legal`: one step a line."""

from __future__ import annotations

import argparse

from hansa.cli import common


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_game_argument(parser)
    common.add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    game = common.read_game(args)
    if args.json:
        from hansa.wire.json_form import message_to_plain
        from hansa.wire.messages.steps import steps_to_proto

        steps = [message_to_plain(step) for step in steps_to_proto(game.legal_steps())]
        common.print_json({"toMove": game.to_move, "legalSteps": steps})
    else:
        for step in game.legal_steps():
            print(step)
    return 0
