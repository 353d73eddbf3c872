"""A position as plain Python data: complete (`Position`), or with parts left out (`Draft`).

Seats count from 1. Cities, routes and provinces go by name. `drafts/resolve.py` turns a draft
into a position, and is the only way into the Cython engine.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import NamedTuple

from hansa.engine.core.numbers import TRACKS as TRACKS
from hansa.engine.maps.boards import Board, board_of
from hansa.engine.terms import (
    Ability,
    Colour,
    Marker,
    Permanent,
    Phase,
    Piece,
    Pieces,
    Rules,
    Shape,
)

NO_PIECES = Pieces()


class Moved(NamedTuple):
    """A route that a piece of this shape left or reached."""

    route: str
    shape: Shape


class Office(NamedTuple):
    """An office in a draft. With no shape it has that of its space, or is a trader if extra."""

    seat: int
    shape: Shape | None = None


class _Categories(NamedTuple):
    prestige: int
    abilities: int
    markers: int
    table: int
    cities: int
    network: int


class Score(_Categories):
    """One seat's points by category, as if the game ended now.

    It is a tuple of the six categories that every board has. `total` adds `regions` to them.
    """

    regions: int = 0
    """For Wales and Scotland."""

    @classmethod
    def of(cls, points: Sequence[int]) -> Score:
        """From the six categories, then the regions."""
        score = cls._make(points[:-1])
        score.regions = points[-1]
        return score

    @property
    def total(self) -> int:
        """The final score."""
        return sum(self) + self.regions


@dataclass(frozen=True, kw_only=True)
class Player:
    """What one seat has off the board."""

    supply: Pieces
    stock: Pieces
    developed: Mapping[Ability, int]
    """The place on each of the five tracks, from 0. `TRACKS` has their values."""
    prestige: int
    unused_markers: tuple[Marker, ...]
    used_markers: int
    plate: int
    """Face-down markers, to be turned over after this seat's `end`."""

    def ability(self, ability: Ability) -> str:
        """The value that the player's board shows, such as `3`, `pink` or `all`."""
        return TRACKS[ability][self.developed[ability]]


@dataclass(frozen=True, kw_only=True)
class Position:
    """All that the search reads. Mappings leave out what is empty, and are in board order."""

    rules: Rules
    players: tuple[Player, ...]
    routes: Mapping[str, tuple[Piece, ...]]
    """The pieces on houses, which are the posts that are not ships. By seat, traders first."""
    offices: Mapping[str, tuple[Piece, ...]]
    """The printed spaces taken, from the left."""
    extra_offices: Mapping[str, tuple[Piece, ...]]
    """From the left, so the newest first. All of a green city's offices are here."""
    markers: Mapping[str, Marker]
    table: Mapping[Colour, int]
    """The seat on each taken space of the prestige table."""
    east_west: frozenset[int]
    unseen: Mapping[Marker, int]
    """In the pile or on a plate."""
    pile_ran_out: bool
    """A claim has had to draw from an empty pile."""
    pawn: str | None
    round: int
    turn: int
    phase: Phase
    actions_left: int
    may_walk_first: bool
    """Two players, and the turn has had no step yet."""
    walked: bool
    displaced_seat: int | None
    displaced_from: str | None
    hand: tuple[Piece, ...]
    """Lifted or displaced and not yet dropped, in the order of their lifts."""
    pieces_left: int
    """That may still be lifted, added or removed in the move in progress."""
    drawn: Marker | None
    """The marker turned over and not yet placed."""
    lifted_from: tuple[Moved, ...]
    """By this turn's finished move actions. Only the search reads this and the next two."""
    dropped_on: tuple[Moved, ...]
    hand_from: tuple[Moved, ...]
    ships: Mapping[str, tuple[Piece, ...]] = field(default_factory=dict)
    """The merchants on each route's ships."""
    permits_spent: tuple[str, ...] = ()
    """The cities whose permits have been spent in this turn."""
    carried: Mapping[str, tuple[Piece, ...]] = field(default_factory=dict)
    """The pieces in hand that were lifted in each region, and may still be dropped there."""
    adding: Permanent | None = None
    """The marker that is acting in the adding phase."""
    addable: Pieces = NO_PIECES
    """With `keep2`, the claim's pieces that are left to add: up to two of each shape."""

    @property
    def board(self) -> Board:
        """The side in play."""
        return board_of(self.rules)

    @property
    def to_move(self) -> int | None:
        """Who decides next: nobody at a draw or after the end."""
        if self.phase in (Phase.DRAW, Phase.OVER):
            return None
        return 2 if self.phase is Phase.PAWN else self.displaced_seat or self.turn

    @property
    def pile(self) -> int:
        """The markers left to draw."""
        return sum(self.unseen.values()) - sum(player.plate for player in self.players)

    def draft(self) -> Draft:
        """The same position with nothing left out, in a form that can be changed."""
        parts = {part.name: getattr(self, part.name) for part in fields(self)}
        parts = {name: dict(v) if isinstance(v, Mapping) else v for name, v in parts.items()}
        parts["players"] = {
            seat: DraftPlayer(**{**vars(player), "developed": dict(player.developed)})
            for seat, player in enumerate(self.players, 1)
        }
        return Draft(**parts)


