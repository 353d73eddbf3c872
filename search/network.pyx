"""The learned evaluator: a sparse first layer that is updated in place, then small dense ones."""

cimport cython
from libc.stdint cimport int8_t, int16_t, uint8_t, uint16_t, uint64_t
from libc.string cimport memcpy, memset

from hansa.engine.layout cimport MAX_SEATS, MAX_STEPS, Position, Step, bit, lowest_bit
from hansa.search.arithmetic cimport exp_of
from hansa.search.evaluator cimport MAX_MEMO, SCORE, VALUE, WIN, Evaluator, Values
from hansa.search.inputs cimport Changes, View, describe
from hansa.search.prospects cimport relative_seat
from hansa.search.system cimport map_memory, unmap_memory
from hansa.search.traits cimport OUTPUTS, TILE, TRAITS, Survey, list_traits

from hansa.search.inputs import INPUT_COUNT


cdef extern from "kernels.h" nogil:
    enum:
        ROW_TILE
        OUT_TILE
        SUM_SHIFT
        ACTIVATION_ONE

    ctypedef struct Kernel:
        const char* name
        void (*update)(
            int16_t* sums, uint8_t* active, const int16_t* rows, int width,
            const uint16_t* added, int add_count, const uint16_t* removed, int remove_count,
        ) noexcept nogil
        void (*dense)(
            const uint8_t* inputs, int input_count, const int8_t* weights, const float* scales,
            const float* biases, float* out, int output_count,
        ) noexcept nogil

    void activate(const float* sums, uint8_t* active, int count)
    int supported_kernels(Kernel* kernels)


cdef enum:
    MAX_WIDTH = 1024
    STACKS = 4          # the dense layers have weights of their own for each player count
    SCORE_UNIT = 10     # points still to come, for each unit of a score output

cdef Kernel[3] kernels
cdef int kernel_count = supported_kernels(kernels)

KERNELS = tuple([kernels[index].name.decode() for index in range(kernel_count)])
ONE = ACTIVATION_ONE
SUM_ONE = ACTIVATION_ONE << SUM_SHIFT
POINTS_PER_OUTPUT = SCORE_UNIT
WIDTHS = range(ROW_TILE, MAX_WIDTH + 1, ROW_TILE)
HIDDEN_WIDTHS = range(OUT_TILE, MAX_MEMO + 1, OUT_TILE)


cdef struct Dense:
    int8_t* weights
    float* scales
    float* biases


cdef struct Stack:
    Dense hidden
    Dense value
    Dense prior


@cython.final
cdef class Weights:
    """A network laid out for the kernels, from the arrays that network_file.py describes.

    Inputs and outputs that are newer than the file get weights of 0.
    """

    cdef readonly int width
    cdef readonly int hidden
    cdef int16_t* rows      # row 0 is the bias
    cdef Stack stacks[STACKS]
    cdef char* memory
    cdef size_t size
    cdef size_t used

    def __cinit__(self, int width, int hidden, const int16_t[::1] rows, stacks):
        if width not in WIDTHS or hidden not in HIDDEN_WIDTHS or len(stacks) != STACKS:
            raise ValueError("the network has no usable shape")
        if not 0 < rows.shape[0] <= INPUT_COUNT * width:
            raise ValueError("the network has no usable first layer")
        self.width, self.hidden = width, hidden
        self.size = 2 * INPUT_COUNT * width + STACKS * (
            hidden * (width + 8) + (TILE + OUTPUTS) * (hidden + 8)
        )
        self.memory = <char*>map_memory(self.size)
        if self.memory == NULL:
            raise MemoryError("cannot hold the network")
        self.rows = <int16_t*>self.take(2 * INPUT_COUNT * width)
        memcpy(self.rows, &rows[0], 2 * rows.shape[0])
        for index, (hidden_layer, value_layer, prior_layer) in enumerate(stacks):
            self.stacks[index].hidden = self.lay_out(width, hidden, hidden_layer)
            self.stacks[index].value = self.lay_out(hidden, TILE, value_layer)
            self.stacks[index].prior = self.lay_out(hidden, OUTPUTS, prior_layer)

    def __dealloc__(self):
        unmap_memory(self.memory, self.size)

    cdef void* take(self, size_t size) noexcept:
        self.used += size
        return self.memory + self.used - size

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
    cdef int16_t sums[MAX_SEATS][MAX_WIDTH]
    cdef Survey surveys[MAX_SEATS]
    cdef Changes changes
    cdef uint16_t traits[MAX_STEPS * TRAITS]
    cdef float outputs[OUTPUTS]

    def __cinit__(self, Weights weights not None, kernel):
        self.weights = weights
        self.kernel = kernels[KERNELS.index(kernel)]
        self.memo_size = weights.hidden

    cdef void evaluate(
        self, const Position* position, Values* values, uint8_t* memo
    ) noexcept nogil:
        cdef uint8_t[MAX_WIDTH] active
        cdef float[MAX_MEMO] out
        cdef View* view = &self.views[position.mover]
        cdef int16_t* sums = self.sums[position.mover]
        cdef const Stack* stack = &self.weights.stacks[position.seats - 2]
        cdef int width = self.weights.width, hidden = self.weights.hidden
        if not is_same_game(&view.position, position):
            memset(view, 0, sizeof(View))
            memcpy(sums, self.weights.rows, 2 * width)
        describe(view, position, &self.changes)
        self.kernel.update(
            sums, active, self.weights.rows, width,
            self.changes.added, self.changes.add_count,
            self.changes.removed, self.changes.remove_count,
        )
        self.kernel.dense(
            active, width, stack.hidden.weights, stack.hidden.scales, stack.hidden.biases,
            out, hidden,
        )
        activate(out, memo, hidden)
        self.kernel.dense(
            memo, hidden, stack.value.weights, stack.value.scales, stack.value.biases, out, TILE
        )
        read_values(position, view, out, values)

    cdef void rank(
        self, const Position* position, const uint8_t* memo,
        const Step* steps, int count, float* logits,
    ) noexcept nogil:
        cdef const Dense* prior = &self.weights.stacks[position.seats - 2].prior
        cdef uint64_t tiles = list_traits(
            &self.surveys[position.mover], position, steps, count, self.traits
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
