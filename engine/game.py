"""A game: where it started, what has been played since, and where it stands."""

from __future__ import annotations

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from importlib import import_module
from typing import Any, NamedTuple

from hansa.engine.boards import Board, board_for
from hansa.engine.convert import controllers, network_sizes, to_position
from hansa.engine.errors import (
    IllegalStepError,
    InputError,
    NoMoveError,
    NotationError,
    PositionError,
    Problem,
    quoted,
)
from hansa.engine.headers import Headers, checked_taverns, join_labels, rules_text, split_labels
from hansa.engine.notation import nearest_steps, read_step
from hansa.engine.position import Draft, Position, Score
from hansa.engine.position_reader import SPELT_KEYWORDS
from hansa.engine.position_writer import correction_lines, position_lines
from hansa.engine.records import read_correction, read_record
from hansa.engine.refusals import why_illegal
from hansa.engine.resolve import resolve
from hansa.engine.state import State
from hansa.engine.steps import Step, encode, steps_of
from hansa.engine.terms import (
    STARTING_MARKERS,
    Edition,
    Ending,
    HouseRule,
    Marker,
    Phase,
    Rules,
    StepKind,
)
from hansa.engine.tidy import checked_rules
from hansa.engine.words import SeatNames, Words, seat_names

# Whatever draws a game in a notebook. It is looked up late: the engine itself never needs it.
_PAINTER = "hansa.coach.picture.board"


@dataclass(frozen=True)
class Correction:
    """Position lines that changed a game in mid-play. `Game.play` takes one, to replay it."""

    text: str

    def __str__(self) -> str:
        return self.text


class History(NamedTuple):
    """Playing each entry into `start`, a game of its own, gives the game again."""

    start: Game
    entries: tuple[Step | Correction, ...]


