/* What C does differently on each system and processor: atomics, waiting, the clock, memory and
   instruction sets. It takes GCC or Clang. */
#pragma once

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { HUGE_PAGE = 2 << 20 };

static inline size_t whole_huge_pages(size_t size) {
    return (size + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
}

/* Each system gives:

   sched_yield, nap   let another thread run, and sleep for the shortest time
   seconds_now        a fine clock that never goes back, from a start of its own
   aligned_memory     a small block, or NULL; free_aligned takes it back
   map_memory         a large zeroed block that costs nothing until it is touched, or NULL;
                      `huge` asks for huge pages; unmap_memory takes it back
   trim_memory        give back all but the start of such a block; the rest stays mapped, with
                      undefined contents */

#if defined(_WIN32)
#include <malloc.h>

/* <windows.h> would define plain words, such as `near` and `small`, that fields are named by. */
union _LARGE_INTEGER;
__declspec(dllimport) int __stdcall QueryPerformanceCounter(union _LARGE_INTEGER *);
__declspec(dllimport) int __stdcall QueryPerformanceFrequency(union _LARGE_INTEGER *);
__declspec(dllimport) int __stdcall SwitchToThread(void);
__declspec(dllimport) void __stdcall Sleep(unsigned long);
__declspec(dllimport) void *__stdcall VirtualAlloc(void *, size_t, unsigned long, unsigned long);
__declspec(dllimport) int __stdcall VirtualFree(void *, size_t, unsigned long);
__declspec(dllimport) int __stdcall VirtualUnlock(void *, size_t);

enum {
    WINDOWS_READ_WRITE = 0x4,
    WINDOWS_COMMIT = 0x1000,
    WINDOWS_RESERVE = 0x2000,
    WINDOWS_RELEASE = 0x8000,
    WINDOWS_RESET = 0x80000,
};

#define sched_yield SwitchToThread

static inline void nap(void) { Sleep(1); }

static inline double seconds_now(void) {
    int64_t ticks, rate;
    QueryPerformanceCounter((union _LARGE_INTEGER *)&ticks);
    QueryPerformanceFrequency((union _LARGE_INTEGER *)&rate);
    return (double)ticks / (double)rate;
}

#define aligned_memory(alignment, size) _aligned_malloc(size, alignment)
#define free_aligned _aligned_free

static inline void *map_memory(size_t size, int huge) {
    return VirtualAlloc(NULL, size, WINDOWS_RESERVE | WINDOWS_COMMIT, WINDOWS_READ_WRITE);
}

static inline void unmap_memory(void *memory, size_t size) {
    if (memory) VirtualFree(memory, 0, WINDOWS_RELEASE);
}

static inline void trim_memory(void *memory, size_t size, size_t kept) {
    kept = whole_huge_pages(kept);
    if (kept >= size) return;
    VirtualAlloc((char *)memory + kept, size - kept, WINDOWS_RESET, WINDOWS_READ_WRITE);
    /* Unlocking pages that are not locked takes them out of the working set. */
    VirtualUnlock((char *)memory + kept, size - kept);
}

#else
#include <sched.h>
#include <sys/mman.h>
#include <time.h>

static inline void nap(void) { nanosleep(&(struct timespec){0, 100000}, NULL); }

static inline double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static inline void *aligned_memory(size_t alignment, size_t size) {
    void *memory;
    return posix_memalign(&memory, alignment, size) ? NULL : memory;
}

#define free_aligned free

/* Huge pages spare a search most of its misses in the TLB. Linux aligns whole numbers of them. */
static inline size_t in_huge_pages(size_t size) {
    return size < HUGE_PAGE / 2 ? size : whole_huge_pages(size);
}

static inline void *map_memory(size_t size, int huge) {
    size = in_huge_pages(size);
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (memory == MAP_FAILED) return NULL;
#ifdef MADV_HUGEPAGE
    madvise(memory, size, huge ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
#endif
    return memory;
}

static inline void unmap_memory(void *memory, size_t size) {
    if (memory) munmap(memory, in_huge_pages(size));
}

static inline void trim_memory(void *memory, size_t size, size_t kept) {
    kept = whole_huge_pages(kept);
    if (kept >= size) return;
    char *rest = (char *)memory + kept;
    size = in_huge_pages(size) - kept;
#if defined(__linux__)
    madvise(rest, size, MADV_DONTNEED);
#else
    /* On macOS that advice returns no memory, but new pages in place of the old do. */
    mmap(rest, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON | MAP_FIXED, -1, 0);
#endif
}
#endif

/* Each kind of processor gives `relax`, for a loop that waits, and its optional instructions. */

#if defined(__x86_64__)
#include <cpuid.h>

#define relax __builtin_ia32_pause

/* __builtin_cpu_supports needs a runtime library that not every toolchain links. */
static inline int has_vectors(unsigned saved_registers, unsigned ebx_bits, unsigned ecx_bits) {
    unsigned a, b, c, d;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !(c & bit_OSXSAVE)) return 0;
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    if ((a & saved_registers) != saved_registers) return 0;
    if (!__get_cpuid_count(7, 0, &a, &b, &c, &d)) return 0;
    return (b & ebx_bits) == ebx_bits && (c & ecx_bits) == ecx_bits;
}

static inline int has_avx2(void) { return has_vectors(0x6, bit_AVX2 | bit_BMI, 0); }

/* With AVX-512 F, BW, VL and VBMI2. */
static inline int has_avx512_vnni(void) {
    return has_vectors(0xE6, bit_AVX512F | bit_AVX512BW | bit_AVX512VL,
                       bit_AVX512VNNI | bit_AVX512VBMI2);
}

#elif defined(__aarch64__)
static inline void relax(void) { __asm__ volatile("yield"); }

#if defined(__ARM_FEATURE_DOTPROD) /* as on every Apple processor */
static inline int has_dotprod(void) { return 1; }
#elif defined(__linux__)
#include <sys/auxv.h>
static inline int has_dotprod(void) { return (getauxval(AT_HWCAP) & HWCAP_ASIMDDP) != 0; }
#else
static inline int has_dotprod(void) { return 0; }
#endif

#else
static inline void relax(void) {}
#endif

/* The rest is the same everywhere. */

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
    if (tries > 2000) nap();
    else if (tries > 200) sched_yield();
    else relax();
}

static inline void spin_lock(uint8_t *lock) {
    unsigned tries = 0;
    while (__atomic_exchange_n(lock, 1, __ATOMIC_ACQUIRE))
        while (__atomic_load_n(lock, __ATOMIC_RELAXED)) back_off(tries++);
}

#define spin_unlock(lock) __atomic_store_n(lock, 0, __ATOMIC_RELEASE)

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
