// The parts of the C library that DiceStep supplies, or that this target lacks.
#include <stdio.h>
#include <time.h>

#define FROM_HOST(name) __attribute__((import_module("host"), import_name(name)))
// A student's own function of the same name wins.
#define REPLACEABLE __attribute__((weak))

FROM_HOST("rand") int host_rand(void);
FROM_HOST("srand") void host_srand(unsigned seed);
FROM_HOST("sleep") void host_sleep(double seconds);
FROM_HOST("system") void host_system(const char* command);

REPLACEABLE int rand(void) { return host_rand(); }
REPLACEABLE void srand(unsigned seed) { host_srand(seed); }
REPLACEABLE long random(void) { return host_rand(); }
REPLACEABLE void srandom(unsigned seed) { host_srand(seed); }

REPLACEABLE int system(const char* command)
{
    host_system(command);
    return 0;
}

// Sleeping only moves the program's clock on.
REPLACEABLE unsigned sleep(unsigned seconds)
{
    host_sleep(seconds);
    return 0;
}

REPLACEABLE int usleep(unsigned microseconds)
{
    host_sleep(microseconds / 1e6);
    return 0;
}

REPLACEABLE int nanosleep(const struct timespec* length, struct timespec* left)
{
    host_sleep(length->tv_sec + length->tv_nsec / 1e9);
    return 0;
}

REPLACEABLE int getpid(void) { return 4242; }

REPLACEABLE clock_t clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * (clock_t)1000000000 + now.tv_nsec;
}

// What was printed just before a crash must not be lost in a buffer.
__attribute__((constructor(101))) static void show_output_at_once(void) { setvbuf(stdout, NULL, _IONBF, 0); }
