"""What each step does to a position."""

from libc.stdint cimport uint8_t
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
    memset(position.table, NOTHING, COLOURS)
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
        spend_permit(position, where)
        put_piece(position, where, make_piece(position.mover, what), how)
    elif kind == DISPLACE or kind == DISPLACE_SHIP:
        displace(position, where, what, kind == DISPLACE_SHIP, how & 1, how >> 1)
    elif kind == LIFT:
        lift(position, where, make_piece(position.mover, what), how)
    elif kind == LIFT3:
        lift(position, where, what, how)
    elif kind == DROP:
        drop(position, where, make_piece(position.mover, what), how)
    elif kind == DROP3:
        drop(position, where, what, how)
    elif kind == ADD:
        add(position, where, what, how)
    elif kind == DONE:
        finish_move(position)
    elif kind == CLAIM:
        claim(position, where, what, how)
    elif kind == USE:
        use_marker(position, what, where, how)
    elif kind == REMOVE:
        remove(position, where, what, how)
    elif kind == SETTLE:
        settle(position, where, what)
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


cdef void put_piece(Position* position, int route, int piece, bint ship) noexcept nogil:
    position.pieces[route] += 1 << 3 * piece
    if ship:
        position.expansion.aboard[route] += 1 << 2 * owner_of(piece)
    position.players[owner_of(piece)].routes |= bit(route)
    position.free_posts[route] -= 1
    if not position.free_posts[route]:
        position.open_routes &= ~bit(route)


cdef inline void take_off_route(
    Position* position, int route, int piece, bint ship
) noexcept nogil:
    position.pieces[route] -= 1 << 3 * piece
    if ship:
        position.expansion.aboard[route] -= 1 << 2 * owner_of(piece)
    position.free_posts[route] += 1
    position.open_routes |= bit(route)
    if not count_seat(position, route, owner_of(piece)):
        position.players[owner_of(piece)].routes &= ~bit(route)


cdef void put_marker(Position* position, int route, int marker) noexcept nogil:
    position.markers[route] = marker
    position.marked_routes |= bit(route)


cdef inline void set_office(Offices* offices, int space, int piece) noexcept nogil:
    offices.printed[space & 3] ^= (office_at(offices, space) ^ piece) << (space & 4)


cdef void put_office(Position* position, int city, int piece) noexcept nogil:
    cdef Offices* offices = &position.offices[city]
    set_office(offices, offices.count, piece)
    offices.count += 1
    if offices.count == position.board.space_count[city]:
        position.complete_cities += 1
    count_office(position, city, owner_of(piece))


cdef void put_extra_office(Position* position, int city, int piece) noexcept nogil:
    cdef int index = position.extra_count
    if is_green(position.board, city):
        insert_settler(position, city, 0, piece)
        return
    while index and position.extras[index - 1].city >= city:
        position.extras[index] = position.extras[index - 1]
        index -= 1
    position.extras[index].city = city
    position.extras[index].piece = piece
    position.extra_count += 1
    position.offices[city].extras += 1
    count_office(position, city, owner_of(piece))


cdef void put_settler(Position* position, int city, int piece) noexcept nogil:
    insert_settler(position, city, position.offices[city].extras, piece)


cdef void insert_settler(Position* position, int city, int place, int piece) noexcept nogil:
    cdef int index, pushed, owner = owner_of(piece)
    for index in range(
        count_settlers(position, city) + place, count_settlers(position, MAX_CITIES) + 1
    ):
        pushed = settler_at(position, index)
        position.expansion.settlers[index >> 1] ^= (pushed ^ piece) << 4 * (index & 1)
        piece = pushed
    position.complete_cities += not is_complete(position, city)
    position.offices[city].extras += 1
    count_office(position, city, owner)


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


cdef inline void spend_permit(Position* position, int route) noexcept nogil:
    cdef int country = position.board.country[route]
    if country != HOME:
        position.expansion.permits_spent |= bit(next_permit(position, country))


cdef void displace(
    Position* position, int route, int piece, bint ship, int own_shape, int merchants_paid
) noexcept nogil:
    cdef Player* player = &position.players[position.turn]
    cdef int price = 1 + shape_of(piece)
    position.actions_left -= 1
    player.supply[own_shape] -= 1
    spend_permit(position, route)
    take_income(player, TRADER, merchants_paid - price)
    take_income(player, MERCHANT, -merchants_paid)
    take_off_route(position, route, piece, ship)
    put_piece(position, route, make_piece(position.turn, own_shape), ship)
    take_in_hand(position, piece)
    position.phase = DISPLACED
    position.mover = owner_of(piece)
    position.displaced_from = route
    position.pieces_left = price


