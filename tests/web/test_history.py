"""Other lines, fixes, edits and undos: the old line stays, and a step keeps its seat."""

import random

import pytest

from hansa.engine.game import Game
from tests.web.visitor import LAST_CHANCE, OPENING, expect

STEPS = list(map(str, Game.from_record(OPENING).history.entries))


def after(count, record=OPENING):
    game, entries = Game.from_record(record).history
    for entry in entries[:count]:
        game.play(entry)
    return game


def old_line(visitor, kind):
    visitor.touch("#lines")
    visitor.touch(f"dialog [data-line={kind}]")
    return visitor.steps()


def fix(visitor, wrong, before, *right):
    visitor.look_at(wrong).do("Fix this move").play(before, *right).do("Keep the rest")


def test_the_past_looks_different_and_is_left_with_one_tap(visitor):
    visitor.open(OPENING)
    expect(visitor["#past"]).to_be_hidden()
    for key in ("Home", "ArrowRight", "ArrowRight", "ArrowLeft"):
        visitor.page.keyboard.press(key)
    assert visitor.wait()["[data-route] [data-piece]"].count() == 1
    expect(visitor["#past"]).to_contain_text("Looking back at round 1")
    assert visitor["#map"].evaluate("map => getComputedStyle(map).outlineStyle") == "solid"
    assert visitor.do("Back to the game")["[data-route] [data-piece]"].count() == 4
    expect(visitor["#past"]).to_be_hidden()


def test_keeping_another_line_keeps_the_old_one_and_its_result(visitor):
    record = (
        LAST_CHANCE.replace("\n\n", "\nresult: Bo wins\n\n") + "end\nclaim Goslar-Magdeburg none"
    )
    visitor.open(record).do("To the start").play(after(0, record), "income 3t").reload()
    expect(visitor["#past"]).to_contain_text("Another line")
    kept = visitor.do("Keep this line").saved()
    assert list(map(str, kept.history.entries)) == ["income 3t"]
    assert "result" not in kept.headers
    assert old_line(visitor, "trial") == ["end", "claim Goslar-Magdeburg none"]
    assert visitor.saved().headers["result"] == "Bo wins"


def test_undo_draws_no_marker_anew(visitor):
    position = "players: 3\n\nseat p1 plate 1\n"
    visitor.open(position).settings(own_draws=False)
    drawn = set()
    for first in ([], ["income 3t"], ["place t Bremen-Minden"], [], []):
        visitor.play(Game.from_record(position), *first).do("End turn")
        drawn.add(visitor["#hand b"].inner_text())
        visitor.do(*["Undo"] * (1 + len(first)))
    assert len(drawn) == 1


def test_a_reload_keeps_a_move_under_way_and_undo_takes_one_step_of_it(visitor):
    steps = ["end", "lift t Bremen-Minden", "lift t Hamburg-Stade"]
    visitor.open(OPENING).play(after(6), *steps).reload().do("Undo")
    assert visitor["#hand .chip"].count() == 1
    assert visitor.steps() == STEPS + steps[:2]


@pytest.mark.parametrize("ends_turn", [False, True])
def test_a_fix_keeps_the_later_moves_with_their_seats(visitor, ends_turn):
    visitor.open(OPENING)
    fix(visitor, "Hamburg-Stade", after(1), "place t Bremen-Hannover", *["end"] * ends_turn)
    fixed = Game.from_record(OPENING.replace("Hamburg-Stade", "Bremen-Hannover"))
    assert visitor.saved().record() == fixed.record()
    assert old_line(visitor, "fix") == STEPS


def test_a_fix_stops_at_a_move_that_would_fall_to_another_seat(visitor):
    visitor.open(OPENING)
    fix(visitor, "Bremen-Minden", after(0), "end")
    expect(visitor["#notice"]).to_contain_text("Ann played it, but now it would fall to Bo")
    assert visitor.steps() == ["end"]
    visitor.do("Go on without it", "Go on without it")
    assert visitor.steps() == STEPS[2:]


def test_a_fix_stops_at_a_move_that_has_become_illegal(visitor):
    record = OPENING + "displace p1:t Bremen-Minden with t pay 1t; drop t Bremen-Hamburg; done\n"
    fixed = record.replace("Minden", "Hannover")
    visitor.open(record)
    fix(visitor, "Bremen-Minden", after(0), "place t Bremen-Hannover")
    expect(visitor["#notice"]).to_contain_text("no longer fits")
    assert "p1" not in visitor["#notice"].inner_text()
    visitor.play(after(6, fixed), "displace p1:t Bremen-Hannover with t pay 1t")
    assert visitor.do("Go on without it").saved().record() == Game.from_record(fixed).record()


