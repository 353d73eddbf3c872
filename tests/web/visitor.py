"""Someone at the page, who only clicks, taps and types."""

from urllib.parse import urlsplit

from hansa.engine.game import Game

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {
    "viewport": {"width": 390, "height": 780},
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


def expect(locator):
    from playwright.sync_api import expect

    return expect(locator)


class Visitor:
    def __init__(self, context, address):
        self.faults = []
        self.page = context.new_page()
        self.page.set_default_timeout(60_000)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("dialog", lambda dialog: self.faults.append("alert") or dialog.dismiss())
        self.page.on("console", self._check_policy)
        self.page.on("request", lambda request: self._check_host(request.url, address))
        self.page.goto(address)
        self._has_touch = self.page.evaluate("navigator.maxTouchPoints > 0")

    def _check_policy(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _check_host(self, url, address):
        if urlsplit(url.removeprefix("blob:")).netloc != urlsplit(address).netloc:
            self.faults.append(f"fetched {url}")

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def wait(self):
        self.page.wait_for_selector("body:not([data-busy]) #map svg", state="attached")
        return self

    def touch(self, locator):
        locator.tap() if self._has_touch else locator.click()

    def press(self, label):
        """A button, of the open form if there is one."""
        within = self["dialog"] if self["dialog"].count() else self.page
        self.touch(within.locator(f'button:text-is("{label}"), button[aria-label="{label}"]'))

    def send(self, label):
        self.press(label)
        self["dialog"].wait_for(state="detached")
        self.wait()

    def open(self, record):
        self.press("Open")
        self["dialog textarea"].fill(record)
        self.send("Open")

    def saved(self):
        """The game, from the record that Save offers."""
        self.wait().press("Save")
        record = self["dialog textarea"].input_value()
        self.send("Cancel")
        return Game.from_record(record)

    def steps(self):
        return list(map(str, self.saved().history.entries))

    def settings(self, *, levels=(), tutor=False):
        self.press("Settings")
        for seat, level in enumerate(levels, 1):
            self.page.get_by_label(f"Seat {seat}: level").select_option(str(level))
        self["[name=tutor]"].set_checked(tutor)
        self["[name=pace]"].select_option("0")
        self.send("Apply")

    def play(self, game, *texts):
        """Play steps by clicking, and in `game` as well."""
        for text in texts:
            step = game.legal_step(text)
            self._choose(step, game.to_move)
            if self["#menu"].is_visible():
                self.touch(self[f'#menu [data-step="{step}"]'])
            game.play(step)
            self.wait()

    def _choose(self, step, mover):
        if step.route:
            takes = step.kind in ("lift", "remove", "displace")
            part = f'[data-piece="p{step.owner or mover}:{step.shape}"]' if takes else "[data-post]"
            part = "[data-piece]" if step.kind == "claim" else part
            self.touch(self[f'[data-lit][data-route="{step.route}"] {part}'].first)
        elif step.province:
            self.touch(self[f'[data-lit][data-province="{step.province}"] > text'])
        elif step.city:
            self.touch(self[f'[data-lit][data-city="{step.city}"]'])
        else:
            family = {"income": "Income", "use": f"Use {step.marker}"}.get(step.kind)
            self.touch(self[f'#actions :is([data-step="{step}"], [data-family="{family}"])'])

    def lit(self, kind):
        script = f"parts => parts.map(part => part.dataset.{kind})"
        return set(self[f"[data-lit][data-{kind}]"].evaluate_all(script))
