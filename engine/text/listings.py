"""The lists in position lines: pieces with their owners, and markers with their counts.

A comma ends an item. Without one, a count or shape that could belong to either side is refused.
"""

from __future__ import annotations

from collections.abc import Collection

from hansa.engine.errors import NotationError
from hansa.engine.position import Office
from hansa.engine.terms import Marker, Pieces, Shape
from hansa.engine.text.tokeniser import Words

_MOST_LISTED = 30


def read_owned(words: Words, stops: Collection[str], *, bare_counts: bool = True) -> list[Office]:
    """`p1:t p1:m`, `p1:2t1m`, `2 red cubes`, `red 2, disc blue`, or `p1` alone, with no shape.

    In a city a number with no shape might be a space's, so there `bare_counts` is off.
    """
    if words.accept_none():
        return []
    owned: list[Office] = []
    while True:
        owned += _owned_item(words, stops, owned[-1].seat if owned else None, bare_counts)
        if not words or words.peek() in stops:
            return owned
        words.accept("and", "+", "&")


def _owned_item(
    words: Words, stops: Collection[str], last_seat: int | None, bare_counts: bool
) -> list[Office]:
    def ends_here() -> bool:
        return not words or words.follows_comma() or words.peek() in stops

    if before := words.try_pieces(across_commas=False):
        seat = last_seat if last_seat and ends_here() else words.seat()
        return _shaped(seat, before)
    count = words.try_number() if bare_counts else None
    seat = words.seat()
    if count is not None:
        return [Office(seat, None if ends_here() else words.try_term(Shape))] * _listed(count)
    if ends_here():
        return [Office(seat)]
    if after := words.try_pieces(across_commas=False):
        return _shaped(seat, after)
    count = words.try_number() if bare_counts else None
    if count is None or ends_here():
        return [Office(seat)] * _listed(count)
    raise NotationError(f"it is not clear whose the {count} is: put a comma before or after it")


def _shaped(seat: int, pieces: Pieces) -> list[Office]:
    return [
        Office(seat, shape)
        for shape, count in zip(Shape, pieces, strict=True)
        for _ in range(_listed(count))
    ]


def _listed(count: int | None) -> int:
    if count is not None and count > _MOST_LISTED:
        raise NotationError(f"the game does not have {count} of anything")
    return 1 if count is None else count


def marker_is_next(words: Words) -> bool:
    """On a seat's line, `actions3` is a marker and `actions 3` an ability."""
    if words.peek() == "actions" and (not words.joined(1) or words.peek(2) in ("a", "b")):
        return False
    start = words.at
    found = words.try_term(Marker) is not None
    words.at = start
    return found


def read_markers(words: Words, other_parts: Collection[str] = ()) -> list[Marker]:
    """Kinds, each with an optional count. The list ends at one of the line's `other_parts`."""
    if words.accept_none():
        return []
    groups: list[list[Marker | int]] = [[]]
    has_kind = False
    while words and words.peek() != "exhausted":
        if groups[-1] and words.follows_comma():
            groups.append([])
        count = words.try_number()
        if count is not None:
            groups[-1].append(count)
        elif not other_parts or marker_is_next(words) or not has_kind:
            groups[-1].append(words.marker())
            has_kind = True
        elif words.peek() in other_parts:
            break
        else:
            raise words.expected("a marker, or another part of the seat", (*Marker, *other_parts))
    if groups == [[0]]:
        return []
    if not has_kind:
        raise words.expected('the kind of marker, or "none",')
    return [marker for group in groups if group for marker in _counted(group)]


def _counted(items: list[Marker | int]) -> list[Marker]:
    """The counts stand all before their kinds, or all after."""
    counts = [item for item in items if isinstance(item, int)]
    if counts and isinstance(items[0], Marker) and isinstance(items[-1], Marker):
        raise NotationError(
            f"it is not clear whose the {counts[0]} is: put commas between the kinds"
        )
    markers: list[Marker] = []
    count = None
    for item in reversed(items) if isinstance(items[-1], int) else items:
        if isinstance(item, Marker):
            markers += [item] * _listed(count)
            count = None
        elif count is None:
            count = item
        else:
            raise NotationError("two counts in a row: write markers as in 2 extra, 1 swap")
    if count is not None:
        raise NotationError("a count has no kind: write markers as in 2 extra, 1 swap")
    return markers
