/* Watches one attempt at a level or a brawl, and credits the player's achievements. */
#pragma once
#include "app/progress/achievements.h"
#include "app/progress/progress.h"
#include "pecking/sim/observe.h"

typedef enum { DEED_CORN, DEED_BLOCK, DEED_RESCUE, DEED_FOX, DEED_PROMOTION, DEED_COUNT } Deed;

typedef struct {
    int32_t tick;
    Deed deed;
} DatedDeed;

typedef struct {
    Achievements *achievements; /* NULL when this attempt earns nothing */
    /* The deeds of the run as it stands, which a rewind takes back. Only a count that passes the
     * highest so far is credited, so doing a thing again after a rewind adds nothing. */
    DatedDeed *log;
    int32_t log_count, log_room;
    int32_t counts[DEED_COUNT], credited[DEED_COUNT];
    bool gliding;
    int32_t take_off_tick, take_off_x;
    bool lost;
} Witness;

/* A trial in the editor earns nothing, nor does a level opened with a replay, even once the replay
 * is over. */
Witness witness_start(Achievements *achievements, const Course *course);
void witness_release(Witness *witness);

/* After each step of either mode, and each tick of rewinding. */
void witness_step(Witness *witness, const World *world);
void witness_rewound(Witness *witness, const World *world);
/* When a rescue is won, after progress_record_win. */
void witness_win(Witness *witness, const Progress *progress, const Course *course, Score score);

/* witness_step's half for a brawl, in which every player earns for all. */
void witness_brawl_step(Achievements *achievements, const World *world);
