/* What a leg asks, judged on the world as it is now: how far is left, and whether it is lost. */
#pragma once
#include "pecking/sim/observe.h"
#include "pecking/sim/reach.h"
#include "tools/search/distance_field.h"

typedef struct {
    World *world;
    const Waypoint *waypoint;
    WorldInfo start;
    Form form; /* the focus flock's at the start */
    DistanceField fields[WAYPOINT_MAX_CELLS], partner_field;
} Quest;

/* What has happened since the start that a world does not tell. */
typedef struct {
    int32_t cells_passed;
    int32_t mishaps; /* hens snatched or cut off, which others who wake must not hide */
    int32_t tiles_gone, foes_routed;
    JumpWatch jumps;      /* only in a leg that asks for a margin */
    int32_t landing_tick; /* of the focus leader's last jump, by the world's clock */
} Progress;

/* The world is in play. False when out of memory; release it either way. */
bool quest_start(Quest *quest, World *world, const Waypoint *waypoint);
void quest_release(Quest *quest);

/* Steps the world. False when the leg has failed, and then nothing below may be asked. */
bool quest_step(const Quest *quest, Progress *progress, uint16_t buttons);

/* The focus leader's feet, or the base of a form that moves as one body. */
Point quest_place(const Quest *quest);
/* Round walls and ignoring gravity, and how much of that the form covers in a tick. */
int32_t quest_subunits_left(const Quest *quest, Progress progress);
int32_t quest_speed(const Quest *quest);
/* Whether the focus leader seems to be falling to her loss, in a leg that wants none. */
bool quest_looks_doomed(const Quest *quest);
bool quest_has_arrived(const Quest *quest, Progress progress);

enum { CANNOT_STOP = -1 };
/* After arriving: the ticks with nothing held that end the leg, or CANNOT_STOP, since the next leg
 * must not start from a state that is already doomed. It steps the world to find out. */
int32_t quest_try_stopping(const Quest *quest, Progress progress);
