// Tells the host what a program does to its memory, while a run is being recorded.
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define FROM_HOST(name) __attribute__((import_module("host"), import_name(name)))
#define EXPORTED(name) __attribute__((export_name(name)))

FROM_HOST("declare") void host_declare(int slot, char* from, char* to);
FROM_HOST("branch") bool host_branch(int unit, int index, bool value);
FROM_HOST("result") void host_result(int64_t bits);
FROM_HOST("unset") void host_unset(void* address, size_t size);
FROM_HOST("allocated") void host_allocated(void* address, size_t size);
FROM_HOST("freed") void host_freed(void* address);

// The same as UNSET_BYTE in write-log.ts.
enum { UNSET_BYTE = 0xF5 };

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

void __dicestep_declare(int slot, char* from, char* to, int is_new)
{
    if (reports)
        host_declare(slot, from, to);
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
    if (block && reports)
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
    if (block && reports)
        host_freed(old);
    return allocated(block, size);
}

void __wrap_free(void* block)
{
    if (reports)
        host_freed(block);
    __real_free(block);
}
