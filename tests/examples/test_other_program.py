"""The adapter for another program's game, against a real server."""

import json
import lzma
import sys
from functools import cache

import grpc
import pytest

from examples import other_program
from hansa import v1
from hansa.engine.game import Game
from hansa.engine.terms import Phase, Shape, StepKind
from hansa.wire.messages.boards import board_to_proto
from hansa.wire.messages.positions import position_from_proto
from hansa.wire.messages.steps import steps_to_proto
from tests.examples.test_clients import run
from tests.processes import ROOT

COLOURS = ["red", "blue", "green", "yellow", "purple"]
NAMES = {Shape.TRADER: "cube", Shape.MERCHANT: "disc"}
PENDING = {
    Phase.DISPLACED: "displaced",
    Phase.MOVING: "move",
    Phase.MOVING3: "move3",
    Phase.REMOVING: "remove3",
    Phase.MARKER: "new token",
}
QUICKLY = v1.Budget(simulations=200)


def state(name="other_program"):
    return json.loads((ROOT / f"examples/{name}.json").read_text(encoding="utf-8"))


@pytest.fixture
def hansa(server):
    with grpc.insecure_channel(server.grpc) as channel:
        yield v1.HansaServiceStub(channel)


def as_the_program_has_it(game, used, origin):
    """A game's position in the other program's form. `used` has each seat's spent markers."""
    position = game.position

    def words(pieces):
        return [f"{COLOURS[piece.seat - 1]} {NAMES[piece.shape]}" for piece in pieces]

    table = {
        "order": COLOURS[: len(position.players)],
        "current": COLOURS[position.turn - 1],
        "actionsLeft": position.actions_left + (position.phase in (Phase.MOVING, Phase.DISPLACED)),
        "players": {
            colour: {
                "points": player.prestige,
                "cubes": player.supply.traders,
                "discs": player.supply.merchants,
                "upgrades": {str(ability): place for ability, place in player.developed.items()},
                "tokens": list(player.unused_markers),
                "spent": list(spent),
                "plate": player.plate,
            }
            for colour, player, spent in zip(COLOURS, position.players, used, strict=False)
        },
        "roads": [
            {
                "ends": route.cities[::-1],
                "posts": ([None] * route.posts + words(position.routes.get(name, ())))[
                    -route.posts :
                ],
                **({"token": position.markers[name]} if name in position.markers else {}),
            }
            for name, route in game.board.routes.items()
        ],
        "offices": {city: words(offices) for city, offices in position.offices.items()},
        "annexes": {city: words(offices) for city, offices in position.extra_offices.items()},
        "prestigeTable": {
            game.board.table_points[colour]: COLOURS[seat - 1]
            for colour, seat in position.table.items()
        },
    }
    if position.phase in PENDING:
        table["pending"] = {
            "kind": PENDING[position.phase],
            "player": COLOURS[position.to_move - 1],
            "road": (position.displaced_from or "").split("-"),
            "hand": [{"piece": piece, **origin} for piece in words(position.hand)],
            "more": position.pieces_left,
            "token": position.drawn,
        }
    return table


@cache
def moments():
    """From stored games: a few positions of each phase, hand and next kind of step."""
    found = {}
    with lzma.open(ROOT / "tests/data/games.jsonl.xz", "rt", encoding="utf-8") as lines:
        games = [data for data in map(json.loads, lines) if data["players"] > 2]
    with_move3 = [d for d in games if any(ply["step"] == "use move3" for ply in d["plies"])]
    for data in [d for d in games if d["rules"] == "classic"][:2] + with_move3[-2:]:
        game = Game.new(data["players"], data["rules"], taverns=data["taverns"])
        used, phase, last = [[] for _ in COLOURS], Phase.ACTION, None
        for ply in data["plies"]:
            step, phase = game.legal_step(ply["step"]), game.phase
            key = (phase, last and last.kind, step.kind, step.marker, step.reward)
            if game.to_move and key not in found:
                pushed = phase is Phase.DISPLACED and last.kind is not StepKind.LIFT
                origin = {} if pushed else {"from": {"road": ["somewhere"], "post": 0}}
                found[key] = (game.copy(), as_the_program_has_it(game, used, origin), step)
            if step.kind is StepKind.USE or step.reward == "extra":
                used[game.to_move - 1].append(step.marker or "extra")
            game.play(last := step)
    return list(found.values())


def test_the_position_is_the_same_at_any_moment_of_an_action():
    assert {game.phase for game, _, _ in moments()} == {Phase.ACTION, *PENDING}
    for game, table, _ in moments():
        message = other_program.to_position(table)
        message.edition = v1.Edition.Value(f"EDITION_{game.position.rules.edition.upper()}")
        again = position_from_proto(message)
        assert set(again.legal_steps()) == set(game.legal_steps())
        for part in ("players", "turn", "to_move", "actions_left", "pieces_left", "hand"):
            assert getattr(again.position, part) == getattr(game.position, part), part


