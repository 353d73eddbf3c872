"""The words for given judgements."""

import pytest

from hansa.coach.analysis.causes import explained
from hansa.coach.analysis.dangers import Lookout
from hansa.coach.output.summaries import loss
from hansa.coach.results import Judgement, ReviewedMove, Verdict
from hansa.coach.wording.comments import commented
from hansa.coach.wording.voice import Voice
from hansa.search.results import Outlook
from tests.coach.support import NAMES, line_of
from tests.engine.support import typed

GAME = typed(NAMES + "turn p1 actions 2\nroute Bremen-Minden p1:2t\n")


@pytest.mark.parametrize(
    ("then", "is_told"),
    [("income 3t", True), ("lift t Bremen-Minden; drop t Hamburg-Stade", False)],
)
def test_a_route_is_said_to_be_filled_only_if_the_line_leaves_it_so(then, is_told):
    first, *rest = line_of(GAME, f"place t Bremen-Minden; {then}")
    judgement = Judgement(
        seat=1,
        steps=line_of(GAME, "end"),
        verdict=Verdict.GOOD,
        seats=(Outlook(0.5, 30),) * 3,
        better=(first,),
        better_line=tuple(rest),
    )
    text = commented(GAME, explained(GAME, judgement, Lookout(())), Voice.of(GAME)).text
    assert ("fills Bremen-Minden" in text) == is_told


@pytest.mark.parametrize(
    ("language", "points", "words"),
    [("en", 1.04, " 1 point "), ("en", 1.2, " 1.2 points "), ("de", 1.0, " 1 Punkt ")],
)
def test_a_loss_of_one_point_is_singular(language, points, words):
    place = {"number": 1, "entry": 0, "turn": 1, "round": 1}
    move = ReviewedMove(
        seat=1, steps=(), verdict=Verdict.GOOD, seats=(), points_loss=points, **place
    )
    assert words in loss(move, Voice.of(GAME, language))
