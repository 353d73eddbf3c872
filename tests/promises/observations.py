"""What a program written against the release can see. Each function yields names and values."""

import contextlib
import io
import json
import re
import urllib.error
import urllib.request

import hansa
from hansa import v1
from hansa.cli.main import main
from tests.processes import PATIENCE
from tests.promises.likeness import Json

COMMANDS = "suggest hint review legal position show serve tournament train bench"
QUICK = {"simulations": 100, "seed": 1}
BAD_RECORDS = [
    "players: 7",
    "players: 3\ntaverns: swap extra remove3\nplace t Hamburg-Stadt",
    "players: 3\ntaverns: swap extra remove3\n\nclaim Hamburg-Stade none",
    "players: 3\nroute Hamburg-Stade p1:9t",
]


def post(http, method, request):
    """The status and the JSON of a reply."""
    url, headers = f"{http}/hansa.v1.HansaService/{method}", {"Content-Type": "application/json"}
    asked = urllib.request.Request(url, json.dumps(request).encode(), headers)
    try:
        with urllib.request.urlopen(asked, timeout=PATIENCE) as reply:
            return reply.status, json.load(reply)
    except urllib.error.HTTPError as error:
        with error:
            return error.code, json.load(error)


def printed(*arguments):
    """What the command line prints, without the cost of a process."""
    with contextlib.redirect_stdout(io.StringIO()) as output, contextlib.suppress(SystemExit):
        main(list(map(str, arguments)))
    return output.getvalue()


def present(names):
    return Json(dict.fromkeys(names, True))


def names(records, server, folder):
    yield "hansa", present(name for name in hansa.__all__ if getattr(hansa, name))
    yield "hansa.v1", present(name for name in dir(v1) if name[0].isupper())
    for name in ("suggest", "hint", "review"):
        yield name, getattr(hansa, name)
    for name in ("Client", "Clock", "Step", "InputError", "ServiceError"):
        yield name, getattr(hansa, name).__init__
    with hansa.Client(server.grpc) as client:
        yield "client", client
    for name in COMMANDS.split():
        yield f"hansa {name}", present(re.findall(r"(?<=[ \[])--?[a-z][\w-]*", printed(name, "-h")))


def games(records, server, folder):
    for name, record in records.items():
        game = hansa.Game.from_record(record)
        yield name, game.position
        yield f"{name}: scores", game.scores()
        yield f"{name}: legal", [str(step) for step in game.legal_steps()]
        yield f"{name}: history", [str(entry) for entry in game.history.entries]
        yield f"{name}: seats", (game.names, game.colours, game.to_move, game.winners, game.endings)
        yield f"{name}: headers", game.headers
    game = hansa.Game.from_record(records["corrected"])
    yield "a game", game
    kinds = {}
    for record in records.values():
        for entry in hansa.Game.from_record(record).history.entries:
            kinds.setdefault((str(entry).split()[0], len(str(entry).split())), entry)
    yield "steps", list(kinds.values())
    for players in (2, 3, 4, 5):
        game = hansa.Game.new(players, seed=players)
        yield f"the board of {players}", game.board
        yield f"a new game of {players}", game.position


def errors(records, server, folder):
    for record in BAD_RECORDS:
        try:
            hansa.Game.from_record(record)
        except hansa.InputError as error:
            first = error.problems[0]
            yield record, (isinstance(error, ValueError), first.line, type(error).__name__)
        status, reply = post(server.http, "PlaySteps", {"game": {"record": record}})
        details = next(each for each in reply["details"] if each["type"] == "hansa.v1.ErrorDetails")
        fault = details["debug"].get("fault")
        yield f"{record}, over HTTP", (status, reply["code"], fault)


def replies(records, server, folder):
    """Free text is left out: the spelling of a record is checked by reading it."""

    def call(method, **request):
        status, reply = post(server.http, method, request)
        assert status == 200, reply
        for key in ("record", "assumptions"):
            reply.get("state", {}).pop(key, None)
        reply.get("history", {}).pop("start", None)
        return reply

    info = call("GetInfo")
    yield "GetInfo", Json({key: info[key] for key in ("ruleSets", "topLevel")})
    yield "its house rules", present(info["houseRules"])
    yield "its limits", present(info["limits"])
    for players in (3, 4):
        yield f"GetBoard {players}", Json(call("GetBoard", players=players))
    yield "NewGame", Json(call("NewGame", players=4, edition="EDITION_BIGBOX", seed=7))
    for name, record in records.items():
        history = name in ("corrected", "classic for 2")
        reply = call("PlaySteps", game={"record": record}, includeHistory=history)
        yield f"PlaySteps {name}", Json(reply)
    bare = {"players": 3, "cities": [{"name": "Köln", "offices": [{"seat": 2}]}]}
    typed = {"kind": "STEP_KIND_PLACE", "shape": "SHAPE_MERCHANT", "route": "Hamburg-Stade"}
    yield "PlaySteps of a position", Json(call("PlaySteps", game={"position": bare}, steps=[typed]))


def commands(records, server, folder):
    for name in ("corrected", "bigbox in moving"):
        file = folder / "game.hansa"
        file.write_text(records[name], encoding="utf-8")
        yield f"legal {name}", printed("legal", file)
        yield f"legal {name}, as JSON", Json(json.loads(printed("legal", file, "--json")))
        position = json.loads(printed("position", file, "--json"))["position"]
        yield f"position {name}", Json(position)


def results(records, server, folder):
    """Only their types and names are compared."""
    whole = hansa.Game.from_record(records["classic for 3"])
    game, entries = whole.history
    for entry in entries[:150]:
        game.play(entry)
    while game.to_move is None or game.phase != "action":
        game.play(entries[len(game.history.entries)])
    with hansa.Client(server.grpc) as client:
        for name, asked in (("here", hansa), ("served", client)):
            yield f"suggest {name}", asked.suggest(game, alternatives=2, **QUICK)
            yield f"hint {name}", asked.hint(game, move="end", **QUICK)
            yield f"review {name}", asked.review(whole, turns=(30, 33), simulations=30, seed=1)
    try:
        game.play("place t Hamburg-Stadt")
    except hansa.InputError as error:
        yield "problems", error.problems


EXACT = (names, games, errors, replies, commands)
ALL = (*EXACT, results)
