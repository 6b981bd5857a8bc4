#include "view/showdown.h"
#include "pecking/sim/tuning.h"
#include "view/camera/subject.h"
#include <SDL.h>
#include <stdlib.h>

/* A little past where he fights, so that a flock at the edge of his reach still sees him. */
enum { MARGIN = 5 * TILE, LONGEST_CHASE_GAP = 48 * TILE };
enum { FURTHEST_GLIDE = 20 }; /* in tiles */

static bool is_near(const FoeInfo *boss, Point firefly) {
    Point from = boss->type == ENTITY_GREAT_HAWK ? boss->home : boss->feet;
    int32_t across = boss->type == ENTITY_AIRSHIP ? LONGEST_CHASE_GAP : BOSS_ACROSS + MARGIN;
    int32_t up_or_down = boss->type == ENTITY_AIRSHIP ? across : BOSS_UP_OR_DOWN + MARGIN;
    return abs(firefly.x - from.x) <= across && abs(firefly.y - from.y) <= up_or_down;
}

int32_t showdown_boss(const World *world) {
    WorldInfo info = world_info(world);
    int32_t beaten = NO_FOE;
    for (int32_t foe = 0; foe < world_foe_count(world); foe++) {
        FoeInfo boss = foe_info(world, foe);
        if (!boss.roused || !is_near(&boss, info.firefly) || info.status == STATUS_WON) {
            continue;
        }
        if (boss.mood != FOE_GONE) {
            return foe;
        }
        beaten = boss.mood_ticks < BOSS_DEFEAT_TICKS ? foe : beaten;
    }
    return beaten;
}

static bool has_room_for_a_wreck(const World *world, Point over, float *floor) {
    const float reach = 12 * TILE_UNITS;
    float top = vec2_from_point(over).y;
    *floor = floor_below(world, over, reach);
    return *floor > top + TILE_UNITS && *floor < top + reach &&
           floor_below(world, (Point){over.x - 2 * TILE, over.y}, reach) == *floor &&
           floor_below(world, (Point){over.x + 2 * TILE, over.y}, reach) == *floor;
}

Vec2 showdown_ground(const World *world, const FoeInfo *boss) {
    bool crashes = boss->type == ENTITY_AIRSHIP && boss->mood == FOE_GONE;
    for (int32_t tiles = 0; crashes && tiles <= FURTHEST_GLIDE; tiles++) {
        Point over = {boss->feet.x + boss->facing * tiles * TILE, boss->feet.y - 6 * TILE};
        Vec2 site = vec2_from_point(over);
        if (has_room_for_a_wreck(world, over, &site.y)) {
            return site;
        }
    }
    return (Vec2){vec2_from_point(boss->feet).x,
                  floor_below(world, boss->feet, BOSS_FURTHEST_FALL)};
}

/* Foes are numbered in the order of their entities. */
static const Entity *entity_of(const World *world, int32_t foe) {
    const Entity *entity = world_level(world)->entities;
    for (;; entity++) {
        foe -= entity_is_foe(entity);
        if (foe < 0) {
            return entity;
        }
    }
}

int32_t showdown_chase_heading(const World *world, int32_t foe) {
    const Entity *ship = entity_of(world, foe);
    return ship->to_x < ship->x ? -1 : 1;
}

float showdown_chase_progress(const World *world, int32_t foe, Point place) {
    const Entity *ship = entity_of(world, foe);
    int32_t way = (ship->to_x - ship->x) * TILE;
    int32_t come = (place.x - feet_in_cell(ship->x, ship->y).x) * (way < 0 ? -1 : 1);
    float share = (float)come / (float)SDL_max(abs(way) - AIRSHIP_FINISH, TILE);
    return SDL_clamp(share, 0.0F, 1.0F);
}
