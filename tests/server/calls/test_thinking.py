"""SuggestMove and Analyze, over both protocols."""

from itertools import islice

import pytest

import hansa
from hansa import v1
from hansa.wire.messages.positions import position_to_proto
from tests.processes import PATIENCE, wait_for
from tests.server.probes import ENDLESS, GAME, stub_of, timeless, wait_for_searches
from tests.wire.samples import OPENING, positions_of, recorded


@pytest.fixture
def game():
    return hansa.Game.from_record(OPENING + "place t Hamburg-Stade; place t Hamburg-Stade; end")


@pytest.mark.parametrize(
    "options",
    [
        {"simulations": 300, "alternatives": 3},
        {"simulations": 300, "whole_turn": True, "forbid": ["early-end", "place"]},
        {"simulations": 300, "first_steps": ["END", "income 3t"]},
        {"simulations": 300, "allowed_steps": ["done", "end", "income 3t"]},
        {"simulations": 300, "forbid": ["late-marker", "income-choice", "payment-choice"]},
        {"simulations": 300, "forbid": ["added-choice", "place", "lift"]},
        {"level": 2},
        {"bot": "greedy", "simulations": 1},
    ],
    ids=str,
)
def test_the_service_answers_as_the_library_does(client, game, options):
    expected = timeless(hansa.suggest(game, seed=3, **options))
    assert timeless(client.suggest(game, seed=3, **options)) == expected
    assert timeless(list(client.analyze(game, seed=3, **options))[-1]) == expected


def test_a_record_and_its_position_get_the_same_reply(stub):
    asked = 0
    for played in recorded()[::12]:
        for game in islice(positions_of(*played), 5, 300, 37):
            if game.to_move is None:
                continue
            replies = [
                stub.SuggestMove(
                    v1.SuggestMoveRequest(game=form, budget={"simulations": 100}, seed=9)
                )
                for form in ({"record": game.record()}, {"position": position_to_proto(game)})
            ]
            for reply in replies:
                reply.stats.ClearField("time_ms")
            assert replies[0] == replies[1]
            asked += 1
    assert asked > 10


def test_a_reply_lists_what_it_assumed(stub):
    request = v1.SuggestMoveRequest(game={"position": {"players": 3}}, budget={"simulations": 1})
    assert stub.SuggestMove(request).assumptions


def test_a_clock_that_has_run_out_still_gets_a_move(client, game):
    assert client.suggest(game, clock=hansa.Clock(0)).steps[0] in game.legal_steps()


def test_a_deadline_before_the_budget_gets_the_best_move_so_far(server, protocol, game):
    def in_time():
        try:
            return client.suggest(game, time_ms=600_000, threads=1)
        except hansa.ServiceError as error:  # A busy machine may hold up a reply that was in time.
            assert error.status == "DEADLINE_EXCEEDED"

    with hansa.Client(getattr(server, protocol), timeout=1) as client:
        assert wait_for(in_time).steps[0] in game.legal_steps()


def test_an_analysis_deepens(stub):
    updates = stub.Analyze(v1.AnalyzeRequest(game=GAME, alternatives=2, threads=1))
    first = next(updates)
    later = next(each for each in updates if each.stats.simulations > first.stats.simulations)
    updates.cancel()
    assert all(each.steps and each.seats and not each.finished for each in (first, later))


def test_only_the_last_update_says_that_it_has_finished(stub):
    request = v1.AnalyzeRequest(game=GAME, budget={"simulations": 20_000}, alternatives=2)
    updates = list(stub.Analyze(request))
    counts = [update.stats.simulations for update in updates]
    assert counts == sorted(counts)
    assert counts[-1] == 20_000
    assert [update.finished for update in updates] == [False] * (len(updates) - 1) + [True]


def test_closing_an_analysis_stops_its_search(server, client, game):
    updates = client.analyze(game, threads=1)
    next(updates)
    wait_for_searches(server, running=1)
    updates.close()
    wait_for_searches(server, running=0)


def test_a_cancel_stops_the_search(server, stub):
    call = stub.SuggestMove.future(v1.SuggestMoveRequest(**ENDLESS))
    wait_for_searches(server, running=1)
    call.cancel()
    wait_for_searches(server, running=0)


def test_no_search_outlasts_the_longest_time(start_server):
    stub = stub_of(start_server("--max-time", "100ms"))
    request = v1.SuggestMoveRequest(game=GAME, budget={"simulations": 200_000_000})
    assert stub.SuggestMove(request, timeout=10 * PATIENCE).stats.time_ms < 1000 * PATIENCE
    assert list(stub.Analyze(v1.AnalyzeRequest(game=GAME)))[-1].finished


def test_the_board_is_drawn(client, game):
    svg = client.render(game, ["place t Bremen-Minden"])
    assert "<svg" in svg
    assert svg != client.render(game)
