/* The network's hot loops in portable C, and the choice among the kernels. */
#pragma once

#include "kernel.h"
#include "system.h"

DEFINE_UPDATES(portable, 16, )

static void clip_portable(const int16_t *sums, const int16_t *more, uint8_t *restrict active,
                          int width) {
    for (int at = 0; at < width; at += ROW_TILE)
        for (int i = 0; i < ROW_TILE; i++) {
            int16_t value = (int16_t)(sums[at + i] + more[at + i]) >> SUM_SHIFT;
            value = value < 0 ? 0 : value;
            active[at + i] = (uint8_t)(value > ACTIVATION_ONE ? ACTIVATION_ONE : value);
        }
}

static int list_portable(const uint8_t *active, int count, int first, uint16_t *restrict units,
                         uint8_t *restrict levels) {
    int listed = 0;
    for (int i = 0; i < count; i++) {
        units[listed] = (uint16_t)(first + i);
        levels[listed] = active[i];
        listed += active[i] != 0;
    }
    return end_list(units, levels, listed, first);
}

/* Activations stop at 127, so two products fit in 16 bits. */
static void dense_portable(const Dense *layer, int first, int outputs, const uint16_t *units,
                           const uint8_t *levels, int count, float *out) {
    for (int at = first; at < first + outputs; at += OUT_TILE, out += OUT_TILE) {
        int32_t sums[OUT_TILE] = {0};
        for (int i = 0; i < count; i += 2) {
            const int8_t *one = layer->weights + units[i] * layer->stride + at;
            const int8_t *other = layer->weights + units[i + 1] * layer->stride + at;
            const int16_t a = levels[i], b = levels[i + 1];
            for (int o = 0; o < OUT_TILE; o++) sums[o] += (int16_t)(a * one[o] + b * other[o]);
        }
        for (int o = 0; o < OUT_TILE; o++)
            out[o] = (float)sums[o] * layer->scales[at + o] + layer->biases[at + o];
    }
}

static void activate_portable(const float *restrict sums, uint8_t *restrict active, int count) {
    for (int at = 0; at < count; at += OUT_TILE) {
        int32_t levels[OUT_TILE];
        for (int o = 0; o < OUT_TILE; o++) {
            float level = sums[at + o] * ACTIVATION_ONE + 0.5f;
            level = level > 0 ? level : 0;
            levels[o] = (int32_t)(level < ACTIVATION_ONE ? level : ACTIVATION_ONE);
        }
        for (int o = 0; o < OUT_TILE; o++) active[at + o] = (uint8_t)levels[o];
    }
}

#if defined(__x86_64__)
#include "kernels_x86.h"
#elif defined(__aarch64__)
#include "kernels_arm.h"
#endif

enum { MAX_KERNELS = 3 };

/* Write the kernels that this processor can run, the fastest first, and return how many. */
static inline int supported_kernels(Kernel kernels[MAX_KERNELS]) {
    int count = 0;
    fill_set_bits();
#if defined(__x86_64__)
    if (has_avx512_vnni()) kernels[count++] = AVX512_KERNEL;
    if (has_avx2()) kernels[count++] = AVX2_KERNEL;
#elif defined(__aarch64__)
    if (has_dotprod()) kernels[count++] = NEON_KERNEL;
#endif
    kernels[count++] = (Kernel){"portable",    update_portable, update_facts_portable, clip_portable,
                                list_portable, dense_portable,  activate_portable};
    return count;
}
