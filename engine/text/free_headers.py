"""A record's free header lines, such as `date` and `names`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, MutableMapping
from functools import lru_cache

from hansa.engine.errors import InputError, quoted
from hansa.engine.text.lookalikes import as_header, header_key, meant_header, play_in
from hansa.engine.text.rule_headers import SETUP
from hansa.engine.text.seat_labels import split_labels
from hansa.engine.text.tokeniser import MAX_LINE

MAX_HEADERS = 100


class Headers(MutableMapping[str, str]):
    """A game's free header lines. Keys are in lower case, and each value is kept on one line."""

    def __init__(self, lines: Mapping[str, str] | None = None) -> None:
        self._lines: dict[str, str] = {}
        self.update(lines or {})

    def __setitem__(self, name: str, value: str) -> None:
        key = header_key(name)
        if key is None or key in SETUP:
            raise InputError(f"{quoted(name)} cannot be a free header", field="headers")
        text = " ".join(str(value).split())
        if not text.isprintable():
            text = "".join(c if c.isprintable() or c in "\u200c\u200d" else "\ufffd" for c in text)
        if len(text) > MAX_LINE:
            raise InputError(f"a header has at most {MAX_LINE:,} characters", field=key)
        if key not in self._lines and len(self) == MAX_HEADERS:
            raise InputError(f"a record has at most {MAX_HEADERS} headers", field=key)
        self._lines[key] = text

    def __getitem__(self, name: str) -> str:
        return self._lines[name if name in self._lines else header_key(name) or name]

    def seat_labels(self) -> tuple[str, str]:
        """The values of `names` and `colours`."""
        return self._lines.get("names", ""), self._lines.get("colours", "")

    def __delitem__(self, name: str) -> None:
        del self._lines[header_key(name) or name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)

    def __repr__(self) -> str:
        return repr(self._lines)

    def copy(self) -> Headers:
        twin = Headers.__new__(Headers)
        twin._lines = self._lines.copy()
        return twin

    def text(self) -> str:
        """The lines as a record has them."""
        seats = self.seat_labels()
        return "".join([_line(key, value, *seats) for key, value in self._lines.items()])

    def labels(self) -> list[str]:
        """The names and colours, however many seats there are."""
        return _labels(*self.seat_labels())


@lru_cache(maxsize=256)
def _line(key: str, value: str, names: str, colours: str) -> str:
    """A backslash in front makes a header of a line that would be read as something else."""
    line = f"{key}: {value}".rstrip().replace("#", "\\#")
    plain = as_header(line, _labels(names, colours)) == (key, value)
    return (
        f"{line}\n"
        if plain and not meant_header(key, value) and play_in(value) is None
        else f"\\{line}\n"
    )


def _labels(*values: str) -> list[str]:
    splits = (split_labels(value, players) for value in values for players in range(2, 6))
    return list(dict.fromkeys(label for split in splits for label in split or () if label))
