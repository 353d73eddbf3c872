"""A review saved with its record, as JSON.

It holds only what the searches found. Reasons, causes and words are made again on opening, by
replay, so a saved review opens in any language and cannot say what its record does not show.
"""

from __future__ import annotations

import json
from dataclasses import replace
from typing import Any

from hansa.coach.analysis.lines import Steps, played
from hansa.coach.analysis.played_moves import PlayedMove
from hansa.coach.analysis.searches.thinker import Thinker
from hansa.coach.results import Draw, Judgement, Review, ReviewedMove, Verdict
from hansa.coach.reviews import Reviewer
from hansa.coach.wording.catalogue import DEFAULT_LANGUAGE
from hansa.engine.errors import InputError, quoted
from hansa.engine.game import BoardSource, Game
from hansa.engine.maps.spelling import find_term
from hansa.engine.pauses import pause
from hansa.engine.terms import Marker
from hansa.search.options import Options
from hansa.search.results import Outlook

FORMAT = "hansa-review"
VERSION = 1

_MOST_STEPS = 600
_MOST_POINTS = 10_000
_ROUNDING = 1e-4
_FLAGS = ("forced", "unsure", "decided")


def saved_text(review: Review) -> str:
    """The document."""
    document = {
        "format": FORMAT,
        "version": VERSION,
        "record": review.game.record(),
        "assumptions": review.assumptions,
        "forbid": sorted(review.forbid),
        "seat": review.seats[0].seat if len(review.seats) == 1 else None,
        "total": review.total,
        "moves": [_saved_move(move) for move in review.moves],
        "draws": [
            {
                "afterMove": draw.after_move,
                "seat": draw.seat,
                "marker": draw.marker,
                "luck": draw.luck,
            }
            for draw in review.draws
        ],
    }
    return json.dumps(document, separators=(",", ":")) + "\n"


