"""Tokens, TLS, and web pages that are not ours."""

import re

import grpc
import pytest
import trustme
from grpc_health.v1 import health_pb2, health_pb2_grpc

import hansa
from hansa import v1
from hansa.server import access, lan
from hansa.server.settings import Settings
from hansa.wire.transports.transport import METHODS, Address
from tests import processes
from tests.server.probes import fetch, post, refusal, stub_of

TOKEN = "open-sesame-1241"
SITE = "https://games.example"


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    flags = ("--allow-origin", f"{SITE}/", "--allow-host", "hansa.example", "--log-level", "debug")
    folder = tmp_path_factory.mktemp("server")
    with processes.Server(folder, *flags, env={"HANSA_TOKEN": TOKEN}) as server:
        yield server


@pytest.mark.parametrize("method", METHODS.values(), ids=list(METHODS))
def test_every_call_needs_the_token(guarded, method):
    call = getattr(stub_of(guarded), method.name)
    assert refusal(call, method.request()).code == "UNAUTHENTICATED"


def test_only_the_right_token_opens_the_service(guarded, protocol):
    address = getattr(guarded, protocol)
    for wrong in (None, "wrong", TOKEN[:-1], TOKEN + "1"):
        with hansa.Client(address, token=wrong) as client:
            with pytest.raises(hansa.ServiceError, match="UNAUTHENTICATED"):
                client.info()
            with pytest.raises(hansa.ServiceError, match="UNAUTHENTICATED"):
                next(client.analyze(hansa.Game.new()))
    with hansa.Client(address, token=TOKEN) as client:
        assert client.info().version == hansa.__version__
    assert TOKEN[:-1] not in guarded.log + guarded.output


def test_health_and_the_page_need_no_token_but_metrics_do(guarded):
    with grpc.insecure_channel(guarded.grpc) as channel:
        assert (
            health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest()).status == 1
        )
    assert [fetch(guarded.http, path).status for path in ("/healthz", "/", "/metrics")] == [
        *(200, 200, 401)
    ]
    bearer = {"Authorization": f"bearer {TOKEN}"}
    assert fetch(guarded.http, "/metrics", headers=bearer).status == 200


def test_the_command_line_reads_the_token_from_a_file_or_the_environment(
    guarded, run_hansa, tmp_path
):
    (file := tmp_path / "token").write_text(f"{TOKEN}\n")
    ask = ("suggest", "--simulations", "1", "--server", guarded.grpc)
    assert "UNAUTHENTICATED" in run_hansa(*ask).stderr
    assert run_hansa(*ask, "--token-file", file).returncode == 0
    assert run_hansa(*ask, env={"HANSA_TOKEN": TOKEN}).returncode == 0


def test_tls_covers_both_ports(start_server, tmp_path):
    authority, stranger = trustme.CA(), trustme.CA()
    issued = authority.issue_cert("127.0.0.1")
    files = {name: tmp_path / f"{name}.pem" for name in ("ca", "stranger", "cert", "key")}
    pems = authority.cert_pem, stranger.cert_pem, issued.cert_chain_pems[0], issued.private_key_pem
    for pem, path in zip(pems, files.values(), strict=True):
        pem.write_to_path(path)
    (token := tmp_path / "token").write_text(TOKEN)
    server = start_server(
        "--tls-cert", files["cert"], "--tls-key", files["key"], "--token-file", token
    )
    for address in (server.grpc, server.http):
        with hansa.Client(address, token=TOKEN, ca_file=files["ca"]) as client:
            assert client.suggest(hansa.Game.new(), simulations=1).steps
        for unsafe in (
            hansa.Client(address, token=TOKEN, ca_file=files["stranger"]),
            hansa.Client(address.replace("s://", "://"), token=TOKEN),
        ):
            with unsafe, pytest.raises(hansa.ServiceError, match="UNAVAILABLE"):
                unsafe.info()


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://evil.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Host": "evil.example"},
        {"Host": "evil.example:80", "Origin": "http://evil.example:80"},
        {"Host": "localhost.evil.example"},
        {"Host": "evil.example@localhost"},
    ],
    ids=str,
)
def test_a_foreign_page_or_host_is_turned_away(server, headers):
    reply = post(server.http, "GetInfo", {}, headers)
    assert (reply.status, reply.json()["code"]) == (403, "permission_denied")
    assert "Access-Control-Allow-Origin" not in reply.headers
    assert fetch(server.http, "/", method="OPTIONS", headers=headers).status == 403


def test_a_form_cannot_make_a_call(server):
    reply = post(server.http, "GetInfo", {}, {"Content-Type": "text/plain"})
    assert reply.status == 415
    assert "Content-Type: application/json" in reply.json()["message"]


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1:8000", "[::1]:8000"])
def test_its_own_page_may_call(server, host):
    assert (
        post(server.http, "GetInfo", {}, {"Host": host, "Origin": f"http://{host}"}).status == 200
    )


def test_a_named_origin_and_a_named_host_may_call(guarded):
    headers = {"Origin": SITE, "Host": "hansa.example"}
    path = "/hansa.v1.HansaService/GetInfo"
    preflight = fetch(guarded.http, path, method="OPTIONS", headers=headers)
    assert preflight.headers["Access-Control-Allow-Origin"] == SITE
    assert "authorization" in preflight.headers["Access-Control-Allow-Headers"]
    refused = post(guarded.http, "GetInfo", {}, headers)
    reply = post(guarded.http, "GetInfo", {}, headers | {"Authorization": f"Bearer {TOKEN}"})
    assert (refused.status, reply.status) == (401, 200)
    for answer in (refused, reply):
        assert answer.headers["Access-Control-Allow-Origin"] == SITE


def test_beyond_loopback_a_foreign_name_needs_a_token():
    open_to_all = Settings(host="0.0.0.0", no_token=True)
    access.check_host(open_to_all, "192.168.1.5:50052")
    access.check_host(Settings(host="0.0.0.0", token=TOKEN), "any.example")
    with pytest.raises(hansa.ServiceError, match="--allow-host"):
        access.check_host(open_to_all, "any.example")


def test_lan_makes_a_token_and_prints_a_link_and_a_code(start_server):
    server = start_server("--lan", "--host", "127.0.0.1")
    link, token = re.search(
        rf"({re.escape(server.http)}/#token=(\S{{20,}}))", server.output
    ).groups()
    assert lan.qr_code(link) in server.output
    assert token not in server.log
    assert refusal(stub_of(server).GetInfo, v1.GetInfoRequest()).code == "UNAUTHENTICATED"
    with hansa.Client(server.http, token=token) as client:
        assert client.info().version


def test_a_link_names_an_address_that_a_phone_can_open():
    links = lan.page_links(Address("http", "0.0.0.0", 50052), "a&b")
    assert links
    assert all(re.fullmatch(r"http://[1-9][\d.]+:50052/#token=a%26b", link) for link in links)
