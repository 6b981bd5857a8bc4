#include "formats/level/parts.h"

/* FNV-1a. Recordings store the result, so it must never depend on the machine. */
static uint64_t mix_byte(uint64_t hash, uint8_t byte) {
    return (hash ^ byte) * UINT64_C(0x100000001b3);
}

static uint64_t mix(uint64_t hash, int32_t number) {
    for (int shift = 0; shift < 32; shift += 8) {
        hash = mix_byte(hash, (uint8_t)((uint32_t)number >> shift));
    }
    return hash;
}

static int32_t highest_target(const Level *level) {
    int32_t highest = NO_ID;
    for (int32_t i = 0; i < level->entity_count; i++) {
        highest = level->entities[i].target > highest ? level->entities[i].target : highest;
    }
    return highest;
}

static uint64_t mix_entity(uint64_t hash, const Entity *entity, int32_t last_target) {
    hash = mix(hash, (int32_t)entity->type);
    if (entity->type == ENTITY_SIGN) {
        return hash; /* It takes up an entity's number, which the state holds, and that is all. */
    }
    int32_t id = entity->id <= last_target ? entity->id : NO_ID; /* the rest are only labels */
    const int32_t numbers[] = {entity->x,    entity->y,      entity->count, entity->boost,
                               id,           entity->target, entity->size,  entity->to_x,
                               entity->to_y, entity->speed,  entity->latch};
    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++) {
        hash = mix(hash, numbers[i]);
    }
    return entity->type == ENTITY_TEAM ? mix(mix(hash, entity->team), entity->player) : hash;
}

static uint64_t mix_brawl(uint64_t hash, const Level *level) {
    hash = mix(mix(mix(hash, MODE_BRAWL), level->round_ticks), (int32_t)level->difficulty);
    return mix(mix(hash, level->weather_changes), level_can_blow(level) ? level->wind : 0);
}

uint64_t level_hash(const Level *level) {
    uint64_t hash = mix(mix(UINT64_C(0xcbf29ce484222325), level->width), level->height);
    for (int32_t i = 0; i < level->width * level->height; i++) {
        hash = mix_byte(hash, level->tiles[i]);
    }
    int32_t last_target = highest_target(level);
    for (int32_t i = 0; i < level->entity_count; i++) {
        hash = mix_entity(hash, &level->entities[i], last_target);
    }
    hash = mix(mix(hash, (int32_t)level->weather), weather_blows(level->weather) ? level->wind : 0);
    if (level->mode == MODE_BRAWL) {
        return mix_brawl(hash, level);
    }
    return mix(mix(mix(hash, level->goal_hens), (int32_t)level->forms), level->leash);
}

static bool same_text(const char *first, const char *second) {
    return strcmp(first ? first : "", second ? second : "") == 0;
}

bool levels_are_alike(const Level *first, const Level *second) {
    bool alike = first->entity_count == second->entity_count && first->theme == second->theme &&
                 first->par_ticks == second->par_ticks && same_text(first->name, second->name);
    for (int32_t i = 0; alike && i < first->entity_count; i++) {
        const Entity *one = &first->entities[i];
        const Entity *other = &second->entities[i];
        alike = one->x == other->x && one->y == other->y && same_text(one->text, other->text);
    }
    return alike && level_hash(first) == level_hash(second);
}
