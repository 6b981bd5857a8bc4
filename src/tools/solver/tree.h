/* Every state that was kept, as the stride that led to it. Only some have a snapshot: the others
 * are played again from the nearest that has, so memory does not grow with the crowd. */
#pragma once
#include "tools/solver/stride.h"

enum { ROOT = 0 };

typedef struct {
    int32_t parent;
    Steps steps;
    Progress progress;
    int32_t record; /* in the archive */
    bool thorough;  /* the usual strides are tried by another in its situation */
    bool explored;
    int32_t next_kept; /* the node whose snapshot is the next newer */
    size_t snapshot_size;
    void *snapshot;
} Node;

typedef struct {
    Node *nodes;
    int32_t count;
    int32_t oldest_kept, newest_kept; /* ROOT for none, since its own is never given up */
    size_t bytes_kept, byte_budget;
} Tree;

/* Its root is this world. False when out of memory; destroy it either way. */
bool tree_create(Tree *tree, const World *world, int32_t capacity, size_t byte_budget);
void tree_destroy(Tree *tree);

enum { TREE_OUT_OF_MEMORY = -1 };
/* Puts the world in the node's state, and returns the ticks that took. Threads may share this. */
int32_t tree_visit(const Tree *tree, int32_t node, World *world);

/* Takes over the snapshot of a node that has none, and frees the oldest that no longer fit. */
void tree_keep(Tree *tree, int32_t node, void *snapshot, size_t size);

/* From the root to the node, then nothing for `idle_ticks`. NULL when out of memory. */
Input *tree_inputs(const Tree *tree, const Node *last, int32_t idle_ticks, int32_t *ticks);
