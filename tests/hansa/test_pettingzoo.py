import runpy

import pytest

pytest.importorskip("pettingzoo", reason="needs the pettingzoo extra")

from pettingzoo.test import api_test, seed_test

import hansa
from hansa.engine.errors import IllegalStepError
from hansa.engine.maps.boards import map_names
from hansa.pettingzoo import env
from hansa.research import payoffs
from tests.processes import ROOT

TABLES = [("base", 2), *((board, players) for board in map_names() for players in (3, 5))]


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")  # after the end
@pytest.mark.parametrize(("board", "players"), TABLES)
def test_pettingzoos_own_checks_pass(board, players):
    api_test(env(players=players, board=board, max_rounds=4), num_cycles=200)
    seed_test(lambda: env(players=players, board=board), num_cycles=30)


def play_out(table):
    """Each agent's last reward, and whether it was terminated and truncated."""
    ends = {}
    for agent in table.agent_iter():
        _, reward, terminated, truncated, _ = table.last(observe=False)
        if terminated or truncated:
            ends[agent] = reward, terminated, truncated
            table.step(None)
        else:
            assert (reward, agent) == (0, f"player_{table.game.to_move - 1}")
            (step, *_) = hansa.suggest(table.game, bot="greedy", simulations=1, seed=1).steps
            table.step(table.encoding.action(step))
    return [ends[agent] for agent in table.possible_agents]


def test_a_game_terminates_by_the_rules_or_is_truncated_at_the_cap():
    for max_rounds, over in ((500, True), (5, False)):
        table = env(max_rounds=max_rounds)
        table.reset(seed=1)
        ends = play_out(table)
        assert table.game.is_over == over and (over or table.game.round == 6)
        assert ends == [(payoff, over, not over) for payoff in payoffs(table.game)]
        assert any(reward for reward, _, _ in ends)


def test_only_the_mover_may_act_and_an_illegal_action_changes_nothing():
    table = env(render_mode="ansi")
    with pytest.raises(hansa.HansaError, match="reset"):
        table.step(0)
    table.reset(seed=1)
    masks = [table.observe(agent)["action_mask"].sum() for agent in table.agents]
    assert masks == [len(table.game.legal_steps()), 0, 0]
    before = table.render()
    with pytest.raises(IllegalStepError):
        table.step(table.encoding.action("done"))
    assert hansa.Game.from_record(before).position == table.game.position


def test_a_game_can_start_from_a_position():
    start = hansa.Game.new(seed=1)
    start.play("end")
    table = env()
    table.reset(options={"game": start})
    table.step(table.encoding.action("end"))
    assert (table.agent_selection, start.to_move) == ("player_2", 2)
    with pytest.raises(hansa.InputError, match="these rules"):
        table.reset(options={"game": hansa.Game.new(4)})


def test_the_example_wins(capsys):
    runpy.run_path(str(ROOT / "examples/pettingzoo_game.py"))
    assert "player_0 1.0" in capsys.readouterr().out
