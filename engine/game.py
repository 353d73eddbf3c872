"""A game: where it started, what has been played since, and where it stands."""

from __future__ import annotations

import os
import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from importlib import import_module
from typing import Any, NamedTuple, Protocol, TypeAlias, cast

from hansa.engine.core.queries import controllers, network_sizes
from hansa.engine.core.state import State
from hansa.engine.drafts.value_checks import checked_rules
from hansa.engine.errors import InputError, NoMoveError, NotationError, PositionError
from hansa.engine.maps.boards import Board
from hansa.engine.maps.choice import BoardName, Given, choose_board, name_of
from hansa.engine.pauses import pause
from hansa.engine.position import Draft, Position, Score
from hansa.engine.steps import Step
from hansa.engine.terms import (
    BASE_MAP,
    STARTING_MARKERS,
    Edition,
    Ending,
    HouseRule,
    Marker,
    Phase,
    Rules,
)
from hansa.engine.text.free_headers import Headers
from hansa.engine.text.records import read_correction, read_record
from hansa.engine.text.rule_headers import checked_taverns
from hansa.engine.text.seat_labels import join_labels, split_labels
from hansa.engine.text.transcript import Correction as Correction
from hansa.engine.text.transcript import Transcript


class Message(Protocol):
    """One of `hansa.v1`."""

    def SerializeToString(self) -> bytes: ...


BoardSource: TypeAlias = "str | os.PathLike[str] | Board | Message"
"""A map's name, a board's JSON file, a game's `board`, or a `hansa.v1.Board`."""

# What draws a game in a notebook, and what reads messages. They are looked up late, as the engine
# itself never needs them.
_PAINTER = "hansa.coach.picture.board"
_BOARD_READER = "hansa.wire.messages.boards"
_POSITION_READER = "hansa.wire.messages.positions"


class History(NamedTuple):
    """Playing each entry into `start`, a game of its own, gives the game again."""

    start: Game
    entries: tuple[Step | Correction, ...]


