/* Checks each kernel that the processor runs against plain arithmetic, and prints its name. */
#include "kernels.h"

#include <stdio.h>

enum { UNITS = 2048, OUTPUTS = 192, WIDTH = 256, ROWS = 64, OWNERS = 6, TRIALS = 48 };

static uint32_t dice = 1;

static int roll(int bound) {
    dice = dice * 1664525u + 1013904223u;
    return (int)((dice >> 8) % (uint32_t)bound);
}

static int clipped(double level) { return level < 0 ? 0 : level > 127 ? 127 : (int)level; }

static int8_t weights[UNITS * OUTPUTS];
static uint8_t active[UNITS];
static float scales[OUTPUTS], biases[OUTPUTS];

/* The first trials use the largest numbers that a file can hold. */
static Dense some_layer(int trial, int inputs, int outputs) {
    const int loudest = 1 + roll(127);
    for (int i = 0; i < inputs; i++) {
        const int any = roll(5) || trial == 8 ? 0 : roll(loudest + 1);
        active[i] = (uint8_t)(trial < 4 ? 127 : trial < 8 ? roll(128) : any);
    }
    for (int i = 0; i < inputs * outputs; i++)
        weights[i] = (int8_t)(trial >= 6 ? roll(256) - 128 : trial % 2 ? 127 : -128);
    for (int o = 0; o < outputs; o++) {
        scales[o] = roll(999) / (trial < 6 ? 2e7f * inputs : 3e7f) * (o % 16 ? 1 : 1e9f);
        biases[o] = roll(999) / 1e3f;
    }
    return (Dense){weights, scales, biases, inputs, outputs};
}

static int hidden_is_exact(const Kernel *kernel, int trial) {
    const int inputs = trial < 8 ? UNITS : ROW_TILE * (1 + roll(5));
    const Dense layer = some_layer(trial, inputs, OUT_TILE * (1 + trial % 6));
    uint8_t out[OUTPUTS];
    kernel->hidden(&layer, active, out);
    for (int o = 0; o < layer.outputs; o++) {
        int32_t sum = 0;
        for (int i = 0; i < inputs; i++)
            sum += active[i] * weights[4 * (i / 4 * layer.outputs + o) + i % 4];
        if (out[o] != clipped(((float)sum * scales[o] + biases[o]) * 127 + 0.5f)) return 0;
    }
    return 1;
}

static int picks_are_exact(const Kernel *kernel, int trial) {
    const Dense layer = some_layer(trial, OUT_TILE * (1 + trial % 8), OUTPUTS);
    uint8_t marks[OUTPUTS], wanted[OUTPUTS];
    uint16_t picked[OUTPUTS + PICK_TILE];
    float out[OUTPUTS];
    for (int o = 0; o < OUTPUTS; o++) marks[o] = wanted[o] = !roll(1 + trial), out[o] = -1;
    kernel->pick(&layer, active, picked, kernel->list(marks, OUTPUTS, picked), out);
    for (int o = 1; o < OUTPUTS; o++) {
        int32_t sum = 0;
        for (int i = 0; i < layer.inputs; i++) sum += active[i] * weights[o * layer.inputs + i];
        if (marks[o] || out[o] != (wanted[o] ? (float)sum * scales[o] + biases[o] : -1)) return 0;
    }
    return 1;
}

static int clipping_is_exact(const Kernel *kernel) {
    int16_t sums[WIDTH], more[WIDTH];
    uint8_t levels[WIDTH];
    for (int i = 0; i < WIDTH; i++)
        sums[i] = (int16_t)(i % 4 ? roll(6000) - 1000 : roll(65536)), more[i] = (int16_t)roll(99);
    kernel->clip(sums, more, levels, WIDTH);
    for (int i = 0; i < WIDTH; i++)
        if (levels[i] != clipped((int16_t)(sums[i] + more[i]) / 32.0)) return 0;
    return 1;
}

static int update_is_exact(const Kernel *kernel) {
    static int16_t rows[2 * ROWS * WIDTH];
    int16_t sums[(2 + OWNERS) * WIDTH] = {0};
    Change changes[ROWS];
    Meaning meanings[ROWS] = {{0, OWNERS - 1}};
    const int count = roll(ROWS);
    for (int i = 2 * WIDTH; i < 2 * ROWS * WIDTH; i++) rows[i] = (int16_t)roll(65536);
    for (int i = 1; i < ROWS; i++) meanings[i] = (Meaning){roll(ROWS), i % OWNERS};
    for (int i = 0; i < count; i++) {
        const int owner = roll(OWNERS), inputs = ROWS / OWNERS;
        changes[i].old = (uint16_t)(roll(3) ? owner + OWNERS * roll(inputs) : 0);
        changes[i].fresh = (uint16_t)(roll(3) ? owner + OWNERS * roll(inputs) : 0);
    }
    kernel->update(&(FirstLayers){rows, rows, meanings, WIDTH, WIDTH}, changes, count, sums);
    for (int i = 0; i < 2 * count; i++) {
        const int input = i % 2 ? changes[i / 2].fresh : changes[i / 2].old, sign = i % 2 ? 1 : -1;
        const Meaning meaning = meanings[input];
        for (int unit = 0; unit < WIDTH; unit++) {
            sums[unit] -= sign * rows[input * WIDTH + unit];
            sums[WIDTH + unit] -= sign * rows[2 * meaning.fact * WIDTH + unit];
            sums[(2 + meaning.owner) * WIDTH + unit] -=
                sign * rows[(2 * meaning.fact + 1) * WIDTH + unit];
        }
    }
    for (int i = 0; i < (2 + OWNERS) * WIDTH; i++)
        if (sums[i]) return 0;
    return 1;
}

int main(void) {
    Kernel kernels[MAX_KERNELS];
    const int count = supported_kernels(kernels);
    for (const Kernel *kernel = kernels; kernel < kernels + count; kernel++) {
        int exact = 1;
        for (int trial = 0; trial < TRIALS; trial++)
            exact &= hidden_is_exact(kernel, trial) & picks_are_exact(kernel, trial) &
                     clipping_is_exact(kernel) & update_is_exact(kernel);
        printf("%s%s\n", kernel->name, exact ? "" : "-is-wrong");
    }
    return 0;
}
