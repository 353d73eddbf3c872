"""What each step does to a position."""

from libc.string cimport memset

from hansa.engine.core.structs cimport *
from hansa.engine.core.legal cimport marker_routes
from hansa.engine.core.scoring cimport connected, east_west_points, endings, find_controller


cdef void clear_position(
    Position* position, const Board* board, int edition, int seats, int house
) noexcept nogil:
    cdef int index
    memset(position, 0, sizeof(Position))
    position.board = board
    position.edition, position.seats, position.house = edition, seats, house
    for index in range(board.route_count):
        position.free_posts[index] = board.posts[index]
    for index in range(MAX_CITIES):
        position.offices[index].controller = NOTHING
    memset(position.markers, NOTHING, MAX_ROUTES)
    memset(position.table, NOTHING, MAX_SPACES)
    position.open_routes = board.all_routes
    position.pawn = position.displaced_from = position.drawn = NOTHING
    position.round = 1
    begin_turn(position, 0)


cdef void play_step(Position* position, Step step) noexcept nogil:
    cdef int kind = step_kind(step), where = step_where(step)
    cdef int what = step_what(step), how = step_how(step)
    cdef Player* player = &position.players[position.mover]
    cdef bint first = position.may_walk_first
    position.may_walk_first = False
    if kind == INCOME:
        position.actions_left -= 1
        take_income(player, TRADER, where)
        take_income(player, MERCHANT, how)
    elif kind == PLACE:
        position.actions_left -= 1
        player.supply[what] -= 1
        put_piece(position, where, make_piece(position.mover, what))
    elif kind == DISPLACE:
        displace(position, where, what, how & 1, how >> 1)
    elif kind == LIFT:
        lift(position, where, make_piece(position.mover, what))
    elif kind == LIFT3:
        lift(position, where, what)
    elif kind == DROP:
        drop(position, where, make_piece(position.mover, what))
    elif kind == DROP3:
        drop(position, where, what)
    elif kind == ADD:
        add(position, where, what)
    elif kind == DONE:
        finish_move(position)
    elif kind == CLAIM:
        claim(position, where, what, how)
    elif kind == USE:
        use_marker(position, what, where, how)
    elif kind == REMOVE:
        remove(position, where, what)
    elif kind == END:
        end_turn(position)
    elif kind == DRAW:
        position.unseen[what] -= 1
        player.plate -= 1
        position.drawn = what
        position.phase = PLACING_MARKER
    elif kind == MARKER:
        put_marker(position, where, position.drawn)
        position.drawn = NOTHING
        draw_or_pass_turn(position)
    else:
        move_pawn(position, kind, where, first)


cdef void put_piece(Position* position, int route, int piece) noexcept nogil:
    position.pieces[route] += 1 << 3 * piece
    position.players[owner_of(piece)].routes |= bit(route)
    position.free_posts[route] -= 1
    if not position.free_posts[route]:
        position.open_routes &= ~bit(route)


cdef inline void take_off_route(Position* position, int route, int piece) noexcept nogil:
    position.pieces[route] -= 1 << 3 * piece
    position.free_posts[route] += 1
    position.open_routes |= bit(route)
    if not count_seat(position, route, owner_of(piece)):
        position.players[owner_of(piece)].routes &= ~bit(route)


cdef void put_marker(Position* position, int route, int marker) noexcept nogil:
    position.markers[route] = marker
    position.marked_routes |= bit(route)


cdef void put_office(Position* position, int city, int piece) noexcept nogil:
    cdef Offices* offices = &position.offices[city]
    offices.printed[offices.count] = piece
    offices.count += 1
    if offices.count == position.board.space_count[city]:
        position.complete_cities += 1
    count_office(position, city, owner_of(piece))


cdef void put_extra_office(Position* position, int city, int piece) noexcept nogil:
    cdef int index = position.extra_count
    while index and position.extras[index - 1].city >= city:
        position.extras[index] = position.extras[index - 1]
        index -= 1
    position.extras[index].city = city
    position.extras[index].piece = piece
    position.extra_count += 1
    position.offices[city].extras += 1
    count_office(position, city, owner_of(piece))


