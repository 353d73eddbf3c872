"""Puts hansa behind another program's game: its state in, and its own actions out.

python examples/other_program.py [FILE] [HOST:PORT]

That program knows players by colour, and each post of a road by its index. It lists only the roads
that have had something on them, and makes a whole move in one action. It cannot end a turn early,
use a token after the last action, or choose which pieces to take or pay. `misprints` lists the
cities in which its board differs from ours.

It also asks in the middle of an action, and then its state has a `pending` part. The files in
other_program_states/ show that for a displacement, a move and a token.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import grpc

from hansa import v1

Table = dict[str, Any]

SHAPES = {"cube": v1.SHAPE_TRADER, "disc": v1.SHAPE_MERCHANT}
PIECE_NAMES = {shape: name for name, shape in SHAPES.items()}
PHASES = {
    "displaced": v1.PHASE_DISPLACED,
    "move": v1.PHASE_MOVING,
    "move3": v1.PHASE_MOVING3,
    "remove3": v1.PHASE_REMOVING,
    "new token": v1.PHASE_MARKER,
}
CANNOT = [
    v1.FORBID_EARLY_END,
    v1.FORBID_LATE_MARKER,
    v1.FORBID_INCOME_CHOICE,
    v1.FORBID_PAYMENT_CHOICE,
    v1.FORBID_ADDED_CHOICE,
]


def seat_of(table: Table, colour: str) -> int:
    return int(table["order"].index(colour)) + 1


def to_piece(table: Table, words: str) -> v1.Piece:
    colour, shape = words.split()
    return v1.Piece(seat=seat_of(table, colour), shape=SHAPES[shape])


def to_marker(token: str) -> Any:
    return v1.Marker.Value(f"MARKER_{token.upper()}")


def word(name: str) -> str:
    """`MARKER_SWAP` is the program's `swap`."""
    return name.partition("_")[2].lower()


def to_position(table: Table) -> v1.Position:
    """Stocks and the unseen markers are left out, for hansa to work out."""
    position = v1.Position(turn=seat_of(table, table["current"]), actions_left=table["actionsLeft"])
    for colour in table["order"]:
        player = table["players"][colour]
        position.seats.add(
            colour=colour,
            prestige=player["points"],
            supply=v1.Pieces(traders=player["cubes"], merchants=player["discs"]),
            developed=v1.Developed(**player["upgrades"]),
            markers=map(to_marker, player["tokens"]),
            used_marker_kinds=map(to_marker, player.get("spent", ())),
            plate=player.get("plate", 0),
        )
    for road in table["roads"]:
        position.routes.add(
            name="-".join(road["ends"]),  # Either order will do.
            pieces=[to_piece(table, piece) for piece in road["posts"] if piece],
            marker=to_marker(road["token"]) if "token" in road else None,
        )
    offices, annexes = table["offices"], table.get("annexes", {})
    for city in offices:
        position.cities.add(
            name=city,
            offices=[to_piece(table, piece) for piece in offices[city]],
            extra_offices=[to_piece(table, piece) for piece in annexes.get(city, ())],
        )
    for points, colour in table.get("prestigeTable", {}).items():
        position.table.add(points=int(points), seat=seat_of(table, colour))
    if "pending" in table:
        add_pending(position, table, table["pending"])
    return position


def add_pending(position: v1.Position, table: Table, pending: Table) -> None:
    """Describe the action under way. Without this, hansa would start a new one."""
    position.phase = PHASES[pending["kind"]]
    if position.phase == v1.PHASE_MARKER:
        position.drawn = to_marker(pending["token"])
        position.actions_left = 0
        return
    # A piece in hand is on no route and in no supply. Left out here, it would count as stock.
    position.hand.extend(to_piece(table, held["piece"]) for held in pending.get("hand", ()))
    # The further pieces that may be lifted, added or removed: not those in hand.
    position.pieces_left = pending["more"]
    if position.phase == v1.PHASE_DISPLACED:
        # The turn stays with the player who displaced. Only the decision passes.
        position.to_move = seat_of(table, pending["player"])
        position.displaced_from = "-".join(pending["road"])
    if position.phase in (v1.PHASE_DISPLACED, v1.PHASE_MOVING):
        # The program counts an action when it is over, and hansa at its first step.
        position.actions_left -= 1


def to_board(table: Table, printed: v1.Board) -> v1.Board:
    """Our board with the program's misprints, so that every office we open is legal there."""
    board = v1.Board()
    board.CopyFrom(printed)
    cities = {city.name: city for city in board.cities}
    for name, spaces in table.get("misprints", {}).items():
        del cities[name].spaces[:]
        for colour, shape, *coin in map(str.split, spaces):
            colour = f"COLOUR_{colour.upper()}"
            cities[name].spaces.add(colour=colour, shape=SHAPES[shape], coin=bool(coin))
    return board


