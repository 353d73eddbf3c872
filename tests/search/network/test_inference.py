"""The evaluator, and its kernels."""

import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

import hansa
from hansa.search.network.file import load_network
from hansa.search.network.inference import KERNELS
from hansa.search.probes import judge
from tests.processes import ROOT, needs
from tests.search.support import ask, stored_positions


def test_updating_in_place_gives_what_a_fresh_start_gives():
    network = load_network()
    used = network.evaluator()
    for game in stored_positions(7):
        assert judge(used, game.state) == judge(network.evaluator(), game.state)


@pytest.mark.parametrize("kernel", KERNELS)
def test_every_kernel_gives_the_same_reply(kernel, monkeypatch):
    games = stored_positions(1009)
    expected = [ask(game, simulations=200) for game in games]
    monkeypatch.setenv("HANSA_KERNEL", kernel)
    for game, before in zip(games, expected, strict=True):
        assert replace(ask(game, simulations=200), stats=before.stats) == before


def test_an_unknown_kernel_is_refused(monkeypatch):
    monkeypatch.setenv("HANSA_KERNEL", "quantum")
    with pytest.raises(hansa.InputError, match="HANSA_KERNEL.*portable"):
        ask(hansa.Game.new())


def build_check(compiler, folder, *flags):
    rooms = [f"-I{ROOT / 'search' / room}" for room in ("network/simd", "native")]
    source, program = Path(__file__).with_name("check_kernels.c"), folder / "check_kernels"
    command = [needs(compiler), "-O2", "-ffp-contract=off", *flags, *rooms, source, "-o", program]
    subprocess.run(command, check=True)
    return program


def exact_kernels(*command):
    return tuple(subprocess.run(command, check=True, capture_output=True, text=True).stdout.split())


def test_each_kernel_is_exact_on_the_most_extreme_numbers(tmp_path):
    assert set(exact_kernels(build_check("cc", tmp_path))) >= set(KERNELS)


def test_the_neon_kernel_is_exact_and_chosen_only_where_it_runs(tmp_path):
    emulator = needs("qemu-aarch64")
    program = build_check("aarch64-linux-gnu-gcc", tmp_path, "-static")
    assert exact_kernels(emulator, "-cpu", "neoverse-n1", program) == ("neon", "portable")
    assert exact_kernels(emulator, "-cpu", "cortex-a53", program) == ("portable",)
