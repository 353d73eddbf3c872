"""Network files: what they say that they hold, and those that say nothing."""

import hashlib
import json
import lzma
import struct
import subprocess
import sys
import zlib
from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

import hansa
from hansa.search.network.families import stored_layout
from hansa.search.network.file import load_network, network_bytes, parse_network
from hansa.search.network.inputs import INPUT_COUNT
from hansa.search.network.layouts import About, Family, Layout
from hansa.search.probes import judge
from tests.engine.support import DATA, start_of
from tests.processes import ROOT, environment
from tests.search.support import ask

RELEASE = ROOT / "benchmarks/release.hnet"
FIRST_HOUR = ROOT / "benchmarks/first-hour.hnet"
# From the first release: each file's name, and `digest` of what it made of the stored positions.
RELEASED = {
    RELEASE: ("128+128x96-457800games-095a2dd2", "a305d3ce2a1357eb"),
    FIRST_HOUR: ("128x64-54600games-610cb278", "f76b0ad0d1f88772"),
}
WITH_NEW_FAMILIES = """
import importlib.util, sys
package = importlib.util.find_spec("hansa")
sys.modules["hansa"] = importlib.util.module_from_spec(package)  # it would number the inputs
from hansa.search.network import families
families.INPUTS.insert(0, families.Family("novelty", ("route", 3), families.About.SEAT))
families.OUTPUTS.insert(0, families.Family("turn: novelty", (40,)))
package.loader.exec_module(sys.modules["hansa"])

from tests.search.network.test_file import *
networks = [load_network(path) for path in RELEASED]
print(json.dumps([INPUT_COUNT, *map(digest, networks), judgements(networks[0])]))
"""


@cache
def states():
    """From ten games, at every player count and in both editions."""
    found = []
    with lzma.open(DATA / "games.jsonl.xz") as lines:
        for stored in map(json.loads, islice(lines, 0, None, 5)):
            game = start_of(stored)
            for index, ply in enumerate(stored["plies"]):
                if index % 11 == 0 and game.to_move:
                    found.append(game.state.copy())
                game.play(ply["step"])
    return found


def digest(network):
    evaluator = network.evaluator()
    values = [judge(evaluator, state)[:3] for state in states()]
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:16]


def judgements(network):
    evaluator = network.evaluator()
    judged = [judge(evaluator, state) for state in states()[::3]]
    return [[wins, list(logits.values())] for _, wins, _, logits in judged]


def resealed(data):
    """With the right checksum, as a file from a faulty writer would have."""
    return data[:12] + struct.pack("<I", zlib.crc32(data[20:])) + data[16:]


def with_header(data, change):
    end = 20 + struct.unpack_from("<I", data, 16)[0]
    header = json.loads(data[20:end])
    change(header)
    text = json.dumps(header).encode()
    return resealed(data[:16] + struct.pack("<I", len(text)) + text + data[end:])


@pytest.fixture(scope="module")
def named():
    """The shipped network in today's format."""
    network = load_network()
    return network_bytes(network.arranged(stored_layout([network.layout.labels])))


@pytest.mark.parametrize("path", RELEASED)
def test_a_released_file_keeps_its_name_and_its_win_chances(path):
    network = load_network(path)
    assert (network.name, digest(network)) == RELEASED[path]
    assert ask(hansa.Game.new(seed=1), network=path, simulations=1).steps[0].kind == "place"


def test_a_family_in_front_of_theirs_changes_nothing_for_the_released_files():
    command = [sys.executable, "-c", WITH_NEW_FAMILIES]
    done = subprocess.run(command, cwd=ROOT, env=environment(), capture_output=True, check=True)
    inputs, *digests, judged = json.loads(done.stdout)
    assert inputs == INPUT_COUNT + 5 * 40 * 3
    assert digests == [expected for _, expected in RELEASED.values()]
    assert judged == judgements(load_network(RELEASE))


def test_a_file_reads_back_the_same(named):
    assert len(named) <= 8_000_000
    assert network_bytes(parse_network(named)) == named
    assert judgements(parse_network(named)) == judgements(load_network())


def test_families_and_labels_are_found_by_name_in_any_order():
    network = load_network()
    layout = network.layout
    labels = {axis: names[::-1] for axis, names in layout.labels.items()}
    labels["phase"] = ("a phase to come", *labels["phase"])
    backwards = Layout(layout.input_families[::-1], layout.output_families[::-1], labels)
    again = parse_network(network_bytes(network.arranged(backwards)))
    assert again.rows[: len(network.rows)] != network.rows
    assert judgements(again) == judgements(network)


def test_a_family_that_a_file_lacks_counts_as_zero():
    network = load_network()
    kept = tuple(each for each in network.layout.input_families if each.name != "route pieces")
    older = parse_network(
        network_bytes(network.arranged(replace(network.layout, input_families=kept)))
    )
    empty = hansa.Game.new(seed=1).state
    assert judge(older.evaluator(), empty) == judge(network.evaluator(), empty)
    assert judgements(older) != judgements(network)
    assert judgements(older) == judgements(older.arranged(network.layout))


@pytest.mark.parametrize(
    "family",
    [
        Family("novelty", (3,)),
        Family("means", (8, 7), About.SEAT),
        Family("means", (7, 8), About.SEAT),
        Family("means", (7, 7), About.MOVER),
        Family("means", ("marker", 7), About.SEAT),
    ],
)
def test_a_family_that_this_hansa_cannot_fill_in_is_named(family):
    network = load_network(FIRST_HOUR)
    newer = network.arranged(replace(network.layout, input_families=()))
    layout = replace(newer.layout, input_families=(family,))
    with pytest.raises(hansa.InputError, match=f"'{family.name}'.*newer hansa"):
        parse_network(network_bytes(newer.arranged(layout)))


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
        (lambda data: with_header(data, lambda h: h.update(width=7)), "shape"),
        (lambda data: with_header(data, lambda h: h.update(seat_width=7)), "shape"),
        (lambda data: with_header(data, lambda h: h.pop("outputs")), "damaged.*outputs"),
    ],
)
def test_a_damaged_file_is_refused_with_the_cause(tmp_path, named, damage, cause):
    for index, data in enumerate((RELEASE.read_bytes(), named)):
        path = tmp_path / f"mine{index}.hnet"
        path.write_bytes(damage(data))
        with pytest.raises(hansa.InputError, match=f"{path.name}.*{cause}"):
            ask(hansa.Game.new(), network=path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda h: h["inputs"].append(h["inputs"][0]), "each family needs a name of its own"),
        (lambda h: h["labels"]["city"].append("base/Stade"), "each label of 'city' needs a name"),
        (lambda h: h["labels"]["city"].pop(), "damaged"),
        (lambda h: h["labels"].pop("route"), "'route pieces' has no usable shape"),
        (lambda h: h["inputs"][0].update(shape=["route", -4]), "no usable shape"),
        (lambda h: h["inputs"][0].update(about="nobody"), "nobody"),
        (lambda h: h["outputs"].append({"name": "", "shape": [10**30]}), "size does not fit"),
    ],
)
def test_a_header_that_does_not_add_up_is_refused(named, change, cause):
    with pytest.raises(hansa.InputError, match=cause):
        parse_network(with_header(named, change))


def test_an_old_format_cannot_claim_more_than_it_ever_had():
    with pytest.raises(hansa.InputError, match="format 2 never had so many"):
        parse_network(with_header(RELEASE.read_bytes(), lambda h: h.update(facts=9000)))
