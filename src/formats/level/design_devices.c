/* Devices and foes that cannot do their work where they are. */
#include "formats/level/review.h"

static bool is_floor(const Level *map, int32_t column, int32_t row) {
    Tile tile = level_tile(map, column, row);
    return tile == TILE_ONE_WAY || tile_is_wall(tile);
}

/* A bell may hang, and a door or a fan may be set in a shaft. */
static bool needs_floor(EntityType type) {
    return type == ENTITY_PLATE || type == ENTITY_PERCH || type == ENTITY_SPLITTER ||
           type == ENTITY_SPRING || type == ENTITY_FOX || type == ENTITY_MACHINE;
}

static void review_floor(const Field *item, const Entity *entity, const Review *review) {
    const char *type = entity_type_name(entity->type);
    int32_t row = review_landing_row(review, entity->x, entity->y);
    if (!is_floor(&review->ground, entity->x, row + 1)) {
        field_warning(item, "this %s has no floor at x %d, y %d", type, entity->x, entity->y);
    } else if (row != entity->y) {
        field_warning(item,
                      "this %s has no floor at x %d, y %d; to stand on the one below, use y %d",
                      type, entity->x, entity->y, row);
    } else if (entity->type != ENTITY_PERCH && !is_floor(review->level, entity->x, row + 1) &&
               level_tile(&review->ground, entity->x, row + 1) == TILE_ONE_WAY) {
        field_warning(item, "this %s will be left behind by the platform under it", type);
    }
}

static bool leads_elsewhere(const Entity *entity) {
    return entity->to_x != entity->x || entity->to_y != entity->y;
}

static void review_exit(const Field *item, const Entity *splitter, const Review *review) {
    const char *danger = review_danger(review, splitter->to_x, splitter->to_y);
    Field to = field_member(item, "to");
    if (!level_leash_reaches(review->level, feet_in_cell(splitter->x, splitter->y),
                             feet_in_cell(splitter->to_x, splitter->to_y))) {
        field_warning(&to,
                      "the leader who comes out at x %d, y %d will be too far from the firefly, "
                      "and fall asleep; move it nearer, or raise the level's leash",
                      splitter->to_x, splitter->to_y);
    } else if (danger) {
        field_warning(&to, "the hens who come out at x %d, y %d will end in the %s", splitter->to_x,
                      splitter->to_y, danger);
    }
}

static void review_doorway(const Field *item, const Entity *door, const Level *level) {
    for (int32_t row = door->y; row > door->y - door->size; row--) {
        Tile tile = level_tile(level, door->x, row);
        if (tile != TILE_AIR && !tile_is_wall(tile)) {
            field_warning(
                item, "this door takes the place of the tile at x %d, y %d, also when it is open",
                door->x, row);
            return;
        }
    }
}

void review_device(const Field *item, const Entity *entity, const Review *review) {
    if (needs_floor(entity->type)) {
        review_floor(item, entity, review);
    }
    if (entity->type == ENTITY_SPLITTER && leads_elsewhere(entity)) {
        review_exit(item, entity, review);
    }
    if (entity->type == ENTITY_DOOR) {
        review_doorway(item, entity, review->level);
    }
    if (entity->type == ENTITY_PLATE && entity->count > review->hens) {
        Field hens = field_member(item, "hens");
        field_warning(&hens, "this plate needs %s hens; the level has only %s",
                      grouped(entity->count).text, grouped(review->hens).text);
    }
    if (entity->type == ENTITY_PLATFORM && !leads_elsewhere(entity)) {
        field_warning(item, "this platform never moves; give it another cell as \"to\": [x, y]");
    }
}
