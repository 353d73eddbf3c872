# kernel.h says what each of these does.

from libc.stdint cimport int8_t, int16_t, uint8_t, uint16_t


cdef extern from "kernels.h" nogil:
    enum:
        ROW_TILE
        OUT_TILE
        SUM_SHIFT
        ACTIVATION_ONE
        LIST_SLACK
        MAX_KERNELS

    ctypedef struct KernelMeaning "Meaning":
        pass

    ctypedef struct Dense:
        int8_t* weights
        float* scales
        float* biases
        int stride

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
        int (*list)(
            const uint8_t* active, int count, int first, uint16_t* units, uint8_t* levels
        ) noexcept nogil
        void (*dense)(
            const Dense* layer, int first, int outputs,
            const uint16_t* units, const uint8_t* levels, int count, float* out,
        ) noexcept nogil
        void (*activate)(const float* sums, uint8_t* active, int count) noexcept nogil

    int supported_kernels(Kernel* kernels)
