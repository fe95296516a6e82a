// The stock C++ library for this target was built without exceptions. This file adds the
// Itanium ABI's functions for one thread, and tells the host about every throw and catch.
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <ios>
#include <new>
#include <stdexcept>
#include <string>
#include <typeinfo>

#define FROM_HOST(name) __attribute__((import_module("host"), import_name(name)))
FROM_HOST("threw") void host_threw(const char* mangled_type, const char* message, bool again);
FROM_HOST("caught") void host_caught();
FROM_HOST("mute") void host_mute(bool on);

// The WebAssembly tag that the compiler's catch instructions name.
asm(".globl __cpp_exception\n.tagtype __cpp_exception i32\n__cpp_exception:\n");

// libc++abi still has its type matching; this is the private class that offers it.
namespace __cxxabiv1
{
struct __shim_type_info : std::type_info
{
    ~__shim_type_info() override;
    virtual void noop1() const;
    virtual void noop2() const;
    virtual bool can_catch(const __shim_type_info* thrown, void*& object) const = 0;
};
}

namespace
{
using TypeInfo = __cxxabiv1::__shim_type_info;
using Destructor = void* (*)(void*);

// Sits in memory just before the thrown object.
struct alignas(16) Header
{
    const TypeInfo* type = nullptr;
    Destructor destroy = nullptr;
    void* as_caught = nullptr; // The object, adjusted to the handler's base class.
    int owners = 0;

    void* object() { return this + 1; }
    static Header* of(void* object) { return static_cast<Header*>(object) - 1; }
};

struct Handling
{
    Header* exception;
    Handling* outer;
};

Handling* innermost_handling = nullptr;
unsigned in_flight = 0;

template <typename Wanted> Wanted* as(Header* exception)
{
    void* object = exception->object();
    const auto& wanted = static_cast<const TypeInfo&>(typeid(Wanted));
    return wanted.can_catch(exception->type, object) ? static_cast<Wanted*>(object) : nullptr;
}

const char* message_of(Header* exception)
{
    static char digits[16];
    if (auto* standard = as<std::exception>(exception))
        return standard->what();
    if (auto* text = as<std::string>(exception))
        return text->c_str();
    if (*exception->type == typeid(const char*))
        return *static_cast<const char**>(exception->object());
    if (auto* number = as<int>(exception))
        return snprintf(digits, sizeof digits, "%d", *number), digits;
    return "";
}

[[noreturn]] void launch(Header* exception, bool again)
{
    exception->owners++;
    exception->as_caught = exception->object();
    in_flight++;
    // The program itself does not call what() here, so its lines must not show.
    host_mute(true);
    const char* message = message_of(exception);
    host_mute(false);
    host_threw(exception->type->name(), message, again);
    __builtin_wasm_throw(0, exception);
    __builtin_unreachable();
}

void disown(Header* exception)
{
    if (--exception->owners > 0)
        return;
    if (exception->destroy)
        exception->destroy(exception->object());
    free(exception);
}

// Reads the variable-length integers of a function's exception table.
struct TableReader
{
    const uint8_t* at;

    intptr_t read(bool is_signed = false)
    {
        uintptr_t value = 0;
        unsigned bits = 0;
        uint8_t byte;
        do
        {
            byte = *at++;
            value |= uintptr_t(byte & 0x7f) << bits;
            bits += 7;
        } while (byte & 0x80);
        const bool negative = is_signed && (byte & 0x40) && bits < 32;
        return negative ? value | (~uintptr_t(0) << bits) : value;
    }
};
}

