/* The rules of a Stampede that lie above its stages: the flock carried, the clock and the score. */
#pragma once
#include "pecking/sim/world.h"
#include "pecking/tools/stampede_stage.h"

enum {
    STAMPEDE_HEAP_TICKS = 2 * TICKS_PER_SECOND,
    STAMPEDE_CORN_TICKS = TICKS_PER_SECOND / 5,
    STAMPEDE_MOST_CARRIED_TICKS = 20 * TICKS_PER_SECOND,
    STAMPEDE_BONUS_SECONDS = 10 * 60,
    STAMPEDE_POINTS_A_SECOND = 100,
};

typedef enum {
    STAMPEDE_READY, /* the clock waits for the first button */
    STAMPEDE_RUNNING,
    STAMPEDE_ARRIVED, /* at a coop, with another stage to come */
    /* From here on the run is over. */
    STAMPEDE_HOME,
    STAMPEDE_OUT_OF_TIME,
    STAMPEDE_GIVEN_UP,
} StampedePhase;

typedef struct {
    uint32_t seed;
    StampedePhase phase;
    int32_t stage;        /* from 1 */
    int32_t set_out_with; /* the flock at this stage's start */
    int32_t flock;        /* now */
    int32_t ticks_left, ticks_run;
    int32_t ticks_given;  /* at this stage's start */
    int32_t ticks_earned; /* in this stage, by heaps and corn: the most that it has ever been */
} Stampede;

/* A run that has arrived at its first stage. */
Stampede stampede_start(uint32_t seed);
/* Moves a run that has arrived on to its next stage, which it returns. */
StampedeStage stampede_set_out(Stampede *run);

/* Call after every tick of play in the stage's world, backward ones too: the clock never runs
 * back, and nothing pays twice. `pressed` says whether the player holds anything. */
void stampede_tick(Stampede *run, const World *world, bool pressed);

static inline bool stampede_is_over(const Stampede *run) {
    return run->phase >= STAMPEDE_HOME;
}

/* The flock now, or the one that last reached a coop if that was larger. */
int32_t stampede_hens(const Stampede *run);
/* For coming home early; 0 for a run that has not. */
int32_t stampede_bonus(const Stampede *run);
/* The sum of those two. */
int32_t stampede_score(const Stampede *run);
