"""Every screen, for its size, the keyboard, a screen reader and each language."""

import re

import pytest

from hansa.coach.wording.catalogue import languages, page_messages
from hansa.engine.game import Game
from tests.coach.wording.test_catalogue import ALSO_GERMAN, NAMES
from tests.web.visitor import DESKTOP, FOLDER, LAST_CHANCE, OPENING, PHONE, expect

WINDOWS = [(1920, 1080), (1366, 650), (1280, 800), (768, 1024), (390, 844), (360, 640), (844, 390)]

# Every kind of menu at its longest, and near the map's edges.
CROWDED = """\
rules: bigbox
players: 5
names: Maximiliane, Bartholomew, Cy, Di, Ed

turn p1 actions 4
seat p1 privilege +3 bank +3 book +3 actions +4 keys +3 supply 3t1m
seat p1 markers extra swap develop move3 actions3
route Göttingen-Warburg p1:t p1:t p1:m
route Halle-Quedlinburg p2:t p3:m p4:t p5:m
city Göttingen p2
city Warburg p3
city Minden p1 p2 p1 p3
city Arnheim p2 p1 p3 p1
city Stendal p4 p1 p5
"""
AT_THE_TABLE = CROWDED.replace(
    "route Göttingen-Warburg p1:t p1:t p1:m", "route Coellen-Warburg p1:3t1m"
).replace("supply 3t1m", "supply none")

# The controls of the menu that a tap on their middle or their corners would miss.
UNSEEN = """() => [...document.querySelectorAll("#menu :is(button, select)")].filter(control => {
    const {left, right, top, bottom} = control.getBoundingClientRect();
    const hit = (x, y) => control.contains(document.elementFromPoint(x, y));
    const isCut = control.scrollWidth > control.clientWidth + 1;
    return isCut || !hit(left + 4, top + 4) || !hit(right - 4, bottom - 4);
}).map(control => control.ariaLabel ?? control.textContent)"""

SIZES = """() => {
    const box = element => element.getBoundingClientRect();
    const shown = selector => [...document.querySelectorAll(selector)].filter(e => box(e).width);
    const fontOf = e => parseFloat(getComputedStyle(e).fontSize) * (e.getScreenCTM?.().a ?? 1);
    const hasText = e => [...e.childNodes].some(n => n.nodeType === 3 && n.data.trim());
    const map = box(document.querySelector("#map"));
    const covers = ({left, right, top, bottom}) =>
        left < map.right - 1 && right > map.left + 1 &&
        top < map.bottom - 1 && bottom > map.top + 1;
    const name = e => e.ariaLabel ?? e.textContent;
    const inView = e => box(e).top >= 0 && box(e).bottom <= innerHeight;
    const side = e => Math.min(box(e).width, box(e).height);
    const stroke = e => (e.getAttribute("stroke-width") ?? 0) * e.getScreenCTM().a;
    const controls = "button, select, summary, input:not([type=checkbox]), .check";
    return {
        small: shown(":is(#map [data-city], #map [data-route], #panel, #status, #menu, dialog) *")
            .filter(e => hasText(e) && !e.closest("#chart") && fontOf(e) < 10.95).map(name),
        narrow: shown(controls).filter(e => side(e) < 39.9).map(name),
        faint: shown("[data-lit] > [data-halo]").filter(e => Math.max(side(e), stroke(e)) < 39.9)
            .map(e => name(e.parentNode)),
        covering: shown("#zoom, #status, #past, #panel, #menu, #tabs, #alerts, nav")
            .filter(e => covers(box(e))).map(e => e.id),
        hidden: shown("#status").filter(inView).length ? [] : ["status"],
        wide: document.documentElement.scrollWidth > innerWidth ? ["page"] : [],
    };
}"""

# What is read out or shown, but for the notation and for what is marked as another language.
WORDS = """() => {
    const own = e => !e.closest("textarea, noscript, option[lang], span[lang], [data-arrow]");
    const all = [...document.querySelectorAll("body *")].filter(own);
    const texts = all.flatMap(e => [...e.childNodes]).filter(n => n.nodeType === 3)
        .map(n => n.data);
    const labels = ["aria-label", "title", "placeholder"]
        .flatMap(a => all.map(e => e.getAttribute(a)));
    return [...texts, ...labels].join(" ");
}"""


