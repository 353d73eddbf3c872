import pytest

from hansa.engine.game import Game
from hansa.engine.terms import Piece
from tests.web.visitor import DESKTOP, OPENING, PHONE, expect


def edit(visitor, place, *clicks):
    visitor.touch(visitor[place].first)
    for click in clicks:
        visitor.touch(visitor[f"#menu {click}"].first)
        visitor.wait()


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_position_is_set_up_by_clicks(visit, server, device):
    visitor = visit(server.http, device).wait()
    visitor.press("Copy a table")
    visitor["[name=edition]"].select_option("EDITION_BIGBOX")
    visitor["[name=players]"].select_option("4")
    visitor.page.get_by_label("Seat 2: name").fill("Bo")
    visitor.send("Start")

    visitor.touch(visitor["[data-seat='2']"])
    visitor["[name=book]"].select_option("1")
    visitor["[name=actions]"].select_option(label="4")
    visitor["[name=prestige]"].fill("7")
    visitor["[name=actions3]"].fill("1")
    visitor.send("Apply")
    clicks = ("[data-add='p2:m']", "[data-add='p1:t']", "[data-add='p4:t']", "[data-remove='p1:t']")
    edit(visitor, "[data-route=Emden-Stade] [data-post]", *clicks)
    visitor["#menu select"].select_option("develop")
    visitor.wait().press("Close")
    edit(visitor, "[data-city=Minden]", "[data-add='p3:t']", "summary")
    visitor.touch(visitor["[data-editor=extras] [data-add='p1:t']"])
    visitor.wait().press("Close")
    edit(visitor, "[data-table]")
    visitor["#menu select"].nth(1).select_option("p2")
    visitor.wait().press("Close")
    visitor.press("Turn")
    visitor["[name=turn]"].select_option("2")
    visitor["[name=round]"].fill("6")
    visitor.send("Apply")
    visitor.press("Done editing")

    game = visitor.saved()
    position, bo = game.position, game.position.players[1]
    assert not game.history.entries
    assert (game.rules.edition, game.names[1], game.turn, game.round) == ("bigbox", "Bo", 2, 6)
    assert position.routes == {"Emden-Stade": (Piece(2, "m"), Piece(4, "t"))}
    assert position.markers["Emden-Stade"] == "develop"
    assert position.offices == {"Minden": (Piece(3, "t"),)}
    assert position.extra_offices == {"Minden": (Piece(1, "t"),)}
    assert position.actions_left == 4
    assert position.table == {"orange": 2}
    assert (bo.prestige, bo.developed["book"], bo.unused_markers) == (7, 1, ("actions3",))
    visitor.press("Hint")
    expect(visitor["#advice h2"]).to_have_text("Hint for Bo")


def test_an_impossible_edit_is_refused_by_name_and_loses_nothing(visitor):
    visitor.open(OPENING)
    visitor.press("Edit board")
    visitor.wait()
    edit(visitor, "[data-route=Bremen-Minden] [data-post]", "[data-add='p2:m']")
    expect(visitor["#error"]).to_contain_text("Bo has 2 merchants")
    visitor["#menu [data-add='p3:m']"].click()
    visitor.wait().press("Done editing")
    game = visitor.saved()
    assert game.history.entries[:-1] == Game.from_record(OPENING).history.entries
    assert game.position.routes["Bremen-Minden"] == (Piece(1, "t"), Piece(3, "m"))


def fix(visitor, wrong, right, before):
    visitor["#moves"].get_by_text(wrong).click()
    visitor.press("Fix this move")
    visitor.wait().play(before, right)
    visitor.press("Keep the rest")
    visitor.wait()


def test_an_earlier_step_is_fixed_and_the_rest_kept(visitor):
    visitor.open(OPENING)
    start = Game.from_record(OPENING).history.start
    fix(visitor, "place t Bremen-Minden", "place t Bremen-Hannover", start)
    fixed = Game.from_record(OPENING.replace("Bremen-Minden", "Bremen-Hannover"))
    assert visitor.saved().record() == fixed.record()
    expect(visitor["#notice"]).to_be_hidden()


def test_a_later_step_that_a_fix_spoils_is_fixed_next(visitor):
    record = OPENING + "displace p1:t Bremen-Minden with t pay 1t; drop t Bremen-Hamburg; done\n"
    visitor.open(record)
    start = Game.from_record(record).history.start
    fix(visitor, "place t Bremen-Minden", "place t Bremen-Hannover", start)
    expect(visitor["#notice"]).to_contain_text("no longer fits")
    for text in (
        "place t Hamburg-Stade",
        "end",
        *map(str, Game.from_record(OPENING).history.entries[3:]),
    ):
        start.play(text)
    visitor.play(start, "displace p1:t Bremen-Hannover with t pay 1t")
    visitor.press("Keep the rest")
    assert (
        visitor.saved().record() == Game.from_record(record.replace("Minden", "Hannover")).record()
    )
