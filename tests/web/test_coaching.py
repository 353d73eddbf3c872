import pytest

from tests.web.visitor import DESKTOP, LAST_CHANCE, PHONE, expect


def test_a_hint_deepens_from_a_nudge_to_steps_that_can_be_played(visitor):
    visitor.open(LAST_CHANCE)
    visitor.press("Hint")
    expect(visitor["#advice h2"]).to_have_text("Hint for Ann")
    assert not visitor["#advice li, [data-arrow]"].count()
    visitor.press("Show the plan")
    expect(visitor["#advice .plan"]).to_contain_text("Dortmund")
    visitor.press("Show the steps")
    assert "claim Dortmund-Duisburg" in visitor["[data-arrow]"].last.get_attribute("data-arrow")
    visitor["#advice"].get_by_role("button", name="Play", exact=True).first.click()
    expect(visitor["#result"]).to_have_text("Ann wins")


def test_the_tutor_offers_to_take_back_a_blunder_before_the_bot_answers(visitor):
    visitor.open(LAST_CHANCE)
    visitor.settings(levels=[0, 7, 1], tutor=True)
    visitor.press("End turn")
    expect(visitor["#notice h2"]).to_have_text("The tutor sees a blunder")
    assert visitor.steps() == ["end"]
    visitor.press("Take it back")
    assert "claim Dortmund-Duisburg" in visitor["[data-arrow]"].last.get_attribute("data-arrow")
    assert visitor.steps() == []
    visitor.press("End turn")
    visitor.press("Play on")
    expect(visitor["#result"]).to_have_text("Bo wins")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_review_charts_the_game_and_marks_the_blunder(visit, server, device):
    visitor = visit(server.http, device).wait()
    visitor.open(LAST_CHANCE + "end\nclaim Goslar-Magdeburg none\n")
    visitor.press("Review")
    expect(visitor["#accuracy"]).to_contain_text("Ann")
    assert visitor["#chart polygon"].count() == 3
    visitor.touch(visitor["#moves .blunder"])
    expect(visitor["#remark .blunder"]).to_contain_text("Dortmund")
    visitor.press("Better move")
    assert "claim Dortmund-Duisburg" in visitor["[data-arrow]"].last.get_attribute("data-arrow")
    expect(visitor["#remark .blunder"]).to_be_visible()
    chart = visitor["#chart"].bounding_box()
    visitor["#chart"].click(position={"x": chart["width"] - 10, "y": 20})
    expect(visitor["#result"]).to_have_text("Bo wins")


def test_names_stay_text_everywhere(visitor):
    name = "<script>alert(1)</script><img src=x>"
    visitor.open(LAST_CHANCE.replace("Ann, Bo", f"{name}, =1+1") + "end\n")
    visitor.press("Review")
    expect(visitor["#accuracy"]).to_contain_text(name)
    visitor.press("To the start")
    visitor.wait().press("Hint")
    visitor.press("Show the plan")
    expect(visitor["#advice h2"]).to_have_text(f"Hint for {name}")
    expect(visitor["#prompt .name"]).to_have_text(name)
    visitor.press("Settings")
    expect(visitor["dialog .name"]).to_have_text([name, "=1+1", "Cy"])
    assert not visitor["body script, main img, dialog img"].count()
