"""Hints and reviews as plain data, for JSON."""

from __future__ import annotations

import re
from dataclasses import is_dataclass
from enum import StrEnum

from hansa.engine.steps import Step

_DIGITS = 4


def to_plain(value: object) -> object:
    """Fields get the API's JSON names. Steps are in the notation, and enums in lower case."""
    if isinstance(value, Step | StrEnum):
        return str(value)
    if is_dataclass(value):
        fields = vars(value).items()
        return {_camel_case(name): to_plain(item) for name, item in fields if item is not None}
    if isinstance(value, tuple):
        return [to_plain(item) for item in value]
    return round(value, _DIGITS) if isinstance(value, float) else value


def _camel_case(name: str) -> str:
    return re.sub(r"_(.)", lambda match: match[1].upper(), name)
