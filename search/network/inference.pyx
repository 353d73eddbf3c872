"""The learned evaluator: sparse first layers that are updated in place, then small dense ones.

The board part sees the position from the mover's seat. The seat part judges each seat in turn with
the same weights, so that every seat of every game teaches it. Their value outputs are added.
"""

cimport cython
from libc.stdint cimport int8_t, int16_t, int32_t, uint8_t, uint16_t, uint64_t
from libc.string cimport memcpy, memset

from hansa.engine.core.structs cimport MAX_SEATS, MAX_STEPS, Board, Position, Step, bit, lowest_bit
from hansa.search.evaluator cimport MAX_MEMO, SCORE, VALUE, VALUES, WIN, Evaluator, Values
from hansa.search.native.arithmetic cimport exp_of
from hansa.search.native.system cimport aligned_memory, free_aligned, map_memory, unmap_memory
from hansa.search.network.differences cimport assert_at_build
from hansa.search.network.inputs cimport EVERYONE, Changes, Meaning, View, describe, meanings
from hansa.search.network.kernels cimport *
from hansa.search.network.policy_outputs cimport (
    MAX_OUTPUTS, TILE, TRAITS, RouteOffers, list_traits
)
from hansa.search.network.prospects cimport relative_seat

from hansa.engine.maps.boards import board_for
from hansa.search.network.inputs import FACT_COUNT, INPUT_COUNT
from hansa.search.network.policy_outputs import OUTPUT_COUNT

cdef enum:
    MAX_WIDTH = 1024
    CACHE_LINE = 64
    SEAT_HIDDEN = TILE
    SEAT_OUTPUTS = 3
    STACKS = 4          # the dense layers have weights of their own for each player count
    SCORE_UNIT = 10     # points still to come, for each unit of a score output

cdef int16_t[MAX_WIDTH] NO_SUMS
cdef Kernel[MAX_KERNELS] kernels
cdef int kernel_count = supported_kernels(kernels)

KERNELS = tuple([kernels[index].name.decode() for index in range(kernel_count)])
ONE = ACTIVATION_ONE
SUM_ONE = ACTIVATION_ONE << SUM_SHIFT
POINTS_PER_OUTPUT = SCORE_UNIT
WIDTHS = range(ROW_TILE, MAX_WIDTH + 1, ROW_TILE)
SEAT_HIDDEN_WIDTH = SEAT_HIDDEN
HIDDEN_WIDTHS = range(OUT_TILE, MAX_MEMO + 1, OUT_TILE)


# The seat part's last layer is too narrow for a kernel.
cdef struct SeatValue:
    int16_t weights[SEAT_OUTPUTS][SEAT_HIDDEN]
    float scales[SEAT_OUTPUTS]
    float biases[SEAT_OUTPUTS]


cdef struct Stack:
    Dense hidden
    Dense value
    Dense prior
    Dense seat_hidden   # its units are numbered on from the board part's, as those of `hidden` are
    SeatValue seat_value


# Units that are not silent. See `list` in kernel.h.
cdef struct Active:
    uint16_t units[(1 + MAX_SEATS) * (MAX_WIDTH + LIST_SLACK)]
    uint8_t levels[(1 + MAX_SEATS) * (MAX_WIDTH + LIST_SLACK)]


@cython.final
cdef class Weights:
    """A network in one board's playing layout, with its arrays as the kernels want them."""

    cdef int width
    cdef int hidden
    cdef int seat_width     # 0 where there is no seat part
    cdef int16_t* rows
    cdef int16_t* fact_rows
    cdef Stack stacks[STACKS]
    cdef char* memory
    cdef size_t size
    cdef size_t used

    def __cinit__(self, network):
        cdef int width = network.width, hidden = network.hidden, seat_width = network.seat_width
        cdef Stack* stack
        if (
            width not in WIDTHS or hidden not in HIDDEN_WIDTHS
            or (seat_width and seat_width not in WIDTHS) or len(network.stacks) != STACKS
        ):
            raise ValueError("the network has no usable shape")
        self.width, self.hidden, self.seat_width = width, hidden, seat_width
        self.size = 2 * INPUT_COUNT * width + 4 * FACT_COUNT * seat_width + STACKS * (
            (hidden + SEAT_HIDDEN) * (width + seat_width + 8)
            + (TILE + prior_stride()) * (hidden + 8)
        )
        self.memory = <char*>map_memory(self.size)
        if self.memory == NULL:
            raise MemoryError("cannot hold the network")
        self.rows = self.copy_rows(network.rows, INPUT_COUNT * width)
        self.fact_rows = self.copy_rows(network.fact_rows, 2 * FACT_COUNT * seat_width)
        for index, layers in enumerate(network.stacks):
            stack = &self.stacks[<int>index]
            stack.hidden = self.lay_out(layers.hidden, 0, width + seat_width, hidden)
            stack.value = self.lay_out(layers.value, 0, hidden, TILE)
            stack.prior = self.lay_out(layers.prior, 0, hidden, prior_stride())
            stack.seat_hidden = self.lay_out(layers.seat_hidden, width, seat_width, SEAT_HIDDEN)
            if seat_width:
                copy_seat_value(&stack.seat_value, layers.seat_value)

    def __dealloc__(self):
        unmap_memory(self.memory, self.size)

    cdef void* take(self, size_t size) noexcept:
        self.used += size
        return self.memory + self.used - size

    cdef int16_t* copy_rows(self, const int16_t[::1] rows, int size) except NULL:
        cdef int16_t* copy = <int16_t*>self.take(2 * size)
        if rows.shape[0] != size:
            raise ValueError("the network has a first layer of the wrong size")
        if size:
            memcpy(copy, &rows[0], 2 * size)
        return copy

    cdef Dense lay_out(self, layer, int first_unit, int inputs, int stride) except *:
        cdef const int8_t[::1] weights = layer.weights
        cdef const float[::1] scales = layer.scales
        cdef const float[::1] biases = layer.biases
        cdef int output, unit, outputs = scales.shape[0]
        cdef int8_t* row
        cdef Dense dense
        if outputs > stride or biases.shape[0] != outputs or weights.shape[0] != outputs * inputs:
            raise ValueError("the network has a layer of the wrong size")
        dense.stride = stride
        dense.weights = <int8_t*>self.take((first_unit + inputs) * stride)
        dense.scales = <float*>self.take(sizeof(float) * stride)
        dense.biases = <float*>self.take(sizeof(float) * stride)
        for output in range(outputs):
            dense.scales[output] = scales[output] / <float>ACTIVATION_ONE
            dense.biases[output] = biases[output]
            row = dense.weights + first_unit * stride + output
            for unit in range(inputs):
                row[unit * stride] = weights[output * inputs + unit]
        return dense


