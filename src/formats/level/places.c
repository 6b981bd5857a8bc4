/* Where an entity is, where it leads and how far it reaches, all kept inside the map. */
#include "formats/level/parts.h"
#include <stdlib.h>

static int32_t least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static bool read_coordinate(const Field *field, const char *axis, int32_t cells, int32_t *cell) {
    double number = cJSON_GetNumberValue(field->json);
    if (cells > 0 && (number < 0 || number >= cells)) {
        field_error(field, "%.12g is outside the map, where %s runs from 0 to %d", number, axis,
                    cells - 1);
        return false;
    }
    return field_int32(field, 0, INT32_MAX, cell) && cells > 0;
}

static void refuse_wall(const Field *field, const Level *level, int32_t x, int32_t y) {
    if (!tile_is_wall(level_tile(level, x, y))) {
        return;
    }
    /* The usual slip is to name the ground, and not the cell above it. */
    if (y > 0 && !tile_is_wall(level_tile(level, x, y - 1))) {
        field_error(field, "inside a wall at x %d, y %d; to stand on that solid tile, use y %d", x,
                    y, y - 1);
    } else {
        field_error(field, "inside a wall at x %d, y %d; move it off the solid tiles", x, y);
    }
}

static void read_to(const Field *to, const Level *level, Entity *entity) {
    if (!to->json || !field_is_tuple(to, 2, 2, "a cell as [x, y]")) {
        return;
    }
    Field axis = field_first(to);
    bool has_x = read_coordinate(&axis, "x", level->width, &entity->to_x);
    field_advance(&axis);
    bool has_y = read_coordinate(&axis, "y", level->height, &entity->to_y);
    if (has_x && has_y && entity->type == ENTITY_SPLITTER) {
        refuse_wall(to, level, entity->to_x, entity->to_y);
    }
}

static void fit_platform(const Field *item, const Level *level, Entity *platform) {
    int32_t rightmost = platform->to_x > platform->x ? platform->to_x : platform->x;
    int32_t room = level->width - rightmost;
    Field width = field_member(item, "width");
    if (width.json && platform->size > room) {
        field_error(&width, "%d is past the map's right side; from x %d there is room for %d",
                    platform->size, rightmost, room);
    }
    platform->size = least(platform->size, room);
}

void read_place(const Field *item, const Level *level, Entity *entity) {
    Field x = field_member(item, "x");
    Field y = field_member(item, "y");
    bool has_x = read_coordinate(&x, "x", level->width, &entity->x);
    bool has_y = read_coordinate(&y, "y", level->height, &entity->y);
    entity->to_x = entity->x;
    entity->to_y = entity->y;
    if (has_x && has_y) {
        refuse_wall(item, level, entity->x, entity->y);
    }
    Field to = entity_member(item, entity->type, "to");
    read_to(&to, level, entity);
    if (has_x && entity->type == ENTITY_PLATFORM) {
        fit_platform(item, level, entity);
    } else if (entity->type == ENTITY_DOOR || entity->type == ENTITY_FAN) {
        /* One that has no place overlaps nothing. */
        entity->size = has_x && has_y ? least(entity->size, entity->y + 1) : 0;
    }
}

typedef struct {
    int32_t x, y, entity;
} Doorway;

/* Column by column, from the top. */
static int compare_doorways(const void *first, const void *second) {
    const Doorway *a = first;
    const Doorway *b = second;
    if (a->x != b->x) {
        return a->x - b->x;
    }
    return a->y != b->y ? a->y - b->y : a->entity - b->entity;
}

static void part_doors(const Field *list, Doorway upper, Doorway lower, Entity *door) {
    Field item = {.parent = list, .index = lower.entity, .problems = list->problems};
    int32_t room = lower.y - upper.y;
    if (room == 0) {
        field_error(&item, "two doors are in one cell, this and entities[%d]; keep one",
                    upper.entity);
    } else if (door->size > room) {
        field_warning(&item, "overlaps the door above it, entities[%d], so its height is cut to %d",
                      upper.entity, room);
        door->size = room;
    }
}

void keep_doors_apart(const Field *list, Level *level) {
    Doorway *doors = field_allocate_items(list, sizeof *doors);
    if (!doors) {
        return;
    }
    size_t count = 0;
    for (int32_t i = 0; i < level->entity_count; i++) {
        const Entity *entity = &level->entities[i];
        if (entity->type == ENTITY_DOOR && entity->size > 0) {
            doors[count++] = (Doorway){entity->x, entity->y, i};
        }
    }
    qsort(doors, count, sizeof *doors, compare_doorways);
    for (size_t i = 1; i < count; i++) {
        if (doors[i].x == doors[i - 1].x) {
            part_doors(list, doors[i - 1], doors[i], &level->entities[doors[i].entity]);
        }
    }
    free(doors);
}
