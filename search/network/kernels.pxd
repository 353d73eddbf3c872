# kernel.h says what each of these does.

from libc.stdint cimport int8_t, int16_t, uint8_t, uint16_t


cdef extern from "kernels.h" nogil:
    enum:
        ROW_TILE
        OUT_TILE
        SUM_SHIFT
        ACTIVATION_ONE
        PICK_TILE
        MAX_KERNELS

    ctypedef struct KernelMeaning "Meaning":
        pass

    ctypedef struct KernelChange "Change":
        pass

    ctypedef struct FirstLayers:
        int16_t* rows
        int16_t* fact_rows
        const KernelMeaning* meanings
        int width
        int seat_width

    ctypedef struct Dense:
        int8_t* weights
        float* scales
        float* biases
        int inputs
        int outputs

    ctypedef struct Kernel:
        const char* name
        void (*update)(
            const FirstLayers* layers, const KernelChange* changes, int count, int16_t* sums
        ) noexcept nogil
        void (*clip)(
            const int16_t* sums, const int16_t* more, uint8_t* active, int width
        ) noexcept nogil
        void (*hidden)(const Dense* layer, const uint8_t* active, uint8_t* out) noexcept nogil
        void (*pick)(
            const Dense* layer, const uint8_t* active, const uint16_t* picked, int count, float* out
        ) noexcept nogil
        int (*list)(uint8_t* marks, int size, uint16_t* places) noexcept nogil

    int supported_kernels(Kernel* kernels)
