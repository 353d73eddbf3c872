from enum import IntEnum

class Objection(IntEnum):
    """refusal.pxd lists the other members."""

    LEGAL = 0
