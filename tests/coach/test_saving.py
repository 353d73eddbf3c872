import json

import pytest

import hansa
from tests.coach.support import case
from tests.engine.support import HEADER, refusal

ASKED = {"simulations": 60, "seed": 1, "turns": (15, 19)}


@pytest.fixture(scope="module")
def review():
    return hansa.review(case("level-4-game"), forbid=["early-end"], **ASKED)


def test_a_saved_review_opens_whole_with_no_search(review, monkeypatch):
    assert review.draws
    assert any(move.causes for move in review.moves)
    monkeypatch.delattr("hansa.coach.analysis.searches.thinker.think")
    opened = hansa.Review.open(review.saved())
    assert opened == review
    assert opened.game.record() == review.game.record()
    assert opened.saved() == review.saved()


def test_it_opens_in_another_language(review):
    german = hansa.review(review.game, forbid=["early-end"], language="de", **ASKED)
    assert hansa.Review.open(review.saved().encode(), language="de") == german != review


def test_a_review_of_one_seat_stays_one():
    review = hansa.review(case("part-review"), seat="b", simulations=20, seed=1, turns=(1, 6))
    assert hansa.Review.open(review.saved()) == review


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda saved: saved.update(version=2), "has version"),
        (lambda saved: saved.update(format="other"), "not a saved review"),
        (lambda saved: saved.update(record=7), "record cannot be"),
        (lambda saved: saved.update(record=HEADER + "end"), "number is not from 1 to 1"),
        (lambda saved: saved["moves"].reverse(), "not in the order of play"),
        (lambda saved: saved["moves"][0].update(steps=["done"]), "not those of the record"),
        (lambda saved: saved["moves"][1].update(reply=["draw swap"]), "moves[1].reply has"),
        (lambda saved: saved["moves"][0].update(verdict="superb"), "verdict cannot be"),
        (lambda saved: saved["moves"][0].update(verdict="good", better=[]), "does not go with"),
        (lambda saved: saved["moves"][0].update(pointsLoss=float("nan")), "is not a number"),
        (lambda saved: saved["moves"][0]["seats"].pop(), "for each seat"),
        (lambda saved: saved["draws"][0].update(luck=[9, 9, 9]), "draws[0].luck"),
    ],
)
def test_damage_is_named(review, change, words):
    saved = json.loads(review.saved())
    change(saved)
    assert words in str(refusal(hansa.Review.open, json.dumps(saved)))


def test_a_file_cut_in_half_is_refused(review):
    assert "not a saved review" in str(refusal(hansa.Review.open, review.saved()[:2000]))
