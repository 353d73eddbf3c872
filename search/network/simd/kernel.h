/* What every kernel provides, and the loops that need no instructions of their own. Kernels work
   in integers, and round floats in the same order, so they all give the same bits. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum {
    ROW_TILE = 128,  /* the first layer's width is a multiple of this */
    OUT_TILE = 32,   /* and a hidden layer's outputs of this */
    SUM_SHIFT = 5,   /* a sum has this many more bits than its activation */
    ACTIVATION_ONE = 127,
    PICK_TILE = 4,   /* outputs that are picked come in groups of this many */
};

/* What an input says, whichever seat it is about, and that seat. */
typedef struct {
    uint16_t fact, owner;
} Meaning;

/* An input that takes the place of another about the same seat. Either may be 0, for none, whose
   rows are all zeros. */
typedef struct {
    uint16_t old, fresh;
} Change;

/* The board part has a row for each input. The seat part has two for each fact: one for the whole
   table, and one for the fact's owner. */
typedef struct {
    int16_t *rows, *fact_rows;
    const Meaning *meanings;
    int width, seat_width;
} FirstLayers;

/* A hidden layer's weights run [inputs / 4][outputs][4], so that those of four silent inputs are
   never read. A last layer's run [outputs][inputs], so that any output can be had alone. */
typedef struct {
    int8_t *weights;
    float *scales, *biases;
    int inputs, outputs;
} Dense;

typedef struct {
    const char *name;
    /* Add and subtract rows in the sums: the board part's, the table's, then each owner's. */
    void (*update)(const FirstLayers *layers, const Change *changes, int count, int16_t *sums);
    /* Add two such sums, and clip the result to activations. */
    void (*clip)(const int16_t *sums, const int16_t *more, uint8_t *active, int width);
    /* A hidden layer: (weights . active) * scales + biases, rounded to activations. */
    void (*hidden)(const Dense *layer, const uint8_t *active, uint8_t *out);
    /* Some outputs of a last layer, each into its own place of `out`. */
    void (*pick)(const Dense *layer, const uint8_t *active, const uint16_t *picked, int count,
                 float *out);
    /* List the places of the marks that are not 0, clear them, and return how many. The list is
       filled up with 0 to whole tiles for `pick`. `size` is a multiple of 64. */
    int (*list)(uint8_t *marks, int size, uint16_t *places);
} Kernel;

static inline int32_t four_levels(const uint8_t *levels) {
    int32_t word;
    memcpy(&word, levels, sizeof word);
    return word;
}

static inline int end_list(uint16_t *places, int count) {
    memset(places + count, 0, PICK_TILE * sizeof *places);
    return count;
}

/* Written with the compilers' own vector type, of the widest size that the target has. */
#define DEFINE_UPDATE(target, bytes, attributes)                                                  \
    attributes static void update_##target(const FirstLayers *layers, const Change *changes,      \
                                           int count, int16_t *restrict sums) {                   \
        typedef uint16_t Lanes __attribute__((vector_size(bytes), aligned(2), may_alias));        \
        enum { PARTS = bytes == 16 ? 8 : 2 * ROW_TILE / bytes };                                  \
        const Change *const end = changes + count;                                                \
        const Meaning *const meanings = layers->meanings;                                         \
        Lanes part[PARTS], *stored = (Lanes *)sums;                                               \
        size_t width = (size_t)layers->width / (bytes / 2);                                       \
        for (size_t at = 0; at < width; at += PARTS, stored += PARTS) {                           \
            const Lanes *rows = (const Lanes *)layers->rows + at;                                 \
            for (int p = 0; p < PARTS; p++) part[p] = stored[p];                                  \
            for (const Change *change = changes; change < end; change++) {                        \
                const Lanes *old = rows + change->old * width;                                    \
                const Lanes *fresh = rows + change->fresh * width;                                \
                for (int p = 0; p < PARTS; p++) part[p] += fresh[p] - old[p];                     \
            }                                                                                     \
            for (int p = 0; p < PARTS; p++) stored[p] = part[p];                                  \
        }                                                                                         \
        width = (size_t)layers->seat_width / (bytes / 2);                                         \
        for (size_t at = 0; at < width; at += PARTS, stored += PARTS) {                           \
            const Lanes *rows = (const Lanes *)layers->fact_rows + at;                            \
            for (int p = 0; p < PARTS; p++) part[p] = stored[p];                                  \
            for (const Change *change = changes; change < end; change++) {                        \
                const Meaning was = meanings[change->old], is = meanings[change->fresh];          \
                const Lanes *old = rows + 2 * was.fact * width;                                   \
                const Lanes *fresh = rows + 2 * is.fact * width;                                  \
                const size_t owner = was.owner < is.owner ? was.owner : is.owner;                 \
                Lanes *own = stored + (1 + owner) * width;                                        \
                for (int p = 0; p < PARTS; p++) part[p] += fresh[p] - old[p];                     \
                for (int p = 0; p < PARTS; p++) own[p] += fresh[width + p] - old[width + p];      \
            }                                                                                     \
            for (int p = 0; p < PARTS; p++) stored[p] = part[p];                                  \
        }                                                                                         \
    }
