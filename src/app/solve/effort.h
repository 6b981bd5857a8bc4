/* All the searching of one `solve`: its limits, its threads, and its line of progress. */
#pragma once
#include "app/commands.h"
#include "pecking/tools/solver.h"

typedef struct {
    const SolveOptions *options;
    Crew *crew;
    uint64_t began, last_shown; /* in milliseconds */
    int32_t states;             /* of the searches that have ended */
    /* The last search, kept when it has failed to tell how near it came. */
    Solver *solver;
    Findings findings;
    bool was_for_a_waypoint;
} Effort;

/* False when out of memory; end it either way. */
bool effort_begin(Effort *effort, const SolveOptions *options);
void effort_end(Effort *effort);

/* A LegFinder whose context is an Effort. With no waypoint, the leg wins the level. */
Leg effort_find_leg(void *context, World *world, const Waypoint *waypoint);

double effort_seconds(const Effort *effort);
