/* Who is near whom. Once a tick each team is sorted into a grid, and counted on each ledge. */
#pragma once
#include "sim/state.h"

void census_carve(Census *census, const World *world, Carver *carver);
/* Hens who are queued are left out. */
void census_take(World *world);

enum { MAX_NEIGHBOURS = 128 };

typedef struct {
    int32_t count;
    MemberId hens[MAX_NEIGHBOURS];
} Neighbours;

/* The hens of a team within so far each way of a point. In a thick crowd it gives only the best
 * ranked of each cell, so that a look around costs the same in any crowd. */
void neighbours_find(const World *world, int32_t team, Point centre, Point reach,
                     Neighbours *found);

static inline Presence *presence_on(const World *world, LedgeId ledge, int32_t team) {
    return &world->brawl.census.presence[ledge * TEAM_COUNT + team];
}
