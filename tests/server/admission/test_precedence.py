import asyncio
import threading

import pytest

from hansa.engine.pauses import pause
from hansa.search.native import host
from hansa.server.admission import precedence as module
from hansa.server.admission.desks import BackRoom, Desk
from hansa.server.admission.precedence import Precedence
from tests.processes import PATIENCE


@pytest.fixture
def patient(monkeypatch):
    """One for which others wait until the test says so."""
    monkeypatch.setattr(module, "_MOST_WAIT_SECONDS", 2 * PATIENCE)
    monkeypatch.setattr(module, "_FLOOD_SECONDS", 2 * PATIENCE)
    monkeypatch.setattr(module, "_SEARCH_WAIT_SECONDS", 2 * PATIENCE)
    return Precedence()


def waiting(wait, *arguments):
    thread = threading.Thread(target=wait, args=arguments, daemon=True)
    thread.start()
    thread.join(0.05)
    return thread


def ends(thread):
    thread.join(PATIENCE)
    return not thread.is_alive()


def test_others_wait_for_the_last_claim(patient):
    patient.claim()
    patient.claim()
    patient.release()
    other = waiting(patient.give_way, 2 * PATIENCE)
    assert other.is_alive()
    patient.release()
    assert ends(other)


def test_a_search_waits_neither_past_its_time_nor_in_a_flood(patient, monkeypatch):
    patient.claim()
    assert ends(waiting(patient.give_way_in_search, 0.0))
    patient.release()
    monkeypatch.setattr(module, "_FLOOD_SECONDS", 0.0)
    patient.claim()
    assert ends(waiting(patient.give_way_in_search, float("inf")))


def test_a_brief_request_is_read_though_a_claim_never_ends(patient):
    async def run():
        async with asyncio.timeout(PATIENCE):
            return await Desk("requests", BackRoom(patient), queue=1).run(lambda: "read")

    patient.claim()
    assert asyncio.run(run()) == "read"


def test_a_rule_call_has_precedence_only_until_it_is_slow():
    room = BackRoom()

    def work():
        first = room.precedence._claims
        while room.precedence._claims:
            pause()
        return first

    async def run():
        async with asyncio.timeout(PATIENCE):
            return await Desk("rule calls", room, queue=1, urgent=True).run(work)

    assert asyncio.run(run()) == 1
    assert room.precedence._claims == 0


def test_the_event_loop_says_when_it_rests():
    said = []

    async def run():
        await asyncio.sleep(0)
        assert not said
        await asyncio.sleep(0.01)

    loop = host.watched_event_loop(lambda: said.append("rest"), lambda: said.append("wake"))
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        runner.run(run())
        assert said[:2] == ["rest", "wake"]
