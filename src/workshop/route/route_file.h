/* One line of a route file, as docs/routes.md describes it. */
#pragma once
#include "pecking/tools/search.h"

typedef enum { STEP_NOTHING, STEP_WAYPOINT, STEP_WAIT, STEP_SWITCH } StepKind;

typedef struct {
    StepKind kind;
    Waypoint waypoint;
    int32_t wait_ticks;
    char error[240]; /* empty when the line is sound */
} RouteStep;

/* Cuts the line up as it reads. */
RouteStep route_parse_line(char *line, const Level *level);
