"""Each refusal has the right status, words that name the cause, and typed details."""

import grpc
import pytest

import hansa
from hansa import v1
from hansa.engine.errors import IllegalStepError
from tests.server.probes import GAME, QUICK, post, refusal
from tests.wire.samples import OPENING, draw_record, finished_record

ILLEGAL = OPENING + "place t Hamburg-Stade\nclaim Hamburg-Stade office Stade\n"
READERS = ["PlaySteps", "SuggestMove", "Analyze", "GetHint", "ReviewGame", "RenderBoard"]


def refused(stub, method, **fields):
    return refusal(getattr(stub, method), getattr(v1, f"{method}Request")(**fields))


@pytest.mark.parametrize("method", READERS)
def test_a_request_needs_a_game(stub, method):
    error = refused(stub, method)
    assert error.code == "INVALID_ARGUMENT"
    assert "no game" in error.message
    assert error.details.problems[0].field == "game"


@pytest.mark.parametrize("method", READERS)
def test_an_illegal_step_in_a_record_names_its_line(stub, method):
    error = refused(stub, method, game={"record": ILLEGAL})
    with pytest.raises(IllegalStepError) as in_process:
        hansa.Game.from_record(ILLEGAL)
    assert (error.code, error.message) == ("INVALID_ARGUMENT", str(in_process.value))
    assert error.details.fault == v1.FAULT_ILLEGAL_STEP
    (problem,) = error.details.problems
    assert (problem.line, problem.field) == (5, "game.record")
    assert problem.suggestions
    assert error.bad_request.field_violations[0].field == "game.record"


@pytest.mark.parametrize(
    ("method", "fields", "field", "words"),
    [
        ("GetBoard", {"players": 6}, "players", "2 to 5"),
        ("NewGame", {"players": 0}, "players", "2 to 5"),
        ("NewGame", {"players": 2, "edition": "EDITION_BIGBOX"}, "players", "3 to 5"),
        ("NewGame", {"taverns": ["MARKER_SWAP"]}, "taverns", "taverns"),
        ("NewGame", {"names": ["Ann"]}, "names", "each of the 3 seats"),
        ("PlaySteps", {"steps": [{"text": "end"}, {"text": "done"}]}, "steps[1]", "illegal"),
        ("PlaySteps", {"steps": [{}]}, "steps[0]", "needs its text"),
        ("PlaySteps", {"steps": [{"kind": "STEP_KIND_PLACE"}]}, "steps[0].shape", "needs"),
        ("PlaySteps", {"steps": [{"kind": 99}]}, "steps[0].kind", "cannot be 99"),
        ("PlaySteps", {"steps": [{"text": "end"}] * 20_001}, "steps", "limit of 20,000"),
        ("RenderBoard", {"move": [{"text": "place t Hamburg-Stadt"}]}, "move[0]", "Stade"),
        ("SuggestMove", {"budget": {"time_ms": 0}}, "budget.time_ms", "from 1"),
        ("SuggestMove", {"budget": {"time_ms": 600_001}}, "budget.time_ms", "limit of 600,000"),
        ("SuggestMove", {"budget": {"time_ms": 2**32 - 1}}, "budget.time_ms", "limit of 600,000"),
        ("Analyze", {"budget": {"simulations": 10**9}}, "budget.simulations", "limit of"),
        ("SuggestMove", {"threads": 65}, "threads", "1 to 64"),
        ("SuggestMove", {"alternatives": 33}, "alternatives", "0 to 32"),
        ("SuggestMove", {"level": 9}, "level", "1 to 8"),
        ("SuggestMove", {"bot": 77}, "bot", "BOT_GREEDY"),
        ("SuggestMove", {"forbid": [0]}, "forbid[0]", "FORBID_EARLY_END"),
        ("SuggestMove", {"first_steps": [{"text": "done"}]}, "first_steps[0]", "illegal"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_field_is_named(stub, method, fields, field, words):
    game = {"game": GAME} if method in READERS else {}
    error = refused(stub, method, **game, **fields)
    assert error.code == "INVALID_ARGUMENT"
    assert error.details.problems[0].field == field
    assert field in error.message
    assert words in error.message


@pytest.mark.parametrize("method", ["SuggestMove", "Analyze", "GetHint"])
@pytest.mark.parametrize(("record", "advice"), [(finished_record, "over"), (draw_record, "draw")])
def test_there_is_no_move_at_a_draw_or_after_the_end(stub, method, record, advice):
    error = refused(stub, method, game={"record": record()})
    assert (error.code, error.details.fault) == ("FAILED_PRECONDITION", v1.FAULT_NO_MOVE)
    assert advice in error.message


def test_the_worst_of_positions_still_gets_a_readable_refusal(stub):
    cities = [{"name": f"{'ö' * 150}{n}", "offices": [{"seat": 9}]} for n in range(99)]
    error = refused(stub, "SuggestMove", game={"position": {"players": 3, "cities": cities}})
    assert error.code == "INVALID_ARGUMENT"
    assert len(error.message) < 1000
    assert len(error.details.problems) > 5


def test_a_record_with_too_many_steps_names_the_limit(stub):
    error = refused(stub, "PlaySteps", game={"record": OPENING + "end\n" * 20_001})
    assert error.code == "INVALID_ARGUMENT"
    assert "20,000" in error.message


def test_a_message_that_is_too_large_names_the_limit(server, stub):
    game = {"record": OPENING + "#" * 2**20}
    error = refused(stub, "PlaySteps", game=game)
    reply = post(server.http, "PlaySteps", {"game": game}).json()
    assert (error.code, reply["code"]) == ("RESOURCE_EXHAUSTED", "resource_exhausted")
    assert "1048576" in error.message
    assert "1048576" in reply["message"]


def test_bytes_that_are_no_message_are_refused(server, stub):
    with grpc.insecure_channel(server.grpc) as channel:
        call = channel.unary_unary("/hansa.v1.HansaService/SuggestMove")
        assert refusal(call, b"\xff\xff\xff").code == "INVALID_ARGUMENT"
    assert stub.SuggestMove(v1.SuggestMoveRequest(**QUICK)).steps


def test_the_client_raises_what_the_library_does(client):
    game = hansa.Game.from_record(OPENING)
    for bad_game, options in [
        (game, {"first_steps": ["done"]}),
        (hansa.Game.from_record(finished_record()), {}),
    ]:
        with pytest.raises(hansa.HansaError) as local:
            hansa.suggest(bad_game, **options)
        for ask in (client.suggest, lambda *given, **named: next(client.analyze(*given, **named))):
            with pytest.raises(type(local.value)) as remote:
                ask(bad_game, **options)
            assert str(remote.value) == str(local.value)


def test_the_client_does_not_ignore_what_only_a_server_can_set(client):
    with pytest.raises(hansa.InputError, match="its own network"):
        client.suggest(hansa.Game.new(), network="other.hnet")
