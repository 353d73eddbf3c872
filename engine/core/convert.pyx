"""Between the engine's struct and the Python `Position`."""

from hansa.engine.core.structs cimport *
from hansa.engine.core.play cimport (
    put_extra_office, put_marker, put_office, put_piece, take_in_hand
)
from hansa.engine.core.state cimport State, empty_state

from hansa.engine import position as plain
from hansa.engine.maps.boards import is_printed
from hansa.engine.terms import (
    Ability, Colour, Edition, HouseRule, Marker, Permanent, Phase, Piece, Pieces, Rules, Shape
)

cdef tuple TRACKS = tuple(Ability)
cdef tuple COLOUR_NAMES = tuple(Colour)
cdef tuple EDITIONS = tuple(Edition)
cdef tuple HOUSE_RULES = tuple(HouseRule)
cdef tuple MARKERS = tuple(Marker)
cdef tuple PERMANENTS = tuple(Permanent)
cdef tuple PHASE_NAMES = tuple(Phase)
cdef tuple SHAPES = tuple(Shape)
cdef tuple PIECES = tuple([Piece(n, form) for n in range(1, MAX_SEATS + 1) for form in SHAPES])


def to_position(State state not None):
    """A state as Python data."""
    cdef const Position* position = &state.position
    cdef int index
    board = state.board
    routes, cities = tuple(board.routes), tuple(board.cities)
    house = [rule for index, rule in enumerate(HOUSE_RULES) if position.house >> index & 1]
    displaced = position.phase == DISPLACED
    return plain.Position(
        rules=Rules(
            EDITIONS[position.edition],
            position.seats,
            frozenset(house),
            board.name if is_printed(board) else board,
        ),
        players=tuple([read_player(&position.players[index]) for index in range(position.seats)]),
        routes=read_routes(position, routes, False),
        ships=read_routes(position, routes, True),
        offices=read_offices(position, cities),
        extra_offices=read_extra_offices(position, cities),
        markers={
            name: MARKERS[position.markers[index]]
            for index, name in enumerate(routes) if position.markers[index] != NOTHING
        },
        table={
            colour: position.table[index] + 1
            for index, colour in enumerate(COLOUR_NAMES) if position.table[index] != NOTHING
        },
        east_west=frozenset(
            [index + 1 for index in range(position.seats) if position.players[index].linked]
        ),
        unseen={
            marker: position.unseen[index]
            for index, marker in enumerate(MARKERS) if position.unseen[index]
        },
        pile_ran_out=position.pile_ran_out != 0,
        pawn=None if position.pawn == NOTHING else tuple(board.provinces)[position.pawn],
        round=position.round,
        turn=position.turn + 1,
        phase=PHASE_NAMES[position.phase],
        actions_left=position.actions_left,
        may_walk_first=position.may_walk_first != 0,
        walked=position.walked != 0,
        displaced_seat=position.mover + 1 if displaced else None,
        displaced_from=routes[position.displaced_from] if displaced else None,
        hand=tuple([PIECES[position.hand_order[index]] for index in range(position.hand_size)]),
        pieces_left=position.pieces_left,
        drawn=None if position.drawn == NOTHING else MARKERS[position.drawn],
        lifted_from=read_moved(position.lifted_from, routes),
        dropped_on=read_moved(position.dropped_on, routes),
        hand_from=read_moved(position.hand_from, routes),
        permits_spent=tuple([
            name for index, name in enumerate(cities)
            if position.expansion.permits_spent & bit(index)
        ]),
        carried=read_carried(position, tuple(board.regions)),
        adding=PERMANENTS[position.expansion.adding] if position.phase == ADDING else None,
        addable=Pieces(position.expansion.addable[TRADER], position.expansion.addable[MERCHANT]),
    )


cdef read_player(const Player* player):
    cdef int index
    unused = []
    for index in range(MARKER_KINDS):
        unused += [MARKERS[index]] * player.unused[index]
    return plain.Player(
        supply=Pieces(player.supply[TRADER], player.supply[MERCHANT]),
        stock=Pieces(player.stock[TRADER], player.stock[MERCHANT]),
        developed={ability: player.developed[index] for index, ability in enumerate(TRACKS)},
        prestige=player.prestige,
        unused_markers=tuple(unused),
        used_markers=player.markers_taken - len(unused),
        plate=player.plate,
    )


cdef dict read_routes(const Position* position, tuple names, bint ship):
    cdef RouteSet left = position.board.ship_routes if ship else position.board.all_routes
    cdef int route, piece
    routes = {}
    left &= rival_routes(position, NOTHING)
    while left:
        route = take_lowest(&left)
        pieces = []
        for piece in range(PIECE_KINDS):
            for _ in range(count_on(position, route, piece, ship)):
                pieces.append(PIECES[piece])
        if pieces:
            routes[names[route]] = tuple(pieces)
    return routes


