"""Looking at a server from outside, with no help from the package."""

import http.client
import json
from typing import NamedTuple
from urllib.parse import urlsplit

import grpc
import pytest
from google.rpc import error_details_pb2
from grpc_status import rpc_status
from prometheus_client.parser import text_string_to_metric_families

from hansa import v1
from tests.processes import PATIENCE, wait_for
from tests.wire.samples import OPENING

GAME = {"record": OPENING}
ENDLESS = {"game": GAME, "budget": {"time_ms": 600_000}, "threads": 1}
QUICK = {"game": GAME, "budget": {"simulations": 20}}


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    def json(self):
        return json.loads(self.body)


def fetch(address, path, *, method="GET", body=None, headers=None):
    connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=PATIENCE)
    try:
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())
    finally:
        connection.close()


def post(address, method, request, headers=None):
    headers = {"Content-Type": "application/json"} | (headers or {})
    path = f"/hansa.v1.HansaService/{method}"
    return fetch(address, path, method="POST", body=json.dumps(request), headers=headers)


def metric(server, name, **labels):
    """The sum of the samples that have these labels."""
    families = text_string_to_metric_families(fetch(server.http, "/metrics").body.decode())
    samples = [sample for family in families for sample in family.samples if sample.name == name]
    return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())


def wait_for_searches(server, *, running, waiting=0, **labels):
    wait_for(
        lambda: (
            metric(server, "hansa_searches_running", **labels) == running
            and metric(server, "hansa_searches_waiting", **labels) == waiting
        )
    )


class Refusal(NamedTuple):
    code: str
    message: str
    details: v1.ErrorDetails
    bad_request: error_details_pb2.BadRequest
    retry: error_details_pb2.RetryInfo


def refusal(call, request, **arguments):
    """How a stub's call fails."""
    with pytest.raises(grpc.RpcError) as raised:
        next(call(request, **arguments))
    parts = v1.ErrorDetails(), error_details_pb2.BadRequest(), error_details_pb2.RetryInfo()
    status = rpc_status.from_call(raised.value)
    for detail in status.details if status else ():
        assert any(detail.Unpack(part) for part in parts)
    return Refusal(raised.value.code().name, raised.value.details(), *parts)


def stub_of(server):
    return v1.HansaServiceStub(grpc.insecure_channel(server.grpc))
