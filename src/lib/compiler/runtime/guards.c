// The quick half of each guard in guards.ts, and of each point in points.ts. The host hears only what may matter.
#include <stdbool.h>
#include <stdint.h>

#define FROM_HOST(name) __attribute__((import_module("host"), import_name(name)))
#define EXPORTED(name) __attribute__((export_name(name)))

FROM_HOST("alarm") void __dicestep_alarm(int id, const void* address, int index, int stride);
FROM_HOST("point") int host_point(int id, int value, int a, int b);

// The first is the same as NULL_PAGE in memory.ts, and the words are made of the bytes in recording.c.
enum { NULL_PAGE = 4096, WASM_PAGE = 65536 };
static const uint32_t UNSET_WORD = 0xF5F5F5F5, DELETED_WORD = 0xF6F6F6F6;

void __dicestep_value(int id, const void* address, int size)
{
    if (size == 1 ? *(const uint8_t*)address == (uint8_t)UNSET_WORD : *(const uint32_t*)address == UNSET_WORD)
        __dicestep_alarm(id, address, 0, 0);
}

void __dicestep_pointer(int id, uintptr_t address)
{
    if (address < (uintptr_t)__builtin_frame_address(0) ||
        (address / WASM_PAGE < __builtin_wasm_memory_size(0) && *(const uint32_t*)(address & ~3) == DELETED_WORD))
        __dicestep_alarm(id, (void*)address, 0, 0);
}

void __dicestep_alarm_if(int id, bool condition)
{
    if (condition)
        __dicestep_alarm(id, 0, 0, 0);
}

// Points share these, so the host checks again.
static bool watched[4093], watches_all;

EXPORTED("watch") void __dicestep_watch(int id)
{
    *(id < 0 ? &watches_all : &watched[id % sizeof watched]) = true;
}

int __dicestep_point(int id, int value, int a, int b)
{
    return watches_all || watched[id % sizeof watched] ? host_point(id, value, a, b) : value;
}
