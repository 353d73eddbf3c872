# Where a piece may go. Both the list of legal steps and the cause of a refusal come from these.

from hansa.engine.core.structs cimport *

cdef extern from * nogil:
    const RouteSet ALL "(~(uint64_t)0)"


# The routes with such a house, and those with such a ship.
cdef struct Posts:
    RouteSet houses
    RouteSet ships


# Whether every piece in hand can be dropped, once the free posts and the borders are counted.
cdef bint can_empty_hand(const Position* position) noexcept nogil

# Those of these free posts where a moved piece may be dropped, leaving room for the rest.
cdef Posts keep_droppable(const Position* position, int piece, Posts posts) noexcept nogil

# The countries whose borders are open to a piece in hand in a move, `move3` or `move2`.
cdef RouteSet routes_within_borders(const Position* position, int piece) noexcept nogil

# The free posts where a piece of this shape may be added, whether or not there is one to add.
cdef Posts posts_to_add(const Position* position, int shape) noexcept nogil


cdef inline bint has_post(Posts posts, int route, bint ship) noexcept nogil:
    return (posts.ships if ship else posts.houses) >> route & 1


cdef inline Posts free_posts_for(
    const Position* position, int shape, RouteSet routes
) noexcept nogil:
    """The free posts on these routes that the shape fits."""
    cdef Posts posts = Posts(position.open_routes & routes, 0)
    cdef RouteSet at_sea = posts.houses & position.board.ship_routes
    cdef int route
    while at_sea:
        route = take_lowest(&at_sea)
        if shape == MERCHANT and free_ships(position, route):
            posts.ships |= bit(route)
        if not free_houses(position, route):
            posts.houses &= ~bit(route)
    return posts


cdef inline Posts refuge_posts(const Position* position, int shape) noexcept nogil:
    """All that the shape fits in the rings around the displacement."""
    return free_posts_for(position, shape, position.board.refuges[position.displaced_from])


cdef inline bint has_refuge(const Position* position, int shape) noexcept nogil:
    cdef Posts posts = refuge_posts(position, shape)
    return posts.houses | posts.ships != 0


cdef inline Posts nearest_posts(const Position* position, int shape) noexcept nogil:
    """Those of them in the nearest ring that has any."""
    cdef const RouteSet* ring = position.board.rings[position.displaced_from]
    cdef Posts posts = refuge_posts(position, shape)
    while ring[0] and not ring[0] & (posts.houses | posts.ships):
        ring += 1
    return Posts(posts.houses & ring[0], posts.ships & ring[0])


cdef inline Posts posts_to_drop(const Position* position, int piece) noexcept nogil:
    """For a piece in hand, in any phase."""
    if position.phase == DISPLACED:
        return nearest_posts(position, shape_of(piece))
    cdef Posts posts = free_posts_for(position, shape_of(piece), ALL)
    return keep_droppable(position, piece, posts) if position.board.expanded else posts


cdef inline bint can_add(const Position* position, int shape) noexcept nogil:
    """Whether the mover has a piece of this shape where added pieces now come from."""
    cdef const Player* player = &position.players[position.mover]
    if position.expansion.adding == KEEP2:
        return position.expansion.addable[shape] != 0
    if position.phase == ADDING or stock_size(player):
        return player.stock[shape] != 0
    return player.supply[shape] != 0
