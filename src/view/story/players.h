/* Who and what is on the stage. Each is a function of the time alone. */
#pragma once
#include "view/story/stage.h"

void play_prop(const Stage *stage, const char *sprite, Placement placement);
void play_bang(const Stage *stage, Placement placement);
/* These have a shadow while they are near the ground. */
void play_hen(const Stage *stage, HenPose pose, Placement feet);
void play_fox(const Stage *stage, FoePose pose, Placement feet);
void play_flying_owlet(const Stage *stage, int32_t nth, Vec2 at, float t);
/* Its glow is from 0 to 1. */
void play_firefly(const Stage *stage, Placement centre, float glow, float seconds);

/* As he holds himself in play, so long into this mood. Pace 1 is a trot. */
FoePose fox_pose(FoeMood mood, float pace, float seconds);
HenPose hen_pose_panicking(int32_t number, float seconds);

typedef struct {
    float x;
    float pace, squash;           /* about 1 for a walk, and for a hard landing */
    float since_kick, since_roar; /* in seconds; below 0 when it is still to come */
} GiantPose;

/* She faces right, with her rider and the firefly. */
void play_giant(const Stage *stage, GiantPose pose, float seconds);

enum { LIT_LEFT = 1, LIT_DOOR = 2, LIT_RIGHT = 4, LIT_ALL = 7 };
#define COOP_SILL 12.0F

void play_coop(const Stage *stage, Placement foot, unsigned lit, float night);
/* By the middle of its balloon, with a rope let down to the knot. */
void play_airship(const Stage *stage, Placement middle, Vec2 knot, float seconds);

/* Things that fly out from a place, fall, and shrink away. */
typedef struct {
    const char *sprite;
    int32_t count;
    float reach, fall; /* in units */
    float size, seconds;
    SDL_Color tint;
} Spray;

extern const Spray feather_spray, dust_spray, spark_spray;

/* Nothing is drawn before an age of 0, or after its time. */
void play_spray(const Stage *stage, Spray spray, Vec2 from, float age);
void play_snores(const Stage *stage, Vec2 from, float seconds);
/* An exclamation mark that pops up, and is gone within a second. */
void play_alarm(const Stage *stage, Vec2 foot, float age);
/* Where something has vanished into the sky. */
void play_twinkle(const Stage *stage, Vec2 at, float age);
