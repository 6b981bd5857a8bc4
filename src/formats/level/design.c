/* Mistakes of design in the level as a whole, and in its hens. */
#include "formats/level/review.h"
#include "pecking/sim/tuning.h"
#include <stdlib.h>
#include <string.h>

static void review_goal(const Field *file, const Review *review) {
    if (level_count_entities(review->level, ENTITY_COOP) == 0) {
        Field entities = field_member(file, "entities");
        field_warning(&entities, "there is no coop, so this is a sandbox that cannot be won");
    }
    if (review->level->goal_hens > review->hens) {
        Field goal = field_member(file, "goal");
        Field wanted = field_member(&goal, "hens");
        field_warning(&wanted, "the goal of %s hens is out of reach; the level has only %s",
                      grouped(review->level->goal_hens).text, grouped(review->hens).text);
    }
}

static void review_settings(const Field *file, const Level *level) {
    for (const Property *setting = level_settings; setting->name; setting++) {
        Field key = field_member(file, setting_is_in_goal(setting->name) ? "goal" : setting->name);
        if (!key.json || property_suits(setting, level->mode)) {
            continue;
        }
        if (level->mode == MODE_BRAWL) {
            field_warning(&key, "this does nothing in a brawl");
        } else if (setting->offset == offsetof(Level, round_ticks)) {
            field_warning(&key, "only a brawl has seconds; did you mean \"par\"?");
        } else {
            field_warning(&key, "this does nothing unless \"mode\" is \"brawl\"");
        }
    }
}

static void review_wind(const Field *file, const Level *level) {
    Field wind = field_member(file, "wind");
    if (wind.json && level->wind != 0 && !level_can_blow(level)) {
        field_warning(&wind, "it blows only when the weather is \"wind\" or \"storm\"");
    }
}

static const char *danger_of(Tile tile) {
    if (tile == TILE_SPIKES) {
        return "spikes";
    }
    return tile == TILE_WATER ? "water" : NULL;
}

int32_t review_landing_row(const Review *review, int32_t column, int32_t row) {
    for (; row + 1 < review->ground.height; row++) {
        Tile below = level_tile(&review->ground, column, row + 1);
        if (below != TILE_AIR && below != TILE_CORN) {
            break;
        }
    }
    return row;
}

const char *review_danger(const Review *review, int32_t column, int32_t row) {
    const char *here = danger_of(level_tile(review->level, column, row));
    if (here) {
        return here;
    }
    int32_t below = review_landing_row(review, column, row) + 1;
    return below == review->ground.height ? "pit"
                                          : danger_of(level_tile(&review->ground, column, below));
}

static void review_footing(const Field *item, const Entity *entity, const Review *review) {
    const char *danger = review_danger(review, entity->x, entity->y);
    if (danger_of(level_tile(review->level, entity->x, entity->y))) {
        field_warning(item, "starts in the %s at x %d, y %d", danger, entity->x, entity->y);
    } else if (danger) {
        field_warning(item, "has no ground at x %d, y %d, and will drop into the %s", entity->x,
                      entity->y, danger);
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

static void review_entities(const Field *entities, const Review *review) {
    const Entity *first_leader = NULL;
    for (Field item = field_first(entities); item.json; field_advance(&item)) {
        const Entity *entity = &review->level->entities[item.index];
        if (!entity_type_suits(entity->type, review->level->mode)) {
            field_warning(&item, "this %s %s in a brawl", entity_type_name(entity->type),
                          entity->type == ENTITY_DOOR ? "stays shut" : "does nothing");
            continue;
        }
        if (entity_hen_count(entity) > 0) {
            review_footing(&item, entity, review);
        }
        if (entity->type == ENTITY_LEADER) {
            first_leader = first_leader ? first_leader : entity;
            review_leash(&item, entity, first_leader, review->level);
        }
        if (entity->type == ENTITY_SIGN && !entity->text[0]) {
            field_warning(&item, "this sign has no text");
        }
        review_device(&item, entity, review);
        review_boss(&item, entity, review);
    }
}

static void lay_ground(Level *ground, const Level *level) {
    memcpy(ground->tiles, level->tiles, (size_t)level->width * (size_t)level->height);
    for (int32_t i = 0; i < level->entity_count; i++) {
        const Entity *entity = &level->entities[i];
        uint8_t *row = &ground->tiles[entity->y * level->width];
        if (entity->type == ENTITY_PLATFORM) {
            memset(row + entity->x, TILE_ONE_WAY, (size_t)entity->size);
        } else if (entity->type == ENTITY_DOOR) {
            row[entity->x - (entity->size - 1) * level->width] = TILE_DOOR;
        }
    }
}

void review_design(const Field *file, void *target) {
    const Level *level = target;
    Field entities = field_member(file, "entities");
    Review review = {.level = level, .hens = level_hen_count(level)};
    review.ground = (Level){.width = level->width,
                            .height = level->height,
                            .tiles = malloc((size_t)level->width * (size_t)level->height)};
    if (!review.ground.tiles) {
        field_error(file, "out of memory");
        return;
    }
    lay_ground(&review.ground, level);
    review_settings(file, level);
    if (level->mode == MODE_RESCUE) {
        review_goal(file, &review);
    }
    review_wind(file, level);
    review_entities(&entities, &review);
    if (level->mode == MODE_RESCUE) {
        review_wiring(&entities, &review);
        review_reach(&entities, level);
    }
    free(review.ground.tiles);
}
