import json
import pickle
import runpy
import sys

import numpy as np
import pytest

pyspiel = pytest.importorskip("pyspiel", reason="needs the openspiel extra")

import hansa  # noqa: E402
from hansa.cli.main import main  # noqa: E402
from hansa.engine.maps.boards import map_names  # noqa: E402
from hansa.openspiel import HansaBot, state_of  # noqa: E402
from hansa.research import Encoding, draw_chances, payoffs  # noqa: E402
from tests.processes import ROOT  # noqa: E402
from tests.search.research.support import some_positions  # noqa: E402

TABLES = [("base", 2), *((board, players) for board in map_names() for players in (3, 4))]


@pytest.mark.parametrize(("board", "players"), TABLES)
def test_openspiels_own_checks_pass(board, players):
    game = pyspiel.load_game(
        "hansa_teutonica", {"players": players, "board": board, "max_rounds": 2}
    )
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_the_rules_survive_serialisation_and_a_clone_goes_its_own_way():
    game = pyspiel.load_game(
        "hansa_teutonica(rules=bigbox,house=keys-score+finish-turn,board=east)"
    )
    state = game.new_initial_state()
    state.apply_action(3)
    _, twin = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
    for other in (twin, state.clone(), pickle.loads(pickle.dumps(state))):
        assert other.hansa_game.rules == state.hansa_game.rules
        other.apply_action(other.string_to_action("end"))
        assert (other.current_player(), state.current_player()) == (1, 0)
    assert len(state.hansa_game.rules.house) == 2


def test_a_state_agrees_with_its_game():
    for game in some_positions("britannia", 3):
        state, encoding = state_of(game), Encoding.of(game)
        assert state.is_terminal() == game.is_over
        assert state.returns() == (payoffs(game) if game.is_over else [0, 0, 0])
        assert state.legal_actions() == encoding.legal_actions(game)
        assert np.array_equal(state.observation_tensor(1), encoding.observe(game, 2))
        if state.is_chance_node():
            named = {state.action_to_string(a): chance for a, chance in state.chance_outcomes()}
            assert named == {step.text: chance for step, chance in draw_chances(game).items()}


def test_a_bad_parameter_is_named():
    for params, words in [({"board": "eats"}, "east"), ({"max_rounds": 0}, "max-rounds")]:
        with pytest.raises(hansa.InputError, match=words):
            pyspiel.load_game("hansa_teutonica", params)


def test_our_bot_plays_out_the_move_that_it_chose():
    options = {"simulations": 30, "seed": 1}
    bot = HansaBot(**options)
    lengths = []
    for game in some_positions("base", 3)[:40]:
        if game.to_move:
            state, steps = state_of(game), hansa.suggest(game, **options).steps
            bot.restart_at(state)
            for step in steps:
                action = bot.step(state)
                assert state.action_to_string(action) == step.text
                state.apply_action(action)
            lengths.append(len(steps))
    assert max(lengths) > 1


def test_the_example_wins(capsys):
    runpy.run_path(str(ROOT / "examples/openspiel_game.py"))
    assert json.loads(capsys.readouterr().out) == [1, -0.5, -0.5]


def test_their_mcts_bot_enters_a_tournament(tmp_path, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    command = f'"{sys.executable}" "{ROOT / "examples/openspiel_bot.py"}" {{port}} 2'
    flags = ["--games=1", "--max-rounds=1", "--simulations=1", "--timeout=5m", "--board=east"]
    flags += ["--bot=greedy", f"--bot=mcts=127.0.0.1:{{port}},command={command}", "--workers=1"]
    assert main(["tournament", *flags, "--json", "--out", str(tmp_path)]) == 0
    mcts = json.loads(capsys.readouterr().out)["bots"][1]
    assert mcts["moves"] and not mcts["forfeits"]
