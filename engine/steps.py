"""A step as typed fields, and the code that the Cython engine knows it by (see structs.pxd)."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import Any

from hansa.engine.errors import NotationError, quoted
from hansa.engine.maps.boards import KEPT_BOARDS, Board, Route
from hansa.engine.maps.spelling import find_city, find_province, find_route, find_term
from hansa.engine.terms import Ability, Marker, Pieces, Reward, Shape, StepKind

# Stored training games hold these numbers, so a new kind goes at the end.
_FIRST_KINDS = tuple(kind for kind in StepKind if kind is not StepKind.SETTLE)
_KINDS = (*_FIRST_KINDS, StepKind.LIFT, StepKind.DROP, StepKind.SETTLE, StepKind.DISPLACE)
_LIFT3, _DROP3, _, _DISPLACE_SHIP = range(len(_FIRST_KINDS), len(_KINDS))
_SHAPES, _REWARDS, _MARKERS, _ABILITIES = tuple(Shape), tuple(Reward), tuple(Marker), tuple(Ability)

_TERMS: dict[str, type[StrEnum]] = {
    "kind": StepKind,
    "shape": Shape,
    "with_shape": Shape,
    "reward": Reward,
    "ability": Ability,
    "marker": Marker,
}
_NUMBERS = {"owner": range(1, 6), "points": range(100), "space": range(1, 8)}
_NAMES = ("route", "city", "province")

# How each step is written. It has exactly the fields that its form names.
_FORMS = {
    "income": "income {pieces}",
    "place": "place {shape} {route}{ship}",
    "displace": "displace p{owner}:{shape} {route}{ship} with {with_shape} pay {pieces}",
    "lift": "lift {shape} {route}{ship}",
    "lift rival": "lift p{owner}:{shape} {route}{ship}",
    "drop": "drop {shape} {route}{ship}",
    "drop rival": "drop p{owner}:{shape} {route}{ship}",
    "add": "add {shape} {route}{ship}",
    "done": "done",
    "claim": "claim {route} {reward}",
    "claim office": "claim {route} {reward} {city}",
    "claim extra": "claim {route} {reward} {city} {shape}",
    "claim develop": "claim {route} {reward} {ability}",
    "claim table": "claim {route} {reward} {points}",
    "use": "use {marker}",
    "use develop": "use {marker} {ability}",
    "use swap": "use {marker} {city} {space}",
    "remove": "remove p{owner}:{shape} {route}{ship}",
    "end": "end",
    "draw": "draw {marker}",
    "marker": "marker {route}",
    "pawn": "pawn {province}",
    "walk": "walk {province}",
    "jump": "jump {province}",
    "settle": "settle {city} {shape}",
}


@dataclass(frozen=True, eq=False, repr=False)
class Step:
    """One decision by one player, or one draw. `str()` is its notation.

    A field that the notation does not show is None, but for the `city` of a claim that develops.
    Making a step checks that.
    """

    kind: StepKind
    _: KW_ONLY
    route: str | None = None
    city: str | None = None
    """Of an office, an extra office, a swap or `settle`, or the one that develops an ability."""
    shape: Shape | None = None
    """Of the piece placed, moved, added, removed or displaced, or of an extra office."""
    owner: int | None = None
    """The seat of a piece that is displaced, removed, or moved by `move3` or `move2`."""
    with_shape: Shape | None = None
    """Of the piece that takes a displaced one's post."""
    pieces: Pieces | None = None
    """An income, or the payment for a displacement."""
    reward: Reward | None = None
    ability: Ability | None = None
    marker: Marker | None = None
    points: int | None = None
    """The space of the prestige table."""
    space: int | None = None
    """The left one of two swapped spaces, from 1."""
    province: str | None = None
    ship: bool = False
    """Whether the post is a ship, not a house."""
    text: str = field(init=False)

    def __post_init__(self) -> None:
        given = {name: value for name, value in vars(self).items() if value is not None}
        for name, value in given.items():
            given[name] = _checked(name, value)
        vars(self).update(given, ship=bool(self.ship))
        if given.pop("ship", False):
            given["ship"] = " ship"
        if self.reward is Reward.DEVELOP:
            given.pop("city", None)
        if given.pop("kind", None) is None:
            raise NotationError("a step needs its kind", field="kind")
        variant = self.reward or self.marker or "rival" * (self.owner is not None)
        form = _FORMS.get(f"{self.kind} {variant}") or _FORMS[self.kind]
        try:
            vars(self)["text"] = form.format_map({"ship": "", **given})
        except KeyError as missing:
            name = missing.args[0]
            raise NotationError(f"this {self.kind} step needs its {name}", field=name) from None
        for name in given:
            if f"{{{name}}}" not in form:
                raise NotationError(f"{quoted(self.text)} takes no {name}", field=name)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Step {self.text}>"

    def __eq__(self, other: object) -> bool:
        return self.text == other.text if isinstance(other, Step) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.text)


