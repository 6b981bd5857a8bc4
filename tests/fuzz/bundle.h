/* One input of a fuzzer as several files, with a form feed between each and the next. */
#pragma once
#include <stddef.h>
#include <stdint.h>

enum { BUNDLE_MOST_PARTS = 7, BUNDLE_SEPARATOR = '\f' };

typedef struct {
    const uint8_t *bytes; /* inside the input */
    size_t size;
} Part;

/* There is at least one part. Those past the count are empty. */
typedef struct {
    Part parts[BUNDLE_MOST_PARTS];
    int count;
} Bundle;

Bundle bundle_of(const uint8_t *bytes, size_t size);

/* A copy with a NUL after it and no room to spare, for the caller to free. */
char *part_text(Part part);
/* An empty part stands for a file that is missing. */
void part_write(Part part, const char *path);
/* The same bytes always give the same seed. */
uint32_t part_seed(Part part);
