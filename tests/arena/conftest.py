import json
import sys

import pytest
import trustme

from hansa.cli.main import main
from tests.arena.support import scripted_bots
from tests.processes import Server


@pytest.fixture(autouse=True)
def patient_connections(monkeypatch):
    """For the games that are played in this process, on a machine that may be busy."""
    monkeypatch.setattr("hansa.arena.remote.CONNECT_SECONDS", 60)


@pytest.fixture
def hansa(capsys, monkeypatch):
    """The command in this process, which spares a start-up. Its workers are still processes."""

    def run(*flags, plot=False):
        with monkeypatch.context() as patch:
            if not plot:
                patch.setitem(sys.modules, "matplotlib", None)
            status = main(["tournament", *map(str, flags)])
        return status, *capsys.readouterr()

    return run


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
        entries = map(json.loads, request_log.read_text().split("\n")[:-1])
        return [entry for entry in entries if entry["bot"] == bot]

    return read


@pytest.fixture
def gate(request_log):
    """A file that holds up the `gated` bot from game 4 on, until it is removed."""
    path = request_log.with_name("gate")
    path.touch()
    yield path
    path.unlink(missing_ok=True)


@pytest.fixture(scope="session")
def guarded_server(tmp_path_factory):
    """A `hansa serve` with TLS and a token, and the files that a client of it needs."""
    folder = tmp_path_factory.mktemp("guarded")
    ca_file, token_file, own = folder / "ca.pem", folder / "token", folder / "server.pem"
    authority = trustme.CA()
    authority.cert_pem.write_to_path(ca_file)
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(own)
    token_file.write_text("a-long-enough-token-for-tests\n")
    with Server(folder, "--tls-cert", own, "--tls-key", own, "--token-file", token_file) as server:
        yield server, ca_file, token_file
