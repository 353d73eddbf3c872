"""A game's state together with what has led to it. `Game` and the record reader both write here."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from hansa.engine.core.convert import to_position
from hansa.engine.core.state import State
from hansa.engine.drafts.resolve import resolve
from hansa.engine.errors import IllegalStepError, InputError, NotationError, Problem, quoted
from hansa.engine.position import Draft, Position
from hansa.engine.steps import Step, encode, steps_of
from hansa.engine.terms import Marker, Phase, Rules, StepKind
from hansa.engine.text.free_headers import Headers
from hansa.engine.text.notation import nearest_steps, read_step
from hansa.engine.text.position_reader import SPELT_KEYWORDS
from hansa.engine.text.position_writer import correction_lines, position_lines
from hansa.engine.text.refusals import why_illegal
from hansa.engine.text.rule_headers import rules_text
from hansa.engine.text.seat_labels import split_labels
from hansa.engine.text.tokeniser import SeatNames, Words, seat_names


@dataclass(frozen=True)
class Correction:
    """Position lines that changed a game in mid-play. `Game.play` takes one, to replay it."""

    text: str

    def __str__(self) -> str:
        return self.text


class Transcript:
    """Made from checked rules, by `new` or `typed`. A call that raises changes nothing."""

    def __init__(self, rules: Rules, start: State) -> None:
        self.rules = rules
        self.steps = steps_of(start.board)
        self.headers = Headers()
        self.state = start.copy()
        self.assumptions: tuple[str, ...] = ()
        self.entries: list[Step | Correction] = []
        self._lines: list[str] = []
        self._start = start
        self._start_assumptions: tuple[str, ...] = ()
        self._taverns_line = self._start_lines = ""
        self._position: tuple[bytes, Position] | None = None

    @classmethod
    def new(cls, rules: Rules, taverns: tuple[Marker, ...]) -> Transcript:
        """A game from its set-up."""
        transcript = cls(rules, State.start(rules, taverns))
        transcript._taverns_line = f"taverns: {' '.join(taverns)}\n"
        return transcript

    @classmethod
    def typed(cls, draft: Draft, problems: Iterable[Problem] = ()) -> Transcript:
        """A game from a position."""
        state, assumptions, stated = resolve(draft, None, problems)
        assert stated.rules is not None
        transcript = cls(stated.rules, state)
        transcript.assumptions = transcript._start_assumptions = assumptions
        return transcript

    def copy(self) -> Transcript:
        twin = self.without_history()
        twin.entries, twin._lines = self.entries.copy(), self._lines.copy()
        return twin

    def without_history(self) -> Transcript:
        """A copy to try steps in, at a cost that does not grow with the game. It has no record."""
        twin = object.__new__(Transcript)
        vars(twin).update(vars(self))
        twin.state, twin.headers = self.state.copy(), self.headers.copy()
        twin.entries, twin._lines = [], []
        return twin

    def at_start(self) -> Transcript:
        """A copy from before the first entry."""
        twin = self.without_history()
        twin.state, twin.assumptions = self._start.copy(), self._start_assumptions
        return twin

    @property
    def position(self) -> Position:
        key = self.state.key()
        if self._position is None or self._position[0] != key:
            self._position = key, to_position(self.state)
        return self._position[1]

    def record(self) -> str:
        if not (self._taverns_line or self._start_lines):
            self._start_lines = position_lines(to_position(self._start)) + "\n"
        top = rules_text(self.rules) + self._taverns_line + self.headers.text()
        return f"{top}\n{self._start_lines}" + "\n".join(self._lines) + "\n" * bool(self._lines)

    def position_record(self) -> str:
        return f"{rules_text(self.rules)}{self.headers.text()}\n{position_lines(self.position)}\n"

    def legal_steps(self) -> list[Step]:
        steps = self.steps
        return [steps[code] for code in self.state.legal_codes()]

    def words(self, text: str) -> Words:
        """The words of a statement, ready to be read with this game's board and names."""
        players = self.rules.players
        names = _seat_names(*self.headers.seat_labels(), players)
        return Words(text, self.steps.board, players, names)

    def play_known(self, text: str) -> bool:
        """The fast way: play a legal step whose canonical spelling has been met before."""
        code = self.steps.codes.get(text)
        if code is None or not self.state.play(code):
            return False
        self.entries.append(self.steps[code])
        self._lines.append(text)
        return True

    def play_words(self, words: Words, text: str) -> None:
        """Play a step in any spelling."""
        try:
            step = read_step(words, SPELT_KEYWORDS)
        except NotationError as error:
            raise self._refusal(NotationError, text, f"is not a step: {error}") from None
        self.play_step(step, text)

    def play_step(self, step: Step, text: str) -> None:
        """Play a step whose names may have any spelling. An error quotes `text`."""
        try:
            step = self._with_owner(self.steps[encode(self.steps.board, step)])
        except NotationError as error:
            raise self._refusal(NotationError, text, f"is not a step: {error}") from None
        if not self.play_known(step.text):
            reason = why_illegal(self.state, self.position, self.steps.codes[step.text])
            raise self._refusal(IllegalStepError, text, f"is illegal: {reason}")

    def correct(self, draft: Draft, problems: Iterable[Problem] = ()) -> None:
        before = self.position
        self.state, assumptions, stated = resolve(draft, before, problems)
        self.assumptions += tuple(new for new in assumptions if new not in self.assumptions)
        text = correction_lines(stated, before, self.position)
        self.entries.append(Correction(text))
        self._lines.append(text)

    def _with_owner(self, step: Step) -> Step:
        """People may name their own piece's owner, or leave out a rival's where only one fits."""
        if step.kind not in (StepKind.LIFT, StepKind.DROP):
            return step
        if self.state.phase not in (Phase.MOVING3, Phase.MOVING2):
            if step.owner and step.owner == self.state.to_move:
                return self.steps[encode(self.steps.board, replace(step, owner=None))]
        elif step.owner is None:
            meant = step.kind, step.route, step.shape, step.ship
            fits = [s for s in self.legal_steps() if (s.kind, s.route, s.shape, s.ship) == meant]
            if len(fits) == 1:
                return fits[0]
        return step

    def _refusal(self, error: type[InputError], text: str, reason: str) -> InputError:
        legal = self.legal_steps()
        near = nearest_steps(text, legal)
        message = f"{quoted(text.strip())} {reason}{'' if reason.endswith('?') else '.'}"
        if near:
            more = f"; and {len(legal) - len(near)} more" if len(legal) > len(near) else ""
            message += f" Legal here: {'; '.join(near)}{more}"
        return error(message, suggestions=near)


@lru_cache(maxsize=64)
def _seat_names(names: str, colours: str, players: int) -> SeatNames:
    return seat_names(split_labels(names, players) or (), split_labels(colours, players) or ())
