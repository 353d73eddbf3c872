import json
import lzma

import pytest

from hansa.engine.game import Game
from tests.processes import ROOT
from tests.web.visitor import LAST_CHANCE, OPENING, PHONE, expect


def recorded(name):
    with lzma.open(ROOT / "tests/data/corners.jsonl.xz", "rt", encoding="utf-8") as lines:
        return next(data for data in map(json.loads, lines) if data["name"] == name)


def test_a_whole_game_is_played_by_clicks(visitor):
    data = recorded("corner-4")
    steps = [ply["step"] for ply in data["plies"]]
    assert {"displace", "drop", "use", "draw", "marker"} <= {step.split()[0] for step in steps}
    visitor.press("Copy a table")
    visitor["[name=edition]"].select_option(f"EDITION_{data['rules'].upper()}")
    for place, marker in enumerate(data["taverns"]):
        visitor["[name=tavern]"].nth(place).select_option(f"MARKER_{marker.upper()}")
    visitor["[name=underWay]"].uncheck()
    visitor.send("Start")

    game = Game.new(data["players"], data["rules"], taverns=data["taverns"])
    for step in steps:
        assert visitor.lit("route") == {legal.route for legal in game.legal_steps()} - {None}
        visitor.play(game, step)

    expect(visitor["#result"]).to_contain_text(["Red", "Blue", "Yellow"][game.winners[0] - 1])
    totals = visitor["#prompt tr:last-child td"].all_inner_texts()
    assert totals == [str(score.total) for score in game.scores()]
    assert visitor.steps() == steps


def test_the_pawn_is_placed_walked_and_jumped(visitor):
    visitor.press("New game")
    visitor["[name=players]"].select_option("2")
    visitor.page.get_by_label("Seat 2: level").select_option("0")
    visitor.send("Start")
    game = visitor.saved()
    assert visitor.lit("province") == set(game.board.provinces)
    visitor.play(game, "pawn K", "walk E")
    assert visitor.lit("route") == set(game.board.provinces["E"].routes)
    visitor.play(game, "place t Bremen-Minden", "jump P", "end")
    assert visitor["[data-province=P] [data-pawn]"].count() == 1
    assert visitor.saved().position == game.position


def test_bots_answer_and_undo_takes_back_the_persons_move(visitor):
    visitor.settings(levels=[0, 1, 2])
    # With no piece on the board, the person cannot be asked to answer a displacement.
    visitor.play(visitor.saved(), "income 3t", "end")
    expect(visitor["#map"]).to_contain_text("Round 2: Red to move")
    assert visitor["#moves .chip"].all_inner_texts().count("3") >= 2
    visitor.press("Undo")
    assert visitor.steps() == ["income 3t"]


def test_a_bot_plays_a_game_out(visitor):
    visitor.open(LAST_CHANCE)
    visitor.settings(levels=[0, 7, 1])
    visitor.press("End turn")
    expect(visitor["#result"]).to_have_text("Bo wins")
    assert "Goslar-Magdeburg" in visitor["[data-arrow]"].last.get_attribute("data-arrow")


def test_a_reload_keeps_the_game_even_in_mid_move(visitor):
    visitor.open(OPENING)
    game = Game.from_record(OPENING)
    visitor.play(game, "end", "lift t Bremen-Minden", "lift t Hamburg-Stade")
    visitor.page.reload()
    visitor.wait().press("Undo")
    visitor.wait()
    assert visitor["[data-hand] [data-piece]"].count() == 1
    assert visitor.steps()[-2:] == ["end", "lift t Bremen-Minden"]


def test_markers_and_moves_work_by_touch_on_a_phone(visit, server):
    record = OPENING + "seat p3 markers swap develop remove3\ncity Minden p1 p2\n"
    visitor = visit(server.http, PHONE).wait()
    visitor.open(record)
    game = Game.from_record(record)
    visitor.play(game, "use swap Minden 1", "use develop actions", "income 3t")
    visitor.play(game, "use remove3", "remove p2:m Emden-Groningen", "done")
    visitor.play(game, "place m Halle-Quedlinburg", "lift m Halle-Quedlinburg")
    visitor.play(game, "drop m Arnheim-Kampen")
    assert visitor.saved().position == game.position
    assert visitor.page.evaluate("document.documentElement.scrollWidth") == 390
    close_up = visitor["#map > svg"].bounding_box()["width"]
    visitor.press("Zoom out")
    visitor.press("Zoom out")
    assert visitor["#map > svg"].bounding_box()["width"] <= 390 < close_up


def test_the_keyboard_plays_too(visitor):
    visitor["[data-route=Bremen-Minden]"].press("Enter")
    visitor.page.keyboard.press("Enter")
    assert visitor.steps() == ["place t Bremen-Minden"]


def test_a_pinch_zooms_the_map_and_not_the_page(visit, server):
    visitor = visit(server.http, PHONE).wait()
    before = visitor["#map > svg"].bounding_box()["width"]
    screen = visitor.page.context.new_cdp_session(visitor.page)
    for kind, reach in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80), ("touchEnd", 0)):
        fingers = [{"x": 195 + side * reach, "y": 250} for side in (-1, 1) if reach]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert visitor["#map > svg"].bounding_box()["width"] == pytest.approx(2 * before, rel=0.02)
    assert visitor.page.evaluate("visualViewport.scale") == 1
