// watch-memory.ts puts a call to one of these in place of each instruction that reads or writes memory.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define FROM_HOST(name) __attribute__((import_module("host"), import_name(name)))
#define TWIN(opcode) __attribute__((export_name("twin:" #opcode)))

FROM_HOST("wrote") void host_wrote(void* address, size_t size);
FROM_HOST("strayed") void host_strayed(const void* address);

FROM_HOST("busy") void host_busy(void);

extern bool __dicestep_reports_writes;

// The first is the same as NULL_PAGE in memory.ts.
enum { NULL_PAGE = 4096, WASM_PAGE = 65536 };

// WebAssembly lets a null pointer pass, and in some sandboxes its own trap for a wild one takes the whole tab down.
static inline __attribute__((always_inline)) void* checked(void* address, size_t size)
{
    uint64_t from = (uintptr_t)address;
    if (size > 0 && (from < NULL_PAGE || from + size > __builtin_wasm_memory_size(0) * WASM_PAGE))
    {
        host_strayed(address);
        __builtin_trap();
    }
    return address;
}

// The stack below this is still empty, so the next run need not wipe it.
static uintptr_t lowest_written = UINTPTR_MAX;

__attribute__((export_name("lowest_written"))) uintptr_t __dicestep_lowest_written(void) { return lowest_written; }

static inline __attribute__((always_inline)) void wrote(void* address, size_t size)
{
    if ((uintptr_t)address < lowest_written)
        lowest_written = (uintptr_t)address;
    if (__dicestep_reports_writes)
        host_wrote(address, size);
}

// The library has no hooks, and damaged memory can send it round a loop for ever.
static inline __attribute__((always_inline)) void count_load(void)
{
    static uint32_t loads;
    if (++loads % (1 << 20) == 0)
        host_busy();
}

#define LOAD(opcode, Given, Stored)                                         \
    TWIN(opcode) Given __dicestep_##opcode(uintptr_t base, uint32_t offset) \
    {                                                                       \
        count_load();                                                       \
        return *(Stored*)checked((void*)(base + offset), sizeof(Stored));   \
    }

LOAD(0x28, int32_t, int32_t)
LOAD(0x29, int64_t, int64_t)
LOAD(0x2a, float, float)
LOAD(0x2b, double, double)
LOAD(0x2c, int32_t, int8_t)
LOAD(0x2d, int32_t, uint8_t)
LOAD(0x2e, int32_t, int16_t)
LOAD(0x2f, int32_t, uint16_t)
LOAD(0x30, int64_t, int8_t)
LOAD(0x31, int64_t, uint8_t)
LOAD(0x32, int64_t, int16_t)
LOAD(0x33, int64_t, uint16_t)
LOAD(0x34, int64_t, int32_t)
LOAD(0x35, int64_t, uint32_t)

#define STORE(opcode, Given, Stored)                                                    \
    TWIN(opcode) void __dicestep_##opcode(uintptr_t base, Given value, uint32_t offset) \
    {                                                                                   \
        Stored* address = checked((void*)(base + offset), sizeof(Stored));              \
        *address = value;                                                               \
        wrote(address, sizeof(Stored));                                                 \
    }

STORE(0x36, int32_t, int32_t)
STORE(0x37, int64_t, int64_t)
STORE(0x38, float, float)
STORE(0x39, double, double)
STORE(0x3a, int32_t, int8_t)
STORE(0x3b, int32_t, int16_t)
STORE(0x3c, int64_t, int8_t)
STORE(0x3d, int64_t, int16_t)
STORE(0x3e, int64_t, int32_t)

// With this feature each is one instruction, and no call back into the library.
#define BULK __attribute__((target("bulk-memory")))

BULK TWIN(0xfc0a) void __dicestep_copy(void* to, void* from, size_t size)
{
    __builtin_memmove(checked(to, size), checked(from, size), size);
    wrote(to, size);
}

BULK TWIN(0xfc0b) void __dicestep_fill(void* to, int byte, size_t size)
{
    __builtin_memset(checked(to, size), byte, size);
    wrote(to, size);
}
