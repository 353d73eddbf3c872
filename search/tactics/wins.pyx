"""A direct look for a win this turn.

A win may take a dozen exact steps, which a tree guided by a prior can miss. This search thinks as
a player does: pick a route, fill it, claim it, and again. Every step is played on the engine, so
a line that it returns does win. It is not exhaustive.
"""

cimport cython
from libc.string cimport memcpy

from hansa.engine.core.structs cimport *
from hansa.engine.core.legal cimport claim_steps, marker_steps
from hansa.engine.core.play cimport play_step
from hansa.engine.core.scoring cimport Score, endings, leading_seats, score_seat
from hansa.engine.core.state cimport State
from hansa.search.tactics.endings cimport can_end, ending_routes
from hansa.search.tactics.filling cimport (
    MAX_CLAIM_STEPS,
    MAX_LINE,
    Aim,
    Filler,
    actions_at_most,
    is_within_reach,
)
from hansa.search.tree.candidates cimport Forbidden

cdef enum:
    MAX_CLAIMS = 4
    MAX_MARKER_STEPS = 256
    CLAIM_SWING = 16        # more than a claim is likely to gain on a rival
    MARKER_SWING = 4


def winning_line(
    State state not None, int effort, double seconds, Forbidden forbidden, first_steps=()
):
    """The shortest line found within `effort` steps by which the mover wins alone, or None.

    If `first_steps` has any, the line starts with one of them.
    """
    cdef const Position* position = &state.position
    if position.phase == DISPLACED or not (position.phase == ACTING or is_mid_move(position)):
        return None
    if not (is_mid_claim(position) or can_end(position, min(MAX_CLAIMS, claims_at_most(position)))):
        return None
    cdef WinFinder finder = WinFinder(effort, seconds, forbidden)
    for code in list(first_steps)[:MAX_STEPS]:
        finder.first_steps[finder.first_count] = code
        finder.first_count += 1
    with nogil:
        finder.deepen(position)
    return list(finder.best)[:finder.length_to_beat] if finder.has_won() else None


@cython.final
cdef class WinFinder(Filler):
    cdef Step best[MAX_LINE]
    cdef Step first_steps[MAX_STEPS]
    cdef int first_count

    cdef bint has_won(self) noexcept nogil:
        return self.length_to_beat < MAX_LINE

    cdef void deepen(self, const Position* position) noexcept nogil:
        cdef int effort = self.effort
        # Moves that serve two routes multiply the work, so they come second.
        self.effort = effort // 2
        self.try_more_claims(position)
        if not self.has_won():
            self.effort += effort // 2
            self.shares_moves = True
            self.try_more_claims(position)

    cdef void try_more_claims(self, const Position* position) noexcept nogil:
        cdef int claims
        for claims in range(1, MAX_CLAIMS + 1):
            self.explore(position, Aim(NOTHING, NOTHING, claims))
            if self.has_won() and claims > 1:
                return

    cdef bint allows(self, const Position* position, Step step) noexcept nogil:
        if self.first_count and not self.length:
            return step in self.first_steps[:self.first_count]
        return Filler.allows(self, position, step)

    cdef void explore(self, const Position* position, Aim aim) noexcept nogil:
        if position.phase != OVER:
            Filler.explore(self, position, aim)
        elif leading_seats(position) == 1 << position.turn:
            memcpy(self.best, self.line, self.length * sizeof(Step))
            self.length_to_beat = self.length

    cdef void choose_route(self, const Position* position, Aim aim) noexcept nogil:
        cdef RouteSet routes = 0
        cdef int actions = actions_at_most(position), route
        if position.phase == ACTING and position.pile_ran_out:     # under `finish-turn`
            self.attempt(position, make_step(END, 0, 0, 0), aim)
        if is_mid_claim(position):
            self.finish_claim(position, aim)
            if position.phase == SETTLING or endings(position) & ~BY_MARKERS:
                return
        aim.claims = min(aim.claims, claims_at_most(position))
        if not can_end(position, aim.claims) or is_too_far_behind(position, aim.claims):
            return
        # Under `finish-turn`, a game can end with no further claim.
        for route in range(position.board.route_count if aim.claims else 0):
            if aim.second in (NOTHING, route) and is_within_reach(position, route, actions):
                routes |= bit(route)
        if aim.claims <= 1:
            routes = ending_routes(position, position.turn, routes, True)
        while routes:
            self.explore(position, Aim(take_lowest(&routes), NOTHING, aim.claims))
        if position.phase == ACTING:
            self.try_free_steps(position, aim)

    cdef void finish_claim(self, const Position* position, Aim aim) noexcept nogil:
        """Use a permanent marker for no further route. Only then can the game end."""
        cdef uint64_t green = position.board.green if position.phase == SETTLING else 0
        cdef int shape = TRADER if position.players[position.turn].supply[TRADER] else MERCHANT
        while green:
            self.attempt(position, make_step(SETTLE, take_lowest(&green), shape, 0), aim)
        self.go_on_idly(position, aim)

    cdef void try_free_steps(self, const Position* position, Aim aim) noexcept nogil:
        cdef Step[MAX_MARKER_STEPS] steps
        cdef int index
        cdef uint64_t provinces
        if position.may_walk_first:
            provinces = position.board.walks[position.pawn]
            while provinces:
                self.attempt(position, make_step(WALK, take_lowest(&provinces), 0, 0), aim)
        for index in range(marker_steps(position, steps)):
            if step_what(steps[index]) == DEVELOP or (
                step_what(steps[index]) == SWAP and changes_control(position, steps[index])
            ):
                self.attempt(position, steps[index], aim)

    cdef void try_claims(self, const Position* position, Aim aim) noexcept nogil:
        cdef Step[MAX_CLAIM_STEPS] steps
        cdef int index
        # Backwards, so that of two wins the one with a reward is kept.
        for index in range(claim_steps(position, aim.first, steps) - 1, -1, -1):
            self.attempt(position, steps[index], Aim(NOTHING, aim.second, aim.claims - 1))


cdef int claims_at_most(const Position* position) noexcept nogil:
    """Each takes an action, but one may win a marker that gives more."""
    cdef RouteSet routes = position.marked_routes
    cdef int marker, actions = actions_at_most(position)
    while routes and actions:
        marker = position.markers[take_lowest(&routes)]
        if marker == ACTIONS3 or marker == ACTIONS4:
            return MAX_CLAIMS
    return actions


cdef bint is_too_far_behind(const Position* position, int claims) noexcept nogil:
    cdef const Player* player = &position.players[position.turn]
    cdef Score score
    cdef int seat
    score_seat(position, position.turn, &score)
    # Joining two networks, or raising keys, can gain a point or more for every office.
    cdef int reach = score.total + CLAIM_SWING * claims
    reach += count_bits(player.cities) * value_of(player, KEYS)
    reach += MARKER_SWING * (player.unused[SWAP] + player.unused[DEVELOP])
    for seat in range(position.seats):
        score_seat(position, seat, &score)
        if score.total > reach:
            return True
    return False


cdef bint changes_control(const Position* position, Step swap) noexcept nogil:
    cdef Position ahead = position[0]
    cdef int city = step_where(swap)
    play_step(&ahead, swap)
    return ahead.offices[city].controller != position.offices[city].controller
