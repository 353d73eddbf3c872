"""The inputs and outputs that this hansa knows. inputs.pyx and policy_outputs.pyx fill them in.

Files are read by name, so the order is free. A family whose meaning changes needs a new name.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from hansa.engine.maps.boards import Board, Route
from hansa.engine.terms import Ability, Colour, HouseRule, Marker, Permanent, Phase, Reward
from hansa.search.network.gathering import PLACES
from hansa.search.network.layouts import UNUSED, About, Family, Layout

_TABLE, _MOVER, _SEAT = About
_FILLS = 8  # posts that a seat lacks on a route (0 to 3), and whether a rival is there

INPUTS = [
    Family("route pieces", ("route", 4), _SEAT, counts=True),
    Family("route merchant", ("route",), _SEAT),
    Family("route contest", ("route", 6), _SEAT),
    Family("route reward", (_FILLS, 10), _SEAT),
    Family("route control", (_FILLS, 12), _SEAT),
    Family("route ability", (_FILLS, 33), _SEAT),
    Family("route bonus", (_FILLS, "marker"), _SEAT),
    Family("route beyond walk", (_FILLS,), _SEAT),
    Family("route permanent", (_FILLS, "permanent"), _SEAT),
    Family("route obstacles", (_FILLS, 5), _SEAT),
    Family("route marker", ("route",)),
    Family("marker kind", ("marker",)),
    Family("city offices", ("city", 2), _SEAT),
    Family("city control", ("city",), _SEAT),
    Family("city fill", ("city", 8)),
    Family("supply traders", (14,), _SEAT, counts=True),
    Family("stock traders", (14,), _SEAT, counts=True),
    Family("supply merchants", (4,), _SEAT, counts=True),
    Family("stock merchants", (4,), _SEAT, counts=True),
    Family("on routes", (16,), _SEAT, counts=True),
    Family("track", ("ability", 5), _SEAT, counts=True),
    Family("unused markers", ("marker", 2), _SEAT, counts=True),
    Family("markers taken", (10,), _SEAT, counts=True),
    Family("plate", (2,), _SEAT),
    Family("prestige", (20,), _SEAT, counts=True),
    Family("total", (40,), _SEAT, counts=True),
    Family("lead", (49,), _SEAT, counts=True),
    Family("late lead", (49,), _SEAT, counts=True),
    Family("network", (16,), _SEAT, counts=True),
    Family("keyed network", (4, 16), _SEAT, counts=True),
    Family("office cities", (14,), _SEAT, counts=True),
    Family("controlled", (12,), _SEAT, counts=True),
    Family("stray offices", (8,), _SEAT, counts=True),
    Family("joinable", (6,), _SEAT, counts=True),
    Family("link", (8,), _SEAT),
    Family("link prize", (3, 7), _SEAT),
    Family("table points", (5,), _SEAT, counts=True),
    Family("region points", (2, 7), _SEAT, counts=True),
    Family("permits", (2, 2), _SEAT),
    Family("turns away", (4, 5), _SEAT),
    Family("means", (7, 7), _SEAT, counts=True),
    Family("ending", (4, 6), _SEAT),
    Family("table", ("colour", 5)),
    Family("map", ("city",)),  # by its western city
    Family("rules", (8,)),
    Family("house", ("house rule",)),
    Family("phase", ("phase",), _MOVER),
    Family("turn", (5,), _MOVER),
    Family("actions left", (3, 12), _MOVER, counts=True),
    Family("pieces left", ("phase", 4), _MOVER),
    Family("hand", (3, 5), _MOVER, counts=True),
    Family("displaced from", ("route",), _MOVER),
    Family("drawn", ("marker",), _MOVER),
    Family("pawn at", (2, "province")),
    Family("walk left", (3,), _MOVER),
    Family("permits left", (2, 2), _MOVER),
    Family("pile", (17,), counts=True),
    Family("complete", (10,), counts=True),
    Family("progress", (21,), counts=True),
    Family("round", (30,), counts=True),
    Family("last turn", (1,)),
]

PAWN_WAYS = ("first walk", "last walk", "jump", "set-up")
ROUTE_WAYS = (
    *("place", "lift", "displace", "claim", "drop"),
    *("answer", "take any", "drop any", "marker"),
)
_PAWN_TRAITS: Mapping[str, int | str] = {"province": "province", "own": 6, "rival": 6, "markers": 3}
_ROUTE_TRAITS: Mapping[str, int | str] = {
    "route": "route",
    "fill": 31,
    "office": 17,
    "control": 24,
    "rival": 13,
    "shape": 8,
    "detail": 16,
    "owner": 5,
    "ship": 1,
}
_GROUPS: Mapping[str, Mapping[str, int | str]] = {
    "turn": {"income size": 10, "income merchants": 5, "end": 4, "use": "marker"},
    "use": {"ability": "ability", "swap": 8, "actions": 8},
    "reward": {
        "city": "city",
        "office": 17,
        "extra": 8,
        "ability": "ability",
        "table": "colour",
        "kind": "reward",
    },
    "settle": {"shape": 2},
    "done": {"phase": "done phase"},
    **dict.fromkeys(PAWN_WAYS, _PAWN_TRAITS),
    **dict.fromkeys(ROUTE_WAYS, _ROUTE_TRAITS),
}
OUTPUTS = [
    Family(f"{group}: {name}", (axis,))
    for group, traits in _GROUPS.items()
    for name, axis in traits.items()
]

_TERMS = {
    "ability": Ability,
    "colour": Colour,
    "done phase": Phase,
    "house rule": HouseRule,
    "marker": Marker,
    "permanent": Permanent,
    "phase": Phase,
    "reward": Reward,
}
_TERM_LABELS = {axis: tuple(map(str, terms)) for axis, terms in _TERMS.items()}


def route_label(map_name: str, route: Route) -> str:
    """The same whichever end a board names first."""
    return f"{map_name}/{'-'.join(sorted(route.cities))}"


def place_labels(board: Board) -> dict[str, tuple[str, ...]]:
    """By axis, in the board's order. A changed board shares those of the map that it came from."""
    return {
        "route": tuple(route_label(board.name, route) for route in board.routes.values()),
        "city": tuple(f"{board.name}/{name}" for name in board.cities),
        "province": tuple(f"{board.name}/{name}" for name in board.provinces),
    }


def stored_layout(places: Iterable[Mapping[str, tuple[str, ...]]]) -> Layout:
    """That of a network with rows of its own for all of these places."""
    places = list(places)
    labels = {
        axis: tuple(
            dict.fromkeys(name for each in places for name in each.get(axis, ()) if name != UNUSED)
        )
        for axis in PLACES
    }
    return Layout(tuple(INPUTS), tuple(OUTPUTS), _TERM_LABELS | labels)


def playing_layout(board: Board | None = None) -> Layout:
    """That of an evaluator. Its numbers are the same on every board: only the labels differ."""
    places = place_labels(board) if board else dict.fromkeys(PLACES, ())
    labels = _TERM_LABELS | {
        axis: places[axis] + (UNUSED,) * (most - len(places[axis])) for axis, most in PLACES.items()
    }
    return Layout(tuple(INPUTS), tuple(OUTPUTS), labels)
