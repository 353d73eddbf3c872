/* The kernels for AVX2 and AVX-512. */
#pragma once

#include <immintrin.h>

#include "kernel.h"

#define AVX2 __attribute__((target("avx2,popcnt")))
#define AVX512 __attribute__((target("avx512f,avx512bw")))
#define INLINE __attribute__((always_inline)) static inline

DEFINE_UPDATES(avx2, 32, AVX2)
DEFINE_UPDATES(avx512, 64, AVX512)

AVX2 INLINE __m256i load(const void *at) { return _mm256_loadu_si256((const __m256i *)at); }

AVX2 static void clip_avx2(const int16_t *sums, const int16_t *more, uint8_t *active, int width) {
    for (int at = 0; at < width; at += 32) {
        const __m256i low = _mm256_add_epi16(load(sums + at), load(more + at));
        const __m256i high = _mm256_add_epi16(load(sums + at + 16), load(more + at + 16));
        __m256i levels = _mm256_packs_epi16(_mm256_srai_epi16(low, SUM_SHIFT),
                                            _mm256_srai_epi16(high, SUM_SHIFT));
        levels = _mm256_max_epi8(levels, _mm256_setzero_si256());
        _mm256_storeu_si256((__m256i *)(active + at), _mm256_permute4x64_epi64(levels, 0xD8));
    }
}

AVX2 static int list_avx2(const uint8_t *active, int count, int first, uint16_t *units,
                          uint8_t *levels) {
    __m128i firsts = _mm_set1_epi16((int16_t)first);
    size_t listed = 0;
    for (int at = 0; at < count; at += 32) {
        uint32_t on = (uint32_t)_mm256_movemask_epi8(
            _mm256_cmpgt_epi8(load(active + at), _mm256_setzero_si256()));
        for (int eighth = 0; eighth < 32; eighth += 8, on >>= 8) {
            const __m128i places = _mm_loadl_epi64((const __m128i *)SET_BITS[on & 255]);
            const __m128i eight = _mm_loadl_epi64((const __m128i *)(active + at + eighth));
            _mm_storel_epi64((__m128i *)(levels + listed), _mm_shuffle_epi8(eight, places));
            _mm_storeu_si128((__m128i *)(units + listed),
                             _mm_add_epi16(_mm_cvtepu8_epi16(places), firsts));
            firsts = _mm_add_epi16(firsts, _mm_set1_epi16(8));
            listed += (size_t)__builtin_popcount(on & 255);
        }
    }
    return end_list(units, levels, (int)listed, first);
}

/* Widening each product to 32 bits would take a second multiplication. So a sum is kept as its low
   16 bits and as the sum of its terms' high bytes, which together tell it for up to 255 terms. */
typedef struct {
    __m256i low, coarse;
} Sum;

enum { UNITS_AT_ONCE = 508 };

AVX2 INLINE void add_term(Sum *sum, __m256i term) {
    sum->low = _mm256_add_epi16(sum->low, term);
    sum->coarse = _mm256_add_epi16(sum->coarse, _mm256_srai_epi16(term, 8));
    __asm__("" : "+x"(sum->low), "+x"(sum->coarse)); /* or GCC regroups the sums, and spills */
}

/* Each half of a Sum holds eight neighbouring outputs, and the halves are 16 apart. */
AVX2 INLINE void add_widened(__m256i *totals, Sum sum) {
    const __m256i rest = _mm256_sub_epi16(sum.low, _mm256_slli_epi16(sum.coarse, 8));
    const __m128i rests[2] = {_mm256_castsi256_si128(rest), _mm256_extracti128_si256(rest, 1)};
    const __m128i coarse[2] = {_mm256_castsi256_si128(sum.coarse),
                               _mm256_extracti128_si256(sum.coarse, 1)};
    for (int half = 0; half < 2; half++) {
        const __m256i high = _mm256_slli_epi32(_mm256_cvtepi16_epi32(coarse[half]), 8);
        const __m256i whole = _mm256_add_epi32(high, _mm256_cvtepu16_epi32(rests[half]));
        totals[2 * half] = _mm256_add_epi32(totals[2 * half], whole);
    }
}

