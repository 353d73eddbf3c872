"""Reviews: each move of a record, judged one at a time."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from hansa.coach.analysis.causes import explained
from hansa.coach.analysis.dangers import Lookout
from hansa.coach.analysis.lines import played
from hansa.coach.analysis.played_moves import PlayedMove, Replay, played_moves, sequel_of
from hansa.coach.analysis.searches.judging import judge
from hansa.coach.analysis.searches.luck import weigh_draw
from hansa.coach.analysis.searches.thinker import Thinker, check_plain
from hansa.coach.analysis.summary import seat_summary, stand_ins, swings
from hansa.coach.output.chart import score_chart, win_chart
from hansa.coach.results import Draw, Judgement, Review, ReviewedMove
from hansa.coach.wording.catalogue import DEFAULT_LANGUAGE
from hansa.coach.wording.comments import commented, turning_point
from hansa.coach.wording.voice import Voice
from hansa.engine.errors import InputError, quoted
from hansa.engine.game import Game
from hansa.engine.steps import Step
from hansa.engine.terms import StepKind
from hansa.search.options import TOP_LEVEL, Options
from hansa.search.stop import Stop

Turns = tuple[int | None, int | None]
Progress = Callable[[ReviewedMove, int, int], None]

DEFAULT_SECONDS = 20.0
"""For a whole review, unless the options give each move a budget."""
MOST_DEFAULT_SECONDS = 24.0
"""Such a review stops here, which only a record of thousands of moves reaches."""
LONGEST_DEFAULT_MS = 1000
SHORTEST_DEFAULT_MS = 10

# The average move takes about a third of the time allowed, since few need a second look.
_OVERBOOKING = 3.0


def review(
    game: Game,
    *,
    seat: int | str | None = None,
    turns: Turns | int | None = None,
    on_move: Progress | None = None,
    language: str = DEFAULT_LANGUAGE,
    **options: Any,
) -> Review:
    """Judge each move of a game, finished or not.

    `seat`, by number, name or colour, keeps to one seat's moves. `turns` is one turn, or the first
    and the last, either of which may be None. Every seat's turn counts, from 1. `on_move` is given
    each move as it is judged, the number done, and the total. `language` is as in a hint.

    The options are those of `hansa.suggest` that set how hard to think, and are for each move.
    By default the whole review takes about 20 seconds at most.
    """
    reviewer = Reviewer(game, Options(**options), seat=seat, turns=turns, language=language)
    return reviewer.run(on_move=on_move)


class Reviewer:
    """A review in progress. Making one checks the request, and does not search."""

    def __init__(
        self,
        game: Game,
        options: Options,
        *,
        seat: int | str | None = None,
        turns: Turns | int | None = None,
        language: str = DEFAULT_LANGUAGE,
    ) -> None:
        if not isinstance(game, Game):
            raise InputError(f"game must be a hansa.Game, not {type(game).__name__}", field="game")
        check_plain(options, "a review")
        if options.clock is not None:
            raise InputError("a review takes a time for each move, not a clock", field="clock")
        self._game, self._options = game.copy(), options
        self._voice = Voice.of(game, language)
        self.seat = None if seat is None else read_seat(game, seat)
        self._played = played_moves(game)
        self._in_turns = _select(self._played, read_turns(turns))
        self._wanted = [move for move in self._in_turns if self.seat in (None, move.seat)]
        self._stand_ins = stand_ins(game, self._played)
        self._replay = Replay(self._game)
        self._draws: list[Draw] = []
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
        if not self._has_budget and self._seconds_spent > MOST_DEFAULT_SECONDS:
            return None
        move = self._wanted[len(self._moves)]
        if deadline is not None:
            deadline = started + (deadline - started) * self._next_share()
        thinker = Thinker(self._options_for_next(threads), stop, deadline)
        game, judgement, draws = self._judge(move, thinker)
        judgement = commented(
            game, explained(game, judgement, Lookout(thinker.forbid)), self._voice
        )
        self._seconds_spent += time.monotonic() - started
        if stop is not None and stop.is_set:
            return None
        reviewed = ReviewedMove(
            **vars(judgement),
            number=move.number,
            entry=move.entry,
            turn=move.turn,
            round=game.round,
            scores=tuple(score.total for score in played(game, move.steps).scores()),
            stand_in=move.entry >= self._stand_ins.get(move.seat, move.entry + 1),
        )
        self._moves.append(reviewed)
        self._draws += draws
        return reviewed

    def summary(self) -> Review:
        """The review of the moves judged so far."""
        game, moves, voice = self._game, self._moves, self._voice
        seats = [self.seat] if self.seat else range(1, game.rules.players + 1)
        reaches_end = game.is_over and bool(moves) and moves[-1].number == len(self._played)
        turns = swings(moves, to_the_end=reaches_end and self.seat is None)
        return Review(
            moves=tuple(moves),
            total=self.total,
            seats=tuple(
                replace(seat_summary(game, moves, self._draws, seat), name=voice.name(seat))
                for seat in seats
            ),
            turning_points=tuple(turning_point(swing, voice) for swing in turns),
            chart_svg=win_chart(game, moves, voice),
            score_chart_svg=score_chart(game, moves, voice),
            draws=tuple(self._draws),
            notes=tuple(self._notes()),
            assumptions=game.assumptions,
            game=game.copy(),
            forbid=frozenset(map(str, self._options.forbid)),
        )

    def run(self, *, stop: Stop | None = None, on_move: Progress | None = None) -> Review:
        """Judge every move, or as many as there is time for before `stop`."""
        while move := self.judge_next(stop=stop):
            if on_move is not None:
                on_move(move, len(self._moves), self.total)
        return self.summary()

    @property
    def _has_budget(self) -> bool:
        options = self._options
        return bool(options.time_ms or options.simulations or options.level < TOP_LEVEL)

    def _judge(self, move: PlayedMove, thinker: Thinker) -> tuple[Game, Judgement, list[Draw]]:
        """The position before a move, its judgement, and the draws that go with it."""
        done = len(self._moves)
        first = move.number if done else self._in_turns[0].number
        end = self._wanted[done + 1].number if self.remaining > 1 else self._in_turns[-1].number + 1
        draws = self._weigh_draws(range(first, move.number), thinker)
        game = self._replay.before(move.entry)
        judgement = judge(game, tuple(move.steps), thinker, sequel=sequel_of(self._played, move))
        return game, judgement, draws + self._weigh_draws(range(move.number, end), thinker)

    def _weigh_draws(self, numbers: range, thinker: Thinker) -> list[Draw]:
        """Those that come straight after these moves."""
        draws = []
        for number in numbers:
            move = self._played[number - 1]
            entry = move.entry + len(move.steps)
            for step in self._replay.entries[entry : entry + 1]:
                if isinstance(step, Step) and step.kind is StepKind.DRAW and step.marker:
                    draws.append(
                        weigh_draw(self._replay.before(entry), step.marker, number, thinker)
                    )
        return draws

    def _notes(self) -> Iterator[str]:
        for seat, entry in sorted(self._stand_ins.items()):
            theirs = (m.number for m in self._played if m.seat == seat and m.entry >= entry)
            if first := next(theirs, None):
                name = self._voice.name(seat)
                yield self._voice.say("review-stand-in-note", player=name, move=first)

    def _next_share(self) -> float:
        return _OVERBOOKING / (self.remaining + _OVERBOOKING)

    def _options_for_next(self, threads: int | None) -> Options:
        options = self._options if threads is None else replace(self._options, threads=threads)
        if self._has_budget:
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
        if fits:
            message = f"{quoted(seat)} fits seats {' and '.join(map(str, fits))}: give the number"
            raise InputError(message, field="seat")
    unique = (x for each in (game.names, game.colours) for x in each if x and each.count(x) == 1)
    known = [f"1 to {numbers[-1]}", *map(quoted, unique)]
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


def _select(moves: list[PlayedMove], turns: Turns) -> list[PlayedMove]:
    first, last = turns
    count = moves[-1].turn if moves else 0
    if first and first > max(count, 1):
        raise InputError(f"turns start at {first}, but the record has only {count}", field="turns")
    return [move for move in moves if (first or 1) <= move.turn <= (last or count)]