def is_saved(data: bytes) -> bool:
    """Whether a file is JSON, which no record is."""
    return data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{")


def _saved_move(move: ReviewedMove) -> dict[str, object]:
    pause()
    fields = {
        "number": move.number,
        "steps": [*map(str, move.steps)],
        "verdict": move.verdict,
        "winChanceLoss": move.win_chance_loss,
        "pointsLoss": move.points_loss,
        "seats": [(seat.win_chance, seat.expected_score) for seat in move.seats],
        "betterSeats": [(seat.win_chance, seat.expected_score) for seat in move.better_seats],
        "better": [*map(str, move.better)],
        "betterLine": [*map(str, move.better_line)],
        "reply": [*map(str, move.reply)],
        **{flag: getattr(move, flag) for flag in _FLAGS},
    }
    return {name: value for name, value in fields.items() if value}


class SavedReviewer(Reviewer):
    """Goes through a saved review as `Reviewer` goes through a game, but with no search."""

    def __init__(
        self,
        saved: str | bytes,
        *,
        language: str = DEFAULT_LANGUAGE,
        board: BoardSource | None = None,
    ) -> None:
        top = _read_document(saved)
        game = Game.from_record(top.get("record", str), board)
        options = Options(simulations=1, forbid=top.texts("forbid"))
        super().__init__(game, options, seat=top.get("seat", int, 0) or None, language=language)
        self._assumptions = tuple(top.texts("assumptions"))
        moves = top.members("moves")
        numbers = [move.whole("number", 1, len(self._played)) for move in moves]
        if numbers != sorted(set(numbers)):
            raise top.wrong("moves", "are not in the order of play")
        self._saved = dict(zip(numbers, moves, strict=True))
        self._wanted = [self._played[number - 1] for number in numbers]
        self._asked_for = top.whole("total", len(moves), len(self._played))
        self._draws = [self._draw(draw) for draw in top.members("draws")]

    def summary(self) -> Review:
        return replace(super().summary(), total=self._asked_for, assumptions=self._assumptions)

    def _judge(self, move: PlayedMove, thinker: Thinker) -> tuple[Game, Judgement, list[Draw]]:
        saved, game, steps = self._saved[move.number], self._replay.before(move.entry), move.steps
        if saved.texts("steps") != [*map(str, steps)]:
            raise saved.wrong("steps", "are not those of the record")
        better, players = saved.steps("better", game), game.rules.players
        verdict = saved.term("verdict", Verdict)
        if bool(better) == (verdict is Verdict.BEST):
            raise saved.wrong("better", "does not go with the verdict")
        judgement = Judgement(
            seat=move.seat,
            steps=tuple(steps),
            verdict=verdict,
            win_chance_loss=saved.number("winChanceLoss", 1),
            points_loss=saved.number("pointsLoss", _MOST_POINTS),
            seats=saved.outlooks("seats", players),
            better_seats=saved.outlooks("betterSeats", players) if better else (),
            better=better,
            better_line=saved.steps("betterLine", played(game, better)) if better else (),
            reply=saved.steps("reply", played(game, steps)),
            **{flag: saved.get(flag, bool, False) for flag in _FLAGS},
        )
        return game, judgement, []

    def _draw(self, saved: _Fields) -> Draw:
        luck, players = saved.get("luck", list), self._game.rules.players
        if len(luck) != players or not all(_is_within(each, -1, 1) for each in luck):
            raise saved.wrong("luck", "is not a change of win chance for each seat")
        return Draw(
            seat=saved.whole("seat", 1, players),
            marker=saved.term("marker", Marker),
            luck=tuple(luck),
            after_move=saved.whole("afterMove", 0, len(self._played)),
        )


def _read_document(saved: str | bytes) -> _Fields:
    try:
        data = json.loads(saved)
    except (ValueError, TypeError, RecursionError) as error:
        raise InputError(f"this is not a saved review: {error}", field="saved") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InputError(f'this is not a saved review: its format is not "{FORMAT}"', field="saved")
    if (version := data.get("version")) != VERSION:
        message = f"the saved review has version {quoted(version)}, and this hansa reads {VERSION}"
        raise InputError(message, field="saved")
    return _Fields(data, "")


def _is_within(value: object, low: float, high: float) -> bool:
    return isinstance(value, int | float) and low <= value <= high + _ROUNDING


class _Fields:
    """An object of the document. A value that is empty, 0 or false may be left out."""

    def __init__(self, data: dict[str, Any], path: str) -> None:
        self._data, self._path = data, path

    def wrong(self, name: str, how: str) -> InputError:
        return InputError(f"the saved review is damaged: {self._path}{name} {how}", field="saved")

    def get(self, name: str, kind: type, default: object = None) -> Any:
        value = default if self._data.get(name) is None else self._data[name]
        if type(value) is not kind:
            raise self.wrong(name, "is missing" if value is None else f"cannot be {quoted(value)}")
        return value

    def whole(self, name: str, low: int, high: int) -> int:
        value: int = self.get(name, int)
        if not low <= value <= high:
            raise self.wrong(name, f"is not from {low} to {high}")
        return value

    def number(self, name: str, high: float) -> float:
        if not _is_within(value := self._data.get(name, 0), 0, high):
            raise self.wrong(name, f"is not a number from 0 to {high}")
        return float(value)

    def term(self, name: str, terms: Any) -> Any:
        word = self.get(name, str)
        try:
            return find_term(terms, word)
        except InputError:
            raise self.wrong(name, f"cannot be {quoted(word)}") from None

    def texts(self, name: str) -> list[str]:
        texts: list[str] = self.get(name, list, [])
        if not all(isinstance(text, str) and text.isprintable() for text in texts):
            raise self.wrong(name, "is not a list of texts")
        return texts

    def members(self, name: str) -> list[_Fields]:
        members = self.get(name, list)
        if not all(isinstance(member, dict) for member in members):
            raise self.wrong(name, "is not a list of objects")
        return [_Fields(member, f"{name}[{index}].") for index, member in enumerate(members)]

    def outlooks(self, name: str, players: int) -> tuple[Outlook, ...]:
        pairs = self.get(name, list)
        if len(pairs) != players or not all(
            isinstance(pair, list)
            and len(pair) == 2
            and _is_within(pair[0], 0, 1)
            and _is_within(pair[1], -_MOST_POINTS, _MOST_POINTS)
            for pair in pairs
        ):
            raise self.wrong(name, "is not a win chance and a score for each seat")
        return tuple(Outlook(*pair) for pair in pairs)

    def steps(self, name: str, game: Game) -> Steps:
        texts, game, steps = self.texts(name), game.copy(), []
        if len(texts) > _MOST_STEPS:
            raise self.wrong(name, f"has more than {_MOST_STEPS} steps")
        for text in texts:
            try:
                steps.append(game.legal_step(text))
            except InputError:
                raise self.wrong(name, f"has {quoted(text)}, which cannot be played") from None
            game.play(steps[-1])
        return tuple(steps)
