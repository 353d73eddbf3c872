"""`hansa suggest`: the best move on the first line, then what the search expects."""

from __future__ import annotations

import argparse
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Any

from hansa.cli import common
from hansa.engine.game import Game
from hansa.engine.steps import Step
from hansa.search.options import DEFAULT_TIME_MS, TOP_LEVEL, Bot, Forbid, Options
from hansa.search.results import Suggestion
from hansa.search.suggest import think

_LINE_STEPS = 8


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It thinks for a second unless told otherwise. Ctrl-C prints the best so far."
    common.add_game_argument(parser, optional=True)
    common.add_json_flag(parser)
    thinking = common.add_thinking_flags(parser)
    thinking.add_argument("--bot", help=f"who thinks: {', '.join(Bot)} (default: hansa)")
    thinking.add_argument(
        "--memory-mb", type=int, metavar="N", help="the most that the search holds (default: 256)"
    )
    move = parser.add_argument_group("the move")
    move.add_argument("--alternatives", type=int, metavar="N", help="describe the best N moves")
    move.add_argument("--whole-turn", action="store_true", help="give the rest of the turn")
    move.add_argument(
        "--first-step",
        action="append",
        default=[],
        metavar="STEP",
        help="consider only moves that start with this step (repeat it for several)",
    )
    move.add_argument(
        "--allowed-step",
        action="append",
        default=[],
        metavar="STEP",
        help="like --first-step, but one that is illegal here is ignored",
    )
    move.add_argument(
        "--forbid",
        action="append",
        default=[],
        metavar="KIND",
        help=f"leave out a kind of step (repeat it for several): {', '.join(Forbid)}",
    )
    common.add_server_flags(parser)


def run(args: argparse.Namespace) -> int:
    game, fields = common.read_game(args), _option_fields(args)
    if args.server:
        suggestion = _ask_server(game, fields, args)
    else:
        options = Options(**fields)
        suggestion = common.until_interrupted(lambda stop: think(game, options, stop=stop))
    if args.json:
        from hansa import v1
        from hansa.wire.json_form import message_to_plain
        from hansa.wire.messages.thinking import suggestion_to_proto

        common.print_json(message_to_plain(suggestion_to_proto(suggestion, v1.SuggestMoveResponse)))
    else:
        print("\n".join(_report(game, suggestion)))
    return 0


def _option_fields(args: argparse.Namespace) -> dict[str, Any]:
    fields = common.thinking_fields(args)
    for name in ("bot", "memory_mb", "alternatives"):
        if getattr(args, name) is not None:
            fields[name] = getattr(args, name)
    forbid = [kind for kinds in args.forbid for kind in kinds.replace(",", " ").split()]
    return fields | {
        "whole_turn": args.whole_turn,
        "first_steps": args.first_step,
        "allowed_steps": args.allowed_step,
        "forbid": forbid,
    }


def _ask_server(game: Game, fields: dict[str, Any], args: argparse.Namespace) -> Suggestion:
    """By a stream, so that there is a best move so far for Ctrl-C to print."""
    from hansa.wire.errors import ServiceError

    if args.time is None and args.simulations is None and args.level in (None, TOP_LEVEL):
        fields = fields | {"time_ms": DEFAULT_TIME_MS}
    best = None
    with common.connect(args) as client:
        try:
            with closing(client.analyze(game, **fields)) as updates:
                for update in updates:
                    best = update
        except KeyboardInterrupt:
            if best is None:
                raise
        except ServiceError as error:
            # A tournament bot has no Analyze.
            if error.status != "UNIMPLEMENTED":
                raise
        return best or client.suggest(game, **fields)


def _report(game: Game, suggestion: Suggestion) -> Iterator[str]:
    yield str(suggestion)
    yield ""
    names = [game.seat_name(seat) for seat in range(1, game.rules.players + 1)]
    width = max(map(len, [*names, "seat"]))
    if suggestion.seats:
        yield f"{'seat':{width}}  win chance  final score"
    for seat, (name, outlook) in enumerate(zip(names, suggestion.seats, strict=False), 1):
        mover = "  (to move)" if seat == game.to_move else ""
        yield f"{name:{width}}  {outlook.win_chance:10.1%}  {outlook.expected_score:11.1f}{mover}"
    if suggestion.proven_winner:
        yield f"{game.seat_name(suggestion.proven_winner)} wins by force."
    yield ""
    for rank, move in enumerate(suggestion.alternatives, 1):
        outlook = move.seats[(game.to_move or 1) - 1]
        yield f"{rank}. {'; '.join(map(str, move.steps))}"
        yield (
            f"   {outlook.win_chance:.1%} to win, {outlook.expected_score:.1f} points, "
            f"{move.visits:,} visits"
        )
        yield from (f"   {line}" for line in _expected(move.line))
    if suggestion.alternatives:
        yield ""
    else:
        yield from _expected(suggestion.line)
    yield from (f"assumed: {assumption}" for assumption in suggestion.assumptions)
    stats = suggestion.stats
    simulations = f"{stats.simulations:,} simulation{'s' * (stats.simulations != 1)}"
    threads = f"{stats.threads} thread{'s' * (stats.threads != 1)}"
    yield f"{simulations} in {stats.time_ms:,} ms, on {threads}"


def _expected(line: Iterable[Step]) -> Iterator[str]:
    if steps := [str(step) for step in line]:
        more = "; ..." if len(steps) > _LINE_STEPS else ""
        yield f"then: {'; '.join(steps[:_LINE_STEPS])}{more}"
