#include "tools/scenes/track.h"
#include "pecking/sim/tuning.h"

/* A `j` is air, in a column where she jumps. An `h` is air that she passes on foot. */
static const char stretch[][TRACK_STRETCH + 1] = {
    "...................................................",
    "........................................ooo........",
    "...........................hhhhh......=====........",
    "..........................######...................",
    "hhhhhhj....hhhhj....hhhj..######..hhj........j.^^.h",
    "########...######~~~###############################",
    "########...########################################",
};
enum { ROWS = sizeof stretch / sizeof *stretch, JUMP_ROW = 4 };
enum { SKY = 14, SOIL = 5, LANE = ROWS + 2 };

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

static void lay_lane(Level *level, int32_t top, int32_t rows) {
    for (int32_t row = 0; row < rows; row++) {
        uint8_t *tiles = &level->tiles[(ptrdiff_t)(top + row) * level->width];
        for (int32_t column = 0; column < level->width; column++) {
            tiles[column] = (uint8_t)tile_at(column % TRACK_STRETCH, row);
        }
    }
}

Level *track_level(int32_t stretches, int32_t lanes, int32_t entities) {
    int32_t height = SKY + (lanes - 1) * LANE + ROWS + SOIL;
    Level *level = level_create(stretches * TRACK_STRETCH, height, entities);
    for (int32_t lane = 0; level && lane < lanes; lane++) {
        lay_lane(level, SKY + lane * LANE, lane == lanes - 1 ? ROWS + SOIL : ROWS);
    }
    return level;
}

int32_t track_row(int32_t lane) {
    return SKY + lane * LANE + JUMP_ROW;
}

Entity track_flock(int32_t column, int32_t lane, int32_t hens) {
    return (Entity){.type = ENTITY_LEADER,
                    .x = column,
                    .y = track_row(lane),
                    .count = hens - 1,
                    .boost = FACTOR_ONE};
}

bool track_has_bed(int32_t column, int32_t *row) {
    for (int32_t i = 0; i < ROWS; i++) {
        if (stretch[i][column % TRACK_STRETCH] == 'h') {
            *row = SKY + i;
            return true;
        }
    }
    return false;
}

Input track_input(const FlockInfo *flock) {
    bool jumps = flock->grounded ? stretch[JUMP_ROW][cell_of(flock->feet.x) % TRACK_STRETCH] == 'j'
                                 : flock->velocity.y < 0;
    return (Input){.buttons = jumps ? BUTTON_RIGHT | BUTTON_JUMP : BUTTON_RIGHT};
}

int32_t track_pace(const World *world) {
    return world_info(world).tick * RUN_SPEED * 3 / 4;
}
