"""The maps, and a client's own board, in every call."""

import pytest

import hansa
from hansa import v1
from tests.server.probes import post, refusal, timeless

QUICK = {"simulations": 50, "seed": 1}


@pytest.fixture
def own(stub):
    """The base board, with a route that it does not have."""
    board = stub.GetBoard(v1.GetBoardRequest()).board
    board.routes.add(name="Bremen-Stade", cities=["Bremen", "Stade"], posts=2)
    return board


@pytest.mark.parametrize("name", ["base", "east", "britannia"])
def test_a_game_starts_on_each_map_that_the_info_lists(stub, name):
    assert stub.GetInfo(v1.GetInfoRequest()).boards[0] == "base"
    assert name in stub.GetInfo(v1.GetInfoRequest()).boards
    board = stub.GetBoard(v1.GetBoardRequest(board=name, players=4)).board
    state = stub.NewGame(v1.NewGameRequest(board=name, players=4)).state
    assert board.name == hansa.Game.from_record(state.record).board.name == name
    routes = {step.route for step in state.legal_steps if step.route}
    assert routes and routes <= {route.name for route in board.routes}
    for game in ({"record": state.record}, {"position": state.position}):
        assert stub.PlaySteps(v1.PlayStepsRequest(game=game)).state.legal_steps == state.legal_steps


@pytest.mark.parametrize("method", ["GetBoard", "NewGame"])
@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"board": "britania"}, "britannia"),
        ({"board": "east", "players": 2}, "3, 4 or 5"),
        ({"board": "../engine/maps/east.json"}, "board"),
    ],
)
def test_a_map_that_cannot_be_had_is_named(stub, method, fields, words):
    error = refusal(getattr(stub, method), getattr(v1, f"{method}Request")(**fields))
    assert error.code == "INVALID_ARGUMENT"
    assert words in error.message


def test_the_client_takes_its_own_board_to_every_call(client, own):
    game = hansa.Game.new(board=own, seed=1)
    game.play("place t Bremen-Stade")
    expected = timeless(hansa.suggest(game, **QUICK))
    assert timeless(client.suggest(game, **QUICK)) == expected
    assert timeless(list(client.analyze(game, **QUICK))[-1]) == expected
    assert client.hint(game, **QUICK) == hansa.hint(game, **QUICK)
    assert client.review(game, **QUICK) == hansa.review(game, **QUICK)
    assert "Bremen-Stade" in client.render(game, ["place t Bremen-Stade"])


def test_a_search_on_one_board_is_never_reused_on_another(client, own):
    games = hansa.Game.new(board=own, seed=1), hansa.Game.new(seed=1)
    for game in (*games, *games):
        move = client.suggest(game, simulations=500, alternatives=32)
        assert all(each.steps[0] in game.legal_steps() for each in move.alternatives)
        assert max(each.visits for each in move.alternatives) <= 1000


def test_a_record_from_a_changed_board_is_refused_without_it(stub, own):
    record = hansa.Game.new(board=own).record()
    assert stub.PlaySteps(v1.PlayStepsRequest(game={"record": record, "board": own})).state.record
    error = refusal(stub.PlaySteps, v1.PlayStepsRequest(game={"record": record}))
    assert "changed" in error.message


def test_a_board_goes_back_as_the_json_that_it_came_as(server):
    board = post(server.http, "GetBoard", {"board": "britannia"}).json()["board"]
    record = post(server.http, "NewGame", {"board": "britannia"}).json()["state"]["record"]
    request = {"game": {"record": record, "board": board}}
    assert post(server.http, "PlaySteps", request).json()["state"]["record"] == record
    board["routes"][0]["posts"] = 9
    details = post(server.http, "PlaySteps", request).json()["details"][0]["debug"]
    assert details["fault"] == "FAULT_BOARD"
    assert details["problems"][0]["field"].startswith("game.board.routes")