def _checked(name: str, value: Any) -> Any:
    if name in _TERMS:
        return find_term(_TERMS[name], value)
    if name in _NAMES:
        if isinstance(value, str):
            return value
    elif name == "ship":
        if isinstance(value, bool):
            return value
    elif name in _NUMBERS:
        if type(value) is int and value in _NUMBERS[name]:
            return value
    elif isinstance(value, tuple) and len(value) == 2:
        if all(type(count) is int and 0 <= count < 100 for count in value) and any(value):
            return Pieces(*value)
        raise NotationError("a set of pieces holds from 1 to 30 of them", field=name)
    raise NotationError(f"a step's {name} cannot be {quoted(value)}", field=name)


class Steps(dict[int, Step]):
    """One board's steps by code, each made when it is first needed."""

    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board = board
        self.codes: dict[str, int] = {}
        """The same steps, from their canonical spelling."""

    def __missing__(self, code: int) -> Step:
        step = self[code] = _decode(self.board, code)
        self.codes[step.text] = code
        return step


@lru_cache(maxsize=KEPT_BOARDS)
def steps_of(board: Board) -> Steps:
    """The table behind `decode`, for a caller that decodes many steps."""
    return Steps(board)


def decode(board: Board, code: int) -> Step:
    """The step that the engine means by a code."""
    return steps_of(board)[code]


def encode(board: Board, step: Step) -> int:
    """A step's code. Its names may have any spelling, and must be on this board."""
    code = steps_of(board).codes.get(step.text)
    if code is None or step.reward is Reward.DEVELOP:
        kind = _KINDS.index(step.kind)
        if step.owner is not None and step.kind in (StepKind.LIFT, StepKind.DROP):
            kind = _LIFT3 if step.kind is StepKind.LIFT else _DROP3
        elif step.ship and step.kind is StepKind.DISPLACE:
            kind = _DISPLACE_SHIP
        where, what, how = _numbers(board, step)
        code = kind << 13 | where << 7 | what << 3 | how
    return code


def _numbers(board: Board, step: Step) -> tuple[int, int, int]:
    """The `where`, `what` and `how` of a step's code."""
    if step.province is not None:
        return find_province(board, step.province).index, 0, 0
    how = _ABILITIES.index(step.ability) if step.ability else 0
    if step.marker:
        if step.space:
            return find_city(board, step.city).index, _MARKERS.index(step.marker), step.space - 1
        return 0, _MARKERS.index(step.marker), how
    shape = _SHAPES.index(step.shape) if step.shape else 0
    if step.kind is StepKind.SETTLE:
        return find_city(board, step.city).index, shape, 0
    if step.route is None:
        traders, merchants = step.pieces or Pieces()
        if traders > 26 or merchants > 4:
            raise NotationError("a player has only 26 traders and 4 merchants")
        return traders, 0, merchants
    route = find_route(board, step.route)
    if step.reward:
        return route.index, _REWARDS.index(step.reward), _reward_number(board, route, step)
    how = int(step.ship)
    if step.with_shape and step.pieces:
        if sum(step.pieces) != 1 + shape:
            price = "a merchant costs 2 pieces" if shape else "a trader costs 1 piece"
            raise NotationError(f"displacing {price}, not {step.pieces}")
        how = _SHAPES.index(step.with_shape) + 2 * step.pieces.merchants
    return route.index, 2 * ((step.owner or 1) - 1) + shape, how


