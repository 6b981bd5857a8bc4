#include "sim/aim.h"
#include "sim/foes/foe.h"
#include "sim/hive/flock.h"
#include "sim/hive/hive_mind.h"
#include "sim/hive/member.h"

Aim aim_ahead(int32_t facing) {
    return (Aim){
        .offset = {facing * AIM_AHEAD, 0}, .facing = facing, .target = NO_FOE, .pecker = NO_MEMBER};
}

Point aim_point(const Aim *aim, Point feet) {
    return moved_by(feet, (Point){aim->offset.x, aim->offset.y - HEN_HEIGHT / 2});
}

bool aim_look(Aim *aim, Input input, int32_t direction) {
    bool has_turned = direction != 0 && direction != aim->facing;
    aim->facing = has_turned ? direction : aim->facing;
    if (input.look_x != 0 || input.look_y != 0) {
        aim->has_looked = true;
        aim->offset =
            (Point){input.look_x * MELEE_RANGE / LOOK_MAX, input.look_y * MELEE_RANGE / LOOK_MAX};
        int32_t length = most(distance_between(aim->offset, (Point){0, 0}), MELEE_RANGE);
        aim->offset = (Point){scaled(aim->offset.x, MELEE_RANGE, length),
                              scaled(aim->offset.y, MELEE_RANGE, length)};
        return true;
    }
    if (has_turned && !aim->has_looked) {
        aim->offset = (Point){direction * AIM_AHEAD, 0};
        return true;
    }
    return false;
}

static bool is_in_reach(const World *world, Point feet, int32_t foe) {
    return foe != NO_FOE && foe_can_be_pecked(world, &world->foes[foe]) &&
           distance_squared(feet, world->foes[foe].feet) <= (int64_t)MELEE_RANGE * MELEE_RANGE &&
           terrain_in_reach(world, feet, world->foes[foe].feet);
}

static int32_t pick_target(const World *world, Point feet, Point offset) {
    int32_t nearest = NO_FOE;
    int64_t least_distance = INT64_MAX;
    for (int32_t foe = 0; foe < world->capacity.foes; foe++) {
        int64_t distance = distance_squared(moved_by(feet, offset), world->foes[foe].feet);
        if (distance < least_distance && is_in_reach(world, feet, foe)) {
            least_distance = distance;
            nearest = foe;
        }
    }
    return nearest;
}

void peck_charge(World *world, MemberId hen, int32_t *charge_ticks) {
    if (*charge_ticks == PECK_CHARGE_TICKS - 1) {
        emit(world, EVENT_PECK_CHARGED, hen, world->hens.feet[hen], 0);
    }
    *charge_ticks = least(*charge_ticks + 1, PECK_CHARGE_TICKS);
}

/* What she cannot get to along the ground, she reaches with the lunge's last stretch. */
static void lunge(World *world, Aim *aim, Flock *flock) {
    Foe *target = aim->target != NO_FOE ? &world->foes[aim->target] : NULL;
    int32_t across = target ? target->feet.x - flock->body.feet.x : aim->offset.x;
    aim->lunge_direction = across != 0 ? sign(across) : aim->facing;
    aim->lunge_ticks--;
    member_face(world, flock->leader, aim->lunge_direction);
    if (target && (abs(across) <= BEAK_REACH || aim->lunge_ticks == 0)) {
        foe_pecked(world, target, flock, aim->charge_ticks == PECK_CHARGE_TICKS);
        aim->lunge_ticks = 0;
    }
    aim->charge_ticks = aim->lunge_ticks > 0 ? aim->charge_ticks : 0;
}

static void peck(World *world, Aim *aim, Flock *flock) {
    Point feet = world->hens.feet[flock->leader];
    if (aim->pecker != flock->leader || !flock_is_listening(flock) || !form_of(flock)->pecks) {
        aim->pecker = flock->leader;
        aim->charge_ticks = aim->lunge_ticks = 0;
    }
    if (aim->lunge_ticks > 0) {
        lunge(world, aim, flock);
    } else if (flock->intent.holds_peck && form_of(flock)->pecks) {
        peck_charge(world, flock->leader, &aim->charge_ticks);
    } else if (aim->charge_ticks > 0) {
        emit(world, EVENT_PECKED, flock->leader, feet, peck_strength(aim->charge_ticks));
        aim->lunge_ticks = LUNGE_TICKS;
        lunge(world, aim, flock);
    }
}

void aim_step(World *world, Input input) {
    Aim *aim = &world->totals->aim;
    MemberId focus = hive_mind(world)->focus;
    if (focus == NO_MEMBER) {
        aim->target = NO_FOE;
        aim->charge_ticks = aim->lunge_ticks = 0;
        return;
    }
    Flock *flock = member_flock(world, focus);
    Point feet = world->hens.feet[focus];
    if (aim_look(aim, input, flock->intent.direction) || !is_in_reach(world, feet, aim->target)) {
        aim->target = pick_target(world, feet, aim->offset);
    }
    peck(world, aim, flock);
    if (aim->target != NO_FOE && !foe_can_be_pecked(world, &world->foes[aim->target])) {
        aim->target = pick_target(world, feet, aim->offset);
    }
}

int32_t aim_lunge_direction(const World *world, const Flock *flock) {
    const Aim *aim = &world->totals->aim;
    return aim->lunge_ticks > 0 && aim->pecker == flock->leader ? aim->lunge_direction : 0;
}

AimInfo world_aim(const World *world) {
    const Aim *aim = &world->totals->aim;
    MemberId focus = hive_mind(world)->focus;
    return (AimInfo){
        .point = focus == NO_MEMBER ? moved_by(world->totals->firefly, aim->offset)
                                    : aim_point(aim, world->hens.feet[focus]),
        .target = aim->target,
        .charge = aim->lunge_ticks > 0 ? 0 : peck_strength(aim->charge_ticks),
        .lunging = aim->lunge_ticks > 0,
    };
}
