"""Chooses the games of a generation or a match: their rules, boards and rivals."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from hansa.engine.maps.boards import board_for
from hansa.engine.terms import (
    BASE_MAP,
    PLAYER_COUNTS,
    STARTING_MARKERS,
    Edition,
    HouseRule,
    Rules,
)
from hansa.search.styles import styles_on
from hansa.training.changes import some_changes
from hansa.training.games import Fixture, Rival
from hansa.training.league import League
from hansa.training.settings import Settings

_BIGBOX_SHARE = 0.35
_HOUSE_RULE_SHARE = 0.08
_CHANGED_SHARE = 0.3  # of the games at one table of each generation
_OLDER_SHARE = 0.05  # of the games, in which an older network has a seat
_FAVOURED_SHARE = 0.6  # of the styled games
_STYLE_ROUNDS = (8, 14, 14, 99)
_ZEAL = (0.6, 1.3)


def plain_fixtures(settings: Settings, count: int, rng: random.Random) -> list[Fixture]:
    """Games with no rival, on printed boards."""
    fixtures = []
    for name, players in islice(_tables(settings, rng), count):
        bigbox = players in PLAYER_COUNTS[Edition.BIGBOX] and rng.random() < _BIGBOX_SHARE
        edition = Edition.BIGBOX if bigbox else Edition.CLASSIC
        house = frozenset(rule for rule in HouseRule if rng.random() < _HOUSE_RULE_SHARE)
        taverns = tuple(rng.sample(STARTING_MARKERS[edition], 3))
        fixtures.append(Fixture(Rules(edition, players, house, name), taverns))
    return fixtures


def league_fixtures(
    settings: Settings, league: League, older: str | None, rng: random.Random
) -> list[Fixture]:
    """A generation's games. Some meet a style, and some the older network of this name."""
    fixtures = plain_fixtures(settings, settings.generation_games, rng)
    odd = rng.choice(fixtures)
    changes = some_changes(odd.board, rng)
    for index, fixture in enumerate(fixtures):
        if fixture.table == odd.table and rng.random() < _CHANGED_SHARE:
            fixture = replace(fixture, changes=changes)
        seat, luck = rng.randrange(fixture.rules.players), rng.random()
        if luck < settings.style_share:
            style = _style(settings, league, fixture, rng)
            rival = Rival(style, (seat,), rng.uniform(*_ZEAL), rng.choice(_STYLE_ROUNDS))
            fixture = replace(fixture, rival=rival)
        elif older and luck > 1 - _OLDER_SHARE:
            fixture = replace(fixture, rival=Rival(older, (seat,)))
        fixtures[index] = fixture
    return fixtures


def lone_fixtures(settings: Settings, count: int, rival: str, rng: random.Random) -> list[Fixture]:
    """Games of one seat against a table of the network of this name."""
    fixtures = plain_fixtures(settings, count, rng)
    for index, fixture in enumerate(fixtures):
        players = fixture.rules.players
        seats = tuple(rng.sample(range(players), players - 1))
        fixtures[index] = replace(fixture, rival=Rival(rival, seats))
    return fixtures


def _tables(settings: Settings, rng: random.Random) -> Iterator[tuple[str, int]]:
    """Two players have twice the games of another count, from whose games they learn least."""
    tables = [(name, players) for name, players in settings.tables if name != BASE_MAP]
    base = [table for table in settings.tables if table not in tables]
    base += [table for table in base if table[1] == 2]
    bases = _dealt(base or tables, rng)
    others = _dealt(tables, rng) if base and tables else bases
    owed = rng.random()
    while True:
        due, owed = divmod(owed + settings.base_share, 1)
        yield next(bases if due else others)


def _dealt(deck: list[tuple[str, int]], rng: random.Random) -> Iterator[tuple[str, int]]:
    while True:
        yield from rng.sample(deck, len(deck))


def _style(settings: Settings, league: League, fixture: Fixture, rng: random.Random) -> str:
    styles = styles_on(board_for(fixture.rules.players, str(fixture.rules.board)))
    favoured = [style for style in settings.styles if set(style.split("+")) <= set(styles)]
    is_favoured = favoured and rng.random() < _FAVOURED_SHARE
    return league.pick(favoured if is_favoured else styles, fixture.table, rng)
