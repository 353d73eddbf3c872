import json

import pytest

from hansa.engine.game import Game
from tests.web.visitor import DESKTOP, LAST_CHANCE, PHONE, expect

BLUNDERED = LAST_CHANCE + "end\nclaim Goslar-Magdeburg none\n"


def test_a_hint_deepens_and_stays_while_it_is_followed(visitor):
    record = LAST_CHANCE.replace("actions 1", "actions 2").replace("p1:2t", "p1:t")
    visitor.open(record).do("Hint")
    expect(visitor["#advice h2"]).to_have_text("Hint for Ann")
    assert not visitor["#advice li, [data-arrow]"].count()
    visitor.do("Show the plan")
    expect(visitor["#advice .plan"]).to_contain_text("Dortmund")
    first, last = visitor.do("Show the steps").arrows().split("; ")
    visitor.play(Game.from_record(record), first)
    assert visitor.arrows() == last
    visitor.touch("#advice li > button:last-child")
    expect(visitor["#result"]).to_have_text("Ann wins")
    expect(visitor["#advice"]).to_be_hidden()


def test_the_forecast_is_drawn_on_the_map_until_the_position_changes(visitor):
    visitor.open(LAST_CHANCE.replace("prestige 19", "prestige 12")).do("Forecast")
    assert visitor["[data-city=Dortmund] [data-control], [data-control]"].count() > 0
    expect(visitor["#outlook th .name"]).to_have_text(["Ann", "Bo", "Cy"])
    visitor.do("End turn")
    assert not visitor["[data-control]"].count()
    expect(visitor["#outlook"]).to_be_hidden()


def test_the_tutor_holds_the_bots_and_its_better_move_stays(visitor):
    visitor.open(LAST_CHANCE).settings(levels=[0, 7, 1], tutor=True)
    visitor.press("End turn")
    expect(visitor["#notice h2"]).to_have_text("The tutor sees a blunder")
    assert visitor.reload().steps() == ["end"]
    assert visitor.do("Take it back").steps() == []
    assert "claim Dortmund-Duisburg" in visitor.arrows()
    expect(visitor["#advice"]).to_contain_text("Claims Dortmund-Duisburg")
    visitor.press("End turn").press("Play on")
    expect(visitor["#result"]).to_have_text("Bo wins")


def test_play_goes_on_while_the_tutor_judges(visitor):
    visitor.settings(tutor=True)
    visitor.hold("GetHint")
    steps = ["place t Bremen-Minden", "place t Bremen-Minden"]
    assert visitor.play(visitor.saved(), *steps).steps() == steps


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_review_charts_the_game_and_marks_the_blunder(visit, device):
    visitor = visit(device).wait().open(BLUNDERED).press("Review")
    expect(visitor["#accuracy"]).to_contain_text("Ann")
    assert visitor["#chart polygon"].count() == 3
    visitor.touch("#moves .blunder")
    expect(visitor["#remark .blunder"]).to_contain_text("Dortmund")
    assert "claim Dortmund-Duisburg" in visitor.do("Better move").arrows()
    expect(visitor["#advice"]).to_be_visible()


def test_a_tap_near_a_dot_of_the_chart_finds_its_move(visit):
    passes = "end\n" * 90
    record = LAST_CHANCE.replace("route", "#") + passes + "route Dortmund-Duisburg p1:2t\n"
    record += "route Goslar-Magdeburg p2:2t\nend\nclaim Goslar-Magdeburg none\n"
    visitor = visit(PHONE).wait().open(record).press("Review")
    expect(visitor["#accuracy"]).to_be_visible()
    for beside in (-4, 4):
        visitor.wait().touch("#chart circle[data-entry='91']", beside=beside)
        expect(visitor["#moves [aria-current] [data-entry]"]).to_have_attribute("data-entry", "91")
        visitor.do("To the start")


def test_a_click_on_the_chart_outlasts_a_redraw(visitor):
    visitor.open(BLUNDERED).press("Review")
    expect(visitor["#accuracy"]).to_be_visible()
    visitor.wait()["#chart circle"].first.hover()
    visitor.page.mouse.down()
    visitor.page.keyboard.press("Home")
    expect(visitor["#moves [aria-current]"]).to_have_count(0)
    visitor.wait()["#chart circle"].first.hover()  # the chart has moved up
    visitor.page.mouse.up()
    expect(visitor["#moves [aria-current] .blunder"]).to_be_visible()


def test_a_drag_that_ends_on_the_chart_chooses_no_move(visitor):
    visitor.open(BLUNDERED).press("Review")
    expect(visitor["#accuracy"]).to_be_visible()
    visitor.do("To the start")
    visitor.wait()["#accuracy"].hover()
    visitor.page.mouse.down()
    visitor["#chart circle"].first.hover()
    visitor.page.mouse.up()
    expect(visitor.wait()["#moves [aria-current]"]).to_have_count(0)


def test_a_players_mistake_is_replayed_until_a_good_move_is_found(visitor):
    visitor.open(BLUNDERED).press("Review")
    visitor.touch("[data-part=worst-1] summary")
    expect(visitor["[data-part=worst-1] li"]).to_contain_text(["Ends the turn"])
    visitor.do("Replay this mistake", "End turn")
    expect(visitor["#notice"]).to_contain_text("the move of the game")
    visitor.do("Try again").play(Game.from_record(LAST_CHANCE), "income 3t")
    expect(visitor["#notice"]).to_contain_text("Not yet")
    assert "claim Dortmund-Duisburg" in visitor.do("Show the answer").arrows()
    visitor.play(Game.from_record(LAST_CHANCE), "claim Dortmund-Duisburg office Duisburg")
    expect(visitor["#notice"]).to_contain_text("Yes!")
    assert visitor.do("Finish").steps() == ["end", "claim Goslar-Magdeburg none"]
    expect(visitor["#lines"]).to_be_disabled()


def test_a_review_outlasts_another_line_a_reload_and_a_file(visitor):
    visitor.open(BLUNDERED).press("Review")
    figures = visitor["#accuracy"].inner_text()
    visitor.do("To the start").play(Game.from_record(LAST_CHANCE), "income 3t").press("Review")
    expect(visitor["#accuracy"]).not_to_have_text(figures, use_inner_text=True)
    visitor.do("Back to the game").reload()
    assert visitor["#accuracy"].inner_text() == figures
    assert "ReviewGame" not in visitor.page.evaluate("network.calls")

    visitor.form("Save")
    with visitor.page.expect_download() as download:
        visitor.press("Download it with its review")
    saved = download.value.path().read_text(encoding="utf-8")
    assert json.loads(saved)["format"] == "hansa-review"
    visitor.send("Cancel").open(saved)
    assert visitor["#accuracy"].inner_text() == figures
    assert "game" not in visitor.page.evaluate("network.requests.ReviewGame")


def test_names_stay_text_everywhere(visitor):
    name = "<script>alert(1)</script><img src=x>"
    visitor.open(BLUNDERED.replace("Ann, Bo", f"{name}, =1+1")).press("Review")
    expect(visitor["#accuracy"]).to_contain_text(name)
    visitor.do("To the start", "Hint", "Show the plan")
    expect(visitor["#advice h2"]).to_have_text(f"Hint for {name}")
    expect(visitor["#status .name"]).to_have_text(name)
    visitor.form("Settings")
    expect(visitor["dialog .name"]).to_have_text([name, "=1+1", "Cy"])
    visitor.send("Cancel").form("My games")
    expect(visitor["dialog li b"].first).to_contain_text(name)
    assert not visitor["body script, main img, dialog img"].count()
