"""What lies under the routes: land, sea, the key to the colours, and the provinces."""

from __future__ import annotations

from hansa.coach.picture import symbols
from hansa.coach.picture.geometry import Point
from hansa.coach.picture.layout import LEGEND, MAP, PROVINCE_SIZE, Layout
from hansa.coach.picture.palette import EDGE, FAINT_INK, INK, LAND, PAPER, SEA, SHORE
from hansa.coach.picture.svg import SERIF, circle, element, group, rectangle, text, title
from hansa.engine.terms import Colour, Shape

_NORTH_SEA = (
    "M0 0V96C40 62 96 52 150 70S232 92 270 66 350 46 402 56 500 58 540 26C560 10 600 14 640 0Z"
)
_BALTIC = "M1280 0V120C1250 108 1252 66 1238 40S1170 8 1110 12C1080 14 1050 8 1030 0Z"
_RIVERS = (
    "M700 0C740 60 800 110 880 150S1040 170 1090 270 1270 330 1280 470",
    "M500 48C520 120 470 160 500 250S470 380 470 470 640 560 620 680 560 790 575 890",
    "M0 530C40 540 10 600 18 660S10 740 0 790",
)
_COG = "M466 30h40l-7 10h-26zM485 28V6l15 5q5 8 0 15zM482 26h-11q0-11 11-17z"


def land() -> str:
    """The backdrop."""
    return group(
        rectangle(MAP, fill=LAND),
        element("path", d="".join(_RIVERS), fill="none", stroke=SEA, stroke_width=4, opacity=0.55),
        element("path", d=_NORTH_SEA + _BALTIC, fill=SEA, stroke=SHORE, stroke_width=2),
        element("path", d=_COG, fill=PAPER, stroke=FAINT_INK, stroke_linejoin="round"),
    )


def legend() -> str:
    """The pips of each privilege."""
    pitch = LEGEND.width / len(Colour)
    entries = []
    for place, colour in enumerate(Colour):
        centre = Point(LEGEND.left + pitch * place + 8, LEGEND.centre.y)
        entries.append(symbols.space(colour, Shape.TRADER, centre, 16))
        entries.append(text(colour.value, centre.moved(14, 0), 13, text_anchor="start"))
    return group(*entries, fill=FAINT_INK, font_weight="normal")


def provinces(layout: Layout, pawn: str | None) -> str:
    """The two-player provinces and their guards. The pawn's province is shaded."""
    areas = (
        group(
            title(f"Province {name}"),
            element("path", d=area.outline, fill=PAPER, fill_opacity=0.7 if name == pawn else 0),
            circle(area.centre, PROVINCE_SIZE / 2 + 3, **symbols.HALO),
            symbols.pawn(area.centre) if name == pawn else "",
            _letter(name, area.centre, under_pawn=name == pawn),
            data_province=name,
        )
        for name, area in layout.provinces.items()
    )
    guards = element(
        "path",
        d="".join(map(str, layout.guards)),
        stroke=EDGE,
        stroke_width=3,
        stroke_dasharray="1 8",
        stroke_linecap="round",
        fill="none",
    )
    return group(*areas, guards)


def _letter(name: str, centre: Point, *, under_pawn: bool) -> str:
    if under_pawn:
        return text(name, centre.moved(17, -10), 14, font_family=SERIF, fill=INK)
    return text(name, centre, 24, font_family=SERIF, font_style="italic", fill=EDGE)
