"""A network's arrays for one board, in the order that the kernels read them."""

cimport cython
from libc.stdint cimport int8_t, int16_t, uint16_t
from libc.string cimport memcpy

from hansa.search.evaluator cimport MAX_MEMO, VALUES
from hansa.search.native.system cimport map_memory, unmap_memory
from hansa.search.network.inputs cimport meanings
from hansa.search.network.kernels cimport *

from hansa.search.network.inputs import FACT_COUNT, INPUT_COUNT
from hansa.search.network.policy_outputs import OUTPUT_COUNT

WIDTHS = range(ROW_TILE, MAX_WIDTH + 1, ROW_TILE)
HIDDEN_WIDTHS = range(OUT_TILE, MAX_MEMO + 1, OUT_TILE)
SEAT_HIDDEN_WIDTH = SEAT_HIDDEN

cdef int INPUT_ROWS = INPUT_COUNT + 1, FACT_ROWS = FACT_COUNT + 1


@cython.final
cdef class Weights:
    """Made from a network in that board's playing layout."""

    def __cinit__(self, network):
        cdef int width = network.width, hidden = network.hidden, seat_width = network.seat_width
        cdef Stack* stack
        if (
            width not in WIDTHS or hidden not in HIDDEN_WIDTHS
            or (seat_width and seat_width not in WIDTHS) or len(network.stacks) != STACKS
        ):
            raise ValueError("the network has no usable shape")
        self.first.width, self.hidden, self.first.seat_width = width, hidden, seat_width
        self.first.meanings = <const KernelMeaning*>meanings()
        self.size = 2 * INPUT_ROWS * width + 4 * FACT_ROWS * seat_width + STACKS * (
            (hidden + SEAT_HIDDEN) * (width + seat_width + 8)
            + (VALUES + OUTPUT_COUNT + PICK_TILE) * (max(hidden, SEAT_HIDDEN) + 8)
            + 15 * CACHE_LINE
        )
        self.memory = <char*>map_memory(self.size, True)
        if self.memory == NULL:
            raise MemoryError("cannot hold the network")
        self.first.rows = self.copy_rows(network.rows, INPUT_COUNT, width)
        self.first.fact_rows = self.copy_rows(network.fact_rows, FACT_COUNT, 2 * seat_width)
        self.biases = self.first.rows + (INPUT_ROWS - 1) * width
        self.table_biases = self.first.fact_rows + (FACT_ROWS - 1) * 2 * seat_width
        for index, layers in enumerate(network.stacks):
            stack = &self.stacks[<int>index]
            stack.hidden = self.lay_out(layers.hidden, width + seat_width, hidden, True)
            stack.value = self.lay_out(layers.value, hidden, VALUES, False)
            stack.prior = self.lay_out(layers.prior, hidden, OUTPUT_COUNT, False)
            stack.seat_hidden = self.lay_out(layers.seat_hidden, seat_width, SEAT_HIDDEN, True)
            stack.seat_value = self.lay_out(layers.seat_value, SEAT_HIDDEN, PICK_TILE, False)

    def __dealloc__(self):
        unmap_memory(self.memory, self.size)

    cdef void* take(self, size_t size) noexcept:
        size = (size + CACHE_LINE - 1) // CACHE_LINE * CACHE_LINE
        self.used += size
        return self.memory + self.used - size

    cdef int16_t* copy_rows(self, array, int count, int width) except NULL:
        """Row 0, the biases, moves to the end and leaves zeros."""
        cdef const int16_t[::1] rows = array
        cdef int16_t* copy = <int16_t*>self.take(2 * (count + 1) * width)
        if rows.shape[0] != count * width:
            raise ValueError("the network has a first layer of the wrong size")
        if width:
            memcpy(copy + width, &rows[width], 2 * (count - 1) * width)
            memcpy(copy + count * width, &rows[0], 2 * width)
        return copy

    cdef Dense lay_out(self, layer, int inputs, int outputs, bint hidden) except *:
        """With room for so many outputs. Those that the layer lacks are 0."""
        cdef const int8_t[::1] weights = layer.weights
        cdef const float[::1] scales = layer.scales
        cdef const float[::1] biases = layer.biases
        cdef int output, unit, count = scales.shape[0]
        cdef Dense dense
        if count > outputs or biases.shape[0] != count or weights.shape[0] != count * inputs:
            raise ValueError("the network has a layer of the wrong size")
        dense.inputs, dense.outputs = inputs, outputs
        dense.weights = <int8_t*>self.take(inputs * outputs)
        dense.scales = <float*>self.take(sizeof(float) * outputs)
        dense.biases = <float*>self.take(sizeof(float) * outputs)
        for output in range(count):
            dense.scales[output] = scales[output] / <float>ACTIVATION_ONE
            dense.biases[output] = biases[output]
            for unit in range(inputs if hidden else 0):
                weight_at(&dense, unit, output)[0] = weights[output * inputs + unit]
        if count and not hidden:
            memcpy(dense.weights, &weights[0], count * inputs)
        return dense

    cdef void reorder(self, const uint16_t* order) noexcept nogil:
        cdef int index, width = self.first.width
        cdef const uint16_t* seat_order = order + width
        reorder_rows(self.first.rows, INPUT_ROWS, width, order, 0)
        reorder_rows(self.first.fact_rows, 2 * FACT_ROWS, self.first.seat_width, seat_order, width)
        for index in range(<int>STACKS):
            reorder_inputs(&self.stacks[index].hidden, order, 0)
            reorder_inputs(&self.stacks[index].seat_hidden, seat_order, width)


cdef inline int8_t* weight_at(const Dense* hidden, int unit, int output) noexcept nogil:
    return hidden.weights + 4 * ((unit >> 2) * hidden.outputs + output) + (unit & 3)


cdef void reorder_rows(
    int16_t* rows, int count, int width, const uint16_t* order, int first
) noexcept nogil:
    cdef int16_t[MAX_WIDTH] before
    cdef int _row, unit
    for _row in range(count):
        memcpy(before, rows, 2 * width)
        for unit in range(width):
            rows[unit] = before[order[unit] - first]
        rows += width


cdef void reorder_inputs(Dense* hidden, const uint16_t* order, int first) noexcept nogil:
    cdef int8_t[2 * MAX_WIDTH] before
    cdef int output, unit
    for output in range(hidden.outputs):
        for unit in range(hidden.inputs):
            before[unit] = weight_at(hidden, unit, output)[0]
        for unit in range(hidden.inputs):
            weight_at(hidden, unit, output)[0] = before[order[unit] - first]
