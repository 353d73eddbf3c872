from enum import IntEnum

class Cause(IntEnum):
    """refusal.pxd lists the members."""
