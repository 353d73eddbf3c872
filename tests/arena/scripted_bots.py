"""Bots that behave and misbehave on cue, each on a loopback port or path of its own.

Prints their addresses as JSON. Every gRPC request is logged, as a line of JSON, to the file that
the first argument names.
"""

import json
import os
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import grpc
from google.protobuf.json_format import MessageToDict

from hansa import v1


def steps(*texts):
    return v1.SuggestMoveResponse(steps=[v1.Step(text=text) for text in texts])


def polite(request, context=None):
    texts = [step.text for step in request.legal_steps]
    return steps("end" if "end" in texts else texts[0])


def after(seconds, behaviour):
    return lambda request, context: (time.sleep(seconds), behaviour(request, context))[1]


def shuffler(request, context):
    """Places two pieces, then moves them for ever, a step at a time."""
    routes = request.game.position.routes
    placed = sum(p.seat == request.game.position.to_move for r in routes for p in r.pieces)
    for word in ("place",) * (placed < 2 and not request.game.position.hand) + ("lift", "drop"):
        for step in request.legal_steps:
            if step.text.startswith(word):
                return steps(step.text)
    return polite(request)


def typed(request, context):
    step = request.legal_steps[request.seed % len(request.legal_steps)]
    step.ClearField("text")
    return v1.SuggestMoveResponse(steps=[step])


def curious(request, context):
    """Asks for the result in seat 1 only."""
    reply = polite(request)
    reply.wants_result = request.game.position.to_move == 1
    return reply


def gated(request, context):
    """From game 4 on, waits while the test keeps a file named `gate` beside the log."""
    while int(request.game_id.split("-")[0]) >= 4 and Path(sys.argv[1]).with_name("gate").exists():
        time.sleep(0.02)
    return after(0.005, polite)(request, context)


def once_playing(behaviour):
    """Passes the roll call, whose game is number 0."""
    return lambda r, context: (polite if r.game_id.startswith("0-") else behaviour)(r, context)


BEHAVIOURS = {
    "polite": polite,
    "slow": after(0.02, polite),
    "gated": gated,
    "curious": curious,
    "shuffler": shuffler,
    "slow-shuffler": after(0.15, shuffler),
    "typed": typed,
    "late": once_playing(after(0.15, polite)),
    "hung": once_playing(after(3600, polite)),
    "crash": once_playing(lambda *_: os._exit(1)),
    "error": once_playing(lambda _, c: c.abort(grpc.StatusCode.INTERNAL, "=1+1 # <b>; \x1b[2J")),
    "illegal": lambda *_: steps("claim Hamburg-Stade none"),
    "gibberish": lambda *_: steps("fly to the moon\nseat 1 prestige 19"),
    "long-winded": lambda *_: steps("place " * 40_000),
    "endless": lambda *_: steps("place " * 650_000),
    "silent": lambda *_: steps(),
    "usurper": lambda *_: steps("end", "end"),
}


class Scripted(v1.HansaServiceServicer):
    lock = threading.Lock()

    def __init__(self, name):
        self.name = name
        self.busy = 0

    def SuggestMove(self, request, context):
        with self.lock, Path(sys.argv[1]).open("a") as log:
            self.busy += 1
            entry = {"bot": self.name, "busy": self.busy, **MessageToDict(request)}
            entry["metadata"] = dict(context.invocation_metadata())
            print(json.dumps(entry), file=log)
        try:
            return BEHAVIOURS[self.name](request, context)
        finally:
            with self.lock:
                self.busy -= 1

    def TellResult(self, request, context):
        with self.lock, Path(sys.argv[1]).open("a") as log:
            print(json.dumps({"bot": f"{self.name} told", **MessageToDict(request)}), file=log)
        context.abort(grpc.StatusCode.INTERNAL, "an error here costs nothing")


class OverHttp(BaseHTTPRequestHandler):
    """Speaks HTTP/1.0, and closes the connection after each reply."""

    NAMES = ("plain", "drip", "flood", "page", "hangup")

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        name = self.path.split("/")[1]
        if name == "hangup":
            return
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        with suppress(OSError):
            if name == "plain":
                reply = {"steps": request["legalSteps"][-1:], "mood": "a field of its own"}
                self.wfile.write(json.dumps(reply).encode())
            elif name == "page":
                self.wfile.write(b"<html>It works!</html>")
            while name in ("drip", "flood"):
                self.wfile.write(b" " * (1 if name == "drip" else 2**20))
                time.sleep(0.05 if name == "drip" else 0)

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    addresses, servers = {}, []
    for name in BEHAVIOURS:
        servers.append(server := grpc.server(ThreadPoolExecutor(16)))
        v1.add_HansaServiceServicer_to_server(Scripted(name), server)
        addresses[name] = f"grpc://127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
        server.start()
    http = ThreadingHTTPServer(("127.0.0.1", 0), OverHttp)
    addresses |= {name: f"http://127.0.0.1:{http.server_port}/{name}" for name in OverHttp.NAMES}
    print(json.dumps(addresses), flush=True)
    http.serve_forever()
