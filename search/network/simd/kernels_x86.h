/* The kernels for AVX2 and AVX-512. */
#pragma once

#include <immintrin.h>

#include "kernel.h"

#define AVX2 __attribute__((target("avx2,bmi")))
#define AVX512 __attribute__((target("avx2,bmi,avx512f,avx512bw,avx512vl,avx512vnni,avx512vbmi2")))
#define INLINE __attribute__((always_inline)) static inline

DEFINE_UPDATE(avx2, 32, AVX2)
DEFINE_UPDATE(avx512, 64, AVX512)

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

/* Add to each of eight sums the products of four activations and four weights. */
typedef __m256i AddProducts(__m256i sums, __m256i levels, const int8_t *weights);

/* Activations stop at 127, so the pairs that maddubs adds cannot saturate. */
AVX2 static inline __m256i products_avx2(__m256i sums, __m256i levels, const int8_t *weights) {
    const __m256i pairs = _mm256_maddubs_epi16(levels, load(weights));
    sums = _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
    __asm__("" : "+x"(sums)); /* or GCC regroups the sums, and spills them */
    return sums;
}

AVX512 static inline __m256i products_avx512(__m256i sums, __m256i levels, const int8_t *weights) {
    return _mm256_dpbusd_epi32(sums, levels, load(weights));
}

/* A bit for each four of ROW_TILE activations that are not all silent. */
AVX2 INLINE uint64_t loud_fours(const uint8_t *active) {
    uint64_t loud = 0;
    for (int part = 0; part < ROW_TILE / 32; part++) {
        const __m256i on = _mm256_cmpgt_epi32(load(active + 32 * part), _mm256_setzero_si256());
        loud |= (uint64_t)_mm256_movemask_ps(_mm256_castsi256_ps(on)) << 8 * part;
    }
    return loud;
}

AVX2 INLINE __m256i levels_of(const Dense *layer, int first, __m256i sums) {
    const __m256 one = _mm256_set1_ps(ACTIVATION_ONE);
    __m256 level = _mm256_mul_ps(_mm256_cvtepi32_ps(sums), _mm256_loadu_ps(layer->scales + first));
    level = _mm256_mul_ps(_mm256_add_ps(level, _mm256_loadu_ps(layer->biases + first)), one);
    return _mm256_cvttps_epi32(_mm256_min_ps(_mm256_add_ps(level, _mm256_set1_ps(0.5f)), one));
}

/* A tile's sums, by name, since GCC would keep an array in memory. */
typedef struct {
    __m256i a, b, c, d;
} Tile;

AVX2 INLINE Tile add_to_tile_avx2(Tile tile, int32_t four, const int8_t *weights) {
    const __m256i levels = _mm256_set1_epi32(four);
    return (Tile){
        products_avx2(tile.a, levels, weights), products_avx2(tile.b, levels, weights + 32),
        products_avx2(tile.c, levels, weights + 64), products_avx2(tile.d, levels, weights + 96)};
}

AVX2 INLINE void store_tile_avx2(const Dense *layer, int first, Tile tile, uint8_t *out) {
    const __m256i low =
        _mm256_packs_epi32(levels_of(layer, first, tile.a), levels_of(layer, first + 8, tile.b));
    const __m256i high = _mm256_packs_epi32(levels_of(layer, first + 16, tile.c),
                                            levels_of(layer, first + 24, tile.d));
    const __m256i order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
    _mm256_storeu_si256((__m256i *)(out + first),
                        _mm256_permutevar8x32_epi32(_mm256_packus_epi16(low, high), order));
}

typedef struct {
    __m512i a, b;
} WideTile;

AVX512 INLINE WideTile add_to_tile_avx512(WideTile tile, int32_t four, const int8_t *weights) {
    const __m512i levels = _mm512_set1_epi32(four);
    tile.a = _mm512_dpbusd_epi32(tile.a, levels, _mm512_loadu_si512(weights));
    tile.b = _mm512_dpbusd_epi32(tile.b, levels, _mm512_loadu_si512(weights + 64));
    __asm__("" : "+v"(tile.a), "+v"(tile.b)); /* or GCC copies them in every pass */
    return tile;
}