cdef inline void count_office(Position* position, int city, int seat) noexcept nogil:
    position.offices[city].owned[seat] += 1
    position.offices[city].controller = find_controller(position, city)
    position.players[seat].cities |= bit(city)


cdef void take_in_hand(Position* position, int piece) noexcept nogil:
    position.hand[piece] += 1
    position.hand_order[position.hand_size] = piece
    position.hand_size += 1


cdef inline void take_from_hand(Position* position, int piece) noexcept nogil:
    cdef int index = 0
    while position.hand_order[index] != piece:
        index += 1
    position.hand[piece] -= 1
    position.hand_size -= 1
    while index < position.hand_size:
        position.hand_order[index] = position.hand_order[index + 1]
        index += 1
    position.hand_order[index] = 0


cdef inline void take_income(Player* player, int shape, int count) noexcept nogil:
    """Move pieces from stock to supply, or back if `count` is negative."""
    player.stock[shape] -= count
    player.supply[shape] += count


cdef void displace(
    Position* position, int route, int piece, int own_shape, int merchants_paid
) noexcept nogil:
    cdef Player* player = &position.players[position.turn]
    cdef int price = 1 + shape_of(piece)
    position.actions_left -= 1
    player.supply[own_shape] -= 1
    take_income(player, TRADER, merchants_paid - price)
    take_income(player, MERCHANT, -merchants_paid)
    take_off_route(position, route, piece)
    put_piece(position, route, make_piece(position.turn, own_shape))
    take_in_hand(position, piece)
    position.phase = DISPLACED
    position.mover = owner_of(piece)
    position.displaced_from = route
    position.pieces_left = price


cdef void lift(Position* position, int route, int piece) noexcept nogil:
    if position.phase == ACTING:
        position.phase = MOVING
        position.actions_left -= 1
        position.pieces_left = value_of(&position.players[position.turn], BOOK)
    position.pieces_left -= 1
    position.hand_from[shape_of(piece)] |= bit(route)
    take_off_route(position, route, piece)
    take_in_hand(position, piece)


cdef void drop(Position* position, int route, int piece) noexcept nogil:
    take_from_hand(position, piece)
    put_piece(position, route, piece)
    if position.phase == MOVING:
        position.dropped_on[shape_of(piece)] |= bit(route)
    if position.phase != DISPLACED:
        position.pieces_left = 0    # the first drop ends the lifting
    finish_if_spent(position)


cdef void add(Position* position, int route, int shape) noexcept nogil:
    cdef Player* player = &position.players[position.mover]
    if stock_size(player):
        player.stock[shape] -= 1
    else:
        player.supply[shape] -= 1
    put_piece(position, route, make_piece(position.mover, shape))
    position.pieces_left -= 1
    finish_if_spent(position)


cdef void remove(Position* position, int route, int piece) noexcept nogil:
    take_off_route(position, route, piece)
    position.players[owner_of(piece)].supply[shape_of(piece)] += 1
    position.pieces_left -= 1
    finish_if_spent(position)


cdef inline void finish_if_spent(Position* position) noexcept nogil:
    if not position.hand_size and not position.pieces_left:
        finish_move(position)


cdef void finish_move(Position* position) noexcept nogil:
    cdef int shape
    for shape in range(2):
        if position.phase == MOVING:
            position.lifted_from[shape] |= position.hand_from[shape]
        position.hand_from[shape] = 0
    position.phase = ACTING
    position.mover = position.turn
    position.pieces_left = 0
    position.displaced_from = NOTHING


cdef void claim(Position* position, int route, int reward, int how) noexcept nogil:
    cdef int seat = position.turn
    cdef Player* player = &position.players[seat]
    cdef int end, controller, shape, held
    position.actions_left -= 1
    for end in range(2):
        controller = position.offices[position.board.ends[route][end]].controller
        if controller != NOTHING:
            position.players[controller].prestige += 1
    if position.markers[route] != NOTHING:
        take_marker(position, route)
    for shape in range(2):
        player.stock[shape] += count_piece(position, route, make_piece(seat, shape))
        position.dropped_on[shape] &= ~bit(route)
    position.pieces[route] = 0
    position.free_posts[route] = position.board.posts[route]
    position.open_routes |= bit(route)
    player.routes &= ~bit(route)
    take_reward(position, position.board.ends[route][how & 1], reward, how)
    held = endings(position)
    if held & ~BY_MARKERS or (held and not position.house & FINISH_TURN):
        close_turn(position)
        position.phase = OVER


