/* Looks for a way to win with no hints, by exploring the distinct places and flocks that the real
 * simulation can reach. What it finds, and after how many states, does not depend on the threads.
 */
#pragma once
#include "pecking/sim/crew.h"
#include "pecking/tools/search.h"

typedef struct {
    bool perfect;             /* no hen may be lost, and a win must rescue every hen and owlet */
    const Waypoint *waypoint; /* NULL to win the level */
    size_t snapshot_bytes;    /* kept at most; fewer cost time, and change nothing else */
} Aim;

typedef enum {
    SOLVER_SEARCHING,
    SOLVER_FOUND,
    SOLVER_EXHAUSTED, /* it has tried all that it can tell apart, which proves nothing */
    SOLVER_FULL,      /* it can remember no more states */
    SOLVER_STOPPED,   /* by the crew */
    SOLVER_OUT_OF_MEMORY,
} SolverStatus;

enum { SOLVER_NO_WAY_ROUND = -1 };

/* One state that was reached. */
typedef struct {
    Cell cell;    /* the focus leader's */
    int32_t hens; /* in the largest flock; for a perfect win, all who count as rescued */
    int32_t owlets;
    int32_t tiles; /* to the coop or waypoint, round walls; or SOLVER_NO_WAY_ROUND */
} Foothold;

typedef struct {
    SolverStatus status;
    int32_t states;   /* explored */
    Foothold nearest; /* among those with all that the aim needs, if there are any */
    Foothold richest; /* with the most hens, and then owlets */
} Findings;

typedef enum { REACH_NONE, REACH_PASSED, REACH_STOOD } Reach;

typedef struct Solver Solver;

/* Starts from a copy of a world that is in play. Its level, the waypoint and the crew must outlive
 * the solver. With no crew it works on the calling thread. NULL when out of memory. */
Solver *solver_create(const World *world, Aim aim, Crew *crew);
void solver_destroy(Solver *solver);

/* Explores a few more states, unless the search is over. */
Findings solver_advance(Solver *solver);

/* After SOLVER_FOUND: one input for each tick, for the caller to free. NULL when out of memory. */
Input *solver_inputs(const Solver *solver, int32_t *ticks);

/* Whether any leader has been in this cell of the level. */
Reach solver_reach(const Solver *solver, Cell cell);

/* Whether every hen is in one flock or on a pressed plate, and every owlet is found. */
bool world_is_perfect(const World *world);
