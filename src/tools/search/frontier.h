/* The states that a search has yet to explore, cheapest first, and those it has seen. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t cost;
    int32_t node;
} Candidate;

typedef struct {
    Candidate *heap;
    int32_t count;
    uint64_t *seen; /* open addressing; 0 is empty */
    uint32_t seen_size;
} Frontier;

/* With room for so many pushes, and so many keys seen. False when out of memory. */
bool frontier_create(Frontier *frontier, int32_t capacity);
void frontier_destroy(Frontier *frontier);

void frontier_push(Frontier *frontier, Candidate candidate);
/* The count must be above 0. */
int32_t frontier_pop(Frontier *frontier);

/* True the first time that it is given a key. */
bool frontier_is_new(Frontier *frontier, uint64_t key);
