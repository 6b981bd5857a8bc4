#include "app/bench/peak_memory.h"

#if defined(_WIN32)
#define PSAPI_VERSION 2 /* in kernel32, so there is nothing more to link */
#include <windows.h>

#include <psapi.h>

uint64_t peak_memory(void) {
    PROCESS_MEMORY_COUNTERS counters;
    return GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters)
               ? counters.PeakWorkingSetSize
               : 0;
}

#elif defined(__EMSCRIPTEN__)
#include <emscripten/heap.h>

/* A WebAssembly memory only ever grows. */
uint64_t peak_memory(void) {
    return emscripten_get_heap_size();
}

#else
#include <sys/resource.h>

#ifdef __APPLE__
enum { BYTES_PER_UNIT = 1 };
#else
enum { BYTES_PER_UNIT = 1024 };
#endif

uint64_t peak_memory(void) {
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? (uint64_t)usage.ru_maxrss * BYTES_PER_UNIT : 0;
}
#endif
