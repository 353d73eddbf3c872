"""Connect and gRPC-Web, as the protocols' own library and a browser speak them."""

import base64
import gzip
import struct

import pytest
from connectrpc.client import ConnectClientSync
from connectrpc.code import Code
from connectrpc.compat import google_protobuf_binary_codec, google_protobuf_json_codec
from connectrpc.errors import ConnectError
from connectrpc.method import IdempotencyLevel, MethodInfo, StreamType
from connectrpc.protocol import ProtocolType

from hansa import v1
from hansa.wire.transports.transport import METHODS, SERVICE
from tests.server.probes import GAME, QUICK, fetch, post


@pytest.fixture(params=["CONNECT-json", "CONNECT-binary", "GRPC_WEB-json", "GRPC_WEB-binary"])
def ask(server, request):
    """Makes a call, with the request compressed, and lists the responses."""
    protocol, form = request.param.split("-")
    codec = google_protobuf_json_codec() if form == "json" else google_protobuf_binary_codec()

    def call(name, **fields):
        method = METHODS[name]
        info = MethodInfo(
            name=name,
            service_name=SERVICE,
            input=method.request,
            output=method.response,
            idempotency_level=IdempotencyLevel.UNKNOWN,
            stream_type=StreamType.SERVER_STREAM if method.streams else StreamType.UNARY,
        )
        arguments = {"request": method.request(**fields), "method": info, "timeout_ms": 60_000}
        if method.streams:
            return list(client.execute_server_stream(**arguments))
        return [client.execute_unary(**arguments)]

    with ConnectClientSync(server.http, codec=codec, protocol=ProtocolType[protocol]) as client:
        yield call


def test_a_call_and_a_stream_are_answered(ask, stub):
    assert ask("PlaySteps", game=GAME) == [stub.PlaySteps(v1.PlayStepsRequest(game=GAME))]
    last = ask("Analyze", **QUICK)[-1]
    assert (last.finished, last.stats.simulations) == (True, 20)


@pytest.mark.parametrize("method", ["PlaySteps", "Analyze"])
def test_an_error_keeps_its_words_and_its_details(ask, method):
    with pytest.raises(ConnectError, match="Москва") as raised:
        ask(method, game={"record": GAME["record"] + "place t Москва"})
    assert raised.value.code is Code.INVALID_ARGUMENT
    assert v1.ErrorDetails.FromString(raised.value.details[0].message_bytes).problems[0].line == 4


def test_grpc_web_is_spoken_in_base64_too(server):
    request = v1.GetBoardRequest(players=5).SerializeToString()
    reply = fetch(
        server.http,
        f"/{SERVICE}/GetBoard",
        method="POST",
        body=base64.b64encode(struct.pack(">BI", 0, len(request)) + request),
        headers={"Content-Type": "application/grpc-web-text"},
    )
    body = b"".join(
        base64.b64decode(reply.body[at : at + 4]) for at in range(0, len(reply.body), 4)
    )
    end = 5 + struct.unpack(">I", body[1:5])[0]
    assert v1.GetBoardResponse.FromString(body[5:end]).board.side == "4-5"
    assert body[end:] == b"\x80\0\0\0\x10grpc-status: 0\r\n"


@pytest.mark.parametrize("body", [b"", b"{}", b"\0\0\0\0\x09{}", b"\0\0\0\0\x02{}" * 2])
def test_a_bad_envelope_is_named(server, body):
    headers = {"Content-Type": "application/connect+json"}
    reply = fetch(server.http, f"/{SERVICE}/Analyze", method="POST", body=body, headers=headers)
    assert b"the body must be one message" in reply.body


@pytest.mark.parametrize(
    ("header", "status"),
    [({"Connect-Timeout-Ms": "soon"}, 400), ({"Content-Encoding": "br"}, 501)],
)
def test_a_bad_header_is_named(server, header, status):
    reply = post(server.http, "GetInfo", {}, header)
    assert reply.status == status
    assert next(iter(header.values())) in reply.json()["message"]


def test_a_reply_is_compressed_only_on_request(server):
    plain = post(server.http, "GetBoard", {})
    packed = post(server.http, "GetBoard", {}, {"Accept-Encoding": "br, gzip"})
    assert packed.headers["Content-Encoding"] == "gzip"
    assert gzip.decompress(packed.body) == plain.body
