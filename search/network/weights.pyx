"""A network's arrays for one board, in the order that the kernels read them."""

cimport cython
from libc.stdint cimport int8_t, int16_t
from libc.string cimport memcpy

from hansa.search.evaluator cimport MAX_MEMO
from hansa.search.native.system cimport map_memory, unmap_memory
from hansa.search.network.kernels cimport ACTIVATION_ONE, OUT_TILE, ROW_TILE

from hansa.search.network.inputs import FACT_COUNT, INPUT_COUNT
from hansa.search.network.policy_outputs import OUTPUT_COUNT

WIDTHS = range(ROW_TILE, MAX_WIDTH + 1, ROW_TILE)
HIDDEN_WIDTHS = range(OUT_TILE, MAX_MEMO + 1, OUT_TILE)
SEAT_HIDDEN_WIDTH = SEAT_HIDDEN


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
        self.width, self.hidden, self.seat_width = width, hidden, seat_width
        self.size = 2 * INPUT_COUNT * width + 4 * FACT_COUNT * seat_width + STACKS * (
            (hidden + SEAT_HIDDEN) * (width + seat_width + 8)
            + (OUT_TILE + prior_stride()) * (hidden + 8)
        )
        self.memory = <char*>map_memory(self.size)
        if self.memory == NULL:
            raise MemoryError("cannot hold the network")
        self.rows = self.copy_rows(network.rows, INPUT_COUNT * width)
        self.fact_rows = self.copy_rows(network.fact_rows, 2 * FACT_COUNT * seat_width)
        for index, layers in enumerate(network.stacks):
            stack = &self.stacks[<int>index]
            stack.hidden = self.lay_out(layers.hidden, 0, width + seat_width, hidden)
            stack.value = self.lay_out(layers.value, 0, hidden, OUT_TILE)
            stack.prior = self.lay_out(layers.prior, 0, hidden, prior_stride())
            stack.seat_hidden = self.lay_out(layers.seat_hidden, width, seat_width, SEAT_HIDDEN)
            if seat_width:
                copy_seat_value(&stack.seat_value, layers.seat_value)

    def __dealloc__(self):
        unmap_memory(self.memory, self.size)

    cdef void* take(self, size_t size) noexcept:
        self.used += size
        return self.memory + self.used - size

    cdef int16_t* copy_rows(self, array, int size) except NULL:
        cdef const int16_t[::1] rows = array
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
