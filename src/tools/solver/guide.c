#include "tools/solver/guide.h"
#include "pecking/sim/arithmetic.h"

enum { FIELD_CELLS = 8 << 20 /* in all */, MOST_LANDMARKS = 1024 };

static void add_landmarks(Guide *guide, const Level *level, EntityType type) {
    MemberId hen = 0;
    for (int32_t i = 0; i < level->entity_count && guide->count < MOST_LANDMARKS; i++) {
        const Entity *entity = &level->entities[i];
        if (entity->type == type) {
            guide->landmarks[guide->count++] =
                (Landmark){.entity = i,
                           .type = type,
                           .feet = feet_in_cell(entity->x, entity->y),
                           .first_hen = hen};
        }
        hen += entity_hen_count(entity);
    }
}

static Form best_breaker(const Level *level) {
    if (level->forms >> FORM_GIANT & 1) {
        return FORM_GIANT;
    }
    return level->forms >> FORM_BALL & 1 ? FORM_BALL : FORM_LINE;
}

bool guide_create(Guide *guide, const World *world, bool wants_owlets) {
    const Level *level = world_level(world);
    *guide = (Guide){.landmarks = calloc(MOST_LANDMARKS, sizeof *guide->landmarks)};
    if (!guide->landmarks) {
        return false;
    }
    add_landmarks(guide, level, ENTITY_COOP);
    add_landmarks(guide, level, ENTITY_HEN);
    if (wants_owlets) {
        add_landmarks(guide, level, ENTITY_OWLET);
    }
    for (int32_t i = 0; i < least(guide->count, FIELD_CELLS / level->width / level->height); i++) {
        Landmark *landmark = &guide->landmarks[i];
        const Entity *entity = &level->entities[landmark->entity];
        landmark->field =
            distance_field_create(world, best_breaker(level), (Cell){entity->x, entity->y});
    }
    return true;
}

void guide_destroy(Guide *guide) {
    for (int32_t i = 0; i < guide->count; i++) {
        distance_field_destroy(&guide->landmarks[i].field);
    }
    free(guide->landmarks);
}

static bool is_waiting(const Landmark *landmark, const World *world) {
    if (landmark->type == ENTITY_HEN) {
        MemberInfo hen = member_info(world, landmark->first_hen);
        return hen.behaviour == BEHAVIOUR_INACTIVE && hen.feet.x == landmark->feet.x;
    }
    return landmark->type == ENTITY_COOP || !world_entity_used(world, landmark->entity);
}

int32_t guide_distance(const Guide *guide, const World *world, EntityType type, Point feet) {
    int32_t nearest = GUIDE_NOWHERE;
    for (const Landmark *mark = guide->landmarks; mark < guide->landmarks + guide->count; mark++) {
        int32_t straight = most(abs(mark->feet.x - feet.x), abs(mark->feet.y - feet.y));
        if (mark->type == type && straight < nearest && is_waiting(mark, world)) {
            nearest = least(nearest,
                            mark->field.steps ? distance_field_at(&mark->field, feet) : straight);
        }
    }
    return nearest;
}
