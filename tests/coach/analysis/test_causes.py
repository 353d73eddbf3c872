"""Each cause, in a given line, so that no evaluator's taste comes into it."""

from dataclasses import replace

import pytest

from hansa.coach.analysis.causes import move_causes, plan_causes
from hansa.coach.analysis.dangers import Lookout
from hansa.coach.analysis.tactics import Line
from hansa.coach.results import CauseKind, Judgement, Verdict
from hansa.coach.wording.catalogue import languages
from hansa.coach.wording.notes import worded_cause
from hansa.coach.wording.voice import Voice
from tests.coach.causes import confirm_cause
from tests.coach.support import line_of, played
from tests.engine.support import typed

GOSLAR, MINDEN, STENDAL = "Goslar-Magdeburg", "Bremen-Minden", "Magdeburg-Stendal"
PUSH = f"displace p2:t {GOSLAR} with t pay 1t"

# The position, the plan, what follows it, and words that the cause's text holds.
PLANS = {
    "otherwise": (
        f"route {GOSLAR} p2:t\nseat p2 supply 1t",
        f"place t {GOSLAR}; income 3t; end",
        "",
        f"Otherwise Seat 2 could claim {GOSLAR} for an office in Goslar next turn.",
    ),
    "squat": (f"route {MINDEN} p2:t p2:t", f"place t {MINDEN}; end", "", "its other 2 posts"),
    "bait": (
        f"route {GOSLAR} p2:t",
        f"place t {GOSLAR}; end",
        f"displace p1:t {GOSLAR} with t pay 1t; drop t {STENDAL}; add t {STENDAL}",
        "takes your pieces on the board from 1 to 2",
    ),
    "trap": (
        "seat p1 markers remove3",
        "income 3t; end",
        f"place t {MINDEN}; place t {MINDEN}; end; end; use remove3; remove p2:t {MINDEN}; "
        f"remove p2:t {MINDEN}; done",
        "your remove-3 marker then clears them all off it",
    ),
    "toll": (
        f"route {GOSLAR} p1:t p1:t\nroute Goslar-Hildesheim p2:t p2:t p2:t",
        f"claim {GOSLAR} office Goslar; end",
        "claim Goslar-Hildesheim none",
        "Holding Goslar taxes its routes",
    ),
    "hasten": (
        f"seat p1 prestige 16\ncity Goslar p1\nroute {GOSLAR} p1:t p1:t",
        f"claim {GOSLAR} none; end",
        "",
        "while you lead: the most prestige is then 17 of 20",
    ),
    "delay": (
        f"seat p2 prestige 19\ncity Goslar p2\nroute {GOSLAR} p1:t p1:t",
        "income 3t; end",
        "",
        "but Seat 2 would win",
    ),
    "gathers": (
        f"route {STENDAL} p1:t",
        f"place t {MINDEN}; end",
        f"end; end; lift t {MINDEN}; drop t {STENDAL}",
        f"holds 2 of the 3 posts on {STENDAL}",
    ),
    "refill": (
        "seat p1 supply none",
        "income 3t; end",
        f"end; end; place t {MINDEN}; place t {MINDEN}",
        "takes 2 pieces from a supply that is empty",
    ),
}