def test_every_step_of_a_game_has_an_action():
    seen = set()
    for game, table, step in moments():
        roads = other_program.Roads(table, board_to_proto(game.board))
        actions = other_program.to_actions(steps_to_proto([step]), table, roads)
        seen |= {action["do"] for action in actions}
    assert seen == {
        *("place", "displace", "move", "income", "claim", "end turn"),
        *("put back", "put extra", "finish", "use token", "remove", "put token"),
    }


@pytest.mark.parametrize(
    ("file", "actions"),
    [
        ("other_program", {"place", "displace", "move", "income"}),
        ("other_program_states/displaced", {"put back", "put extra"}),
        ("other_program_states/moving", {"move"}),
        ("other_program_states/token", {"remove", "finish"}),
    ],
)
def test_each_state_gets_actions_that_fit_it(server, file, actions):
    lines = run(sys.executable, "other_program.py", f"examples/{file}.json", server.grpc)
    assert lines
    assert {json.loads(line)["do"] for line in lines} <= actions


def test_the_displaced_player_answers_on_a_road_that_both_programs_allow(hansa):
    table = state("other_program_states/displaced")
    (action,) = other_program.choose(hansa, table, QUICKLY)
    assert (action["piece"], action["road"]) == ("green cube", ["Emden", "Osnabrück"])


@pytest.mark.parametrize("road", [["Arnheim", "Kampen"], ["Perleberg", "Stendal"]])
def test_a_new_token_goes_where_the_program_offers(hansa, road):
    offered = [road, ["Bremen", "Minden"]]
    table = state() | {"pending": {"kind": "new token", "token": "swap", "offered": offered}}
    assert other_program.choose(hansa, table, QUICKLY) == [{"do": "put token", "road": road}]


def test_a_move_under_way_is_finished_with_the_piece_in_hand(hansa):
    table = state("other_program_states/moving")
    (action,) = other_program.choose(hansa, table, QUICKLY)
    assert table["pending"]["hand"][0]["from"] in [move["from"] for move in action["pieces"]]


def winning_needs(token, actions_left):
    """Blue has 19 points and gains one by claiming a road into Halle, which lacks one piece."""
    table = state() | {"actionsLeft": actions_left}
    table["players"]["blue"] |= {"points": 19, "tokens": [token]}
    table["roads"][-1]["posts"] = ["blue cube"] * 3 + [None]
    return table


def test_a_token_is_used_while_the_program_still_takes_it(hansa):
    used = other_program.choose(hansa, winning_needs("actions3", 1), v1.Budget(simulations=2000))
    assert used == [{"do": "use token", "token": "actions3"}]
    late = other_program.choose(hansa, winning_needs("actions3", 0), QUICKLY)
    assert late == [{"do": "end turn"}]


def test_the_programs_own_board_decides_what_is_legal(hansa):
    table = state() | {"misprints": {"Lüneburg": ["white cube coin"]}}
    table["roads"].append({"ends": ["Hannover", "Lüneburg"], "posts": ["blue cube"] * 3})
    table["players"]["blue"]["points"] = 19
    table["actionsLeft"] = 1
    assert other_program.choose(hansa, table, QUICKLY) == [
        {"do": "claim", "road": ["Hannover", "Lüneburg"], "for": "office", "city": "Lüneburg"}
    ]


@pytest.mark.parametrize(
    ("move", "action"),
    [
        (
            "place t Bremen-Minden",
            {"do": "place", "piece": "blue cube", "road": ["Bremen", "Minden"], "post": 1},
        ),
        (
            "lift m Hamburg-Lübeck; lift t Emden-Groningen; "
            "drop t Göttingen-Quedlinburg; drop m Göttingen-Quedlinburg",
            {
                "do": "move",
                "pieces": [
                    {
                        "from": {"road": ["Emden", "Groningen"], "post": 1},
                        "to": {"road": ["Göttingen", "Quedlinburg"], "post": 1},
                    },
                    {
                        "from": {"road": ["Hamburg", "Lübeck"], "post": 1},
                        "to": {"road": ["Göttingen", "Quedlinburg"], "post": 2},
                    },
                ],
            },
        ),
        ("income 3t", {"do": "income", "count": 3}),
    ],
    ids=["place", "move", "income"],
)
def test_steps_become_actions_on_single_posts(move, action):
    game = position_from_proto(other_program.to_position(state()))
    for step in move.split(";"):
        game.play(step)
    roads = other_program.Roads(state(), board_to_proto(game.board))
    steps = steps_to_proto(game.history.entries)
    assert list(other_program.to_actions(steps, state(), roads)) == [action]
