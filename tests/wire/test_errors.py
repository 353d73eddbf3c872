"""However much is wrong, an error fits in the 8 KB that gRPC clients allow its trailers."""

from urllib.parse import quote

import pytest

from hansa.engine.errors import InputError, Problem
from hansa.wire.errors import error_from_status, error_to_status


@pytest.mark.parametrize("letter", ["a", "%", "Ж", "漢", "𝔱"])
@pytest.mark.parametrize(("length", "count"), [(5, 100), (60, 100), (300, 3), (5000, 1)])
def test_an_error_fits_whatever_its_words(letter, length, count):
    text = letter * length
    problems = [Problem(text, None, text, (text,) * 20)] * count
    status = error_to_status(InputError.of(problems))
    assert len(quote(status.message)) + status.ByteSize() * 4 / 3 < 7800
    received = error_from_status("INVALID_ARGUMENT", status.message, status.details)
    assert received.problems[0].message.startswith(text[:200])
