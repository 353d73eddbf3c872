"""The learned evaluator: sparse first layers that are updated in place, then small dense ones.

The board part sees the position from the mover's seat. The seat part judges each seat in turn with
the same weights, so that every seat of every game teaches it. Their value outputs are added.
"""

cimport cython
from libc.stdint cimport int16_t, int32_t, uint8_t, uint16_t, uint64_t
from libc.string cimport memcpy, memset

from hansa.engine.core.board_tables cimport board_source
from hansa.engine.core.structs cimport MAX_SEATS, MAX_STEPS, Position, Step, bit, lowest_bit
from hansa.search.evaluator cimport MAX_MEMO, SCORE, VALUE, VALUES, WIN, Evaluator, Values
from hansa.search.native.arithmetic cimport exp_of
from hansa.search.native.system cimport aligned_memory, free_aligned
from hansa.search.network.differences cimport assert_at_build
from hansa.search.network.inputs cimport (
    EVERYONE, Changes, Meaning, View, describe, meanings, view_size
)
from hansa.search.network.kernels cimport *
from hansa.search.network.policy_outputs cimport (
    MAX_OUTPUTS, TILE, TRAITS, RouteOffers, list_traits
)
from hansa.search.network.prospects cimport relative_seat
from hansa.search.network.recall cimport REMEMBERED, Recall, recall
from hansa.search.network.weights cimport (
    CACHE_LINE, MAX_WIDTH, SEAT_HIDDEN, SeatValue, Stack, Weights
)

cdef enum:
    VIEWS = MAX_SEATS * REMEMBERED
    SCORE_UNIT = 10     # points still to come, for each unit of a score output

cdef int16_t[MAX_WIDTH] NO_SUMS
cdef Kernel[MAX_KERNELS] kernels
cdef int kernel_count = supported_kernels(kernels)

KERNELS = tuple([kernels[index].name.decode() for index in range(kernel_count)])
ONE = ACTIVATION_ONE
SUM_ONE = ACTIVATION_ONE << SUM_SHIFT
POINTS_PER_OUTPUT = SCORE_UNIT


# Units that are not silent. See `list` in kernel.h.
cdef struct Active:
    uint16_t units[(1 + MAX_SEATS) * (MAX_WIDTH + LIST_SLACK)]
    uint8_t levels[(1 + MAX_SEATS) * (MAX_WIDTH + LIST_SLACK)]


