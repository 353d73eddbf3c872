/* Atomics, a spin lock, the clock and large blocks of memory: what Cython cannot say itself. */
#pragma once

#include <sched.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>

#define prefetch(at) __builtin_prefetch(at, 1)
#define load_32(at) __atomic_load_n(at, __ATOMIC_SEQ_CST)
#define store_32(at, value) __atomic_store_n(at, value, __ATOMIC_SEQ_CST)
#define add_32(at, value) __atomic_fetch_add(at, value, __ATOMIC_SEQ_CST)
#define load_64(at) __atomic_load_n(at, __ATOMIC_ACQUIRE)
#define add_64(at, value) __atomic_fetch_add(at, value, __ATOMIC_RELAXED)

static inline int fill_if_empty(uint64_t *at, uint64_t value) {
    uint64_t empty = 0;
    return __atomic_compare_exchange_n(at, &empty, value, 0, __ATOMIC_RELEASE, __ATOMIC_RELAXED);
}

/* Wait a little, and longer as the tries add up: the other thread may have lost its core. */
static inline void back_off(unsigned tries) {
    if (tries > 2000) {
        struct timespec nap = {0, 100000};
        nanosleep(&nap, NULL);
    } else if (tries > 200) {
        sched_yield();
    } else {
#if defined(__x86_64__)
        __builtin_ia32_pause();
#endif
    }
}

static inline void spin_lock(uint8_t *lock) {
    unsigned tries = 0;
    while (__atomic_exchange_n(lock, 1, __ATOMIC_ACQUIRE))
        while (__atomic_load_n(lock, __ATOMIC_RELAXED)) back_off(tries++);
}

#define spin_unlock(lock) __atomic_store_n(lock, 0, __ATOMIC_RELEASE)

static inline double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

enum { HUGE_PAGE = 2 << 20 };

static inline size_t whole_huge_pages(size_t size) {
    return (size + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
}

/* Huge pages spare a search most of its misses in the TLB. Linux aligns whole numbers of them. */
static inline size_t in_huge_pages(size_t size) {
    return size < HUGE_PAGE / 2 ? size : whole_huge_pages(size);
}

/* Zeroed memory that costs nothing until it is touched, or NULL. */
static inline void *map_memory(size_t size) {
    size = in_huge_pages(size);
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (memory == MAP_FAILED) return NULL;
#ifdef MADV_HUGEPAGE
    madvise(memory, size, MADV_HUGEPAGE);
#endif
    return memory;
}

static inline void unmap_memory(void *memory, size_t size) {
    if (memory) munmap(memory, in_huge_pages(size));
}

/* Give back all but the start of such memory. The rest stays mapped, with undefined contents. */
static inline void trim_memory(void *memory, size_t size, size_t kept) {
    kept = whole_huge_pages(kept);
    if (kept < size) madvise((char *)memory + kept, in_huge_pages(size) - kept, MADV_DONTNEED);
}

/* Given a constant size, GCC would copy with `rep movs`, which is slow to start. */
static inline void copy_bytes(void *to, const void *from, size_t size) {
    __asm__("" : "+r"(size));
    memcpy(to, from, size);
}

/* The two halves of a 128-bit product, folded together. */
static inline uint64_t fold_product(uint64_t a, uint64_t b) {
    __uint128_t product = (__uint128_t)a * b;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}
