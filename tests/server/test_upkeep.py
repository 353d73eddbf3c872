import asyncio
import gc
import weakref

from hansa.server import upkeep
from tests.processes import PATIENCE


class Cycle:
    def __init__(self):
        self.itself = self


def test_old_cycles_are_collected_only_at_a_good_time(monkeypatch):
    monkeypatch.setattr(upkeep, "_COLLECTION_SECONDS", (0.0, 2 * PATIENCE))
    monkeypatch.setattr(upkeep, "_LOOK_SECONDS", 0.0)
    usual, bad = gc.get_threshold(), [True]

    async def run():
        chore = asyncio.create_task(upkeep.collect_cycles(lambda: bad[0]))
        await asyncio.sleep(0.01)
        cycle = Cycle()
        alive = weakref.ref(cycle)
        gc.collect(1)
        del cycle
        many = [[] for _ in range(1_000_000)]
        await asyncio.sleep(0.01)
        assert alive() is not None, f"it was collected beside {len(many):,} objects"
        bad[0] = False
        async with asyncio.timeout(PATIENCE):
            while alive() is not None:
                await asyncio.sleep(0.01)
        chore.cancel()

    asyncio.run(run())
    assert gc.get_threshold() == usual
