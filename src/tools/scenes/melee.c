#include "pecking/tools/melee.h"
#include "pecking/sim/brawl.h"
#include "tools/scenes/scenes.h"

enum { YARD_HENS = 100, YARD_WIDTH = 40, YARD_HEIGHT = 16, START_ROW = 11, START_COLUMN = 4 };

/* clang-format off */
static const char yard[YARD_HEIGHT][YARD_WIDTH + 1] = {
    "........................................",
    "........................................",
    "...............o..o..o..o...............",
    "..............============..............",
    "........................................",
    ".......o..o..................o..o.......",
    "......=======..............=======......",
    "........................................",
    "..o........o...o........o...o........o..",
    "====......=======......=======......====",
    "........................................",
    ".o.....o.......o........o.......o.....o.",
    "#########..######......######..#########",
    "#########..######.o..o.######..#########",
    "#########^^##################..#########",
    "#############################..#########",
};
/* clang-format on */

static Tile tile_drawn_as(char letter) {
    static const Tile tiles[] = {
        ['#'] = TILE_SOLID, ['='] = TILE_ONE_WAY, ['^'] = TILE_SPIKES, ['o'] = TILE_CORN};
    return tiles[(unsigned char)letter];
}

Level *melee_level(int32_t members) {
    int32_t yards = (members + YARD_HENS - 1) / YARD_HENS;
    int32_t starts = TEAM_COUNT * yards;
    Level *level = level_create(yards * YARD_WIDTH, YARD_HEIGHT, starts);
    if (!level) {
        return NULL;
    }
    level->mode = MODE_BRAWL;
    for (int32_t cell = 0; cell < level->width * level->height; cell++) {
        level->tiles[cell] = (uint8_t)tile_drawn_as(yard[cell / level->width][cell % YARD_WIDTH]);
    }
    for (int32_t i = 0; i < starts; i++) {
        int32_t team = i % TEAM_COUNT;
        /* Teams take the sides in turn, so that neighbours across a yard's edge are friends. */
        bool is_left = team == i / TEAM_COUNT % 2;
        level->entities[i] = (Entity){
            .type = ENTITY_TEAM,
            .x = i / TEAM_COUNT * YARD_WIDTH +
                 (is_left ? START_COLUMN : YARD_WIDTH - 1 - START_COLUMN),
            .y = START_ROW,
            .count = (members + starts - 1 - i) / starts,
            .team = team,
        };
    }
    return level;
}

bool melee_went_well(const World *world) {
    WorldInfo info = world_info(world);
    BrawlInfo brawl = brawl_info(world);
    bool is_a_crowd = info.hens >= YARD_HENS;
    return info.members_count == info.hens &&
           brawl.team_sizes[0] + brawl.team_sizes[1] == info.hens && info.corn > 0 && !brawl.over &&
           (!is_a_crowd ||
            (brawl.captures >= info.hens / YARD_HENS && 2 * info.leaders < info.hens));
}

static Input nobody_plays(const World *world) {
    (void)world;
    return (Input){0};
}

static const char *brawl_fault(const World *world, const BenchLog *log) {
    (void)log;
    return melee_went_well(world) ? NULL : "the hens did not all stay to eat, fight and group";
}

const BenchScene brawl_scene = {
    "brawl", "in a brawl", MELEE_FEWEST, BRAWL_MAX_HENS, melee_level, nobody_plays, brawl_fault,
};
