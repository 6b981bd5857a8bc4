#include "formats/level/parts.h"
#include "pecking/sim/tuning.h"

static void review_goal(const Field *file, const Level *level) {
    if (level_count_entities(level, ENTITY_COOP) == 0) {
        Field entities = field_member(file, "entities");
        field_warning(&entities, "there is no coop, so this is a sandbox that cannot be won");
    }
    int32_t hens = level_hen_count(level);
    if (level->goal_hens > hens) {
        Field goal = field_member(file, "goal");
        Field wanted = field_member(&goal, "hens");
        field_warning(&wanted, "the goal of %s hens is out of reach; the level has only %s",
                      grouped(level->goal_hens).text, grouped(hens).text);
    }
}

static const char *danger_of(Tile tile) {
    if (tile == TILE_SPIKES) {
        return "spikes";
    }
    return tile == TILE_WATER ? "water" : NULL;
}

/* What a hen who is not steered falls into from this cell, or NULL when she lands. */
static const char *danger_below(const Level *level, int32_t column, int32_t row) {
    while (++row < level->height) {
        Tile tile = level_tile(level, column, row);
        if (tile != TILE_AIR && tile != TILE_CORN) {
            return danger_of(tile);
        }
    }
    return "pit";
}

static void review_entity(const Field *item, const Entity *entity, const Level *level) {
    const char *danger = danger_of(level_tile(level, entity->x, entity->y));
    if (danger && entity_hen_count(entity) > 0) {
        field_warning(item, "starts in the %s at x %d, y %d", danger, entity->x, entity->y);
    } else if (entity_hen_count(entity) > 0) {
        danger = danger_below(level, entity->x, entity->y);
        if (danger) {
            field_warning(item, "has no ground at x %d, y %d, and will drop into the %s", entity->x,
                          entity->y, danger);
        }
    }
    if (entity->type == ENTITY_SIGN && !entity->text[0]) {
        field_warning(item, "this sign has no text");
    }
}

static void review_leash(const Field *item, const Entity *leader, const Entity *first,
                         const Level *level) {
    Point feet = feet_in_cell(leader->x, leader->y);
    Point firefly = feet_in_cell(first->x, first->y);
    firefly.y -= FIREFLY_HEIGHT;
    if (leader != first && !level_leash_reaches(level, firefly, feet)) {
        field_warning(item, "this leader is too far from the first, and will fall asleep at once; "
                            "move her nearer, or raise the level's leash");
    }
}

void review_design(const Field *file, void *target) {
    const Level *level = target;
    review_goal(file, level);
    Field entities = field_member(file, "entities");
    const Entity *first_leader = NULL;
    for (Field item = field_first(&entities); item.json; field_advance(&item)) {
        const Entity *entity = &level->entities[item.index];
        review_entity(&item, entity, level);
        if (entity->type == ENTITY_LEADER) {
            first_leader = first_leader ? first_leader : entity;
            review_leash(&item, entity, first_leader, level);
        }
    }
}
