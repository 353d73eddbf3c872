"""A record's text, from the bytes that were saved to its header and numbered statements."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from hansa.engine.errors import InputError, RecordError, quoted
from hansa.engine.maps.spelling import term_named
from hansa.engine.pauses import pause
from hansa.engine.terms import StepKind
from hansa.engine.text.decoding import decode_text
from hansa.engine.text.free_headers import MAX_HEADERS, Headers
from hansa.engine.text.lookalikes import (
    as_header,
    header_key,
    is_play,
    is_usual,
    meant_header,
    play_in,
)
from hansa.engine.text.rule_headers import SETUP, read_setting, reads_as
from hansa.engine.text.tokeniser import MAX_LINE

MAX_CHARACTERS = 2_000_000
MAX_LINES = 100_000
_MAX_TITLE_LINES = 10

ONE_GAME = "A file holds one game: if a second starts here, give it a file of its own"

_LABELS = ("names", "colours")
_WIDE_MARKS = {"：": ":", "；": ";", "＃": "#", "\ufeff": "", "\x1a": ""}
_COMMENT = re.compile(r"(?<!\\)#")
_NUMBERING = re.compile(r"(?:\(?\d{1,6}(?:\s*[.):．）]+\s*|\s+|$)|[-*•]\s+)(?=\S|$)")
_RULED = re.compile(r"[-=_*~`–—.,\s\u200b]*")
_NO_COLON = re.compile(r"(\w+)\s*[=\s]\s*(\S.*)")


def lines_of(record: object) -> list[str]:
    """The lines of a record in any of the encodings that editors save."""
    if not isinstance(record, str | bytes | bytearray | memoryview):
        raise RecordError(f"a record is text or bytes, not {type(record).__name__}")
    too_long = RecordError(f"a record has at most {MAX_CHARACTERS:,} characters")
    if len(record) > 4 * MAX_CHARACTERS:
        raise too_long
    text = record if isinstance(record, str) else decode_text(bytes(record))
    if len(text) > MAX_CHARACTERS:
        raise too_long
    if "\0" in text:
        raise RecordError("this is not a record: it is not text")
    for wide, plain in _WIDE_MARKS.items():
        if wide in text:
            text = text.replace(wide, plain)
    lines = text.splitlines()
    if len(lines) + text.count(";") > MAX_LINES:
        raise RecordError(f'a record has at most {MAX_LINES:,} lines, counting each ";" as one')
    return lines


def content_of(line: str) -> str:
    """A line without its comment, its number and the space around it."""
    if "#" in line:
        line = _COMMENT.split(line, 1)[0]
    return _bare(line)


def statements_of(content: str) -> Iterator[str]:
    """The steps or position lines in one line's content."""
    return filter(None, map(_bare, content.split(";")))


def _bare(text: str) -> str:
    text = text.strip()
    if text[:1].isalpha():
        return text
    numbering = _NUMBERING.match(text)
    text = text[numbering.end() :] if numbering else text
    return "" if _RULED.fullmatch(text) else text


@dataclass
class Header:
    """The top of a record."""

    settings: dict[str, object] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    """The line of each setting."""
    free: Headers = field(default_factory=Headers)
    length: int = 0
    """In lines."""
    count: int = 0
    notes: dict[str, str] = field(default_factory=dict)
    """For the reader, by key: a sentence on each line that is kept and has no effect."""

    def add(self, key: str, value: str, line: int, *, forced: bool) -> None:
        """Take in one header. A `forced` one was written with a backslash in front."""
        self.count += 1
        try:
            if self.count > MAX_HEADERS + len(SETUP):
                raise RecordError(f"a record has at most {MAX_HEADERS} headers")
            if key not in SETUP:
                self._keep(key, value, forced=forced)
                return
            setting = read_setting(key, value)
        except InputError as error:
            raise RecordError.of(error.at(line=line).problems) from None
        before = self.settings.setdefault(key, setting)
        if key == "house" and isinstance(before, tuple) and isinstance(setting, tuple):
            self.settings[key] = before + setting
        elif before != setting:
            raise RecordError(
                f"line {self.lines[key]} has already given {key}. {ONE_GAME}", line=line
            )
        self.lines[key] = line

    def _keep(self, key: str, value: str, *, forced: bool) -> None:
        """Keep a free header, unless it is a misspelt known one. A repeat joins the first."""
        meant = None if forced else meant_header(key, value)
        if meant:
            raise RecordError(f"there is no header {quoted(key)}", suggestions=[meant])
        old = self.free.get(key, value)
        if key in _LABELS and old != value:
            raise RecordError(f"the {key} are given twice. {ONE_GAME}")
        if not forced and not is_usual(key):
            self.notes[key] = f"The header {quoted(key)} is kept, and has no effect on the game."
        self.free[key] = value if old == value else f"{old}, {value}"


def read_header(lines: list[str]) -> Header:
    """Read up to the first step or position line. What stands above the header is its title.

    Steps on the last line of the header stay in `lines`.
    """
    header = Header()
    title: list[str] = []
    for number, line in enumerate(lines, 1):
        pause()
        content = content_of(line)
        while content and (entry := _header_in(content, header)):
            key, value = entry
            value, rest = split_value(key, value, content, number)
            header.add(key, value, number, forced=content.startswith("\\"))
            content = lines[number - 1] = _bare(rest)
        if content:
            if header.lines or len(title) == _MAX_TITLE_LINES or not _may_be_title(content):
                break
            title.append(content.replace("\\#", "#"))
        header.length = number
    if not header.lines:
        first = next(filter(None, map(content_of, lines)), None)
        found = f"not {quoted(first)}" if first else "but this one is empty"
        raise RecordError(
            f'a record starts with a header, such as "players: 3", {found}',
            line=next((n for n, line in enumerate(lines, 1) if content_of(line)), None),
        )
    if title and "title" not in header.free:
        header.free["title"] = " ".join(title)[:MAX_LINE]
    for text in title:
        header.notes[text] = f"{quoted(text)} is taken for a title, and has no effect on the game."
    return header


def split_value(key: str, value: str, content: str, line: int) -> tuple[str, str]:
    """A header's own value, and the statements that follow it on its line."""
    if key in SETUP:
        value, _, rest = value.partition(";")
        return value.strip(), rest
    at = None if content.startswith("\\") else play_in(value)
    if at is None:
        return value, ""
    if key in _LABELS:
        return value[:at].strip(), value[at + 1 :]
    raise RecordError(
        f"{quoted(value[at + 1 :].strip())} would be lost in the header {quoted(key)}: give it a "
        "line of its own, or start this line with a backslash",
        line=line,
    )


def _may_be_title(content: str) -> bool:
    return content.lower().startswith("round") or not is_play(content)


def _header_in(content: str, header: Header) -> tuple[str, str] | None:
    """A header line, even one that lacks its colon."""
    started = bool(header.lines)
    entry = as_header(content, header.free.labels())
    if entry:
        return entry
    spaced = _NO_COLON.fullmatch(content)
    key = header_key(spaced[1]) if spaced else None
    if spaced and key and not term_named(StepKind, key):
        known = meant_header(key, spaced[2]) or key
        if key in ("names", "colours") and started:
            return key, spaced[2]
        if known in SETUP and (
            (started and key == known) or reads_as(known, spaced[2].split(";")[0])
        ):
            return key, spaced[2]
    return None
