"""Small pieces of English: seats, counts, lists and the names of things."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from hansa.engine.game import Game
from hansa.engine.terms import Marker, Pieces, Shape

MARKER_NAMES = {
    Marker.EXTRA: "extra-office marker",
    Marker.SWAP: "swap marker",
    Marker.REMOVE3: "remove-3 marker",
    Marker.MOVE3: "move-3 marker",
    Marker.DEVELOP: "develop marker",
    Marker.ACTIONS3: "3-actions marker",
    Marker.ACTIONS4: "4-actions marker",
}

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


@dataclass(frozen=True)
class Voice:
    """What a table calls its seats, and which of them is being spoken to."""

    names: tuple[str, ...]
    you: int | None = None

    @classmethod
    def of(cls, game: Game, you: int | None = None) -> Voice:
        """Speak of a game's seats by name and colour, as far as it has them."""
        return cls(tuple(_label(game, seat) for seat in range(game.rules.players)), you)

    def name(self, seat: int) -> str:
        """`you`, `Anna (red)`, `Anna`, `Red` or `Seat 2`."""
        return "you" if seat == self.you else self.names[seat - 1]

    def whose(self, seat: int) -> str:
        """The possessive of `name`."""
        return "your" if seat == self.you else f"{self.names[seat - 1]}'s"


def _label(game: Game, index: int) -> str:
    name, colour = game.names[index], game.colours[index]
    if name and colour:
        label = f"{name} ({colour})"
    else:
        label = name or (capital(colour) if colour else f"Seat {index + 1}")
    # A name must not be able to move a terminal's cursor or turn the text around.
    return "".join(letter if letter.isprintable() else " " for letter in label)


def capital(text: str) -> str:
    """The text with a capital first letter, and the rest untouched."""
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """The text with a capital and a full stop."""
    return f"{capital(text)}."


def listed(items: Iterable[str], joint: str = "and") -> str:
    """`a`, `a and b`, or `a, b and c`."""
    *most, last = items
    if not most:
        return last
    comma = "," if any(" and " in item or "," in item for item in most) else ""
    return f"{', '.join(most)}{comma} {joint} {last}"


def counted(count: int, noun: str) -> str:
    """`1 point` or `3 points`."""
    return f"{count} {noun}{'s' * (count != 1)}"


def spelt(count: int, noun: str) -> str:
    """`one office` or `three offices`."""
    number = _NUMBERS[count] if count < len(_NUMBERS) else count
    return f"{number} {noun}{'s' * (count != 1)}"


def shape_name(shape: Shape | None) -> str:
    """`trader` or `merchant`."""
    return "merchant" if shape is Shape.MERCHANT else "trader"


def pieces_name(pieces: Pieces | Iterable[Shape | None]) -> str:
    """`a merchant and two traders`."""
    if not isinstance(pieces, Pieces):
        shapes = list(pieces)
        pieces = Pieces(shapes.count(Shape.TRADER), shapes.count(Shape.MERCHANT))
    return " and ".join(
        f"a {noun}" if count == 1 else spelt(count, noun)
        for count, noun in ((pieces.merchants, "merchant"), (pieces.traders, "trader"))
        if count
    )


def percent(chance: float) -> str:
    """A chance in whole percent. Only certainty reads as 0% or 100%."""
    if 0 < chance <= 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def notation(steps: Iterable[object]) -> str:
    """Steps on one line, as a record has them."""
    return "; ".join(map(str, steps))
