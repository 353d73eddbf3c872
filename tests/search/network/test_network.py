"""The network's file and its kernels."""

import struct
import zlib
from dataclasses import replace

import pytest

import hansa
from hansa.search.network.file import SHIPPED, load_network, parse_network
from hansa.search.network.inference import KERNELS
from hansa.search.probes import judge
from tests.processes import ROOT
from tests.search.support import ask, stored_positions


def resealed(data):
    """With the right checksum, as a file from a faulty writer would have."""
    return data[:12] + struct.pack("<I", zlib.crc32(data[20:])) + data[16:]


def test_the_shipped_file_is_small_and_reads_back_the_same():
    data = SHIPPED.read_bytes()
    assert len(data) <= 8_000_000
    assert parse_network(data).to_bytes() == data


def test_the_first_hour_network_still_opens_and_plays():
    path = ROOT / "benchmarks/first-hour.hnet"
    assert load_network(path).name == "128x64-54600games-610cb278"
    assert ask(hansa.Game.new(seed=1), network=path).steps[0].kind == "place"


def test_leaving_out_the_inputs_that_a_network_lacks_changes_nothing():
    network = load_network(ROOT / "benchmarks/first-hour.hnet")
    one_more = memoryview(bytes(network.rows) + bytes(2 * network.width)).cast("h")
    brief, full = network.evaluator(), replace(network, rows=one_more).evaluator()
    for game in stored_positions(7):
        assert judge(brief, game.state) == judge(full, game.state)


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


def test_a_file_with_fewer_inputs_reads_the_newer_ones_as_zero():
    network = load_network()
    kept = {name: getattr(network, name) for name in ("rows", "fact_rows")}
    kept["rows"] = kept["rows"][: 4000 * network.width]
    kept["fact_rows"] = kept["fact_rows"][: 2000 * network.seat_width]
    older = parse_network(replace(network, **kept).to_bytes())
    padded = {
        name: memoryview(bytes(rows).ljust(getattr(network, name).nbytes, b"\0")).cast("h")
        for name, rows in kept.items()
    }
    zeroed = replace(network, **padded)
    state = hansa.Game.new(seed=1).state
    assert judge(older.evaluator(), state) == judge(zeroed.evaluator(), state)
    assert judge(older.evaluator(), state) != judge(network.evaluator(), state)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda _: b"", "not a hansa network"),
        (lambda _: b"PK\x03\x04" + bytes(100), "not a hansa network"),
        (lambda data: data[:-1], "checksum"),
        (lambda data: data[:5000] + bytes([data[5000] ^ 1]) + data[5001:], "checksum"),
        (lambda data: data[:8] + b"\x07" + data[9:], "format version 7"),
        (lambda data: resealed(data[:-4]), "size does not fit"),
        (lambda data: resealed(data + bytes(4)), "size does not fit"),
        (lambda data: resealed(data[:-4] + struct.pack("<f", float("nan"))), "out of range"),
        (lambda data: resealed(data.replace(b'"width": ', b'"width":7', 1)), "shape"),
        (lambda data: resealed(data.replace(b'"seat_width": ', b'"seat_width":7', 1)), "shape"),
        (lambda data: resealed(data.replace(b'"facts": 2', b'"facts": 9', 1)), "newer"),
        (lambda data: resealed(data.replace(b'"outputs": 1', b'"outputs": 9', 1)), "newer"),
    ],
)
def test_a_damaged_or_foreign_file_is_refused_with_the_cause(tmp_path, damage, cause):
    path = tmp_path / "mine.hnet"
    path.write_bytes(damage(SHIPPED.read_bytes()))
    with pytest.raises(hansa.InputError, match=f"mine.hnet.*{cause}"):
        ask(hansa.Game.new(), network=path)
