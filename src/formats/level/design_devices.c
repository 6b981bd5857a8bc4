/* Devices and foes that cannot do their work where they are. */
#include "formats/level/review.h"

static bool is_floor(const Review *review, int32_t column, int32_t row) {
    Tile tile = level_tile(&review->ground, column, row);
    return tile == TILE_ONE_WAY || tile_is_wall(tile);
}

/* A bell may hang, and a door or a fan may be set in a shaft. */
static bool needs_floor(EntityType type) {
    return type == ENTITY_PLATE || type == ENTITY_PERCH || type == ENTITY_SPLITTER ||
           type == ENTITY_SPRING || type == ENTITY_FOX;
}

static void review_floor(const Field *item, const Entity *entity, const Review *review) {
    const char *type = entity_type_name(entity->type);
    int32_t row = review_landing_row(review, entity);
    if (!is_floor(review, entity->x, row + 1)) {
        field_warning(item, "this %s has no floor at x %d, y %d", type, entity->x, entity->y);
    } else if (row != entity->y) {
        field_warning(item,
                      "this %s has no floor at x %d, y %d; to stand on the one below, use y %d",
                      type, entity->x, entity->y, row);
    }
}

void review_device(const Field *item, const Entity *entity, const Review *review) {
    if (needs_floor(entity->type)) {
        review_floor(item, entity, review);
    }
    if (entity->type == ENTITY_PLATE && entity->count > review->hens) {
        Field hens = field_member(item, "hens");
        field_warning(&hens, "this plate needs %s hens; the level has only %s",
                      grouped(entity->count).text, grouped(review->hens).text);
    }
    if (entity->type == ENTITY_PLATFORM && entity->to_x == entity->x && entity->to_y == entity->y) {
        field_warning(item, "this platform never moves; give it another cell as \"to\": [x, y]");
    }
}
