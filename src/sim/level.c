#include "pecking/sim/level.h"
#include "pecking/sim/arithmetic.h"
#include "pecking/sim/tuning.h"

Level *level_create(int32_t width, int32_t height, int32_t entity_count) {
    Level *level = malloc(sizeof *level);
    if (!level) {
        return NULL;
    }
    /* One spare item each, because calloc may answer a size of 0 with NULL. */
    *level = (Level){
        .width = width,
        .height = height,
        .tiles = calloc((size_t)width * (size_t)height + 1, sizeof(uint8_t)),
        .entities = calloc((size_t)entity_count + 1, sizeof(Entity)),
        .goal_hens = 1,
        .forms = ALL_FORMS,
        .leash = FACTOR_ONE,
        .wind = -FACTOR_ONE,
        .round_ticks = BRAWL_USUAL_TICKS,
        .difficulty = DIFFICULTY_NORMAL,
    };
    if (!level->tiles || !level->entities) {
        level_destroy(level);
        return NULL;
    }
    level->entity_count = entity_count;
    return level;
}

void level_destroy(Level *level) {
    if (!level) {
        return;
    }
    for (int32_t i = 0; i < level->entity_count; i++) {
        free(level->entities[i].text);
    }
    free(level->entities);
    free(level->tiles);
    free(level->name);
    free(level);
}

int32_t entity_hen_count(const Entity *entity) {
    if (entity->type == ENTITY_LEADER) {
        return 1 + entity->count;
    }
    return entity->type == ENTITY_HEN || entity->type == ENTITY_TEAM ? entity->count : 0;
}

int32_t level_hen_count(const Level *level) {
    int32_t hens = 0;
    for (int32_t i = 0; i < level->entity_count; i++) {
        hens += entity_hen_count(&level->entities[i]);
    }
    return hens;
}

int32_t level_count_entities(const Level *level, EntityType type) {
    int32_t count = 0;
    for (int32_t i = 0; i < level->entity_count; i++) {
        count += level->entities[i].type == type;
    }
    return count;
}

int32_t level_count_tiles(const Level *level, Tile tile) {
    int32_t count = 0;
    for (int32_t i = 0; i < level->width * level->height; i++) {
        count += level->tiles[i] == tile;
    }
    return count;
}

bool level_leash_reaches(const Level *level, Point firefly, Point feet) {
    return level->leash == 0 || within(feet, firefly, LOST_ACROSS / FACTOR_ONE * level->leash,
                                       LOST_UP_OR_DOWN / FACTOR_ONE * level->leash);
}
