"""A request starts from what the last one found, and from nothing that it must not know."""

from dataclasses import replace

import pytest

import hansa
from hansa.search.bench import middle_games
from hansa.search.replies.kept import SHELF, forget_graphs, limit_kept
from tests.engine.support import typed
from tests.search.support import ask, moves_of, played, texts

LONG, SHORT = 4000, 200


@pytest.fixture(autouse=True)
def _empty_shelf():
    limit_kept(None)
    yield
    limit_kept(None)


@pytest.fixture(scope="module")
def game():
    return middle_games()[3]


def unseeded(game, simulations, **options):
    options = {"alternatives": 1, "threads": 1, **options}
    return hansa.suggest(game, simulations=simulations, **options)


def resumed(game, **options):
    """Whether a short search rests on more simulations than its own."""
    return unseeded(game, SHORT, **options).alternatives[0].visits > SHORT


def test_the_next_move_of_a_turn_starts_from_the_last_search(game):
    ahead = played(game, unseeded(game, LONG, first_steps="income 3t").steps)
    assert resumed(ahead)
    forget_graphs()
    assert not resumed(ahead)


def test_a_seeded_count_of_simulations_neither_reads_nor_leaves_a_graph(game):
    first = ask(game, simulations=LONG)
    assert not resumed(game)
    unseeded(game, LONG)
    again = ask(game, simulations=LONG)
    assert replace(again, stats=None) == replace(first, stats=None)


@pytest.mark.parametrize(
    "other", [{"forbid": "displace"}, {"bot": "written"}, {"alternatives": 3}, {"level": 7}]
)
def test_a_graph_serves_only_requests_with_the_same_options(game, other):
    unseeded(game, LONG, **other)
    assert not resumed(game)
    unseeded(game, LONG)
    assert resumed(game)


def test_first_steps_leave_no_mark_on_the_next_request(game):
    unseeded(game, LONG, first_steps="end")
    assert texts(unseeded(game, SHORT).steps) != ["end"]
    ahead = played(game, unseeded(game, LONG, first_steps="income 3t").steps)
    assert texts(unseeded(ahead, SHORT, allowed_steps="end").steps) == ["end"]


def test_a_seat_does_not_use_the_graph_of_another():
    game = typed("turn p1 actions 0")
    unseeded(game, LONG)
    assert not resumed(played(game, ["end"]))


@pytest.mark.parametrize(("seen", "tells"), [([], True), (["end", "draw extra"], False)])
def test_a_search_that_saw_a_draw_tells_nothing_to_one_before_it(seen, tells):
    before = typed("turn p1 actions 1\nseat p1 plate 1 markers swap\nunseen 1 extra, 1 develop")
    ahead = played(before, unseeded(before, LONG, first_steps="income 3t").steps)
    unseeded(played(ahead, seen), LONG)  # a short one would cut `ahead` out of the graph
    assert resumed(ahead) == tells


@pytest.mark.parametrize(("threads", "memory_mb"), [(1, 256), (2, 4)])
def test_a_game_is_played_through_on_kept_graphs(threads, memory_mb):
    game = hansa.Game.new(2, seed=1)
    budget = {"simulations": None, "time_ms": 1, "threads": threads, "memory_mb": memory_mb}
    for _ in moves_of(game, 8, **budget):
        assert SHELF.held_bytes <= memory_mb << 20
    assert game.round > 8


def test_a_large_graph_is_cut_down_for_a_request_with_less_memory(game):
    unseeded(game, 40_000, bot="written")
    assert SHELF.held_bytes > 8 << 20
    assert resumed(game, bot="written", memory_mb=4)
    assert SHELF.held_bytes <= 4 << 20


def test_the_graphs_stay_within_their_limit_and_the_oldest_goes_first():
    limit_kept(12)
    games = middle_games()[:5]
    for game in games:
        unseeded(game, LONG, bot="written")
        assert SHELF.held_bytes <= 12 << 20
    assert [resumed(games[index], bot="written") for index in (4, 3, 0)] == [True, True, False]
    limit_kept(0)
    unseeded(games[0], LONG, bot="written")
    assert SHELF.held_bytes == 0
