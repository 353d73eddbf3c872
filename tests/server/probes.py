"""Looking at a server from outside, with no help from the package."""

import dataclasses
import http.client
import json
import socket
import sys
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

import grpc
import psutil
import pytest
from google.rpc import error_details_pb2
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_status import rpc_status
from prometheus_client.parser import text_string_to_metric_families

from hansa import v1
from tests.processes import HANSA, PATIENCE, Server, wait_for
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


def timeless(suggestion):
    return dataclasses.replace(suggestion, stats=dataclasses.replace(suggestion.stats, time_ms=0))


def stub_of(server):
    return v1.HansaServiceStub(grpc.insecure_channel(server.grpc))


def capped_server(folder, *flags, env=None, files=1024):
    """A server that may have only so much memory, CPU time and open files."""
    limits = {"DATA": 2 * 2**30, "CPU": 2 * PATIENCE, "NOFILE": files}
    script = (
        "import os, resource, sys\n"
        f"for name, most in {limits}.items():\n"
        "    resource.setrlimit(getattr(resource, f'RLIMIT_{name}'), (most, most))\n"
        "os.execv(sys.argv[1], sys.argv[1:])"
    )
    command = (sys.executable, "-c", script, *HANSA)
    return Server(folder, "--cores", "2", "--memory-mb", "400", *flags, env=env, command=command)


def connect_to(address):
    """A bare socket to one of a server's addresses."""
    return socket.create_connection(("127.0.0.1", int(address.rpartition(":")[2])), PATIENCE)


def head_of(method, length, more=""):
    """The headers of a call in JSON."""
    return (
        f"POST /hansa.v1.HansaService/{method} HTTP/1.1\r\nHost: localhost\r\n{more}"
        f"Content-Type: application/json\r\nContent-Length: {length}\r\n\r\n"
    ).encode()


def until_closed(connection):
    """All that the peer sends before it closes the connection."""
    received = b""
    with suppress(ConnectionError):
        while chunk := connection.recv(65536):
            received += chunk
    return received


def resident_mb(server):
    return psutil.Process(server.process.pid).memory_info().rss / 2**20


def grpc_health(server):
    with grpc.insecure_channel(server.grpc, [("grpc.use_local_subchannel_pool", 1)]) as channel:
        check, request = health_pb2_grpc.HealthStub(channel).Check, health_pb2.HealthCheckRequest()
        status = check(request, timeout=PATIENCE, wait_for_ready=True).status
        return health_pb2.HealthCheckResponse.ServingStatus.Name(status)
