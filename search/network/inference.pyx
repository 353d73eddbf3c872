"""The learned evaluator: sparse first layers that are updated in place, then small dense ones.

The board part sees the position from the mover's seat. The seat part judges each seat in turn with
the same weights, so that every seat of every game teaches it. Their value outputs are added.
"""

cimport cython
from libc.stdint cimport int16_t, uint8_t, uint16_t, uint64_t
from libc.string cimport memcpy, memset

from hansa.engine.core.board_tables cimport board_source
from hansa.engine.core.structs cimport MAX_SEATS, Position, Step
from hansa.search.evaluator cimport SCORE, VALUE, VALUES, WIN, Evaluator, Values
from hansa.search.native.arithmetic cimport exp_of
from hansa.search.native.system cimport aligned_memory, free_aligned
from hansa.search.network.differences cimport assert_at_build
from hansa.search.network.inputs cimport EVERYONE, Change, Meaning, describe, view_size
from hansa.search.network.kernels cimport *
from hansa.search.network.policy_outputs cimport list_traits, output_count
from hansa.search.network.prospects cimport relative_seat
from hansa.search.network.recall cimport REMEMBERED, recall
from hansa.search.network.weights cimport CACHE_LINE, MAX_WIDTH, SEAT_HIDDEN, SEAT_OUTPUTS

cdef enum:
    VIEWS = MAX_SEATS * REMEMBERED
    SCORE_UNIT = 10     # points still to come, for each unit of a score output

cdef int16_t[MAX_WIDTH] NO_SUMS
cdef uint16_t[VALUES] IN_ORDER = list(range(VALUES))
cdef int MARKS = (output_count() + CACHE_LINE - 1) // CACHE_LINE * CACHE_LINE
cdef Kernel[MAX_KERNELS] kernels
cdef int kernel_count = supported_kernels(kernels)

KERNELS = tuple([kernels[index].name.decode() for index in range(kernel_count)])
ONE = ACTIVATION_ONE
SUM_ONE = ACTIVATION_ONE << SUM_SHIFT
POINTS_PER_OUTPUT = SCORE_UNIT


