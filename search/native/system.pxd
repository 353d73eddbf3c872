from libc.stdint cimport uint8_t, uint32_t, uint64_t


cdef extern from "system.h" nogil:
    void prefetch(const void* at)
    uint32_t load_32(const uint32_t* at)
    void store_32(uint32_t* at, uint32_t value)
    uint32_t add_32(uint32_t* at, int value)        # returns the old value
    uint64_t load_64(const uint64_t* at)
    uint64_t add_64(uint64_t* at, uint64_t value)   # returns the old value
    bint fill_if_empty(uint64_t* at, uint64_t value)
    void back_off(unsigned tries)
    void spin_lock(uint8_t* lock)
    void spin_unlock(uint8_t* lock)
    int sched_yield()
    double seconds_now()
    void* aligned_memory(size_t alignment, size_t size)
    void free_aligned(void* memory)
    void* map_memory(size_t size, bint huge)
    void unmap_memory(void* memory, size_t size)
    void trim_memory(void* memory, size_t size, size_t kept)
    void copy_bytes(void* to, const void* source, size_t size)
    uint64_t fold_product(uint64_t a, uint64_t b)
