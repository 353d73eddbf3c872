"""Threads share one graph, and the reply reflects all of their work."""

import math
import threading

import hansa
from hansa.search.bench import middle_games
from tests.engine.support import typed
from tests.search.support import ask, tree_of


def test_each_step_of_a_threaded_line_leads_to_the_node_that_was_searched():
    for game in middle_games()[::4]:
        with tree_of(game, threads=4, bot="written") as tree:
            for target in range(1000, 20_001, 1000):
                tree.run((), target, 0.0, math.inf)  # cut short after one batch
                tree.run((), target, math.inf, math.inf)
            assert sum(visits for _, visits, _ in tree.branches(())) == tree.simulations == 20_000
            line = tree.line((), 8)
            for depth in range(len(line)):
                for code, visits, _ in tree.branches(line[:depth]):
                    assert tree.outlook([*line[:depth], code])[0] >= visits


def test_threads_find_what_the_prior_misses():
    game = typed("""
        turn p3
        seat p1 prestige 19 supply 2t
        seat p3 prestige 15 supply 3t
        city Duisburg p1
        route Dortmund-Duisburg p1
    """)
    glance = ask(game, bot="written", simulations=1, whole_turn=True)
    reply = ask(game, bot="written", simulations=40_000, threads=3, whole_turn=True)
    assert all(step.route != "Dortmund-Duisburg" for step in glance.steps)
    assert any(step.route == "Dortmund-Duisburg" for step in reply.steps)


def test_helper_threads_serve_one_request_after_another():
    game = hansa.Game.new()
    ask(game, threads=3)
    before = set(threading.enumerate())
    assert sum(thread.name == "hansa-helper" for thread in before) >= 2
    for _ in range(5):
        assert ask(game, threads=3).stats.threads == 3
    assert set(threading.enumerate()) <= before
