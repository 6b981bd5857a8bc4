#include "pecking/tools/parade.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"

/* The course is this stretch over and over. A `j` is air, in a column where she jumps. */
static const char stretch[][52] = {
    "...................................................",
    "........................................ooo........",
    "......................................=====........",
    "..........................######...................",
    "......j........j.......j..######....j........j.^^..",
    "########...######~~~###############################",
    "########...########################################",
};
enum { ROWS = sizeof stretch / sizeof *stretch, COLUMNS = 51, JUMP_ROW = 4 };
enum { SKY = 14, SOIL = 5, REPEATS = 10, START = 2 };

static Tile tile_at(int32_t column, int32_t row) {
    static const char letters[] = {[TILE_AIR] = '.',    [TILE_SOLID] = '#', [TILE_ONE_WAY] = '=',
                                   [TILE_SPIKES] = '^', [TILE_WATER] = '~', [TILE_CORN] = 'o'};
    char letter = stretch[row < ROWS ? row : ROWS - 1][column];
    for (size_t tile = 0; tile < sizeof letters; tile++) {
        if (letters[tile] == letter) {
            return (Tile)tile;
        }
    }
    return TILE_AIR;
}

Level *parade_level(int32_t members) {
    Level *level = level_create(COLUMNS * REPEATS, SKY + ROWS + SOIL, 1);
    if (!level) {
        return NULL;
    }
    for (int32_t row = SKY; row < level->height; row++) {
        for (int32_t column = 0; column < level->width; column++) {
            level->tiles[row * level->width + column] =
                (uint8_t)tile_at(column % COLUMNS, row - SKY);
        }
    }
    level->entities[0] = (Entity){.type = ENTITY_LEADER,
                                  .x = START,
                                  .y = SKY + JUMP_ROW,
                                  .count = members - 1,
                                  .boost = FACTOR_ONE};
    return level;
}

Input parade_input(const World *world) {
    if (world_info(world).leaders == 0) {
        return (Input){0};
    }
    FlockInfo flock = flock_info(world, 0);
    bool jumps = flock.grounded ? stretch[JUMP_ROW][cell_of(flock.feet.x) % COLUMNS] == 'j'
                                : flock.velocity.y < 0;
    return (Input){.buttons = jumps ? BUTTON_RIGHT | BUTTON_JUMP : BUTTON_RIGHT};
}

bool parade_went_well(const World *world) {
    WorldInfo info = world_info(world);
    int32_t expected_x = info.tick * RUN_SPEED * 3 / 4;
    for (MemberId hen = 0; hen < info.hens; hen++) {
        if (member_info(world, hen).feet.x < expected_x) {
            return false;
        }
    }
    return info.members_count == info.hens;
}
