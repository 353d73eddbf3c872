"""Turns stored games into the arrays of a batch, by playing them again."""

cimport cython
from libc.stdint cimport int32_t, int64_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memset

from hansa.engine.core.chance cimport Dice, roll_below
from hansa.engine.core.structs cimport *
from hansa.engine.core.legal cimport legal_steps
from hansa.engine.core.play cimport play_step
from hansa.engine.core.state cimport State
from hansa.search.tree.candidates cimport candidate_steps
from hansa.search.evaluator cimport SCORE, VALUE, WIN
from hansa.search.network.inputs cimport (
    EVERYONE, MAX_INPUTS, Changes, Meaning, View, describe, meanings
)
from hansa.search.tree.nodes cimport step_of
from hansa.search.network.prospects cimport relative_seat
from hansa.search.native.system cimport prefetch
from hansa.search.network.policy_outputs cimport TRAITS, RouteOffers, list_traits
from hansa.training.plies cimport TARGET_STEPS, TARGET_VALUES, WHOLE_SHARE, Ply

from math import gcd

import numpy as np

from hansa.search.network.families import place_labels, playing_layout

cdef enum:
    PLIES_PER_SNAPSHOT = 32

cdef double GOLDEN_CUT = 0.381966


@cython.final
cdef class PlayedGame:
    """A start, and plies that have been checked to be legal from it."""

    cdef readonly bytes plies
    cdef readonly int searched
    cdef State start            # which keeps the board alive
    cdef bytearray snapshots    # a Position every so many plies, so that any ply is quick to reach
    # Picks go round the searched plies in strides, so that none comes twice before all have come.
    cdef int stride
    cdef int place
    cdef uint16_t[::1] searched_plies

    def __cinit__(self, State start not None, bytes plies not None):
        cdef const Ply* ply = <const Ply*><const char*>plies
        cdef Position position = start.position
        cdef Step[MAX_STEPS] steps
        cdef size_t index, count = len(plies) // sizeof(Ply)
        self.plies, self.start = plies, start
        self.snapshots = bytearray((count // PLIES_PER_SNAPSHOT + 1) * sizeof(Position))
        cdef Position* snapshots = <Position*><char*>self.snapshots
        self.searched_plies = np.empty(count + 1, np.uint16)
        for index in range(count):
            if index % PLIES_PER_SNAPSHOT == 0:
                snapshots[index // PLIES_PER_SNAPSHOT] = position
            if ply[index].step not in steps[:legal_steps(&position, steps)]:
                raise ValueError(f"step {index + 1} is illegal")
            if ply[index].prior[0] and position.phase == DRAWING:
                raise ValueError(f"step {index + 1} is a draw, but has a prior")
            self.searched_plies[self.searched] = index
            self.searched += ply[index].prior[0] != 0
            play_step(&position, ply[index].step)
        self.place, self.stride = -1, <int>(GOLDEN_CUT * self.searched) + 1
        while gcd(self.stride, self.searched) > 1:
            self.stride += 1

    cdef const Ply* pick(self, Dice* dice, Position* position) noexcept:
        """The next searched ply, and the position before it."""
        cdef const Ply* plies = <const Ply*><const char*>self.plies
        if self.place < 0:
            self.place = roll_below(dice, self.searched)
        self.place = (self.place + self.stride) % self.searched
        cdef int index, chosen = self.searched_plies[self.place]
        position[0] = (<const Position*><char*>self.snapshots)[chosen // PLIES_PER_SNAPSHOT]
        for index in range(chosen - chosen % PLIES_PER_SNAPSHOT, chosen):
            prefetch(plies + index)
        for index in range(chosen - chosen % PLIES_PER_SNAPSHOT, chosen):
            play_step(position, plies[index].step)
        return plies + chosen


@cython.final
cdef class Numbering:
    """For each of an evaluator's inputs, facts and outputs on one board, the model's own."""

    cdef const uint16_t[::1] inputs
    cdef const uint16_t[::1] facts
    cdef const uint16_t[::1] outputs

    def __cinit__(self, layout, board):
        playing = playing_layout(board)
        for axis, labels in place_labels(board).items():
            if not set(labels) <= set(layout.labels[axis]):
                raise ValueError(f"the model has no rows for {board}")
        self.inputs = twins(playing.inputs, layout.inputs)
        self.facts = twins(playing.facts, layout.facts)
        self.outputs = twins(playing.outputs, layout.outputs)


cdef twins(playing, stored):
    return np.array([max(cell, default=0) for cell in playing.sources_in(stored, {})], np.uint16)


@cython.final
cdef class Bags:
    """Lists of rows of a table, each to be summed."""

    cdef int count
    cdef int table_size
    cdef int32_t[::1] rows
    cdef int32_t[::1] starts

    def __cinit__(self, int most_bags, int most_rows, int table_size):
        self.rows = np.empty(most_rows, np.int32)
        self.starts = np.zeros(most_bags + 1, np.int32)
        self.table_size = table_size

    cdef void add(self, const uint16_t* bag, int size, bint with_bias) noexcept:
        cdef int32_t* rows = &self.rows[self.starts[self.count]]
        cdef int index
        rows[0] = 0
        for index in range(size):
            rows[with_bias + index] = bag[index]
        self.starts[self.count + 1] = self.starts[self.count] + with_bias + size
        self.count += 1

    cdef tuple take(self):
        """The lists, then for the gradient each row's list of bags, by a counting sort."""
        cdef int bag, index, count = self.count, size = self.starts[self.count]
        cdef int32_t[::1] users = np.empty(size, np.int32)
        cdef int32_t[::1] user_starts = np.zeros(self.table_size + 2, np.int32)
        for index in range(size):
            user_starts[self.rows[index] + 2] += 1
        for index in range(1, user_starts.shape[0]):
            user_starts[index] += user_starts[index - 1]
        for bag in range(count):
            for index in range(self.starts[bag], self.starts[bag + 1]):
                users[user_starts[self.rows[index] + 1]] = bag
                user_starts[self.rows[index] + 1] += 1
        self.count = 0
        parts = self.rows[:size], self.starts[:count], users, user_starts[:self.table_size]
        return tuple([np.asarray(part) for part in parts])


@cython.final
cdef class Examples:
    """Collects positions, with what to learn from each, in the order of their player counts."""

    cdef int count
    cdef int capacity
    cdef Dice dice
    cdef object layout
    cdef dict numberings    # by a board's serial, and by its places
    cdef list sizes         # for each player count
    cdef Numbering numbering
    cdef Bags inputs
    cdef Bags facts
    cdef Bags own_facts
    cdef float[:, ::1] values
    cdef uint16_t[:, ::1] traits
    cdef float[::1] shares
    cdef int32_t[::1] step_starts

    def __cinit__(self, layout, int capacity, uint64_t seed):
        cdef int most = capacity * (MAX_INPUTS + 1)
        self.layout, self.capacity, self.dice, self.numberings = layout, capacity, seed, {}
        self.sizes = [0] * (MAX_SEATS - 1)
        self.inputs = Bags(capacity, most, layout.inputs.size)
        self.facts = Bags(capacity, most, layout.facts.size)
        self.own_facts = Bags(capacity * MAX_SEATS, most, layout.facts.size)
        self.values = np.empty((capacity, TARGET_VALUES), np.float32)
        self.traits = np.empty((capacity * MAX_STEPS, TRAITS), np.uint16)
        self.shares = np.empty(capacity * MAX_STEPS, np.float32)
        self.step_starts = np.zeros(capacity + 1, np.int32)

    def add_position(self, State state not None):
        """Add a position with nothing to learn."""
        cdef Ply ply
        if self.count == self.capacity or state.to_move is None:
            raise ValueError("no room, or no seat to decide")
        memset(&ply, 0, sizeof(Ply))
        self.make_way(state)
        self.add(&state.position, &ply)

    def sample(self, list games not None, int wanted):
        """Add this many searched positions, each from any of the games."""
        cdef PlayedGame game
        cdef Position position
        if wanted > self.capacity - self.count or not any(each.searched for each in games):
            raise ValueError("no room, or no searched position")
        while wanted:
            game = games[roll_below(&self.dice, len(games))]
            if game.searched:
                self.make_way(game.start)
                self.add(&position, game.pick(&self.dice, &position))
                wanted -= 1

    cdef make_way(self, State state):
        """Count a position of this game, and choose the numbering of its board."""
        if any(self.sizes[state.position.seats - 1:]):
            raise ValueError("positions of more players have come before")
        self.sizes[state.position.seats - 2] += 1
        serial = state.position.board.serial
        self.numbering = self.numberings.get(serial)
        if self.numbering is None:
            places = tuple(place_labels(state.board).values())
            if places not in self.numberings:
                self.numberings[places] = Numbering(self.layout, state.board)
            self.numbering = self.numberings[serial] = self.numberings[places]

    cdef void add(self, const Position* position, const Ply* ply) noexcept:
        cdef View view
        cdef Changes changes
        cdef float* values = &self.values[self.count, 0]
        cdef int seat, row
        memset(&view, 0, sizeof(View))
        describe(&view, position, &changes)
        self.add_inputs(&changes, position.seats)
        memset(values, 0, TARGET_VALUES * sizeof(float))
        for seat in range(position.seats):
            row = relative_seat(position, seat)
            values[VALUE + row] = ply.values[VALUE + seat]
            values[WIN + row] = ply.values[WIN + seat]
            values[SCORE + row] = ply.values[SCORE + seat] - view.totals[seat]
        self.add_steps(position, ply)
        self.count += 1

    cdef void add_inputs(self, const Changes* changes, int seats) noexcept:
        cdef uint16_t[MAX_INPUTS] inputs, facts
        cdef uint16_t[EVERYONE + 1][MAX_INPUTS] own
        cdef int[EVERYONE + 1] counts
        cdef const Meaning* meaning_of = meanings()
        cdef Meaning meaning
        cdef size_t index
        memset(counts, 0, sizeof(counts))
        for index in range(changes.count):
            meaning = meaning_of[changes.of[index].fresh]
            inputs[index] = self.numbering.inputs[changes.of[index].fresh]
            facts[index] = self.numbering.facts[meaning.fact]
            own[meaning.owner][counts[meaning.owner]] = facts[index]
            counts[meaning.owner] += 1
        self.inputs.add(inputs, changes.count, True)
        self.facts.add(facts, changes.count, True)
        for index in range(<size_t>seats):
            self.own_facts.add(own[index], counts[index], False)

    cdef void add_steps(self, const Position* position, const Ply* ply) noexcept:
        cdef Step[MAX_STEPS] steps
        cdef bint complete
        cdef int index, rank, first = self.step_starts[self.count]
        cdef int count = candidate_steps(position, 0, steps, &complete)
        cdef float* shares = &self.shares[first]
        cdef float rest = 1
        cdef uint32_t share
        cdef uint16_t* traits = &self.traits[first, 0]
        cdef RouteOffers offers
        memset(&offers, 0, sizeof(RouteOffers))
        list_traits(&offers, position, steps, count, traits)
        for index in range(count * TRAITS):
            traits[index] = self.numbering.outputs[traits[index]]
        self.step_starts[self.count + 1] = first + count
        for index in range(count):
            share = 0
            for rank in range(TARGET_STEPS):
                share += (ply.prior[rank] >> STEP_BITS) * (step_of(ply.prior[rank]) == steps[index])
            shares[index] = share / <float>WHOLE_SHARE
            rest -= shares[index]
        for index in range(count):
            shares[index] += max(rest, 0) / count

    def take(self):
        """The arrays of a `Batch`, by name, which stay valid until more positions are added."""
        cdef int example, index, count = self.count, step_total = self.step_starts[count]
        cdef int64_t[::1] step_owners = np.empty(step_total, np.int64)
        for example in range(count):
            for index in range(self.step_starts[example], self.step_starts[example + 1]):
                step_owners[index] = example
        self.count = 0
        sizes, self.sizes = self.sizes, [0] * len(self.sizes)
        return {
            "sizes": sizes,
            "inputs": self.inputs.take(),
            "facts": self.facts.take(),
            "own_facts": self.own_facts.take(),
            "values": np.asarray(self.values[:count]),
            "traits": np.asarray(self.traits[:step_total]),
            "step_starts": np.asarray(self.step_starts[:count + 1]),
            "step_owners": np.asarray(step_owners),
            "shares": np.asarray(self.shares[:step_total]),
        }
