"""The seats' names and colours, as one header line holds them."""

from __future__ import annotations

import csv
import re
from collections.abc import Sequence
from functools import lru_cache

_MARKS = ",;、|/"
_AND = r"(?:and|und|&|\+|vs?\.?|[-–—])"
_JOINED = re.compile(rf"\s+{_AND}\s+|(?<=[^\0-\u2fff])[和與与跟](?=[^\0-\u2fff])", re.IGNORECASE)
_LAST = re.compile(r"(?:and|und|&)\s+")


@lru_cache(maxsize=256)
def split_labels(value: str, players: int) -> tuple[str, ...] | None:
    """A name or colour for each seat, "" where there is none. None if there are too many."""
    text = value.replace("，", ",")
    labels = _cells(text, players)
    while labels and not labels[-1]:
        labels.pop()
    return (*labels, *[""] * players)[:players] if len(labels) <= players else None


def count_labels(value: str, players: int) -> int:
    """The seats that a value accounts for, with a name or with an empty place between commas."""
    return len(_cells(value.replace("，", ","), players))


def _cells(text: str, players: int) -> list[str]:
    """The first way to cut the text that gives each seat one label, or else the plainest."""
    mark = next((mark for mark in _MARKS if mark in text), None)
    cells = _cut(text, mark) if mark else [text]
    if len(cells) > 2 and '"' not in text and (word := _LAST.match(cells[-1])):
        cells[-1] = cells[-1][word.end() :]
    if len(cells) >= players:
        return cells
    if mark and '"' in text:
        return cells
    parts = [part.strip() for cell in cells for part in _JOINED.split(cell)]
    if len(parts) == players:
        return parts
    return cells if mark else [word for part in parts for word in _cut(part, " ")]


def _cut(text: str, mark: str) -> list[str]:
    return [
        cell.strip() for cell in next(csv.reader([text], delimiter=mark, skipinitialspace=True), [])
    ]


def join_labels(labels: Sequence[str]) -> str:
    """The header value that `split_labels` reads back as these."""
    tidy = [" ".join(str(label).replace("，", ",").split()) for label in labels]
    cells = [
        '"' + label.replace('"', '""') + '"'
        if "," in label or '"' in label or _LAST.match(label)
        else label
        for label in tidy
    ]
    return ", ".join(cells) + "," * (len(cells) == 1)