@dataclass(kw_only=True)
class DraftPlayer:
    """What is stated of one seat."""

    supply: Pieces | None = None
    """By default the pieces that are nowhere else if the stock is stated, else as at the start."""
    stock: Pieces | None = None
    """By default the pieces that are nowhere else."""
    developed: dict[Ability, int] = field(default_factory=dict)
    prestige: int | None = None
    unused_markers: Sequence[Marker] | None = None
    used_markers: int | Sequence[Marker] | None = None
    """A count, or their kinds, which make the unseen markers exact."""
    plate: int | None = None


@dataclass(kw_only=True)
class Draft:
    """A position as someone states it, or a correction to one. Nothing in it is checked yet.

    The fields are those of `Position`. None, or a missing key, means not stated: a default in a
    new position, and unchanged in a correction. Names may have any spelling.
    """

    rules: Rules | None = None
    """Needed for a new position. A correction cannot change them."""
    players: dict[int, DraftPlayer] = field(default_factory=dict)
    """By seat."""
    routes: dict[str, Sequence[Piece]] = field(default_factory=dict)
    offices: dict[str, Sequence[Office | Piece]] = field(default_factory=dict)
    extra_offices: dict[str, Sequence[Office | Piece]] = field(default_factory=dict)
    markers: dict[str, Marker | None] = field(default_factory=dict)
    table: dict[Colour, int | None] = field(default_factory=dict)
    east_west: Collection[int] | None = None
    """Seats whose offices link the two cities are always added."""
    unseen: Mapping[Marker, int] | None = None
    """By default the printed markers less those seen, estimated where used ones are counted."""
    pile_ran_out: bool | None = None
    pawn: str | None = None
    round: int | None = None
    turn: int | None = None
    phase: Phase | None = None
    actions_left: int | None = None
    """By default the whole turn's."""
    may_walk_first: bool | None = None
    walked: bool | None = None
    displaced_seat: int | None = None
    displaced_from: str | None = None
    hand: Sequence[Piece] | None = None
    pieces_left: int | None = None
    drawn: Marker | None = None
    lifted_from: Sequence[Moved] | None = None
    dropped_on: Sequence[Moved] | None = None
    hand_from: Sequence[Moved] | None = None
    ships: dict[str, Sequence[Piece]] = field(default_factory=dict)
    permits_spent: Sequence[str] | None = None
    carried: Mapping[str, Sequence[Piece]] | None = None
    """By default it follows from `hand_from`."""
    adding: Permanent | None = None
    addable: Pieces | None = None
    """By default the stock's."""
    lines: dict[str, int] = field(default_factory=dict)
    """Where typed text stated each field, by the name that a `Problem` gives the field."""
    assumptions: list[str] = field(default_factory=list)
    """What was assumed in filling in the draft."""
