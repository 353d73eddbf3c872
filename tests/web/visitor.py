"""Someone at the page, who only clicks, taps and types."""

import json
from pathlib import Path

from hansa.engine.game import Game
from tests.processes import PATIENCE

PATIENCE_MS = 1000 * PATIENCE
FOLDER = Path(__file__).parent

DESKTOP = {"viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce"}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "is_mobile": True,
    "has_touch": True,
    "reduced_motion": "reduce",
}

# Ann wins at once by claiming Dortmund-Duisburg. If she does not, Bo wins in the same way.
LAST_CHANCE = """\
rules: classic
players: 3
names: Ann, Bo, Cy

turn p1 actions 1
seat p1 prestige 19
seat p2 prestige 19
city Dortmund p1
route Dortmund-Duisburg p1:2t
city Goslar p2
route Goslar-Magdeburg p2:2t
"""

OPENING = """\
rules: classic
players: 3
taverns: swap extra remove3
names: Ann, Bo, Cy

place t Bremen-Minden; place t Hamburg-Stade; end
place t Emden-Groningen; place m Emden-Groningen; end
"""


_ROWS = """() => new Promise(resolve => {
    indexedDB.open("hansa").onsuccess = ({target: {result}}) => {
        const request = result.transaction("games").objectStore("games").getAll();
        request.onsuccess = () => resolve(JSON.stringify(request.result), result.close());
    };
})"""


def expect(locator):
    from playwright.sync_api import expect

    return expect(locator)


class Visitor:
    def __init__(self, context, address, faults=None):
        self.address = address
        self.faults = [] if faults is None else faults
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        for script in ("network.js", "aim.js"):
            self.page.add_init_script(path=FOLDER / script)
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or str(error)))
        self.page.on("dialog", lambda dialog: self.faults.append("alert") or dialog.dismiss())
        self.page.on("console", self._check_policy)
        self.page.goto(address)
        self._has_touch = self.page.evaluate("navigator.maxTouchPoints > 0")

    def _check_policy(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def second_tab(self):
        return Visitor(self.page.context, self.address, self.faults).wait()

    def wait(self):
        """Until the page has a game, and has done all that it was asked to."""
        self.page.evaluate("patience => aim.ready(patience)", PATIENCE_MS)
        return self

    def reload(self):
        self.page.reload()
        return self.wait()

    def hold(self, *methods):
        self.page.evaluate("methods => { network.held = methods }", methods)

    def release(self):
        self.page.evaluate("network.release()")
        return self.wait()

    def touch(self, selector, label=None, words=None, beside=0):
        """Click or tap the first match that has this label or these words, once it can be hit.

        `beside` is how many pixels to the right of its middle.
        """
        wanted = [selector, label, words, PATIENCE_MS]
        while True:
            spot = self.page.evaluate("wanted => aim.at(...wanted)", wanted)
            press = self.page.touchscreen.tap if self._has_touch else self.page.mouse.click
            press(spot["x"] + beside, spot["y"])
            if not spot["isTab"]:
                return self

    def press(self, label):
        """A button, of the open form if there is one."""
        return self.touch("button:not(#tabs *)", label)

    def do(self, *labels):
        for label in labels:
            self.press(label).wait()
        return self

    def send(self, label):
        forms = self.page.evaluate("aim.forms()")
        return self.press(label).until(f"aim.forms() < {forms}").wait()

    def form(self, label):
        return self.press(label).until("aim.forms() > 0")

    def until(self, condition):
        self.page.evaluate(f"aim.until(() => {condition}, {PATIENCE_MS})")
        return self

    def open(self, record):
        self.form("Open")
        self["dialog textarea"].fill(record)
        return self.send("Open")

    def record(self):
        """What Save offers."""
        self.form("Save")
        record = self["dialog textarea"].input_value()
        self.page.keyboard.press("Escape")
        self.until("!aim.forms()")
        return record

    def saved(self):
        return Game.from_record(self.wait().record())

    def steps(self):
        return list(map(str, self.saved().history.entries))

    def shelf(self):
        """The stored rows."""
        return json.loads(self.page.evaluate(_ROWS))

    def settings(self, *, levels=(), tutor=False, own_draws=None):
        self.form("Settings")
        for seat, level in enumerate(levels, 1):
            self.page.get_by_label(f"Seat {seat}: level").select_option(str(level))
        self["[name=tutor]"].set_checked(tutor)
        if own_draws is not None:
            self["[name=ownDraws]"].set_checked(own_draws)
        self["[name=pace]"].select_option("0")
        self.send("Apply")

    def copy_table(self, rules, *, names=(), taverns=None):
        """With `taverns` the game starts now. Without, its position is set up next."""
        self.form("Copy a table")
        self["[name=board]"].select_option(rules.board)
        self["[name=edition]"].select_option(f"EDITION_{rules.edition.upper()}")
        self["[name=players]"].select_option(str(rules.players))
        for index, name in enumerate(names):
            self["[name=name]"].nth(index).fill(name)
        self["[name=underWay]"].set_checked(taverns is None)
        for index, marker in enumerate(taverns or ()):
            self["[name=tavern]"].nth(index).select_option(f"MARKER_{marker.upper()}")
        self.send("Start")

    def play(self, game, *texts):
        """Play steps by clicking, and in `game` as well."""
        for text in texts:
            step = game.legal_step(text)
            self.touch(self.target(step, game.to_move))
            while self.page.evaluate("patience => aim.isAsked(patience)", PATIENCE_MS):
                self.touch(f'#menu :is([data-step="{step}"], [data-steps*="[{step}]"])')
            game.play(step)
        return self

    def target(self, step, mover):
        """The selector of what is clicked first for a step."""
        if step.route:
            takes = step.kind in ("lift", "remove", "displace")
            part = f'[data-piece="p{step.owner or mover}:{step.shape}"]' if takes else "[data-post]"
            part = f"[data-ship] {part}" if step.ship else f"> {part}"
            part = "[data-piece]" if step.kind == "claim" else part
            return f'[data-lit][data-route="{step.route}"] {part}'
        if step.province:
            return f'[data-lit][data-province="{step.province}"] > text'
        if step.city:
            return f'[data-lit][data-city="{step.city}"] > text'
        family = f"{step.kind} {step.marker or ''}".strip()
        return f'#actions :is([data-step="{step}"], [data-family="{family}"])'

    def look_at(self, words):
        """Go to the first listed move that has these words."""
        return self.touch("#moves button", words=words).wait()

    def lit(self, kind):
        script = f"parts => parts.map(part => part.dataset.{kind})"
        return set(self[f"[data-lit][data-{kind}]"].evaluate_all(script))

    def arrows(self):
        return "; ".join(self["[data-arrow]"].evaluate_all("all => all.map(a => a.dataset.arrow)"))
