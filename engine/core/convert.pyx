"""Between the engine's struct and the Python `Position`."""

from hansa.engine.core.board_tables cimport board_for_seats
from hansa.engine.core.structs cimport *
from hansa.engine.core.legal cimport marker_routes
from hansa.engine.core.play cimport (
    clear_position, put_extra_office, put_marker, put_office, put_piece, take_in_hand
)
from hansa.engine.core.scoring cimport Score, connected, endings, score_seat
from hansa.engine.core.state cimport State

from hansa.engine import position as plain
from hansa.engine.maps.boards import board_for
from hansa.engine.terms import (
    Ability, Colour, Edition, Ending, HouseRule, Marker, Phase, Piece, Pieces, Rules, Shape
)

PRESTIGE_TO_END = ENDING_PRESTIGE
CITIES_TO_END = ENDING_CITIES
MOST_MARKERS = MAX_MARKERS
MOST_ROUNDS = LAST_ROUND
PIECES_BY_MARKER = MARKER_PIECES

cdef tuple TRACKS = tuple(Ability)
cdef tuple COLOURS = tuple(Colour)
cdef tuple EDITIONS = tuple(Edition)
cdef tuple HOUSE_RULES = tuple(HouseRule)
cdef tuple MARKERS = tuple(Marker)
cdef tuple PHASES = tuple(Phase)
cdef tuple SHAPES = tuple(Shape)
cdef tuple PIECES = tuple([Piece(n, form) for n in range(1, MAX_SEATS + 1) for form in SHAPES])


def to_position(State state not None):
    """A state as Python data."""
    cdef const Position* position = &state.position
    cdef int index
    board = board_for(position.seats)
    routes, cities = tuple(board.routes), tuple(board.cities)
    house = [rule for index, rule in enumerate(HOUSE_RULES) if position.house >> index & 1]
    displaced = position.phase == DISPLACED
    return plain.Position(
        rules=Rules(EDITIONS[position.edition], position.seats, frozenset(house)),
        players=tuple([read_player(&position.players[index]) for index in range(position.seats)]),
        routes=read_routes(position, routes),
        offices=read_offices(position, cities),
        extra_offices=read_extra_offices(position, cities),
        markers={
            name: MARKERS[position.markers[index]]
            for index, name in enumerate(routes) if position.markers[index] != NOTHING
        },
        table={
            colour: position.table[index] + 1
            for index, colour in enumerate(COLOURS) if position.table[index] != NOTHING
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
        phase=PHASES[position.phase],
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


cdef dict read_routes(const Position* position, tuple names):
    cdef int route, piece
    routes = {}
    for route in range(position.board.route_count):
        if position.pieces[route]:
            pieces = []
            for piece in range(PIECE_KINDS):
                for _ in range(count_piece(position, route, piece)):
                    pieces.append(PIECES[piece])
            routes[names[route]] = tuple(pieces)
    return routes


cdef dict read_offices(const Position* position, tuple names):
    cdef const Offices* offices
    cdef int city, space
    cities = {}
    for city in range(position.board.city_count):
        offices = &position.offices[city]
        if offices.count:
            cities[names[city]] = tuple(
                [PIECES[offices.printed[space]] for space in range(offices.count)]
            )
    return cities


cdef dict read_extra_offices(const Position* position, tuple names):
    cdef int index
    cities = {}
    for index in range(position.extra_count):
        name = names[position.extras[index].city]
        cities[name] = (*cities.get(name, ()), PIECES[position.extras[index].piece])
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
    cdef State state = State()
    cdef Position* position = &state.position
    cdef int seat, seats = source.rules.players
    board = board_for(seats)
    house = sum([1 << HOUSE_RULES.index(rule) for rule in source.rules.house])
    edition = EDITIONS.index(source.rules.edition)
    clear_position(position, board_for_seats(seats), edition, seats, house)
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
            put_piece(position, board.routes[name].index, PIECES.index(piece))
    for name, pieces in source.offices.items():
        for piece in pieces:
            put_office(position, board.cities[name].index, PIECES.index(piece))
    for name, pieces in source.extra_offices.items():
        for piece in reversed(pieces):
            put_extra_office(position, board.cities[name].index, PIECES.index(piece))
    for name, marker in source.markers.items():
        put_marker(position, board.routes[name].index, MARKERS.index(marker))
    for colour, seat in source.table.items():
        position.table[COLOURS.index(colour)] = seat - 1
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
    position.phase = PHASES.index(source.phase)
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


cdef write_moved(RouteSet* by_shape, moved, board):
    cdef int index
    for route, shape in moved:
        index = SHAPES.index(shape)
        by_shape[index] |= bit(board.routes[route].index)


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


def has_marker_route(State state not None):
    """Whether a replacement marker has anywhere to go."""
    return marker_routes(&state.position) != 0


def controllers(State state not None):
    """The seat that controls each city with an office, by the city's name."""
    cdef const Offices* offices = state.position.offices
    cdef int index
    return {
        name: offices[index].controller + 1
        for index, name in enumerate(board_for(state.position.seats).cities)
        if offices[index].controller != NOTHING
    }


def network_sizes(State state not None):
    """The offices in each seat's best network."""
    cdef Score score
    cdef int seat
    sizes = []
    for seat in range(state.position.seats):
        score_seat(&state.position, seat, &score)
        sizes.append(score.network_offices)
    return tuple(sizes)
