/* The kernel for NEON with dot products. The portable loops are NEON already where it has none of
   its own. */
#pragma once

#include <arm_neon.h>

#include "kernel.h"

#if defined(__ARM_FEATURE_DOTPROD)
#define DOTPROD
#elif defined(__clang__)
#define DOTPROD __attribute__((target("dotprod")))
#else
#define DOTPROD __attribute__((target("arch=armv8.2-a+dotprod")))
#endif

/* Activations stop at 127, so they pass for signed. */
DOTPROD static void hidden_neon(const Dense *layer, const uint8_t *active, uint8_t *out) {
    for (int first = 0; first < layer->outputs; first += OUT_TILE) {
        int32x4_t sums[OUT_TILE / 4];
        int32_t totals[OUT_TILE];
        for (int p = 0; p < OUT_TILE / 4; p++) sums[p] = vdupq_n_s32(0);
        for (int at = 0; at < layer->inputs; at += ROW_TILE) {
            uint32_t loud = 0;
            for (int i = 0; i < ROW_TILE / 4; i++)
                loud |= (uint32_t)(four_levels(active + at + 4 * i) != 0) << i;
            for (; loud; loud &= loud - 1) {
                const int i = at + 4 * __builtin_ctz(loud);
                const int8x16_t four = vreinterpretq_s8_s32(vdupq_n_s32(four_levels(active + i)));
                const int8_t *weights = layer->weights + i * layer->outputs + 4 * first;
                for (int p = 0; p < OUT_TILE / 4; p++)
                    sums[p] = vdotq_s32(sums[p], vld1q_s8(weights + 16 * p), four);
            }
        }
        for (int p = 0; p < OUT_TILE / 4; p++) vst1q_s32(totals + 4 * p, sums[p]);
        activate_tile(layer, first, totals, out);
    }
}

DOTPROD static void pick_neon(const Dense *layer, const uint8_t *active, const uint16_t *picked,
                              int count, float *out) {
    for (int n = 0; n < count; n++) {
        const int o = picked[n];
        const int8_t *weights = layer->weights + o * layer->inputs;
        int32x4_t sums = vdupq_n_s32(0);
        for (int i = 0; i < layer->inputs; i += 16)
            sums = vdotq_s32(sums, vld1q_s8(weights + i), vreinterpretq_s8_u8(vld1q_u8(active + i)));
        out[o] = (float)vaddvq_s32(sums) * layer->scales[o] + layer->biases[o];
    }
}

static const Kernel NEON_KERNEL = {"neon",      update_portable, clip_portable,
                                   hidden_neon, pick_neon,       list_portable};
