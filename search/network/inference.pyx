"""The learned evaluator: sparse first layers that are updated in place, then small dense ones.

The board part sees the position from the mover's seat. The seat part judges each seat in turn with
the same weights, so that every seat of every game teaches it. Their value outputs are added.
"""

cimport cython
from libc.stdint cimport int8_t, int16_t, uint8_t, uint16_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memcpy, memset

from hansa.engine.core.structs cimport MAX_SEATS, MAX_STEPS, Position, Step, bit, lowest_bit
from hansa.search.native.arithmetic cimport exp_of
from hansa.search.evaluator cimport MAX_MEMO, SCORE, VALUE, VALUES, WIN, Evaluator, Values
from hansa.search.network.inputs cimport EVERYONE, Changes, Meaning, View, describe, meanings
from hansa.search.network.prospects cimport relative_seat
from hansa.search.native.system cimport aligned_alloc, map_memory, unmap_memory
from hansa.search.network.policy_outputs cimport OUTPUTS, TILE, TRAITS, RouteOffers, list_traits

from hansa.search.network.inputs import BRIEF_INPUTS, FACT_COUNT, INPUT_COUNT


cdef extern from "kernels.h" nogil:
    enum:
        ROW_TILE
        OUT_TILE
        SUM_SHIFT
        ACTIVATION_ONE

    ctypedef struct KernelMeaning "Meaning":
        pass

    ctypedef struct Kernel:
        const char* name
        void (*update)(
            int16_t* sums, const int16_t* rows, int width,
            const uint16_t* added, int add_count, const uint16_t* removed, int remove_count,
        ) noexcept nogil
        void (*update_facts)(
            int16_t* sums, const int16_t* rows, int width, const KernelMeaning* meanings,
            const uint16_t* added, int add_count, const uint16_t* removed, int remove_count,
        ) noexcept nogil
        void (*clip)(
            const int16_t* sums, const int16_t* more, uint8_t* active, int width
        ) noexcept nogil
        void (*dense)(
            const uint8_t* inputs, int input_count, const int8_t* weights, const float* scales,
            const float* biases, float* out, int output_count,
        ) noexcept nogil
        void (*activate)(const float* sums, uint8_t* active, int count) noexcept nogil

    int supported_kernels(Kernel* kernels)


cdef enum:
    MAX_WIDTH = 1024
    CACHE_LINE = 64
    SEAT_HIDDEN = TILE
    STACKS = 4          # the dense layers have weights of their own for each player count
    SCORE_UNIT = 10     # points still to come, for each unit of a score output

cdef int16_t[MAX_WIDTH] NO_SUMS
cdef Kernel[3] kernels
cdef int kernel_count = supported_kernels(kernels)

KERNELS = tuple([kernels[index].name.decode() for index in range(kernel_count)])
ONE = ACTIVATION_ONE
SUM_ONE = ACTIVATION_ONE << SUM_SHIFT
POINTS_PER_OUTPUT = SCORE_UNIT
WIDTHS = range(ROW_TILE, MAX_WIDTH + 1, ROW_TILE)
SEAT_HIDDEN_WIDTH = SEAT_HIDDEN
HIDDEN_WIDTHS = range(OUT_TILE, MAX_MEMO + 1, OUT_TILE)


cdef struct Dense:
    int8_t* weights
    float* scales
    float* biases


cdef struct Stack:
    Dense hidden
    Dense value
    Dense prior
    Dense seat_hidden
    Dense seat_value