@cython.final
cdef class NetworkEvaluator(Evaluator):
    """Remembers some positions of a game for each mover, and works from the likest one."""

    cdef object weights_for     # a board
    cdef Weights weights
    cdef uint64_t serial        # of the board that the weights are for
    cdef uint64_t game          # that all it remembers belongs to: see `game_of`
    cdef Kernel kernel
    cdef Recall past[MAX_SEATS]
    cdef View* views            # for each mover, and each of its places in `past`
    cdef int16_t* sums          # for each view
    cdef int sums_size
    cdef RouteOffers offers[MAX_SEATS]
    cdef Changes changes
    cdef const Meaning* meanings
    cdef Active active
    cdef uint16_t traits[MAX_STEPS * TRAITS]
    cdef float outputs[MAX_OUTPUTS]

    def __cinit__(self, weights_for, board, kernel):
        assert_at_build(<int>TILE == <int>OUT_TILE)
        assert_at_build(<int>SEAT_HIDDEN % <int>OUT_TILE == 0)
        assert_at_build(sizeof(Meaning) == sizeof(KernelMeaning))
        self.weights_for, self.weights = weights_for, weights_for(board)
        self.kernel = kernels[KERNELS.index(kernel)]
        self.memo_size, self.meanings = self.weights.hidden, meanings()
        self.sums_size = self.weights.width + (2 + EVERYONE) * self.weights.seat_width
        self.views = <View*>aligned_memory(CACHE_LINE, VIEWS * sizeof(View))
        self.sums = <int16_t*>aligned_memory(CACHE_LINE, VIEWS * 2 * self.sums_size)
        if self.views == NULL or self.sums == NULL:
            raise MemoryError

    def __dealloc__(self):
        free_aligned(self.views)
        free_aligned(self.sums)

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

    cdef inline int find_view(self, const Position* position) noexcept nogil:
        """One that is like the position, and free to be moved on to it."""
        cdef Recall* past = &self.past[position.mover]
        cdef bint known = past.count
        cdef int width = self.weights.width, seat_width = self.weights.seat_width
        cdef int nearest = position.mover * REMEMBERED + recall(past, position)
        cdef int place = position.mover * REMEMBERED + past.last
        cdef int16_t* sums = self.sums + place * self.sums_size
        if not known:
            memset(&self.views[place], 0, sizeof(View))
            memset(sums, 0, 2 * self.sums_size)
            memcpy(sums, self.weights.rows, 2 * width)
            memcpy(sums + width, self.weights.fact_rows, 2 * seat_width)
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
        cdef uint8_t[MAX_WIDTH] levels
        cdef float[MAX_MEMO] out
        cdef float[VALUES] judged
        if game_of(position) != self.game:
            self.start_from(position)
        cdef int place = self.find_view(position)
        cdef View* view = &self.views[place]
        cdef int16_t* sums = self.sums + place * self.sums_size
        cdef const Stack* stack = &self.weights.stacks[position.seats - 2]
        cdef int width = self.weights.width, seat_width = self.weights.seat_width
        cdef int row, count, hidden = self.weights.hidden
        describe(view, position, &self.changes)
        self.kernel.update(
            sums, self.weights.rows, width,
            self.changes.added, self.changes.add_count,
            self.changes.removed, self.changes.remove_count,
        )
        self.kernel.clip(sums, NO_SUMS, levels, width)
        count = self.list_active(levels, width, 0, 0)
        memset(judged, 0, sizeof(judged))
        if seat_width:
            count += self.judge_seats(stack, position.seats, sums + width, count, judged)
        self.dense(&stack.hidden, 0, hidden, 0, count, out)
        self.kernel.activate(out, memo, hidden)
        self.dense(&stack.value, 0, TILE, 0, self.list_active(memo, hidden, 0, 0), out)
        for row in range(VALUES):
            out[row] += judged[row]
        read_values(position, view, out, values)

    cdef inline int judge_seats(
        self, const Stack* stack, int seats, int16_t* sums, int start, float* judged
    ) noexcept nogil:
        """Run the seat part, a layer at a time so that the seats' work overlaps.

        `sums` are those of the whole table, then each seat's own. The mover's active units are
        listed from `start`, and their count is returned.
        """
        cdef uint8_t[MAX_SEATS][MAX_WIDTH] levels
        cdef uint8_t[MAX_SEATS][SEAT_HIDDEN] hidden
        cdef float[MAX_SEATS][SEAT_HIDDEN] out
        cdef int[MAX_SEATS] starts, counts
        cdef int row, width = self.weights.seat_width
        self.kernel.update_facts(
            sums, self.weights.fact_rows, width, <const KernelMeaning*>self.meanings,
            self.changes.added, self.changes.add_count,
            self.changes.removed, self.changes.remove_count,
        )
        for row in range(seats):
            self.kernel.clip(sums, sums + (1 + row) * width, levels[row], width)
        for row in range(seats):
            starts[row] = start + row * (width + LIST_SLACK)
            counts[row] = self.list_active(levels[row], width, self.weights.width, starts[row])
        for row in range(seats):
            self.dense(&stack.seat_hidden, 0, SEAT_HIDDEN, starts[row], counts[row], out[row])
        self.kernel.activate(out[0], hidden[0], seats * SEAT_HIDDEN)
        for row in range(seats):
            judged[VALUE + row] = seat_output(&stack.seat_value, 0, hidden[row])
            judged[WIN + row] = seat_output(&stack.seat_value, 1, hidden[row])
            judged[SCORE + row] = seat_output(&stack.seat_value, 2, hidden[row])
        return counts[0]

    cdef inline int list_active(
        self, const uint8_t* levels, int count, int first_unit, int start
    ) noexcept nogil:
        return self.kernel.list(
            levels, count, first_unit, self.active.units + start, self.active.levels + start
        )

    cdef inline void dense(
        self, const Dense* layer, int first, int outputs, int start, int count, float* out
    ) noexcept nogil:
        self.kernel.dense(
            layer, first, outputs, self.active.units + start, self.active.levels + start, count, out
        )

    cdef void rank(
        self, const Position* position, const uint8_t* memo,
        const Step* steps, int count, float* logits,
    ) noexcept nogil:
        if game_of(position) != self.game:
            self.start_from(position)
        cdef const Dense* prior = &self.weights.stacks[position.seats - 2].prior
        cdef RouteOffers* offers = &self.offers[position.mover]
        cdef int index, first, run, active = self.list_active(memo, self.weights.hidden, 0, 0)
        cdef uint64_t tiles = list_traits(offers, position, steps, count, self.traits)
        cdef const uint16_t* of = self.traits
        cdef float* out = self.outputs
        while tiles:    # a run of neighbouring tiles at a time
            first = lowest_bit(tiles)
            run = lowest_bit(~(tiles >> first))
            tiles &= ~((bit(run) - 1) << first)
            self.dense(prior, first * TILE, run * TILE, 0, active, out + first * TILE)
        out[0] = 0
        for index in range(count):
            logits[index] = (
                (out[of[0]] + out[of[1]]) + (out[of[2]] + out[of[3]])
                + ((out[of[4]] + out[of[5]]) + (out[of[6]] + out[of[7]]))
            )
            of += TRAITS


cdef inline float seat_output(
    const SeatValue* layer, int output, const uint8_t* levels
) noexcept nogil:
    cdef int32_t total = 0
    cdef int unit
    for unit in range(<int>SEAT_HIDDEN):
        total += <int16_t>levels[unit] * layer.weights[output][unit]
    return <float>total * layer.scales[output] + layer.biases[output]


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
        values.of[SCORE + seat] = view.totals[seat] + <float>SCORE_UNIT * out[SCORE + row]