def allowed_steps(table: Table) -> list[v1.Step]:
    """Where the program offers only some roads. hansa passes over the steps that are illegal."""
    routes = ["-".join(ends) for ends in table.get("pending", {}).get("offered", ())]
    steps = [v1.Step(kind=v1.STEP_KIND_MARKER, route=route) for route in routes]
    for kind in (v1.STEP_KIND_DROP, v1.STEP_KIND_ADD):
        steps += [v1.Step(kind=kind, shape=s, route=r) for r in routes for s in SHAPES.values()]
    return steps and [*steps, v1.Step(kind=v1.STEP_KIND_DONE)]


class Roads:
    """hansa counts the pieces on a route, so this picks a post for each step."""

    def __init__(self, table: Table, board: v1.Board) -> None:
        listed = {frozenset(road["ends"]): road["posts"] for road in table["roads"]}
        self._posts = {
            route.name: list(listed.get(frozenset(route.cities), [None] * route.posts))
            for route in board.routes
        }

    def change(self, route: str, old: str | None, new: str | None) -> Table:
        """Put `new` on the first post that holds `old`, and say which post that is."""
        index = self._posts[route].index(old)
        self._posts[route][index] = new
        return {"road": route.split("-"), "post": index}


def to_actions(steps: Sequence[v1.Step], table: Table, roads: Roads) -> Iterator[Table]:
    """Reads only the steps' typed fields. A reply goes on from the hand that the request had."""
    pending = table.get("pending", {})
    me = pending.get("player", table["current"])
    in_hand = list(pending.get("hand", ()))
    moves = []
    for step in steps:
        owner = table["order"][step.owner - 1] if step.owner else me
        piece = f"{owner} {PIECE_NAMES.get(step.shape)}"
        if step.kind == v1.STEP_KIND_LIFT:
            in_hand.append({"piece": piece, "from": roads.change(step.route, piece, None)})
        elif step.kind == v1.STEP_KIND_DROP:
            held = in_hand.pop([held["piece"] for held in in_hand].index(piece))
            post = roads.change(step.route, None, piece)
            if "from" not in held:
                yield {"do": "put back", "piece": piece, **post}
                continue
            moves.append({"from": held["from"], "to": post})
            if not in_hand:
                yield {"do": "move", "pieces": moves}
                moves = []
        elif step.kind in (v1.STEP_KIND_PLACE, v1.STEP_KIND_ADD):
            action = "place" if step.kind == v1.STEP_KIND_PLACE else "put extra"
            yield {"do": action, "piece": piece, **roads.change(step.route, None, piece)}
        elif step.kind == v1.STEP_KIND_REMOVE:
            yield {"do": "remove", **roads.change(step.route, piece, None)}
        elif step.kind == v1.STEP_KIND_DISPLACE:
            mine = f"{me} {PIECE_NAMES[step.with_shape]}"
            yield {"do": "displace", "piece": mine, **roads.change(step.route, piece, mine)}
        else:
            yield to_other_action(step)


def to_other_action(step: v1.Step) -> Table:
    """The steps that need no post."""
    details = {
        "road": step.route and step.route.split("-"),
        "for": step.reward and word(v1.Reward.Name(step.reward)),
        "token": step.marker and word(v1.Marker.Name(step.marker)),
        "upgrade": step.ability and word(v1.Ability.Name(step.ability)),
        "city": step.city,
        "piece": PIECE_NAMES.get(step.shape),
        "points": step.points,
        "offices": step.space and [step.space - 1, step.space],  # The program counts from 0.
        "count": step.pieces.traders + step.pieces.merchants,
    }
    action = {
        v1.STEP_KIND_INCOME: "income",
        v1.STEP_KIND_CLAIM: "claim",
        v1.STEP_KIND_USE: "use token",
        v1.STEP_KIND_MARKER: "put token",
        v1.STEP_KIND_DONE: "finish",
        v1.STEP_KIND_END: "end turn",
    }.get(step.kind)
    if action is None:
        raise ValueError(f"the program has no action for {step.text!r}")
    return {"do": action, **{key: value for key, value in details.items() if value}}


def choose(hansa: v1.HansaServiceStub, table: Table, budget: v1.Budget) -> list[Table]:
    """What the program is to do next."""
    printed = hansa.GetBoard(v1.GetBoardRequest(players=len(table["order"]))).board
    board, allowed = to_board(table, printed), allowed_steps(table)
    reply = hansa.SuggestMove(
        v1.SuggestMoveRequest(
            game=v1.Game(position=to_position(table), board=board),
            budget=budget,
            forbid=CANNOT,
            allowed_steps=allowed,
        )
    )
    for assumption in reply.assumptions:
        print(f"assumed: {assumption}", file=sys.stderr)
    actions = list(to_actions(reply.steps, table, Roads(table, board)))
    # An offer holds for one piece. The program makes a new one for the next, and asks again.
    return actions[:1] if allowed else actions


def main(file: str = "examples/other_program.json", address: str = "127.0.0.1:50051") -> None:
    table = json.loads(Path(file).read_text(encoding="utf-8"))
    with grpc.insecure_channel(address) as channel:
        for action in choose(v1.HansaServiceStub(channel), table, v1.Budget(time_ms=200)):
            print(json.dumps(action, ensure_ascii=False))


if __name__ == "__main__":
    main(*sys.argv[1:])
