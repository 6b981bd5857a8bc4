/* Roofed cells that touch make a room, and a room is judged as a whole, so a cave has no patches
 * of sky and the space under a floating island has no patch of wall. */
#include "view/scenery/caves.h"
#include <SDL.h>

/* In cells. */
enum { THINNEST_ROOF = 2, HIGHEST_ROOF = 20, HIGHEST_MEAN_ROOF = 8, WIDEST_SHAFT = 8 };
/* A cave's outline has this many sides of earth for each that is open. */
enum { WALLS_PER_OPENING = 5 };

typedef struct {
    int32_t *cells; /* by index */
    int32_t count;
    int32_t walls, openings;
} Room;

static void mark_roofed(Land *land, int32_t column) {
    int32_t earth_above = 0;
    int32_t roof = 0;
    for (int32_t row = 0; row < land->level->height; row++) {
        if (land_solid(land, column, row)) {
            earth_above++;
            roof = row;
        } else {
            land_cell_at(land, column, row)->cave =
                earth_above >= THINNEST_ROOF && row - roof <= HIGHEST_ROOF;
        }
    }
}

static void look_into(Land *land, Room *room, int32_t column, int32_t row) {
    if (level_tile(land->level, column, row) == TILE_SOLID) {
        room->walls++;
    } else if (row >= land->level->height || !land_cell(land, column, row).cave) {
        room->openings++;
    } else if (!land_cell(land, column, row).explored) {
        land_cell_at(land, column, row)->explored = true;
        room->cells[room->count++] = row * land->level->width + column;
    }
}

static void judge_room(Land *land, Room room, int32_t column, int32_t row) {
    look_into(land, &room, column, row);
    for (int32_t i = 0; i < room.count; i++) {
        int32_t x = room.cells[i] % land->level->width;
        int32_t y = room.cells[i] / land->level->width;
        look_into(land, &room, x - 1, y);
        look_into(land, &room, x + 1, y);
        look_into(land, &room, x, y - 1);
        look_into(land, &room, x, y + 1);
    }
    bool low = room.count <= HIGHEST_MEAN_ROOF * (room.walls / 2);
    bool cave = room.openings == 0 || (low && room.walls >= WALLS_PER_OPENING * room.openings);
    for (int32_t i = 0; i < room.count; i++) {
        land->cells[room.cells[i]].cave = cave;
    }
}

static bool shows_sky(const Land *land, int32_t column, int32_t row) {
    return level_tile(land->level, column, row) != TILE_SOLID && !land_cell(land, column, row).cave;
}

/* A narrow stretch of sky beside or over a cave is a shaft into it. */
static void wall_shafts(Land *land, int32_t row) {
    for (int32_t start = 0; start < land->level->width; start++) {
        int32_t end = start;
        bool over_cave = true;
        for (; shows_sky(land, end, row); end++) {
            over_cave = over_cave && land_cell(land, end, row + 1).cave;
        }
        bool beside_cave = land_cell(land, start - 1, row).cave || land_cell(land, end, row).cave;
        bool shaft = end - start <= WIDEST_SHAFT && (over_cave || beside_cave);
        for (; start < end; start++) {
            land_cell_at(land, start, row)->cave = shaft;
        }
    }
}

bool find_caves(Land *land) {
    const Level *level = land->level;
    Room empty = {.cells =
                      SDL_calloc((size_t)level->width * (size_t)level->height, sizeof(int32_t))};
    if (!empty.cells) {
        return false;
    }
    for (int32_t column = 0; column < level->width; column++) {
        mark_roofed(land, column);
    }
    for (int32_t i = 0; i < level->width * level->height; i++) {
        if (land->cells[i].cave && !land->cells[i].explored) {
            judge_room(land, empty, i % level->width, i / level->width);
        }
    }
    for (int32_t row = level->height - 1; row >= 0; row--) {
        wall_shafts(land, row);
    }
    SDL_free(empty.cells);
    return true;
}