def screens(visitor):
    """Goes through the page without reading a label, and yields the name of each screen."""

    def touch(*selectors):
        for selector in selectors:
            visitor.touch(selector)
            visitor.wait()

    def dialog(opener):
        touch(opener)
        visitor["dialog"].wait_for()
        yield opener
        visitor.page.keyboard.press("Escape")
        visitor["dialog"].wait_for(state="detached")

    def open_record(record):
        touch("#open")
        visitor["dialog textarea"].fill(record)
        touch("dialog .primary")
        visitor["dialog"].wait_for(state="detached")

    for opener in ("#new", "#copy", "#open", "#save", "#settings", "#games"):
        yield from dialog(opener)
    open_record(LAST_CHANCE + "seat p1 markers swap develop\n")
    touch("#hint", "#advice [data-key=more]", "#advice [data-key=more]", "#forecast")
    yield "advice"
    touch("[data-route=Dortmund-Duisburg] [data-piece]")
    yield "menu"
    touch("#menu .close", "#edit", "[data-city=Minden] > text", "[data-add='p2:m']")
    yield "editing"
    touch("[data-add='p2:m']", "#menu .close")
    yield "impossible"
    for index in (0, 3, 4):
        yield from dialog(f"#actions button:nth-of-type({index + 1})")
    open_record(LAST_CHANCE + "lift t Dortmund-Duisburg")
    yield "piece in hand"
    open_record(LAST_CHANCE + "end\nclaim Goslar-Magdeburg none\n")
    yield "result"
    touch("#review", "[data-part=worst-1] summary", "#moves button")
    yield "review"
    touch("[data-part=worst-1] > button", "[data-step=end]")
    yield "practice"
    touch("#past .primary", "#moves button", "#remark button:nth-last-child(2)", "#notice .primary")
    yield "misfit"
    touch("#notice button:nth-child(3)")
    yield from dialog("#lines")


def test_every_screen_of_a_phone_is_legible_and_accessible(visit):
    axe = FOLDER / "node_modules/axe-core/axe.min.js"
    if not axe.exists():
        pytest.skip("needs axe-core: npm ci --prefix tests/web")
    visitor = visit(PHONE).wait()
    visitor.page.evaluate(axe.read_text(encoding="utf-8"))
    faults = {}
    for screen in screens(visitor):
        faults[screen] = {kind: v for kind, v in visitor.page.evaluate(SIZES).items() if v}
        faults[screen] |= serious_faults(visitor)
        if screen == "piece in hand":
            expect(visitor["#hand .chip"]).to_be_in_viewport()
    visitor.page.set_viewport_size(DESKTOP["viewport"])
    faults["desktop"] = serious_faults(visitor)
    assert {screen: found for screen, found in faults.items() if found} == {}


def serious_faults(visitor):
    # The picture's own shapes are many and slow to check. Its controls are the places around them.
    script = """async () => (await axe.run({exclude: ["#map g > *", "#seats svg > *"]},
        {resultTypes: ["violations"]})).violations"""
    found = visitor.page.evaluate(script)
    serious = (fault for fault in found if fault["impact"] in ("serious", "critical"))
    return {fault["id"]: [node["html"][:120] for node in fault["nodes"]] for fault in serious}


def words_in(parts):
    if isinstance(parts, str):
        return set(re.findall(r"[^\W\d_]{3,}", parts.casefold(), re.ASCII))
    inner = parts if isinstance(parts, list) else parts.get("variants", {}).values()
    return set().union(*map(words_in, inner))


@pytest.mark.parametrize(("locale", "tag"), [("de-AT", "de"), ("zh-TW", "zh-Hant")])
def test_the_browsers_language_leaves_no_english(visit, locale, tag):
    assert page_messages(tag).keys() == page_messages("en").keys()
    english = words_in(list(page_messages("en").values()))
    english -= NAMES | ALSO_GERMAN if tag == "de" else NAMES
    visitor = visit(locale=locale).wait()
    assert visitor["html"].get_attribute("lang") == tag
    left = set()
    for _ in screens(visitor):
        left |= set(re.findall(r"[^\W\d_]+", visitor.page.evaluate(WORDS).casefold())) & english
    assert left == set()


def test_a_setting_overrides_the_browser_and_rewords_a_review(visitor):
    visitor.open(LAST_CHANCE + "end\n").press("Review")
    expect(visitor["#accuracy"]).to_be_visible()
    visitor.look_at("Ends the turn").form("Settings")
    offered = visitor["[name=language] option"].evaluate_all("all => all.map(o => o.value)")
    assert offered == ["", *languages()]
    visitor["[name=language]"].select_option("de")
    visitor.press("Apply")
    expect(visitor["#remark .blunder"]).to_contain_text("Patzer")
    assert "game" not in visitor.page.evaluate("network.requests.ReviewGame")