@cython.final
cdef class NetworkEvaluator(Evaluator):
    """Remembers some positions of a game for each mover, and works from the likest one."""

    def __cinit__(self, weights_for, board, kernel):
        assert_at_build(<int>SEAT_HIDDEN % <int>OUT_TILE == 0)
        assert_at_build(sizeof(Meaning) == sizeof(KernelMeaning))
        assert_at_build(sizeof(Change) == sizeof(KernelChange))
        self.weights_for, self.weights = weights_for, weights_for(board)
        self.kernel = kernels[KERNELS.index(kernel)]
        self.memo_size = self.weights.hidden
        self.sums_size = self.weights.first.width + (2 + EVERYONE) * self.weights.first.seat_width
        self.views = <View*>aligned_memory(CACHE_LINE, VIEWS * sizeof(View))
        self.sums = <int16_t*>aligned_memory(CACHE_LINE, VIEWS * 2 * self.sums_size)
        self.levels = <uint8_t*>aligned_memory(CACHE_LINE, self.sums_size)
        if self.views == NULL or self.sums == NULL or self.levels == NULL:
            raise MemoryError

    def __dealloc__(self):
        free_aligned(self.views)
        free_aligned(self.sums)
        free_aligned(self.levels)

    cdef void start_from(self, const Position* position) noexcept nogil:
        cdef int seat
        if game_of(position) == self.game:
            return
        self.game = game_of(position)
        for seat in range(MAX_SEATS):
            self.past[seat].count = self.past[seat].last = 0
            memset(&self.offers[seat], 0, sizeof(RouteOffers))
        if position.board.serial != self.serial:
            self.change_board(position)

    cdef void change_board(self, const Position* position) noexcept with gil:
        self.serial = position.board.serial
        self.weights = self.weights_for(board_source(position.board))

    cdef int find_view(self, const Position* position) noexcept nogil:
        """One that is like the position, and free to be moved on to it."""
        cdef Recall* past = &self.past[position.mover]
        cdef bint known = past.count
        cdef int width = self.weights.first.width, seat_width = self.weights.first.seat_width
        cdef int nearest = position.mover * REMEMBERED + recall(past, position)
        cdef int place = position.mover * REMEMBERED + past.last
        cdef int16_t* sums = self.sums + place * self.sums_size
        if not known:
            memset(&self.views[place], 0, sizeof(View))
            memset(sums, 0, 2 * self.sums_size)
            memcpy(sums, self.weights.biases, 2 * width)
            memcpy(sums + width, self.weights.table_biases, 2 * seat_width)
        elif place != nearest:
            memcpy(&self.views[place], &self.views[nearest], view_size(&self.views[nearest]))
            memcpy(
                sums, self.sums + nearest * self.sums_size,
                2 * (width + (1 + position.seats) * seat_width),
            )
        return place

    cdef void evaluate(
        self, const Position* position, Values* values, uint8_t* memo
    ) noexcept nogil:
        cdef float[VALUES] out
        if game_of(position) != self.game:
            self.start_from(position)
        cdef int place = self.find_view(position)
        cdef View* view = &self.views[place]
        cdef int16_t* sums = self.sums + place * self.sums_size
        cdef const Stack* stack = &self.weights.stacks[position.seats - 2]
        cdef int width = self.weights.first.width, seat_width = self.weights.first.seat_width
        cdef int row
        describe(view, position, &self.changes)
        self.kernel.update(
            &self.weights.first, <const KernelChange*>self.changes.of, self.changes.count, sums
        )
        self.kernel.clip(sums, NO_SUMS, self.levels, width)
        for row in range(position.seats if seat_width else 0):
            self.kernel.clip(
                sums + width, sums + width + (1 + row) * seat_width,
                self.levels + width + row * seat_width, seat_width,
            )
        self.kernel.hidden(&stack.hidden, self.levels, memo)
        self.kernel.pick(&stack.value, memo, IN_ORDER, VALUES, out)
        if seat_width:
            self.judge_seats(stack, position.seats, out)
        read_values(position, view, out, values)

    cdef void judge_seats(self, const Stack* stack, int seats, float* out) noexcept nogil:
        """Add the seat part's outputs, a layer at a time so that the seats' work overlaps."""
        cdef const uint8_t* levels = self.levels + self.weights.first.width
        cdef uint8_t[MAX_SEATS][SEAT_HIDDEN] hidden
        cdef float[PICK_TILE] own
        cdef int row
        for row in range(seats):
            self.kernel.hidden(&stack.seat_hidden, levels, hidden[row])
            levels += self.weights.first.seat_width
        for row in range(seats):
            self.kernel.pick(&stack.seat_value, hidden[row], IN_ORDER, SEAT_OUTPUTS, own)
            out[VALUE + row] += own[0]
            out[WIN + row] += own[1]
            out[SCORE + row] += own[2]

    cdef void rank(
        self, const Position* position, const uint8_t* memo,
        const Step* steps, int count, float* logits,
    ) noexcept nogil:
        if game_of(position) != self.game:
            self.start_from(position)
        cdef const Dense* prior = &self.weights.stacks[position.seats - 2].prior
        cdef const uint16_t* of = self.traits
        cdef uint8_t* marks = self.marks
        cdef float* out = self.outputs
        cdef int index, trait
        list_traits(&self.offers[position.mover], position, steps, count, self.traits)
        for index in range(count):
            for trait in range(<int>TRAITS):
                marks[of[TRAITS * index + trait]] = 1
        self.kernel.pick(prior, memo, self.picked, self.kernel.list(marks, MARKS, self.picked), out)
        out[0] = 0
        for index in range(count):
            logits[index] = (
                (out[of[0]] + out[of[1]]) + (out[of[2]] + out[of[3]])
                + ((out[of[4]] + out[of[5]]) + (out[of[6]] + out[of[7]]))
            )
            of += TRAITS


cdef inline uint64_t game_of(const Position* position) noexcept nogil:
    """The board and the rules, as a number that is never 0."""
    cdef int rules = position.house << 8 | position.seats << 4 | position.edition
    return position.board.serial << 16 | rules


cdef inline void read_values(
    const Position* position, const View* view, const float* out, Values* values
) noexcept nogil:
    """The outputs are laid out as Values are, but count seats from the mover."""
    cdef float[VALUES] odds
    cdef float total = 0
    cdef int seat, row
    for row in range(12):   # all that are needed, in whole vectors
        odds[row] = exp_of(out[row])
    memset(values, 0, sizeof(Values))
    for seat in range(position.seats):
        total += odds[WIN + relative_seat(position, seat)]
    for seat in range(position.seats):
        row = relative_seat(position, seat)
        values.of[VALUE + seat] = odds[VALUE + row] / (<float>1 + odds[VALUE + row])
        values.of[WIN + seat] = odds[WIN + row] / total
        values.of[SCORE + seat] = max(view.totals[seat] + <float>SCORE_UNIT * out[SCORE + row], 0)
