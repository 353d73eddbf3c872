"""A cursor over the words of one step or position line, with a reader for each kind of value."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from hansa.engine.errors import NotationError, quoted
from hansa.engine.maps.boards import Board
from hansa.engine.maps.spelling import (
    Term,
    city_length,
    find_city,
    find_province,
    find_region,
    find_term,
    fold,
    nearest,
    route_between,
    term_named,
)
from hansa.engine.terms import Marker, Pieces, Shape

MAX_LINE = 1000

# Digits, letters, a minus sign that starts a number, or any sign that is not a mere separator.
_TOKEN = re.compile(r"[0-9]+|[^\W0-9_]+|(?<![^\s:=])[-−](?=[0-9])|[^\s_,、:.()\"'`‘’“”/–—‐‒―−-]")
# A seat's name cannot stand for it where a line could mean something else by the same word.
_RESERVED = frozenset({"none", "empty", "extra", "from", "left", "actions", "round", "walk"})

SeatNames = Mapping[tuple[str, ...], int]


def seat_names(*labels: Sequence[str]) -> SeatNames:
    """The words that stand for each seat, from lists of names and colours in seat order."""
    seats: dict[tuple[str, ...], set[int]] = {}
    for names in labels:
        for seat, name in enumerate(names, 1):
            words = tuple(_TOKEN.findall(fold(name)))
            if words and not (
                words[0] in _RESERVED or words[0].isdigit() or term_named(Shape, words[0])
            ):
                seats.setdefault(words, set()).add(seat)
    longest_first = sorted(seats, key=len, reverse=True)
    return {words: min(seats[words]) for words in longest_first if len(seats[words]) == 1}


class Words:
    """Each `try_` reader returns None and takes nothing if its value is not next."""

    def __init__(self, text: str, board: Board, players: int, names: SeatNames) -> None:
        if len(text) > MAX_LINE:
            raise NotationError(f"a step or position line has at most {MAX_LINE:,} characters")
        self.board, self.players, self.names = board, players, names
        self._found = list(_TOKEN.finditer(fold(text)))
        self._words = [match[0] for match in self._found]
        self.at = 0

    def __bool__(self) -> bool:
        return self.at < len(self._words)

    def peek(self, ahead: int = 0) -> str:
        """A coming word, or "" past the end."""
        index = self.at + ahead
        return self._words[index] if index < len(self._words) else ""

    def joined(self, ahead: int) -> bool:
        """Whether a coming word touches the one before it, as the 3 of `actions3` does."""
        index = self.at + ahead
        return (
            index < len(self._found) and self._found[index - 1].end() == self._found[index].start()
        )

    def follows_comma(self) -> bool:
        """Whether a comma stands between the next word and the one before."""
        if not 0 < self.at < len(self._found):
            return False
        before, coming = self._found[self.at - 1 : self.at + 1]
        return not {",", "、"}.isdisjoint(coming.string[before.end() : coming.start()])

    def accept(self, *choices: str) -> bool:
        """Take the next word if it is one of these."""
        found = self.peek() in choices
        self.at += found
        return found

    def accept_none(self) -> bool:
        """Take a word that says that there is nothing."""
        return self.accept("none", "empty", "nothing")

    def take(self, what: str) -> str:
        """The next word, which must be there."""
        if not self:
            raise self.expected(what)
        self.at += 1
        return self._words[self.at - 1]

    def expected(self, what: str, choices: Sequence[str] = ()) -> NotationError:
        """The error for finding something else next."""
        if not self:
            return NotationError(f"{what} is missing")
        rest = self._found[self.at].string[self._found[self.at].start() :].split()[0]
        return NotationError(
            f"expected {what}, not {quoted(rest)}", suggestions=nearest(self.peek(), choices)
        )

    def stop_at(self, index: int) -> None:
        """Drop the words from this one on."""
        del self._words[index:], self._found[index:]

    def finish(self) -> None:
        """Check that nothing is left over."""
        if self:
            raise self.expected('the end of the line or ";"')

    def try_number(self) -> int | None:
        word = self.peek()
        if not (word.isascii() and word.isdigit() and len(word) < 10):
            return None
        self.at += 1
        return int(word)

    def number(self, what: str) -> int:
        number = self.try_number()
        if number is None:
            raise self.expected(what)
        return number

    def try_term(self, terms: type[Term]) -> Term | None:
        for length in (2, 1):
            member = term_named(terms, "".join(self._words[self.at : self.at + length]))
            if member is not None and self.at + length <= len(self._words):
                self.at += length
                return member
        return None

    def term(self, terms: type[Term], what: str) -> Term:
        member = self.try_term(terms)
        if member is not None:
            return member
        word = self.take(what)
        return find_term(terms, word + self.peek() if self.joined(0) else word)

    def shape(self) -> Shape:
        shape = self.try_term(Shape)
        if shape is None:
            raise self.expected("the piece (t or m)", ("trader", "merchant"))
        return shape

    def try_pieces(self, *, across_commas: bool = True) -> Pieces | None:
        """A set such as `2t1m`, `t` or `2 cubes and 1 disc`."""
        counts, start = [0, 0], self.at
        while True:
            before = self.at
            if before > start:
                self.accept("and", "+", "&")
            cut = before > start and not across_commas and self.follows_comma()
            count = self.try_number()
            cut = cut or (count is not None and self.follows_comma())
            shape = None if cut or self._owns_next() else self.try_term(Shape)
            if shape is None:
                self.at = before
                return Pieces(*counts) if before > start else None
            counts[shape is Shape.MERCHANT] += 1 if count is None else count

    def _owns_next(self) -> bool:
        """Whether the next word has a colon, as a player called M has in `M:t`."""
        return bool(self) and self._found[self.at].string.startswith(
            ":", self._found[self.at].end()
        )

    def pieces(self) -> Pieces:
        pieces = self.try_pieces()
        if pieces is None:
            raise self.expected("a set of pieces (such as 2t1m)")
        return pieces

    def try_seat(self, *, bare: bool = False) -> int | None:
        """`p2`, a name or a colour; and with `bare`, a number alone."""
        start = self.at
        if not (self.peek() == "p" and self.peek(1).isdigit()):
            for name, named in self.names.items():
                if tuple(self._words[start : start + len(name)]) == name:
                    self.at += len(name)
                    return named
        seat = self.try_number() if self.accept("p", "player", "seat") or bare else None
        if seat is None:
            self.at = start
        elif not 1 <= seat <= self.players:
            raise NotationError(f"there is no p{seat}: the seats are p1 to p{self.players}")
        return seat

    def seat(self, *, bare: bool = False) -> int:
        seat = self.try_seat(bare=bare)
        if seat is None:
            known = [" ".join(name) for name in self.names]
            how = "a name or colour from the header" if known else "a header's names or colours"
            raise self.expected(f"a seat (p1 to p{self.players}, or {how})", known)
        return seat

    def city(self, what: str = "the city") -> str:
        length = city_length(self.board, self._words[self.at : self.at + 4])
        return find_city(self.board, "".join(self.take(what) for _ in range(length)).title()).name

    def route(self) -> str:
        one = self.city("the route")
        self.accept("to", "→")
        return route_between(self.board, one, self.city("the route's other city")).name

    def region(self) -> str:
        return find_region(self.board, self.take("the region")).name

    def province(self) -> str:
        return find_province(self.board, self.take("the province")).name

    def marker(self) -> Marker:
        return self.term(Marker, "the kind of marker")
