import pytest

from hansa.arena.entrants import Entrant
from hansa.arena.outcomes import FaultError
from hansa.arena.timekeeping import Timekeeper
from hansa.search.options import Clock


def keeper(**budget):
    return Timekeeper(Entrant(name="bot", **budget), grace_ms=50)


def reply(time, spent_ms):
    time.charge(spent_ms)
    time.check()


def test_the_replies_of_one_move_share_its_time_and_its_grace():
    time = keeper(time_ms=100)
    reply(time, 70)
    assert time.time_ms == 30
    reply(time, 70)
    assert time.time_ms == 1
    with pytest.raises(FaultError, match=r"took 151\.0 ms"):
        reply(time, 11)


def test_each_move_has_its_time_afresh():
    time = keeper(time_ms=100)
    for _ in range(3):
        reply(time, 150)
        time.finish_move()
    assert (time.time_ms, time.moves, time.total_ms, time.longest_ms) == (100, 3, 450, 150)


def test_a_move_earns_one_increment_however_it_is_split():
    time = keeper(clock=Clock(1000, 10))
    reply(time, 100)
    reply(time, 100)
    assert time.clock == Clock(800, 10)
    time.finish_move()
    assert time.clock == Clock(810, 10)


def test_the_grace_cannot_be_spent_again_on_every_move():
    time = keeper(clock=Clock(100, 10))
    reply(time, 140)
    time.finish_move()
    assert time.clock == Clock(0, 10)
    with pytest.raises(FaultError):
        reply(time, 30)


def test_the_nearer_of_a_time_and_a_clock_counts():
    assert keeper(time_ms=20, clock=Clock(1000)).late_after_ms == 70
    assert keeper(time_ms=2000, clock=Clock(1000)).late_after_ms == 1050


def test_a_budget_in_simulations_is_never_late():
    time = keeper(simulations=10)
    reply(time, 1e9)
    assert (time.time_ms, time.clock) == (None, None)
