import copy
import pickle

import pytest

from hansa.engine.errors import NotationError
from hansa.engine.game import Game
from hansa.engine.steps import Step
from tests.engine.support import refusal


def test_a_seed_fixes_the_taverns_and_every_order_occurs():
    assert Game.new(seed=4).record() == Game.new(seed=4).record()
    assert len({Game.new(seed=seed).record() for seed in range(60)}) == 6


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"players": 1}, "players"),
        ({"players": "3"}, "players"),
        ({"players": 2, "rules": "bigbox"}, "players"),
        ({"rules": "deluxe"}, "rules"),
        ({"house": ["free-parking"]}, "house"),
        ({"house": 3}, "house"),
        ({"taverns": ["swap"]}, "taverns"),
        ({"taverns": ["swap", "extra", "joker"]}, "taverns"),
    ],
)
def test_a_bad_set_up_names_its_field(options, field):
    assert refusal(Game.new, **options).problems[0].field == field


@pytest.mark.parametrize(
    "duplicate",
    [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
)
def test_a_copy_is_independent(duplicate):
    game = Game.new(seed=1)
    game.play("income 3t")
    before = game.record(), game.position
    twin = duplicate(game)
    assert (twin.record(), twin.position) == before
    twin.play("end")
    twin.headers["result"] = "none"
    assert (game.record(), game.position) == before


def test_a_step_may_be_built_from_fields_in_any_spelling():
    game = Game.new()
    step = game.legal_step(Step("place", shape="disc", route="luebeck-hamburg"))
    assert step == Step("place", shape="m", route="Hamburg-Lübeck")
    assert step in game.legal_steps()
    assert game.history.entries == ()


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"kind": "place", "shape": "t"}, "route"),
        ({"kind": "end", "route": "Bremen-Minden"}, "route"),
        ({"kind": "remove", "shape": "t", "route": "Bremen-Minden", "owner": 6}, "owner"),
        ({"kind": "income", "pieces": (0, 0)}, "pieces"),
        ({"kind": "use", "marker": "swap", "city": "Minden", "space": 9}, "space"),
    ],
)
def test_a_step_checks_its_fields(fields, field):
    assert refusal(Step, **fields).problems[0].field == field


@pytest.mark.parametrize("step", [None, 7, b"end", "", "end; end", "seat p1 prestige 19"])
def test_play_takes_one_step_and_nothing_else(step):
    assert isinstance(refusal(Game.new().play, step), NotationError)


@pytest.mark.parametrize(
    "names",
    [
        ("<script>", "=1+1", "#1; end"),
        ('Smith, "Jo"', "", "back\\#slash"),
        ("Mary Ann", "", ""),
        ("p3", "t", "M"),
        ("twin", "twin", "Minden"),
    ],
)
def test_any_names_stay_text_in_a_record(names):
    game = Game.new()
    game.names = names
    game.play("place m Bremen-Minden")
    game.correct("route Hamburg-Stade p1:t p2:m p3:t")
    for text in (game.record(), game.position_record()):
        again = Game.from_record(text)
        assert (again.names, again.position) == (names, game.position)


def test_a_header_cannot_add_lines_to_a_record():
    game = Game.new()
    game.headers["Note"] = "late\nend\u2028end"
    assert Game.from_record(game.record()).headers == {"note": "late end end"}
    for key in ("players", "a: b", ""):
        refusal(game.headers.__setitem__, key, "5")


@pytest.mark.parametrize(
    ("key", "value"),
    [("turn", "p2"), ("p1", "end"), ("rule", "none"), ("ann", "end"), ("last", "income 3t")],
)
def test_a_header_that_looks_like_play_stays_a_header(key, value):
    game = Game.new()
    game.names = ["Ann", "Bo", "Cy"]
    game.headers[key] = value
    again = Game.from_record(game.record())
    assert (again.headers, again.position) == (game.headers, game.position)


def test_a_seat_is_called_by_name_or_colour_or_number():
    game = Game.new()
    game.names, game.colours = ["Ann", "", ""], ["red", "Blue", ""]
    assert [game.seat_name(seat) for seat in (1, 2, 3)] == ["Ann", "Blue", "p3"]


def test_an_error_survives_pickling_and_shows_no_control_characters():
    error = refusal(Game.new().play, "place \x1b[2J\ud800")
    assert str(error).isprintable()
    assert pickle.loads(pickle.dumps(error)).problems == error.problems


def test_a_game_draws_itself_in_a_notebook():
    assert Game.new()._repr_svg_().startswith("<svg")
