/* The network's hot loops in portable C, and the choice among the kernels. */
#pragma once

#include "kernel.h"
#include "system.h"

DEFINE_UPDATE(portable, 16, )

static void clip_portable(const int16_t *sums, const int16_t *more, uint8_t *restrict active,
                          int width) {
    for (int at = 0; at < width; at += ROW_TILE)
        for (int i = 0; i < ROW_TILE; i++) {
            int16_t value = (int16_t)(sums[at + i] + more[at + i]) >> SUM_SHIFT;
            value = value < 0 ? 0 : value;
            active[at + i] = (uint8_t)(value > ACTIVATION_ONE ? ACTIVATION_ONE : value);
        }
}

static inline void activate_tile(const Dense *layer, int first, const int32_t *sums,
                                 uint8_t *restrict out) {
    for (int o = 0; o < OUT_TILE; o++) {
        const float sum = (float)sums[o] * layer->scales[first + o] + layer->biases[first + o];
        float level = sum * ACTIVATION_ONE + 0.5f;
        level = level > 0 ? level : 0;
        out[first + o] = (uint8_t)(int32_t)(level < ACTIVATION_ONE ? level : ACTIVATION_ONE);
    }
}

static void hidden_portable(const Dense *layer, const uint8_t *active, uint8_t *out) {
    for (int first = 0; first < layer->outputs; first += OUT_TILE) {
        /* Activations stop at 127, so two products fit in 16 bits. */
        int32_t halves[2 * OUT_TILE] = {0}, sums[OUT_TILE];
        for (int i = 0; i < layer->inputs; i += 4) {
            if (!four_levels(active + i)) continue;
            const int8_t *weights = layer->weights + i * layer->outputs + 4 * first;
            const int16_t a = active[i], b = active[i + 1], c = active[i + 2], d = active[i + 3];
            for (int o = 0; o < OUT_TILE; o++) {
                halves[o] += (int16_t)(a * weights[4 * o] + b * weights[4 * o + 1]);
                halves[OUT_TILE + o] += (int16_t)(c * weights[4 * o + 2] + d * weights[4 * o + 3]);
            }
        }
        for (int o = 0; o < OUT_TILE; o++) sums[o] = halves[o] + halves[OUT_TILE + o];
        activate_tile(layer, first, sums, out);
    }
}

static void pick_portable(const Dense *layer, const uint8_t *active, const uint16_t *picked,
                          int count, float *out) {
    for (int n = 0; n < count; n++) {
        const int o = picked[n];
        const int8_t *weights = layer->weights + o * layer->inputs;
        int32_t sum = 0;
        for (int i = 0; i < layer->inputs; i++) sum += (int16_t)active[i] * (int16_t)weights[i];
        out[o] = (float)sum * layer->scales[o] + layer->biases[o];
    }
}

static int list_portable(uint8_t *marks, int size, uint16_t *places) {
    int count = 0;
    for (int at = 0; at < size; at += 8) {
        uint64_t eight;
        memcpy(&eight, marks + at, sizeof eight);
        for (int i = at; eight && i < at + 8; i++) {
            places[count] = (uint16_t)i;
            count += marks[i] != 0;
        }
    }
    memset(marks, 0, (size_t)size);
    return end_list(places, count);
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
#if defined(__x86_64__)
    if (has_avx512_vnni()) kernels[count++] = AVX512_KERNEL;
    if (has_avx2()) kernels[count++] = AVX2_KERNEL;
#elif defined(__aarch64__)
    if (has_dotprod()) kernels[count++] = NEON_KERNEL;
#endif
    kernels[count++] = (Kernel){"portable",      update_portable, clip_portable,
                                hidden_portable, pick_portable,   list_portable};
    return count;
}
