"""GetHint and ReviewGame, over both protocols."""

import pytest

import hansa
from hansa import v1
from tests.server.probes import metric, refusal, stub_of, wait_for_searches
from tests.wire.samples import OPENING, finished_record

RECORD = OPENING + "place t Hamburg-Stade; place t Hamburg-Stade; end; end; income 3t"
SLOW_REVIEW = {"game": {"record": RECORD}, "budget": {"time_ms": 600_000}, "threads": 1}


@pytest.fixture
def game():
    return hansa.Game.from_record(RECORD)


@pytest.mark.parametrize("arguments", [{"depth": "nudge"}, {"move": "end"}], ids=str)
def test_a_hint_is_the_librarys(client, game, arguments):
    arguments |= {"simulations": 200, "seed": 2}
    assert client.hint(game, **arguments) == hansa.hint(game, **arguments)


def test_a_review_is_the_librarys_and_reports_each_move(client, game):
    progress = []
    review = client.review(game, simulations=50, seed=2, on_move=lambda _, *n: progress.append(n))
    assert review == hansa.review(game, simulations=50, seed=2)
    assert progress == [(done, 5) for done in range(1, 6)]


def test_a_deadline_cuts_a_review_short_and_keeps_its_summary(stub):
    request = v1.ReviewGameRequest(game={"record": finished_record()}, budget={"time_ms": 1000})
    *moves, last = stub.ReviewGame(request, timeout=3)
    assert last.HasField("summary")
    assert last.done == len(moves) > 0


def test_reviews_have_a_bounded_lane_of_their_own(start_server):
    server = start_server("--searches", "1", "--queue", "0")
    stub = stub_of(server)
    review = stub.ReviewGame(v1.ReviewGameRequest(**SLOW_REVIEW))
    wait_for_searches(server, running=1, lane="review")
    assert refusal(stub.ReviewGame, v1.ReviewGameRequest(**SLOW_REVIEW)).retry.ByteSize()
    hint = v1.GetHintRequest(game={"record": RECORD}, budget={"simulations": 20})
    assert stub.GetHint(hint).steps
    review.cancel()
    wait_for_searches(server, running=0)
    assert metric(server, "hansa_calls_total", method="ReviewGame", status="CANCELLED") == 1


def test_sigterm_ends_a_review_with_a_summary_of_what_is_done(start_server):
    server = start_server()
    review = stub_of(server).ReviewGame(v1.ReviewGameRequest(**SLOW_REVIEW))
    wait_for_searches(server, running=1)
    server.process.terminate()
    last = list(review)[-1]
    assert last.HasField("summary")
    assert last.done < last.total
