#include "formats/level/parts.h"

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

static void review_entity(const Field *item, const Entity *entity, const Level *level) {
    Tile tile = level_tile(level, entity->x, entity->y);
    bool hen = entity->type == ENTITY_LEADER || entity->type == ENTITY_HEN;
    if (hen && (tile == TILE_SPIKES || tile == TILE_WATER)) {
        field_warning(item, "starts in the %s at x %d, y %d",
                      tile == TILE_SPIKES ? "spikes" : "water", entity->x, entity->y);
    }
    if (entity->type == ENTITY_SIGN && !entity->text[0]) {
        field_warning(item, "this sign has no text");
    }
}

void review_design(const Field *file, void *target) {
    const Level *level = target;
    review_goal(file, level);
    Field entities = field_member(file, "entities");
    for (Field item = field_first(&entities); item.json; field_advance(&item)) {
        review_entity(&item, &level->entities[item.index], level);
    }
}