cdef void take_marker(Position* position, int route) noexcept nogil:
    cdef Player* player = &position.players[position.turn]
    player.unused[position.markers[route]] += 1
    player.markers_taken += 1
    position.markers[route] = NOTHING
    position.marked_routes &= ~bit(route)
    if position.pile:
        position.pile -= 1
        player.plate += 1
    else:
        position.pile_ran_out = True


cdef void take_reward(Position* position, int city, int reward, int how) noexcept nogil:
    """The route's pieces are in the stock by now, so a reward takes its piece from there."""
    cdef int seat = position.turn
    cdef Player* player = &position.players[seat]
    cdef const Space* space
    if reward == OFFICE_REWARD:
        space = next_free_space(position, city)
        player.prestige += space.coin
        player.stock[space.shape] -= 1
        put_office(position, city, make_piece(seat, space.shape))
        check_east_west(position, player)
    elif reward == EXTRA_REWARD:
        player.unused[EXTRA] -= 1
        player.stock[how >> 1] -= 1
        put_extra_office(position, city, make_piece(seat, how >> 1))
        check_east_west(position, player)
    elif reward == DEVELOP_REWARD:
        develop(position, how)
    elif reward == TABLE_REWARD:
        player.stock[MERCHANT] -= 1
        position.table[how] = seat


cdef void check_east_west(Position* position, Player* player) noexcept nogil:
    if player.linked or not player.cities & bit(position.board.east):
        return
    if connected(position, player.cities, bit(position.board.west)) & bit(position.board.east):
        player.prestige += east_west_points(position)
        player.linked = True


cdef void develop(Position* position, int ability) noexcept nogil:
    cdef Player* player = &position.players[position.turn]
    cdef int actions = value_of(player, ACTIONS)
    player.developed[ability] += 1
    player.supply[freed_shape(ability)] += 1
    position.actions_left += value_of(player, ACTIONS) - actions


cdef void use_marker(Position* position, int marker, int city, int how) noexcept nogil:
    cdef Offices* offices = &position.offices[city]
    position.players[position.turn].unused[marker] -= 1
    if marker == ACTIONS3:
        position.actions_left += 3
    elif marker == ACTIONS4:
        position.actions_left += 4
    elif marker == DEVELOP:
        develop(position, how)
    elif marker == SWAP:
        offices.printed[how], offices.printed[how + 1] = (
            offices.printed[how + 1], offices.printed[how]
        )
        offices.controller = find_controller(position, city)
    else:
        position.phase = REMOVING if marker == REMOVE3 else MOVING3
        position.pieces_left = MARKER_PIECES


cdef void move_pawn(Position* position, int kind, int province, bint first) noexcept nogil:
    position.pawn = province
    if kind == PAWN:
        begin_turn(position, 0)
    elif kind == JUMP:
        position.actions_left -= 1
    elif first:
        position.walked = True
    else:
        end_turn(position)


cdef void close_turn(Position* position) noexcept nogil:
    cdef int shape
    position.actions_left = 0
    position.walked = False
    for shape in range(2):
        position.lifted_from[shape] = position.dropped_on[shape] = 0


cdef void end_turn(Position* position) noexcept nogil:
    close_turn(position)
    if position.pile_ran_out:   # only under `finish-turn` has the game come this far
        position.phase = OVER
    else:
        draw_or_pass_turn(position)


cdef void draw_or_pass_turn(Position* position) noexcept nogil:
    if position.players[position.turn].plate and marker_routes(position):
        position.phase = DRAWING
    elif position.turn + 1 < position.seats:
        begin_turn(position, position.turn + 1)
    else:
        position.round += position.round < LAST_ROUND
        begin_turn(position, 0)


cdef void begin_turn(Position* position, int seat) noexcept nogil:
    position.phase = ACTING
    position.turn = position.mover = seat
    position.actions_left = value_of(&position.players[seat], ACTIONS)
    position.may_walk_first = position.pawn != NOTHING
