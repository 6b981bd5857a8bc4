/* The peers' workload: a chain of boxes on hilly ground, each running and jumping after the one
 * before it. They collide with the ground and not with each other. Units are pixels and ticks. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { CELL = 16, MAP_WIDTH = 512, MAP_HEIGHT = 32 };
enum { BOX_WIDTH = 12, BOX_HEIGHT = 14 };
enum { PACE = 2, LEAP = 5, FASTEST_FALL = 7, TICKS_TO_GAIN_ONE = 4 /* of falling speed */ };
/* A chaser runs when farther than this from the one ahead, and jumps when this far below. */
enum { NEAR_ENOUGH = 10, TOO_LOW = 24 };

/* A box's centre; y grows downward. */
typedef struct {
    double x, y;
} Spot;

/* Solid cells. */
typedef struct {
    int32_t left, top, width, height;
} Slab;

typedef struct {
    int32_t heading; /* -1, 0 or 1 */
    bool leaps;
} Wish;

enum { TERRACE_WIDTH = 8, TERRACES = MAP_WIDTH / TERRACE_WIDTH };
enum { SLAB_COUNT = TERRACES + TERRACES / 2 + 2 };

/* Terraces, a shelf over every other one, and two side walls. */
void chase_slabs(Slab slabs[SLAB_COUNT]);
Spot chase_start(int32_t nth);
Wish chase_first_wish(int32_t tick, bool is_at_wall);
/* Between the walls, and not under the ground. */
bool chase_contains(Spot spot);

/* One way to simulate it. */
typedef struct {
    const char *name;
    void *(*create)(int32_t count); /* NULL when out of memory */
    void (*step)(void *crowd, int32_t tick);
    Spot (*spot)(const void *crowd, int32_t nth);
    void (*destroy)(void *crowd);
} Peer;

extern const Peer bare_loop_peer, chipmunk_peer;
