/* What the picture, the camera, the HUD and the music all ask about bosses. */
#pragma once
#include "pecking/sim/observe.h"
#include "pecking/sim/surroundings.h"
#include "pecking/view/geometry.h"

#define BOSS_FURTHEST_FALL (24 * TILE_UNITS)

/* From a boss's defeat until what is left of him hits the ground, and until all is still. */
enum { BOSS_CRASH_TICKS = 84, BOSS_DEFEAT_TICKS = 200 };

/* The foe who is a boss, roused, near the firefly and not long beaten. Else, and once the
 * level is won, NO_FOE. */
int32_t showdown_boss(const World *world);

/* The floor under him, or a place BOSS_FURTHEST_FALL below. A beaten airship looks a little way
 * ahead for level ground, so that its crash is not lost in a pit. */
Vec2 showdown_ground(const World *world, const FoeInfo *boss);

/* The way that an airship's chase goes: -1 or 1. */
int32_t showdown_chase_heading(const World *world, int32_t foe);
/* How far along the airship's way a place is, from 0 at its mooring to 1 where it is wrecked. */
float showdown_chase_progress(const World *world, int32_t foe, Point place);
