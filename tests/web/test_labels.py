"""The picture's labels, as a browser really lays them out."""

from itertools import combinations

import pytest

from hansa.coach.picture.board import render_board
from hansa.coach.picture.geometry import Box
from hansa.engine.game import Game

CROWDED = """\
rules: classic
players: {players}
names: {names}

seat p1 prestige 19 keys 4 actions 5 privilege black book 5 bank all
seat p1 markers swap develop actions3 actions4 remove3 used 5 plate 1
east-west p1
city Stade p2 extra p1 p1 p1 p1 p1
table 11 p1
marker Hannover-Lüneburg actions3
marker Hannover-Minden actions4
"""

# A text's box is as high as its font's tallest accent and descender. Letters fill about two thirds.
MEASURE = """texts => texts.map(text => {
    const {x, y, width, height} = text.getBoundingClientRect();
    return [text.textContent, x, y + height / 6, width, height * 2 / 3];
})"""


@pytest.mark.parametrize("players", [2, 5])
def test_no_two_labels_overlap(browser, players):
    names = ", ".join(f"Maximiliane Wilhelmine von Hohenwald {n}" for n in range(players))
    record = CROWDED.format(players=players, names=names) + "pawn in H\n" * (players == 2)
    page = browser.new_page(viewport={"width": 1280, "height": 1200})
    page.set_content(render_board(Game.from_record(record)))
    labels = [(text, Box(*box)) for text, *box in page.locator("text").evaluate_all(MEASURE)]
    page.close()
    assert len(labels) > 100
    assert [(a, b) for (a, one), (b, other) in combinations(labels, 2) if one.overlaps(other)] == []