cdef int prior_stride():
    """An odd number of cache lines, so that the units' weights spread over the cache."""
    return ((OUTPUT_COUNT + CACHE_LINE - 1) // CACHE_LINE | 1) * CACHE_LINE


cdef copy_seat_value(SeatValue* copy, layer):
    for output in range(SEAT_OUTPUTS):
        copy.scales[output] = <float>layer.scales[output] / <float>ACTIVATION_ONE
        copy.biases[output] = layer.biases[output]
        for unit in range(SEAT_HIDDEN):
            copy.weights[output][unit] = layer.weights[output * SEAT_HIDDEN + unit]


@cython.final
cdef class NetworkEvaluator(Evaluator):
    """Remembers the last position that it saw from each seat, and works from the difference."""

    cdef object weights_for     # a board
    cdef Weights weights
    cdef const Board* board     # that the weights and all that is remembered are for
    cdef Kernel kernel
    cdef View views[MAX_SEATS]
    cdef int16_t* sums          # for each view
    cdef int sums_size
    cdef RouteOffers offers[MAX_SEATS]
    cdef Changes changes
    cdef const Meaning* meanings
    cdef Active active
    cdef uint16_t traits[MAX_STEPS * TRAITS]
    cdef float outputs[MAX_OUTPUTS]

    def __cinit__(self, weights_for, board, kernel):
        assert_at_build(<int>TILE == <int>OUT_TILE and sizeof(Meaning) == sizeof(KernelMeaning))
        self.weights_for, self.weights = weights_for, weights_for(board)
        self.kernel = kernels[KERNELS.index(kernel)]
        self.memo_size, self.meanings = self.weights.hidden, meanings()
        self.sums_size = self.weights.width + (2 + EVERYONE) * self.weights.seat_width
        self.sums = <int16_t*>aligned_memory(CACHE_LINE, 2 * MAX_SEATS * self.sums_size)
        if self.sums == NULL:
            raise MemoryError

    def __dealloc__(self):
        free_aligned(self.sums)

    cdef void change_board(self, const Position* position) noexcept with gil:
        cdef int seat
        self.board = position.board
        for seat in range(MAX_SEATS):
            self.views[seat].position.seats = self.offers[seat].position.seats = 0
        self.weights = self.weights_for(board_for(position.seats))

    cdef void evaluate(
        self, const Position* position, Values* values, uint8_t* memo
    ) noexcept nogil:
        cdef uint8_t[MAX_WIDTH] levels
        cdef float[MAX_MEMO] out
        cdef float[VALUES] judged
        if position.board != self.board:
            self.change_board(position)
        cdef View* view = &self.views[position.mover]
        cdef int16_t* sums = self.sums + position.mover * self.sums_size
        cdef const Stack* stack = &self.weights.stacks[position.seats - 2]
        cdef int width = self.weights.width, seat_width = self.weights.seat_width
        cdef int row, count, hidden = self.weights.hidden
        if not is_same_game(&view.position, position):
            memset(view, 0, sizeof(View))
            memset(sums, 0, 2 * self.sums_size)
            memcpy(sums, self.weights.rows, 2 * width)
            memcpy(sums + width, self.weights.fact_rows, 2 * seat_width)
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
        if position.board != self.board:
            self.change_board(position)
        cdef const Dense* prior = &self.weights.stacks[position.seats - 2].prior
        cdef RouteOffers* offers = &self.offers[position.mover]
        if offers.position.seats != position.seats:
            memset(offers, 0, sizeof(RouteOffers))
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


cdef inline bint is_same_game(const Position* old, const Position* position) noexcept nogil:
    return (
        old.seats == position.seats
        and old.edition == position.edition
        and old.house == position.house
    )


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
