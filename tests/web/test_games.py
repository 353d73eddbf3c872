"""My games: nothing replaces a game, in one tab or in two."""

import json

import pytest

from hansa.engine.game import Game
from tests.web.visitor import FOLDER, LAST_CHANCE, OPENING, expect

RECORD = OPENING + "place t Göttingen-Quedlinburg\n"

# What the page of commit 45a4554 wrote to localStorage, in five states.
RELEASE = json.loads((FOLDER / "data/release-storage.json").read_text(encoding="utf-8"))


def titles(visitor):
    visitor.form("My games")
    found = visitor["dialog li b"].all_inner_texts()
    visitor.send("Close")
    return found


def choose(visitor, title, verb):
    visitor.form("My games")
    visitor["dialog li"].filter(has_text=title).get_by_role("button", name=verb).click()


def test_every_game_is_listed_to_resume_rename_export_and_delete(visitor):
    visitor.open(RECORD).settings(levels=[1, 2, 0])
    visitor.form("New game")
    visitor.send("Start").form("Copy a table")
    visitor.send("Start")
    assert len(titles(visitor)) == 4

    choose(visitor, "Ann, Bo", "Rename")
    visitor["[name=title]"].fill("Club night")
    visitor.send("Apply").send("Close").reload()
    choose(visitor, "Club night", "Export")
    exported = visitor["dialog textarea"].input_value()
    visitor.send("Cancel").send("Close")
    choose(visitor, "Club night", "Resume")
    assert visitor.wait().record() == exported
    assert Game.from_record(exported).position == Game.from_record(RECORD).position

    choose(visitor, "Club night", "Delete")
    visitor.send("Delete").send("Close")
    assert "Club night" not in titles(visitor.reload())
    visitor.open(exported).form("Settings")
    levels = visitor["[name=level]"].evaluate_all("all => all.map(select => select.value)")
    assert levels == ["1", "2", "0"]


def test_a_record_that_is_cancelled_on_a_slow_line_never_opens(visitor):
    before = visitor.open(RECORD).record()
    for method in ("PlaySteps", "RenderBoard"):
        visitor.hold(method)
        visitor.page.evaluate("network.calls = []")
        visitor.form("Open")
        visitor["dialog textarea"].fill(LAST_CHANCE)
        visitor.press("Open").until(f"network.calls.includes('{method}')")
        assert visitor.press("Cancel").release().record() == before


def test_two_tabs_cannot_overwrite_each_other(visitor):
    steps = visitor.open(OPENING).steps()
    second = visitor.second_tab().do("End turn")
    assert visitor.reload().steps() == [*steps, "end"]

    second.play(second.saved(), "income 3t")
    visitor.do("End turn")
    expect(visitor["[data-alert=copied]"]).to_be_visible()
    assert visitor.reload().steps() == [*steps, "end", "end"]
    assert second.reload().steps() == [*steps, "end", "income 3t"]
    assert len(titles(second)) == 3


def test_a_blocked_storage_is_reported_and_no_game_is_dropped(visit):
    block = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') };"
    block += "for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty("
    block += "window, name, {get() { throw new DOMException('', 'SecurityError') }});"
    visitor = visit(script=block).wait()
    expect(visitor["[data-alert=storage]"]).to_contain_text("store nothing")
    visitor.open(RECORD).open(LAST_CHANCE.replace("Ann", "Di"))
    choose(visitor, "Ann, Bo", "Resume")
    assert visitor.saved().position == Game.from_record(RECORD).position


def test_a_full_storage_is_reported_until_there_is_room(visit, server):
    visitor = visit(address=f"{server.http}/healthz")
    browser = visitor.page.context.new_cdp_session(visitor.page)
    browser.send("Storage.overrideQuotaForOrigin", {"origin": server.http, "quotaSize": 1})
    visitor.page.goto(server.http)
    expect(visitor.wait()["[data-alert=storage]"]).to_contain_text("is full")
    browser.send("Storage.overrideQuotaForOrigin", {"origin": server.http})
    visitor.play(visitor.saved(), "income 3t")
    expect(visitor["[data-alert=storage]"]).to_have_count(0)
    assert visitor.reload().steps() == ["income 3t"]


def texts(history):
    entries = history["entries"]
    return [e["step"]["text"] if "step" in e else e["correction"] for e in entries]


@pytest.mark.parametrize("state", RELEASE)
def test_the_game_that_the_release_stored_opens_whole(visit, server, state):
    old = json.loads(RELEASE[state]["hansa.game"])
    visitor = visit(address=f"{server.http}/healthz")
    for store in ("localStorage", "sessionStorage"):
        visitor.page.evaluate(f"items => Object.assign({store}, items)", RELEASE[state])
    visitor.page.goto(server.http)
    visitor.wait()
    assert visitor.reload().steps() == texts(old["history"])
    [row] = visitor.shelf()
    game = row["game"]
    assert [bot["level"] if bot else 0 for bot in game["bots"]] == old["settings"]["levels"]
    assert all(game[key] == old["settings"][key] for key in ("tutor", "ownDraws"))

    if state == "against-bots":
        assert visitor["#hand .chip"].count() == 1
    elif state == "another-line":
        assert visitor.do("Back to the game").steps() == texts(old["detour"]["history"])
    elif state == "fixing":
        fixed = visitor.do("Keep the rest").steps()
        assert fixed == texts(old["history"]) + texts(old["detour"]["history"])[1:]
    elif state == "editing":
        expect(visitor["#status h2"]).to_have_text("Editing the board")
    else:
        expect(visitor["#notice p"]).to_have_text(old["warning"]["text"])
        assert visitor.do("Take it back").arrows() == old["warning"]["better"][0]["text"]


def test_a_file_opens_in_any_encoding_and_is_saved_again(visitor):
    expected = Game.from_record(RECORD).record()
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
        data = RECORD.replace("\n", "\r\n").encode(encoding)
        visitor.form("Open")
        visitor["[type=file]"].set_input_files({"name": "a.hansa", "mimeType": "", "buffer": data})
        expect(visitor["dialog textarea"]).to_have_value(expected)
        visitor.send("Open")
    visitor.form("Save")
    with visitor.page.expect_download() as download:
        visitor.press("Download")
    assert download.value.suggested_filename.endswith(".hansa")
    assert Game.from_record(download.value.path().read_bytes()).record() == expected


def test_a_bad_record_is_explained_with_its_line_selected(visitor):
    visitor.form("Open")
    for line, cause in [("place t Bremen-Mindn", "Minden"), ("p2: end", "Seat 3 is to move")]:
        visitor["dialog textarea"].fill(f"{OPENING}{line}\nend\n")
        visitor.do("Open")
        problem = "".join(visitor["dialog .problem"].all_inner_texts())
        assert problem.startswith(f"Line 8: {line}")
        assert cause in problem
        assert "game.record" not in problem
        selected = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
        assert visitor["dialog textarea"].evaluate(selected) == line
