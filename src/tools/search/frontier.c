#include "tools/search/frontier.h"
#include <stdlib.h>

bool frontier_create(Frontier *frontier, int32_t capacity) {
    *frontier = (Frontier){.seen_size = 2 * (uint32_t)capacity + 1};
    frontier->heap = malloc((size_t)capacity * sizeof *frontier->heap);
    frontier->seen = calloc(frontier->seen_size, sizeof *frontier->seen);
    return frontier->heap && frontier->seen;
}

void frontier_destroy(Frontier *frontier) {
    free(frontier->heap);
    free(frontier->seen);
}

static bool comes_first(Candidate a, Candidate b) {
    return a.cost != b.cost ? a.cost < b.cost : a.node < b.node;
}

void frontier_push(Frontier *frontier, Candidate candidate) {
    int32_t at = frontier->count++;
    for (; at > 0 && comes_first(candidate, frontier->heap[(at - 1) / 2]); at = (at - 1) / 2) {
        frontier->heap[at] = frontier->heap[(at - 1) / 2];
    }
    frontier->heap[at] = candidate;
}

int32_t frontier_pop(Frontier *frontier) {
    Candidate *heap = frontier->heap;
    int32_t cheapest = heap[0].node;
    Candidate last = heap[--frontier->count];
    int32_t at = 0;
    for (int32_t child = 1; child < frontier->count; child = 2 * at + 1) {
        child += child + 1 < frontier->count && comes_first(heap[child + 1], heap[child]);
        if (!comes_first(heap[child], last)) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return cheapest;
}

bool frontier_is_new(Frontier *frontier, uint64_t key) {
    key |= 1;
    uint32_t slot = (uint32_t)(key % frontier->seen_size);
    while (frontier->seen[slot] != 0 && frontier->seen[slot] != key) {
        slot = (slot + 1) % frontier->seen_size;
    }
    bool is_new = frontier->seen[slot] == 0;
    frontier->seen[slot] = key;
    return is_new;
}