cdef dict read_carried(const Position* position, tuple names):
    cdef int region, piece
    carried = {}
    for region in range(position.board.region_count):
        pieces = []
        for piece in range(PIECE_KINDS):
            pieces += [PIECES[piece]] * position.expansion.carried[region][piece]
        if pieces:
            carried[names[region]] = tuple(pieces)
    return carried


cdef dict read_offices(const Position* position, tuple names):
    cdef const Offices* offices
    cdef int city, space
    cities = {}
    for city in range(position.board.city_count):
        offices = &position.offices[city]
        if offices.count:
            cities[names[city]] = tuple(
                [PIECES[office_at(offices, space)] for space in range(offices.count)]
            )
    return cities


cdef dict read_extra_offices(const Position* position, tuple names):
    cdef int city, index, count, extras = 0, settlers = 0
    cities = {}
    for city in range(position.board.city_count):
        count = position.offices[city].extras
        if not count:
            continue
        if is_green(position.board, city):
            pieces = [PIECES[settler_at(position, settlers + index)] for index in range(count)]
            settlers += count
        else:
            pieces = [PIECES[position.extras[extras + index].piece] for index in range(count)]
            extras += count
        cities[names[city]] = tuple(pieces)
    return cities


cdef tuple read_moved(const RouteSet* by_shape, tuple names):
    cdef RouteSet routes = by_shape[TRADER] | by_shape[MERCHANT]
    cdef int route, shape
    moved = []
    while routes:
        route = take_lowest(&routes)
        for shape in range(2):
            if by_shape[shape] & bit(route):
                moved.append(plain.Moved(names[route], SHAPES[shape]))
    return tuple(moved)


def to_state(source):
    """The state of a position that has passed the checks of resolve.py: nothing is checked here."""
    cdef State state = empty_state(source.rules)
    cdef Position* position = &state.position
    cdef int seat, seats = source.rules.players
    board = state.board
    write_board(position, source, board)
    for marker, count in source.unseen.items():
        position.unseen[MARKERS.index(marker)] = count
    position.pile = source.pile
    position.pile_ran_out = source.pile_ran_out
    for seat in range(seats):
        write_player(&position.players[seat], source.players[seat])
        position.players[seat].linked = seat + 1 in source.east_west
    write_turn(position, source, board)
    return state


cdef write_board(Position* position, source, board):
    for name, pieces in source.routes.items():
        for piece in pieces:
            put_piece(position, board.routes[name].index, PIECES.index(piece), False)
    for name, pieces in source.ships.items():
        for piece in pieces:
            put_piece(position, board.routes[name].index, PIECES.index(piece), True)
    for name, pieces in source.offices.items():
        for piece in pieces:
            put_office(position, board.cities[name].index, PIECES.index(piece))
    for name, pieces in source.extra_offices.items():
        for piece in reversed(pieces):
            put_extra_office(position, board.cities[name].index, PIECES.index(piece))
    for name, marker in source.markers.items():
        put_marker(position, board.routes[name].index, MARKERS.index(marker))
    for colour, seat in source.table.items():
        position.table[COLOUR_NAMES.index(colour)] = seat - 1
    if source.pawn is not None:
        position.pawn = board.provinces[source.pawn].index


cdef write_player(Player* player, source):
    cdef int index
    for index in range(2):
        player.supply[index] = source.supply[index]
        player.stock[index] = source.stock[index]
    for index in range(ABILITIES):
        player.developed[index] = source.developed[TRACKS[index]]
    for marker in source.unused_markers:
        player.unused[MARKERS.index(marker)] += 1
    player.markers_taken = len(source.unused_markers) + source.used_markers
    player.plate = source.plate
    player.prestige = source.prestige


cdef write_turn(Position* position, source, board):
    position.round = source.round
    position.turn = source.turn - 1
    position.mover = (source.to_move or source.turn) - 1
    position.phase = PHASE_NAMES.index(source.phase)
    position.actions_left = source.actions_left
    position.may_walk_first = source.may_walk_first
    position.walked = source.walked
    position.pieces_left = source.pieces_left
    if source.displaced_from is not None:
        position.displaced_from = board.routes[source.displaced_from].index
    if source.drawn is not None:
        position.drawn = MARKERS.index(source.drawn)
    for piece in source.hand:
        take_in_hand(position, PIECES.index(piece))
    write_moved(position.lifted_from, source.lifted_from, board)
    write_moved(position.dropped_on, source.dropped_on, board)
    write_moved(position.hand_from, source.hand_from, board)
    for name in source.permits_spent:
        position.expansion.permits_spent |= bit(board.cities[name].index)
    for name, pieces in source.carried.items():
        for piece in pieces:
            position.expansion.carried[board.regions[name].index][PIECES.index(piece)] += 1
    if source.adding is not None:
        position.expansion.adding = PERMANENTS.index(source.adding)
    position.expansion.addable[TRADER], position.expansion.addable[MERCHANT] = source.addable


cdef write_moved(RouteSet* by_shape, moved, board):
    cdef int index
    for route, shape in moved:
        index = SHAPES.index(shape)
        by_shape[index] |= bit(board.routes[route].index)
