"""A board of one's own: from a message or a file, checked, and never mistaken for another."""

import json
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import hansa
from hansa import Game, v1
from hansa.engine.errors import BoardError
from hansa.engine.maps import boards
from hansa.wire.json_form import message_to_json
from hansa.wire.messages.boards import board_from_proto, board_to_proto
from hansa.wire.messages.games import game_from_proto, game_to_proto
from hansa.wire.messages.positions import position_to_proto
from tests.engine.support import HEADER, every_side, refusal, typed
from tests.processes import environment

MAPS = Path(boards.__file__).parent


def printed(name="base", players=3):
    return board_to_proto(boards.board_for(players, name))


def named(parts, name):
    return next(part for part in parts if part.name == name)


def changed():
    """A shorter route, a merchant's space in Bremen, and a new city."""
    board = printed()
    named(board.routes, "Bremen-Minden").posts = 2
    space = v1.Space(colour=v1.COLOUR_WHITE, shape=v1.SHAPE_MERCHANT)
    named(board.cities, "Bremen").spaces.insert(0, space)
    board.cities.add(name="Kiel", at=v1.Point(x=700, y=20), spaces=[space])
    board.routes.add(name="Hamburg-Kiel", posts=3)
    return board


@pytest.mark.parametrize(("name", "players"), every_side())
def test_a_printed_board_comes_back_as_itself(name, players):
    assert board_from_proto(printed(name, players)) is boards.board_for(players, name)


def test_a_board_with_only_the_first_releases_fields_is_the_base_board():
    board = printed()
    for field in ("name", "title", "players", "table_city", "complete_cities"):
        board.ClearField(field)
    assert board_from_proto(board) is boards.board_for(3)


def test_rules_and_search_follow_a_changed_board():
    record = HEADER + "place m Bremen-Minden; place t Bremen-Minden; end; end; end"
    game = Game.from_record(record, changed())
    assert "place t Hamburg-Kiel" in map(str, game.legal_steps())
    game.play("claim Bremen-Minden office Bremen")
    assert game.controllers == {"Bremen": 1}
    assert "Kiel" in game._repr_svg_()
    for step in hansa.suggest(game, simulations=200, seed=1, whole_turn=True).steps:
        game.play(step)


def test_a_game_on_a_changed_board_opens_only_with_that_board():
    game, other = Game.new(board=changed(), seed=1), changed()
    other.complete_cities = 9
    record, position = game.record(), position_to_proto(game)
    assert "board: base changed 9c31424b\n" in record
    for board in (None, "base", "east", other):
        assert "changed" in str(refusal(Game.from_record, record, board))
        assert "changed" in str(refusal(Game.from_position, position, board))
    assert "changed" in str(refusal(Game.from_position, game.position, "base"))
    for again in (
        Game.from_record(record, changed()),
        Game.from_position(position, changed()),
        Game.from_position(game.position),
        game_from_proto(game_to_proto(game)),
        pickle.loads(pickle.dumps(game)),
    ):
        assert again.position == game.position


def test_moving_and_reordering_are_no_change_to_the_game():
    board = printed()
    board.cities[0].at.x += 5
    board.routes.reverse()
    game = Game.new(board=board, seed=1)
    assert game.record() == Game.new(seed=1).record()
    assert (
        game_from_proto(game_to_proto(game)).board.cities["Arnheim"].at[0] == board.cities[0].at.x
    )


def test_a_record_never_lands_on_another_map_or_side_in_silence():
    assert "east" in str(refusal(Game.from_record, Game.new(board="east").record(), changed()))
    assert "2 or 3 players" in str(refusal(Game.new, 4, board=changed()))
    assert "3, 4 or 5 players" in str(refusal(Game.new, 2, board="britannia"))
    assert "east" in Game.from_record(HEADER, "east").assumptions[0]


def test_a_game_outlives_the_cache_of_boards():
    game = Game.new(board=changed(), seed=1)
    legal = game.state.legal_codes()
    for x in range(boards.KEPT_BOARDS + 5):
        board = printed("east")
        board.cities[0].at.x = x
        Game.new(board=board)
    assert game.state.legal_codes() == legal


def test_every_fault_of_a_board_is_named():
    board = printed("east")
    board.routes[0].posts = 9
    board.routes[1].ships = 3
    board.routes.add(name="Kulm-Atlantis", posts=3)
    board.routes.add(name="Kulm-Elbing", posts=3)
    board.cities[0].spaces[0].ClearField("colour")
    board.cities[1].ClearField("spaces")
    board.cities.add(name="New York", at=v1.Point(x=2000), green=True)
    board.taverns[0] = "Malmö-Visby"
    board.east_west[1] = "Danzing"
    board.table[0].points = 8
    error = refusal(board_from_proto, board)
    assert isinstance(error, BoardError)
    assert {problem.field for problem in error.problems} == {
        *("routes.Allenstein-Braunsberg.posts", "routes.Allenstein-Thorn.ships"),
        *("routes.Kulm-Atlantis.cities", "routes.Kulm-Elbing", "cities[0].spaces[0].colour"),
        *("cities.Anklam.spaces", "cities", "cities.New York.at", "taverns", "east_west", "table"),
    }


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda b: b.routes.remove(named(b.routes, "Hamburg-Kiel")), "Kiel has no route"),
        (lambda b: b.routes.remove(named(b.routes, "Emden-Osnabrück")), "Emden-Osnabrück"),
        (lambda b: b.cities.append(b.cities[0]), "given twice"),
        (lambda b: b.cities.extend(b.cities[:1] * 5000), "over the limit"),
        (lambda b: b.Clear(), "from 3 to 32"),
        (lambda b: setattr(b.routes[0], "permanent", v1.PERMANENT_SETTLE), "green city"),
        (lambda b: setattr(b.cities[-1], "name", "Ship"), "means something else"),
    ],
)
def test_a_board_that_cannot_be_played_is_refused(change, cause):
    board = changed()
    change(board)
    assert cause in str(refusal(board_from_proto, board))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("wrapped", [False, True])