@cython.final
cdef class Weights:
    """A network laid out for the kernels, from the arrays that network_file.py describes.

    Inputs and outputs that are newer than the file get weights of 0.
    """

    cdef readonly int width
    cdef readonly int hidden
    cdef readonly int seat_width    # 0 where there is no seat part
    cdef bint brief                 # see View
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
        self.brief = len(network.rows) <= BRIEF_INPUTS * width and not seat_width
        self.size = 2 * INPUT_COUNT * width + 4 * FACT_COUNT * seat_width + STACKS * (
            hidden * (width + seat_width + 8) + (TILE + OUTPUTS) * (hidden + 8)
            + SEAT_HIDDEN * (seat_width + 8) + TILE * (SEAT_HIDDEN + 8)
        )
        self.memory = <char*>map_memory(self.size)
        if self.memory == NULL:
            raise MemoryError("cannot hold the network")
        self.rows = self.copy_rows(network.rows, INPUT_COUNT * width)
        self.fact_rows = self.copy_rows(network.fact_rows, 2 * FACT_COUNT * seat_width)
        for index, layers in enumerate(network.stacks):
            stack = &self.stacks[<int>index]
            stack.hidden = self.lay_out(width + seat_width, hidden, layers.hidden)
            stack.value = self.lay_out(hidden, TILE, layers.value)
            stack.prior = self.lay_out(hidden, OUTPUTS, layers.prior)
            stack.seat_hidden = self.lay_out(seat_width, SEAT_HIDDEN, layers.seat_hidden)
            stack.seat_value = self.lay_out(SEAT_HIDDEN, TILE, layers.seat_value)

    def __dealloc__(self):
        unmap_memory(self.memory, self.size)

    cdef void* take(self, size_t size) noexcept:
        self.used += size
        return self.memory + self.used - size

    cdef int16_t* copy_rows(self, const int16_t[::1] rows, int size) except NULL:
        cdef int16_t* copy = <int16_t*>self.take(2 * size)
        if rows.shape[0] > size:
            raise ValueError("the network has a first layer of the wrong size")
        if rows.shape[0]:
            memcpy(copy, &rows[0], 2 * rows.shape[0])
        return copy

    cdef Dense lay_out(self, int inputs, int outputs, layer) except *:
        cdef const int8_t[::1] weights = layer.weights
        cdef const float[::1] scales = layer.scales
        cdef const float[::1] biases = layer.biases
        cdef int output, group, given = scales.shape[0]
        cdef int8_t* tile
        cdef Dense dense
        if given > outputs or biases.shape[0] != given or weights.shape[0] != given * inputs:
            raise ValueError("the network has a layer of the wrong size")
        dense.weights = <int8_t*>self.take(inputs * outputs)
        dense.scales = <float*>self.take(sizeof(float) * outputs)
        dense.biases = <float*>self.take(sizeof(float) * outputs)
        for output in range(given):
            dense.scales[output] = scales[output] / <float>ACTIVATION_ONE
            dense.biases[output] = biases[output]
            tile = dense.weights + output // OUT_TILE * OUT_TILE * inputs + output % OUT_TILE * 4
            for group in range(0, inputs, 4):
                memcpy(tile + group * OUT_TILE, &weights[output * inputs + group], 4)
        return dense


