"""The numbers in the rules, for Python."""

from hansa.engine.core.structs cimport *

from hansa.engine.terms import Ability, Colour

PRESTIGE_TO_END = ENDING_PRESTIGE
MOST_MARKERS = MAX_MARKERS
MOST_PIECES = MAX_PIECES
MOST_ROUNDS = LAST_ROUND
PIECES_BY_MARKER = MARKER_PIECES
PIECES_BY_PERMANENT = PERMANENT_PIECES


cdef str printed_value(int ability, int place):
    cdef int value = ability_value(ability, place)
    if ability == PRIVILEGE:
        return str(list(Colour)[value])
    return "all" if ability == BANK and place == top_of(BANK) else str(value)


TRACKS = {
    ability: tuple([printed_value(index, place) for place in range(top_of(index) + 1)])
    for index, ability in enumerate(Ability)
}
