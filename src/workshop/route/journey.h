/* A route being followed. A step that returns false has printed why, with the file and line. */
#pragma once
#include "pecking/formats/replay.h"
#include "workshop/route/route_file.h"

/* The search has a world of its own, so that the recorded one is only ever stepped. */
typedef struct {
    World *recorded, *searched;
    Recorder recorder;
    const char *path;
    int line;
    int32_t states; /* explored for the last step */
} Journey;

bool journey_take_step(Journey *journey, const RouteStep *step);

/* Always false. */
__attribute__((format(printf, 2, 3))) bool journey_fail(const Journey *journey, const char *format,
                                                        ...);
