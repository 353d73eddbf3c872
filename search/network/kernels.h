/* The network's hot loops, for each instruction set. They work in integers, and round floats
   in the same order, so every kernel gives the same bits. */
#pragma once

#include <stdint.h>
#include <string.h>

enum {
    ROW_TILE = 128,  /* the first layer's width is a multiple of this */
    OUT_TILE = 32,   /* and a dense layer's outputs of this */
    SUM_SHIFT = 5,   /* a sum has this many more bits than its activation */
    ACTIVATION_ONE = 127,
};

/* What an input says, whichever seat it is about, and that seat. */
typedef struct {
    uint16_t fact, owner;
} Meaning;

typedef struct {
    const char *name;
    /* Add and subtract rows of weights in `sums`. */
    void (*update)(int16_t *sums, const int16_t *rows, int width, const uint16_t *added,
                   int add_count, const uint16_t *removed, int remove_count);
    /* The same, where each fact has two rows: one for the first sums, and one for its owner's,
       which follow them. */
    void (*update_facts)(int16_t *sums, const int16_t *rows, int width, const Meaning *meanings,
                         const uint16_t *added, int add_count, const uint16_t *removed,
                         int remove_count);
    /* Add two such sums, and clip the result to activations. */
    void (*clip)(const int16_t *sums, const int16_t *more, uint8_t *active, int width);
    /* out = (weights . in) * scales + biases. Weights run [tile][inputs / 4][OUT_TILE][4]. */
    void (*dense)(const uint8_t *in, int inputs, const int8_t *weights, const float *scales,
                  const float *biases, float *out, int outputs);
    /* Round a dense layer's outputs to activations. */
    void (*activate)(const float *sums, uint8_t *active, int count);
} Kernel;

#define KERNEL(target)                                                                            \
    (Kernel){#target,       update_##target, update_facts_##target,                               \
             clip_##target, dense_##target,  activate_##target}

#define EACH_FACT(inputs, count, change)                                                          \
    for (int i = 0; i < count; i++) {                                                             \
        const Meaning meaning = meanings[inputs[i]];                                              \
        const int16_t *pair = rows + 2 * meaning.fact * width + at;                               \
        Lanes *own = (Lanes *)(sums + (1 + meaning.owner) * width + at);                          \
        for (int p = 0; p < PARTS; p++) part[p] change((const Lanes *)pair)[p];                   \
        for (int p = 0; p < PARTS; p++) own[p] change((const Lanes *)(pair + width))[p];          \
    }

/* Written with the compilers' own vector type, of the widest size that the target has. */
#define DEFINE_LOOPS(target, bytes, attributes)                                                   \
    attributes static void update_##target(int16_t *restrict sums, const int16_t *rows,           \
                                           int width, const uint16_t *added, int add_count,       \
                                           const uint16_t *removed, int remove_count) {           \
        typedef uint16_t Lanes __attribute__((vector_size(bytes), aligned(2), may_alias));        \
        enum { PARTS = bytes == 16 ? 8 : 2 * ROW_TILE / bytes };                                  \
        for (int at = 0; at < width; at += PARTS * bytes / 2) {                                   \
            Lanes part[PARTS], *stored = (Lanes *)(sums + at);                                    \
            for (int p = 0; p < PARTS; p++) part[p] = stored[p];                                  \
            for (int i = 0; i < add_count; i++) {                                                 \
                const Lanes *row = (const Lanes *)(rows + added[i] * width + at);                 \
                for (int p = 0; p < PARTS; p++) part[p] += row[p];                                \
            }                                                                                     \
            for (int i = 0; i < remove_count; i++) {                                              \
                const Lanes *row = (const Lanes *)(rows + removed[i] * width + at);               \
                for (int p = 0; p < PARTS; p++) part[p] -= row[p];                                \
            }                                                                                     \
            for (int p = 0; p < PARTS; p++) stored[p] = part[p];                                  \
        }                                                                                         \
    }                                                                                             \
    attributes static void update_facts_##target(int16_t *restrict sums, const int16_t *rows,     \
                                                 int width, const Meaning *meanings,              \
                                                 const uint16_t *added, int add_count,            \
                                                 const uint16_t *removed, int remove_count) {     \
        typedef uint16_t Lanes __attribute__((vector_size(bytes), aligned(2), may_alias));        \
        enum { PARTS = bytes == 16 ? 8 : 2 * ROW_TILE / bytes };                                  \
        for (int at = 0; at < width; at += PARTS * bytes / 2) {                                   \
            Lanes part[PARTS], *stored = (Lanes *)(sums + at);                                    \
            for (int p = 0; p < PARTS; p++) part[p] = stored[p];                                  \
            EACH_FACT(added, add_count, +=)                                                       \
            EACH_FACT(removed, remove_count, -=)                                                  \
            for (int p = 0; p < PARTS; p++) stored[p] = part[p];                                  \
        }                                                                                         \
    }                                                                                             \
    attributes static void clip_##target(const int16_t *sums, const int16_t *more,                \
                                         uint8_t *restrict active, int width) {                   \
        for (int at = 0; at < width; at += ROW_TILE)                                              \
            for (int i = 0; i < ROW_TILE; i++) {                                                  \
                int16_t value = (int16_t)(sums[at + i] + more[at + i]) >> SUM_SHIFT;              \
                value = value < 0 ? 0 : value;                                                    \
                active[at + i] = (uint8_t)(value > ACTIVATION_ONE ? ACTIVATION_ONE : value);      \
            }                                                                                     \
    }                                                                                             \
    attributes static void activate_##target(const float *restrict sums,                          \
                                             uint8_t *restrict active, int count) {               \
        for (int at = 0; at < count; at += OUT_TILE) {                                            \
            int32_t levels[OUT_TILE];                                                             \
            for (int o = 0; o < OUT_TILE; o++) {                                                  \
                float level = sums[at + o] * ACTIVATION_ONE + 0.5f;                               \
                level = level > 0 ? level : 0;                                                    \
                levels[o] = (int32_t)(level < ACTIVATION_ONE ? level : ACTIVATION_ONE);           \
            }                                                                                     \
            for (int o = 0; o < OUT_TILE; o++) active[at + o] = (uint8_t)levels[o];               \
        }                                                                                         \
    }

