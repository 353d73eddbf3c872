"""Clients that stall, idle, vanish, or send the costliest requests within the limits.

The soak runs these beside its ordinary clients. Each method makes one round of trouble.
"""

from __future__ import annotations

import gzip
import json
import random
import socket
import struct
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import grpc
from serving import OPENING, corrected_record

import hansa
from hansa import v1
from hansa.wire.transports.transport import open_transport

KINDS = ("idle", "stall", "stall_grpc", "never_read", "vanish", "odd_bodies", "costly", "costly")

_LONG = OPENING + "end\n" * 20_000
_ARROWS = [{"text": "place t Hamburg-Stade"}] * 1024
_COSTLIEST = [
    ("RenderBoard", {"game": {"record": OPENING}, "move": _ARROWS}),
    ("PlaySteps", {"game": {"record": corrected_record(500)}, "include_history": True}),
    ("PlaySteps", {"game": {"record": _LONG}, "include_history": True}),
    ("PlaySteps", {"game": {"record": OPENING}, "steps": [{"text": "END"}] * 20_000}),
    ("PlaySteps", {"game": {"record": OPENING + "# a note\n" * 99_000}}),
    ("SuggestMove", {"game": {"record": _LONG}, "first_steps": _ARROWS, "budget": {"time_ms": 50}}),
    ("GetHint", {"game": {"record": _LONG}, "budget": {"time_ms": 50}}),
    ("ReviewGame", {"game": {"record": _LONG}}),
]


class Nuisance:
    def __init__(self, grpc_address: str, http_address: str, seed: int) -> None:
        self._grpc, self._http = grpc_address, http_address
        self._rng = random.Random(seed)

    def idle(self) -> None:
        with ExitStack() as crowd:
            for address in [self._grpc, self._http] * 150:
                crowd.enter_context(_connect(address))
                time.sleep(0.005)
            time.sleep(12)

    def stall(self) -> None:
        """In the headers, or a byte before the end of a large body."""
        with ExitStack() as crowd:
            for _ in range(20):
                request = _request("PlaySteps", bytes(2**20))
                connection = crowd.enter_context(_connect(self._http))
                connection.sendall(request[: self._rng.choice((40, -1))])
                time.sleep(0.3)
            time.sleep(6)

    def stall_grpc(self) -> None:
        ended = threading.Event()
        with grpc.insecure_channel(self._grpc, [("grpc.use_local_subchannel_pool", 1)]) as channel:
            method = channel.stream_stream("/hansa.v1.HansaService/PlaySteps")
            calls = [method(iter(ended.wait, True)) for _ in range(20)]
            for call in calls:
                call.exception()
        ended.set()

    def never_read(self) -> None:
        body = json.dumps({"game": {"record": OPENING}, "alternatives": 32}).encode()
        with _connect(self._http) as connection:
            envelope = struct.pack(">BI", 0, len(body)) + body
            connection.sendall(_request("Analyze", envelope, "application/connect+json"))
            time.sleep(10)

    def vanish(self) -> None:
        """With a reset, in the middle of a search."""
        body = json.dumps({"game": {"record": OPENING}, "budget": {"timeMs": 600_000}}).encode()
        with _connect(self._http) as connection:
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            connection.sendall(_request("SuggestMove", body))
            time.sleep(self._rng.uniform(0, 0.5))

    def odd_bodies(self) -> None:
        """Empty gzip members, chunks of one byte, and JSON that is all brackets."""
        members = _request(
            "GetInfo", gzip.compress(b"") * 52_000, more="Content-Encoding: gzip\r\n"
        )
        chunks = _request("GetInfo", b"").replace(
            b"Content-Length: 0", b"Transfer-Encoding: chunked"
        )
        brackets = _request("PlaySteps", b'{"steps":[' + b"[]," * 300_000 + b"[]]}")
        with _connect(self._http) as connection:
            chunks += b"1\r\n \r\n" * 50_000 + b"0\r\n\r\n"
            connection.sendall(self._rng.choice((members, chunks, brackets)))
            connection.recv(1)

    def costly(self) -> None:
        """Some wait for the reply, and some give up."""
        method, fields = self._rng.choice(_COSTLIEST)
        request, timeout = getattr(v1, f"{method}Request")(**fields), self._rng.choice((0.3, 20))
        with closing(open_transport(self._rng.choice((self._grpc, self._http)))) as transport:
            if method == "ReviewGame":
                with closing(transport.stream(method, request, timeout=timeout)) as moves:
                    next(moves)
            else:
                transport.call(method, request, timeout=timeout)


def make_trouble(grpc_address: str, http_address: str, seconds: float) -> Counter[str]:
    """The rounds that each kind has made."""
    until = time.monotonic() + seconds

    def keep_on(seed: int, kind: str) -> Counter[str]:
        nuisance, rounds = Nuisance(grpc_address, http_address, seed), Counter[str]()
        while time.monotonic() < until:
            with suppress(OSError, hansa.ServiceError):
                getattr(nuisance, kind)()
            rounds[kind] += 1
            time.sleep(1)
        return rounds

    with ThreadPoolExecutor(len(KINDS)) as pool:
        return sum(pool.map(keep_on, range(len(KINDS)), KINDS), Counter())


def _connect(address: str) -> socket.socket:
    return socket.create_connection(("127.0.0.1", int(address.rpartition(":")[2])), 30)


def _request(method: str, body: bytes, kind: str = "application/json", more: str = "") -> bytes:
    head = f"POST /hansa.v1.HansaService/{method} HTTP/1.1\r\nHost: localhost\r\n{more}"
    return f"{head}Content-Type: {kind}\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body
