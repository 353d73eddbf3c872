"""Games in which the seats begin with abilities developed.

Self-play alone never learns the worth of an ability that it does not develop.
"""

from __future__ import annotations

import random
from dataclasses import replace

from hansa.engine.core.convert import to_position, to_state
from hansa.engine.core.state import State
from hansa.engine.position import Player
from hansa.engine.terms import Ability, Pieces

HeadStarts = tuple[tuple[Ability, ...], ...]
"""Each seat's free developments. Runs store these with their games."""

# Not actions: a third action for one seat all but decides the game, which then teaches little.
_GIVEN = (Ability.KEYS, Ability.PRIVILEGE, Ability.BOOK, Ability.BANK)
_MOST = 3  # the developments that the shortest of their tracks has


def some_head_starts(players: int, rng: random.Random) -> HeadStarts:
    """At random. No seat has two developments more than another."""
    fewest = rng.randrange(_MOST)
    return tuple(tuple(rng.choices(_GIVEN, k=fewest + rng.randrange(2))) for _ in range(players))


def with_head_starts(start: State, head_starts: HeadStarts) -> State:
    """A game's first position, with these developed."""
    position = to_position(start)
    players = tuple(_developed(*each) for each in zip(position.players, head_starts, strict=True))
    return to_state(replace(position, players=players))


def _developed(player: Player, abilities: tuple[Ability, ...]) -> Player:
    merchants = abilities.count(Ability.BOOK)
    traders = len(abilities) - merchants
    return replace(
        player,
        developed={ability: abilities.count(ability) for ability in Ability},
        supply=Pieces(player.supply.traders + traders, player.supply.merchants + merchants),
    )
