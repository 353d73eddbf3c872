"""The areas that the rules know: regions with their borders, and the two-player provinces."""

from __future__ import annotations

from hansa.coach.picture import symbols
from hansa.coach.picture.geometry import Box, Point
from hansa.coach.picture.layout.plan import Area, Layout
from hansa.coach.picture.layout.sizes import SMALLEST_TARGET
from hansa.coach.picture.palette import EDGE, INK, PAPER, region_tone
from hansa.coach.picture.svg import SERIF, circle, group, path, text, title
from hansa.coach.wording.catalogue import Catalogue
from hansa.engine.maps.boards import Board


def regions(board: Board, layout: Layout) -> str:
    """Each region's routes lie within its border, and its cities bear its shield."""
    return "".join(_region(board, name, area) for name, area in layout.regions.items())


def region_names(board: Board, layout: Layout) -> str:
    """The key to the shields."""
    return "".join(_name(board, name, area.label) for name, area in layout.regions.items())


def provinces(layout: Layout, pawn: str | None, say: Catalogue) -> str:
    """The provinces and their guards. The pawn's province is shaded."""
    areas = (
        group(
            title(say("picture-province", province=name)),
            path(area.outline, fill=PAPER, fill_opacity=0.7 if name == pawn else 0),
            circle(area.label.centre, SMALLEST_TARGET / 2, **symbols.HALO),
            symbols.pawn(area.label.centre.moved(-5, 0), say) if name == pawn else "",
            _letter(name, area.label.centre, under_pawn=name == pawn),
            data_province=name,
        )
        for name, area in layout.provinces.items()
    )
    guards = path(
        "".join(map(str, layout.guards)),
        stroke=EDGE,
        stroke_width=3,
        stroke_dasharray="1 8",
        stroke_linecap="round",
        fill="none",
    )
    return group(*areas, guards)


def _region(board: Board, region: str, area: Area) -> str:
    colour = region_tone(board, region).fill
    return group(
        path(
            area.outline,
            fill=colour,
            fill_opacity=0.13,
            fill_rule="evenodd",
            stroke=colour,
            stroke_width=2.2,
            stroke_opacity=0.75,
            stroke_dasharray="10 5 2 5",
        ),
        pointer_events="none",
        data_border=region,
    )


def _name(board: Board, region: str, box: Box) -> str:
    start = Point(box.left, box.centre.y)
    return symbols.shield(board, region, start.moved(9, 0)) + text(
        region,
        start.moved(23, 0),
        20,
        box.width - 23,
        font_family=SERIF,
        font_style="italic",
        text_anchor="start",
        fill=region_tone(board, region).fill,
    )


def _letter(name: str, centre: Point, *, under_pawn: bool) -> str:
    if under_pawn:
        return text(name, centre.moved(11, -10), 14, font_family=SERIF, fill=INK)
    return text(name, centre, 24, font_family=SERIF, font_style="italic", fill=EDGE)
