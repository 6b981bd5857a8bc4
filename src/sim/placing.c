#include "pecking/sim/placing.h"
#include "pecking/sim/arithmetic.h"
#include <string.h>

static bool is_in_door(const Level *level, int32_t column, int32_t row) {
    for (int32_t i = 0; i < level->entity_count; i++) {
        const Entity *door = &level->entities[i];
        if (door->type == ENTITY_DOOR && door->x == column && row <= door->y &&
            row > door->y - door->size) {
            return true;
        }
    }
    return false;
}

static bool is_open_cell(const Level *level, int32_t column, int32_t row) {
    return row >= 0 && row < level->height && !tile_is_wall(level_tile(level, column, row));
}

bool level_has_footing(const Level *level, Point feet) {
    int32_t column = cell_of(feet.x);
    int32_t row = cell_of(feet.y - 1);
    if (!is_open_cell(level, column, row) || is_in_door(level, column, row)) {
        return false;
    }
    for (; row < level->height; row++) {
        Tile tile = level_tile(level, column, row);
        Tile below = level_tile(level, column, row + 1);
        if (tile == TILE_SPIKES || tile == TILE_WATER) {
            return false;
        }
        if (below == TILE_ONE_WAY || tile_is_wall(below)) {
            return true;
        }
    }
    return false;
}

/* False when there was text, and no memory for its copy. */
static bool copy_text(const char *text, char **copy) {
    size_t size = text ? strlen(text) + 1 : 0;
    *copy = text ? malloc(size) : NULL;
    if (*copy) {
        memcpy(*copy, text, size);
    }
    return !text || *copy;
}

Level *level_copy(const Level *level) {
    Level *copy = level_create(level->width, level->height, level->entity_count);
    if (!copy) {
        return NULL;
    }
    Level room = *copy;
    *copy = *level;
    copy->tiles = memcpy(room.tiles, level->tiles, (size_t)level->width * (size_t)level->height);
    copy->entities = room.entities;
    bool whole = copy_text(level->name, &copy->name);
    for (int32_t i = 0; whole && i < level->entity_count; i++) {
        copy->entities[i] = level->entities[i];
        whole = copy_text(level->entities[i].text, &copy->entities[i].text);
    }
    if (!whole) {
        level_destroy(copy);
        return NULL;
    }
    return copy;
}

Level *level_starting_at(const Level *level, int32_t column, int32_t row, int32_t hens) {
    Level *copy = is_open_cell(level, column, row) ? level_copy(level) : NULL;
    for (int32_t i = 0; copy && i < copy->entity_count; i++) {
        Entity *leader = &copy->entities[i];
        if (leader->type == ENTITY_LEADER) {
            int32_t others = level_hen_count(level) - entity_hen_count(leader);
            leader->x = leader->to_x = column;
            leader->y = leader->to_y = row;
            leader->count = clamp(hens, 1, LEVEL_MAX_HENS - others) - 1;
            break;
        }
    }
    return copy;
}
