/* What the searches for mistakes of design share. They run on a level that has loaded, take time
 * in proportion to its size, and warn only of what is certain. */
#pragma once
#include "formats/level/parts.h"

typedef struct {
    const Level *level;
    Level ground; /* only a map: the level's, with platforms and the tops of doors as tiles */
    int32_t hens;
} Review;

/* Where something that is not steered ends its fall: over a floor, a hazard or the pit. */
int32_t review_landing_row(const Review *review, int32_t column, int32_t row);
/* "spikes", "water" or "pit" when the cell is that or the fall from it ends there, else NULL. */
const char *review_danger(const Review *review, int32_t column, int32_t row);

/* Any entity may be given. */
void review_device(const Field *item, const Entity *entity, const Review *review);
void review_boss(const Field *item, const Entity *entity, const Review *review);
/* That each `target` and `id` finds its match. */
void review_wiring(const Field *entities, const Review *review);
/* That no coop is walled in. */
void review_reach(const Field *entities, const Level *level);
