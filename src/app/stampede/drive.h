/* The Stampede that is being played. It outlives the play screen of each of its stages. */
#pragma once
#include "app/screens/screen_stack.h"
#include "app/stampede/bests.h"

typedef struct {
    Stampede run;
    Course course; /* its stage */
    bool assisted; /* at any moment of the run */
    Bests bests;
    StampedeFile to_beat; /* the bests as the run began */
    /* The old run is still drawn while the picture fades, so a new one waits for its screen. */
    bool starts_anew;
    uint32_t next_seed;
    /* The time lately won, for the HUD, and the ticks since the last of it. */
    int32_t gain, gain_age;
} Drive;

enum { GAIN_SHOWN_TICKS = TICKS_PER_SECOND };

/* Where to go for a new run. */
Place drive_begin(Drive *drive, uint32_t seed);
/* Short enough to pass on to a friend. */
uint32_t drive_fresh_seed(Game *game);
/* For its play screen, as it opens. False on failure, with the cause in SDL_GetError. */
bool drive_next_stage(Game *game);
/* Call after each tick of play. */
void drive_tick(Game *game, const World *world);
/* Counts what a run that is under way has gathered so far, as it is left. */
void drive_leave(Drive *drive);
void drive_close(Drive *drive);

/* The best of this run's kind, before it. */
static inline BestRun drive_to_beat(const Drive *drive) {
    return drive->assisted ? drive->to_beat.best_assisted : drive->to_beat.best;
}

/* What the mode's menus offer. */
void choose_new_stampede(Screen *screen);
void choose_same_stampede(Screen *screen);
/* From the pause menu to the results. */
void choose_end_stampede(Screen *screen);