extern "C"
{
// A landing pad fills in the first two fields, and reads back which of its handlers to run.
struct
{
    uintptr_t pad_index;
    const uint8_t* table;
    intptr_t selector;
} __wasm_lpad_context;

int _Unwind_CallPersonality(void* thrown) noexcept
{
    const uint8_t ABSENT = 0xff;
    auto* exception = static_cast<Header*>(thrown);
    auto& pad = __wasm_lpad_context;
    pad.selector = 0;

    TableReader table{pad.table + 1};
    const uint8_t* types_end = nullptr;
    if (*table.at++ != ABSENT)
    {
        const intptr_t distance = table.read();
        types_end = table.at + distance;
    }
    table.at++; // The encoding of call sites, which is always the same.
    const intptr_t sites_length = table.read();
    const uint8_t* actions = table.at + sites_length;

    intptr_t first_action = 0;
    for (uintptr_t site = 0; site <= pad.pad_index; site++)
    {
        table.read();
        first_action = table.read();
    }

    const uint8_t* action = first_action ? actions + first_action - 1 : nullptr;
    while (action)
    {
        TableReader record{action};
        const intptr_t type_index = record.read(true);
        const uint8_t* link = record.at;
        const intptr_t distance = record.read(true);
        action = distance ? link + distance : nullptr;
        if (type_index <= 0)
            continue;

        const TypeInfo* wanted; // Null for catch (...).
        memcpy(&wanted, types_end - type_index * sizeof wanted, sizeof wanted);
        void* object = exception->object();
        if (wanted && !wanted->can_catch(exception->type, object))
            continue;
        exception->as_caught = object;
        pad.selector = type_index;
        break;
    }
    return 0;
}

void* __cxa_allocate_exception(size_t size) noexcept
{
    // Enough to throw bad_alloc when the heap is full. It is never given to free.
    static struct { Header header; char object[64]; } spare;
    void* memory = malloc(sizeof(Header) + size);
    if (!memory && size > sizeof spare.object)
        abort();
    Header* header = new (memory ? memory : &spare) Header;
    header->owners = memory ? 0 : 1;
    return header->object();
}

void __cxa_free_exception(void* object) noexcept
{
    if (Header::of(object)->owners == 0)
        free(Header::of(object));
}

__cxxabiv1::__cxa_exception* __cxa_init_primary_exception(void* object, std::type_info* type, Destructor destroy) noexcept
{
    Header* header = Header::of(object);
    header->type = static_cast<TypeInfo*>(type);
    header->destroy = destroy;
    return reinterpret_cast<__cxxabiv1::__cxa_exception*>(header);
}

[[noreturn]] void __cxa_throw(void* object, std::type_info* type, Destructor destroy)
{
    __cxa_init_primary_exception(object, type, destroy);
    launch(Header::of(object), false);
}

[[noreturn]] void __cxa_rethrow()
{
    if (!innermost_handling)
        std::terminate();
    launch(innermost_handling->exception, true);
}

void* __cxa_get_exception_ptr(void* thrown) noexcept { return static_cast<Header*>(thrown)->as_caught; }

void* __cxa_begin_catch(void* thrown) noexcept
{
    // Handlers nest only as deep as calls do, and the heap may be full.
    static Handling handlings[8192];
    Handling* handling = innermost_handling ? innermost_handling + 1 : handlings;
    *handling = {static_cast<Header*>(thrown), innermost_handling};
    innermost_handling = handling;
    in_flight--;
    host_caught();
    return handling->exception->as_caught;
}

void __cxa_end_catch()
{
    Header* exception = innermost_handling->exception;
    innermost_handling = innermost_handling->outer;
    disown(exception);
}

// For exception_ptr.
void* __cxa_current_primary_exception() noexcept
{
    if (!innermost_handling)
        return nullptr;
    innermost_handling->exception->owners++;
    return innermost_handling->exception->object();
}

void __cxa_rethrow_primary_exception(void* object)
{
    if (object)
        launch(Header::of(object), true);
}

void __cxa_increment_exception_refcount(void* object) noexcept
{
    if (object)
        Header::of(object)->owners++;
}

void __cxa_decrement_exception_refcount(void* object) noexcept
{
    if (object)
        disown(Header::of(object));
}

unsigned __cxa_uncaught_exceptions() noexcept { return in_flight; }
bool __cxa_uncaught_exception() noexcept { return in_flight > 0; }

[[noreturn]] void __cxa_bad_cast() { throw std::bad_cast(); }
[[noreturn]] void __cxa_bad_typeid() { throw std::bad_typeid(); }
[[noreturn]] void __cxa_throw_bad_array_new_length() { throw std::bad_array_new_length(); }

// Where the prebuilt library would throw (stoi, substr and so on), it calls this with the type's name.
[[noreturn]] void library_gives_up(const char* format, ...) asm("_ZNSt3__222__libcpp_verbose_abortEPKcz");
void library_gives_up(const char* format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const auto names = [format](const char* type) { return strncmp(format, type, strlen(type)) == 0; };
    if (names("out_of_range"))
        throw std::out_of_range(va_arg(arguments, const char*));
    if (names("invalid_argument"))
        throw std::invalid_argument(va_arg(arguments, const char*));
    if (names("length_error"))
        throw std::length_error(va_arg(arguments, const char*));
    if (names("overflow_error"))
        throw std::overflow_error(va_arg(arguments, const char*));
    if (names("runtime_error"))
        throw std::runtime_error(va_arg(arguments, const char*));
    if (names("ios_base::failure"))
        throw std::ios_base::failure(va_arg(arguments, const char*));
    if (names("bad_alloc"))
        throw std::bad_alloc();
    vfprintf(stderr, format, arguments);
    abort();
}
}

void* operator new(size_t size, const std::nothrow_t&) noexcept { return malloc(size ? size : 1); }
void* operator new[](size_t size, const std::nothrow_t&) noexcept { return malloc(size ? size : 1); }

void* operator new(size_t size)
{
    void* memory = operator new(size, std::nothrow);
    if (!memory)
        throw std::bad_alloc();
    return memory;
}