AVX2 INLINE void add_units(const int8_t *weights, size_t stride, const uint16_t *units,
                           const uint8_t *levels, int count, __m256i *totals, const int tiles) {
    Sum sums[4] = {0};
    for (int i = 0; i < count; i += 4) {
        const uint32_t four = four_levels(levels + i);
        const __m256i all = _mm256_set1_epi32((int32_t)four);
        const __m256i former = _mm256_shuffle_epi8(all, _mm256_set1_epi16(0x0100));
        const __m256i latter = _mm256_shuffle_epi8(all, _mm256_set1_epi16(0x0302));
        const int8_t *a = weights + units[i] * stride, *b = weights + units[i + 1] * stride;
        const int8_t *c = weights + units[i + 2] * stride, *d = weights + units[i + 3] * stride;
        /* Two products always fit in 16 bits. So do four, if their levels add up to 254 or less. */
        const int quiet = !((four + (four >> 16)) & 0x8080);
#define PRODUCTS(unpack, two, one, other)                                                         \
    _mm256_maddubs_epi16(two, unpack(load(one + OUT_TILE * tile), load(other + OUT_TILE * tile)))
        if (__builtin_expect(quiet, 1))
            for (int tile = 0; tile < tiles; tile++) {
                add_term(&sums[2 * tile],
                         _mm256_add_epi16(PRODUCTS(_mm256_unpacklo_epi8, former, a, b),
                                          PRODUCTS(_mm256_unpacklo_epi8, latter, c, d)));
                add_term(&sums[2 * tile + 1],
                         _mm256_add_epi16(PRODUCTS(_mm256_unpackhi_epi8, former, a, b),
                                          PRODUCTS(_mm256_unpackhi_epi8, latter, c, d)));
            }
        else
            for (int tile = 0; tile < tiles; tile++) {
                add_term(&sums[2 * tile], PRODUCTS(_mm256_unpacklo_epi8, former, a, b));
                add_term(&sums[2 * tile + 1], PRODUCTS(_mm256_unpackhi_epi8, former, a, b));
                add_term(&sums[2 * tile], PRODUCTS(_mm256_unpacklo_epi8, latter, c, d));
                add_term(&sums[2 * tile + 1], PRODUCTS(_mm256_unpackhi_epi8, latter, c, d));
            }
#undef PRODUCTS
    }
    for (int part = 0; part < 2 * tiles; part++)
        add_widened(totals + part / 2 * 4 + part % 2, sums[part]);
}

AVX2 INLINE void dense_tiles(const Dense *layer, int first, const uint16_t *units,
                             const uint8_t *levels, int count, float *out, const int tiles) {
    const int8_t *weights = layer->weights + first;
    const float *scales = layer->scales + first, *biases = layer->biases + first;
    __m256i totals[8];
    for (int part = 0; part < 4 * tiles; part++) totals[part] = _mm256_setzero_si256();
    if (__builtin_expect(count <= UNITS_AT_ONCE, 1))
        add_units(weights, (size_t)layer->stride, units, levels, count, totals, tiles);
    else
        for (int at = 0; at < count; at += UNITS_AT_ONCE)
            add_units(weights, (size_t)layer->stride, units + at, levels + at,
                      count - at < UNITS_AT_ONCE ? count - at : UNITS_AT_ONCE, totals, tiles);
    for (int part = 0, o = 0; part < 4 * tiles; part++, o += 8) {
        const __m256 scaled =
            _mm256_mul_ps(_mm256_cvtepi32_ps(totals[part]), _mm256_loadu_ps(scales + o));
        _mm256_storeu_ps(out + o, _mm256_add_ps(scaled, _mm256_loadu_ps(biases + o)));
    }
}

AVX2 static void dense_avx2(const Dense *layer, int first, int outputs, const uint16_t *units,
                            const uint8_t *levels, int count, float *out) {
    int at = 0;
    for (; at + 2 * OUT_TILE <= outputs; at += 2 * OUT_TILE)
        dense_tiles(layer, first + at, units, levels, count, out + at, 2);
    if (at < outputs) dense_tiles(layer, first + at, units, levels, count, out + at, 1);
}

AVX2 static void activate_avx2(const float *sums, uint8_t *active, int count) {
    const __m256 one = _mm256_set1_ps(ACTIVATION_ONE), half = _mm256_set1_ps(0.5f);
    for (int at = 0; at < count; at += OUT_TILE) {
        __m256i parts[4];
        for (int p = 0; p < 4; p++) {
            const __m256 level = _mm256_mul_ps(_mm256_loadu_ps(sums + at + 8 * p), one);
            parts[p] = _mm256_cvttps_epi32(_mm256_min_ps(_mm256_add_ps(level, half), one));
        }
        const __m256i levels = _mm256_packus_epi16(_mm256_packs_epi32(parts[0], parts[1]),
                                                   _mm256_packs_epi32(parts[2], parts[3]));
        const __m256i order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
        _mm256_storeu_si256((__m256i *)(active + at), _mm256_permutevar8x32_epi32(levels, order));
    }
}

static const Kernel AVX2_KERNEL = {
    "avx2", update_avx2, update_facts_avx2, clip_avx2, list_avx2, dense_avx2, activate_avx2};

/* Only the first layers are wide enough to fill its registers. */
static const Kernel AVX512_KERNEL = {
    "avx512", update_avx512, update_facts_avx512, clip_avx2, list_avx2, dense_avx2, activate_avx2};
