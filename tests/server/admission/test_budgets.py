"""How long a request may search, and where it waits."""

import time

import pytest

from hansa.search.options import Clock, Options
from hansa.server.admission.budgets import Allowance
from hansa.server.admission.lanes import Admission
from hansa.server.call import Call
from hansa.server.settings import Settings
from hansa.wire.transports.transport import METHODS

SETTINGS = Settings(cores=4, max_time=60_000)


def allowance(seconds_left=None, arrived=0.0, **options):
    call = Call(
        method=METHODS["SuggestMove"],
        body=b"",
        is_json=False,
        transport="grpc",
        authorization="",
        seconds_left=seconds_left,
        arrived=arrived,
    )
    return Allowance(Options(**options), call, SETTINGS)


@pytest.mark.parametrize(
    ("options", "seconds_left", "seconds"),
    [
        ({}, None, 1),
        ({"time_ms": 100}, None, 0.1),
        ({"time_ms": 1000}, 1.05, 1),
        ({"time_ms": 1000}, 1, 0.9),
        ({"time_ms": 9000}, 5, 4.75),
        ({"time_ms": 9000}, 0.1, 0.07),
        ({"time_ms": 9000}, 0.02, 0.01),
        ({"simulations": 10**8}, None, 60),
        ({"simulations": 10**8}, 600, 60),
        ({"simulations": 10**8}, 1, 0.9),
    ],
)
def test_a_search_ends_by_its_budget_or_before_the_callers_deadline(options, seconds_left, seconds):
    assert allowance(seconds_left, **options).deadline == pytest.approx(seconds)


@pytest.mark.parametrize(
    ("options", "lane"),
    [
        ({}, "short"),
        ({"time_ms": 2000}, "short"),
        ({"time_ms": 2001}, "long"),
        ({"simulations": 10**6}, "long"),
        ({"simulations": 10**6, "time_ms": 100}, "short"),
        ({"time_ms": 9000, "level": 3}, "short"),
        ({"clock": Clock(10_000, 100)}, "short"),
        ({"clock": Clock(600_000)}, "long"),
    ],
)
def test_the_budget_chooses_the_lane(options, lane):
    job = allowance(arrived=123456.789, **options).job()
    assert Admission(SETTINGS).lane_for(job).name == lane


def test_the_wait_comes_off_the_clock():
    waited = allowance(arrived=time.monotonic() - 3, clock=Clock(600_000, 10))
    assert 500_000 < waited.options(1).clock.remaining_ms <= 597_000


def test_a_request_that_should_repeat_wants_one_thread_and_others_all():
    assert allowance(simulations=99, seed=0).job().threads == 1
    assert allowance(simulations=99, seed=0, threads=2).job().threads == 2
    assert allowance(time_ms=9).job().threads == 4
