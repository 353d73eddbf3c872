"""Reading a record: its start, then its steps and corrections in order."""

from __future__ import annotations

import re

from hansa.engine.errors import (
    MAX_PROBLEMS,
    BoardError,
    InputError,
    PositionError,
    Problem,
    RecordError,
    quoted,
)
from hansa.engine.maps.choice import Given
from hansa.engine.maps.spelling import fold, nearest, term_named
from hansa.engine.pauses import pause
from hansa.engine.position import Draft
from hansa.engine.terms import BASE_MAP, STARTING_MARKERS, Marker, Phase, StepKind
from hansa.engine.text.lookalikes import as_header
from hansa.engine.text.position_reader import KEYWORDS, SPELT_KEYWORDS, DraftReader
from hansa.engine.text.record_text import (
    ONE_GAME,
    Header,
    content_of,
    lines_of,
    read_header,
    split_value,
    statements_of,
)
from hansa.engine.text.rule_headers import SETUP, checked_taverns, rules_from
from hansa.engine.text.seat_labels import count_labels
from hansa.engine.text.tokeniser import Words
from hansa.engine.text.transcript import Transcript

MAX_STEPS = 20_000
MAX_CORRECTIONS = 500
MAX_POSITION_LINES = 10_000

_GAME_HEADING = re.compile(r"(?:game|partie|spiel) ?(?:no\.? ?)?[0-9]+\b|第.{1,3}[局盤盘場场]")
_TURN_WORDS = frozenset(("move", "actions", "action", "active", "current"))


def read_record(record: str | bytes, board: Given | None = None) -> Transcript:
    """The game that a record describes."""
    lines = lines_of(record)
    header = read_header(lines)
    try:
        rules = rules_from(header.settings, board)
        taverns = header.settings.get("taverns", STARTING_MARKERS[rules.edition])
        game = Transcript.new(rules, checked_taverns(rules, taverns))
    except InputError as error:
        line = header.lines.get(error.problems[0].field or "", min(header.lines.values()))
        if isinstance(error, BoardError) and board is not None:
            raise  # the record may well be right
        raise RecordError.of(error.at(line=line).problems) from None
    game.headers = header.free
    game = _Reader(game, header, needs_start="taverns" not in header.settings).read(lines)
    game.assumptions += tuple(header.notes.values())
    for key in ("names", "colours"):
        given = count_labels(header.free.get(key, ""), rules.players)
        if 0 < given < rules.players:
            game.assumptions += (f"The {key} are for the first {given} of {rules.players} seats.",)
    if "board" not in header.settings and (used := game.state.board).name != BASE_MAP:
        game.assumptions += (f"The record names no board, so it is played on {used}, as given.",)
    return game


def read_correction(game: Transcript, text: str) -> None:
    """Correct a game by position lines, all or nothing."""
    _Reader(game, Header(), needs_start=False).read_one_correction(lines_of(text))