def _reward_number(board: Board, route: Route, step: Step) -> int:
    city = None if step.city is None else find_city(board, step.city)
    if city and city.name not in route.cities:
        raise NotationError(f"{city.name} is not an end of {route.name}", suggestions=route.cities)
    if step.ability:
        if city and step.ability not in city.abilities:
            raise NotationError(f"{city.name} does not develop {step.ability}", field="city")
        return _ABILITIES.index(step.ability)
    if city:
        return route.cities.index(city.name) + 2 * (step.shape is Shape.MERCHANT)
    if step.points is None:
        return 0
    spaces = list(board.table_points.values())
    if step.points not in spaces:
        raise NotationError(f"the table's spaces are {', '.join(map(str, spaces))}")
    return spaces.index(step.points)


def _decode(board: Board, code: int) -> Step:
    number, where, what, how = code >> 13, code >> 7 & 63, code >> 3 & 15, code & 7
    kind = _KINDS[number]
    match kind:
        case StepKind.DONE | StepKind.END:
            return Step(kind)
        case StepKind.INCOME:
            return Step(kind, pieces=Pieces(where, how))
        case StepKind.PAWN | StepKind.WALK | StepKind.JUMP:
            return Step(kind, province=list(board.provinces)[where])
        case StepKind.SETTLE:
            return Step(kind, city=list(board.cities)[where], shape=_SHAPES[what])
        case StepKind.USE if _MARKERS[what] is Marker.SWAP:
            return Step(kind, marker=Marker.SWAP, city=list(board.cities)[where], space=how + 1)
        case StepKind.USE if _MARKERS[what] is Marker.DEVELOP:
            return Step(kind, marker=Marker.DEVELOP, ability=_ABILITIES[how])
        case StepKind.USE | StepKind.DRAW:
            return Step(kind, marker=_MARKERS[what])
    route = list(board.routes)[where]
    if kind is StepKind.MARKER:
        return Step(kind, route=route)
    if kind is StepKind.CLAIM:
        return _decode_claim(board, route, _REWARDS[what], how)
    owner, shape = (what >> 1) + 1, _SHAPES[what & 1]
    if kind is StepKind.DISPLACE:
        own, paid = _SHAPES[how & 1], Pieces(1 + (what & 1) - (how >> 1), how >> 1)
        ship = number == _DISPLACE_SHIP
        return Step(
            kind, route=route, owner=owner, shape=shape, with_shape=own, pieces=paid, ship=ship
        )
    named = kind is StepKind.REMOVE or number in (_LIFT3, _DROP3)
    return Step(kind, route=route, shape=shape, owner=owner if named else None, ship=bool(how))


def _decode_claim(board: Board, route: str, reward: Reward, how: int) -> Step:
    ends, city = board.routes[route].cities, None
    if reward in (Reward.OFFICE, Reward.EXTRA):
        city = ends[how & 1]
    elif reward is Reward.DEVELOP:
        city = next((end for end in ends if _ABILITIES[how] in board.cities[end].abilities), None)
    return Step(
        StepKind.CLAIM,
        route=route,
        reward=reward,
        city=city,
        shape=_SHAPES[how >> 1] if reward is Reward.EXTRA else None,
        ability=_ABILITIES[how] if reward is Reward.DEVELOP else None,
        points=list(board.table_points.values())[how] if reward is Reward.TABLE else None,
    )
