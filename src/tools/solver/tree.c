#include "tools/solver/tree.h"
#include <stdlib.h>

bool tree_create(Tree *tree, const World *world, int32_t capacity, size_t byte_budget) {
    *tree = (Tree){.nodes = calloc((size_t)capacity, sizeof(Node)), .byte_budget = byte_budget};
    if (!tree->nodes) {
        return false;
    }
    Node *root = &tree->nodes[tree->count++];
    root->snapshot = malloc(world_snapshot_size(world));
    if (root->snapshot) {
        world_save(world, root->snapshot);
    }
    return root->snapshot != NULL;
}

void tree_destroy(Tree *tree) {
    for (int32_t i = 0; i < tree->count; i++) {
        free(tree->nodes[i].snapshot);
    }
    free(tree->nodes);
}

int32_t tree_visit(const Tree *tree, int32_t node, World *world) {
    size_t depth = 0;
    for (int32_t at = node; !tree->nodes[at].snapshot; at = tree->nodes[at].parent) {
        depth++;
    }
    int32_t *path = calloc(depth + 1, sizeof *path);
    if (!path) {
        return TREE_OUT_OF_MEMORY;
    }
    for (size_t i = 0; i < depth; i++, node = tree->nodes[node].parent) {
        path[i] = node;
    }
    world_restore(world, tree->nodes[node].snapshot);
    int32_t ticks = 0;
    while (depth > 0) {
        const Steps *steps = &tree->nodes[path[--depth]].steps;
        steps_repeat(steps, world);
        ticks += steps_ticks(steps);
    }
    free(path);
    return ticks;
}

void tree_keep(Tree *tree, int32_t node, void *snapshot, size_t size) {
    tree->nodes[node].snapshot = snapshot;
    tree->nodes[node].snapshot_size = size;
    tree->bytes_kept += size;
    if (tree->oldest_kept == ROOT) {
        tree->oldest_kept = node;
    } else {
        tree->nodes[tree->newest_kept].next_kept = node;
    }
    tree->newest_kept = node;
    while (tree->bytes_kept > tree->byte_budget) {
        Node *oldest = &tree->nodes[tree->oldest_kept];
        free(oldest->snapshot);
        oldest->snapshot = NULL;
        tree->bytes_kept -= oldest->snapshot_size;
        tree->oldest_kept = oldest->next_kept;
    }
}

Input *tree_inputs(const Tree *tree, const Node *last, int32_t idle_ticks, int32_t *ticks) {
    int32_t end = 0;
    for (const Node *node = last; node != &tree->nodes[ROOT]; node = &tree->nodes[node->parent]) {
        end += steps_ticks(&node->steps);
    }
    *ticks = end + idle_ticks;
    Input *inputs = calloc((size_t)*ticks + 1, sizeof *inputs);
    for (const Node *node = last; inputs && end > 0; node = &tree->nodes[node->parent]) {
        end -= steps_ticks(&node->steps);
        steps_spell_out(&node->steps, inputs + end);
    }
    return inputs;
}
