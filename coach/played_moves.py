"""A game's history, cut into moves and turns."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from hansa.coach.lines import goes_on
from hansa.engine.game import Game
from hansa.engine.steps import Step


@dataclass
class PlayedMove:
    """One move of a record. A correction, or the record's end, may have cut it short."""

    number: int
    entry: int
    turn: int
    seat: int
    steps: list[Step] = field(default_factory=list)


def played_moves(game: Game) -> list[PlayedMove]:
    """Every move, in order. Draws and corrections are nobody's moves."""
    start, entries = game.history
    moves: list[PlayedMove] = []
    turn, whose, open_move = 0, None, False
    for index, entry in enumerate(entries):
        seat = start.to_move if isinstance(entry, Step) else None
        if isinstance(entry, Step) and seat is not None:
            if not open_move:
                turn += whose != (start.round, start.turn)
                whose = (start.round, start.turn)
                moves.append(PlayedMove(len(moves) + 1, index, turn, seat))
            moves[-1].steps.append(entry)
        start.play(entry)
        open_move = seat is not None and goes_on(start, seat)
    return moves


def winning_run(game: Game, moves: Sequence[PlayedMove]) -> tuple[int, tuple[Step, ...]]:
    """The steps by which the winner ended the game unaided, and the index of their first entry.

    No draw, correction or rival's decision comes between them, so each one is proven to win.
    """
    entries = game.history.entries
    first = len(entries)
    for move in reversed(moves):
        if game.winners != (move.seat,) or move.turn != moves[-1].turn:
            break
        if move.entry + len(move.steps) != first:
            break
        first = move.entry
    return first, tuple(entry for entry in entries[first:] if isinstance(entry, Step))


def positions_before(game: Game, entries: Sequence[int]) -> Iterator[Game]:
    """The game as it stood before each of these entries, which must be in order.

    Each is the same object, played further, so that a long record is replayed only once.
    """
    current, history = game.history
    done = 0
    for index in entries:
        for entry in history[done:index]:
            current.play(entry)
        done = index
        yield current
