"""`hansa suggest`, `legal` and `position`, and what every command shares."""

import json
import subprocess
import sys
import time

import psutil
import pytest

import hansa
from hansa.cli.main import COMMANDS
from tests.processes import (
    HANSA,
    INTERRUPTIBLE,
    PATIENCE,
    environment,
    free_port,
    press_ctrl_c,
    wait_for,
)
from tests.server.probes import wait_for_searches
from tests.wire.samples import OPENING, draw_record, finished_record

RECORD = OPENING + "place m Göttingen-Quedlinburg\n"
THINK = ("--simulations", 200, "--seed", 4)


def legal_texts(record):
    return [str(step) for step in hansa.Game.from_record(record).legal_steps()]


def test_legal_prints_one_step_a_line_whatever_the_files_encoding(run_hansa, tmp_path):
    (path := tmp_path / "game.hansa").write_bytes(RECORD.replace("\n", "\r\n").encode("utf-16"))
    done = run_hansa("legal", path, env={"LC_ALL": "C", "PYTHONIOENCODING": "ascii"})
    assert done.stdout.splitlines() == legal_texts(RECORD)
    plain = json.loads(run_hansa("legal", "-", "--json", stdin=RECORD).stdout)
    assert [step["text"] for step in plain["legalSteps"]] == legal_texts(RECORD)


def test_position_prints_a_record_that_starts_where_the_file_ends(run_hansa):
    printed = run_hansa("position", "-", stdin=draw_record()).stdout
    game = hansa.Game.from_record(printed)
    assert game.position == hansa.Game.from_record(draw_record()).position
    assert game.history.entries == ()
    plain = json.loads(run_hansa("position", "-", "--json", stdin=draw_record()).stdout)
    assert (plain["record"], plain["position"]["phase"]) == (printed, "PHASE_DRAW")


def test_with_no_file_suggest_takes_a_new_game(run_hansa):
    move = run_hansa("suggest", "--time", "20ms").stdout.splitlines()[0]
    assert move in legal_texts(OPENING)


def test_suggest_says_the_same_in_process_and_through_a_server(run_hansa, server):
    flags = (*THINK, "--alternatives", 2, "--whole-turn", "--forbid", "early-end,income")
    expected = hansa.suggest(
        hansa.Game.from_record(RECORD),
        simulations=200,
        seed=4,
        alternatives=2,
        whole_turn=True,
        forbid=["early-end", "income"],
    )
    reports = [
        run_hansa("suggest", "-", *flags, *where, stdin=RECORD).stdout.splitlines()
        for where in ((), ("--server", server.grpc), ("--server", server.http))
    ]
    assert reports[0][0] == str(expected)
    assert f"{expected.seats[0].win_chance:.1%}" in reports[0][3]
    assert reports[0][:-1] == reports[1][:-1] == reports[2][:-1]


def test_suggest_prints_the_json_of_the_service(run_hansa):
    done = run_hansa("suggest", "-", *THINK, "--json", "--first-step", "END", stdin=RECORD)
    plain = json.loads(done.stdout)
    assert [step["text"] for step in plain["steps"]] == ["end"]
    assert plain["stats"]["simulations"] == 200
    assert len(plain["seats"]) == 3


@pytest.mark.parametrize("remote", [False, True])
def test_ctrl_c_prints_the_best_move_so_far(server, remote):
    where = ("--server", server.grpc) if remote else ("--memory-mb", "1024")
    command = [*HANSA, "suggest", "--time", "10m", "--threads", "1", *where]
    options = {"stdout": subprocess.PIPE, "encoding": "utf-8", "env": environment()}
    with subprocess.Popen(command, **options, **INTERRUPTIBLE) as process:
        try:
            if remote:
                wait_for_searches(server, running=1)
                thinker = psutil.Process(server.process.pid)
                before = thinker.cpu_times().user
                if sys.platform == "win32":
                    time.sleep(20)  # Wine does not tell another process's CPU time
                else:
                    wait_for(lambda: thinker.cpu_times().user > before + 1)
            else:  # only a search takes so much
                wait_for(lambda: psutil.Process(process.pid).memory_info().rss > 300 << 20)
            press_ctrl_c(process)
            output = process.communicate(timeout=PATIENCE)[0]
        finally:
            process.kill()
    assert process.returncode == 0
    assert output.splitlines()[0] in legal_texts(OPENING)
    wait_for_searches(server, running=0)


@pytest.mark.parametrize("record", [lambda: RECORD + "done", finished_record, draw_record, str])
def test_bad_input_gets_the_librarys_words(run_hansa, record):
    with pytest.raises(hansa.HansaError) as raised:
        hansa.suggest(hansa.Game.from_record(record()))
    done = run_hansa("suggest", "-", stdin=record())
    assert (done.returncode, done.stdout, done.stderr) == (1, "", f"hansa: {raised.value}\n")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["sugest"], "Did you mean suggest?"),
        (["suggest", "--simulation", "5"], "Did you mean --simulations?"),
        (["suggest", "--time", "2"], "such as 250ms"),
        (["suggest", "--level", "9"], "from 1 to 8"),
        (["suggest", "--forbid", "early-edn"], "early-end"),
        (["suggest", "--server", f"127.0.0.1:{free_port()}"], "no answer from"),
        (["legal", "nowhere.hansa"], "nowhere.hansa: No such file"),
        (["legal", "."], "Is a directory"),
    ],
    ids=["command", "flag", "time", "level", "forbid", "server", "file", "folder"],
)
def test_a_mistake_gets_words_and_no_traceback(run_hansa, arguments, words):
    done = run_hansa(*arguments)
    assert done.returncode in (1, 2)
    assert words in done.stderr
    assert "Traceback" not in done.stderr


def test_a_closed_pipe_is_no_error():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*HANSA, "legal", "-"], **pipes) as process:
        process.stdout.close()
        process.stdin.write(RECORD.encode())
        process.stdin.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_explains_itself(run_hansa, command):
    assert run_hansa(command, "--help").stdout.startswith(f"usage: hansa {command}")


@pytest.mark.parametrize(
    "code",
    ["import hansa", "from hansa.cli.main import main; main(['suggest', '--simulations', '1'])"],
)
def test_a_cold_start_loads_nothing_heavy(code):
    report = "import sys; print(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", f"{code}; {report}"], capture_output=True)
    loaded = set(done.stderr.decode().split())
    assert "hansa" in loaded
    assert not loaded & {"grpc", "google.protobuf", "torch", "numpy", "asyncio"}


def test_every_public_name_is_there():
    assert {"Game", "suggest", "Client"} <= set(hansa.__all__)
    assert [getattr(hansa, name).__name__ for name in hansa.__all__] == hansa.__all__
    with pytest.raises(AttributeError):
        hansa.nothing  # noqa: B018