class _Reader:
    """Plays a record's statements into a game. Position lines in a row take effect together."""

    def __init__(self, game: Transcript, header: Header, *, needs_start: bool) -> None:
        self._game = game
        self._header = header
        self._line = 0
        self._needs_start = needs_start
        self._group: DraftReader | None = None
        self._group_line = 0
        self._problems: list[Problem] = []
        self._steps = self._corrections = self._position_lines = 0

    def read(self, lines: list[str]) -> Transcript:
        start = self._header.length
        try:
            for self._line, line in enumerate(lines[start:], start + 1):
                pause()
                if not self._play_known(line):
                    self._read_line(line)
            self._close_group()
        except InputError as error:
            raise error.at(line=self._line or start) from None
        return self._game

    def read_one_correction(self, lines: list[str]) -> None:
        for self._line, line in enumerate(lines, 1):
            for text in statements_of(content_of(line)):
                words = self._game.words(text)
                if words.peek() != "play":
                    self._add_to_group(words, text)
        if self._group is None:
            raise PositionError("a correction needs at least one position line")
        self._close_group()

    def _play_known(self, text: str) -> bool:
        if self._group or self._needs_start or self._steps == MAX_STEPS:
            return False
        played = self._game.play_known(text)
        self._steps += played
        return played

    def _read_line(self, line: str) -> None:
        content = content_of(line)
        if self._steps and _GAME_HEADING.match(fold(content[:40])):
            raise RecordError(f"{quoted(content)} looks like the start of a game. {ONE_GAME}")
        for index, text in enumerate(statements_of(content)):
            pause()
            if self._play_known(text):
                continue
            words = self._game.words(text)
            if not index and ":" in text and self._read_late_header(words, content):
                return
            self._read_statement(words, text)

    def _read_late_header(self, words: Words, content: str) -> bool:
        """A header such as `result` may follow the steps."""
        first = words.peek()
        if first in KEYWORDS or term_named(StepKind, first) or _seat_prefix(words):
            words.at = 0
            return False
        entry = as_header(content, self._game.headers.labels())
        if entry is None:
            return False
        if entry[0] in SETUP:
            raise RecordError(
                f"{entry[0]} belongs in the header, above every step and position line. {ONE_GAME}"
            )
        value, rest = split_value(*entry, content, self._line)
        self._header.add(entry[0], value, self._line, forced=content.startswith("\\"))
        self._read_line(rest)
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
        mover = self._game.state.to_move or self._game.state.turn
        if seat not in (None, mover):
            raise RecordError(f"this step is marked p{seat}, but p{mover} is to move")
        if self._steps == MAX_STEPS:
            raise RecordError(f"a record has at most {MAX_STEPS:,} steps")
        self._game.play_words(words, text)
        self._steps += 1

    def _is_position_line(self, words: Words) -> bool:
        """`marker` and `pawn` each start a step as well as a position line."""
        first, start = words.peek(), words.at
        if first == "pawn":
            stated = self._group.draft if self._group else Draft()
            typing = self._needs_start and stated.phase is not Phase.PAWN and not stated.pawn
            return words.peek(1) == "in" or typing
        if first != "marker":
            return first in KEYWORDS
        kind, empties, end = None, False, start
        while words and not kind and not empties:
            end = words.at = words.at + 1
            empties = words.accept_none()
            kind = words.try_term(Marker)
        named_last = not words
        words.at = start
        if kind and named_last and not self._group and kind is self._game.position.drawn:
            words.stop_at(end)  # the awaited step, with the marker's kind added
            return False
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
                self._take_round_from_header(draft)
                headers, self._game = self._game.headers, Transcript.typed(draft, self._problems)
                self._game.headers = headers
            else:
                self._game.correct(draft, self._problems)
        except InputError as error:
            raise error.at(line=self._group_line) from None

    def _take_round_from_header(self, draft: Draft) -> None:
        """Above a typed position that states no round, `round: 7` is the game's, not an event's."""
        text = self._header.free.get("round", "")
        if draft.round is None and re.fullmatch("[0-9]{1,9}", text):
            draft.round = int(text)
            self._header.notes.pop("round", None)
            del self._header.free["round"]


def _seat_prefix(words: Words) -> int | None:
    """Take the seat from a step written as `p2: end` or `Ann: end`."""
    start = words.at
    if words.peek() in KEYWORDS or term_named(StepKind, words.peek()):
        return None
    seat = words.try_seat()
    if seat is None or not (term_named(StepKind, words.peek()) or _is_mistyped_step(words)):
        words.at = start
        return None
    return seat


def _is_mistyped_step(words: Words) -> bool:
    return words.peek() == "pass" or bool(nearest(words.peek(), StepKind, cutoff=0.7))


def _no_keyword(words: Words, text: str) -> PositionError:
    first = words.peek()
    hints = nearest(first, (*SPELT_KEYWORDS, *StepKind))
    if words.try_seat():
        hints = ["seat"]
    elif not _TURN_WORDS.isdisjoint((first, words.peek(1))):
        hints = ["turn"]
    elif nearest(first, words.board.cities, cutoff=0.8):
        hints = ["route" if nearest(words.peek(1), words.board.cities, cutoff=0.8) else "city"]
    return PositionError(
        f"{quoted(text)} does not start with the keyword of a position line", suggestions=hints
    )
