"""`hansa play`, with a browser that only notes what it is asked to open."""

import subprocess
import sys
from contextlib import ExitStack

from tests.processes import HANSA, INTERRUPTIBLE, PATIENCE, environment, press_ctrl_c, wait_for
from tests.server.probes import fetch, post


def test_each_gets_a_free_port_and_opens_its_page(tmp_path):
    (browser := tmp_path / "browser.py").write_text(
        "import sys; print(sys.argv[2], file=open(sys.argv[1], 'w'))", encoding="utf-8"
    )
    links, processes = [], []
    with ExitStack() as stack:
        for note in (tmp_path / "first", tmp_path / "second"):
            env = environment({"BROWSER": f'"{sys.executable}" "{browser}" "{note}" %s'})
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
            process = stack.enter_context(
                subprocess.Popen([*HANSA, "play"], env=env, **pipes, **INTERRUPTIBLE)
            )
            stack.callback(process.kill)
            link = process.stdout.readline().split()[-1]
            assert link.startswith("http://127.0.0.1:")
            assert wait_for(lambda n=note: n.exists() and n.read_text("utf-8").strip()) == link
            assert b"<html" in fetch(link, "/").body
            assert post(link, "NewGame", {}).status == 200
            links.append(link)
            processes.append(process)
        assert links[0] != links[1]
        for process in processes:
            press_ctrl_c(process)
            assert process.wait(PATIENCE) == 0
            assert process.stderr.read() == ""