def test_a_board_is_read_from_its_file(tmp_path, encoding, wrapped):
    message = v1.GetBoardResponse(board=changed()) if wrapped else changed()
    (tmp_path / "ours.json").write_text(message_to_json(message).decode(), encoding)
    assert Game.new(board=tmp_path / "ours.json").board == board_from_proto(changed())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"ships"', '"shipps"', 'Did you mean "ships"'),
        ('"white trader"', '"white trader coin3"', "such as"),
        ('"Elbing-Kulm": 2', '"Elbing-Kulm": "2"', "3-5.routes.Elbing-Kulm: expected a whole"),
        ('"Elbing-Kulm": 2', '"Elbing-Kulm": 2, "Elbing-Kulm": 3', "given twice"),
        ('"taverns"', "taverns", "not JSON"),
    ],
)
def test_a_fault_in_a_map_file_is_named(tmp_path, old, new, cause):
    text = (MAPS / "east.json").read_text(encoding="utf-8")
    (tmp_path / "mine.json").write_text(text.replace(old, new, 1), encoding="utf-8")
    assert cause in str(refusal(Game.new, board=str(tmp_path / "mine.json")))


def test_the_command_line_takes_a_board_from_a_file(tmp_path, run_hansa):
    (tmp_path / "ours.json").write_bytes(message_to_json(changed()))
    (tmp_path / "game.hansa").write_text(HEADER)
    done = run_hansa("legal", tmp_path / "game.hansa", "--board", tmp_path / "ours.json")
    assert "place t Hamburg-Kiel" in done.stdout


def test_printed_names_are_read():
    britannia = typed("route Isle of Man - Conwy ship p1", board="britannia")
    east = typed("route Berlin-Cölln-Brandenburg p1\ncity Koenigsberg p2", board="east")
    assert list(britannia.position.ships) == ["Conway-IsleOfMan"]
    assert [*east.position.routes, *east.position.offices] == ["Berlin-Brandenburg", "Königsberg"]


def test_a_claim_that_develops_names_its_city():
    game = typed("route Stettin-Waren p1:4t", board="east")
    develops = [(step.ability, step.city) for step in game.legal_steps() if step.ability]
    assert develops == [("actions", "Waren"), ("bank", "Waren")]


def test_a_score_is_still_six_numbers_and_its_total_has_the_regions():
    score = typed("city Cardiff p1", board="britannia").scores()[0]
    assert (tuple(score), score.regions, score.total) == ((0, 0, 0, 0, 2, 1), 7, 10)
    assert pickle.loads(pickle.dumps(score)).total == 10


RING = ("Aal", "Bek", "Cuxhaven", "Dorum", "Eutin", "Föhr")
PLAY_THE_NEW_MAP = """
import hansa
game = hansa.Game.new(3, board="isles", seed=1)
assert hansa.hint(game, simulations=50, seed=1).nudge
while not game.is_over and game.round < 60:
    ask = lambda: hansa.suggest(game, bot="written", simulations=20, seed=1).steps
    for step in ask() if game.to_move else [game.sample_draw()]:
        game.play(step)
assert hansa.Game.from_record(game.record()).is_over and "Cuxhaven" in game._repr_svg_()
print(game.record())
"""


def test_a_further_map_takes_one_data_file_and_no_code(tmp_path):
    routes = [f"{one}-{other}" for one, other in zip(RING, RING[1:] + RING[:1], strict=True)]
    side = {
        "players": [3],
        "cities": {
            name: {"at": [200 + 300 * (n % 3), 200 + 300 * (n // 3)], "offices": ["white trader"]}
            for n, name in enumerate(RING)
        },
        "routes": dict.fromkeys([*routes, "Bek-Eutin"], 3),
        "taverns": routes[:3],
        "east_west": ["Aal", "Dorum"],
        "prestige_table": {
            "route": routes[4],
            "points": {"white": 7, "orange": 8, "pink": 9, "black": 11},
        },
        "complete_cities": 4,
    }
    package = tmp_path / "hansa"
    unused = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(hansa.__file__).parent, package, ignore=unused)
    shutil.copytree(MAPS.parent, package / "engine", ignore=unused, dirs_exist_ok=True)
    (package / "engine/maps/isles.json").write_text(json.dumps({"3": side}))
    command = [sys.executable, "-X", "utf8", "-c", PLAY_THE_NEW_MAP]
    output = subprocess.check_output(command, cwd=tmp_path, env=environment(), encoding="utf-8")
    assert "board: isles\n" in output