@cython.final
cdef class NetworkEvaluator(Evaluator):
    """Remembers the last position that it saw from each seat, and works from the difference."""

    cdef Weights weights
    cdef Kernel kernel
    cdef View views[MAX_SEATS]
    cdef int16_t* sums      # for each view
    cdef int sums_size
    cdef RouteOffers offers[MAX_SEATS]
    cdef Changes changes
    cdef const Meaning* meanings
    cdef uint16_t traits[MAX_STEPS * TRAITS]
    cdef float outputs[OUTPUTS]

    def __cinit__(self, Weights weights not None, kernel):
        self.weights = weights
        self.kernel = kernels[KERNELS.index(kernel)]
        self.memo_size, self.meanings = weights.hidden, meanings()
        self.sums_size = weights.width + (2 + EVERYONE) * weights.seat_width
        self.sums = <int16_t*>aligned_alloc(CACHE_LINE, 2 * MAX_SEATS * self.sums_size)
        if self.sums == NULL:
            raise MemoryError

    def __dealloc__(self):
        free(self.sums)

    cdef void evaluate(
        self, const Position* position, Values* values, uint8_t* memo
    ) noexcept nogil:
        cdef uint8_t[(1 + MAX_SEATS) * MAX_WIDTH] active
        cdef float[MAX_MEMO] out
        cdef float[TILE] judged
        cdef View* view = &self.views[position.mover]
        cdef int16_t* sums = self.sums + position.mover * self.sums_size
        cdef const Stack* stack = &self.weights.stacks[position.seats - 2]
        cdef int width = self.weights.width, seat_width = self.weights.seat_width
        cdef int row, hidden = self.weights.hidden
        if not is_same_game(&view.position, position):
            memset(view, 0, sizeof(View))
            view.brief = self.weights.brief
            memset(sums, 0, 2 * self.sums_size)
            memcpy(sums, self.weights.rows, 2 * width)
            memcpy(sums + width, self.weights.fact_rows, 2 * seat_width)
        describe(view, position, &self.changes)
        self.kernel.update(
            sums, self.weights.rows, width,
            self.changes.added, self.changes.add_count,
            self.changes.removed, self.changes.remove_count,
        )
        self.kernel.clip(sums, NO_SUMS, active, width)
        memset(judged, 0, sizeof(judged))
        if seat_width:
            self.judge_seats(stack, position.seats, sums + width, active + width, judged)
        self.dense(&stack.hidden, active, width + seat_width, out, hidden)
        self.kernel.activate(out, memo, hidden)
        self.dense(&stack.value, memo, hidden, out, TILE)
        for row in range(VALUES):
            out[row] += judged[row]
        read_values(position, view, out, values)

    cdef inline void judge_seats(
        self, const Stack* stack, int seats, int16_t* sums, uint8_t* active, float* judged
    ) noexcept nogil:
        """Run the seat part, a layer at a time so that the seats' work overlaps.

        `sums` are those of the whole table, then each seat's own. `active` is by seat.
        """
        cdef uint8_t[MAX_SEATS][SEAT_HIDDEN] hidden
        cdef float[MAX_SEATS][TILE] out
        cdef int row, width = self.weights.seat_width
        self.kernel.update_facts(
            sums, self.weights.fact_rows, width, <const KernelMeaning*>self.meanings,
            self.changes.added, self.changes.add_count,
            self.changes.removed, self.changes.remove_count,
        )
        for row in range(seats):
            self.kernel.clip(sums, sums + (1 + row) * width, active + row * width, width)
        for row in range(seats):
            self.dense(&stack.seat_hidden, active + row * width, width, out[row], SEAT_HIDDEN)
        self.kernel.activate(out[0], hidden[0], seats * SEAT_HIDDEN)
        for row in range(seats):
            self.dense(&stack.seat_value, hidden[row], SEAT_HIDDEN, out[row], TILE)
        for row in range(seats):
            judged[VALUE + row], judged[WIN + row] = out[row][0], out[row][1]
            judged[SCORE + row] = out[row][2]

    cdef inline void dense(
        self, const Dense* layer, const uint8_t* inputs, int input_count, float* out, int count
    ) noexcept nogil:
        self.kernel.dense(
            inputs, input_count, layer.weights, layer.scales, layer.biases, out, count
        )

    cdef void rank(
        self, const Position* position, const uint8_t* memo,
        const Step* steps, int count, float* logits,
    ) noexcept nogil:
        cdef const Dense* prior = &self.weights.stacks[position.seats - 2].prior
        cdef uint64_t tiles = list_traits(
            &self.offers[position.mover], position, steps, count, self.traits
        )
        cdef const uint16_t* of = self.traits
        cdef float* out = self.outputs
        cdef int index, first, run, hidden = self.weights.hidden
        while tiles:    # a run of neighbouring tiles at a time
            first = lowest_bit(tiles)
            run = lowest_bit(~(tiles >> first))
            tiles &= ~((bit(run) - 1) << first)
            first *= TILE
            self.kernel.dense(
                memo, hidden, prior.weights + first * hidden,
                prior.scales + first, prior.biases + first, out + first, run * TILE,
            )
        out[0] = 0
        for index in range(count):
            logits[index] = (
                (out[of[0]] + out[of[1]]) + (out[of[2]] + out[of[3]])
                + ((out[of[4]] + out[of[5]]) + (out[of[6]] + out[of[7]]))
            )
            of += TRAITS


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
    cdef float odds, total = 0
    cdef int seat, row
    memset(values, 0, sizeof(Values))
    for seat in range(position.seats):
        row = relative_seat(position, seat)
        odds = exp_of(out[VALUE + row])
        values.of[VALUE + seat] = odds / (<float>1 + odds)
        values.of[WIN + seat] = exp_of(out[WIN + row])
        total += values.of[WIN + seat]
        values.of[SCORE + seat] = view.totals[seat] + <float>SCORE_UNIT * out[SCORE + row]
    for seat in range(position.seats):
        values.of[WIN + seat] /= total
