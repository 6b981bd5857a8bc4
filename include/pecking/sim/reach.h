/* Tells a jump that the ground makes hard from one that was merely made large, by trying the same
 * crossing with a weaker leader. It only reads the world. */
#pragma once
#include "pecking/sim/world.h"

/* No jump on a campaign level's main path needs more of the leader's reach than this. */
enum { FAIR_REACH_PERCENT = 85 };

typedef struct {
    MemberId hen;
    Point from, to;
    int32_t leftmost, rightmost; /* the x of other places on that ledge to jump from */
    int32_t boost, drift, wind;  /* as she left it */
} Jump;

enum { MAX_WATCHED_JUMPS = 4 };

/* The jumps of lines, and the leaps from towers and bridges. Start it zeroed. */
typedef struct {
    Jump jumps[MAX_WATCHED_JUMPS]; /* first those that have just landed, then those in the air */
    int32_t landed, count;
} JumpWatch;

/* Call it after every step. */
void jump_watch_step(JumpWatch *watch, const World *world);

/* Whether a leader whose jump has only so much of its height and length could get from the one
 * ledge to the other. Ask in the tick of the landing: platforms count as standing where they are.
 */
bool jump_is_within(const World *world, const Jump *jump, int32_t percent);
