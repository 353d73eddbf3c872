"""A client program, written from the release's manual. Add to it, and change none of it."""

import copy
import dataclasses
import json
import pickle
import random
import struct
import urllib.request
from contextlib import closing

import grpc
import pytest
from google.protobuf import json_format
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_status import rpc_status

import hansa
from hansa import v1
from tests.processes import PATIENCE
from tests.promises.observations import post, printed

OPENING = """rules: classic
players: 3
taverns: swap extra remove3
names: Ann, Bo, Cy
board: base
format: 1

place m Göttingen-Quedlinburg; place t Göttingen-Quedlinburg; end   # Ann
place t Hamburg-Lübeck; place t Hamburg-Lübeck; end
place t Emden-Groningen; place t Emden-Groningen; end
"""
QUICK = {"simulations": 50, "seed": 1}
ASKED = {"game": {"record": OPENING}, "budget": {"simulations": 50}, "seed": 1}
BOTS = "hansa written greedy random rush east-west keys markers coellen blocker"
FORBIDS = "early-end part-income early-done income place displace lift add claim use walk jump"


@pytest.fixture
def game():
    return hansa.Game.from_record(OPENING)


@pytest.fixture
def stub(server):
    with grpc.insecure_channel(server.grpc) as channel:
        yield v1.HansaServiceStub(channel)


def after(game, steps):
    """Raises unless there are steps, and each is legal."""
    assert steps
    played = game.copy()
    for step in steps:
        played.play(step)
    return played


def test_a_whole_game_is_played_in_process():
    game, rng = hansa.Game.new(4, "bigbox", house=["keys-score"], seed=1), random.Random(1)
    while not game.is_over:
        drawn = game.to_move is None and [game.sample_draw(rng)]
        for step in drawn or hansa.suggest(game, bot="greedy", seed=1).steps:
            game.play(step)
    for score in game.scores():
        prestige, abilities, markers, table, cities, network = score
        assert score.total == prestige + abilities + markers + table + cities + network
        assert score == tuple(score) == tuple(score._asdict().values())
    assert game.scores()[game.winners[0] - 1].total == max(each.total for each in game.scores())
    start, entries = game.history
    assert after(start, entries).position == game.position
    with pytest.raises(hansa.NoMoveError):
        hansa.suggest(game, **QUICK)


