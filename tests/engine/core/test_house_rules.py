from functools import partial

import pytest

from tests.engine.support import typed

LAST_MARKER = """
turn p1 actions 3
seat p1 actions 3a supply 2t plate 1
route Bremen-Minden p1:3t
route Hamburg-Stade p1:3t
marker Bremen-Minden develop
unseen 1 swap
"""

# Three offices in one city, two in two joined cities, and three in two others.
NETWORKS = "city Minden p1 p1 p1\ncity Halle p1\ncity Quedlinburg p1\n"
BETTER_PAIR = "city Hamburg p1 p1\ncity Lübeck p1\n"


@pytest.fixture(params=["classic", "bigbox"])
def game_from(request):
    return partial(typed, rules=request.param)


@pytest.mark.parametrize(
    ("house", "keys", "points"), [("", 4, 4), ("keys-score", 4, 8), ("keys-score", 3, 4)]
)
def test_keys_score_only_at_their_top_and_by_the_house_rule(game_from, house, keys, points):
    game = game_from(f"seat p1 keys {keys} bank all", house=house)
    assert game.scores()[0].abilities == points


def test_an_empty_pile_ends_the_game_at_once(game_from):
    game = game_from(LAST_MARKER + "claim Bremen-Minden none")
    assert game.endings == ("markers",)


def test_finish_turn_plays_on_and_ends_before_any_draw(game_from):
    game = game_from(LAST_MARKER + "claim Bremen-Minden none", house="finish-turn")
    assert not game.is_over
    for step in ("use develop bank", "claim Hamburg-Stade office Hamburg", "end"):
        game = game.from_record(game.position_record())
        game.play(step)
    assert game.endings == ("markers",)
    assert game.position.players[0].plate == 1


def test_finish_turn_still_ends_at_once_by_prestige(game_from):
    lines = LAST_MARKER + "seat p2 prestige 19\ncity Hamburg p2\nclaim Bremen-Minden none\n"
    game = game_from(lines + "claim Hamburg-Stade none", house="finish-turn")
    assert game.endings == ("prestige", "markers")


def test_finish_turn_ends_with_a_last_walk_too():
    lines = LAST_MARKER + "pawn E\nclaim Bremen-Minden none\nwalk F"
    assert typed(lines, players=2, house="finish-turn").is_over


def test_the_best_network_has_most_offices(game_from):
    assert game_from(NETWORKS).scores()[0].network == 3


def test_longest_network_counts_cities_then_offices(game_from):
    assert game_from(NETWORKS, house="longest-network").scores()[0].network == 2
    assert game_from(NETWORKS + BETTER_PAIR, house="longest-network").scores()[0].network == 3


def test_house_rules_combine_and_are_written_back(game_from):
    game = game_from(NETWORKS + "seat p1 keys 4", house="Longest Network, keys score, finish_turn")
    assert game.scores()[0][1:] == (4, 0, 0, 6, 8)
    assert "house: keys-score finish-turn longest-network\n" in game.record()
