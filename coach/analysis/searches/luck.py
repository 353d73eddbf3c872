"""The luck of a draw."""

from __future__ import annotations

from statistics import fmean

from hansa.coach.analysis.lines import played
from hansa.coach.analysis.searches.thinker import Thinker
from hansa.coach.results import Draw
from hansa.engine.game import Game
from hansa.engine.terms import Marker

DRAW_SHARE = 0.05
"""Of a move's time, for each marker that could have come."""


def weigh_draw(game: Game, marker: Marker, after_move: int, thinker: Thinker) -> Draw:
    """Compare the marker that was turned over with all that could have come, searched alike."""
    unseen, seats = game.position.unseen, range(game.rules.players)
    outlooks = {
        step.marker: thinker.think(played(game, [step]), DRAW_SHARE).seats
        for step in game.legal_steps()
        if step.marker
    }
    weights = [unseen[kind] for kind in outlooks]
    means = [fmean([each[i].win_chance for each in outlooks.values()], weights) for i in seats]
    luck = tuple(outlooks[marker][i].win_chance - means[i] for i in seats)
    return Draw(seat=game.turn, marker=marker, luck=luck, after_move=after_move)
