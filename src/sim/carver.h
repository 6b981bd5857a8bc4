/* Hands out pieces of a block. With no block it only measures. */
#pragma once
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *block;
    size_t used;
} Carver;

static inline void *carve(Carver *carver, int32_t count, size_t item_size) {
    void *piece = carver->block ? carver->block + carver->used : NULL;
    size_t words = ((size_t)count * item_size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    carver->used += words * sizeof(uint64_t);
    return piece;
}
