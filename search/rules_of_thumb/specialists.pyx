"""Bots with a style. They look for blind spots, and show self-play what it would never try."""

cimport cython
from libc.stdint cimport uint64_t

from hansa.engine.core.structs cimport *
from hansa.engine.core.legal cimport claim_steps
from hansa.engine.core.play cimport play_step
from hansa.engine.core.scoring cimport Score, count_offices, region_points, score_seat
from hansa.search.native.arithmetic cimport exp_of
from hansa.search.rules_of_thumb.distances cimport NO_LINK, cities_to_link, find_open_cities
from hansa.search.evaluator cimport LIKING, VALUE, Evaluator, Values

from hansa.search.styles import Idea, ideas_of

cdef enum:      # as Idea. The last is followed by one for each further ability
    RUSH, EAST_WEST, BIG_NETWORK, MARKERS, COELLEN, BLOCKER, SHIPS, GREEN, REGIONS, PERMITS
    DEVELOPER

# No idea gets far on two actions a turn, so for some rounds the third comes first.
cdef int PATIENT_ROUNDS = 6
cdef float EARLY_ZEAL = 0.25
cdef float POINTS_PER_LOGIT = 10    # of the value
cdef float PROMISE_SHARE = 0.6      # of a route's gain, credited as the route fills
cdef float MOST_PULL = 1.5          # logits that a route adds to the prior of a piece put there


@cython.final
cdef class Specialist(Evaluator):
    """Another evaluator, with `zeal` times a bonus for a style's ideas. Only the seat that is to
    decide at the start of a search has them, and it takes its rivals to be ordinary players."""

    cdef Evaluator base
    cdef uint64_t ideas
    cdef float full_zeal
    cdef float zeal
    cdef int seat
    cdef float start                # the seat's bonus at the start
    cdef float gains[MAX_ROUTES]    # in that bonus, of a claim

    def __cinit__(self, style, Evaluator base not None, float zeal=1):
        self.ideas = sum([bit(list(Idea).index(idea)) for idea in ideas_of(style)])
        self.base, self.full_zeal, self.memo_size = base, zeal, base.memo_size

    cdef void start_from(self, const Position* position) noexcept nogil:
        cdef int route
        self.base.start_from(position)
        self.seat = position.mover
        self.zeal = self.full_zeal
        if not position.players[self.seat].developed[ACTIONS] and position.round <= PATIENT_ROUNDS:
            self.zeal *= EARLY_ZEAL
        for route in range(position.board.route_count):
            self.gains[route] = self.best_claim(position, route)
        self.start = self.bonus(position)

    cdef void evaluate(
        self, const Position* position, Values* values, uint8_t* memo
    ) noexcept nogil:
        self.base.evaluate(position, values, memo)
        cdef float value = values.of[VALUE + self.seat]
        cdef float odds = exp_of(self.zeal * (self.bonus(position) - self.start) / POINTS_PER_LOGIT)
        values.of[VALUE + self.seat] = value * odds / (1 - value + value * odds)
        values.of[LIKING] = values.of[VALUE + self.seat] - value

    cdef void rank(
        self, const Position* position, const uint8_t* memo,
        const Step* steps, int count, float* logits,
    ) noexcept nogil:
        cdef int index
        self.base.rank(position, memo, steps, count, logits)
        if position.mover == self.seat:
            for index in range(count):
                logits[index] += self.zeal * self.pull(position, steps[index])

    cdef float pull(self, const Position* position, Step step) noexcept nogil:
        cdef int kind = step_kind(step), route = step_where(step), own
        if kind == CLAIM or kind == SETTLE:
            return self.gain_of(position, step) / 3
        if kind not in (PLACE, DROP, ADD, DISPLACE, DISPLACE_SHIP, LIFT):
            return 0
        own = count_seat(position, route, self.seat) - (kind == LIFT)
        cdef float pull = min(self.gains[route] / (position.board.posts[route] - own), MOST_PULL)
        if self.ideas & bit(BLOCKER) and not own:
            pull = min(pull + demand_for(position, self.seat, route), MOST_PULL)
        return -pull if kind == LIFT else pull

    cdef float bonus(self, const Position* position) noexcept nogil:
        cdef RouteSet routes = position.players[self.seat].routes
        cdef float filled, points = self.achieved(position)
        cdef int route
        while routes:
            route = take_lowest(&routes)
            filled = <float>count_seat(position, route, self.seat) / position.board.posts[route]
            points += PROMISE_SHARE * filled * filled * self.gains[route]
            if self.ideas & bit(BLOCKER):
                points += demand_for(position, self.seat, route)
        return points

    cdef float gain_of(self, const Position* position, Step step) noexcept nogil:
        cdef Position after = position[0]
        play_step(&after, step)
        return self.achieved(&after) - self.achieved(position)

    cdef float achieved(self, const Position* position) noexcept nogil:
        cdef uint64_t ideas = self.ideas
        cdef float points = 0
        while ideas:
            points += idea_points(position, self.seat, take_lowest(&ideas))
        return points

    cdef float best_claim(self, const Position* position, int route) noexcept nogil:
        """Imagine the route full, with a merchant, and ask the rules what a claim could do."""
        cdef Position full = position[0]
        cdef Step[MAX_STEPS] steps
        cdef float best = 0
        cdef int index, ships = position.board.ships[route], merchants = max(1, ships)
        full.pieces[route] = (
            (position.board.posts[route] - merchants) << 3 * make_piece(self.seat, TRADER)
            | merchants << 3 * make_piece(self.seat, MERCHANT)
        )
        full.expansion.aboard[route] = ships << 2 * self.seat
        full.free_posts[route] = 0
        full.open_routes &= ~bit(route)
        for index in range(position.seats):
            full.players[index].routes &= ~bit(route)
        full.players[self.seat].routes |= bit(route)
        full.phase, full.turn, full.actions_left, full.pawn = ACTING, self.seat, 1, NOTHING
        full.may_walk_first = full.walked = False
        for index in range(claim_steps(&full, route, steps)):
            best = max(best, self.gain_of(&full, steps[index]))
        return best