class Game:
    """A game of Hansa Teutonica. Start one with `new`, `from_record` or `from_position`.

    Seats count from 1. A call that raises leaves the game as it was.
    """

    def __init__(self, transcript: Transcript) -> None:
        if not isinstance(transcript, Transcript):
            raise TypeError("start a game with Game.new, Game.from_record or Game.from_position")
        self._transcript = transcript

    @classmethod
    def new(
        cls,
        players: int = 3,
        rules: Edition | str = "classic",
        *,
        board: BoardSource = BASE_MAP,
        house: Iterable[HouseRule | str] = (),
        taverns: Iterable[Marker | str] | None = None,
        seed: int | None = None,
    ) -> Game:
        """A game at its start. Unless they are given, `seed` shuffles the taverns' markers."""
        listed = house if isinstance(house, str) or not isinstance(house, Iterable) else [*house]
        chosen = checked_rules(rules, players, listed, BASE_MAP if board is None else _given(board))
        if taverns is None:
            taverns = random.Random(seed).sample(STARTING_MARKERS[chosen.edition], 3)
        return cls(Transcript.new(chosen, checked_taverns(chosen, taverns)))

    @classmethod
    def from_record(cls, record: str | bytes, board: BoardSource | None = None) -> Game:
        """The game as it stands at the end of a record. An `InputError` names the line at fault.

        A record names its map, so only one that is played on a changed board needs `board`.
        """
        return cls(read_record(record, _given(board)))

    @classmethod
    def from_position(
        cls, position: Position | Draft | Message, board: BoardSource | None = None
    ) -> Game:
        """A game that starts at a position, which may be a `hansa.v1.Position`.

        A `PositionError` lists all that is wrong with it.
        """
        if _is_message(position, "Position"):
            read = import_module(_POSITION_READER).position_from_proto(position, _given(board))
            return cls(read._transcript)
        if not isinstance(position, Position | Draft):
            kind = type(position)
            raise PositionError(f"expected a position, not a {kind.__module__}.{kind.__name__}")
        draft = position if isinstance(position, Draft) else position.draft()
        if board is not None and isinstance(rules := draft.rules, Rules):
            own = rules.board
            named = name_of(own) if isinstance(own, Board) else BoardName(own)
            chosen = choose_board(named, _given(board), rules.players)
            draft = replace(draft, rules=replace(rules, board=chosen))
        return cls(Transcript.typed(draft))

    def copy(self) -> Game:
        """An independent game with the same history."""
        return type(self)(self._transcript.copy())

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_record, (self.record(), self.rules.board)

    def legal_steps(self) -> list[Step]:
        """Every legal step, and none once the game is over."""
        return self._transcript.legal_steps()

    def play(self, step: Step | Correction | str) -> None:
        """Play one step. Its text may be spelt in any way that a record may."""
        transcript = self._transcript
        if isinstance(step, Step):
            if not transcript.play_known(step.text):
                transcript.play_step(step, step.text)
        elif isinstance(step, str):
            if not transcript.play_known(step):
                bare = step.partition("#")[0].strip().removesuffix(";")
                transcript.play_words(transcript.words(bare), bare)
        elif isinstance(step, Correction):
            self.correct(step.text)
        else:
            raise NotationError(f"a step is a Step or its text, not {type(step).__name__}")

    def legal_step(self, step: Step | str) -> Step:
        """The legal step that this one stands for, or the error that `play` would raise."""
        if isinstance(step, Correction):
            raise NotationError("a correction is not a step")
        pause()
        trial = Game(self._transcript.without_history())
        trial.play(step)
        return cast(Step, trial._transcript.entries[-1])

    def correct(self, correction: str | Draft) -> None:
        """Change the position by position lines, or a draft, and note that in the record."""
        if isinstance(correction, Draft):
            self._transcript.correct(correction)
        else:
            read_correction(self._transcript, correction)

    def sample_draw(self, rng: random.Random | None = None) -> Step:
        """A `draw`, as likely as its kind is among the unseen markers. It is not played."""
        if self.phase is not Phase.DRAW:
            raise NoMoveError("no marker is to be drawn now")
        return self._transcript.steps[self.state.sample_draw((rng or random).getrandbits(64))]

    def scores(self) -> tuple[Score, ...]:
        """Each seat's score, as if the game ended now."""
        return tuple(map(Score.of, self.state.scores()))

    @property
    def state(self) -> State:
        """The Cython side, for the search. Not public."""
        return self._transcript.state

    @property
    def headers(self) -> Headers:
        """The record's free header lines, such as `date` or `result`: a mapping to read or set."""
        return self._transcript.headers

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
        return self._transcript.rules

    @property
    def board(self) -> Board:
        """The side in play."""
        return self.state.board

    @property
    def position(self) -> Position:
        """Where the game stands."""
        return self._transcript.position

    @property
    def assumptions(self) -> tuple[str, ...]:
        """What was assumed where something was left out, and the headers that were only kept."""
        return self._transcript.assumptions + tuple(
            f"The {key} are not used, since they are not one for each seat: put commas between."
            for key, value in zip(("names", "colours"), self.headers.seat_labels(), strict=True)
            if value and split_labels(value, self.rules.players) is None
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
        return History(type(self)(self._transcript.at_start()), tuple(self._transcript.entries))

    def record(self) -> str:
        """The whole game in the canonical spelling, one step a line."""
        return self._transcript.record()

    def position_record(self) -> str:
        """A record that starts from a typed position: this one."""
        return self._transcript.position_record()

    def __repr__(self) -> str:
        doing = f"p{self.to_move} to move" if self.to_move else self.phase
        table = f"{self.rules.edition}, {self.rules.players} players"
        if self.rules.board != BASE_MAP:
            table += f", {name_of(self.board)}"
        return f"<Game {table}, round {self.round}, {doing}>"

    def _repr_svg_(self) -> str:
        return str(import_module(_PAINTER).render_board(self))

    def _labels(self, key: str) -> tuple[str, ...]:
        players = self.rules.players
        return split_labels(self.headers.get(key, ""), players) or ("",) * players

    def _set_labels(self, key: str, labels: Sequence[str]) -> None:
        if isinstance(labels, str) or len(labels) not in (0, self.rules.players):
            raise InputError(f"give one for each of the {self.rules.players} seats", field=key)
        if any(labels):
            self.headers[key] = join_labels(labels)
        else:
            self.headers.pop(key, None)


def _is_message(value: object, name: str) -> bool:
    return getattr(getattr(value, "DESCRIPTOR", None), "full_name", None) == f"hansa.v1.{name}"


def _given(board: BoardSource | None) -> Given | None:
    if _is_message(board, "Board"):
        return cast(Board, import_module(_BOARD_READER).board_from_proto(board))
    if isinstance(board, os.PathLike) or (isinstance(board, str) and set(board) & set("./\\")):
        return cast(Given, import_module(_BOARD_READER).read_board_file(board))
    return cast(Given | None, board)
