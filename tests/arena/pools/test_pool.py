import itertools
import os
import signal
import subprocess
import sys
import time

import pytest

from hansa.arena.pools.pool import PoolError, open_pool
from hansa.engine.errors import InputError
from tests.arena.support import is_running
from tests.processes import wait_for

DIE_ONCE = """
if not os.path.exists({flag!r}):
    open({flag!r}, "w").close()
    os.kill(os.getpid(), 9)
"""


def test_every_task_gives_one_result():
    with open_pool(2) as pool:
        assert pool.workers == 2
        assert sorted(pool.run(abs, range(-50, 0))) == list(range(1, 51))


def test_tasks_are_taken_lazily_and_an_abandoned_run_leaves_nothing_behind():
    tasks = itertools.count()
    with open_pool(2) as pool:
        results = pool.run(abs, tasks)
        assert len(list(itertools.islice(results, 5))) == 5
        assert next(tasks) == 5 + pool.workers
        results.close()
        assert list(pool.run(str, [7])) == ["7"]


def test_two_runs_can_share_a_pool():
    with open_pool(1) as pool:
        pairs = zip(pool.run(abs, [-1, -2]), pool.run(str, [1, 2]), strict=True)
        assert list(pairs) == [(1, "1"), (2, "2")]


def test_an_error_in_a_task_reaches_the_caller():
    with open_pool(1) as pool, pytest.raises(ValueError, match="seven"):
        list(pool.run(int, ["seven"]))


def test_the_task_of_a_killed_worker_is_run_again(tmp_path):
    flag = tmp_path / "died"
    with open_pool(2) as pool:
        tasks = ["import os\n" + DIE_ONCE.format(flag=str(flag)), "pass", "pass"]
        assert list(pool.run(exec, tasks)) == [None] * 3
    assert flag.exists()


def test_a_task_that_kills_every_worker_is_an_error():
    with open_pool(1) as pool, pytest.raises(PoolError, match="died on the same task.*status 3"):
        list(pool.run(os._exit, [3]))


def test_busy_workers_die_with_their_parent(tmp_path):
    pid_file = tmp_path / "pid"
    task = f"import os, time; os.symlink(str(os.getpid()), {str(pid_file)!r}); time.sleep(600)"
    script = "from hansa.arena.pools.pool import open_pool\n"
    script += f"with open_pool(1) as pool: list(pool.run(exec, [{task!r}]))"
    with subprocess.Popen([sys.executable, "-c", script]) as parent:
        wait_for(pid_file.is_symlink)
        worker = int(pid_file.readlink().name)
        assert is_running(worker)
        parent.send_signal(signal.SIGKILL)
    wait_for(lambda: not is_running(worker))


def test_closing_does_not_wait_for_running_tasks():
    with open_pool(1) as pool:
        worker = next(pool.run(eval, ["__import__('os').getpid()"]))
        pool.submit(time.sleep, 600)
    assert not is_running(worker)


def test_no_workers_is_refused():
    with pytest.raises(InputError, match="workers"), open_pool(0):
        pass
