/* Lays the state out in one block, and copies and hashes that block. */
#include "sim/state.h"
#include "sim/hive/cruise.h"
#include "sim/layout.h"
#include <string.h>

/* Spare flocks are for hens who become leaders during play, beyond those that bells wake. */
enum { SPARE_FLOCKS = 32, MAX_ROOST_BUCKETS = 1 << 16, MAX_CRUMBLES = 4096 };

static int32_t power_of_two_from(int32_t count) {
    int32_t power = 1;
    while (power < count) {
        power *= 2;
    }
    return power;
}

static Capacity capacity_for(const Level *level) {
    int32_t hens = level_hen_count(level);
    int32_t leaders = 0;
    int32_t devices = 1;
    int32_t foes = 0;
    int32_t bosses = 0;
    int32_t ids = 1;
    for (int32_t i = 0; i < level->entity_count; i++) {
        const Entity *entity = &level->entities[i];
        leaders +=
            entity->type == ENTITY_LEADER || (entity->type == ENTITY_HEN && entity->id != NO_ID);
        devices += entity_is_device(entity);
        foes += entity_is_foe(entity);
        bosses += type_is_boss(entity->type);
        ids = most(ids, 1 + most(entity->id, entity->target));
    }
    /* In a brawl any hen may lead, and none lays a trail. */
    bool is_brawl = level->mode == MODE_BRAWL;
    int32_t flocks = is_brawl ? hens : least(hens, leaders + SPARE_FLOCKS);
    return (Capacity){
        .hens = hens,
        .flocks = flocks,
        .trails = is_brawl ? 0 : 2 * flocks, /* each flock's own, and as many closed ones */
        .lines = 5 * hens / 2, /* every line, and one more being moved to a larger span */
        .owlets = level_count_entities(level, ENTITY_OWLET),
        .devices = devices,
        .foes = foes,
        .bosses = bosses,
        .crumbles = least(level_count_tiles(level, TILE_CRUMBLING), MAX_CRUMBLES),
        .ids = ids,
        .roost_buckets = power_of_two_from(least(hens, MAX_ROOST_BUCKETS)),
        .leader_buckets = power_of_two_from(flocks),
    };
}

static void carve_hens(Hens *hens, int32_t count, Carver *carver) {
    hens->behaviour = carve(carver, count, sizeof(uint8_t));
    hens->gait = carve(carver, count, sizeof(uint8_t));
    hens->hop_ticks = carve(carver, count, sizeof(uint8_t));
    hens->waited_ticks = carve(carver, count, sizeof(uint8_t));
    hens->marks = carve(carver, count, sizeof(uint16_t));
    hens->feet = carve(carver, count, sizeof(Point));
    hens->flock = carve(carver, count, sizeof(FlockId));
    hens->trail = carve(carver, count, sizeof(TrailId));
    hens->cursor = carve(carver, count, sizeof(Cursor));
    hens->next_in_heap = carve(carver, count, sizeof(MemberId));
    hens->next_heap = carve(carver, count, sizeof(MemberId));
}

static size_t carve_state(World *world, void *block) {
    const Capacity *capacity = &world->capacity;
    const Level *level = world->level;
    Carver carver = {block, 0};
    world->totals = carve(&carver, 1, sizeof(Totals));
    carve_hens(&world->hens, capacity->hens, &carver);
    world->leaders = carve(&carver, capacity->flocks, sizeof(MemberId));
    world->lines = carve(&carver, capacity->lines, sizeof(MemberId));
    world->flocks = carve(&carver, capacity->flocks, sizeof(Flock));
    world->roost_buckets = carve(&carver, capacity->roost_buckets, sizeof(MemberId));
    world->restless = carve(&carver, capacity->hens, sizeof(MemberId));
    world->owlets = carve(&carver, capacity->owlets, sizeof(Point));
    world->devices = carve(&carver, capacity->devices, sizeof(Device));
    world->foes = carve(&carver, capacity->foes, sizeof(Foe));
    world->bosses = carve(&carver, capacity->bosses, sizeof(Boss));
    world->crumbles = carve(&carver, capacity->crumbles, sizeof(Crumble));
    world->entity_used = carve(&carver, level->entity_count, sizeof(uint8_t));
    world->cleared_cells = carve(&carver, level->width * level->height / 8 + 1, sizeof(uint8_t));
    if (level->mode == MODE_BRAWL) {
        brawl_carve_state(world, &carver);
    }
    /* Last, so that a snapshot can stop short of the trails that were never used. */
    world->trails = carve(&carver, capacity->trails, sizeof(Trail));
    return carver.used;
}

