#include "pecking/formats/level_file.h"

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

static uint64_t mix_entity(uint64_t hash, const Entity *entity) {
    hash = mix(hash, (int32_t)entity->type);
    if (entity->type == ENTITY_SIGN) {
        return hash; /* It takes up an entity's number, which the state holds, and that is all. */
    }
    hash = mix(mix(hash, entity->x), entity->y);
    return mix(mix(hash, entity->count), entity->boost);
}

uint64_t level_hash(const Level *level) {
    uint64_t hash = mix(mix(UINT64_C(0xcbf29ce484222325), level->width), level->height);
    for (int32_t i = 0; i < level->width * level->height; i++) {
        hash = mix_byte(hash, level->tiles[i]);
    }
    for (int32_t i = 0; i < level->entity_count; i++) {
        hash = mix_entity(hash, &level->entities[i]);
    }
    return mix(mix(mix(hash, level->goal_hens), (int32_t)level->forms), level->leash);
}
