"""What the rules say of a state, for Python. Seats count from 1, and places go by name."""

from libc.stdint cimport uint64_t

from hansa.engine.core.legal cimport marker_routes
from hansa.engine.core.posts cimport can_empty_hand
from hansa.engine.core.scoring cimport (
    Score, connected, east_west_points, endings, region_points, score_seat
)
from hansa.engine.core.state cimport State
from hansa.engine.core.structs cimport *

from hansa.engine.terms import Ability, Ending

cdef tuple ABILITY_NAMES = tuple(Ability)


cdef int seat_index(State state, int seat) except -1:
    if not 1 <= seat <= state.position.seats:
        raise ValueError(f"there is no seat {seat}")
    return seat - 1


def endings_held(State state not None):
    """The endings that hold, whatever the phase."""
    cdef int index, held = endings(&state.position)
    return tuple([ending for index, ending in enumerate(Ending) if held >> index & 1])


def linking_seats(State state not None):
    """The seats whose offices link East and West."""
    cdef const Position* position = &state.position
    cdef CitySet west = bit(position.board.west), east = bit(position.board.east)
    cdef int seat
    return frozenset([
        seat + 1 for seat in range(position.seats)
        if connected(position, position.players[seat].cities, west) & east
    ])


def link_prize(State state not None):
    """The prestige that the next seat to link East and West gains."""
    return east_west_points(&state.position)


def has_marker_route(State state not None):
    """Whether a replacement marker has anywhere to go."""
    return marker_routes(&state.position) != 0


def has_room_for_hand(State state not None):
    """Whether all the pieces in hand can be dropped."""
    return can_empty_hand(&state.position)


def controllers(State state not None):
    """The seat that controls each city with an office."""
    cdef const Offices* offices = state.position.offices
    cdef int index
    return {
        name: offices[index].controller + 1
        for index, name in enumerate(state.board.cities)
        if offices[index].controller != NOTHING
    }


def complete_cities(State state not None):
    """Those that count towards the end of the game."""
    cdef int index
    return frozenset([
        name for index, name in enumerate(state.board.cities) if is_complete(&state.position, index)
    ])


def network_sizes(State state not None):
    """The offices in each seat's best network."""
    cdef Score score
    cdef int seat
    sizes = []
    for seat in range(state.position.seats):
        score_seat(&state.position, seat, &score)
        sizes.append(score.network_offices)
    return tuple(sizes)


def open_space(State state not None, int seat, city):
    """The city's next free space, if the seat's privilege reaches it."""
    found = state.board.cities[city]
    if not can_open_office(&state.position, seat_index(state, seat), found.index):
        return None
    return found.spaces[state.position.offices[found.index].count]


def abilities_on_offer(State state not None, int seat, route):
    """What a claim of the route by the seat could develop."""
    cdef const Player* player = &state.position.players[seat_index(state, seat)]
    cdef uint64_t offered = route_abilities(state.position.board, state.board.routes[route].index)
    cdef int index
    return tuple([
        ABILITY_NAMES[index] for index in range(ABILITIES)
        if offered & bit(index) and can_develop(player, index)
    ])


def permit_holders(State state not None):
    """The seat that has each city's permit, spent or not. An empty city's is left out."""
    cdef int seat
    holders = {}
    for region in state.board.regions.values():
        for name in region.permits:
            seat = permit_holder(&state.position, state.board.cities[name].index)
            if seat != NOTHING:
                holders[name] = seat + 1
    return holders


def region_scores(State state not None):
    """Each region's points for each seat, as if the game ended here."""
    cdef int index, seat
    return {
        name: tuple([
            region_points(&state.position, index, seat) for seat in range(state.position.seats)
        ])
        for index, name in enumerate(state.board.regions)
    }
