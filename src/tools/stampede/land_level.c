/* From the land as it was laid to a level of just its size. */
#include "tools/stampede/backdrop.h"
#include "tools/stampede/land.h"
#include <string.h>

/* The camera draws far back from a vast flock. */
enum { SKY_ROWS = 34, SOIL_ROWS = 22 };

/* Each heap has one hen, and its share of the rest. Running totals leave nothing over. */
static void share_out(Level *level, int32_t sleepers) {
    int32_t spare = sleepers - level_count_entities(level, ENTITY_HEN);
    int32_t shares = 0;
    for (int32_t i = 0; i < level->entity_count; i++) {
        shares += level->entities[i].type == ENTITY_HEN ? level->entities[i].count : 0;
    }
    for (int32_t i = 0; i < level->entity_count && shares > 0; i++) {
        Entity *heap = &level->entities[i];
        if (heap->type == ENTITY_HEN) {
            int32_t part = spare * heap->count / shares;
            spare -= part;
            shares -= heap->count;
            heap->count = 1 + part;
        }
    }
}

/* False when out of memory. */
static bool copy_entity(Entity *entity, const Entity *laid, int32_t top) {
    *entity = *laid;
    entity->y -= top;
    entity->to_x = entity->x;
    entity->to_y = entity->y;
    if (entity->type != ENTITY_SIGN) {
        return true;
    }
    entity->text = sign_for((Form)entity->count);
    entity->count = 0;
    return entity->text != NULL;
}

Level *land_to_level(Land *land, int32_t sleepers) {
    int32_t top = most(land->highest - SKY_ROWS, 0);
    int32_t bottom = least(land->lowest + SOIL_ROWS, LAND_HEIGHT);
    Level *level = level_create(land->x, bottom - top, land->entity_count);
    if (!level) {
        return NULL;
    }
    for (int32_t row = top; row < bottom; row++) {
        memcpy(&level->tiles[(row - top) * land->x], land->tiles[row], (size_t)land->x);
    }
    for (int32_t i = 0; i < land->entity_count; i++) {
        if (!copy_entity(&level->entities[i], &land->entities[i], top)) {
            level_destroy(level);
            return NULL;
        }
    }
    for (int32_t i = 0; i < land->stage.move_count; i++) {
        StageMove *move = &land->stage.moves[i];
        move->to -= move->kind == STAGE_MOVE_RISE ? top * TILE : 0;
    }
    share_out(level, sleepers);
    return level;
}