AVX512 INLINE void store_levels(const Dense *layer, int first, __m512i sums, uint8_t *out) {
    const __m512 one = _mm512_set1_ps(ACTIVATION_ONE);
    __m512 level = _mm512_mul_ps(_mm512_cvtepi32_ps(sums), _mm512_loadu_ps(layer->scales + first));
    level = _mm512_mul_ps(_mm512_add_ps(level, _mm512_loadu_ps(layer->biases + first)), one);
    level = _mm512_min_ps(_mm512_add_ps(level, _mm512_set1_ps(0.5f)), one);
    level = _mm512_max_ps(level, _mm512_setzero_ps());
    _mm_storeu_si128((__m128i *)(out + first), _mm512_cvtepi32_epi8(_mm512_cvttps_epi32(level)));
}

AVX512 INLINE void store_tile_avx512(const Dense *layer, int first, WideTile tile, uint8_t *out) {
    store_levels(layer, first, tile.a, out);
    store_levels(layer, first + 16, tile.b, out);
}

/* Up to three tiles at a time, which share the look for loud inputs. */
#define DEFINE_SPARSE(target, Sums, attributes)                                                   \
    attributes INLINE void tiles_##target(const Dense *layer, const uint8_t *active,              \
                                          uint8_t *out, int first, const int tiles) {             \
        const size_t stride = 4 * (size_t)layer->outputs;                                         \
        Sums one = {0}, two = one, three = one;                                                   \
        for (int at = 0; at < layer->inputs; at += 2 * ROW_TILE) {                                \
            const int8_t *start = layer->weights + at * layer->outputs + 4 * first;               \
            uint64_t loud = loud_fours(active + at);                                              \
            if (at + ROW_TILE < layer->inputs) loud |= loud_fours(active + at + ROW_TILE) << 32;  \
            for (; loud; loud &= loud - 1) {                                                      \
                const size_t index = (size_t)__builtin_ctzll(loud);                               \
                const int32_t four = four_levels(active + at + 4 * index);                        \
                const int8_t *weights = start + index * stride;                                   \
                one = add_to_tile_##target(one, four, weights);                                   \
                if (tiles > 1) two = add_to_tile_##target(two, four, weights + 4 * OUT_TILE);     \
                if (tiles > 2) three = add_to_tile_##target(three, four, weights + 8 * OUT_TILE); \
            }                                                                                     \
        }                                                                                         \
        store_tile_##target(layer, first, one, out);                                              \
        if (tiles > 1) store_tile_##target(layer, first + OUT_TILE, two, out);                    \
        if (tiles > 2) store_tile_##target(layer, first + 2 * OUT_TILE, three, out);              \
    }                                                                                             \
    attributes static void sparse_##target(const Dense *layer, const uint8_t *active,             \
                                           uint8_t *out) {                                        \
        int first = 0;                                                                            \
        for (; first + 3 * OUT_TILE <= layer->outputs; first += 3 * OUT_TILE)                     \
            tiles_##target(layer, active, out, first, 3);                                         \
        if (first + OUT_TILE == layer->outputs) tiles_##target(layer, active, out, first, 1);     \
        else if (first < layer->outputs) tiles_##target(layer, active, out, first, 2);            \
    }

DEFINE_SPARSE(avx2, Tile, AVX2)
DEFINE_SPARSE(avx512, WideTile, AVX512)

/* A layer of one tile is quicker in full, with no branch to miss. */
AVX512 static void hidden_avx512(const Dense *layer, const uint8_t *active, uint8_t *out) {
    if (layer->outputs > OUT_TILE) {
        sparse_avx512(layer, active, out);
        return;
    }
    WideTile a = {0}, b = a, c = a, d = a;
    for (int at = 0; at < layer->inputs; at += 16) {
        const int8_t *weights = layer->weights + at * OUT_TILE;
        a = add_to_tile_avx512(a, four_levels(active + at), weights);
        b = add_to_tile_avx512(b, four_levels(active + at + 4), weights + 4 * OUT_TILE);
        c = add_to_tile_avx512(c, four_levels(active + at + 8), weights + 8 * OUT_TILE);
        d = add_to_tile_avx512(d, four_levels(active + at + 12), weights + 12 * OUT_TILE);
    }
    a.a = _mm512_add_epi32(_mm512_add_epi32(a.a, b.a), _mm512_add_epi32(c.a, d.a));
    a.b = _mm512_add_epi32(_mm512_add_epi32(a.b, b.b), _mm512_add_epi32(c.b, d.b));
    store_tile_avx512(layer, 0, a, out);
}

