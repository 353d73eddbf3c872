"""Hints: what to do and why, in three depths."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from hansa.coach.analysis.causes import explained, plan_causes
from hansa.coach.analysis.dangers import Lookout
from hansa.coach.analysis.ideas import main_idea
from hansa.coach.analysis.lines import Steps, parts_of, played
from hansa.coach.analysis.reasons import plan_reasons
from hansa.coach.analysis.searches import forecasting
from hansa.coach.analysis.searches.choices import looking_ahead, other_choices, whole_turn
from hansa.coach.analysis.searches.judging import judge
from hansa.coach.analysis.searches.thinker import Thinker, check_plain
from hansa.coach.analysis.tactics import Line
from hansa.coach.analysis.threats import find_threats
from hansa.coach.results import Choice, Hint, HintDepth
from hansa.coach.wording.catalogue import DEFAULT_LANGUAGE, read_language
from hansa.coach.wording.clauses import Clauses
from hansa.coach.wording.comments import commented
from hansa.coach.wording.notes import nudge, worded_cause, worded_threat
from hansa.coach.wording.phrases import own_line
from hansa.coach.wording.plans import tell_plan, worded_forecast
from hansa.coach.wording.voice import Voice
from hansa.engine.errors import InputError, quoted
from hansa.engine.game import Game
from hansa.engine.maps.spelling import find_term
from hansa.engine.steps import Step
from hansa.search.options import TOP_LEVEL, Options
from hansa.search.results import Suggestion
from hansa.search.stop import Stop
from hansa.search.suggest import check_request

Move = Step | str | Iterable[Step | str]

DEFAULT_TIME_MS = 500
MOST_ASKED_STEPS = 200

# Many of the search's next best moves only play the same turn in another order.
_CANDIDATES = 7
# Of the time. The rest goes to glances, threats, the forecast and any move asked about.
_PLAN_SHARE = 0.5
_PLAN_SHARE_WITH_MOVE = 0.2
_CLOCK_SHARE = 0.05
# In value. Less than this may be the noise of an alternative's shorter search.
_CLEARLY_BETTER = 0.08


def hint(
    game: Game,
    *,
    depth: HintDepth | str = HintDepth.STEPS,
    move: Move = (),
    language: str = DEFAULT_LANGUAGE,
    **options: Any,
) -> Hint:
    """Advise the seat to move. `depth` is `nudge`, `plan` or `steps`.

    `move` asks about a move of one's own, as steps or as text with `;` between them. The answer
    is the hint's `judgement`. The options are those of `hansa.suggest` that set how hard to
    think, with half a second as the default, and `forbid`. `language` is `en`, `de` or `zh-Hant`.
    """
    return advise(game, Options(**options), depth=depth, move=move, language=language)


def check_hint(game: Game, options: Options, move: Move = ()) -> Steps:
    """Raise what `advise` would, without searching. Return the steps of the move asked about."""
    check_plain(options, "a hint")
    check_request(game, options)
    return _own_steps(game, move)


def read_depth(depth: HintDepth | str) -> HintDepth:
    """The depth that a word names."""
    try:
        return find_term(HintDepth, depth)
    except InputError:
        message = f"depth cannot be {quoted(depth)}: choose from {', '.join(HintDepth)}"
        raise InputError(message, field="depth") from None


def advise(
    game: Game,
    options: Options,
    *,
    depth: HintDepth | str = HintDepth.STEPS,
    move: Move = (),
    language: str = DEFAULT_LANGUAGE,
    forecast: bool = True,
    stop: Stop | None = None,
    deadline: float | None = None,
) -> Hint:
    """`hint`, with a stop flag and a deadline that work as they do for `think`."""
    depth = read_depth(depth)
    asked = check_hint(game, options, move)
    seat = game.to_move or 0
    language = read_language(language)
    thinker = Thinker(_with_budget(options), stop, deadline)
    share = _PLAN_SHARE_WITH_MOVE if asked else _PLAN_SHARE
    best = thinker.think(game, share, whole_turn=True, alternatives=_CANDIDATES)
    if options.level == TOP_LEVEL:
        best = _with_best_first(best)

    turn = whole_turn(game, best, thinker)
    line = Line(game, looking_ahead(game, best, turn, thinker), len(turn))
    lookout = Lookout(thinker.forbid, thinker.is_hurried)
    reasons = plan_reasons(line.parts, len(turn))
    causes = plan_causes(line, lookout)
    threats = find_threats(game, turn, lookout)
    voice = Voice.of(game, language, you=seat)
    advice = Hint(
        seat=seat,
        depth=depth,
        nudge=nudge(main_idea(line, reasons, causes, threats), voice),
        assumptions=game.assumptions,
    )
    if asked:
        judgement = explained(
            game, judge(game, asked, thinker, choice=best, with_reply=True), lookout
        )
        advice = replace(advice, judgement=commented(game, judgement, voice, asked=True))
    if depth is HintDepth.NUDGE:
        return advice
    planned = played(game, turn)
    ahead = forecasting.forecast(planned, seat, thinker) if forecast else None
    advice = replace(
        advice,
        plan=tuple(tell_plan(line.parts, len(turn), reasons, voice)),
        reasons=Clauses(line.parts, game, voice).worded(reasons),
        causes=tuple(worded_cause(game, cause, voice, error=False) for cause in causes),
        threats=tuple(worded_threat(game, threat, voice) for threat in threats),
        seats=best.seats,
        forecast=ahead and worded_forecast(ahead, voice, is_over=planned.is_over),
    )
    if depth is HintDepth.PLAN:
        return advice
    others = tuple(
        Choice(steps=move.steps, text=own_line(parts_of(game, steps), voice), seats=move.seats)
        for move, steps in other_choices(game, best, turn, thinker)
    )
    return replace(
        advice, steps=best.steps, line=line.steps[len(best.steps) :], alternatives=others
    )


def _with_best_first(found: Suggestion) -> Suggestion:
    """The search fixes a turn step by step, and may see too late what another turn avoids."""
    best = max(found.alternatives, key=lambda other: other.value, default=None)
    if best is None or best.value < found.value + _CLEARLY_BETTER:
        return found
    others = [other for other in found.alternatives[1:] if other is not best]
    fields = {name: value for name, value in vars(best).items() if name != "visits"}
    return replace(found, **fields, alternatives=(best, *others))


def _with_budget(options: Options) -> Options:
    if options.clock is not None:
        spare = max(1, round(options.clock.remaining_ms * _CLOCK_SHARE))
        return replace(options, clock=None, time_ms=min(options.time_ms or DEFAULT_TIME_MS, spare))
    if options.time_ms is None and options.simulations is None and options.level == TOP_LEVEL:
        return replace(options, time_ms=DEFAULT_TIME_MS)
    return options


def move_texts(move: Move) -> list[str]:
    """The text of each step in the move asked about."""
    items = move if isinstance(move, Iterable) and not isinstance(move, str) else [move]
    texts = [text for item in items for text in str(item).replace("\n", ";").split(";")]
    texts = [text for text in texts if text.strip()]
    if len(texts) > MOST_ASKED_STEPS:
        raise InputError(f"a move has at most {MOST_ASKED_STEPS} steps", field="move")
    return texts


def _own_steps(game: Game, move: Move) -> Steps:
    """Read the move asked about, and check that it is legal and all the mover's."""
    seat, game = game.to_move, game.copy()
    steps = []
    for text in move_texts(move):
        if game.to_move != seat:
            message = (
                f"{quoted(text.strip())} is not a decision of the seat that asks: leave it out"
            )
            raise InputError(message, field="move")
        try:
            steps.append(game.legal_step(text))
        except InputError as error:
            raise error.at(field="move") from None
        game.play(steps[-1])
    return tuple(steps)
