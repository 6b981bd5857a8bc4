/* Where the sleepers on floors are, so that a leader looks only at those near her.
 * A bucket chains heaps through next_heap, and a heap chains the hens on one point through
 * next_in_heap. Passing a heap of 100,000 thus costs as much as passing one hen. */
#pragma once
#include "sim/state.h"

/* Empties every bucket, in a cleared state. */
void roost_reset(World *world);

/* She becomes the first of the heap at her feet. */
void roost_add(World *world, MemberId hen);
/* Quickest for the first of a heap. */
void roost_remove(World *world, MemberId hen);

/* Takes a whole heap, given by its first hen, out of the roost, and puts it back on any point. */
void roost_lift_heap(World *world, MemberId first);
void roost_set_heap(World *world, MemberId first, Point to);

/* Lists in scratch.heaps the first hen of each heap with its feet in a box, and counts them. */
int32_t roost_find_heaps(World *world, Point top_left, Point bottom_right);
