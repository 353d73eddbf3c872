from collections import Counter
from itertools import combinations, permutations
from math import comb

import pytest

from hansa.arena.schedule import Schedule, seating

SIZES = [(bots, players) for bots in range(2, 8) for players in range(2, 6)]


def tables(schedule, bots, players, games):
    return [seating(schedule, bots, players, number) for number in range(1, games + 1)]


def lap(bots, seats):
    """How many ways there are to fill the seats."""
    return comb(bots, seats % bots)


@pytest.mark.parametrize(("bots", "players"), SIZES)
def test_a_round_robin_lap_puts_every_bot_in_every_seat_equally_often(bots, players):
    games = tables(Schedule.ROUND_ROBIN, bots, players, lap(bots, players) * players)
    sittings = Counter(pair for table in games for pair in enumerate(table))
    assert len(sittings) == bots * players
    assert len(set(sittings.values())) == 1
    if bots >= players:
        assert {tuple(sorted(table)) for table in games} == set(combinations(range(bots), players))
    else:
        assert all(set(table) == set(range(bots)) for table in games)


@pytest.mark.parametrize(("bots", "players"), SIZES)
def test_a_gauntlet_rotates_one_candidate_among_equally_frequent_rivals(bots, players):
    games = tables(Schedule.GAUNTLET, bots, players, lap(bots - 1, players - 1) * players)
    assert all(table.count(0) == 1 for table in games)
    assert [table.index(0) for table in games] == [n % players for n in range(len(games))]
    rivals = Counter(bot for table in games for bot in table if bot)
    assert len(rivals) == bots - 1
    assert len(set(rivals.values())) == 1


def test_later_laps_change_who_follows_whom():
    assert sorted(tables(Schedule.ROUND_ROBIN, 4, 4, 24)) == sorted(permutations(range(4)))


def test_a_short_tournament_of_many_bots_is_still_even():
    games = Counter(bot for table in tables(Schedule.ROUND_ROBIN, 10, 3, 60) for bot in table)
    assert games == dict.fromkeys(range(10), 18)
