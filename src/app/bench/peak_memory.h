#pragma once
#include <stdint.h>

/* The most bytes that this process has had in memory at once, or 0 if the system will not say. */
uint64_t peak_memory(void);