cdef void lift(Position* position, int route, int piece, bint ship) noexcept nogil:
    if position.phase == ACTING:
        position.phase = MOVING
        position.actions_left -= 1
        position.pieces_left = value_of(&position.players[position.turn], BOOK)
    position.pieces_left -= 1
    position.hand_from[shape_of(piece)] |= bit(route)
    if position.board.country[route] != HOME and position.phase != DISPLACED:
        position.expansion.carried[position.board.country[route]][piece] += 1
    take_off_route(position, route, piece, ship)
    take_in_hand(position, piece)


cdef void drop(Position* position, int route, int piece, bint ship) noexcept nogil:
    take_from_hand(position, piece)
    put_piece(position, route, piece, ship)
    if position.phase == MOVING:
        position.dropped_on[shape_of(piece)] |= bit(route)
    if position.phase != DISPLACED:
        position.pieces_left = 0    # the first drop ends the lifting
        count_carried(position, route, piece)
    finish_if_spent(position)


cdef inline void count_carried(Position* position, int route, int piece) noexcept nogil:
    """After a drop. No region is open to more pieces than are left in hand."""
    cdef uint8_t* carried
    cdef int region
    for region in range(position.board.region_count):
        carried = &position.expansion.carried[region][piece]
        carried[0] -= region == position.board.country[route] or carried[0] > position.hand[piece]


cdef void add(Position* position, int route, int shape, bint ship) noexcept nogil:
    cdef Player* player = &position.players[position.mover]
    if position.expansion.adding == KEEP2:
        position.expansion.addable[shape] -= 1
    if stock_size(player):
        player.stock[shape] -= 1
    else:
        player.supply[shape] -= 1
    put_piece(position, route, make_piece(position.mover, shape), ship)
    position.pieces_left -= 1
    finish_if_spent(position)


cdef void remove(Position* position, int route, int piece, bint ship) noexcept nogil:
    take_off_route(position, route, piece, ship)
    position.players[owner_of(piece)].supply[shape_of(piece)] += 1
    position.pieces_left -= 1
    finish_if_spent(position)


cdef void settle(Position* position, int city, int shape) noexcept nogil:
    cdef Player* player = &position.players[position.turn]
    player.supply[shape] -= 1
    put_settler(position, city, make_piece(position.turn, shape))
    check_east_west(position, player)
    finish_move(position)


cdef inline void finish_if_spent(Position* position) noexcept nogil:
    if not position.hand_size and not position.pieces_left:
        finish_move(position)


cdef void finish_move(Position* position) noexcept nogil:
    cdef bint claiming = is_mid_claim(position)
    cdef int shape
    for shape in range(2):
        if position.phase == MOVING:
            position.lifted_from[shape] |= position.hand_from[shape]
        position.hand_from[shape] = 0
    position.phase = ACTING
    position.mover = position.turn
    position.pieces_left = 0
    position.displaced_from = NOTHING
    if claiming:
        position.expansion.adding = 0
        position.expansion.addable[TRADER] = position.expansion.addable[MERCHANT] = 0
        finish_claim(position)


cdef void claim(Position* position, int route, int reward, int how) noexcept nogil:
    cdef int seat = position.turn
    cdef Player* player = &position.players[seat]
    cdef int end, controller, shape
    cdef int[2] stock = [player.stock[TRADER], player.stock[MERCHANT]]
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
    position.pieces[route] = position.expansion.aboard[route] = 0
    position.free_posts[route] = position.board.posts[route]
    position.open_routes |= bit(route)
    player.routes &= ~bit(route)
    take_reward(position, position.board.ends[route][how & 1], reward, how)
    if position.board.permanent[route] != NOTHING:
        begin_permanent(position, position.board.permanent[route], stock)
    if position.phase == ACTING:
        finish_claim(position)


cdef void begin_permanent(Position* position, int marker, const int* old_stock) noexcept nogil:
    cdef const Player* player = &position.players[position.turn]
    cdef int shape
    if marker == GAIN_PRIVILEGE:
        if can_develop(player, PRIVILEGE):
            develop(position, PRIVILEGE)
    elif marker == SETTLE_GREEN:
        position.phase = SETTLING
    else:
        position.phase = MOVING2 if marker == MOVE2 else ADDING
        position.pieces_left = PERMANENT_PIECES
        position.expansion.adding = 0 if marker == MOVE2 else marker
        for shape in range(2 if marker == KEEP2 else 0):
            position.expansion.addable[shape] = min(
                player.stock[shape] - old_stock[shape], <int>PERMANENT_PIECES
            )


cdef void finish_claim(Position* position) noexcept nogil:
    cdef int held = endings(position)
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
    cdef int left
    position.players[position.turn].unused[marker] -= 1
    if marker == ACTIONS3:
        position.actions_left += 3
    elif marker == ACTIONS4:
        position.actions_left += 4
    elif marker == DEVELOP:
        develop(position, how)
    elif marker == SWAP:
        left = office_at(offices, how)
        set_office(offices, how, office_at(offices, how + 1))
        set_office(offices, how + 1, left)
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
    position.expansion.permits_spent = 0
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
