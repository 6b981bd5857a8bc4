/* About the least that a body with a behaviour can cost: an indirect call, gravity and a sweep
 * against the cells, in fixed point, with no engine around it. */
#include "chase.h"
#include <stdlib.h>

enum { FINE = 256, CELL_BITS = 12, FINE_CELL = 1 << CELL_BITS };
enum { HALF_ACROSS = BOX_WIDTH / 2 * FINE, HALF_DOWN = BOX_HEIGHT / 2 * FINE };

typedef struct Crowd Crowd;
typedef Wish (*Mind)(const Crowd *crowd, int32_t nth, int32_t tick);

/* Parallel arrays, as the game keeps its hens. A tick reads `now` and writes `next`, so that no box
 * depends on another's move. */
typedef struct {
    int32_t *x, *y;
} Places;

struct Crowd {
    bool solid[MAP_HEIGHT][MAP_WIDTH];
    int32_t count;
    Mind *minds;
    Places now, next;
    int32_t *falling;
    bool *is_on_floor, *is_at_wall;
    int32_t *numbers; /* the blocks that those are cut from */
    bool *flags;
};

static Wish set_the_pace(const Crowd *crowd, int32_t nth, int32_t tick) {
    return chase_first_wish(tick, crowd->is_at_wall[nth]);
}

static Wish give_chase(const Crowd *crowd, int32_t nth, int32_t tick) {
    (void)tick;
    int32_t lead = crowd->now.x[nth - 1] - crowd->now.x[nth];
    bool is_below = crowd->now.y[nth] - crowd->now.y[nth - 1] > TOO_LOW * FINE;
    return (Wish){(lead > NEAR_ENOUGH * FINE) - (lead < -NEAR_ENOUGH * FINE),
                  crowd->is_at_wall[nth] || is_below};
}

static bool is_solid(const Crowd *crowd, int32_t x, int32_t y) {
    return crowd->solid[y >> CELL_BITS][x >> CELL_BITS];
}

static int32_t leading_edge(int32_t centre, int32_t half, bool is_forward) {
    return is_forward ? centre + half - 1 : centre - half;
}

/* The centre of a box that touches the cell which its edge has entered. */
static int32_t backed_out(int32_t edge, int32_t half, bool is_forward) {
    int32_t cell_start = edge & -FINE_CELL;
    return is_forward ? cell_start - half : cell_start + FINE_CELL + half;
}

/* Nothing moves a whole cell in a tick, so the two leading corners find every hit. */
static void run(Crowd *crowd, int32_t nth, int32_t heading) {
    int32_t x = crowd->now.x[nth] + heading * PACE * FINE;
    int32_t y = crowd->now.y[nth];
    int32_t edge = leading_edge(x, HALF_ACROSS, heading > 0);
    bool hits = is_solid(crowd, edge, y - HALF_DOWN) || is_solid(crowd, edge, y + HALF_DOWN - 1);
    crowd->next.x[nth] = hits ? backed_out(edge, HALF_ACROSS, heading > 0) : x;
    crowd->is_at_wall[nth] = hits;
}

static void fall(Crowd *crowd, int32_t nth, bool leaps) {
    int32_t speed = crowd->falling[nth] + FINE / TICKS_TO_GAIN_ONE;
    speed = speed < FASTEST_FALL * FINE ? speed : FASTEST_FALL * FINE;
    speed = leaps && crowd->is_on_floor[nth] ? -LEAP * FINE : speed;
    int32_t x = crowd->next.x[nth];
    int32_t y = crowd->now.y[nth] + speed;
    int32_t edge = leading_edge(y, HALF_DOWN, speed > 0);
    bool hits =
        is_solid(crowd, x - HALF_ACROSS, edge) || is_solid(crowd, x + HALF_ACROSS - 1, edge);
    crowd->next.y[nth] = hits ? backed_out(edge, HALF_DOWN, speed > 0) : y;
    crowd->falling[nth] = hits ? 0 : speed;
    crowd->is_on_floor[nth] = hits && speed > 0;
}

static void step(void *state, int32_t tick) {
    Crowd *crowd = state;
    for (int32_t i = 0; i < crowd->count; i++) {
        Wish wish = crowd->minds[i](crowd, i, tick);
        run(crowd, i, wish.heading);
        fall(crowd, i, wish.leaps);
    }
    Places spare = crowd->now;
    crowd->now = crowd->next;
    crowd->next = spare;
}

static void lay_ground(Crowd *crowd) {
    Slab slabs[SLAB_COUNT];
    chase_slabs(slabs);
    for (const Slab *slab = slabs; slab < slabs + SLAB_COUNT; slab++) {
        for (int32_t cell = 0; cell < slab->width * slab->height; cell++) {
            crowd->solid[slab->top + cell / slab->width][slab->left + cell % slab->width] = true;
        }
    }
}

static void destroy(void *state) {
    Crowd *crowd = state;
    free((void *)crowd->minds);
    free(crowd->numbers);
    free(crowd->flags);
    free(crowd);
}

static bool allocate_arrays(Crowd *crowd, size_t count) {
    crowd->minds = (Mind *)calloc(count, sizeof(Mind));
    int32_t *numbers = crowd->numbers = calloc(5 * count, sizeof *numbers);
    bool *flags = crowd->flags = calloc(2 * count, sizeof *flags);
    if (!crowd->minds || !numbers || !flags) {
        return false;
    }
    crowd->now = (Places){numbers, numbers + count};
    crowd->next = (Places){numbers + 2 * count, numbers + 3 * count};
    crowd->falling = numbers + 4 * count;
    crowd->is_on_floor = flags;
    crowd->is_at_wall = flags + count;
    return true;
}

static void *create(int32_t count) {
    Crowd *crowd = calloc(1, sizeof *crowd);
    if (!crowd) {
        return NULL;
    }
    if (!allocate_arrays(crowd, (size_t)count)) {
        destroy(crowd);
        return NULL;
    }
    lay_ground(crowd);
    crowd->count = count;
    for (int32_t i = 0; i < count; i++) {
        Spot start = chase_start(i);
        crowd->minds[i] = i == 0 ? set_the_pace : give_chase;
        crowd->now.x[i] = (int32_t)start.x * FINE;
        crowd->now.y[i] = (int32_t)start.y * FINE;
    }
    return crowd;
}

static Spot spot(const void *state, int32_t nth) {
    Places now = ((const Crowd *)state)->now;
    return (Spot){(double)now.x[nth] / FINE, (double)now.y[nth] / FINE};
}

const Peer bare_loop_peer = {"loop", create, step, spot, destroy};
