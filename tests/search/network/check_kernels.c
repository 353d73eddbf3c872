/* Checks each kernel that the processor runs against plain arithmetic, and prints its name. */
#include "kernels.h"

#include <stdio.h>

enum { UNITS = 2048, OUTPUTS = 192, WIDTH = 256, ROWS = 64, OWNERS = 6, TRIALS = 48 };

static uint32_t dice = 1;

static int roll(int bound) {
    dice = dice * 1664525u + 1013904223u;
    return (int)((dice >> 8) % (uint32_t)bound);
}

/* The first trials use the largest numbers that a file can hold. */
static int dense_is_exact(const Kernel *kernel, int trial) {
    static int8_t weights[UNITS * OUTPUTS];
    static uint8_t active[UNITS], levels[UNITS + LIST_SLACK];
    static uint16_t units[UNITS + LIST_SLACK];
    float scales[OUTPUTS], biases[OUTPUTS], out[OUTPUTS];
    const int count = trial < 8 ? UNITS : OUT_TILE * (1 + roll(8)), loudest = 1 + roll(127);
    const int first = OUT_TILE * roll(2), outputs = OUT_TILE * (1 + roll(5));
    for (int i = 0; i < count; i++) {
        const int any = roll(3) || trial == 8 ? 0 : roll(loudest + 1);
        active[i] = (uint8_t)(trial < 2 ? 127 : trial < 4 ? 63 + i % 2 : trial < 8 ? roll(128) : any);
        for (int o = 0; o < OUTPUTS; o++)
            weights[i * OUTPUTS + o] = (int8_t)(trial >= 6 ? roll(256) - 128 : trial % 2 ? 127 : -128);
    }
    for (int o = 0; o < OUTPUTS; o++) scales[o] = roll(999) / 7e5f, biases[o] = roll(999) / 7e2f;
    const Dense layer = {weights, scales, biases, OUTPUTS};
    int listed = kernel->list(active, OUT_TILE, 0, units, levels);
    listed += kernel->list(active + OUT_TILE, count - OUT_TILE, OUT_TILE, units + listed,
                           levels + listed);
    kernel->dense(&layer, first, outputs, units, levels, listed, out);
    for (int o = first; o < first + outputs; o++) {
        int32_t sum = 0;
        for (int i = 0; i < count; i++) sum += active[i] * weights[i * OUTPUTS + o];
        if (out[o - first] != (float)sum * scales[o] + biases[o]) return 0;
    }
    return 1;
}

static int clipped(double level) { return level < 0 ? 0 : level > 127 ? 127 : (int)level; }

static int rounding_is_exact(const Kernel *kernel) {
    int16_t sums[WIDTH], more[WIDTH];
    float outputs[WIDTH];
    uint8_t from_sums[WIDTH], from_outputs[WIDTH];
    for (int i = 0; i < WIDTH; i++) {
        sums[i] = (int16_t)(i % 4 ? roll(6000) - 1000 : roll(65536)), more[i] = (int16_t)roll(99);
        outputs[i] = (roll(400) - 100) / 254.0f * (i % 8 ? 1 : 1e9f);
    }
    kernel->clip(sums, more, from_sums, WIDTH);
    kernel->activate(outputs, from_outputs, WIDTH);
    for (int i = 0; i < WIDTH; i++)
        if (from_sums[i] != clipped((int16_t)(sums[i] + more[i]) / 32.0) ||
            from_outputs[i] != clipped(outputs[i] * 127 + 0.5f))
            return 0;
    return 1;
}

static int updates_are_exact(const Kernel *kernel) {
    static int16_t rows[2 * ROWS * WIDTH];
    int16_t board[WIDTH] = {0}, seats[(1 + OWNERS) * WIDTH] = {0};
    uint16_t changed[2 * ROWS];
    Meaning meanings[ROWS];
    const int adds = roll(ROWS), removals = roll(ROWS);
    for (int i = 0; i < 2 * ROWS * WIDTH; i++) rows[i] = (int16_t)roll(65536);
    for (int i = 0; i < 2 * ROWS; i++) changed[i] = (uint16_t)roll(ROWS);
    for (int i = 0; i < ROWS; i++) meanings[i] = (Meaning){roll(ROWS), roll(OWNERS)};
    kernel->update(board, rows, WIDTH, changed, adds, changed + adds, removals);
    kernel->update_facts(seats, rows, WIDTH, meanings, changed, adds, changed + adds, removals);
    for (int i = 0; i < adds + removals; i++) {
        const Meaning meaning = meanings[changed[i]];
        const int sign = i < adds ? 1 : -1;
        for (int unit = 0; unit < WIDTH; unit++) {
            board[unit] -= sign * rows[changed[i] * WIDTH + unit];
            seats[unit] -= sign * rows[2 * meaning.fact * WIDTH + unit];
            seats[(1 + meaning.owner) * WIDTH + unit] -=
                sign * rows[(2 * meaning.fact + 1) * WIDTH + unit];
        }
    }
    for (int i = 0; i < OWNERS * WIDTH; i++) /* the last owner is everyone, who has no sums */
        if (seats[i] || board[i % WIDTH]) return 0;
    return 1;
}

int main(void) {
    Kernel kernels[MAX_KERNELS];
    const int count = supported_kernels(kernels);
    for (const Kernel *kernel = kernels; kernel < kernels + count; kernel++) {
        int exact = 1;
        for (int trial = 0; trial < TRIALS; trial++)
            exact &= dense_is_exact(kernel, trial) & rounding_is_exact(kernel) &
                     updates_are_exact(kernel);
        printf("%s%s\n", kernel->name, exact ? "" : "-is-wrong");
    }
    return 0;
}
