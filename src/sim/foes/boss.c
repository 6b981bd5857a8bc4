#include "sim/foes/boss.h"

Point boss_far_end(const World *world, const Foe *foe) {
    const Entity *entity = foe_entity(world, foe);
    return feet_in_cell(entity->to_x, entity->to_y);
}

bool boss_move(Foe *foe, Point to, int32_t speed) {
    foe->feet = moved_by(foe->feet, step_toward(foe->feet, to, speed));
    return same_point(foe->feet, to);
}

int32_t boss_by_anger(const World *world, const Foe *foe, int32_t at_first, int32_t at_last) {
    int32_t last = most(foe_entity(world, foe)->count - 1, 1);
    return at_first + scaled(at_last - at_first, boss_of(world, foe)->lives_lost, last);
}

void boss_describe_mark(const Foe *foe, int32_t aiming_ticks, FoeInfo *info) {
    bool warns = foe->mood == FOE_WARNING;
    info->mark_is_set = foe->mood == FOE_ATTACKING || (warns && foe->mood_ticks >= aiming_ticks);
    info->mark_was_just_set = warns && foe->mood_ticks == aiming_ticks;
}

void boss_hurt(World *world, Foe *foe) {
    Boss *boss = boss_of(world, foe);
    boss->misses = 0;
    if (++boss->lives_lost >= foe_entity(world, foe)->count) {
        foe_rout(world, foe);
    } else {
        foe_announce(world, foe, FOE_FLEEING, EVENT_BOSS_HURT);
        foe->rest_ticks = BOSS_REEL_TICKS;
    }
}
