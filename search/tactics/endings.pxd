from hansa.engine.core.structs cimport Position, RouteSet

# Whether this many claims by the seat in turn might end the game.
cdef bint can_end(const Position* position, int claims) noexcept nogil

# Those of some routes where one claim by the seat might end the game. Unless `with_rewards` is
# set, it leaves out the prestige of coins and East-West, as the network's inputs do.
cdef RouteSet ending_routes(
    const Position* position, int seat, RouteSet among, bint with_rewards
) noexcept nogil
