"""Draw a game as SVG."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from hansa.cli.common import add_game_argument, read_game
from hansa.cli.language import add_language
from hansa.coach.picture.board import render_board
from hansa.engine.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    add_game_argument(parser)
    parser.add_argument(
        "-o", "--out", metavar="FILE", help="the SVG file to write (default: standard output)"
    )
    parser.add_argument(
        "--move", metavar="STEPS", help="a move to draw as arrows, its steps separated by ;"
    )
    add_language(parser)


def run(args: argparse.Namespace) -> int:
    """Write the picture."""
    to_file = args.out not in (None, "-")
    if to_file and Path(args.out).suffix.lower() not in (".svg", ""):
        raise InputError(f"the picture is SVG, so name it {Path(args.out).with_suffix('.svg')}")
    game = read_game(args)
    after = game.copy()
    move = []
    for text in filter(str.strip, (args.move or "").split(";")):
        move.append(after.legal_step(text))
        after.play(move[-1])
    picture = (render_board(game, move, language=args.language) + "\n").encode()
    if to_file:
        Path(args.out).write_bytes(picture)
    else:
        sys.stdout.buffer.write(picture)
    return 0
