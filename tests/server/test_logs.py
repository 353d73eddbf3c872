import logging

from hansa.server.logs import Repeats


def line(created, number=1):
    fields = {"created": created, "lineno": number, "levelno": logging.WARNING}
    return logging.makeLogRecord(fields | {"msg": f"it failed at {created}"})


def test_a_line_that_repeats_is_dropped_and_counted():
    repeats = Repeats()
    assert sum(repeats.filter(line(100 + n / 100)) for n in range(100)) == 5
    assert repeats.filter(line(101, number=2))
    assert repeats.filter(later := line(111))
    assert later.fields["dropped"] == 95
