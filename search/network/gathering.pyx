"""Copies a network's arrays into another order. A cell with several sources gets their mean."""

from cpython.array cimport array
from libc.math cimport fabs, floor
from libc.stdint cimport int8_t, int16_t, int32_t
from libc.string cimport memcpy

from hansa.engine.core.structs cimport MAX_CITIES, MAX_PROVINCES, MAX_ROUTES

# The most places of each kind that a board has.
PLACES = {"route": MAX_ROUTES, "city": MAX_CITIES, "province": MAX_PROVINCES}


def cells(int first, list lengths, list axes):
    """The sources of an array's cells, from those of the places on each of its axes.

    They lie in an array with these `lengths`, whose cells are numbered from `first`.
    """
    cdef list found = [(0,)], places
    cdef tuple outer, inner
    cdef int length, start, place
    for length, places in zip(lengths, axes, strict=True):
        found = [
            (<int>outer[0] * length + <int>inner[0],) if len(outer) == len(inner) == 1
            else tuple([start * length + place for start in outer for place in inner])
            for outer in found for inner in places
        ]
    return [
        (first + <int>inner[0],) if len(inner) == 1 else tuple([first + place for place in inner])
        for inner in found
    ]


def gather_rows(const int16_t[::1] rows, int width, list sources):
    """The rows of a first layer."""
    gathered = zeros("h", len(sources) * width)
    if not width:
        return gathered
    cdef int16_t[::1] out = gathered
    cdef int32_t[::1] sums = zeros("i", width)
    cdef tuple each
    cdef int row, source, unit
    for row, each in enumerate(sources):
        if len(each) == 1:
            source = checked(each[0], rows.shape[0] // width)
            memcpy(&out[row * width], &rows[source * width], 2 * width)
        elif each:
            sums[:] = 0
            for source in each:
                checked(source, rows.shape[0] // width)
                for unit in range(width):
                    sums[unit] += rows[source * width + unit]
            for unit in range(width):
                out[row * width + unit] = sums[unit] // <int>len(each)
    return gathered


def gather_outputs(
    const int8_t[::1] weights, const float[::1] scales, const float[::1] biases, list sources
):
    """The weights, scales and biases of a dense layer."""
    cdef int width = weights.shape[0] // scales.shape[0], output, source, unit
    gathered = zeros("b", len(sources) * width), zeros("f", len(sources)), zeros("f", len(sources))
    cdef int8_t[::1] out = gathered[0]
    cdef float[::1] out_scales = gathered[1], out_biases = gathered[2]
    cdef double[::1] sums = zeros("d", width)
    cdef double largest
    cdef tuple each
    for output, each in enumerate(sources):
        if len(each) == 1:
            source = checked(each[0], scales.shape[0])
            memcpy(&out[output * width], &weights[source * width], width)
            out_scales[output], out_biases[output] = scales[source], biases[source]
        elif each:
            sums[:] = 0
            for source in each:
                out_biases[output] += biases[checked(source, scales.shape[0])] / len(each)
                for unit in range(width):
                    sums[unit] += <double>weights[source * width + unit] * scales[source]
            largest = 1e-8
            for unit in range(width):
                largest = max(largest, fabs(sums[unit]))
            out_scales[output] = largest / 127 / len(each)
            for unit in range(width):
                out[output * width + unit] = <int8_t>floor(sums[unit] * 127 / largest + 0.5)
    return gathered


cdef zeros(str kind, Py_ssize_t count):
    return memoryview(array(kind, [0]) * count)


cdef int checked(int source, Py_ssize_t count) except -1:
    if not 0 <= source < count:
        raise ValueError("the network's arrays do not fit its layout")
    return source
