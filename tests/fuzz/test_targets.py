"""A short seeded run of the fuzz targets on the ordinary build, which needs no atheris."""

import random

import pytest

from tests.fuzz.mutations import mutate, starting_inputs
from tests.fuzz.targets import TARGETS, try_input

RUNS = 250


@pytest.mark.parametrize("target", TARGETS)
def test_changed_inputs_are_refused_or_fit_to_search(target):
    rng = random.Random(1)
    accepted = 0
    for _ in range(RUNS):
        data = mutate(target, rng.choice(starting_inputs()[target]), rng)
        try:
            accepted += try_input(target, data)
        except Exception as error:
            error.add_note(f"The input was {data!r}")
            raise
    assert RUNS / 10 < accepted < RUNS * 9 / 10
