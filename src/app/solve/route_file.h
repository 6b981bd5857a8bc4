/* One line of a route file, as docs/routes.md describes it. */
#pragma once
#include "pecking/tools/search.h"

typedef enum {
    STEP_NOTHING,
    STEP_WAYPOINT,
    STEP_HOLD,
    STEP_SWITCH,
    STEP_FORM,
    STEP_DROP,
    STEP_PECK,
    STEP_FIGHT,
    STEP_DRIVE,
    STEP_MARGIN /* the waypoint's, for all legs after it */
} StepKind;

typedef struct {
    StepKind kind;
    Waypoint waypoint;
    Cell cell; /* where a platform is driven */
    Form form;
    uint16_t buttons; /* those held, or the way to face before forming */
    int32_t amount;   /* ticks to hold, or hens to drop */
    char error[240];  /* empty when the line is sound */
} RouteStep;

/* Cuts the line up as it reads. */
RouteStep route_parse_line(char *line, const Level *level);