AVX2 INLINE void pick_of_width(AddProducts add, const Dense *layer, const uint8_t *active,
                               const uint16_t *picked, int count, float *restrict out,
                               const size_t inputs) {
    const int8_t *weights = layer->weights;
    const float *scales = layer->scales, *biases = layer->biases;
    for (const uint16_t *end = picked + count; picked < end; picked += PICK_TILE) {
        const size_t a = picked[0], b = picked[1], c = picked[2], d = picked[3];
        const __m256i zero = _mm256_setzero_si256();
        Tile sums = {zero, zero, zero, zero};
        for (size_t at = 0; at < inputs; at += 32) {
            const __m256i levels = load(active + at);
            sums = (Tile){add(sums.a, levels, weights + a * inputs + at),
                          add(sums.b, levels, weights + b * inputs + at),
                          add(sums.c, levels, weights + c * inputs + at),
                          add(sums.d, levels, weights + d * inputs + at)};
        }
        const __m256i halves = _mm256_hadd_epi32(_mm256_hadd_epi32(sums.a, sums.b),
                                                 _mm256_hadd_epi32(sums.c, sums.d));
        const __m128i totals =
            _mm_add_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1));
        __m128 four = _mm_cvtepi32_ps(totals);
        four = _mm_mul_ps(four, _mm_setr_ps(scales[a], scales[b], scales[c], scales[d]));
        four = _mm_add_ps(four, _mm_setr_ps(biases[a], biases[b], biases[c], biases[d]));
        out[a] = four[0], out[b] = four[1], out[c] = four[2], out[d] = four[3];
    }
}

/* The usual widths get loops of their own, which are unrolled. */
AVX2 INLINE void pick_with(AddProducts add, const Dense *layer, const uint8_t *active,
                           const uint16_t *picked, int count, float *out) {
    if (layer->inputs == 96) pick_of_width(add, layer, active, picked, count, out, 96);
    else if (layer->inputs == 32) pick_of_width(add, layer, active, picked, count, out, 32);
    else pick_of_width(add, layer, active, picked, count, out, (size_t)layer->inputs);
}

AVX2 INLINE uint64_t take_marks(uint8_t *marks) {
    const __m256i zero = _mm256_setzero_si256();
    const uint32_t silent = (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(load(marks), zero));
    _mm256_storeu_si256((__m256i *)marks, zero);
    return ~silent;
}

AVX2 static int list_avx2(uint8_t *marks, int size, uint16_t *places) {
    uint16_t *next = places;
    for (int at = 0; at < size; at += 64) {
        uint64_t on = take_marks(marks + at) | take_marks(marks + at + 32) << 32;
        for (; on; on &= on - 1) *next++ = (uint16_t)(at + __builtin_ctzll(on));
    }
    return end_list(places, (int)(next - places));
}

/* Each store is of 32 places, which fit since no more are listed than have been looked at. */
AVX512 static int list_avx512(uint8_t *marks, int size, uint16_t *places) {
    static const uint8_t FIRST[32] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                      11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                      22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    __m512i these = _mm512_cvtepu8_epi16(load(FIRST));
    int count = 0;
    for (int at = 0; at < size; at += 32) {
        const __mmask32 on = _mm256_test_epi8_mask(load(marks + at), load(marks + at));
        _mm256_storeu_si256((__m256i *)(marks + at), _mm256_setzero_si256());
        _mm512_storeu_si512(places + count, _mm512_maskz_compress_epi16(on, these));
        count += __builtin_popcount(on);
        these = _mm512_add_epi16(these, _mm512_set1_epi16(32));
    }
    return end_list(places, count);
}

#define DEFINE_KERNEL(name, target, hidden, attributes)                                           \
    attributes static void pick_##target(const Dense *layer, const uint8_t *active,               \
                                         const uint16_t *picked, int count, float *out) {         \
        pick_with(products_##target, layer, active, picked, count, out);                          \
    }                                                                                             \
    static const Kernel name = {#target, update_##target, clip_avx2,                              \
                                hidden,  pick_##target,   list_##target};

DEFINE_KERNEL(AVX2_KERNEL, avx2, sparse_avx2, AVX2)
DEFINE_KERNEL(AVX512_KERNEL, avx512, hidden_avx512, AVX512)
