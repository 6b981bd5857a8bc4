#include "tools/search/landing.h"
#include "pecking/sim/arithmetic.h"
#include "pecking/sim/surroundings.h"
#include "pecking/sim/tuning.h"

enum { LONGEST_FALL_TICKS = 90 };

/* All that her feet can sweep in one tick of the fall. */
typedef struct {
    int32_t tick, left, right, top, bottom;
} Sweep;

static bool is_ground(const World *world, int32_t column, int32_t row) {
    Tile floor = world_tile(world, column, row);
    Tile above = world_tile(world, column, row - 1);
    return (floor == TILE_ONE_WAY || tile_is_wall(floor)) &&
           (above == TILE_AIR || above == TILE_CORN || above == TILE_ONE_WAY);
}

static bool meets_ground(const World *world, Sweep sweep) {
    int32_t row = cell_of(sweep.bottom);
    for (int32_t column = cell_of(sweep.left);
         row * TILE >= sweep.top && column <= cell_of(sweep.right); column++) {
        if (is_ground(world, column, row)) {
            return true;
        }
    }
    return false;
}

static bool meets_platform(const World *world, Sweep sweep) {
    const Level *level = world_level(world);
    for (int32_t i = 0; i < level->entity_count; i++) {
        if (level->entities[i].type != ENTITY_PLATFORM) {
            continue;
        }
        DeviceInfo now = device_info(world, i);
        Point then = {now.at.x + now.moved.x * sweep.tick, now.at.y + now.moved.y * sweep.tick};
        if (then.y - now.moved.y >= sweep.top && then.y <= sweep.bottom && then.x <= sweep.right &&
            then.x + level->entities[i].size * TILE >= sweep.left) {
            return true;
        }
    }
    return false;
}

bool landing_is_in_sight(const World *world, FlockInfo flock) {
    Sweep sweep = {0, flock.feet.x - TILE / 2, flock.feet.x + TILE / 2, flock.feet.y, flock.feet.y};
    int32_t speed = most(abs(flock.velocity.x), RUN_SPEED);
    for (int32_t falling = flock.velocity.y; ++sweep.tick <= LONGEST_FALL_TICKS;) {
        falling = least(falling + (falling < 0 ? GRAVITY_RISING : GRAVITY_FALLING), FALL_SPEED_CAP);
        sweep.left -= flock.velocity.x <= 0 ? speed : 0;
        sweep.right += flock.velocity.x >= 0 ? speed : 0;
        sweep.top = sweep.bottom;
        sweep.bottom += falling;
        if (falling > 0 && (meets_ground(world, sweep) || meets_platform(world, sweep))) {
            return true;
        }
    }
    return false;
}
