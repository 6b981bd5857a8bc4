#include "app/editor/reach.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"
#include <SDL.h>
#include <math.h>

/* The practice cliff, in cells. */
enum { WIDTH = 96, HEIGHT = 36, GROUND = 20, EDGE = 32, RUN_UP = 12, DEEPEST_DROP = 8 };
/* No form gains by more hens than this. */
enum { ENOUGH_FOLLOWERS = 60 };
enum { PATIENCE_TICKS = 5 * TICKS_PER_SECOND };

static const Point brink = {EDGE * TILE, GROUND *TILE};

static Level *practice_cliff(Form form, int32_t followers) {
    Level *level = level_create(WIDTH, HEIGHT, 1);
    if (level) {
        for (size_t row = GROUND; row < HEIGHT; row++) {
            SDL_memset(&level->tiles[row * WIDTH], TILE_SOLID, EDGE);
        }
        level->entities[0] = (Entity){.type = ENTITY_LEADER,
                                      .x = EDGE - (form == FORM_BRIDGE ? 1 : RUN_UP),
                                      .y = GROUND - 1,
                                      .count = SDL_min(followers, ENOUGH_FOLLOWERS),
                                      .boost = FACTOR_ONE};
    }
    return level;
}

static FlockInfo hold(World *world, uint16_t buttons) {
    world_step(world, (Input){.buttons = buttons});
    return flock_info(world, 0);
}

static FlockInfo take_form(World *world, Form form) {
    FlockInfo flock = hold(world, form_button(form));
    for (int tick = 0; tick < PATIENCE_TICKS; tick++) {
        flock = hold(world, 0);
    }
    return flock;
}

static void note(Reach *reach, Point feet) {
    Vec2 at = vec2_from_point((Point){feet.x - brink.x, feet.y - brink.y});
    reach->path[reach->count++] = at;
    reach->up = fmaxf(reach->up, -at.y);
    if (at.y <= 0) {
        reach->across = at.x + (reach->form == FORM_BRIDGE ? 0 : reach->body.x / 2);
    }
}

static void walk_bridge(Reach *reach, FlockInfo flock) {
    for (Point feet = brink; feet.x <= flock.tip.x; feet.x += 2 * PIXEL) {
        note(reach, feet);
    }
}

/* She takes off on the last tick that she has any footing. */
static void leap(Reach *reach, World *world, FlockInfo flock) {
    int32_t last = brink.x + (int32_t)(reach->body.x / 2 * PIXEL);
    for (int tick = 0; tick < PATIENCE_TICKS && flock.base.x + flock.velocity.x < last; tick++) {
        flock = hold(world, BUTTON_RIGHT);
    }
    bool stacked = reach->form == FORM_TOWER;
    reach->stack = stacked ? (float)(flock.base.y - flock.feet.y) / PIXEL : 0;
    Point feet = stacked ? flock.feet : flock.base;
    while (reach->count < REACH_MAX_POINTS && feet.y < brink.y + DEEPEST_DROP * TILE) {
        note(reach, feet);
        flock = hold(world, BUTTON_RIGHT | BUTTON_JUMP);
        feet = stacked ? flock.feet : flock.base;
    }
}

bool reach_measure(Reach *reach, Form form, int32_t followers) {
    *reach = (Reach){.form = form,
                     .followers = SDL_max(followers, form_followers_needed(form)),
                     .body = vec2_from_point(form_size(form))};
    Level *level = practice_cliff(form, reach->followers);
    World *world = level ? world_create(level, 1) : NULL;
    bool measured = world != NULL;
    if (measured && form == FORM_BRIDGE) {
        walk_bridge(reach, take_form(world, form));
    } else if (measured) {
        leap(reach, world, take_form(world, form));
    }
    world_destroy(world);
    level_destroy(level);
    return measured;
}
