"""The game's vocabulary. Each enum lists its members in the order of its twin in structs.pxd."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from hansa.engine.maps.boards import Board

BASE_MAP = "base"


class Edition(StrEnum):
    """A published rule set."""

    CLASSIC = "classic"
    BIGBOX = "bigbox"


class HouseRule(StrEnum):
    """A common departure from the rulebook."""

    KEYS_SCORE = "keys-score"
    FINISH_TURN = "finish-turn"
    LONGEST_NETWORK = "longest-network"


class Shape(StrEnum):
    """A trader is a cube, a merchant a disc."""

    TRADER = "t"
    MERCHANT = "m"


class Colour(StrEnum):
    """The privilege that a space asks for, lowest first."""

    WHITE = "white"
    ORANGE = "orange"
    PINK = "pink"
    BLACK = "black"


class Ability(StrEnum):
    """A track on a player's board."""

    KEYS = "keys"
    ACTIONS = "actions"
    PRIVILEGE = "privilege"
    BOOK = "book"
    BANK = "bank"


class Marker(StrEnum):
    """A kind of bonus marker."""

    EXTRA = "extra"
    SWAP = "swap"
    REMOVE3 = "remove3"
    MOVE3 = "move3"
    DEVELOP = "develop"
    ACTIONS3 = "actions3"
    ACTIONS4 = "actions4"


class Permanent(StrEnum):
    """A marker printed on a route, which acts on every claim of it."""

    PRIVILEGE = "privilege"
    MOVE2 = "move2"
    SETTLE = "settle"
    KEEP2 = "keep2"
    SEND2 = "send2"


class Reward(StrEnum):
    """What a claim takes."""

    NONE = "none"
    OFFICE = "office"
    EXTRA = "extra"
    DEVELOP = "develop"
    TABLE = "table"


class Phase(StrEnum):
    """What the game is waiting for."""

    ACTION = "action"
    MOVING = "moving"
    DISPLACED = "displaced"
    REMOVING = "removing"
    MOVING3 = "moving3"
    DRAW = "draw"
    MARKER = "marker"
    PAWN = "pawn"
    OVER = "over"
    MOVING2 = "moving2"
    SETTLING = "settling"
    ADDING = "adding"


MID_CLAIM = (Phase.MOVING2, Phase.SETTLING, Phase.ADDING)
"""The phases in which a permanent marker acts."""
MID_MOVE = (Phase.MOVING, Phase.DISPLACED, Phase.REMOVING, Phase.MOVING3, *MID_CLAIM)


class StepKind(StrEnum):
    """The first word of a step."""

    INCOME = "income"
    PLACE = "place"
    DISPLACE = "displace"
    LIFT = "lift"
    DROP = "drop"
    ADD = "add"
    DONE = "done"
    CLAIM = "claim"
    USE = "use"
    REMOVE = "remove"
    END = "end"
    DRAW = "draw"
    MARKER = "marker"
    PAWN = "pawn"
    WALK = "walk"
    JUMP = "jump"
    SETTLE = "settle"


class Ending(StrEnum):
    """A reason for the game to end."""

    PRESTIGE = "prestige"
    MARKERS = "markers"
    CITIES = "cities"


class Piece(NamedTuple):
    """One piece of one seat. Seats count from 1."""

    seat: int
    shape: Shape

    def __str__(self) -> str:
        return f"p{self.seat}:{self.shape}"


class Pieces(NamedTuple):
    """Some pieces of one seat."""

    traders: int = 0
    merchants: int = 0

    def __str__(self) -> str:
        traders = f"{self.traders}t" if self.traders else ""
        return traders + (f"{self.merchants}m" if self.merchants else "")


@dataclass(frozen=True)
class Rules:
    """All that is agreed before a game starts."""

    edition: Edition = Edition.CLASSIC
    players: int = 3
    house: frozenset[HouseRule] = frozenset()
    board: str | Board = BASE_MAP
    """A map's name, or a changed board. `board_of` gives the side in play."""


PLAYER_COUNTS = {Edition.CLASSIC: range(2, 6), Edition.BIGBOX: range(3, 6)}

STARTING_MARKERS = {
    Edition.CLASSIC: (Marker.EXTRA, Marker.SWAP, Marker.REMOVE3),
    Edition.BIGBOX: (Marker.EXTRA, Marker.SWAP, Marker.MOVE3),
}

# Every marker in the box, the three that start on the board included.
PRINTED_MARKERS = {
    Edition.CLASSIC: {
        Marker.EXTRA: 5,
        Marker.SWAP: 2,
        Marker.REMOVE3: 2,
        Marker.DEVELOP: 3,
        Marker.ACTIONS3: 2,
        Marker.ACTIONS4: 2,
    },
    Edition.BIGBOX: {
        Marker.EXTRA: 4,
        Marker.SWAP: 3,
        Marker.MOVE3: 2,
        Marker.DEVELOP: 2,
        Marker.ACTIONS3: 2,
        Marker.ACTIONS4: 2,
    },
}
