/* A run that is put together step by step, from a route or from what a search has found. A call
 * that returns false has printed why, with the file and line. */
#pragma once
#include "app/solve/route_file.h"
#include "pecking/formats/replay.h"

/* As search_leg, with its own idea of when to give up. */
typedef Leg LegFinder(void *context, World *world, const Waypoint *waypoint);

typedef struct {
    /* Given by the caller. */
    const char *path; /* that messages name */
    LegFinder *find_leg;
    void *context;
    Margin margin; /* of every leg, until the route asks for another */
    bool perfect;  /* a step that costs a hen fails */
    FILE *log;     /* is told where the flock is after each step, unless it is NULL */

    /* The search has a world of its own, so that the recorded one is only ever stepped. */
    World *recorded, *searched;
    Recorder recorder;
    int line;       /* 0 outside a route */
    int32_t states; /* explored for the last step */
} Journey;

/* Close it either way. */
bool journey_open(Journey *journey, const Level *level);
void journey_close(Journey *journey);

/* Takes every step of the route in the file at `path`. It need not end in a win. */
bool journey_follow_route(Journey *journey);
bool journey_take_step(Journey *journey, const RouteStep *step);
/* Plays the inputs of a leg that was found, and frees them. */
bool journey_play(Journey *journey, Leg leg);

/* Always false. */
__attribute__((format(printf, 2, 3))) bool journey_fail(const Journey *journey, const char *format,
                                                        ...);