def test_every_choice_of_every_menu_is_visible(visitor):
    def faults(opener):
        found = {}
        for width, height in WINDOWS:
            visitor.page.set_viewport_size({"width": width, "height": height})
            visitor[opener].first.focus()
            visitor.page.keyboard.press("Enter")
            found[width, height, opener] = visitor.wait().page.evaluate(UNSEEN)
            # The first group of a long menu is its largest.
            if visitor["#menu [data-steps]"].count():
                visitor["#menu [data-steps]"].first.press("Enter")
                found[width, height, opener] += visitor.page.evaluate(UNSEEN)
            visitor.page.keyboard.press("Escape")
        return {where: unseen for where, unseen in found.items() if unseen}

    visitor.open(CROWDED)
    families = [f"[data-family='{name}']" for name in ("income", "use swap", "use develop")]
    for opener in ("[data-route=Göttingen-Warburg]", "[data-route=Halle-Quedlinburg]", *families):
        assert faults(opener) == {}
    visitor.page.set_viewport_size(DESKTOP["viewport"])
    assert visitor.open(AT_THE_TABLE) and faults("[data-route=Coellen-Warburg]") == {}
    visitor.do("Edit board")
    for opener in ("[data-route=Halle-Quedlinburg]", "[data-city=Stendal]", "[data-table]"):
        assert faults(opener) == {}


def tab_to(visitor, selector, key="Tab"):
    for _ in range(120):
        if visitor.page.evaluate("selector => document.activeElement.matches(selector)", selector):
            visitor.page.keyboard.press("Enter")
            return visitor.wait()
        visitor.page.keyboard.press(key)
    pytest.fail(f"the keyboard never reaches {selector}")


def test_the_keyboard_plays_and_edits_and_keeps_its_place(visitor):
    tab_to(visitor, "[data-route=Arnheim-Kampen]")
    tab_to(visitor, "[data-step='place t Arnheim-Kampen']")
    expect(visitor["[data-route=Arnheim-Kampen]"]).to_be_focused()
    tab_to(visitor, "#edit")
    tab_to(visitor, "[data-city=Minden]", "Shift+Tab")
    tab_to(visitor, "[data-add='p2:t']")
    expect(visitor["[data-editor=city] [data-add='p2:t']"]).to_be_focused()
    visitor.page.keyboard.press("Escape")
    expect(visitor["[data-city=Minden]"]).to_be_focused()
    tab_to(visitor, "#actions .primary")
    expect(visitor["body"]).not_to_be_focused()
    position = visitor.saved().position
    assert (list(position.routes), list(position.offices)) == (["Arnheim-Kampen"], ["Minden"])


def map_width(visitor):
    return visitor["#map > svg"].bounding_box()["width"]


def test_a_phone_zooms_by_one_button_a_tap_or_a_pinch(visit):
    visitor = visit(PHONE).wait().open(OPENING)
    close = map_width(visitor)
    assert map_width(visitor.do("Zoom out")) <= 390 < close
    visitor.touch("[data-route=Halle-Quedlinburg] [data-post]")
    assert map_width(visitor) == close
    expect(visitor["[data-city=Halle]"]).to_be_in_viewport()
    visitor.play(Game.from_record(OPENING), "place m Halle-Quedlinburg")

    screen = visitor.page.context.new_cdp_session(visitor.page)
    for kind, reach in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80), ("touchEnd", 0)):
        fingers = [{"x": 195 + side * reach, "y": 250} for side in (-1, 1) if reach]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert map_width(visitor) == pytest.approx(2 * close, rel=0.02)
    assert visitor.page.evaluate("visualViewport.scale") == 1


def test_a_mouse_drags_the_map_and_chooses_nothing(visitor):
    visitor.do("Zoom in", "Zoom in")
    post = visitor["[data-route=Bremen-Minden] [data-post]"].first
    post.hover()
    before = post.bounding_box()
    visitor.page.mouse.down()
    visitor.page.mouse.move(before["x"] + before["width"] / 2 - 80, before["y"], steps=3)
    visitor.page.mouse.up()
    assert post.bounding_box()["x"] == pytest.approx(before["x"] - 80, abs=2)
    expect(visitor.wait()["#menu"]).to_be_hidden()
