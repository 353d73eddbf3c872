"""Reviews: each move of a record, judged one at a time."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from hansa.coach.analysis.judging import judge
from hansa.coach.analysis.played_moves import PlayedMove, played_moves, positions_before, sequel_of
from hansa.coach.analysis.summary import summarise
from hansa.coach.analysis.thinker import Thinker, check_plain
from hansa.coach.results import Review, ReviewedMove
from hansa.coach.wording.fragments import Voice
from hansa.engine.errors import InputError, quoted
from hansa.engine.game import Game
from hansa.search.options import TOP_LEVEL, Options
from hansa.search.stop import Stop

Turns = tuple[int | None, int | None]
Progress = Callable[[ReviewedMove, int, int], None]

DEFAULT_SECONDS = 20.0
"""For a whole review, unless the options give each move a budget."""
LONGEST_DEFAULT_MS = 500
SHORTEST_DEFAULT_MS = 10

# The average move takes under half the time allowed, since few need a second look.
_OVERBOOKING = 2.0


def review(
    game: Game,
    *,
    seat: int | str | None = None,
    turns: Turns | int | None = None,
    on_move: Progress | None = None,
    **options: Any,
) -> Review:
    """Judge each move of a game, finished or not.

    `seat`, by number, name or colour, keeps to one seat's moves. `turns` is one turn, or the first
    and the last, either of which may be None. Every seat's turn counts, from 1. `on_move` is given
    each move as it is judged, the number done, and the total.

    The options are those of `hansa.suggest` that set how hard to think, and are for each move.
    By default the whole review takes about 20 seconds at most.
    """
    return Reviewer(game, Options(**options), seat=seat, turns=turns).run(on_move=on_move)


class Reviewer:
    """A review in progress. Making one checks the request, and does not search."""

    def __init__(
        self,
        game: Game,
        options: Options,
        *,
        seat: int | str | None = None,
        turns: Turns | int | None = None,
    ) -> None:
        if not isinstance(game, Game):
            raise InputError(f"game must be a hansa.Game, not {type(game).__name__}", field="game")
        check_plain(options, "a review")
        if options.clock is not None:
            raise InputError("a review takes a time for each move, not a clock", field="clock")
        self._game, self._options = game.copy(), options
        self._voice = Voice.of(game)
        self.seat = None if seat is None else read_seat(game, seat)
        self._played = played_moves(game)
        self._wanted = _select(self._played, self.seat, read_turns(turns))
        self._positions = positions_before(self._game, [move.entry for move in self._wanted])
        self._position: Game | None = None
        self._moves: list[ReviewedMove] = []
        self._seconds_spent = 0.0

    @property
    def total(self) -> int:
        """The moves to judge in all."""
        return len(self._wanted)

    @property
    def remaining(self) -> int:
        """The moves still to judge."""
        return self.total - len(self._moves)

    def judge_next(
        self, *, threads: int | None = None, stop: Stop | None = None, deadline: float | None = None
    ) -> ReviewedMove | None:
        """Judge one more move. Return None if none remains, or if `stop` cut the thinking short.

        `deadline` is for the whole review: the moves that remain share the time until then.
        `threads` takes the place of the options' own.
        """
        started = time.monotonic()
        if not self.remaining or (deadline is not None and started >= deadline):
            return None
        move = self._wanted[len(self._moves)]
        game = self._position = self._position or next(self._positions)
        if deadline is not None:
            deadline = started + (deadline - started) * self._next_share()
        thinker = Thinker(self._options_for_next(threads), stop, deadline)
        sequel = sequel_of(self._played, move)
        judgement = judge(game, tuple(move.steps), thinker, self._voice, sequel=sequel)
        self._seconds_spent += time.monotonic() - started
        if stop is not None and stop.is_set:
            return None
        reviewed = ReviewedMove(
            **vars(judgement),
            number=move.number,
            entry=move.entry,
            turn=move.turn,
            round=game.round,
        )
        self._moves.append(reviewed)
        self._position = None
        return reviewed

    def summary(self) -> Review:
        """The review of the moves judged so far."""
        return summarise(self._game, self._moves, self.total, self.seat)

    def run(self, *, stop: Stop | None = None, on_move: Progress | None = None) -> Review:
        """Judge every move, or as many as there is time for before `stop`."""
        while move := self.judge_next(stop=stop):
            if on_move is not None:
                on_move(move, len(self._moves), self.total)
        return self.summary()

    def _next_share(self) -> float:
        return _OVERBOOKING / (self.remaining + _OVERBOOKING)

    def _options_for_next(self, threads: int | None) -> Options:
        options = self._options if threads is None else replace(self._options, threads=threads)
        if options.time_ms or options.simulations or options.level < TOP_LEVEL:
            return options
        share = round(1000 * (DEFAULT_SECONDS - self._seconds_spent) * self._next_share())
        return replace(options, time_ms=min(max(share, SHORTEST_DEFAULT_MS), LONGEST_DEFAULT_MS))


def read_seat(game: Game, seat: int | str) -> int:
    """The seat that a number, `p2`, a name or a colour stands for."""
    numbers = range(1, game.rules.players + 1)
    word = str(seat).strip().casefold()
    for labels in ([f"p{n}" for n in numbers], map(str, numbers), game.names, game.colours):
        fits = [n for n, label in enumerate(labels, 1) if label and label.casefold() == word]
        if len(fits) == 1:
            return fits[0]
    known = [f"1 to {numbers[-1]}", *(quoted(x) for x in (*game.names, *game.colours) if x)]
    raise InputError(f"seat cannot be {quoted(seat)}: choose from {', '.join(known)}", field="seat")


def read_turns(turns: Turns | int | None) -> Turns:
    """The first and the last turn, checked."""
    bounds = tuple(turns) if isinstance(turns, tuple | list) else (turns, turns)
    if len(bounds) != 2 or any(b is not None and (type(b) is not int or b < 1) for b in bounds):
        message = f"turns must be a turn or a first and last, counted from 1, not {quoted(turns)}"
        raise InputError(message, field="turns")
    first, last = bounds
    if first and last and first > last:
        raise InputError(f"turns run from {first} back to {last}: swap the two", field="turns")
    return first, last


def _select(moves: list[PlayedMove], seat: int | None, turns: Turns) -> list[PlayedMove]:
    first, last = turns
    count = moves[-1].turn if moves else 0
    if first and first > max(count, 1):
        raise InputError(f"turns start at {first}, but the record has only {count}", field="turns")
    return [
        move
        for move in moves
        if seat in (None, move.seat) and (first or 1) <= move.turn <= (last or count)
    ]