DEFINE_LOOPS(portable, 16, )

static void dense_portable(const uint8_t *in, int inputs, const int8_t *weights,
                           const float *scales, const float *biases, float *out, int outputs) {
    for (int at = 0; at < outputs; at += OUT_TILE) {
        int32_t sums[OUT_TILE] = {0};
        for (int i = 0; i < inputs; i += 4, weights += 4 * OUT_TILE) {
            const int16_t a = in[i], b = in[i + 1], c = in[i + 2], d = in[i + 3];
            if (!(a | b | c | d)) continue;
            for (int o = 0; o < OUT_TILE; o++) {
                const int8_t *w = weights + 4 * o;
                sums[o] += (int16_t)(a * w[0] + b * w[1]) + (int16_t)(c * w[2] + d * w[3]);
            }
        }
        for (int o = 0; o < OUT_TILE; o++)
            out[at + o] = (float)sums[o] * scales[at + o] + biases[at + o];
    }
}

#if defined(__x86_64__)
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))
#define AVX512 __attribute__((target("avx512f,avx512bw,avx512vnni")))

static inline int32_t four_inputs(const uint8_t *in) {
    int32_t word;
    memcpy(&word, in, sizeof word);
    return word;
}

DEFINE_LOOPS(avx2, 32, AVX2)
DEFINE_LOOPS(avx512, 64, AVX512)

/* Activations stop at 127, so the pairs that maddubs adds cannot saturate. */
AVX2 static inline __m256i add_products(__m256i sum, __m256i four, const __m256i *weights) {
    const __m256i pairs = _mm256_maddubs_epi16(four, _mm256_loadu_si256(weights));
    sum = _mm256_add_epi32(sum, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
    __asm__("" : "+x"(sum)); /* or GCC regroups the sums, and spills them */
    return sum;
}

AVX2 static void dense_avx2(const uint8_t *in, int inputs, const int8_t *weights,
                            const float *scales, const float *biases, float *out, int outputs) {
    const __m256i *next = (const __m256i *)weights;
    for (int at = 0; at < outputs; at += OUT_TILE) {
        __m256i a = _mm256_setzero_si256(), b = a, c = a, d = a;
        for (int i = 0; i < inputs; i += 16)
            for (int j = 0; j < 16; j += 4, next += 4) {
                const __m256i four = _mm256_set1_epi32(four_inputs(in + i + j));
                a = add_products(a, four, next);
                b = add_products(b, four, next + 1);
                c = add_products(c, four, next + 2);
                d = add_products(d, four, next + 3);
            }
        const __m256i sums[4] = {a, b, c, d};
        for (int p = 0, o = at; p < 4; p++, o += 8) {
            const __m256 scaled =
                _mm256_mul_ps(_mm256_cvtepi32_ps(sums[p]), _mm256_loadu_ps(scales + o));
            _mm256_storeu_ps(out + o, _mm256_add_ps(scaled, _mm256_loadu_ps(biases + o)));
        }
    }
}

/* Eight inputs at a time, so that four chains of dpbusd overlap. */
AVX512 static void dense_avx512(const uint8_t *in, int inputs, const int8_t *weights,
                                const float *scales, const float *biases, float *out, int outputs) {
    const __m512i *next = (const __m512i *)weights;
    for (int at = 0; at < outputs; at += OUT_TILE) {
        __m512i sums[4] = {0};
        for (int i = 0; i < inputs; i += 8)
            for (int p = 0; p < 4; p++) {
                const __m512i four = _mm512_set1_epi32(four_inputs(in + i + p / 2 * 4));
                sums[p] = _mm512_dpbusd_epi32(sums[p], four, _mm512_loadu_si512(next++));
            }
        for (int p = 0, o = at; p < 2; p++, o += 16) {
            const __m512 sum = _mm512_cvtepi32_ps(_mm512_add_epi32(sums[p], sums[p + 2]));
            const __m512 scaled = _mm512_mul_ps(sum, _mm512_loadu_ps(scales + o));
            _mm512_storeu_ps(out + o, _mm512_add_ps(scaled, _mm512_loadu_ps(biases + o)));
        }
    }
}
#endif

/* Write the kernels that this processor can run, the fastest first, and return how many. */
static int supported_kernels(Kernel kernels[3]) {
    int count = 0;
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni"))
        kernels[count++] = KERNEL(avx512);
    if (__builtin_cpu_supports("avx2")) kernels[count++] = KERNEL(avx2);
#endif
    kernels[count++] = KERNEL(portable);
    return count;
}
