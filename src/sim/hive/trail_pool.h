/* Trails outlive their leaders. When one merges, sleeps or slips, her trail is closed, and it is
 * kept for as long as any hen still rides it out. Nobody has to find a way of her own. */
#pragma once
#include "sim/hive/trail.h"

/* Always succeeds. If closed trails fill the pool, their riders are moved on at once. */
TrailId trail_open(World *world, const Body *body);

/* Followers will ride to `exit`, forward or back, and flutter from there to a place on `next`.
 * With NO_TRAIL as `next` only sleepers may be left on it. */
void trail_close(World *world, TrailId id, Cursor exit, TrailId next, Cursor next_cursor);

/* Keeps a closed trail, and those that it leads to, through this tick's sweep. */
void trail_mark_ridden(World *world, TrailId id);
/* Frees the closed trails that nobody has ridden since the last sweep. */
void trails_sweep(World *world);
