"""Reading position lines into a draft. docs/notation.md describes them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import Any

from hansa.engine.errors import NotationError
from hansa.engine.position import TRACKS, Draft, DraftPlayer, Moved
from hansa.engine.terms import Ability, Colour, Marker, Permanent, Phase, Piece, Pieces, Shape
from hansa.engine.text.listings import marker_is_next, read_markers, read_owned
from hansa.engine.text.tokeniser import Words

_SHIP = ("ship", "ships")
_SEAT_PARTS = ("prestige", "supply", "stock", *Ability, "markers", "used", "plate")
_TURN_PARTS = ("actions", "round", "walk", "permits")


class DraftReader:
    """Collects a group of position lines."""

    def __init__(self, *, correcting: bool) -> None:
        self.draft = Draft()
        self._correcting = correcting
        self._line = 0

    def read(self, words: Words, line: int) -> None:
        """Add one line, which starts with one of `KEYWORDS`."""
        self._line = line
        keyword = words.take("the keyword")
        if keyword == "east":
            words.accept("west")
        _READERS[keyword](self, words)
        words.finish()

    def _note(self, field: str, what: str) -> None:
        """A later correction overrides an earlier one. In a new position it is surely a slip."""
        if field in self.draft.lines and not self._correcting:
            raise NotationError(f"line {self.draft.lines[field]} has already given {what}")
        self.draft.lines[field] = self._line

    def _set(self, field: str, value: object) -> None:
        self._note(field, f"the {field.replace('_', ' ')}")
        setattr(self.draft, field, value)

    def _seat(self, words: Words) -> None:
        seat = words.seat(bare=True)
        player = self.draft.players.setdefault(seat, DraftPlayer())
        self.draft.lines.setdefault(f"players.p{seat}", self._line)
        while words:
            ability = words.try_term(Ability)
            if ability:
                self._note(f"players.p{seat}.developed.{ability}", f"p{seat}'s {ability}")
                player.developed[ability] = self._place(words, seat, ability)
            else:
                field, value = _seat_part(words)
                self._note(f"players.p{seat}.{field}", f"p{seat}'s {field.replace('_', ' ')}")
                setattr(player, field, value)

    def _place(self, words: Words, seat: int, ability: Ability) -> int:
        """A place on a track: its printed value, or `+` and the times developed."""
        if words.accept("+"):
            return words.number("the times developed")
        track = TRACKS[ability]
        value = track[-1] if words.peek() in ("max", "top") else words.peek()
        if value not in track:
            raise words.expected(f"a value of {ability} ({', '.join(dict.fromkeys(track))})", track)
        words.take("the value")
        place = track.index(value)
        if track.count(value) == 1 or words.accept("a"):
            return place
        if words.accept("b"):
            return place + 1
        self.draft.assumptions.append(
            f"p{seat}'s {ability} is on the first {value} of its track ({value}b is the second)."
        )
        return place

    def _route(self, words: Words) -> None:
        route = words.route()
        if words.peek() not in _SHIP:
            self._note(f"routes.{route}", f"the pieces on {route}")
            self.draft.routes[route] = _pieces(words)
        if words.accept(*_SHIP):
            self._note(f"ships.{route}", f"the pieces on the ships of {route}")
            self.draft.ships[route] = _pieces(words, Shape.MERCHANT)

    def _city(self, words: Words) -> None:
        city = words.city()
        if words.peek() != "extra":
            self._note(f"offices.{city}", f"the offices in {city}")
            self.draft.offices[city] = read_owned(words, ("extra",), bare_counts=False)
        if words.accept("extra"):
            self._note(f"extra_offices.{city}", f"the extra offices in {city}")
            self.draft.extra_offices[city] = read_owned(words, ("extra",), bare_counts=False)

    def _marker(self, words: Words) -> None:
        marker = words.try_term(Marker)
        words.accept("on")
        route = words.route()
        if marker is None and not words.accept_none():
            marker = words.marker()
        self._note(f"markers.{route}", f"the marker on {route}")
        self.draft.markers[route] = marker

    def _table(self, words: Words) -> None:
        colours = {str(points): colour for colour, points in words.board.table_points.items()}
        while True:
            colour = words.try_term(Colour)
            if colour is None:
                if words.peek() not in colours:
                    raise words.expected(f"a space of the table ({', '.join(colours)})")
                colour = colours[words.take("the space")]
            self._note(f"table.{colour}", f"the table's {colour} space")
            self.draft.table[colour] = None if words.accept_none() else words.seat(bare=True)
            words.try_term(Shape)
            if not words:
                return

    def _east_west(self, words: Words) -> None:
        seats = [] if words.accept_none() else [words.seat(bare=True)]
        while words and seats:
            seats.append(words.seat(bare=True))
        self._set("east_west", seats)

    def _unseen(self, words: Words) -> None:
        self._set("unseen", Counter(read_markers(words)))
        self.draft.pile_ran_out = words.accept("exhausted")

    def _pawn(self, words: Words) -> None:
        words.accept("in")
        self._set("pawn", words.province())

    def _round(self, words: Words) -> None:
        self._set("round", words.number("the round"))

    def _turn(self, words: Words) -> None:
        if words.peek() not in _TURN_PARTS:
            # Among steps, "Turn 3" is more likely a heading than a change of seat.
            self._set("turn", words.seat(bare=not self._correcting))
        while words:
            if words.accept("round"):
                self._round(words)
            elif words.accept("actions", "action"):
                words.accept("left")
                self._set("actions_left", words.number("the number of actions left"))
                words.accept("left")
            elif words.accept("walk"):
                if words.peek() not in ("first", "last", "used"):
                    raise words.expected("first, last or used")
                self._set("may_walk_first", words.peek() == "first")
                self._set("walked", words.take("the walk") == "used")
            elif words.accept("permits", "permit"):
                self._set("permits_spent", _spent_permits(words))
            else:
                raise words.expected("actions, round, walk or permits", _TURN_PARTS)

    def _phase(self, words: Words) -> None:
        phase = words.term(Phase, "the phase")
        self._set("phase", phase)
        if phase is Phase.MARKER and words:
            self._set("drawn", words.marker())
        if phase is Phase.ADDING and (marker := words.try_term(Permanent)):
            self._set("adding", marker)
        if phase is Phase.DISPLACED and words.peek() not in ("", "from", "left"):
            self._set("displaced_seat", words.seat(bare=True))
        while words:
            if words.accept("left"):
                self._set("pieces_left", words.number("the number of pieces left"))
            elif words.accept("from"):
                self._set("displaced_from", words.route())
            elif words.accept("of"):
                self._set("addable", Pieces() if words.accept_none() else words.pieces())
            else:
                return

    def _hand(self, words: Words) -> None:
        self._set("hand", _pieces(words))
        if words.peek() == "carried":
            self._set("carried", _carried(words))
        if words.accept("from"):
            self._set("hand_from", _moved(words))

    def _lifted(self, words: Words) -> None:
        self._set("lifted_from", _moved(words))

    def _dropped(self, words: Words) -> None:
        self._set("dropped_on", _moved(words))


_READERS: dict[str, Callable[[DraftReader, Words], None]] = {
    "turn": DraftReader._turn,
    "round": DraftReader._round,
    "phase": DraftReader._phase,
    "hand": DraftReader._hand,
    "lifted": DraftReader._lifted,
    "dropped": DraftReader._dropped,
    "pawn": DraftReader._pawn,
    "seat": DraftReader._seat,
    "route": DraftReader._route,
    "city": DraftReader._city,
    "marker": DraftReader._marker,
    "table": DraftReader._table,
    "east": DraftReader._east_west,
    "eastwest": DraftReader._east_west,
    "unseen": DraftReader._unseen,
}
KEYWORDS = frozenset(_READERS)
"""The first words of position lines."""
SPELT_KEYWORDS = (*(word for word in _READERS if not word.startswith("east")), "east-west", "play")


def _seat_part(words: Words) -> tuple[str, Any]:
    part = words.peek()
    if words.accept("prestige", "plate"):
        return part, words.number(f"the number for {part}")
    if words.accept("supply", "stock"):
        pieces = words.try_pieces()
        if pieces is None:
            pieces = Pieces() if words.accept_none() or words.accept("0") else words.pieces()
        return part, pieces
    if words.accept("markers", "marker", "unused"):
        return "unused_markers", read_markers(words, _SEAT_PARTS)
    if words.accept("used"):
        start = words.at
        count = words.try_number()
        if count is not None and (words.follows_comma() or not marker_is_next(words)):
            return "used_markers", count
        words.at = start
        return "used_markers", read_markers(words, _SEAT_PARTS)
    raise words.expected(f"one of {', '.join(_SEAT_PARTS)}", _SEAT_PARTS)


def _pieces(words: Words, usual: Shape = Shape.TRADER) -> list[Piece]:
    owned = read_owned(words, ("from", "carried", *_SHIP))
    return [Piece(seat, shape or usual) for seat, shape in owned]


def _carried(words: Words) -> dict[str, list[Piece]]:
    carried: dict[str, list[Piece]] = {}
    while words.accept("carried"):
        if not words.accept_none():
            carried.setdefault(words.region(), []).extend(_pieces(words))
    return carried


def _spent_permits(words: Words) -> list[str]:
    if not words.accept("spent"):
        raise words.expected('"spent" and the cities')
    if words.accept_none():
        return []
    cities = [words.city()]
    while words and words.peek() not in _TURN_PARTS:
        cities.append(words.city())
    return cities


def _moved(words: Words) -> list[Moved]:
    if words.accept_none():
        return []
    moved = []
    while True:
        shape = words.shape()
        moved.append(Moved(words.route(), shape))
        if not words:
            return moved
