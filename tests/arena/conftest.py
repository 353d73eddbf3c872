import json

import pytest

from tests.arena.support import scripted_bots


@pytest.fixture(scope="session")
def request_log(tmp_path_factory):
    return tmp_path_factory.mktemp("bots") / "requests.jsonl"


@pytest.fixture(scope="session")
def bots(request_log):
    """The address of each scripted bot, by its behaviour."""
    with scripted_bots(request_log) as addresses:
        yield addresses


@pytest.fixture
def requests(bots, request_log):
    """Reads the requests that a scripted bot has had during this test."""
    request_log.write_text("")

    def read(bot):
        entries = map(json.loads, request_log.read_text().splitlines())
        return [entry for entry in entries if entry["bot"] == bot]

    return read
