#include "view/camera/bosses.h"
#include "pecking/sim/tuning.h"
#include "view/showdown.h"
#include <SDL.h>

static const float crash_thump = 7;

/* Over each is room for the HUD. */
static Edges room_for_boss(const World *world, const FoeInfo *boss) {
    Vec2 feet = vec2_from_point(boss->feet);
    if (boss->type == ENTITY_AIRSHIP) {
        return (Edges){feet.x - 150, feet.y - 255, feet.x + 150, feet.y + TILE_UNITS};
    }
    if (boss->type == ENTITY_MACHINE) {
        return (Edges){feet.x - 110, feet.y - 235, feet.x + 110, feet.y + 2 * TILE_UNITS};
    }
    /* The sky that he dives from stays in view, or it would pump in and out with each dive. */
    float station = vec2_from_point(world_info(world).firefly).y +
                    (float)(FIREFLY_HEIGHT - GREAT_HAWK_HEIGHT) / PIXEL;
    float top = SDL_min(feet.y, SDL_max(station, vec2_from_point(boss->home).y));
    return (Edges){feet.x - 80, top - 160, feet.x + 80, feet.y + TILE_UNITS};
}

Edges edges_with_boss(Edges edges, const World *world) {
    int32_t foe = showdown_boss(world);
    if (foe == NO_FOE) {
        return edges;
    }
    FoeInfo boss = foe_info(world, foe);
    return edges_joined(edges, room_for_boss(world, &boss));
}

void shake_for_crash(Shake *shake, const World *world) {
    int32_t foe = showdown_boss(world);
    FoeInfo boss = foe == NO_FOE ? (FoeInfo){0} : foe_info(world, foe);
    if (boss.mood == FOE_GONE && boss.mood_ticks == BOSS_CRASH_TICKS &&
        boss.type != ENTITY_GREAT_HAWK) {
        shake->thump = crash_thump;
        shake->thump_ticks = 0;
    }
}
