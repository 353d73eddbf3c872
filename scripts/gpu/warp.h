// A warp is 32 lanes that work on one game together. Without CUDA they are fibres that take turns,
// which is slow, but lets the same kernels be tested on any machine.

#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

constexpr int LANES = 32;
constexpr unsigned ALL_LANES = ~0u;

#ifdef __CUDACC__

#include <cuda_fp16.h>

#define DEVICE static __device__ inline
#define TABLE_OF static __device__ const
#define CONSTANT static constexpr
#define KERNEL(name) static __global__ void __launch_bounds__(LANES, 24) name
#define SHARED __shared__ __align__(16)
#define LAUNCH(kernel, warps, stream, ...) \
    (kernel<<<warps, LANES, 0, (cudaStream_t)stream>>>(__VA_ARGS__), (int)cudaGetLastError())
#define RESERVE_STACK(bytes) cudaDeviceSetLimit(cudaLimitStackSize, bytes)
#define __builtin_popcountll __popcll
#define __builtin_ctzll(bits) (__ffsll(bits) - 1)

typedef __half Real;

DEVICE int lane() { return threadIdx.x; }
DEVICE int warp() { return blockIdx.x; }
DEVICE void sync() { __syncwarp(); }
DEVICE unsigned lanes_where(bool holds) { return __ballot_sync(ALL_LANES, holds); }
template <class T>
DEVICE T from_lane(T own, int other) {
    return __shfl_sync(ALL_LANES, own, other);
}
DEVICE unsigned sum_whole(unsigned own) { return __reduce_add_sync(ALL_LANES, own); }
DEVICE int max_whole(int own) { return __reduce_max_sync(ALL_LANES, own); }
DEVICE void prefetch(const void *at) { asm volatile("prefetch.global.L2 [%0];" ::"l"(at)); }

#else

#include <setjmp.h>
#include <ucontext.h>

#include <algorithm>
#include <functional>

using std::max;
using std::min;

#define DEVICE static inline
#define TABLE_OF static const
#define CONSTANT static constexpr
#define KERNEL(name) static void name
#define SHARED alignas(16) static
#define LAUNCH(kernel, warps, stream, ...) run_warps(warps, [&] { kernel(__VA_ARGS__); })
#define RESERVE_STACK(bytes) 0

typedef float Real;
struct alignas(16) uint4 {
    unsigned x, y, z, w;
};

static struct {
    std::function<void()> kernel;
    jmp_buf places[LANES + 1];  // the last is the caller's
    unsigned offers[2][LANES], meetings[LANES];
    int lane = LANES, warp;
    bool started, uneven;
} fibres;

DEVICE int lane() { return fibres.lane; }
DEVICE int warp() { return fibres.warp; }

static void switch_to(int next) {
    if (!_setjmp(fibres.places[lane()])) _longjmp(fibres.places[fibres.lane = next], 1);
}

static void start_fibre();

static void live() {
    if (!_setjmp(fibres.places[fibres.lane++])) {
        if (lane() < LANES) start_fibre();
        _longjmp(fibres.places[LANES], 1);
    }
    for (;;) {
        fibres.kernel();
        fibres.uneven |= fibres.meetings[lane()] != fibres.meetings[0];
        switch_to(lane() + 1);
    }
}

static void start_fibre() {
    alignas(16) static char stacks[LANES][1 << 17];
    ucontext_t context;
    getcontext(&context);
    context.uc_stack = {stacks[lane()], 0, sizeof stacks[0]};
    makecontext(&context, live, 0);
    setcontext(&context);
}

// Fails if the lanes of a warp have not all come to as many meetings.
static int run_warps(int warps, std::function<void()> kernel) {
    if (!fibres.started && !_setjmp(fibres.places[LANES])) {
        fibres.started = true, fibres.lane = 0;
        start_fibre();
    }
    fibres.kernel = kernel;
    for (fibres.warp = 0; fibres.warp < warps; fibres.warp++) switch_to(0);
    return fibres.uneven;
}

// What every lane has offered.
static const unsigned *meet(unsigned own) {
    unsigned *offers = fibres.offers[fibres.meetings[lane()]++ & 1];
    offers[lane()] = own;
    switch_to((lane() + 1) % LANES);
    return offers;
}

DEVICE void sync() { meet(0); }

DEVICE unsigned sum_whole(unsigned own) {
    const unsigned *offers = meet(own);
    unsigned total = 0;
    for (int other = 0; other < LANES; other++) total += offers[other];
    return total;
}

DEVICE unsigned lanes_where(bool holds) { return sum_whole((unsigned)holds << lane()); }

DEVICE int max_whole(int own) {
    const int *offers = (const int *)meet(own);
    return *std::max_element(offers, offers + LANES);
}

template <class T>
DEVICE T from_lane(T own, int other) {
    return __builtin_bit_cast(T, meet(__builtin_bit_cast(unsigned, own))[other % LANES]);
}

template <class T>
DEVICE T atomicAdd(T *at, T more) {
    return (*at += more) - more;
}
DEVICE void prefetch(const void *) {}

#endif

DEVICE int first_of(unsigned lanes) { return __builtin_ctzll(lanes); }
DEVICE int count_of(unsigned lanes) { return __builtin_popcountll(lanes); }
DEVICE int count_before(unsigned lanes) { return count_of(lanes & ((1u << lane()) - 1)); }

DEVICE float sum_of(float own) {
    for (int apart = 1; apart < LANES; apart *= 2) own += from_lane(own, lane() ^ apart);
    return own;
}

DEVICE float max_of(float own) {
    int bits;  // flipped so that they sort as the floats do
    memcpy(&bits, &own, 4);
    bits = max_whole(bits ^ (bits >> 31 & INT32_MAX));
    bits ^= bits >> 31 & INT32_MAX;
    memcpy(&own, &bits, 4);
    return own;
}

DEVICE int best_lane(float own) { return first_of(lanes_where(own == max_of(own))); }

// Both are aligned to 16 bytes, and have room for a whole multiple of that.
template <class T>
DEVICE void copy_together(T *to, const T *from) {
    sync();
    for (int at = lane(); at < (int)(sizeof(T) + 15) / 16; at += LANES)
        ((uint4 *)to)[at] = ((const uint4 *)from)[at];
    sync();
}

// One lane runs it, after all that went before and before all that follows.
#define ALONE(...)       \
    do {                 \
        sync();          \
        if (!lane()) {   \
            __VA_ARGS__; \
        }                \
        sync();          \
    } while (0)
