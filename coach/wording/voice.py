"""A voice: a language, what a table calls its seats, and which of them is being spoken to."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from hansa.coach.wording.catalogue import DEFAULT_LANGUAGE, Catalogue, catalogue
from hansa.engine.game import Game

YOU = "you"
"""What a message is given in place of a name, for the seat that is spoken to."""

_LONGEST_NAME = 60


@dataclass(frozen=True)
class Voice:
    """`say` gives a message of the catalogue."""

    say: Catalogue
    names: tuple[str, ...]
    you: int | None = None

    @classmethod
    def of(cls, game: Game, language: str = DEFAULT_LANGUAGE, you: int | None = None) -> Voice:
        """Speak of a game's seats by name and colour, as far as it has them."""
        say = catalogue(language)
        labels = [_label(game, seat, say) for seat in range(1, game.rules.players + 1)]
        names = (
            say("text-aside", text=label, aside=say("word-seat", seat=seat))
            if labels.count(label) > 1 or label == YOU
            else label
            for seat, label in enumerate(labels, 1)
        )
        return cls(say, tuple(names), you)

    def name(self, seat: int) -> str:
        """`Anna (red)`, `Anna`, `Red` or `Seat 2`."""
        return self.names[seat - 1]

    def who(self, seat: int | None) -> str | None:
        """A seat as the `$player` or `$rival` of a message."""
        if seat is None:
            return None
        return YOU if seat == self.you else self.name(seat)

    def several(self, seats: Iterable[int]) -> str:
        """Seats as the subject of a sentence."""
        return self.say.listed(
            self.say("text-you") if s == self.you else self.name(s) for s in seats
        )

    def sentence(self, text: str) -> str:
        """A phrase with a capital and a full stop."""
        return self.say("text-sentence", text=capital(text))

    def paragraph(self, sentences: Iterable[str]) -> str:
        """Sentences in a row. Empty ones are left out."""
        return self.say("text-gap").join(filter(None, sentences))

    def clauses(self, clauses: Iterable[str]) -> str:
        """What one subject does, as a list."""
        *most, last = clauses
        if not most:
            return last
        gap, joint = self.say("text-clause-gap"), f" {self.say('text-and')} "
        long = any(gap in clause or joint in clause for clause in most)
        return self.say("text-clauses", most=gap.join(most), last=last, long=long)

    def percent(self, chance: float) -> str:
        """A chance in whole percent. Only certainty reads as 0% or 100%."""
        edge = "low" if 0 < chance <= 0.005 else "high" if 0.995 <= chance < 1 else "none"
        return self.say("text-percent", percent=round(100 * chance), edge=edge)


def _label(game: Game, seat: int, say: Catalogue) -> str:
    name, colour = (text[seat - 1][:_LONGEST_NAME] for text in (game.names, game.colours))
    as_name = capital(say("word-colour", colour=colour)) if colour else ""
    if name.casefold() in ("", colour, as_name.casefold()):
        label = as_name or say("word-seat", seat=seat)
    elif colour:
        label = say("text-aside", text=name, aside=say("text-colour", colour=colour))
    else:
        label = name
    # A name must not be able to move a terminal's cursor or turn the text around.
    return "".join(letter if letter.isprintable() else " " for letter in label)


def capital(text: str) -> str:
    """The text with a capital first letter, and the rest untouched."""
    return text[:1].upper() + text[1:]


def notation(steps: Iterable[object]) -> str:
    """Steps on one line, as a record has them."""
    return "; ".join(map(str, steps))
