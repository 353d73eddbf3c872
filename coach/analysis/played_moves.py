"""A game's history, cut into moves and turns."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from hansa.engine.game import Game
from hansa.engine.pauses import pause
from hansa.engine.steps import Step
from hansa.search.replies.moves import continues_move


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
        pause()
        seat = start.to_move if isinstance(entry, Step) else None
        if isinstance(entry, Step) and seat is not None:
            if not open_move:
                turn += whose != (start.round, start.turn)
                whose = (start.round, start.turn)
                moves.append(PlayedMove(len(moves) + 1, index, turn, seat))
            moves[-1].steps.append(entry)
        start.play(entry)
        open_move = seat is not None and continues_move(start, seat)
    return moves


def sequel_of(moves: Sequence[PlayedMove], move: PlayedMove) -> list[tuple[Step, ...]]:
    """The same seat's later moves in the turn, up to a draw, a correction or a rival's decision."""
    sequel = []
    for index in range(move.number, len(moves)):
        later, last = moves[index], moves[index - 1]
        if (later.seat, later.turn) != (move.seat, move.turn):
            break
        if later.entry != last.entry + len(last.steps):
            break
        sequel.append(tuple(later.steps))
    return sequel


class Replay:
    """A game as it stood at any entry. Going forwards, a long record is replayed only once."""

    def __init__(self, game: Game) -> None:
        self._start, self.entries = game.history
        self._current, self._done = self._start.copy(), 0

    def before(self, entry: int) -> Game:
        """The game before the entry with this index."""
        if entry < self._done:
            self._current, self._done = self._start.copy(), 0
        for each in self.entries[self._done : entry]:
            pause()
            self._current.play(each)
        self._done = entry
        return self._current.copy()
