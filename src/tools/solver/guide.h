/* The things in a level that are worth going to, and how far they are. It only orders the search:
 * what leads away from all of them is explored too, later. */
#pragma once
#include "pecking/sim/observe.h"
#include "tools/search/distance_field.h"

typedef struct {
    int32_t entity;
    EntityType type;
    Point feet;
    MemberId first_hen;  /* of a heap */
    DistanceField field; /* without steps once memory is spent; the way is then taken as straight */
} Landmark;

typedef struct {
    Landmark *landmarks; /* coops, then heaps, then owlets if they are wanted */
    int32_t count;
} Guide;

/* False when out of memory; destroy it either way. */
bool guide_create(Guide *guide, const World *world, bool wants_owlets);
void guide_destroy(Guide *guide);

enum { GUIDE_NOWHERE = 10000 * TILE };

/* In subunits, to the nearest coop, waiting heap or waiting owlet; or GUIDE_NOWHERE. */
int32_t guide_distance(const Guide *guide, const World *world, EntityType type, Point feet);