def test_games_steps_and_results_are_plain_values(game):
    for twin in (copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert twin.record() == game.record()
    assert hansa.Game.from_position(game.position).legal_steps() == game.legal_steps()
    later = dataclasses.replace(game.position, round=7)
    assert hansa.Game.from_position(later).round == 7
    step = game.legal_step("place t hamburg-stade")
    assert hansa.Step(kind="place", shape=step.shape, route="Hamburg-Stade") in {step}
    assert json.dumps([step.kind, game.phase]) == '["place", "action"]'
    assert hash(game.rules) == hash(hansa.Game.new(3).rules)
    for result in (hansa.suggest(game, **QUICK), hansa.hint(game, **QUICK), game.scores()):
        assert pickle.loads(pickle.dumps(result)) == result
    assert dataclasses.asdict(hansa.suggest(game, **QUICK))["stats"]["simulations"] > 0
    assert "<svg" in game._repr_svg_()


@pytest.mark.parametrize(
    "options",
    [
        *({"bot": bot} for bot in BOTS.split()),
        *({"level": level} for level in (1, 4, 8)),
        {"threads": 2, "memory_mb": 4, "time_ms": 5000},
        {"clock": hansa.Clock(60_000, 1_000)},
        {"clock": hansa.Clock(remaining_ms=60_000, increment_ms=0)},
        {"whole_turn": True, "network": None},
    ],
    ids=str,
)
def test_each_option_gives_a_legal_move(game, options):
    after(game, hansa.suggest(game, **QUICK, **options).steps)


def test_options_narrow_the_move(game):
    only = hansa.suggest(game, first_steps=["place t Hamburg-Stade"], **QUICK)
    assert str(only) == "place t Hamburg-Stade"
    forbid = [kind for kind in FORBIDS.split() if kind != "income"]
    assert hansa.suggest(game, forbid=forbid, **QUICK).steps[0].kind == "income"
    wide = hansa.suggest(game, alternatives=3, **QUICK)
    assert len(wide.alternatives) == 3 and wide.alternatives[0].steps == wide.steps
    assert sum(seat.win_chance for seat in wide.seats) == pytest.approx(1, abs=0.01)


def test_hints_and_reviews_take_their_arguments(game):
    nudge = hansa.hint(game, depth="nudge", **QUICK)
    assert nudge.nudge and not nudge.steps
    judged = hansa.hint(game, move="place t Hamburg-Stade", **QUICK)
    assert judged.judgement.text in str(judged)
    after(game, judged.steps)
    calls = []
    review = hansa.review(
        game, seat="Bo", turns=(1, None), on_move=lambda *a: calls.append(a), **QUICK
    )
    assert {move.seat for move in review.moves} == {2}
    assert [(done, total) for _, done, total in calls][-1] == (review.total, review.total)
    assert "<svg" in review.chart_svg


@pytest.mark.parametrize("address", ["{grpc}", "grpc://{grpc}", "{http}"])
def test_the_client_answers_as_the_library_does(server, game, address):
    address = address.format(grpc=server.grpc, http=server.http)
    with hansa.Client(address, token=None, ca_file=None, timeout=PATIENCE, retries=2) as client:
        assert client.info().top_level == 8
        assert client.suggest(game, **QUICK).steps == hansa.suggest(game, **QUICK).steps
        with closing(client.analyze(game)) as updates:
            after(game, next(updates).steps)
        assert client.hint(game, depth="plan", **QUICK).plan
        assert client.review(game, turns=1, **QUICK).moves[0].seat == 1
        assert "<svg" in client.render(game, ["place t Hamburg-Stade"])
        with pytest.raises(hansa.InputError):
            client.suggest(game, first_steps=["claim Hamburg-Stade none"], **QUICK)


def test_the_stubs_play_and_explain_an_error(stub):
    state = stub.NewGame(v1.NewGameRequest(players=2, seed=1, names=["Ann", "Bo"])).state
    for _ in range(20):
        asked = v1.Game(record=state.record)
        move = stub.SuggestMove(v1.SuggestMoveRequest(game=asked, budget=v1.Budget(simulations=9)))
        assert move.steps[0] in state.legal_steps
        played = v1.PlayStepsRequest(game=asked, steps=move.steps, sample_draws=True)
        state = stub.PlaySteps(played).state
    copied = stub.PlaySteps(v1.PlayStepsRequest(game=v1.Game(position=state.position))).state
    assert copied.legal_steps == state.legal_steps

    wrong = v1.Game(record=f"{OPENING}place t Hamburg-Stadt")
    with pytest.raises(grpc.RpcError) as raised:
        stub.PlaySteps(v1.PlayStepsRequest(game=wrong))
    assert raised.value.code() == grpc.StatusCode.INVALID_ARGUMENT
    details = v1.ErrorDetails()
    assert any(each.Unpack(details) for each in rpc_status.from_call(raised.value).details)
    assert details.problems[0].line == 11
    assert details.problems[0].suggestions[0] == "place t Hamburg-Stade"


def test_the_stubs_stream(stub):
    updates = list(stub.Analyze(json_format.ParseDict(ASKED, v1.AnalyzeRequest())))
    assert updates[-1].finished and updates[-1].steps
    *moves, last = stub.ReviewGame(json_format.ParseDict(ASKED, v1.ReviewGameRequest()))
    assert [each.move.number for each in moves] == list(range(1, last.total + 1))
    assert [seat.name for seat in last.summary.seats] == ["Ann", "Bo", "Cy"]


def test_the_routes_answer(server):
    def get(path, data=None, **headers):
        asked = urllib.request.Request(server.http + path, data, headers)
        with urllib.request.urlopen(asked, timeout=PATIENCE) as reply:
            return reply.read()

    status, move = post(server.http, "SuggestMove", ASKED | {"whole_turn": True, "gameId": "7"})
    assert status == 200 and move["steps"][0]["kind"].startswith("STEP_KIND_")
    assert {"winChance", "expectedScore"} <= move["seats"][0].keys()
    assert post(server.http, "GetHint", ASKED | {"depth": "HINT_DEPTH_NUDGE"})[1]["nudge"]
    assert "<svg" in post(server.http, "RenderBoard", {"game": ASKED["game"]})[1]["svg"]
    assert post(server.http, "SuggestMove", {})[1]["code"] == "invalid_argument"

    calls, binary = "/hansa.v1.HansaService", {"Content-Type": "application/proto"}
    assert v1.GetInfoResponse.FromString(get(f"{calls}/GetInfo", b"", **binary)).version
    body = json.dumps(ASKED).encode()
    headers = {"Content-Type": "application/connect+json", "Connect-Timeout-Ms": "60000"}
    stream = get(f"{calls}/Analyze", struct.pack(">BI", 0, len(body)) + body, **headers)
    frames = []
    while stream:
        flags, size = struct.unpack_from(">BI", stream)
        frames.append((flags, json.loads(stream[5 : 5 + size])))
        stream = stream[5 + size :]
    assert frames[-2][1]["finished"] and frames[-1][0] == 2 and "error" not in frames[-1][1]

    assert b"<html" in get("/") and get("/healthz")
    metrics = get("/metrics").decode()
    for name in ("calls_total", "call_seconds", "searches_running", "searches_waiting"):
        assert f"\nhansa_{name}" in metrics
    assert "\nhansa_simulations_total" in metrics
    with grpc.insecure_channel(server.grpc) as channel:
        health = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest())
    assert health.status == health.SERVING


