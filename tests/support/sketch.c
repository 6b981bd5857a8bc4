#include "support/sketch.h"
#include "pecking/sim/observe.h"
#include "support/check.h"
#include <stdlib.h>
#include <string.h>

static const char tile_letters[] = ".#=^~o%@*";
static const char entity_letters[] = "LhwCFsg";

static void add_lettered(Level *level, const char *const *rows, const char *wanted) {
    for (int32_t y = 0; rows[y]; y++) {
        for (int32_t x = 0; rows[y][x]; x++) {
            if (strchr(wanted, rows[y][x])) {
                EntityType type = (EntityType)(strchr(entity_letters, rows[y][x]) - entity_letters);
                level_add(level, type, x, y, type == ENTITY_HEN);
            }
        }
    }
}

Level *sketch_level(const char *const *rows) {
    int32_t width = 0;
    int32_t height = 0;
    for (; rows[height]; height++) {
        int32_t length = (int32_t)strlen(rows[height]);
        width = length > width ? length : width;
    }
    Level *level = level_create(width, height, 0);
    assert_non_null(level);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; rows[y][x]; x++) {
            const char *letter = strchr(tile_letters, rows[y][x]);
            level_paint(level, x, y, x, y, letter ? (Tile)(letter - tile_letters) : TILE_AIR);
        }
    }
    add_lettered(level, rows, "L");
    add_lettered(level, rows, "hwCFg");
    return level;
}

Level *meadow_level(int32_t followers) {
    Level *level = level_create(200, 30, 0);
    assert_non_null(level);
    level_paint(level, 0, MEADOW_FLOOR, level->width - 1, level->height - 1, TILE_SOLID);
    level_add(level, ENTITY_LEADER, MEADOW_START, MEADOW_FLOOR - 1, followers);
    return level;
}

void level_paint(Level *level, int32_t left, int32_t top, int32_t right, int32_t bottom,
                 Tile tile) {
    assert_true(left >= 0 && top >= 0 && right < level->width && bottom < level->height);
    for (int32_t y = top; y <= bottom; y++) {
        for (int32_t x = left; x <= right; x++) {
            level->tiles[y * level->width + x] = (uint8_t)tile;
        }
    }
}

Entity *level_add(Level *level, EntityType type, int32_t column, int32_t row, int32_t count) {
    Entity *grown = realloc(level->entities, ((size_t)level->entity_count + 1) * sizeof *grown);
    if (!grown) {
        abort();
    }
    level->entities = grown;
    Entity *entity = &grown[level->entity_count++];
    *entity = (Entity){.type = type,
                       .x = column,
                       .y = row,
                       .count = count,
                       .boost = FACTOR_ONE,
                       .to_x = column,
                       .to_y = row};
    return entity;
}

int32_t level_add_plate(Level *level, int32_t column, int32_t row, int32_t hens, int32_t target) {
    level_add(level, ENTITY_PLATE, column, row, hens)->target = target;
    return level->entity_count - 1;
}

int32_t level_add_door(Level *level, int32_t column, int32_t row, int32_t height, int32_t id) {
    Entity *door = level_add(level, ENTITY_DOOR, column, row, 0);
    door->size = height;
    door->id = id;
    return level->entity_count - 1;
}

int32_t level_add_platform(Level *level, Point from, Point to, int32_t width, int32_t speed) {
    Entity *platform = level_add(level, ENTITY_PLATFORM, from.x, from.y, 0);
    platform->size = width;
    platform->to_x = to.x;
    platform->to_y = to.y;
    platform->speed = speed * FACTOR_ONE;
    return level->entity_count - 1;
}

World *world_begin(Level *level) {
    World *world = world_create(level, 1);
    assert_non_null(world);
    return world;
}

void world_finish(World *world) {
    Level *level = (Level *)world_level(world);
    world_destroy(world);
    level_destroy(level);
}

void hold(World *world, unsigned buttons, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        world_step(world, (Input){.buttons = (uint16_t)buttons});
    }
}