# The position, the move, the reply, the better turn, and the words.
MISTAKES = {
    "free-fill": (
        f"route {GOSLAR} p2:t\nroute {STENDAL} p2:t\nmarker {STENDAL} swap",
        PUSH,
        f"drop t {STENDAL}; add t {STENDAL}; end",
        "income 3t; end",
        f"lets Seat 2 fill {STENDAL} for free, where the swap marker lies",
    ),
    "trapped": (
        f"seat p2 markers remove3\nroute {MINDEN} p1:t",
        f"place t {MINDEN}",
        f"end; use remove3; remove p1:t {MINDEN}; remove p1:t {MINDEN}; done",
        "income 3t; end",
        f"can cut Seat 1's pieces on {MINDEN} from 2 to 0",
    ),
    "break-up": (
        f"route {GOSLAR} p1:t p1:t",
        f"lift t {GOSLAR}; drop t {MINDEN}",
        "end",
        "income 3t; end",
        f"breaks up Seat 1's own full route {GOSLAR}",
    ),
    "allows": (
        f"route {GOSLAR} p1:t p2:t",
        f"lift t {GOSLAR}; drop t {MINDEN}",
        f"end; place t {GOSLAR}; claim {GOSLAR} office Goslar",
        f"{PUSH}; drop t {STENDAL}; done; end",
        f"on {GOSLAR} from 1 to 0, it lets Seat 2 claim {GOSLAR} for an office in Goslar",
    ),
    "misses": (
        f"route {GOSLAR} p1:t p1:t",
        "income 3t",
        "end",
        f"claim {GOSLAR} office Goslar; end",
        f"misses the chance to claim {GOSLAR} for an office in Goslar in this turn",
    ),
    "pays-toll": (
        f"city Goslar p2\nroute {GOSLAR} p1:t p1:t",
        f"claim {GOSLAR} none",
        "end",
        "income 3t; end",
        "pays prestige to Seat 2, who controls Goslar",
    ),
    "idle": ("", "end", "end", "income 3t; end", "throws away 2 actions"),
    "costly": (
        f"route {GOSLAR} p2:t",
        PUSH,
        f"drop t {STENDAL}; add t {STENDAL}; end",
        "income 3t; end",
        "takes Seat 2 from 1 to 2 pieces on the board",
    ),
    "exposed": (
        f"route {MINDEN} p1:t",
        f"place t {MINDEN}",
        f"end; place t {MINDEN}",
        "income 3t; end",
        "Seat 2 gets in the way",
    ),
    "slower": ("", "income 3t", "end", f"place t {MINDEN}; end", "with 0 of its 3 posts"),
    "runs-dry": (
        "seat p1 supply 1t",
        f"place t {MINDEN}",
        "end",
        "income 3t; end",
        "where the better turn keeps 4 pieces",
    ),
}


def check(game, causes, kind, words, *lines, you=None):
    (cause,) = (cause for cause in causes if cause.kind == kind)
    texts = {
        language: worded_cause(game, cause, Voice.of(game, language, you), error=not you).text
        for language in languages()
    }
    assert words in texts["en"]
    assert len(set(texts.values())) == len(texts)
    confirm_cause(game, replace(cause, text=texts["en"]), *lines)
    wrong = {"before": cause.before + 1} if cause.before is not None else {"route": STENDAL}
    with pytest.raises(AssertionError):
        confirm_cause(game, replace(cause, **wrong), *lines)


def test_every_kind_has_a_case():
    assert {*PLANS, *MISTAKES} == set(CauseKind)


@pytest.mark.parametrize("kind", PLANS)
def test_a_plans_idea_is_named(kind):
    lines, plan, rest, words = PLANS[kind]
    game = typed(f"turn p1\n{lines}")
    steps = line_of(game, f"{plan}; {rest}".rstrip("; "))
    causes = plan_causes(Line(game, steps, plan.count(";") + 1), Lookout())
    check(game, causes, kind, words, steps, you=1)


@pytest.mark.parametrize("kind", MISTAKES)
def test_a_mistakes_cause_is_named(kind):
    lines, move, reply, better, words = MISTAKES[kind]
    game = typed(f"turn p1\n{lines}")
    steps = line_of(game, move)
    judgement = Judgement(
        seat=1,
        steps=steps,
        verdict=Verdict.MISTAKE,
        seats=(),
        reply=line_of(played(game, steps), reply),
        better=line_of(game, better),
    )
    causes = move_causes(game, judgement, Lookout())
    check(game, causes, kind, words, steps + judgement.reply, judgement.better)


def test_what_the_better_turn_does_too_is_not_blamed():
    game = typed(f"turn p1\ncity Goslar p2\nroute {GOSLAR} p1:t p1:t")
    steps, better = (line_of(game, f"claim {GOSLAR} none{rest}") for rest in ("", "; income 3t"))
    judgement = Judgement(seat=1, steps=steps, verdict=Verdict.MISTAKE, seats=(), better=better)
    assert move_causes(game, judgement, Lookout()) == ()
