/* Finds the inputs that take a flock from where it is to a waypoint, by trying short held actions
 * on the real simulation. The same world and waypoint always give the same inputs. */
#pragma once
#include "pecking/sim/world.h"

typedef struct {
    int32_t column, row;
} Cell;

enum { WAYPOINT_MAX_CELLS = 8 };

typedef enum {
    ARRIVAL_SAFE,    /* she stands in the last cell, and could stop safely */
    ARRIVAL_AT_REST, /* she has stopped there */
    ARRIVAL_PASSING, /* she only touches it, in the air or at full speed */
} Arrival;

/* What is asked of the jumps on the way. Each asks for all that those before it do. */
typedef enum {
    MARGIN_NONE,
    MARGIN_REACH,  /* none needs more than FAIR_REACH_PERCENT: see reach.h */
    MARGIN_TIMING, /* each may be pressed a little early or late: see timing.h */
} Margin;

/* The flock keeps the form that it has, unless that ends by itself. A line may use a tower. */
typedef struct {
    /* The focus leader, or her form, passes through these in order. */
    Cell cells[WAYPOINT_MAX_CELLS];
    int32_t cell_count;
    bool has_partner; /* another leader must then stand in `partner` */
    Cell partner;
    int32_t hens;   /* the focus flock must then have at least so many */
    int32_t losses; /* so many hens must be lost on the way; no more may be */
    bool wins;      /* the leg ends when the level is won, with the last cell as a guide */
    Arrival arrival;
    Margin margin;
} Waypoint;

typedef enum { SEARCH_FOUND, SEARCH_GAVE_UP, SEARCH_OUT_OF_MEMORY } SearchOutcome;

typedef struct {
    SearchOutcome outcome;
    Input *inputs; /* one for each tick, for the caller to free; NULL unless found */
    int32_t ticks;
    int32_t states; /* how many were explored */
    Point nearest;  /* where the focus leader came closest */
} Leg;

/* Explores at most `max_states`; giving up does not prove that there is no way. Every cell must be
 * in the level. The world is left as it was, but for the checkpoints that retry returns to. */
Leg search_leg(World *world, const Waypoint *waypoint, int32_t max_states);
