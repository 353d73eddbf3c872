/* What every kernel provides, and the loops that need no instructions of their own. Kernels work
   in integers, and round floats in the same order, so they all give the same bits. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum {
    ROW_TILE = 128,  /* the first layer's width is a multiple of this */
    OUT_TILE = 32,   /* and a dense layer's outputs of this */
    SUM_SHIFT = 5,   /* a sum has this many more bits than its activation */
    ACTIVATION_ONE = 127,
    LIST_SLACK = 8,  /* entries that may be written past the end of a list */
};

/* What an input says, whichever seat it is about, and that seat. */
typedef struct {
    uint16_t fact, owner;
} Meaning;

/* The weights run [input][stride], so that those of a silent unit are never read. */
typedef struct {
    int8_t *weights;
    float *scales, *biases;
    int stride;
} Dense;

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
    /* List the activations that are not 0, two in three of which are, and return how many. Their
       units are numbered from `first`. Three silent entries follow. */
    int (*list)(const uint8_t *active, int count, int first, uint16_t *units, uint8_t *levels);
    /* out = (weights . such a list) * scales + biases, for `outputs` of them from `first`. */
    void (*dense)(const Dense *layer, int first, int outputs, const uint16_t *units,
                  const uint8_t *levels, int count, float *out);
    /* Round a dense layer's outputs to activations. */
    void (*activate)(const float *sums, uint8_t *active, int count);
} Kernel;

static inline int end_list(uint16_t *units, uint8_t *levels, int count, int first) {
    const uint64_t firsts = (uint64_t)first * 0x0001000100010001u;
    memcpy(units + count, &firsts, sizeof firsts);
    memset(levels + count, 0, 4);
    return count;
}

static inline uint32_t four_levels(const uint8_t *levels) {
    uint32_t word;
    memcpy(&word, levels, sizeof word);
    return word;
}

/* For each byte, the places of its bits that are set, from the lowest. */
static uint8_t SET_BITS[256][8];

static void fill_set_bits(void) {
    for (int byte = 0; byte < 256; byte++)
        for (int place = 0, count = 0; place < 8; place++)
            if (byte >> place & 1) SET_BITS[byte][count++] = (uint8_t)place;
}

#define EACH_FACT(inputs, count, change)                                                          \
    for (int i = 0; i < count; i++) {                                                             \
        const Meaning meaning = meanings[inputs[i]];                                              \
        const int16_t *pair = rows + 2 * meaning.fact * width + at;                               \
        Lanes *own = (Lanes *)(sums + (1 + meaning.owner) * width + at);                          \
        for (int p = 0; p < PARTS; p++) part[p] change((const Lanes *)pair)[p];                   \
        for (int p = 0; p < PARTS; p++) own[p] change((const Lanes *)(pair + width))[p];          \
    }

/* Written with the compilers' own vector type, of the widest size that the target has. */
#define DEFINE_UPDATES(target, bytes, attributes)                                                 \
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
    }
