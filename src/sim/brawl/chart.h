/* What hens know of an arena: its ledges, the leaps between them, and the way from each ledge to
 * those around it. It is worked out once, at load, and only read after that. */
#pragma once
#include "sim/records.h"
#include <stddef.h>

typedef int32_t LedgeId;
typedef int32_t LeapId;
enum { NO_LEDGE = -1, NO_LEAP = -1 };

enum {
    MAX_LEDGES = 16384, /* on any further ones, hens only walk */
    LEDGE_CELLS = 10,
    LEAPS_PER_LEDGE = 16,
    ROUTES_PER_LEDGE = 128,
    CORN_IN_A_JUMP = 3, /* cells above the one that she stands in */
};

/* Cells in one row that a hen can stand in. A long floor is cut into several, and a spring is one
 * by itself. Ledges are numbered in reading order. */
typedef struct {
    int32_t row, left, right;
    int32_t floor_left, floor_right; /* of all that she can walk along from here */
    int32_t leap_count, route_count;
    bool is_spring, grows_corn;
    uint8_t corn_rows[LEDGE_CELLS]; /* bit n: corn can grow n cells up, within her jump */
} Ledge;

typedef enum { LEAP_WALK, LEAP_STEP_OFF, LEAP_DROP_THROUGH, LEAP_JUMP, LEAP_SPRING } LeapKind;

/* She sets off anywhere from `left` to `right`, and steers for a place `across` from there. */
typedef struct {
    LeapKind kind;
    LedgeId to;
    int32_t left, right, across;
    int32_t ticks; /* from the middle of one ledge to the middle of the other */
} Leap;

typedef struct {
    uint16_t to;
    uint16_t ticks;
    uint8_t first_leap; /* among those of the ledge that it starts from */
} Route;

typedef struct {
    Ledge *ledges;
    int32_t ledge_count;
    int32_t *row_starts; /* the first ledge of each row, and one more for the end */
    Leap *leaps;
    Route *routes; /* each ledge's are nearest first, and the first leads to itself */
    LedgeId *corn_ledges;
    int32_t corn_ledge_count;
} Chart;

/* For a world with a cleared state. False when out of memory; free it even so. */
bool chart_build(Chart *chart, World *world);
void chart_free(Chart *chart);

/* The steps of that, in order. */
bool ledges_find(Chart *chart, const World *world);
void leaps_find(Chart *chart, const World *world);
bool routes_find(Chart *chart);

/* The first ledge of this row that ends at or after this column, or else the next row's first. */
LedgeId ledge_from(const Chart *chart, int32_t column, int32_t row);
/* These give NO_LEDGE when there is none. A toe on one is enough to be on it. */
LedgeId ledge_in_cell(const World *world, int32_t column, int32_t row);
LedgeId ledge_under(const World *world, Point feet);

/* The entity of a spring in this cell, or NO_SPRING. */
enum { NO_SPRING = -1 };
int32_t spring_in_cell(const World *world, int32_t column, int32_t row);

/* The first leap of the way. To a ledge beyond those that it has routes to, that is the way to the
 * nearest of them. NO_LEAP when she can get no nearer. */
LeapId route_first_leap(const Chart *chart, LedgeId from, LedgeId to);

static inline const Route *routes_from(const Chart *chart, LedgeId ledge) {
    return &chart->routes[(ptrdiff_t)ledge * ROUTES_PER_LEDGE];
}

static inline LedgeId leap_origin(LeapId leap) {
    return leap / LEAPS_PER_LEDGE;
}

static inline int32_t column_middle(int32_t column) {
    return feet_in_cell(column, 0).x;
}

static inline Point ledge_middle(const Ledge *ledge) {
    return (Point){(ledge->left + ledge->right + 1) * (TILE / 2), (ledge->row + 1) * TILE};
}

static inline bool ledges_share_floor(const Ledge *a, const Ledge *b) {
    return a->row == b->row && a->floor_left == b->floor_left;
}
