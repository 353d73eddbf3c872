from collections.abc import Mapping

from hansa.engine.terms import Ability

PRESTIGE_TO_END: int
MOST_MARKERS: int
MOST_PIECES: int
MOST_ROUNDS: int
PIECES_BY_MARKER: int
PIECES_BY_PERMANENT: int
TRACKS: Mapping[Ability, tuple[str, ...]]
"""What a player's board prints at each place of each track."""
