import math
import threading
import time

from hansa.server.admission import cores as cores_module
from hansa.server.admission.cores import Cores, Turns
from tests.processes import PATIENCE


def queued(cores, *, threads=1, background=False):
    search = Turns()
    search.join(cores, threads, background=background)
    return search


def running(*searches):
    return [search.go.is_set() for search in searches]


def test_searches_beyond_the_cores_wait_and_go_in_order():
    cores = Cores(2)
    first, second, third, fourth = (queued(cores) for _ in range(4))
    assert running(first, second, third, fourth) == [True, True, False, False]
    second.go.clear()
    cores.queue(second)
    assert running(second, third, fourth) == [False, True, False]
    first.leave()
    assert running(second, fourth) == [False, True]


def test_a_search_is_told_whether_others_wait_for_its_core():
    cores = Cores(1)
    first, second, third = (queued(cores) for _ in range(3))
    assert not first.crowded
    first.leave()
    assert second.crowded
    second.leave()
    assert not third.crowded


def test_a_search_holds_a_core_for_each_thread():
    cores = Cores(2)
    assert running(queued(cores, threads=2), queued(cores)) == [True, False]


def test_a_short_search_does_not_wait_for_a_background_one(monkeypatch):
    monkeypatch.setattr(cores_module, "_BACKGROUND_DELAY", PATIENCE)
    cores = Cores(1)
    slow, slower = (queued(cores, background=True) for _ in range(2))
    assert running(slow, slower, queued(cores)) == [True, False, True]


def test_a_background_search_that_has_waited_goes_before_a_newer_short_one():
    cores = Cores(1)
    short, slow = queued(cores), queued(cores, background=True)
    time.sleep(0.4)
    later = queued(cores)
    short.leave()
    assert running(slow) == [True]
    assert running(later) == [True]  # and that one does not wait for it


def test_a_new_search_goes_before_those_that_have_had_a_turn(monkeypatch):
    monkeypatch.setattr(cores_module, "_FIRST_TURN_LEAD", PATIENCE)
    cores = Cores(1)
    first, second = queued(cores), queued(cores)
    first.go.clear()
    cores.queue(first)
    new = queued(cores)
    second.leave()
    assert running(first, new) == [False, True]


def test_a_search_on_two_cores_has_fewer_turns():
    cores = Cores(2)
    wide, first, second, third = queued(cores, threads=2), *(queued(cores) for _ in range(3))
    wide.turn = PATIENCE
    for search in (wide, first):
        search.go.clear()
        cores.queue(search)
    second.leave()
    assert running(wide, first, third) == [False, True, True]


def test_a_turn_that_comes_between_two_waits_is_not_lost():
    cores = Cores(1)
    holder, waiter = queued(cores), queued(cores)
    assert waiter.wait_for_turn(time.monotonic()) == 0
    holder.leave()
    rival = queued(cores)
    assert waiter.wait_for_turn(time.monotonic()) > 0
    assert running(rival) == [False]


def test_in_a_crowd_a_brief_search_has_shorter_turns():
    cores = Cores(2)
    alone = cores.turn_seconds(0.05)
    for _ in range(16):
        queued(cores)
    assert cores.turn_seconds(0.05) <= 0.05 / 8 / 4 < alone == cores.turn_seconds(2)


def test_a_wait_ends_at_the_deadline_or_the_stop():
    cores = Cores(1)
    queued(cores)
    waiter = queued(cores)
    waiter.wait_for_turn(time.monotonic() + 0.01)
    assert running(waiter) == [False]
    thread = threading.Thread(target=waiter.wait_for_turn, args=(math.inf,), daemon=True)
    thread.start()
    waiter.set()
    thread.join(PATIENCE)
    assert not thread.is_alive()
