"""The steps with which a request lets its reply start."""

from __future__ import annotations

from collections.abc import Sequence

from hansa.engine.errors import IllegalStepError, InputError
from hansa.engine.game import Game
from hansa.engine.steps import Step, encode
from hansa.engine.text.notation import read_step
from hansa.engine.text.tokeniser import Words, seat_names
from hansa.search.options import Options
from hansa.search.tree.candidates import forbidden_set, worth_searching


def first_step_codes(game: Game, options: Options) -> frozenset[int]:
    """Their codes, or none if the request names no step. Raises `InputError` if none is left."""
    asked = _codes(game, options.first_steps, "first_steps", skip_illegal=False)
    if not options.allowed_steps:
        return asked
    allowed = _codes(game, options.allowed_steps, "allowed_steps", skip_illegal=True)
    if not allowed:
        raise InputError(
            "none of allowed_steps is legal here, so the two games differ: compare the positions",
            field="allowed_steps",
        )
    if not asked:
        return frozenset(worth_searching(game.state, forbidden_set(options.forbid), [*allowed]))
    if asked.isdisjoint(allowed):
        raise InputError("none of first_steps is among allowed_steps", field="first_steps")
    return asked & allowed


def _codes(
    game: Game, steps: Sequence[Step | str], field: str, *, skip_illegal: bool
) -> frozenset[int]:
    codes = set()
    for index, step in enumerate(steps):
        try:
            codes.add(encode(game.board, game.legal_step(step)))
        except InputError as error:
            if not (skip_illegal and _is_well_formed(game, step, error)):
                problem = error.problems[0]
                raise type(error)(
                    problem.message, field=f"{field}[{index}]", suggestions=problem.suggestions
                ) from None
    return frozenset(codes)


def _is_well_formed(game: Game, step: object, error: InputError) -> bool:
    """Whether a refused step could be legal by other rules, such as a reward that is not here."""
    if isinstance(step, Step) or isinstance(error, IllegalStepError):
        return True
    try:
        read_step(Words(str(step), game.board, game.rules.players, seat_names((), ())))
    except InputError:
        return False
    return True
