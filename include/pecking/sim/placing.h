/* Starting somewhere other than the level's start, for designers who try out one part of it. */
#pragma once
#include "pecking/sim/world.h"

/* Whether a hen whose feet are here is inside the map, clear of walls and of the doors that start
 * shut, and over a floor with no spikes or water on the way down. */
bool level_has_footing(const Level *level, Point feet);

/* A copy of the level, for level_destroy, whose first leader starts in this cell with a flock of
 * `hens`, counting herself, or as many as the limit on hens leaves room for. So a restart or a
 * retry comes back here. NULL when the cell is off the map or a wall, or memory runs out. */
Level *level_starting_at(const Level *level, int32_t column, int32_t row, int32_t hens);

/* A copy of `edited`, for level_destroy, that starts with the flocks of a world of `before`, or of
 * an earlier result. Each keeps its size and its cell, as a line, and the heaps that it has woken
 * are smaller by as much. A flock whose footing has gone is left out. NULL when that is the focus,
 * when the result would pass a limit, or when memory runs out. */
Level *level_resuming(const Level *edited, const Level *before, const World *world);

/* For level_destroy. NULL when out of memory. */
Level *level_copy(const Level *level);
