#include "view/bout.h"
#include "support/check.h"
#include "support/sketch.h"

enum { WIDTH = 60, HEIGHT = 12, FLOOR = 10, MIDDLE = WIDTH / 2 };

static Entity *add_start(Level *level, int32_t team, int32_t count) {
    Entity *start = level_add(level, ENTITY_TEAM, MIDDLE + (team == 0 ? -4 : 4), FLOOR - 1, count);
    start->team = team;
    return start;
}

Level *bout_level(int32_t suns, int32_t moons, const char *players, bool walled) {
    Level *level = level_create(WIDTH, HEIGHT, 0);
    int32_t others[TEAM_COUNT] = {suns, moons};
    assert_non_null(level);
    level->mode = MODE_BRAWL;
    level->round_ticks = BRAWL_USUAL_TICKS;
    level_paint(level, 0, FLOOR, WIDTH - 1, HEIGHT - 1, TILE_SOLID);
    if (walled) {
        level_paint(level, MIDDLE - 1, 0, MIDDLE + 1, FLOOR, TILE_SOLID);
    }
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        for (const char *digit = players; *digit; digit++) {
            others[team] -= *digit - '0' == team;
        }
        if (others[team] > 0) {
            add_start(level, team, others[team]);
        }
    }
    for (const char *digit = players; *digit; digit++) {
        add_start(level, *digit - '0', 1)->player = true;
    }
    return level;
}

World *bout_played(Level *level, int32_t ticks) {
    level->round_ticks = ticks;
    World *world = world_begin(level);
    hold(world, 0, ticks);
    assert_true(brawl_info(world).over);
    return world;
}
