"""Counting pieces and markers: what a draft leaves out is whatever is nowhere else."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from hansa.engine.core.numbers import MOST_MARKERS, PIECES_BY_PERMANENT
from hansa.engine.drafts.findings import Findings, counted
from hansa.engine.maps.boards import Board
from hansa.engine.position import Draft, DraftPlayer, Player, Position
from hansa.engine.terms import (
    PRINTED_MARKERS,
    STARTING_MARKERS,
    Ability,
    Marker,
    Permanent,
    Piece,
    Pieces,
    Shape,
)

OFF_THE_TRACKS = Pieces(traders=11, merchants=1)
"""Each player's pieces before any ability is developed."""


def settle_pieces(
    position: Position, stated: Draft, base: Position | None, findings: Findings
) -> Position:
    """Fill in each supply and stock, and check that every piece is somewhere."""
    placed = Counter(_placed_pieces(position))
    players = []
    for seat, player in enumerate(position.players, 1):
        given = stated.players.get(seat, DraftPlayer())
        merchants_freed = player.developed[Ability.BOOK]
        freed = (sum(player.developed.values()) - merchants_freed, merchants_freed)
        supply, stock = [], []
        for index, shape in enumerate(Shape):
            owned = OFF_THE_TRACKS[index] + freed[index]
            on_board = placed[Piece(seat, shape)]
            counts = _share(owned - on_board, index, given, player)
            supply.append(counts[0])
            stock.append(counts[1])
            _check_count(seat, shape, owned, (on_board, *counts), findings)
        settled = replace(player, supply=Pieces(*supply), stock=Pieces(*stock))
        for part in ("supply", "stock"):
            pieces = getattr(settled, part)
            if getattr(given, part) is None and (not base or pieces != getattr(player, part)):
                findings.assume(f"p{seat}'s {part} holds {str(pieces) or 'nothing'}.")
        players.append(settled)
    return _with_addable(replace(position, players=tuple(players)), stated, base, findings)


def _with_addable(
    position: Position, stated: Draft, base: Position | None, findings: Findings
) -> Position:
    """The pieces that `keep2` may add are in the stock."""
    if position.adding is not Permanent.KEEP2:
        if stated.addable and any(stated.addable):
            findings.wrong("addable", "only keep2 adds the pieces of its own claim")
        return replace(position, addable=Pieces())
    stock = position.players[position.turn - 1].stock
    most = Pieces(*(min(count, PIECES_BY_PERMANENT) for count in stock))
    wanted = stated.addable or (base.addable if base and base.adding is Permanent.KEEP2 else None)
    if wanted is None:
        findings.assume(f"keep2 may add from {str(most) or 'nothing'}.")
    elif stated.addable and any(count > held for count, held in zip(wanted, stock, strict=True)):
        findings.wrong("addable", f"keep2 cannot add {wanted}: the stock does not hold them")
    return replace(position, addable=Pieces(*map(min, wanted or most, most)))


def _placed_pieces(position: Position) -> Iterator[Piece]:
    for places in (position.routes, position.ships, position.offices, position.extra_offices):
        yield from chain.from_iterable(places.values())
    yield from (Piece(seat, Shape.MERCHANT) for seat in position.table.values())
    yield from position.hand


def _share(loose: int, shape: int, given: DraftPlayer, before: Player) -> tuple[int, int]:
    """The supply and stock of one shape. Unless it is stated, the stock gives way first."""
    if given.stock is not None:
        stock = given.stock[shape]
        return max(loose - stock, 0) if given.supply is None else given.supply[shape], stock
    if given.supply is not None:
        supply = given.supply[shape]
    else:
        supply = max(min(before.supply[shape], loose), 0)
    return supply, max(loose - supply, 0)


def _check_count(
    seat: int, shape: Shape, owned: int, counts: tuple[int, int, int], findings: Findings
) -> None:
    if sum(counts) == owned:
        return
    message = (
        f"p{seat} has {counted(sum(counts), shape.name.lower())} "
        f"({counts[0]} on the board, {counts[1]} in supply, {counts[2]} in stock), "
        f"but its abilities give it {owned}"
    )
    if sum(counts) > owned:
        findings.wrong(f"players.p{seat}", message)
    else:
        findings.missing(f"players.p{seat}", f"{message}. Leave out the stock to have it derived")


