"""Hints and reviews as plain data, for JSON."""

from __future__ import annotations

import re
from dataclasses import fields, is_dataclass
from enum import StrEnum

from hansa.engine.position import Score
from hansa.engine.steps import Step

_DIGITS = 4


def to_plain(value: object) -> object:
    """Fields get the API's JSON names. Steps are in the notation, and enums in lower case."""
    if isinstance(value, Step | StrEnum):
        return str(value)
    if is_dataclass(value):
        items = (
            (field.name, getattr(value, field.name)) for field in fields(value) if field.compare
        )
        return {_camel_case(name): to_plain(item) for name, item in items if item is not None}
    if isinstance(value, Score):
        return {"total": value.total, **value._asdict(), "regions": value.regions}
    if isinstance(value, tuple):
        return [to_plain(item) for item in value]
    return round(value, _DIGITS) if isinstance(value, float) else value


def _camel_case(name: str) -> str:
    return re.sub(r"_(.)", lambda match: match[1].upper(), name)
