"""The game's enums and pieces, to and from their proto twins."""

from __future__ import annotations

import re
from collections.abc import Sequence, Sized
from enum import StrEnum
from functools import cache
from typing import Any, TypeVar

from hansa import v1
from hansa.engine.drafts.value_checks import MOST_COUNTED
from hansa.engine.errors import InputError
from hansa.engine.terms import Piece, Pieces, Shape

Term = TypeVar("Term", bound=StrEnum)


def to_proto(member: StrEnum | None) -> Any:
    """A member's number in the proto enum of the same name. None is the unspecified 0."""
    return 0 if member is None else _numbers(type(member))[member]


def from_proto(terms: type[Term], number: int, field: str) -> Term:
    """The member that a number stands for. The unspecified 0 is an error."""
    for member, its_number in _numbers(terms).items():
        if its_number == number:
            return terms(member)
    found = f"cannot be {number}" if number else "is missing"
    choices = ", ".join(_proto_name(member) for member in terms)
    raise InputError(f"{field} {found}: choose from {choices}", field=field)


def optional_from_proto(terms: type[Term], number: int, field: str) -> Term | None:
    """The member that a number stands for, or None for the unspecified 0."""
    return from_proto(terms, number, field) if number else None


def list_from_proto(terms: type[Term], numbers: Sequence[int], field: str) -> list[Term]:
    """The members of a repeated field."""
    check_length(numbers, field)
    return [from_proto(terms, number, f"{field}[{i}]") for i, number in enumerate(numbers)]


def check_length(items: Sized, field: str, limit: int = MOST_COUNTED) -> None:
    """Refuse an absurdly long list before any time is spent on its items."""
    if len(items) > limit:
        message = f"{field} has {len(items):,} items, over the limit of {limit:,}"
        raise InputError(message, field=field)


def piece_to_proto(piece: Piece) -> v1.Piece:
    return v1.Piece(seat=piece.seat, shape=to_proto(piece.shape))


def piece_from_proto(message: v1.Piece, field: str) -> Piece:
    return Piece(message.seat, from_proto(Shape, message.shape, f"{field}.shape"))


def pieces_to_proto(pieces: Pieces) -> v1.Pieces:
    return v1.Pieces(traders=pieces.traders, merchants=pieces.merchants)


def pieces_from_proto(message: v1.Pieces) -> Pieces:
    return Pieces(message.traders, message.merchants)


def given(message: Any, field: str) -> Any:
    """An optional field's value, or None if it was left out."""
    return getattr(message, field) if message.HasField(field) else None


@cache
def _numbers(terms: type[StrEnum]) -> dict[StrEnum, int]:
    twin = getattr(v1, terms.__name__)
    return {member: twin.Value(_proto_name(member)) for member in terms}


def _proto_name(member: StrEnum) -> str:
    prefix = re.sub(r"(?<=.)(?=[A-Z])", "_", type(member).__name__).upper()
    return f"{prefix}_{member.name}"
