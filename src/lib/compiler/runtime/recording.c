// Tells the host what a program does to its memory.
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define FROM_HOST(name) __attribute__((import_module("host"), import_name(name)))
#define EXPORTED(name) __attribute__((export_name(name)))

FROM_HOST("declare") void host_declare(int slot, char* from, char* to, bool is_array);
FROM_HOST("branch") bool host_branch(int unit, int index, bool value);
FROM_HOST("result") void host_result(int64_t bits);
FROM_HOST("unset") void host_unset(void* address, size_t size);
FROM_HOST("allocated") void host_allocated(void* address, size_t size);
FROM_HOST("freed") size_t host_freed(void* address);
FROM_HOST("released") void host_released(void* address);

// The first is the same as UNSET_BYTE in write-log.ts.
enum { UNSET_BYTE = 0xF5, DELETED_BYTE = 0xF6 };

static bool reports;
bool __dicestep_reports_writes;

EXPORTED("report") void __dicestep_report(bool on, bool writes)
{
    reports = on;
    __dicestep_reports_writes = writes;
}

// What has no value holds nonsense, so that it cannot pass a test by luck.
void __dicestep_unset(char* from, char* to)
{
    memset(from, UNSET_BYTE, to - from);
    if (__dicestep_reports_writes)
        host_unset(from, to - from);
}

void __dicestep_declare(int slot, char* from, char* to, int is_new, int is_array)
{
    if (reports || is_array)
        host_declare(slot, from, to, is_array);
    if (is_new)
        __dicestep_unset(from, to);
}

bool __dicestep_branch(int unit, int index, bool value)
{
    return reports ? host_branch(unit, index, value) : value;
}

void __dicestep_result(int64_t bits)
{
    if (__dicestep_reports_writes)
        host_result(bits);
}

// The linker sends every call of these four here.
void* __real_malloc(size_t size);
void* __real_calloc(size_t count, size_t size);
void* __real_realloc(void* old, size_t size);
void __real_free(void* block);

static void* allocated(void* block, size_t size)
{
    if (block)
        host_allocated(block, size);
    return block;
}

void* __wrap_malloc(size_t size)
{
    char* block = __real_malloc(size);
    if (block)
        __dicestep_unset(block, block + size);
    return allocated(block, size);
}

void* __wrap_calloc(size_t count, size_t size) { return allocated(__real_calloc(count, size), count * size); }

void* __wrap_realloc(void* old, size_t size)
{
    void* block = __real_realloc(old, size);
    if (block)
    {
        host_freed(old);
        host_released(old);
    }
    return allocated(block, size);
}

// A small block is marked and kept from use for a while, so that a pointer to it can be told from a good one.
void __wrap_free(void* block)
{
    enum { KEPT = 256, LARGEST_KEPT = 16384 };
    static void* kept[KEPT];
    static unsigned next;
    if (!block)
        return;
    const size_t size = host_freed(block);
    if (size <= LARGEST_KEPT)
    {
        const bool writes = __dicestep_reports_writes;
        __dicestep_reports_writes = false;
        memset(block, DELETED_BYTE, (size + 3) & ~3);
        __dicestep_reports_writes = writes;
        void* oldest = kept[next % KEPT];
        kept[next++ % KEPT] = block;
        block = oldest;
    }
    host_released(block);
    __real_free(block);
}
