from enum import IntEnum

class Cause(IntEnum):
    """refusal.pxd lists the other members."""

    LEGAL = 0
