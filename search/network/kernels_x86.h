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

enum { MOST_UNITS = 508 }; /* only the very widest networks have more that are not silent */

/* Add four rows of a tile, with their levels in `former` and `latter`. */
AVX2 INLINE void add_four(Sum *early, Sum *late, const int8_t *tile, const size_t rows[4],
                          __m256i former, __m256i latter) {
    __m256i one = load(tile + rows[0]), other = load(tile + rows[1]);
    __asm__("" : "+x"(one), "+x"(other)); /* or GCC loads them twice */
    __m256i low = _mm256_maddubs_epi16(former, _mm256_unpacklo_epi8(one, other));
    __m256i high = _mm256_maddubs_epi16(former, _mm256_unpackhi_epi8(one, other));
    one = load(tile + rows[2]), other = load(tile + rows[3]);
    __asm__("" : "+x"(one), "+x"(other));
    low = _mm256_add_epi16(low, _mm256_maddubs_epi16(latter, _mm256_unpacklo_epi8(one, other)));
    high = _mm256_add_epi16(high, _mm256_maddubs_epi16(latter, _mm256_unpackhi_epi8(one, other)));
    early->low = _mm256_add_epi16(early->low, low);
    early->coarse = _mm256_add_epi16(early->coarse, _mm256_srai_epi16(low, 8));
    late->low = _mm256_add_epi16(late->low, high);
    late->coarse = _mm256_add_epi16(late->coarse, _mm256_srai_epi16(high, 8));
}

/* Unpacking leaves eight neighbouring outputs in each half of a Sum, and the halves 16 apart. */
AVX2 INLINE void widen(Sum sum, __m256i *first, __m256i *second) {
    const __m256i rest = _mm256_sub_epi16(sum.low, _mm256_slli_epi16(sum.coarse, 8));
    const __m256i top = _mm256_srai_epi16(
        _mm256_add_epi16(sum.coarse, _mm256_srli_epi16(rest, 8)), 8);
    const __m256i low = _mm256_unpacklo_epi16(sum.low, top);
    const __m256i high = _mm256_unpackhi_epi16(sum.low, top);
    *first = _mm256_inserti128_si256(low, _mm256_castsi256_si128(high), 1);
    *second = _mm256_blend_epi32(high, _mm256_castsi128_si256(_mm256_extracti128_si256(low, 1)), 15);
}

AVX2 INLINE __m256i two_levels(const uint8_t *levels) {
    int16_t two;
    memcpy(&two, levels, sizeof two);
    return _mm256_set1_epi16(two);
}

AVX2 INLINE void add_units(const int8_t *weights, size_t stride, const uint16_t *units,
                           const uint8_t *levels, int count, __m256i *totals, const int tiles) {
    const __m256i zero = _mm256_setzero_si256();
    Sum a = {zero, zero}, b = a, c = a, d = a;
    for (const uint8_t *end = levels + count; levels < end; levels += 4, units += 4) {
        const size_t rows[4] = {units[0] * stride, units[1] * stride, units[2] * stride,
                                units[3] * stride};
        __m256i former = two_levels(levels);
        /* Two products always fit in 16 bits. So do four, if their levels add up to 254 or less. */
        const uint32_t four = four_levels(levels);
        if (__builtin_expect((four + (four >> 16)) & 0x8080, 0)) {
            add_four(&a, &b, weights, rows, former, zero);
            if (tiles == 2) add_four(&c, &d, weights + OUT_TILE, rows, former, zero);
            former = zero;
            __asm__ volatile("" ::: "memory"); /* or GCC keeps the rows, and spills the sums */
        }
        const __m256i latter = two_levels(levels + 2);
        add_four(&a, &b, weights, rows, former, latter);
        if (tiles == 2) add_four(&c, &d, weights + OUT_TILE, rows, former, latter);
    }
    widen(a, totals, totals + 2), widen(b, totals + 1, totals + 3);
    if (tiles == 2) widen(c, totals + 4, totals + 6), widen(d, totals + 5, totals + 7);
}

AVX2 INLINE void dense_tiles(const Dense *layer, int first, const uint16_t *units,
                             const uint8_t *levels, int count, float *out, const int tiles) {
    const float *scales = layer->scales + first, *biases = layer->biases + first;
    __m256i totals[8];
    add_units(layer->weights + first, (size_t)layer->stride, units, levels, count, totals, tiles);
    for (int part = 0, o = 0; part < 4 * tiles; part++, o += 8) {
        const __m256 scaled =
            _mm256_mul_ps(_mm256_cvtepi32_ps(totals[part]), _mm256_loadu_ps(scales + o));
        _mm256_storeu_ps(out + o, _mm256_add_ps(scaled, _mm256_loadu_ps(biases + o)));
    }
}

AVX2 static void dense_avx2(const Dense *layer, int first, int outputs, const uint16_t *units,
                            const uint8_t *levels, int count, float *out) {
    int at = 0;
    if (count > MOST_UNITS) {
        dense_portable(layer, first, outputs, units, levels, count, out);
        return;
    }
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
