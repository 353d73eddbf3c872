"""The prior's logits and their gradient. A position uses a tenth of the outputs, so this is several
times quicker than a dense layer in torch."""

from libc.stdint cimport int32_t, uint16_t
from libc.string cimport memset

from hansa.search.network.policy_outputs cimport TRAITS

cdef enum:
    LANES = 16
    OUTPUTS = 1 << 14   # at most, over all the maps that a network has learned


# The outputs that one position's steps use, each once, and a number for each output.
cdef struct Used:
    int count
    uint16_t outputs[OUTPUTS + 1]
    bint seen[OUTPUTS]
    float numbers[OUTPUTS]


def forward(
    const float[:, ::1] hidden, sizes, const float[:, :, ::1] weights, const float[:, ::1] biases,
    const uint16_t[:, ::1] traits, const int32_t[::1] starts, float[::1] logits,
):
    """Fill `logits`. `sizes` are each stack's positions. `weights` are by stack and output."""
    cdef Used used
    cdef int stack, _row, index, output, step, trait, at = 0, width = hidden.shape[1]
    clear(&used, weights.shape[1])
    for stack in range(weights.shape[0]):
        for _row in range(<int>sizes[stack]):
            find_used(&used, &traits[starts[at], 0], starts[at + 1] - starts[at])
            for index in range(used.count):
                output = used.outputs[index]
                used.numbers[output] = biases[stack, output] + dot(
                    &hidden[at, 0], &weights[stack, output, 0], width
                )
            for step in range(starts[at], starts[at + 1]):
                logits[step] = 0
                for trait in range(TRAITS):
                    logits[step] += used.numbers[traits[step, trait]]
            at += 1


def backward(
    const float[:, ::1] hidden, sizes, const float[:, :, ::1] weights,
    const uint16_t[:, ::1] traits, const int32_t[::1] starts, const float[::1] by_logit,
    float[:, ::1] by_hidden, float[:, :, ::1] by_weight, float[:, ::1] by_bias,
):
    """Add to the last three gradients what follows from that of the logits."""
    cdef Used used
    cdef int stack, _row, index, output, step, trait, at = 0, width = hidden.shape[1]
    cdef float slope
    clear(&used, weights.shape[1])
    for stack in range(weights.shape[0]):
        for _row in range(<int>sizes[stack]):
            find_used(&used, &traits[starts[at], 0], starts[at + 1] - starts[at])
            for step in range(starts[at], starts[at + 1]):
                for trait in range(TRAITS):
                    used.numbers[traits[step, trait]] += by_logit[step]
            for index in range(used.count):
                output = used.outputs[index]
                slope, used.numbers[output] = used.numbers[output], 0
                by_bias[stack, output] += slope
                add_scaled(&by_hidden[at, 0], &weights[stack, output, 0], slope, width)
                add_scaled(&by_weight[stack, output, 0], &hidden[at, 0], slope, width)
            at += 1


cdef clear(Used* used, int outputs):
    if outputs > OUTPUTS:
        raise OverflowError("there are too many outputs")
    memset(used, 0, sizeof(Used))


cdef inline void find_used(Used* used, const uint16_t* traits, int steps) noexcept nogil:
    cdef int index, count = 0
    used.seen[0] = True     # output 0 stands for no trait
    for index in range(steps * TRAITS):
        used.outputs[count] = traits[index]
        count += not used.seen[traits[index]]
        used.seen[traits[index]] = True
    for index in range(count):
        used.seen[used.outputs[index]] = False
    used.count = count


cdef inline float dot(const float* left, const float* right, size_t size) noexcept nogil:
    """In lanes, since a compiler may not reorder one running sum of floats."""
    cdef float[LANES] sums
    cdef size_t _block
    cdef int lane
    for lane in range(LANES):
        sums[lane] = left[lane] * right[lane]
    for _block in range(1, size // LANES):
        left += LANES
        right += LANES
        for lane in range(LANES):
            sums[lane] += left[lane] * right[lane]
    for lane in range(4):
        sums[lane] = (sums[lane] + sums[lane + 4]) + (sums[lane + 8] + sums[lane + 12])
    return (sums[0] + sums[1]) + (sums[2] + sums[3])


cdef inline void add_scaled(
    float* total, const float* row, float times, size_t size
) noexcept nogil:
    cdef size_t index
    for index in range(size):
        total[index] += times * row[index]