def settle_markers(
    position: Position, stated: Draft, base: Position | None, findings: Findings
) -> Position:
    """Fill in the unseen markers, and check the count of all of them."""
    if stated.unseen is not None:
        unseen = Counter(stated.unseen)
    elif base:
        unseen = _corrected_unseen(position, stated, base, findings)
    else:
        unseen = _derived_unseen(position, stated, findings)
    position = replace(position, unseen=+unseen)
    total = _face_up(position).total() + _used(position) + unseen.total()
    if total > MOST_MARKERS:
        findings.wrong(
            "unseen",
            f"there are {total} markers ({unseen.total()} unseen, {_used(position)} used), "
            f"and a game has at most {MOST_MARKERS}",
        )
    plates = unseen.total() - position.pile
    if position.pile < 0:
        findings.wrong(
            "unseen", f"the plates hold {counted(plates, 'marker')}, of {unseen.total()} unseen"
        )
    elif position.pile and position.pile_ran_out:
        findings.wrong("unseen", f"the pile has run out, yet holds {position.pile} unseen")
    waiting, usual = _waiting(position), len(position.board.taverns)
    unusual = waiting > usual or (waiting < usual and not position.pile_ran_out)
    if unusual and (not base or waiting != _waiting(base)):
        findings.assume(
            f"Routes and plates hold {counted(waiting, 'marker')}, as given, "
            f"where the rules keep {usual}."
        )
    return position


def _waiting(position: Position) -> int:
    plates = sum(player.plate for player in position.players)
    return len(position.markers) + plates + (position.drawn is not None)


def _face_up(position: Position) -> Counter[Marker]:
    held = (marker for player in position.players for marker in player.unused_markers)
    return Counter([*position.markers.values(), *held, *filter(None, [position.drawn])])


def _used(position: Position) -> int:
    return sum(player.used_markers for player in position.players)


def extras_by_marker(board: Board, extra_offices: Mapping[str, Sequence[Piece]]) -> Counter[int]:
    """Each seat's offices that surely took a marker. One in a green city may have been settled."""
    paid = (pieces for name, pieces in extra_offices.items() if not board.cities[name].green)
    return Counter(piece.seat for pieces in paid for piece in pieces)


def _known_used(position: Position, stated: Draft) -> Counter[Marker]:
    """The used markers whose kind is stated, or shown by an extra office."""
    known: Counter[Marker] = Counter()
    extras = extras_by_marker(position.board, position.extra_offices)
    for seat in range(1, position.rules.players + 1):
        used = stated.players.get(seat, DraftPlayer()).used_markers
        known.update(used if isinstance(used, Sequence) else [Marker.EXTRA] * extras[seat])
    return known


def _derived_unseen(position: Position, stated: Draft, findings: Findings) -> Counter[Marker]:
    edition = position.rules.edition
    printed, known = Counter(PRINTED_MARKERS[edition]), _known_used(position, stated)
    seen = _face_up(position) + known
    for marker in seen - printed:
        findings.wrong(
            "unseen",
            f"{edition} has {counted(printed[marker], f'{marker} marker')}, not {seen[marker]}. "
            "For a house pile, state the unseen markers",
        )
    unseen, unknown = printed - seen, _used(position) - known.total()
    # A starting marker that is nowhere to be seen has surely been used.
    surely = [m for m in STARTING_MARKERS[edition] if not seen[m] and m is not Marker.EXTRA]
    unseen -= Counter(surely[: max(unknown, 0)])
    for _ in range(unknown - len(surely)):
        _lose_one(unseen)
    how = (
        "estimated, as used markers are only counted" if unknown > 0 else f"the rest of {edition}'s"
    )
    findings.assume(f"The unseen markers are {how}: {_mix(unseen)}.")
    return unseen


def _corrected_unseen(
    position: Position, stated: Draft, base: Position, findings: Findings
) -> Counter[Marker]:
    """A marker that a correction shows comes from the unseen, and one that it hides goes back."""
    gone = list((_face_up(base) - _face_up(position)).elements())
    come = list((_face_up(position) - _face_up(base)).elements())
    newly_used = _used(position) - _used(base)
    unseen = Counter(base.unseen)
    kinds = list((_known_used(position, stated) - _known_used(base, Draft())).elements())
    for _ in range(newly_used):
        if gone:
            gone.remove(next((marker for marker in gone if marker in kinds), gone[0]))
        else:
            _lose_one(unseen, kinds.pop() if kinds else None)
    printed = Counter(PRINTED_MARKERS[position.rules.edition])
    for _ in range(-newly_used):
        if come:
            come.pop()
        else:
            accounted = unseen + _face_up(position) + _known_used(position, stated)
            unseen[max(printed, key=lambda marker: printed[marker] - accounted[marker])] += 1
    unseen.update(gone)
    for marker in come:
        _lose_one(unseen, marker)
    if +unseen != Counter(base.unseen):
        findings.assume(f"The unseen markers become {_mix(unseen)}.")
    return unseen


def _lose_one(unseen: Counter[Marker], kind: Marker | None = None) -> None:
    """Take one of a kind, or else of the commonest, which keeps most kinds possible to draw.

    A used `extra` shows as an office, so a marker of unknown kind is hardly one of those.
    """
    if kind is None or not unseen[kind]:
        kind = max(Marker, key=lambda m: (bool(unseen[m]), m is not Marker.EXTRA, unseen[m]))
    unseen[kind] = max(unseen[kind] - 1, 0)


def _mix(unseen: Counter[Marker]) -> str:
    return ", ".join(f"{unseen[marker]} {marker}" for marker in Marker if unseen[marker]) or "none"
