"""Puts hansa behind another program's game: its state in, and its own actions out.

python examples/other_program.py [FILE] [HOST:PORT]

That program knows players by colour, and each post of a road by its index. It lists only the roads
that have had something on them, makes a whole move in one action, and cannot end a turn early.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import grpc

from hansa import v1

SHAPES = {"cube": v1.SHAPE_TRADER, "disc": v1.SHAPE_MERCHANT}
PIECE_NAMES = {shape: name for name, shape in SHAPES.items()}


def to_position(table: dict[str, Any]) -> v1.Position:
    """Stocks and the unseen markers are left out, for hansa to work out."""
    seats = {colour: seat for seat, colour in enumerate(table["order"], 1)}
    position = v1.Position(turn=seats[table["current"]], actions_left=table["actionsLeft"])
    for colour in table["order"]:
        player = table["players"][colour]
        position.seats.add(
            colour=colour,
            prestige=player["points"],
            supply=v1.Pieces(traders=player["cubes"], merchants=player["discs"]),
            developed=v1.Developed(**player["upgrades"]),
            markers=[f"MARKER_{token.upper()}" for token in player["tokens"]],
        )
    for road in table["roads"]:
        route = position.routes.add(name="-".join(road["ends"]))  # Either order will do.
        for colour, piece in map(str.split, filter(None, road["posts"])):
            route.pieces.add(seat=seats[colour], shape=SHAPES[piece])
        if "token" in road:
            route.marker = v1.Marker.Value(f"MARKER_{road['token'].upper()}")
    for city, owners in table["offices"].items():
        position.cities.add(name=city, offices=[v1.Piece(seat=seats[owner]) for owner in owners])
    return position


class Roads:
    """hansa counts the pieces on a route, so this picks a post for each step."""

    def __init__(self, table: dict[str, Any], board: v1.Board) -> None:
        listed = {frozenset(road["ends"]): road["posts"] for road in table["roads"]}
        self._posts = {
            route.name: list(listed.get(frozenset(route.cities), [None] * route.posts))
            for route in board.routes
        }

    def change(self, route: str, old: str | None, new: str | None) -> dict[str, Any]:
        """Put `new` on the first post that holds `old`, and say which post that is."""
        index = self._posts[route].index(old)
        self._posts[route][index] = new
        return {"road": route.split("-"), "post": index}


def to_actions(steps: Sequence[v1.Step], table: dict[str, Any], roads: Roads) -> Iterator[Any]:
    """Reads only the steps' typed fields."""
    me = table["current"]
    in_hand: list[tuple[str, dict[str, Any]]] = []
    moves: list[dict[str, Any]] = []
    for step in steps:
        piece = f"{me} {PIECE_NAMES.get(step.shape)}"
        counts = {"cubes": step.pieces.traders, "discs": step.pieces.merchants}
        if step.kind == v1.STEP_KIND_PLACE:
            yield {"do": "place", "piece": piece, **roads.change(step.route, None, piece)}
        elif step.kind == v1.STEP_KIND_DISPLACE:
            rival = f"{table['order'][step.owner - 1]} {PIECE_NAMES[step.shape]}"
            mine = f"{me} {PIECE_NAMES[step.with_shape]}"
            post = roads.change(step.route, rival, mine)
            yield {"do": "displace", "piece": mine, **post, "pay": counts}
        elif step.kind == v1.STEP_KIND_LIFT:
            in_hand.append((piece, roads.change(step.route, piece, None)))
        elif step.kind == v1.STEP_KIND_DROP:
            _, origin = in_hand.pop([held for held, _ in in_hand].index(piece))
            moves.append({"from": origin, "to": roads.change(step.route, None, piece)})
            if not in_hand:
                yield {"do": "move", "pieces": moves}
        elif step.kind == v1.STEP_KIND_INCOME:
            yield {"do": "income", **counts}
        elif step.kind == v1.STEP_KIND_CLAIM:
            reward = v1.Reward.Name(step.reward).removeprefix("REWARD_").lower()
            yield {"do": "claim", "road": step.route.split("-"), "for": reward, "city": step.city}
        elif step.kind == v1.STEP_KIND_END:
            yield {"do": "end turn"}
        else:
            raise ValueError(f"the program has no action for {step.text!r}")


def main(file: str = "examples/other_program.json", address: str = "127.0.0.1:50051") -> None:
    table = json.loads(Path(file).read_text(encoding="utf-8"))
    request = v1.SuggestMoveRequest(
        game=v1.Game(position=to_position(table)),
        budget=v1.Budget(time_ms=200),
        forbid=[v1.FORBID_EARLY_END, v1.FORBID_USE],
    )
    with grpc.insecure_channel(address) as channel:
        hansa = v1.HansaServiceStub(channel)
        board = hansa.GetBoard(v1.GetBoardRequest(players=len(table["order"]))).board
        reply = hansa.SuggestMove(request)
    for assumption in reply.assumptions:
        print(f"assumed: {assumption}", file=sys.stderr)
    for action in to_actions(reply.steps, table, Roads(table, board)):
        print(json.dumps(action, ensure_ascii=False))


if __name__ == "__main__":
    main(*sys.argv[1:])
