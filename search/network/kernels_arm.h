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

static int list_neon(const uint8_t *active, int count, int first, uint16_t *units,
                     uint8_t *levels) {
    const uint8x8_t bits = vcreate_u8(0x8040201008040201u);
    int listed = 0;
    for (int at = 0; at < count; at += 8) {
        const uint8x8_t eight = vld1_u8(active + at), on = vtst_u8(eight, eight);
        const uint8x8_t places = vld1_u8(SET_BITS[vaddv_u8(vand_u8(on, bits))]);
        vst1_u8(levels + listed, vtbl1_u8(eight, places));
        vst1q_u16(units + listed, vaddw_u8(vdupq_n_u16((uint16_t)(first + at)), places));
        listed += vaddv_u8(vshr_n_u8(on, 7));
    }
    return end_list(units, levels, listed, first);
}

/* Four units at a time, their weights zipped so that each output has its four side by side.
   Activations stop at 127, so they pass for signed. */
DOTPROD static void dense_neon(const Dense *layer, int first, int outputs, const uint16_t *units,
                               const uint8_t *levels, int count, float *out) {
    for (int at = first; at < first + outputs; at += OUT_TILE, out += OUT_TILE) {
        int32x4_t sums[OUT_TILE / 4];
        for (int p = 0; p < OUT_TILE / 4; p++) sums[p] = vdupq_n_s32(0);
        for (int i = 0; i < count; i += 4) {
            const int8x16_t four = vreinterpretq_s8_u32(vdupq_n_u32(four_levels(levels + i)));
            for (int half = 0; half < 2; half++) {
                int8x16_t rows[4];
                for (int r = 0; r < 4; r++)
                    rows[r] = vld1q_s8(layer->weights + units[i + r] * layer->stride + at + 16 * half);
                const int8x16x2_t former = vzipq_s8(rows[0], rows[1]);
                const int8x16x2_t latter = vzipq_s8(rows[2], rows[3]);
                for (int p = 0; p < 2; p++) {
                    const int16x8x2_t zipped = vzipq_s16(vreinterpretq_s16_s8(former.val[p]),
                                                         vreinterpretq_s16_s8(latter.val[p]));
                    int32x4_t *two = sums + 4 * half + 2 * p;
                    two[0] = vdotq_s32(two[0], vreinterpretq_s8_s16(zipped.val[0]), four);
                    two[1] = vdotq_s32(two[1], vreinterpretq_s8_s16(zipped.val[1]), four);
                }
            }
        }
        for (int p = 0, o = 0; p < OUT_TILE / 4; p++, o += 4) {
            const float32x4_t scaled =
                vmulq_f32(vcvtq_f32_s32(sums[p]), vld1q_f32(layer->scales + at + o));
            vst1q_f32(out + o, vaddq_f32(scaled, vld1q_f32(layer->biases + at + o)));
        }
    }
}

static const Kernel NEON_KERNEL = {
    "neon",    update_portable, update_facts_portable, clip_portable,
    list_neon, dense_neon,      activate_portable};
