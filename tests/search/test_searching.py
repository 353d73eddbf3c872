"""Budgets, repeatability, memory, threads and draws."""

import json
import math
import threading
from collections import Counter
from dataclasses import replace

import pytest

import hansa
from hansa.engine.steps import decode, encode
from hansa.search.bench import middle_games
from hansa.search.budget import Budget
from hansa.search.levels import LEVELS
from hansa.search.options import Clock, Options
from hansa.search.rules_of_thumb.written import WrittenEvaluator
from hansa.search.stop import Stop
from hansa.search.suggest import think
from hansa.search.tree.nodes import NodeStore
from hansa.search.tree.tree import Tree
from hansa.search.tree.tuning import WRITTEN_TUNING
from tests.engine.support import DATA, typed
from tests.search.support import SEARCHERS, ask, moves_of, played, stored_positions, tree_of


def timeless(reply):
    return replace(reply, stats=replace(reply.stats, time_ms=0), assumptions=())


class ShortTurns(Stop):
    """Has the search come up for air after every batch, however fast the machine is."""

    def wait_for_turn(self, until):
        return 0.0


@pytest.fixture(scope="module")
def middle_game():
    return middle_games()[3]


def test_the_signatures_are_those_on_record(run_hansa):
    """If a change to the search or the network is meant, test it in the arena, then record them."""
    printed = json.loads(run_hansa("bench", "--signature", "--json").stdout)
    assert printed == json.loads((DATA / "signature.json").read_text())


@pytest.mark.parametrize("bot", SEARCHERS)
def test_a_record_and_its_position_get_the_same_reply(bot):
    for game in stored_positions(307):
        typed_in = hansa.Game.from_record(game.position_record())
        replies = [ask(each, bot=bot, simulations=200, alternatives=2) for each in (game, typed_in)]
        assert timeless(replies[0]) == timeless(replies[1])


def test_watching_a_search_does_not_change_it(middle_game):
    options, seen = Options(simulations=10_000, seed=5, alternatives=3), []
    watched = think(middle_game, options, stop=ShortTurns(), on_progress=seen.append)
    assert timeless(watched) == timeless(think(middle_game, options))
    assert seen[0].stats.simulations < watched.stats.simulations


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("simulations", [1, 2, 77, 5000])
def test_one_budget_covers_the_whole_reply(middle_game, simulations, threads):
    reply = ask(middle_game, simulations=simulations, threads=threads, whole_turn=True)
    assert reply.stats.simulations == simulations
    played(middle_game, reply.steps + reply.line)


def test_a_seeded_count_of_simulations_stays_on_one_thread(middle_game):
    assert ask(middle_game).stats.threads == 1
    assert Options(simulations=9).thread_count(cores=6) == 6


def test_a_stop_returns_the_best_move_so_far(middle_game):
    stop = Stop()
    reply = think(
        middle_game, Options(time_ms=3_600_000), stop=stop, on_progress=lambda _: stop.set()
    )
    assert reply.stats.simulations > 0
    played(middle_game, reply.steps)


def test_a_deadline_that_has_passed_still_gets_a_move(middle_game):
    reply = think(middle_game, Options(time_ms=3_600_000), deadline=0)
    assert reply.stats.simulations == 1
    played(middle_game, reply.steps)


def test_a_forced_step_takes_no_thought():
    reply = hansa.suggest(typed("turn p1 actions 0"), clock=Clock(3_600_000))
    assert (str(reply), reply.stats.simulations) == ("end", 1)


def test_a_clock_is_spent_where_the_choice_is_hard_and_never_to_its_end():
    def seconds(remaining_ms, top_share):
        options = Options(clock=Clock(remaining_ms, 10))
        budget = Budget.of(options, hansa.Game.new().state, None)
        budget.fit_to_choice(top_share)
        return budget.end - budget.start

    assert seconds(60_000, 0.3) > 3 * seconds(60_000, 1.0) > 0
    assert seconds(100, 0.0) < 0.02
    assert seconds(30, 0.0) <= 0


