"""Reading a record: its start, then its steps and corrections in order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hansa.engine.errors import (
    MAX_PROBLEMS,
    InputError,
    PositionError,
    Problem,
    RecordError,
    quoted,
)
from hansa.engine.headers import SETUP, checked_taverns, rules_from
from hansa.engine.position import Draft
from hansa.engine.position_reader import KEYWORDS, SPELT_KEYWORDS, DraftReader
from hansa.engine.record_text import as_header, content_of, lines_of, read_header, statements_of
from hansa.engine.spelling import nearest, term_named
from hansa.engine.terms import STARTING_MARKERS, Marker, Phase, StepKind
from hansa.engine.words import Words

if TYPE_CHECKING:
    from hansa.engine.game import Game

MAX_STEPS = 20_000
MAX_CORRECTIONS = 500
MAX_POSITION_LINES = 10_000


def read_record(games: type[Game], record: str | bytes) -> Game:
    """The game that a record describes."""
    lines = lines_of(record)
    header = read_header(lines)
    try:
        rules = rules_from(header.settings)
        taverns = header.settings.get("taverns")
        game = games.new(
            rules.players,
            rules.edition,
            house=rules.house,
            taverns=STARTING_MARKERS[rules.edition]
            if taverns is None
            else checked_taverns(rules, taverns),
        )
    except InputError as error:
        line = header.lines.get(error.problems[0].field or "", min(header.lines.values()))
        raise RecordError.of(error.at(line=line).problems) from None
    game.headers = header.free
    Reader(game, header.length, needs_start=taverns is None).read(lines)
    return game


def read_correction(game: Game, text: str) -> None:
    """Correct a game by position lines, all or nothing."""
    reader = Reader(game, 0, needs_start=False)
    reader.read_one_correction(lines_of(text))


class Reader:
    """Plays a record's statements into a game. Position lines in a row take effect together."""

    def __init__(self, game: Game, header_length: int, *, needs_start: bool) -> None:
        self._game = game
        self._line = header_length
        self._needs_start = needs_start
        self._group: DraftReader | None = None
        self._group_line = 0
        self._problems: list[Problem] = []
        self._steps = self._corrections = self._position_lines = 0

    def read(self, lines: list[str]) -> None:
        play_known = self._game._play_known
        try:
            for line in lines[self._line :]:
                self._line += 1
                if self._group or self._needs_start or not play_known(line):
                    self._read_line(line)
                else:
                    self._count_step()
            self._close_group()
        except InputError as error:
            raise error.at(line=self._line) from None

    def read_one_correction(self, lines: list[str]) -> None:
        for self._line, line in enumerate(lines, 1):
            for text in statements_of(content_of(line)):
                words = self._game._words(text)
                if words.peek() != "play":
                    self._add_to_group(words, text)
        if self._group is None:
            raise PositionError("a correction needs at least one position line")
        self._close_group()

    def _count_step(self) -> None:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise RecordError(f"a record has at most {MAX_STEPS:,} steps")

    def _read_line(self, line: str) -> None:
        content = content_of(line)
        for index, text in enumerate(statements_of(content)):
            if not (self._group or self._needs_start) and self._game._play_known(text):
                self._count_step()
                continue
            words = self._game._words(text)
            if not index and ":" in text and self._read_late_header(words, content):
                return
            self._read_statement(words, text)

    def _read_late_header(self, words: Words, content: str) -> bool:
        """A header such as `result` may follow the steps."""
        first = words.peek()
        if first in KEYWORDS or term_named(StepKind, first) or _seat_prefix(words):
            words.at = 0
            return False
        entry = as_header(content)
        if entry is None:
            return False
        if entry[0] in SETUP:
            raise RecordError(
                f"{entry[0]} belongs in the header, above every step and position line"
            )
        try:
            self._game.headers[entry[0]] = entry[1]
        except InputError:
            if self._group or self._needs_start:
                return False
            raise
        return True

    def _read_statement(self, words: Words, text: str) -> None:
        if words.peek() == "play" and not words.peek(1):
            self._close_group()
            return
        seat = _seat_prefix(words)
        first = words.peek()
        is_step = term_named(StepKind, first) is not None
        if self._is_position_line(words) or (not is_step and (self._group or self._needs_start)):
            self._add_to_group(words, text)
            return
        self._close_group()
        if seat not in (None, self._game.to_move or self._game.turn):
            raise RecordError(f"this step is marked p{seat}, but p{self._game.to_move} is to move")
        self._game._play_words(words, text)
        self._count_step()

    def _is_position_line(self, words: Words) -> bool:
        """`marker` and `pawn` each start a step as well as a position line."""
        first, start = words.peek(), words.at
        if first == "pawn":
            stated = self._group.draft if self._group else Draft()
            typing = self._needs_start and stated.phase is not Phase.PAWN and not stated.pawn
            return words.peek(1) == "in" or typing
        if first != "marker":
            return first in KEYWORDS
        kind = None
        empties = False
        while words and not kind and not empties:
            words.take("")
            empties = words.accept_none()
            kind = words.try_term(Marker)
        named_last = not words
        words.at = start
        if kind and named_last and not self._group and self._game.phase is Phase.MARKER:
            return kind is not self._game.position.drawn
        awaited = self._group.draft.phase if self._group else None
        return bool(kind or empties or (self._needs_start and awaited is not Phase.MARKER))

    def _add_to_group(self, words: Words, text: str) -> None:
        if self._group is None:
            self._group = DraftReader(correcting=not self._needs_start)
            self._group_line = self._line
            self._corrections += not self._needs_start
        self._position_lines += 1
        if self._corrections > MAX_CORRECTIONS or self._position_lines > MAX_POSITION_LINES:
            raise RecordError(
                f"a record has at most {MAX_CORRECTIONS} corrections "
                f"and {MAX_POSITION_LINES:,} position lines"
            )
        try:
            if words.peek() not in KEYWORDS:
                raise _no_keyword(words, text)
            self._group.read(words, self._line)
        except InputError as error:
            self._problems += error.at(line=self._line).problems
            if len(self._problems) >= MAX_PROBLEMS:
                raise PositionError.of(self._problems) from None

    def _close_group(self) -> None:
        if self._group is None:
            if self._needs_start:
                usual = " ".join(STARTING_MARKERS[self._game.rules.edition])
                raise RecordError(
                    f'the header must give the starting markers, as in "taverns: {usual}", '
                    "unless a typed position follows it"
                )
            return
        draft, self._group = self._group.draft, None
        try:
            if self._needs_start:
                self._needs_start = False
                draft.rules = self._game.rules
                self._game._start_from(draft, self._problems)
            else:
                self._game._correct(draft, self._problems)
        except InputError as error:
            raise error.at(line=self._group_line) from None


def _seat_prefix(words: Words) -> int | None:
    """Take the seat from a step written as `p2: end` or `Ann: end`."""
    start = words.at
    if words.peek() in KEYWORDS or term_named(StepKind, words.peek()):
        return None
    seat = words.try_seat()
    if seat is None or not term_named(StepKind, words.peek()):
        words.at = start
        return None
    return seat


def _no_keyword(words: Words, text: str) -> PositionError:
    first = words.peek()
    hints = nearest(first, (*SPELT_KEYWORDS, *StepKind))
    if words.try_seat():
        hints = ["seat"]
    elif nearest(first, words.board.cities, cutoff=0.8):
        hints = ["route" if nearest(words.peek(1), words.board.cities, cutoff=0.8) else "city"]
    return PositionError(
        f"{quoted(text)} does not start with the keyword of a position line", suggestions=hints
    )
