"""GetHint and ReviewGame, over both protocols."""

import asyncio
import time
from types import SimpleNamespace

import pytest

import hansa
from hansa import v1
from hansa.server.admission.lanes import Admission
from hansa.server.call import Call
from hansa.server.calls.coaching import Coaching
from hansa.server.settings import Settings
from hansa.wire.transports.transport import METHODS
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


def test_a_deadline_cuts_a_review_short_and_keeps_its_summary(monkeypatch):
    """The review's clock passes the deadline at the second message, however fast that came."""
    request = v1.ReviewGameRequest(game={"record": finished_record()}, budget={"simulations": 10})
    call = Call(
        method=METHODS["ReviewGame"],
        is_json=False,
        transport="grpc",
        authorization="",
        seconds_left=3600,
        body=request.SerializeToString(),
    )
    got, settings = [], Settings()
    clock = SimpleNamespace(monotonic=lambda: time.monotonic() + 3600 * (len(got) >= 2))
    monkeypatch.setattr("hansa.coach.reviews.time", clock)

    async def read():
        async for data in Coaching(settings, Admission(settings)).review_game(call):
            got.append(v1.ReviewGameResponse.FromString(data))

    asyncio.run(read())
    assert [response.HasField("summary") for response in got] == [False, False, True]
    assert got[-1].done == 2 < got[-1].total


def test_a_saved_review_opens_as_the_same_stream(stub):
    asked = {"game": {"record": RECORD}, "budget": {"simulations": 50}, "seed": 2, "language": "de"}
    first = list(stub.ReviewGame(v1.ReviewGameRequest(**asked, include_saved=True)))
    again = v1.ReviewGameRequest(saved=first[-1].summary.saved, language="de", include_saved=True)
    assert list(stub.ReviewGame(again)) == first
    damaged = v1.ReviewGameRequest(saved=first[-1].summary.saved[:-9])
    assert "not a saved review" in refusal(stub.ReviewGame, damaged).message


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
