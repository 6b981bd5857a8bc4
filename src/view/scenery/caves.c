/* Roofed cells that touch make a room, and a room is judged as a whole, so a cave has no patches
 * of sky and the space under a floating island has no patch of wall. */
#include "view/scenery/caves.h"
#include <SDL.h>

/* In cells. */
enum { THINNEST_ROOF = 2, HIGHEST_TUNNEL = 9, HIGHEST_HALL = 24, HIGHEST_MEAN_ROOF = 8 };
/* A shaft may be this wide for each side on which it meets a cave. */
enum { SHAFT_PER_CAVE = 5 };
/* A cave's outline has this many sides of earth for each that is open. */
enum { WALLS_PER_OPENING = 4 };

typedef struct {
    uint16_t column, row;
} Spot;

/* What a sweep down the rows has seen of one column. */
typedef struct {
    uint16_t earth, gap; /* cells of earth in all, and of air since the last */
} Column;

typedef struct {
    Spot *cells;
    Column *columns;
    int32_t count;
    bool cellar; /* blocks count as its roof and walls */
    int32_t walls, openings, blocks;
} Room;

/* Marks the gap that ends over this row, if it has earth over it and is no higher than the limit.
 */
static void end_gap(Land *land, const Room *room, Spot floor, int32_t highest) {
    Column *seen = &room->columns[floor.column];
    bool roofed = seen->earth >= (room->cellar ? 1 : THINNEST_ROOF) && seen->gap <= highest;
    for (int32_t row = floor.row - seen->gap; roofed && row < floor.row; row++) {
        LandCell *cell = land_cell_at(land, floor.column, row);
        cell->roofed = !cell->cave;
    }
    *seen = (Column){(uint16_t)(seen->earth + 1), 0};
}

/* It goes row by row, as the cells lie in memory. */
static void mark_roofed(Land *land, const Room *room, int32_t highest) {
    const Level *level = land->level;
    SDL_memset(room->columns, 0, (size_t)level->width * sizeof(Column));
    for (int32_t row = 0; row <= level->height; row++) {
        for (int32_t column = 0; column < level->width; column++) {
            Tile tile =
                row < level->height ? level->tiles[row * level->width + column] : TILE_SOLID;
            if (tile == TILE_SOLID || (room->cellar && tile_is_block(tile))) {
                end_gap(land, room, (Spot){(uint16_t)column, (uint16_t)row}, highest);
            } else {
                room->columns[column].gap++;
            }
        }
    }
}

static inline bool shows_sky(const Land *land, int32_t column, int32_t row) {
    return level_tile(land->level, column, row) != TILE_SOLID && !land_cave(land, column, row);
}

static inline bool is_roofed(const Land *land, int32_t column, int32_t row) {
    return column >= 0 && column < land->level->width && row >= 0 && row < land->level->height &&
           land_cell_at(land, column, row)->roofed;
}

/* Takes the whole stretch along the row, so that a room is explored as its cells lie in memory. */
static void explore(Land *land, Room *room, int32_t column, int32_t row) {
    while (is_roofed(land, column - 1, row)) {
        column--;
    }
    for (; is_roofed(land, column, row); column++) {
        land_cell_at(land, column, row)->explored = true;
        room->cells[room->count++] = (Spot){(uint16_t)column, (uint16_t)row};
    }
}

static void count_side(const Land *land, Room *room, int32_t column, int32_t row) {
    if (!shows_sky(land, column, row)) {
        room->walls++;
    } else if (room->cellar && tile_is_block(level_tile(land->level, column, row))) {
        room->blocks++;
    } else {
        room->openings++;
    }
}

static inline void look_into(Land *land, Room *room, int32_t column, int32_t row) {
    if (!is_roofed(land, column, row)) {
        count_side(land, room, column, row);
    } else if (!land_cell_at(land, column, row)->explored) {
        explore(land, room, column, row);
    }
}

static void judge_room(Land *land, Room room, int32_t column, int32_t row) {
    look_into(land, &room, column, row);
    for (int32_t i = 0; i < room.count; i++) {
        int32_t x = room.cells[i].column;
        int32_t y = room.cells[i].row;
        look_into(land, &room, x - 1, y);
        look_into(land, &room, x + 1, y);
        look_into(land, &room, x, y - 1);
        look_into(land, &room, x, y + 1);
    }
    bool low = room.count <= HIGHEST_MEAN_ROOF * (room.walls / 2);
    bool cave = room.openings == 0 || (low && room.walls >= WALLS_PER_OPENING * room.openings);
    if (room.cellar) {
        cave = room.openings == 0 && room.blocks > 0 && room.walls > room.blocks;
    }
    for (int32_t i = 0; i < room.count; i++) {
        land_cell_at(land, room.cells[i].column, room.cells[i].row)->cave = cave;
    }
}

static void judge_rooms(Land *land, Room empty, int32_t highest) {
    const Level *level = land->level;
    for (int32_t i = 0; i < level->width * level->height; i++) {
        land->cells[i].roofed = land->cells[i].explored = false;
    }
    mark_roofed(land, &empty, highest);
    for (int32_t i = 0; i < level->width * level->height; i++) {
        if (land->cells[i].roofed && !land->cells[i].explored) {
            judge_room(land, empty, i % level->width, i / level->width);
        }
    }
}

/* A narrow stretch of sky beside or over a cave is a shaft into it. */
static void wall_shafts(Land *land, int32_t row) {
    for (int32_t start = 0; start < land->level->width; start++) {
        int32_t end = start;
        bool over_cave = true;
        for (; shows_sky(land, end, row); end++) {
            over_cave = over_cave && land_cave(land, end, row + 1);
        }
        int caves_beside = land_cave(land, start - 1, row) + land_cave(land, end, row);
        bool shaft = end - start <= (over_cave ? 2 : caves_beside) * SHAFT_PER_CAVE;
        for (; start < end; start++) {
            land_cell_at(land, start, row)->cave = shaft;
        }
    }
}

bool find_caves(Land *land) {
    const Level *level = land->level;
    size_t width = (size_t)level->width;
    Room empty = {.cells = SDL_malloc(width * (size_t)level->height * sizeof(Spot)),
                  .columns = SDL_malloc(width * sizeof(Column))};
    if (!empty.cells || !empty.columns) {
        SDL_free(empty.cells);
        SDL_free(empty.columns);
        return false;
    }
    /* Tunnels go first, so that one is not lost by opening into a hall. */
    judge_rooms(land, empty, HIGHEST_TUNNEL);
    judge_rooms(land, empty, HIGHEST_HALL);
    empty.cellar = true;
    judge_rooms(land, empty, HIGHEST_HALL);
    for (int32_t row = level->height - 1; row >= 0; row--) {
        wall_shafts(land, row);
    }
    SDL_free(empty.cells);
    SDL_free(empty.columns);
    return true;
}
