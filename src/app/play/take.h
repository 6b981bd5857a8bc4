/* One attempt at a level: its world, the past that it can be rewound through, and its recording,
 * all kept in step. */
#pragma once
#include "app/play/course.h"
#include "pecking/sim/rewind.h"

typedef struct {
    World *world;
    Level *level;   /* its own copy of the course's, as it is played */
    Rewind *rewind; /* NULL in a brawl */
    Recorder recorder;
    bool is_recorded;        /* for a file, or in the campaign for its ghost */
    const char *record_path; /* NULL when no file is wanted */
    bool unsaved;
    int32_t ticks_rewinding; /* without a step between */
    int32_t ticks_lost;      /* at least so many have passed since the level was lost */
} Take;

/* The course must outlive it. It takes over `resumed`, a result of level_resuming or NULL. A run
 * that starts in the middle is not recorded: no replay could play it from the level's file.
 * A rescue is played with these assists, unless a replay brings its own.
 * False on failure, with the cause in SDL_GetError; close it even so. */
bool take_open(Take *take, const Course *course, Level *resumed, uint32_t seed, uint32_t assists);
void take_close(Take *take);

bool take_is_brawl(const Take *take);
/* A rescue is won, or a brawl's bell has rung. */
bool take_is_over(const Take *take);

/* The level was lost so long ago that going on would push that moment out of the history. */
bool take_must_wait(const Take *take);
void take_step(Take *take, Input input);
/* For a brawl. */
void take_step_together(Take *take, Inputs inputs);
/* One tick of rewinding. Returns the ticks undone: 0 when it can go no further back. */
int32_t take_step_back(Take *take);

/* Writes the recording, if one is wanted and has changed. False when it has said why it cannot. */
bool take_save(Take *take);

/* All that has been played, which the take owns. NULL unless it was recorded from the start. */
const Replay *take_whole_run(Take *take);

/* On the tick of the win. */
Score take_score(const Take *take);