class Game:
    """A game of Hansa Teutonica. Start one with `new`, `from_record` or `from_position`.

    Seats count from 1. A call that raises leaves the game as it was.
    """

    def __init__(self, rules: Rules, taverns: Sequence[Marker]) -> None:
        self._rules = checked_rules(rules.edition, rules.players, rules.house)
        self._taverns: tuple[Marker, ...] = checked_taverns(self._rules, taverns)
        self._steps = steps_of(board_for(self._rules.players))
        self._start = State.start(self._rules, self._taverns)
        self._start_lines = ""
        self._start_assumptions: tuple[str, ...] = ()
        self._assumptions: tuple[str, ...] = ()
        self._entries: list[Step | Correction] = []
        self._lines: list[str] = []
        self._position: tuple[bytes, Position] | None = None
        self.state = self._start.copy()
        """The Cython side, for the search. Not public."""
        self.headers = Headers()
        """The record's free header lines, such as `date` or `result`."""

    @classmethod
    def new(
        cls,
        players: int = 3,
        rules: Edition | str = "classic",
        *,
        house: Iterable[HouseRule | str] = (),
        taverns: Iterable[Marker | str] | None = None,
        seed: int | None = None,
    ) -> Game:
        """A game at its start. Unless they are given, `seed` shuffles the taverns' markers."""
        listed = house if isinstance(house, str) or not isinstance(house, Iterable) else [*house]
        chosen = checked_rules(rules, players, listed)
        if taverns is None:
            taverns = random.Random(seed).sample(STARTING_MARKERS[chosen.edition], 3)
        return cls(chosen, checked_taverns(chosen, taverns))

    @classmethod
    def from_record(cls, record: str | bytes) -> Game:
        """The game as it stands at the end of a record. An `InputError` names the line at fault."""
        return read_record(cls, record)

    @classmethod
    def from_position(cls, position: Position | Draft) -> Game:
        """A game that starts at a position. A `PositionError` lists all that is wrong with it."""
        if not isinstance(position, Position | Draft):
            raise PositionError(f"expected a position, not {type(position).__name__}")
        game = cls.new(taverns=STARTING_MARKERS[Edition.CLASSIC])
        game._start_from(position.draft() if isinstance(position, Position) else position)
        return game

    def copy(self) -> Game:
        """An independent game with the same history."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.state, twin.headers = self.state.copy(), self.headers.copy()
        twin._entries, twin._lines = self._entries.copy(), self._lines.copy()
        return twin

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_record, (self.record(),)

    def legal_steps(self) -> list[Step]:
        """Every legal step, and none once the game is over."""
        steps = self._steps
        return [steps[code] for code in self.state.legal_codes()]

    def play(self, step: Step | Correction | str) -> None:
        """Play one step. Its text may be spelt in any way that a record may."""
        if isinstance(step, Step):
            if not self._play_known(step.text):
                self._play_step(step, step.text)
        elif isinstance(step, str):
            if not self._play_known(step):
                self._play_words(self._words(step.partition("#")[0].strip().rstrip(";")), step)
        elif isinstance(step, Correction):
            self.correct(step.text)
        else:
            raise NotationError(f"a step is a Step or its text, not {type(step).__name__}")

    def legal_step(self, step: Step | str) -> Step:
        """The legal step that this one stands for, or the error that `play` would raise."""
        if isinstance(step, Correction):
            raise NotationError("a correction is not a step")
        trial = self.copy()
        trial.play(step)
        return self._steps[self._steps.codes[trial._lines[-1]]]

    def correct(self, correction: str | Draft) -> None:
        """Change the position by position lines, or a draft, and note that in the record."""
        if isinstance(correction, Draft):
            self._correct(correction)
        else:
            read_correction(self, correction)

    def sample_draw(self, rng: random.Random | None = None) -> Step:
        """A `draw`, as likely as its kind is among the unseen markers. It is not played."""
        if self.phase is not Phase.DRAW:
            raise NoMoveError("no marker is to be drawn now")
        return self._steps[self.state.sample_draw((rng or random).getrandbits(64))]

    def scores(self) -> tuple[Score, ...]:
        """Each seat's score, as if the game ended now."""
        return tuple(map(Score._make, self.state.scores()))

    @property
    def is_over(self) -> bool:
        return self.state.phase is Phase.OVER

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats that would win if the game ended now."""
        return self.state.leaders

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won: none until the game is over."""
        return self.state.leaders if self.is_over else ()

    @property
    def endings(self) -> tuple[Ending, ...]:
        """Every ending that holds, once the game is over."""
        return self.state.endings

    @property
    def controllers(self) -> Mapping[str, int]:
        """The seat that controls each city that has an office."""
        return controllers(self.state)

    @property
    def network_sizes(self) -> tuple[int, ...]:
        """The offices in each seat's best network."""
        return network_sizes(self.state)

    @property
    def to_move(self) -> int | None:
        """The seat that decides next: None at a draw and after the end."""
        return self.state.to_move

    @property
    def turn(self) -> int:
        """The seat whose turn it is."""
        return self.state.turn

    @property
    def phase(self) -> Phase:
        return self.state.phase

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def board(self) -> Board:
        return self._steps.board

    @property
    def position(self) -> Position:
        """Where the game stands."""
        key = self.state.key()
        if self._position is None or self._position[0] != key:
            self._position = key, to_position(self.state)
        return self._position[1]

    @property
    def assumptions(self) -> tuple[str, ...]:
        """What was assumed where a typed position or a correction left something out."""
        return self._assumptions + tuple(
            f"The {key} are not used, since they are not one for each seat: put commas between."
            for key in ("names", "colours")
            if split_labels(self.headers.get(key, ""), self._rules.players) is None
        )

    @property
    def names(self) -> tuple[str, ...]:
        """Each seat's name, or "". Setting them sets the `names` header."""
        return self._labels("names")

    @names.setter
    def names(self, names: Sequence[str]) -> None:
        self._set_labels("names", names)

    @property
    def colours(self) -> tuple[str, ...]:
        """Each seat's colour as a word in lower case, or ""."""
        return tuple(colour.lower() for colour in self._labels("colours"))

    @colours.setter
    def colours(self, colours: Sequence[str]) -> None:
        self._set_labels("colours", colours)

    def seat_name(self, seat: int) -> str:
        """What the table calls a seat: its name, or else its colour, or else `p2`."""
        return self.names[seat - 1] or self.colours[seat - 1].capitalize() or f"p{seat}"

    @property
    def history(self) -> History:
        """The start, and each step or correction since."""
        start = self.copy()
        start.state, start._entries, start._lines = self._start.copy(), [], []
        start._assumptions = self._start_assumptions
        return History(start, tuple(self._entries))

    def record(self) -> str:
        """The whole game in the canonical spelling, one step a line."""
        if self._taverns:
            top = f"taverns: {' '.join(self._taverns)}\n{self.headers.text()}\n"
        else:
            self._start_lines = self._start_lines or position_lines(to_position(self._start))
            top = f"{self.headers.text()}\n{self._start_lines}\n"
        return rules_text(self._rules) + top + "\n".join(self._lines) + "\n" * bool(self._lines)

    def position_record(self) -> str:
        """A record that starts from a typed position: this one."""
        return f"{rules_text(self._rules)}{self.headers.text()}\n{position_lines(self.position)}\n"

    def __repr__(self) -> str:
        doing = f"p{self.to_move} to move" if self.to_move else self.phase
        return f"<Game {self._rules.edition}, {self._rules.players} players, round {self.round}, {doing}>"

    def _repr_svg_(self) -> str:
        return str(import_module(_PAINTER).render_board(self))

    def _labels(self, key: str) -> tuple[str, ...]:
        players = self._rules.players
        return split_labels(self.headers.get(key, ""), players) or ("",) * players

    def _set_labels(self, key: str, labels: Sequence[str]) -> None:
        if isinstance(labels, str) or len(labels) not in (0, self._rules.players):
            raise InputError(f"give one for each of the {self._rules.players} seats", field=key)
        if any(labels):
            self.headers[key] = join_labels(labels)
        else:
            self.headers.pop(key, None)

    # What follows is shared with records.py, which reads a record into a game.

    def _words(self, text: str) -> Words:
        players = self._rules.players
        names = _seat_names(self.headers.get("names", ""), self.headers.get("colours", ""), players)
        return Words(text, self.board, players, names)

    def _play_known(self, text: str) -> bool:
        """Play a legal step whose canonical spelling has been met before."""
        code = self._steps.codes.get(text)
        if code is None or not self.state.play(code):
            return False
        self._entries.append(self._steps[code])
        self._lines.append(text)
        return True

    def _play_words(self, words: Words, text: str) -> None:
        try:
            step = read_step(words, SPELT_KEYWORDS)
        except NotationError as error:
            raise self._refusal(NotationError, text, f"is not a step: {error}") from None
        self._play_step(step, text)

    def _play_step(self, step: Step, text: str) -> None:
        try:
            step = self._steps[encode(self.board, self._with_owner(step))]
        except NotationError as error:
            raise self._refusal(NotationError, text, f"is not a step: {error}") from None
        if not self._play_known(step.text):
            reason = f"is illegal: {why_illegal(self.position, step)}"
            raise self._refusal(IllegalStepError, text, reason)

    def _with_owner(self, step: Step) -> Step:
        """People may name their own piece's owner, or leave out a rival's where only one fits."""
        if step.kind not in (StepKind.LIFT, StepKind.DROP):
            return step
        if self.phase is not Phase.MOVING3:
            return replace(step, owner=None) if step.owner and step.owner == self.to_move else step
        fits = [
            legal
            for legal in self.legal_steps()
            if not step.owner
            and legal.kind is step.kind
            and (legal.route, legal.shape) == (step.route, step.shape)
        ]
        return fits[0] if len(fits) == 1 else step

    def _refusal(self, error: type[InputError], text: str, reason: str) -> InputError:
        legal = self.legal_steps()
        near = nearest_steps(text, legal)
        message = f"{quoted(text.strip())} {reason}{'' if reason.endswith('?') else '.'}"
        if near:
            more = f"; and {len(legal) - len(near)} more" if len(legal) > len(near) else ""
            message += f" Legal here: {'; '.join(near)}{more}"
        return error(message, suggestions=near)

    def _start_from(self, draft: Draft, problems: Iterable[Problem] = ()) -> None:
        self._start, self._assumptions, stated = resolve(draft, None, problems)
        self._rules = stated.rules or self._rules
        self._steps = steps_of(board_for(self._rules.players))
        self.state, self._taverns = self._start.copy(), ()
        self._start_assumptions = self._assumptions

    def _correct(self, draft: Draft, problems: Iterable[Problem] = ()) -> None:
        before = self.position
        self.state, assumptions, stated = resolve(draft, before, problems)
        self._assumptions += assumptions
        text = correction_lines(stated, before, self.position)
        self._entries.append(Correction(text))
        self._lines.append(text)


@lru_cache(maxsize=64)
def _seat_names(names: str, colours: str, players: int) -> SeatNames:
    return seat_names(split_labels(names, players) or (), split_labels(colours, players) or ())
