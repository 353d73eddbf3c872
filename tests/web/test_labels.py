"""The picture's labels, as a browser really lays them out."""

from itertools import combinations, cycle

import pytest

from hansa.coach.picture.board import render_board
from hansa.coach.picture.geometry import Box, bounds
from hansa.coach.wording.catalogue import languages
from hansa.engine.game import Game
from hansa.engine.terms import Marker
from tests.coach.picture.boards import SIDES, invented, side_name

CROWDED = """\
rules: classic
players: {players}
names: {names}

turn p1 round 188
seat p1 prestige 19 keys 4 actions 5 privilege black book 5 bank all
seat p1 markers swap develop actions3 used 1 plate 1
seat p2 used 2
unseen 1 extra, 1 swap
east-west p1
table 11 p1
phase moving left 0
hand p1:t p1:t p1:t p1:t p1:m
"""
DESKTOP, PHONE = 1280, 390
# Each stands in for the viewer's fonts: the picture's own choice, a wide font and a narrow one.
FONTS = ("", "'DejaVu Sans'", "'DejaVu Serif'", "'DejaVu Sans Condensed'")

# A text's box is as high as its font's tallest accent and descender. Letters fill 0.8 of its size.
# Its holder is the plate, tag, marker or other box that it is written on.
MEASURE = """font => {
    const box = part => {
        const {x, y, width, height} = part.getBoundingClientRect();
        return [x, y, width, height];
    };
    const texts = [...document.querySelectorAll("text")];
    for (const text of texts) text.style.fontFamily = font;
    return texts.map(text => {
        const [x, , width] = box(text), {d, f} = text.getScreenCTM(), parent = text.parentNode;
        const size = d * text.getAttribute("font-size");
        const baseline = d * text.getAttribute("y") + f;
        const holder = parent.matches("[data-city], [data-table], [data-tag], [data-permit], " +
            "[data-marker], [data-permanent], [data-control], [data-caption], [data-shield]")
            ? parent.querySelector(
                ":scope > :is([data-plate], rect:not([data-halo]), [data-shield] > path)")
            : text.closest("[data-seat], [data-map]").querySelector("rect");
        const shown = [x, baseline - 0.75 * size, width, 0.8 * size];
        const within = text.closest("[data-caption]")?.querySelector("rect");
        return [text.textContent, shown, box(within ?? holder), size];
    });
}"""
TARGETS = """() => [...document.querySelectorAll("[data-halo]")].map(halo => {
    const {width, height} = halo.getBBox(), stroke = Number(halo.getAttribute("stroke-width"));
    return (Math.min(width, height) + stroke) * halo.getScreenCTM().a;
})"""


@pytest.fixture(scope="module")
def page(browser):
    page = browser.new_page(viewport={"width": 1600, "height": 1600})
    yield page
    page.close()


def crowded(board):
    """Long names, full boards, a full hand, offices, markers and a forecast for every city."""
    players = board.players[0] if 2 in board.players else board.players[-1]
    names = ", ".join(f"Maximiliane Wilhelmine von Hohenwald {n}" for n in range(players))
    lines = [CROWDED.format(players=players, names=names), "pawn in H" * (players == 2)]
    permits = {city for region in board.regions.values() for city in region.permits}
    for city in board.cities.values():
        if city.green or city.name in permits:
            lines.append(f"city {city.name} {'extra p2 p3' if city.green else 'p2'}")
    free = [name for name, r in board.routes.items() if not (r.permanent or r.region)]
    kinds = cycle([Marker.ACTIONS4, Marker.REMOVE3])
    lines += [f"marker {route} {next(kinds)}" for route in free[::7][:4]]
    control = {city: [1.0] + [0.0] * (players - 1) for city in board.cities}
    return Game.from_record("\n".join(lines), board=board), control


def show(page, picture, width):
    page.set_content(f'<body style="margin: 0; width: {width}px">{picture}')


def faults(labels):
    boxes = [(text, Box(*box), Box(*holder).grown(0.6)) for text, box, holder, *_ in labels]
    spilt = [text for text, box, holder in boxes if bounds([box, holder]) != bounds([holder])]
    pairs = combinations(boxes, 2)
    return spilt + [(a, b) for (a, one, _), (b, other, _) in pairs if one.overlaps(other)]


@pytest.mark.parametrize("board", [*SIDES, invented(2)], ids=side_name)
def test_no_label_overlaps_another_or_leaves_its_box(page, board):
    game, control = crowded(board)
    for language in languages():
        picture = render_board(game, language=language, control=control)
        for width, fonts in ((DESKTOP, FONTS), (PHONE, FONTS[1:2])):
            show(page, picture, width)
            for font in fonts if language != "zh-Hant" else fonts[:1]:
                labels = page.evaluate(MEASURE, font)
                assert len(labels) > 150
                assert faults(labels) == [], (language, width, font)


def test_a_label_that_spills_is_found(page):
    picture = render_board(Game.new()).replace("textLength", "data-length")
    show(page, picture.replace(">Quedlinburg<", ">Quedlinburg am Harz<"), DESKTOP)
    assert "Quedlinburg am Harz" in faults(page.evaluate(MEASURE, "'DejaVu Serif'"))


@pytest.mark.parametrize("board", SIDES, ids=side_name)
def test_at_its_legible_width_a_map_has_labels_of_11_px_and_targets_of_40(page, board):
    game, control = crowded(board)
    show(page, render_board(game, seats=False, control=control), DESKTOP)
    width = page.locator("[data-map]").get_attribute("data-legible-width")
    page.evaluate("width => document.body.style.width = `${width}px`", width)
    assert min(size for *_, size in page.evaluate(MEASURE, "")) >= 11
    assert min(page.evaluate(TARGETS)) >= 40
