"""The tuned numbers of the tree. docs/methods.md says how they were chosen."""

from __future__ import annotations

from typing import NamedTuple


class Tuning(NamedTuple):
    """Values run from 0 to 1, and these are on that scale."""

    exploration: float = 0.28
    """PUCT's constant, in an even game."""
    exploration_growth: float = 0.2
    """How fast it grows with the logarithm of a node's visits, in long searches."""
    settled_exploration: float = 0.25
    """The share of it that is left where the mover is sure to win, or to lose."""
    young_visits: float = 30
    """A node with this many visits explores half as much. A new one follows its likeliest step."""
    first_play_cut: float = 0.065
    """How much worse than its node an untried step is taken to be, once the likely are tried."""
    prior_sharpness: float = 0.74
    """A factor on the prior's logits."""
    win_share: float = 0.0
    """How far a value is moved towards the bare win chance, away from margin and haste."""
    shuffle_charge: float = 0.002
    """Charged for a move action or a jump, so that a bot at a peak of its value plays on."""
    pass_charge: float = 0.02
    """Charged for ending a turn early, or two bots may each wait for the other to start."""
    impatience: float = 0.0015
    """Charged for those and for a displacement, for each round that a game has run long."""
    patient_rounds: float = 26
    """A game runs long after this many rounds,"""
    rounds_for_progress: float = 20
    """and up to this many more, the nearer it has come to an ending."""
    caution: float = 0.2
    """A step is chosen by its value less this much over the root of its visits."""
    noise: float = 0.0
    """The scale of Gumbel noise on every prior. Weak levels use it."""
    batch_share: int = 1
    """An edge takes up to its visits over 2 to this power in one batch of simulations,"""
    least_batch: int = 6
    """and this many more."""
    leader_batch: int = 4
    """It takes up to this many times as much while it would stay the best choice."""
    refresh_visits: int = 0
    """From this many visits on, a node's values are taken anew from its children. 0 is never."""


NETWORK_TUNING = Tuning(
    first_play_cut=0.05,
    prior_sharpness=0.95,
    win_share=0.75,
    refresh_visits=16,
)
MARGIN_TUNING = NETWORK_TUNING._replace(win_share=0.0)
"""For a long game, which a sure winner needs a reason to end, and for a style, which would fade."""
LEVEL_TUNING = Tuning()
"""The noise of each level is set for these numbers."""
WRITTEN_TUNING = Tuning(
    exploration=0.12,
    young_visits=0,
    first_play_cut=0.14,
    caution=0.4,
    prior_sharpness=1.0,
    shuffle_charge=0.0,
    pass_charge=0.0,
    impatience=0.0,
)
SELF_PLAY_TUNING = Tuning(
    exploration=0.3,
    young_visits=100,
    first_play_cut=0.14,
    prior_sharpness=0.85,
    batch_share=4,
    least_batch=1,
    leader_batch=1,
)
"""The prior is learned from its own logits plus the values found. Unless those logits are
softened a little, it grows ever sharper and self-play stops exploring."""

ROOT_NOISE = 0.1
"""Enough for different seeds to choose differently between steps that look alike."""

FIRST_STEP_SHARE = 0.5
"""Of the budget, spent before a move's first step is fixed. The rest is split over its others."""
FIRST_STEP_SHARE_OF_TURN = 0.35

BEST_MOVE_SHARE = 0.6
"""Of the budget, spent on the best move when alternatives are wanted too."""

WIN_EFFORT = 4
"""Steps that the direct look for a win may play, for each simulation in the budget."""
MIN_WIN_EFFORT = 2000
MAX_WIN_EFFORT = 150_000
WIN_TIME_SHARE = 0.25

RESUMING_TIME_SHARE = 0.25
"""Of the budget, the most that may go on cutting a kept graph down. Past that it is given up."""
