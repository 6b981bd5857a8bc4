/* How a tick's events are felt: a short stop for the big blows, and each player's pad shaking.
 * It only reads the world. A stop puts ticks off and drops none, so runs and replays are as they
 * would be without it, and presses wait in the HiveController. */
#pragma once
#include "app/input/hive_controller.h"
#include "pecking/sim/world.h"

/* After a stop, so many ticks are played before there can be another. */
enum { LONGEST_STOP_TICKS = 6, STOP_REST_TICKS = 15 };

/* In hundredths of each motor's full strength. */
typedef struct {
    int32_t heavy, light;
    int32_t ticks;
} Rumble;

typedef struct {
    int32_t stop_ticks, rest_ticks;
    bool stopped;                 /* the picture must stay on the last tick */
    MemberId hens[MAX_PLAYERS];   /* the players' before that tick: a capture takes them away */
    Rumble rumbling[MAX_PLAYERS]; /* with the ticks that are left of it */
} Blows;

Blows blows_begin(const World *world);
/* Call first on each tick of play. When it says so, leave the tick at that. */
bool blows_stop_play(Blows *blows);
/* Call after each step. The controller is NULL when no pad is to shake. */
void blows_feel(Blows *blows, const World *world, const HiveController *controller);
