/* How far each open cell is from one goal, round walls but ignoring gravity. Doors count as
 * open, and so does whatever the form can break. */
#pragma once
#include "pecking/tools/search.h"

typedef struct {
    const Level *level;
    int32_t *steps; /* for each cell: 1 at the goal, 0 where it cannot be reached, -1 in a wall */
} DistanceField;

/* `steps` is NULL when out of memory. */
DistanceField distance_field_create(const World *world, Form form, Cell goal);
void distance_field_destroy(DistanceField *field);

/* In subunits, from a hen's feet. */
int32_t distance_field_at(const DistanceField *field, Point feet);
