"""Wins are found and proven, by the rules of the table."""

import math

import pytest

import hansa
from hansa.engine.steps import decode
from hansa.search.ways import find_win
from tests.engine.support import typed
from tests.search.support import SEARCHERS, ask, obeys, play_turn, played, puzzles, texts, tree_of

ONE_CLAIM_FROM_TWENTY = """
    seat p1 prestige 19 supply 2t
    city Duisburg p1
    route Dortmund-Duisburg p1
"""


def tree_alone(game, bot="written"):
    """The tree's proven winner and line, with no help from the direct look for a win."""
    with tree_of(game, bot=bot) as tree:
        tree.run((), 50_000, math.inf, math.inf)
        return tree.outlook(())[1], [str(decode(game.board, code)) for code in tree.line((), 20)]


@pytest.mark.parametrize(("bot", "least"), [("written", 28), ("hansa", 38)])
def test_the_puzzles_are_solved(bot, least):
    solved = 0
    for puzzle in puzzles():
        game = hansa.Game.from_record(puzzle["record"])
        seat = game.to_move
        play_turn(game, bot=bot, simulations=20_000)
        solved += game.winners == (seat,)
    assert solved >= least


def test_a_line_that_is_found_does_win():
    games = [hansa.Game.from_record(puzzle["record"]) for puzzle in puzzles()]
    lines = [(game, line) for game in games if (line := find_win(game))]
    assert len(lines) >= 38
    for game, line in lines:
        assert played(game, line).winners == (game.to_move,)
    assert find_win(hansa.Game.new()) is None


@pytest.mark.parametrize("bot", SEARCHERS)
def test_a_win_this_turn_is_taken_and_reported_as_certain(bot):
    reply = ask(typed(ONE_CLAIM_FROM_TWENTY), bot=bot, whole_turn=True, simulations=1)
    assert [step.kind for step in reply.steps] == ["place", "claim"]
    assert (reply.proven_winner, reply.seats[0].win_chance) == (1, 1)


@pytest.mark.parametrize("bot", SEARCHERS)
def test_the_tree_proves_a_win_by_itself(bot):
    winner, line = tree_alone(typed(ONE_CLAIM_FROM_TWENTY), bot)
    assert winner == 1
    assert line[-1].startswith("claim Dortmund-Duisburg")


def test_a_win_is_proven_through_every_answer_of_a_displaced_rival():
    winner, line = tree_alone(
        typed("""
            seat p1 prestige 19 supply 2t
            city Duisburg p1
            route Dortmund-Duisburg p1 p2
            displace p2:t Dortmund-Duisburg with t pay 1t
        """)
    )
    assert winner == 1
    assert line[0].startswith("drop t")


def test_a_win_that_a_rival_can_stop_is_not_proven():
    game = typed(f"turn p3\n{ONE_CLAIM_FROM_TWENTY}")
    assert tree_alone(game)[0] is None


@pytest.mark.parametrize("bot", SEARCHERS)
def test_a_game_is_not_ended_from_behind(bot):
    game = typed("""
        seat p2 prestige 19
        city Duisburg p2
        route Dortmund-Duisburg p1 p1
        seat p1 prestige 17 supply 3t
    """)
    play_turn(game, bot=bot, simulations=2000)
    assert not game.is_over


@pytest.mark.parametrize(("simulations", "alternatives"), [(100, 0), (100, 3), (5000, 0)])
@pytest.mark.parametrize("bot", SEARCHERS)
def test_a_lost_game_is_not_handed_over_for_a_few_points(bot, simulations, alternatives):
    game = typed("""
        seat p1 supply 1t
        seat p2 prestige 19 book 5 bank all actions 5 supply 8t
        city Duisburg p2
        route Dortmund-Duisburg p1 p1
        marker Dortmund-Duisburg swap
    """)
    assert played(game, ["claim Dortmund-Duisburg none"]).winners == (2,)
    play_turn(game, bot=bot, simulations=simulations, alternatives=alternatives)
    assert not game.is_over


# In each of these, p1 can end the game as the winner under the house rule, and not without it.
HOUSE_WINS = {
    "keys-score": """
        turn p1 actions 1
        seat p1 prestige 19 keys 4 supply 1t
        seat p2 prestige 19 book 5 bank all supply 1t
        city Duisburg p1
        route Dortmund-Duisburg p1 p1
    """,
    "longest-network": """
        turn p1 actions 1
        seat p1 prestige 19 supply 1t book 5 bank all
        seat p2 prestige 15 keys 4 supply 1t
        city Duisburg p1
        city Minden p2 p2 p2 p2
        city Halle p2
        city Quedlinburg p2
        route Dortmund-Duisburg p1 p1
    """,
    "finish-turn": """
        turn p1 actions 2
        seat p1 prestige 5 supply 1t
        seat p2 prestige 12
        unseen none
        marker Dortmund-Duisburg swap
        route Dortmund-Duisburg p1 p1
        route Coellen-Warburg p1:3t1m
        claim Dortmund-Duisburg none
    """,
}


@pytest.mark.parametrize("bot", SEARCHERS)
@pytest.mark.parametrize("house", HOUSE_WINS)
def test_the_search_plays_by_each_house_rule(house, bot):
    game = typed(HOUSE_WINS[house], house=house)
    play_turn(game, bot=bot)
    assert game.winners == (1,)
    without = typed(HOUSE_WINS[house])
    if not without.is_over:
        assert ask(without, bot=bot).proven_winner != 1
        play_turn(without, bot=bot)
    assert without.winners != (1,)


def test_a_forbidden_win_is_not_suggested():
    reply = ask(typed(ONE_CLAIM_FROM_TWENTY), forbid=["claim"], whole_turn=True)
    assert not any(text.startswith("claim") for text in texts(reply.steps))


@pytest.mark.parametrize(
    ("forbid", "lines"),
    [
        (
            "late-marker",
            "turn p1 actions 1\nseat p1 markers actions3 supply 2t",
        ),
        ("income-choice", "turn p1 actions 3\nseat p1 actions 3 supply 0t"),
    ],
)
def test_a_win_is_found_within_what_is_forbidden(forbid, lines):
    game = typed(f"{ONE_CLAIM_FROM_TWENTY.replace(' supply 2t', '')}\n{lines}")
    free, bound = find_win(game), find_win(game, forbid=[forbid])
    assert played(game, bound).winners == (1,)
    assert not obeys(game, free, [forbid])
    assert obeys(game, bound, [forbid])


def test_a_win_is_found_through_a_long_list_of_allowed_steps():
    for puzzle in puzzles()[::4]:
        game = hansa.Game.from_record(puzzle["record"])
        if line := find_win(game, 2000):
            allowed = game.legal_steps()
            assert ask(game, allowed_steps=allowed, simulations=1).proven_winner == game.to_move
            others = [step for step in allowed if step != line[0]]
            assert ask(game, allowed_steps=others, simulations=1).steps[0] != line[0]
