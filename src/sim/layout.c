#include "sim/layout.h"
#include <string.h>

/* More than half of the widest form, in columns. */
enum { STRIP_MARGIN = 4 };

static int32_t strip_of(const Level *level, int32_t column) {
    return clamp(column, 0, level->width - 1) / STRIP_COLUMNS;
}

/* The buckets of an index that an entity belongs in. None if `last` is before `first`. */
typedef struct {
    int32_t first, last;
} Range;

static Range strips_of(const Level *level, const Entity *entity) {
    if (entity->type != ENTITY_PLATFORM) {
        return (Range){0, -1};
    }
    return (Range){strip_of(level, least(entity->x, entity->to_x) - STRIP_MARGIN),
                   strip_of(level, most(entity->x, entity->to_x) + entity->size + STRIP_MARGIN)};
}

static Range columns_of(const Level *level, const Entity *entity) {
    (void)level;
    bool stays_put =
        entity_hen_count(entity) == 0 && entity->type != ENTITY_PLATFORM && !entity_is_foe(entity);
    return (Range){entity->x, stays_put ? entity->x : -1};
}

int32_t layout_strip_entries(const Level *level) {
    int32_t entries = 0;
    for (int32_t i = 0; i < level->entity_count; i++) {
        Range strips = strips_of(level, &level->entities[i]);
        entries += strips.last - strips.first + 1;
    }
    return entries;
}

/* A counting sort. Afterwards bucket b holds items[starts[b]] up to items[starts[b + 1]]. */
static void sort_entities(const Level *level, Range (*buckets_of)(const Level *, const Entity *),
                          int32_t buckets, int32_t *starts, int32_t *items) {
    for (int32_t i = 0; i < level->entity_count; i++) {
        Range range = buckets_of(level, &level->entities[i]);
        for (int32_t bucket = range.first; bucket <= range.last; bucket++) {
            starts[bucket + 2]++;
        }
    }
    for (int32_t bucket = 0; bucket < buckets; bucket++) {
        starts[bucket + 2] += starts[bucket + 1];
    }
    /* Filling a bucket moves its count on to where the next one starts. */
    for (int32_t i = 0; i < level->entity_count; i++) {
        Range range = buckets_of(level, &level->entities[i]);
        for (int32_t bucket = range.first; bucket <= range.last; bucket++) {
            items[starts[bucket + 1]++] = i;
        }
    }
}

static void number_entities(Layout *layout, const Level *level) {
    DeviceId device = NO_DEVICE;
    int32_t boss = 0;
    MemberId hen = 0;
    for (int32_t i = 0; i < level->entity_count; i++) {
        const Entity *entity = &level->entities[i];
        if (entity_is_device(entity)) {
            layout->numbers[i] = ++device;
        } else {
            layout->numbers[i] = type_is_boss(entity->type) ? boss++ : hen;
        }
        hen += entity_hen_count(entity);
    }
}

void layout_copy_tiles(uint8_t *tiles, const Level *level) {
    memcpy(tiles, level->tiles, (size_t)level->width * (size_t)level->height);
    for (int32_t i = 0; i < level->entity_count; i++) {
        const Entity *door = &level->entities[i];
        for (int32_t up = 0; door->type == ENTITY_DOOR && up < door->size; up++) {
            if (!tile_is_wall(level_tile(level, door->x, door->y - up))) {
                tiles[(door->y - up) * level->width + door->x] = TILE_DOOR;
            }
        }
    }
}

void layout_build(World *world) {
    const Level *level = world->level;
    Layout *layout = &world->layout;
    size_t cells = (size_t)level->width * (size_t)level->height;
    layout_copy_tiles(layout->tiles, level);
    number_entities(layout, level);

    int32_t strips = strip_of(level, level->width) + 1;
    sort_entities(level, columns_of, level->width, layout->column_starts, layout->things_by_column);
    sort_entities(level, strips_of, strips, layout->strip_starts, layout->platforms_by_strip);
    for (int32_t i = 0; i < layout->strip_starts[strips]; i++) {
        layout->platforms_by_strip[i] = layout->numbers[layout->platforms_by_strip[i]];
    }

    layout->has_plates = level_count_entities(level, ENTITY_PLATE) > 0;
    layout->has_platforms = layout->strip_starts[strips] > 0;
    layout->changeable = layout->has_platforms;
    for (size_t cell = 0; cell < cells; cell++) {
        layout->changeable |= layout->tiles[cell] >= TILE_CRACKED;
    }
}

Numbers things_between(const World *world, int32_t left, int32_t right) {
    const int32_t *starts = world->layout.column_starts;
    int32_t first = starts[clamp(cell_of(left), 0, world->level->width)];
    int32_t end = starts[clamp(cell_of(right) + 1, 0, world->level->width)];
    return (Numbers){world->layout.things_by_column + first, end - first};
}

Numbers platforms_near(const World *world, int32_t x) {
    const int32_t *starts = world->layout.strip_starts + strip_of(world->level, cell_of(x));
    return (Numbers){world->layout.platforms_by_strip + starts[0], starts[1] - starts[0]};
}