static void carve_layout(Layout *layout, const Level *level, Carver *carver) {
    layout->tiles = carve(carver, level->width * level->height, sizeof(uint8_t));
    layout->column_starts = carve(carver, level->width + 2, sizeof(int32_t));
    layout->things_by_column = carve(carver, level->entity_count, sizeof(int32_t));
    layout->strip_starts = carve(carver, level->width / STRIP_COLUMNS + 3, sizeof(int32_t));
    layout->platforms_by_strip = carve(carver, layout_strip_entries(level), sizeof(int32_t));
    layout->numbers = carve(carver, level->entity_count, sizeof(int32_t));
}

static size_t carve_scratch(World *world, void *block) {
    const Capacity *capacity = &world->capacity;
    Scratch *scratch = &world->scratch;
    Carver carver = {block, 0};
    scratch->leaders_copy = carve(&carver, capacity->flocks, sizeof(MemberId));
    scratch->line_copy = carve(&carver, capacity->hens, sizeof(MemberId));
    scratch->spare_line = carve(&carver, capacity->hens, sizeof(MemberId));
    scratch->leader_buckets = carve(&carver, capacity->leader_buckets, sizeof(int32_t));
    scratch->next_leader = carve(&carver, capacity->flocks, sizeof(int32_t));
    scratch->heaps = carve(&carver, capacity->hens, sizeof(MemberId));
    scratch->first_squads = carve(&carver, capacity->flocks + 1, sizeof(int32_t));
    scratch->has_cruised = carve(&carver, cruise_most_squads(*capacity), sizeof(bool));
    scratch->signals = carve(&carver, capacity->ids, sizeof(Signal));
    carve_layout(&world->layout, world->level, &carver);
    if (world->level->mode == MODE_BRAWL) {
        brawl_carve_scratch(world, &carver);
    }
    return carver.used;
}

bool state_allocate(World *world) {
    world->capacity = capacity_for(world->level);
    world->state_capacity = carve_state(world, NULL);
    carve_state(world, calloc(world->state_capacity, 1));
    world->scratch_block = calloc(carve_scratch(world, NULL), 1);
    carve_scratch(world, world->scratch_block);
    return world->totals && world->scratch_block;
}

void state_free(World *world) {
    free(world->totals);
    free(world->scratch_block);
    chart_free(&world->brawl.chart);
}

static size_t size_with_trails(const World *world, int32_t trails) {
    return (size_t)((const uint8_t *)(world->trails + trails) - (const uint8_t *)world->totals);
}

void state_clear(World *world) {
    memset(world->totals, 0, size_with_trails(world, 0));
}

void state_load(World *world, const void *snapshot) {
    memcpy(world->totals, snapshot, sizeof(Totals));
    memcpy(world->totals, snapshot, world_snapshot_size(world));
}

size_t world_snapshot_size(const World *world) {
    return size_with_trails(world, world->totals->trails_used);
}

void world_save(const World *world, void *snapshot) {
    memcpy(snapshot, world->totals, world_snapshot_size(world));
}

static uint64_t mix(uint64_t hash, const uint8_t *bytes, size_t count) {
    uint64_t word = 0;
    memcpy(&word, bytes, count);
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 29;
}

/* Reads the block as little-endian words, which every platform of the game is. */
uint64_t world_hash(const World *world) {
    const uint8_t *bytes = (const uint8_t *)world->totals;
    size_t left = world_snapshot_size(world);
    uint64_t hash = left;
    for (; left >= sizeof hash; left -= sizeof hash, bytes += sizeof hash) {
        hash = mix(hash, bytes, sizeof hash);
    }
    return mix(hash, bytes, left);
}