def test_correcting_a_tavern_marker_at_the_start_keeps_every_move(visitor):
    visitor.open(OPENING).do("To the start", "Edit board")
    for route, marker in [("Bremen-Osnabrück", "extra"), ("Goslar-Hildesheim", "swap")]:
        visitor.touch(f"[data-route={route}] [data-post]")
        visitor["#menu select"].select_option(marker)
        visitor.do("Close")
    assert visitor.do("Done editing").steps()[1:] == STEPS
    right = Game.from_record(OPENING.replace("swap extra", "extra swap"))
    assert visitor.saved().position == right.position
    assert old_line(visitor, "edit") == STEPS


def played(line):
    return [(e.get("seat", 0), e.get("correction") or e["step"]["text"]) for e in line["entries"]]


class Meddler:
    """Does things at random in two tabs, and notes each game that either of them shows."""

    def __init__(self, visitor, rng):
        self.tabs, self.rng, self.seen = [visitor], rng, []

    def act(self):
        tab = self.rng.choice(self.tabs)
        tab.page.evaluate("network.delay = 40")
        deeds = [self.step, self.step, self.undo, self.branch, self.fix, self.fix, self.edit]
        self.rng.choice([*deeds, self.reload, self.open_tab])(tab)
        if tab.wait()["#past"].is_visible():
            tab.do("Back to the game")
        self.seen.append(self.moves(tab))

    def moves(self, tab):
        game, entries = tab.saved().history
        moves = []
        for entry in entries:
            moves.append((game.to_move if hasattr(entry, "kind") else 0, str(entry)))
            game.play(entry)
        return moves

    def any_move(self, tab, count=None):
        game = after(count, tab.record())
        legal = game.legal_steps()
        kind = self.rng.choice(sorted({s.kind for s in legal} & {"place", "income", "end"}))
        tab.play(game, self.rng.choice([step for step in legal if step.kind == kind]))

    def go_back(self, tab):
        rows = tab["#moves button"]
        row = rows.nth(self.rng.randrange(rows.count()))
        row.click()
        return int(row.locator("[data-entry]").get_attribute("data-entry"))

    def step(self, tab):
        self.any_move(tab)

    def undo(self, tab):
        if tab["#moves button"].count() > 3:
            tab.press("Undo").press("Undo")

    def branch(self, tab):
        entry = self.go_back(tab)
        self.any_move(tab.wait(), entry + 1)
        if self.rng.random() < 0.3 and tab["#past"].is_visible():
            tab.do("Keep this line")

    def fix(self, tab):
        before = self.moves(tab)
        entry = self.go_back(tab)
        tab.do("Fix this move")
        for _ in range(self.rng.choice([0, 1, 1, 2])):
            self.any_move(tab)
        count = len(self.moves(tab))
        if self.rng.random() < 0.3:
            tab.reload()
        tab.touch("#notice .primary")
        self.settle(tab, before[entry + 1 :], count)

    def edit(self, tab):
        before = self.moves(tab)
        entry = self.go_back(tab)
        tab.do("Edit board").touch("[data-route=Arnheim-Kampen] > :is([data-post], [data-piece])")
        is_full = tab["#menu [data-remove]"].count() > 0
        tab.touch("[data-remove]" if is_full else f"[data-add='p{self.rng.randint(1, 3)}:t']")
        tab.press("Close").press("Done editing")
        self.settle(tab, before[entry + 1 :], entry + 1)

    def settle(self, tab, rest, count):
        """Answer each misfit. The steps that were kept must be old ones, with their old seats."""
        while tab.wait()["#notice"].is_visible():
            tab.press(self.rng.choice(["Go on without it"] * 3 + ["Stop the game here"]))
        waiting = iter(rest)
        assert all(move in waiting for move in self.moves(tab)[count:] if move[0])

    def reload(self, tab):
        tab.reload()

    def open_tab(self, tab):
        if len(self.tabs) < 2:
            self.tabs.append(tab.second_tab())


def test_random_meddling_loses_no_game_and_gives_no_step_to_another_seat(visitor):
    more = "income 3t; place t Bremen-Minden; end\nplace t Halle-Quedlinburg; income 3t; end\n"
    meddler = Meddler(visitor.open(OPENING + more), random.Random(3))
    meddler.seen.append(meddler.moves(visitor))
    for _ in range(24):
        meddler.act()

    rows = visitor.shelf()
    lines = [played(line) for row in rows for line in row["game"]["lines"]]
    assert any(row.get("isCopy") for row in rows)
    assert len({tuple(moves) for moves in meddler.seen}) > 10
    for moves in meddler.seen:
        assert any(line[: len(moves)] == moves for line in lines)