@pytest.mark.parametrize("threads", [1, 2])
def test_a_full_pool_is_collected_and_the_search_keeps_deepening(middle_game, threads):
    store, evaluators = NodeStore(2), [WrittenEvaluator() for _ in range(threads)]
    settings = {"seed": 1, "forbidden": 0, "first_steps": (), "root_noise": 0, "stop": Stop()}
    tree = Tree(middle_game.state, store, evaluators, WRITTEN_TUNING._asdict(), **settings)
    for helper in range(threads - 1):
        threading.Thread(target=tree.assist, args=(helper,), daemon=True).start()
    tree.run((), 300, math.inf, math.inf)
    shallow = tree.depth
    tree.run((), 200_000, math.inf, math.inf)
    tree.close()
    assert store.collections
    assert tree.depth > shallow
    assert sum(visits for _, visits, _ in tree.branches(())) == 200_000
    played(middle_game, [decode(middle_game.board, code) for code in tree.line((), 60)])


@pytest.mark.parametrize("crowded", [False, True])
def test_a_pool_that_gave_back_its_memory_searches_as_before(middle_game, crowded):
    stop, found = Stop(), []
    stop.crowded = crowded
    for _ in range(2):
        with tree_of(middle_game, stop, bot="written") as tree:
            tree.run((), 80_000, math.inf, math.inf)
            found.append(tree.branches(()))
    assert found[0] == found[1]


@pytest.mark.parametrize("with_time", [0, 3000])
def test_upkeep_that_has_no_time_is_given_up_and_loses_nothing(middle_game, with_time):
    store = NodeStore(2)
    settings = {"seed": 1, "forbidden": 0, "first_steps": (), "root_noise": 0, "stop": Stop()}
    tree = Tree(
        middle_game.state, store, [WrittenEvaluator()], WRITTEN_TUNING._asdict(), **settings
    )
    tree.run((), with_time, math.inf, math.inf)
    while tree.simulations < 60_000:  # a little at a time, until the store is quite full
        tree.run((), 60_000, math.inf, 0)
    assert store.collections == 0
    best = tree.best(())
    visits = {code: count for code, count, _ in tree.branches(())}
    assert tree.outlook([best])[0] >= visits[best] > 1000
    tree.run((), 70_000, math.inf, math.inf)
    assert store.collections
    assert sum(count for _, count, _ in tree.branches(())) > sum(visits.values()) + 5000


def test_simulations_draw_markers_as_often_as_they_are_unseen():
    game = typed(
        "turn p1 actions 0\nseat p1 plate 1 markers swap\nunseen 6 extra, 3 develop, 1 swap"
    )
    end = encode(game.board, game.legal_step("end"))
    with tree_of(game) as tree:
        tree.run([end], 20_000, math.inf, math.inf)
        drawn = {decode(game.board, code).marker: n for code, n, _ in tree.branches([end])}
    shares = {marker: count / 20_000 for marker, count in drawn.items()}
    assert shares == pytest.approx({"extra": 0.6, "develop": 0.3, "swap": 0.1}, abs=0.015)


@pytest.mark.parametrize("bot", ["hansa", "written", "greedy"])
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_games_end_by_the_rules(bot, players):
    game = hansa.Game.new(players, seed=players)
    for _ in moves_of(game, bot=bot, simulations=100):
        pass
    assert game.is_over


def test_random_chooses_evenly():
    game = typed("seat p1 supply 1t")
    counts = Counter(str(ask(game, bot="random", seed=seed)) for seed in range(3400))
    assert len(counts) == len(game.legal_steps())
    assert 60 < min(counts.values()) <= max(counts.values()) < 145


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_has_its_own_count_of_simulations_whatever_the_time(middle_game, level):
    reply = hansa.suggest(middle_game, level=level, time_ms=60_000, seed=1)
    assert (reply.stats.simulations, reply.stats.threads) == (LEVELS[level].simulations, 1)


@pytest.mark.parametrize("players", [2, 3, 5])
def test_the_weakest_level_never_passes_while_it_can_place_a_piece(players):
    for game, steps in moves_of(hansa.Game.new(players, seed=1), level=1):
        if steps[0].kind == "end":
            assert all(step.kind != "place" for step in game.legal_steps())


@pytest.mark.parametrize(
    "options",
    [
        {"time_ms": 0},
        {"simulations": 1.5},
        {"seed": -1},
        {"threads": 1000},
        {"level": 9},
        {"bot": "greedyy"},
        {"forbid": ["flying"]},
        {"memory_mb": 1},
        {"network": "no-such-file.hnet"},
    ],
)
def test_a_bad_option_is_named(options):
    with pytest.raises(hansa.InputError) as caught:
        hansa.suggest(hansa.Game.new(), **options)
    assert caught.value.problems[0].field == next(iter(options))
