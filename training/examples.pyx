"""Turns stored games into the arrays of a batch, by playing them again."""

cimport cython
from libc.stdint cimport int32_t, int64_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memset

from hansa.engine.chance cimport Dice, roll_below
from hansa.engine.layout cimport *
from hansa.engine.legal cimport legal_steps
from hansa.engine.play cimport play_step
from hansa.engine.state cimport State
from hansa.search.candidates cimport candidate_steps
from hansa.search.evaluator cimport SCORE, VALUE, WIN
from hansa.search.inputs cimport MAX_INPUTS, Changes, View, describe
from hansa.search.nodes cimport step_of
from hansa.search.prospects cimport relative_seat
from hansa.search.traits cimport TRAITS, Survey, list_traits
from hansa.training.plies cimport TARGET_STEPS, TARGET_VALUES, WHOLE_SHARE, Ply

import numpy as np

from hansa.search.inputs import INPUT_COUNT


@cython.final
cdef class PlayedGame:
    """A start, and plies that have been checked to be legal from it."""

    cdef readonly State start
    cdef readonly bytes plies
    cdef readonly int searched

    def __cinit__(self, State start not None, bytes plies not None):
        cdef const Ply* ply = <const Ply*><const char*>plies
        cdef Position position = start.position
        cdef Step[MAX_STEPS] steps
        cdef size_t index
        for index in range(len(plies) // sizeof(Ply)):
            if ply[index].step not in steps[:legal_steps(&position, steps)]:
                raise ValueError(f"step {index + 1} is illegal")
            if ply[index].prior[0] and position.phase == DRAWING:
                raise ValueError(f"step {index + 1} is a draw, but has a prior")
            self.searched += ply[index].prior[0] != 0
            play_step(&position, ply[index].step)
        self.start, self.plies = start, plies


@cython.final
cdef class Examples:
    """Collects positions, with what to learn from each, up to a capacity."""

    cdef int count
    cdef int capacity
    cdef Dice dice
    cdef int32_t[::1] inputs
    cdef int32_t[::1] input_starts
    cdef float[:, ::1] values
    cdef uint16_t[:, ::1] traits
    cdef float[::1] shares
    cdef int32_t[::1] step_starts

    def __cinit__(self, int capacity, uint64_t seed):
        self.capacity, self.dice = capacity, seed
        self.inputs = np.empty(capacity * (MAX_INPUTS + 1), np.int32)
        self.input_starts = np.zeros(capacity + 1, np.int32)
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
        self.add(&state.position, &ply)

    def sample(self, PlayedGame game not None, int wanted):
        """Add this many of a game's searched positions, at random, and return how many it had."""
        cdef const Ply* ply = <const Ply*><const char*>game.plies
        cdef Position position = game.start.position
        cdef int left = game.searched
        wanted = taken = min(wanted, left, self.capacity - self.count)
        while wanted:
            if ply.prior[0]:
                if roll_below(&self.dice, left) < wanted:
                    self.add(&position, ply)
                    wanted -= 1
                left -= 1
            play_step(&position, ply.step)
            ply += 1
        return taken

    cdef void add(self, const Position* position, const Ply* ply) noexcept:
        cdef View view
        cdef Changes changes
        cdef int32_t* inputs = &self.inputs[self.input_starts[self.count]]
        cdef float* values = &self.values[self.count, 0]
        cdef int index, seat, row
        memset(&view, 0, sizeof(View))
        describe(&view, position, &changes)
        inputs[0] = 0   # the bias
        for index in range(changes.add_count):
            inputs[index + 1] = changes.added[index]
        self.input_starts[self.count + 1] = self.input_starts[self.count] + changes.add_count + 1
        memset(values, 0, TARGET_VALUES * sizeof(float))
        for seat in range(position.seats):
            row = relative_seat(position, seat)
            values[VALUE + row] = ply.values[VALUE + seat]
            values[WIN + row] = ply.values[WIN + seat]
            values[SCORE + row] = ply.values[SCORE + seat] - view.totals[seat]
        self.add_steps(position, ply)
        self.count += 1

    cdef void add_steps(self, const Position* position, const Ply* ply) noexcept:
        cdef Step[MAX_STEPS] steps
        cdef bint complete
        cdef int index, rank, first = self.step_starts[self.count]
        cdef int count = candidate_steps(position, 0, steps, &complete)
        cdef float* shares = &self.shares[first]
        cdef float rest = 1
        cdef uint32_t share
        cdef Survey survey
        memset(&survey, 0, sizeof(Survey))
        list_traits(&survey, position, steps, count, &self.traits[first, 0])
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
        cdef int example, index, count = self.count
        cdef int input_total = self.input_starts[count], step_total = self.step_starts[count]
        cdef int32_t[::1] users = np.empty(input_total, np.int32)
        cdef int32_t[::1] user_starts = np.zeros(INPUT_COUNT + 2, np.int32)
        cdef int64_t[::1] step_owners = np.empty(step_total, np.int64)
        # A counting sort gives the examples that use each input, for the first layer's gradient.
        for index in range(input_total):
            user_starts[self.inputs[index] + 2] += 1
        for index in range(1, user_starts.shape[0]):
            user_starts[index] += user_starts[index - 1]
        for example in range(count):
            for index in range(self.input_starts[example], self.input_starts[example + 1]):
                users[user_starts[self.inputs[index] + 1]] = example
                user_starts[self.inputs[index] + 1] += 1
            for index in range(self.step_starts[example], self.step_starts[example + 1]):
                step_owners[index] = example
        self.count = 0
        return {
            "inputs": np.asarray(self.inputs[:input_total]),
            "input_starts": np.asarray(self.input_starts[:count]),
            "users": np.asarray(users),
            "user_starts": np.asarray(user_starts[:INPUT_COUNT]),
            "values": np.asarray(self.values[:count]),
            "traits": np.asarray(self.traits[:step_total]),
            "step_starts": np.asarray(self.step_starts[:count + 1]),
            "step_owners": np.asarray(step_owners),
            "shares": np.asarray(self.shares[:step_total]),
        }
