"""`hansa train`, at a tiny size, in real processes."""

import subprocess

import pytest

import hansa
from hansa.search.network.file import load_network
from hansa.search.probes import judge
from hansa.training.folder import RunFolder
from tests.processes import HANSA, ROOT, environment

pytest.importorskip("torch", reason="needs torch")

TINY = ["--generation-games", "5", "--simulations", "4", "--match-games", "4", "--workers", "1"]
SMALL_NETWORK = ["--width", "128", "--hidden", "32"]


def train(run_hansa, folder, *flags):
    done = run_hansa("train", "--out", folder, *TINY, *flags, timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_run_from_nothing_learns_survives_a_kill_and_keeps_a_bounded_window(run_hansa, tmp_path):
    flags = [*SMALL_NETWORK, "--window", "10", "--match-every", "3"]
    command = [*HANSA, "train", "--out", tmp_path, *TINY, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment(), text=True) as first:
        try:
            rows = [first.stdout.readline() for _ in range(3)][1:]
            second = run_hansa("train", "--out", tmp_path)
        finally:
            first.kill()
    assert "another training run" in second.stderr
    folder = RunFolder(tmp_path)
    before = folder.read_checkpoint().progress.games
    assert before >= 10

    output = train(run_hansa, tmp_path, "--games", before + 30)
    assert f"Resuming after {before} games" in output
    checkpoint = folder.read_checkpoint()
    assert (checkpoint.progress.games, checkpoint.settings.window) == (before + 30, 10)
    assert float(output.splitlines()[-2].split()[6]) < float(rows[0].split()[6])  # the win loss
    assert len(list((tmp_path / "games").glob("*.npz"))) == 2
    assert folder.plot.read_bytes().startswith(b"\x89PNG")
    assert hansa.suggest(hansa.Game.new(), network=folder.latest, simulations=10).steps

    refused = run_hansa("train", "--out", tmp_path, "--width", "256")
    assert "width is 128, and cannot become 256" in refused.stderr


def test_a_runs_network_has_louder_units_and_the_same_function(run_hansa, tmp_path):
    start = ROOT / "benchmarks/first-hour.hnet"
    train(run_hansa, tmp_path, "--from", start, "--games", "5", "--learning-rate", "1e-7")
    before, after = load_network(start), load_network(tmp_path / "latest.hnet")
    assert sum(map(abs, after.rows)) > 1.1 * sum(map(abs, before.rows))
    state = hansa.Game.new(seed=1).state
    wins = [judge(network.evaluator(), state)[1] for network in (before, after)]
    assert wins[1] == pytest.approx(wins[0], abs=0.02)


def test_a_run_against_a_frozen_table_meets_nothing_else(run_hansa, tmp_path):
    flags = ["--from", "shipped", "--against", "shipped", "--players", "4", "--board", "east"]
    train(run_hansa, tmp_path, *flags, "--games", "5")
    train(run_hansa, tmp_path, "--games", "10")
    league = RunFolder(tmp_path).read_checkpoint().progress.league
    assert list(league.tallies) == ["frozen", "frozen at east 4"]
    assert league.tallies["frozen"][1] == pytest.approx(10 * 3 / 4, rel=0.02)


def test_a_run_starts_from_the_shipped_network_and_plays_on_dask(run_hansa, tmp_path):
    distributed = pytest.importorskip("distributed", reason="needs Dask")
    addresses = {"dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=1, host="127.0.0.1", **addresses) as cluster:
        flags = ["--from", "shipped", "--games", "5", "--reuse", "10"]
        train(run_hansa, tmp_path, *flags, "--scheduler", cluster.scheduler_address)
    shipped, trained = load_network(), load_network(tmp_path / "latest.hnet")
    assert trained.games == shipped.games + 5
    state = hansa.Game.new(seed=1).state
    wins = [judge(network.evaluator(), state)[1] for network in (shipped, trained)]
    assert wins[0] != wins[1] == pytest.approx(wins[0], abs=0.05)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--width", "200"], "width must be a multiple of 128"),
        (["--learning-rate", "nan"], "learning_rate must be from"),
        (["--from", "missing.hnet"], "cannot read the network missing.hnet"),
        ([], "holds other files"),
    ],
)
def test_bad_input_is_named_and_nothing_is_touched(run_hansa, tmp_path, flags, cause):
    (tmp_path / "notes.txt").write_text("mine")
    done = run_hansa("train", "--out", tmp_path, *flags)
    assert done.returncode == 1
    assert cause in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_a_damaged_checkpoint_is_named(tmp_path):
    (tmp_path / "checkpoint.npz").write_bytes(b"PK\x03\x04 cut short")
    with pytest.raises(hansa.InputError, match="checkpoint.npz is damaged"):
        RunFolder(tmp_path).read_checkpoint()