def test_a_server_takes_its_flags_and_its_token(start_server, game, tmp_path):
    token = tmp_path / "token"
    token.write_text("a-token-of-some-length\n")
    flags = "--host 127.0.0.1 --cores 1 --searches 1 --queue 4 --memory-mb 64 --max-time 30s"
    flags += " --max-message-kb 256 --drain 0ms --log-level warning --allow-host hansa.example"
    flags += " --allow-origin https://games.example"
    env = {"HANSA_MAX_SIMULATIONS": "5000"}
    server = start_server(*flags.split(), "--token-file", token, env=env)
    with hansa.Client(server.grpc, token="a-token-of-some-length") as client:
        limits = client.info().limits
    assert (limits.time_ms, limits.simulations, limits.message_bytes) == (30_000, 5000, 256 << 10)
    with hansa.Client(server.http) as client, pytest.raises(hansa.ServiceError) as raised:
        client.suggest(game, **QUICK)
    assert raised.value.status == "UNAUTHENTICATED"
    assert post(server.http, "GetInfo", {})[0] == 401


def test_the_commands_take_their_flags(server, game, tmp_path):
    file, quick = tmp_path / "game.hansa", ("--simulations", 50, "--seed", 1)
    file.write_text(OPENING, encoding="utf-8")
    best = str(hansa.suggest(game, **QUICK))
    assert printed("suggest", file, *quick, "--threads", 1).splitlines()[0] == best
    assert printed("suggest", file, *quick, "--server", server.grpc).splitlines()[0] == best
    flags = ("--time", "9s", "--level", 8, "--memory-mb", 8, "--alternatives", 2, "--whole-turn")
    flags += ("--forbid", "lift", "--first-step", "place t Hamburg-Stade", "--bot", "written")
    text = printed("suggest", file, *quick, *flags, "--json")
    assert json_format.Parse(text, v1.SuggestMoveResponse()).steps[0].route == "Hamburg-Stade"

    hint = json.loads(printed("hint", file, *quick, "--depth", 3, "--move", "end", "--json"))
    assert hint["nudge"] and hint["plan"] and hint["steps"] and hint["judgement"]["verdict"]
    page = tmp_path / "review.html"
    flags = ("--seat", "Ann", "--turns", "1-", "--html", page, "--json")
    assert json.loads(printed("review", file, *quick, *flags))["moves"]
    assert "<svg" in page.read_text(encoding="utf-8")
    printed("show", file, "--move", "place t Hamburg-Stade", "-o", tmp_path / "board.svg")
    assert "<svg" in (tmp_path / "board.svg").read_text(encoding="utf-8")
    assert hansa.Game.from_record(printed("position", file)).position == game.position


def test_the_exit_status_says_what_went_wrong(run_hansa):
    assert run_hansa("legal", "-", stdin=OPENING).returncode == 0
    assert run_hansa("legal", "-", stdin="players: 7").returncode == 1
    assert run_hansa("legal", "-", "--no-such-flag").returncode == 2


def test_a_tournament_takes_its_flags_and_reports_in_json(run_hansa, server, tmp_path):
    flags = "--players 2 --games 2 --rules classic --house keys-score --schedule gauntlet"
    flags += " --max-rounds 5 --simulations 5 --timeout 60s --workers 1 --anchor far --seed 1"
    bots = ("--bot", "near=hansa,level=1", "--bot", f"far={server.grpc}")
    done = run_hansa("tournament", *flags.split(), *bots, "--out", tmp_path / "out", "--json")
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    assert report["games"] == 2 and {bot["name"] for bot in report["bots"]} == {"near", "far"}
    records = sorted((tmp_path / "out/games").glob("*.hansa"))
    assert [hansa.Game.from_record(file.read_bytes()).rules.players for file in records] == [2, 2]