cdef float idea_points(const Position* position, int seat, int idea) noexcept nogil:
    """Points for how far the idea has come, on top of what the base evaluator thinks of it."""
    cdef const Player* player = &position.players[seat]
    cdef int privilege = player.developed[PRIVILEGE], keys = player.developed[KEYS]
    cdef Score score
    if idea >= DEVELOPER:
        return 8 * player.developed[ACTIONS + idea - DEVELOPER]
    if idea == MARKERS:
        return 14 * player.markers_taken    # much, since the network likes them already
    if idea == EAST_WEST:
        return (
            6 * (NO_LINK - cities_to_link(position, seat, find_open_cities(position)))
            + 4 * min(privilege, 1)
        )
    if idea >= SHIPS:
        return map_points(position, seat, idea)
    score_seat(position, seat, &score)
    if idea == RUSH:
        return 3 * score.prestige + score.cities / 2
    if idea == BIG_NETWORK:
        return score.network_offices * (3 + keys) + 6 * keys
    if idea == COELLEN:
        return 1.5 * score.table + 3 * privilege + 2 * player.developed[BOOK]
    return 0


cdef float map_points(const Position* position, int seat, int idea) noexcept nogil:
    cdef const Board* board = position.board
    cdef uint64_t routes = board.ship_routes, ports = 0
    cdef int route, region, points = 0
    if idea == SHIPS:
        while routes:
            route = take_lowest(&routes)
            ports |= bit(board.ends[route][0]) | bit(board.ends[route][1])
        return 4 * count_offices(position, seat, ports) + 4 * position.players[seat].developed[BOOK]
    if idea == GREEN:
        points = position.phase == SETTLING and position.turn == seat
        return 7 * (points + count_offices(position, seat, board.green))
    for region in range(board.region_count):
        points += (3 if idea == REGIONS else 7) * count_permits(position, seat, region, 0)
        if idea == REGIONS:
            points += region_points(position, region, seat)
            points += 3 * count_offices(position, seat, board.regions[region].cities)
    return points


cdef float demand_for(const Position* position, int seat, int route) noexcept nogil:
    """Points for sitting on a route: rivals have begun it, or want its marker or its ability."""
    cdef float points = count_rivals(position, route, seat) + (position.markers[route] != NOTHING)
    cdef uint64_t abilities = route_abilities(position.board, route)
    cdef int other, ability
    while abilities:
        ability = take_lowest(&abilities)
        for other in range(position.seats):
            if other != seat and can_develop(&position.players[other], ability):
                points += <float>1 / (position.seats - 1)
    return points
