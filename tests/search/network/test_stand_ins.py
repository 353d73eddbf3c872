"""The network on maps that it has not learned, and on changed boards."""

import math
from dataclasses import replace

import pytest

import hansa
from hansa.engine.maps.boards import board_for
from hansa.search.network.file import load_network
from hansa.search.probes import judge
from tests.engine.support import typed
from tests.processes import ROOT
from tests.search.support import stored_positions

BASE_ONLY = ROOT / "benchmarks/release.hnet"
OPENING = [
    "place t Göttingen-Quedlinburg",
    "place t Emden-Groningen",
    "end",
    "place m Bremen-Hamburg",
]


def opened(board):
    game = hansa.Game.new(4, board=board, seed=1)
    for step in OPENING:
        game.play(step)
    return game


def by_text(game, evaluator=None):
    """The win chances, and the logit of each step."""
    _, wins, _, logits = judge(evaluator or load_network(BASE_ONLY).evaluator(), game.state)
    steps = zip(game.state.legal_codes(), game.legal_steps(), strict=True)
    return wins, {str(step): logits[code] for code, step in steps if code in logits}


def backwards(places):
    return {
        name: replace(place, index=index)
        for index, (name, place) in enumerate(reversed(places.items()))
    }


@pytest.mark.parametrize("name", ["base", "ours"])
def test_a_board_in_another_order_keeps_the_rows_of_its_names(name):
    printed = board_for(4)
    cities, routes = backwards(printed.cities), backwards(printed.routes)
    changed = replace(printed, name=name, cities=cities, routes=routes)
    assert by_text(opened(changed)) == by_text(opened(printed))


def test_a_new_route_is_judged_like_others_and_the_rest_keep_their_own():
    printed = board_for(4)
    model = printed.routes["Halle-Quedlinburg"]
    new = replace(model, name="Halle-Magdeburg", cities=("Halle", "Magdeburg"), index=34)
    wins, logits = by_text(opened(replace(printed, routes={**printed.routes, new.name: new})))
    before_wins, before = by_text(opened(printed))
    places = [logit for step, logit in before.items() if step.startswith("place t")]
    assert min(places) < logits["place t Halle-Magdeburg"] < max(places)
    assert (wins, {step: logits[step] for step in before}) == (before_wins, before)


def test_an_evaluator_follows_each_change_of_board():
    printed = board_for(4)
    longer = {"Emden-Groningen": replace(printed.routes["Emden-Groningen"], posts=4)}
    boards = [printed, replace(printed, routes={**printed.routes, **longer})]
    used = load_network(BASE_ONLY).evaluator()
    judged = [by_text(opened(board), used) for board in boards * 2]
    assert judged == [by_text(opened(board)) for board in boards] * 2
    assert judged[0] != judged[1]


def test_every_position_on_the_maps_gets_chances_and_a_prior():
    evaluator, phases = load_network(BASE_ONLY).evaluator(), set()
    for game in stored_positions(7):
        if game.board.name != "base":
            _, wins, scores, logits = judge(evaluator, game.state)
            assert sum(wins) == pytest.approx(1, abs=1e-5)
            assert all(0 <= score < 150 for score in scores)
            assert all(abs(logit) < 60 for logit in logits.values())
            phases.add(game.phase)
    assert phases >= {"moving2", "settling", "adding"}


@pytest.mark.parametrize(
    "lines",
    [
        "route Malmö-Visby p1:t p1:t ship p1:m\nclaim Malmö-Visby none",
        "route Danzig-Malmö p1:3t ship p1:m\nclaim Danzig-Malmö none",
    ],
)
def test_the_prior_takes_what_a_permanent_marker_gives(lines):
    logits = by_text(typed(lines, board="east"))[1]
    assert math.exp(logits["done"]) < 0.2 * sum(map(math.exp, logits.values()))
