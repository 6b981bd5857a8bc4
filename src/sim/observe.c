#include "sim/forms/bridge.h"
#include "sim/forms/form.h"
#include "sim/forms/gather.h"
#include "sim/forms/tower.h"
#include "sim/hive/flock.h"
#include "sim/hive/hive_mind.h"
#include "sim/hive/line.h"
#include "sim/hive/member.h"
#include "sim/terrain.h"

const Level *world_level(const World *world) {
    return world->level;
}

uint32_t world_seed(const World *world) {
    return world->totals->seed;
}

WorldInfo world_info(const World *world) {
    const Totals *totals = world->totals;
    const HiveMind *hive = hive_mind(world);
    return (WorldInfo){
        .tick = totals->clock.tick,
        .status = (Status)totals->status,
        .hens = world->capacity.hens,
        .members_count = hive->members_count,
        .inactive = totals->inactive,
        .freed = totals->freed,
        .leaders = hive->leader_count,
        .owlets = totals->owlets,
        .corn = totals->corn,
        .focus = hive->focus,
        .firefly = totals->firefly,
        .goal_out_of_reach = world->level->mode == MODE_RESCUE &&
                             hive->members_count + totals->inactive < world->level->goal_hens,
    };
}

static Pose pose_of(const World *world, MemberId hen) {
    if (member_kind(world, hen) == BEHAVIOUR_INACTIVE) {
        return world->hens.gait[hen] == GAIT_CARRIED ? POSE_CARRIED : POSE_ASLEEP;
    }
    switch (world->hens.gait[hen]) {
    case GAIT_HOPPING:
        return POSE_HOPPING;
    case GAIT_STACKED:
        return POSE_STACKED;
    default:
        break;
    }
    if (world->hens.gait[hen] == GAIT_FREE) {
        return world->brawl.brawlers[hen].body.grounded ? POSE_GROUNDED : POSE_AIRBORNE;
    }
    if (world->hens.gait[hen] == GAIT_LEADING && member_kind(world, hen) == BEHAVIOUR_LEADER) {
        return member_flock(world, hen)->body.grounded ? POSE_GROUNDED : POSE_AIRBORNE;
    }
    return terrain_has_floor(world, world->hens.feet[hen], HEN_HULL) ? POSE_GROUNDED
                                                                     : POSE_AIRBORNE;
}

static DeviceId platform_of(const World *world, MemberId hen) {
    BehaviourKind kind = member_kind(world, hen);
    Gait gait = (Gait)world->hens.gait[hen];
    if (kind != BEHAVIOUR_FREED && (gait == GAIT_LEADING || gait == GAIT_STACKED)) {
        return member_flock(world, hen)->body.platform;
    }
    return terrain_platform_under(world, world->hens.feet[hen], HEN_HULL);
}

MemberInfo member_info(const World *world, MemberId hen) {
    BehaviourKind kind = member_kind(world, hen);
    return (MemberInfo){
        .behaviour = kind,
        .pose = pose_of(world, hen),
        .feet = world->hens.feet[hen],
        .facing = member_facing(world, hen),
        .flapping = member_marked(world, hen, MARK_FLAPS),
        .hop_ticks = world->hens.hop_ticks[hen],
        .leader = kind == BEHAVIOUR_FOLLOWER ? member_flock(world, hen)->leader : NO_MEMBER,
        .waiting = member_marked(world, hen, MARK_WAITING),
        .carried = world->devices[platform_of(world, hen)].moved.x,
    };
}

FlockInfo flock_info_of(const World *world, MemberId hen) {
    const Flock *flock = member_flock(world, hen);
    Point feet = world->hens.feet[flock->leader];
    bool regrouping = flock->regroup_ticks > 0;
    int32_t stacked = gather_stacked(world, flock);
    const Shape *shape = &flock->shape;
    Point base = flock->body.feet;
    return (FlockInfo){
        .leader = flock->leader,
        .followers = line_members(world, flock),
        .follower_count = flock->line.count,
        .feet = feet,
        .velocity = flock->body.velocity,
        .base = regrouping ? feet : base,
        .form = (Form)flock->form,
        .stacked = stacked,
        .rows = tower_rows(flock, stacked),
        .grounded = regrouping ? terrain_has_floor(world, feet, HEN_HULL) : flock->body.grounded,
        .focus = flock->leader == hive_mind(world)->focus,
        .hijacked = flock_is_hijacked(flock),
        .regrouping = regrouping,
        .built = shape->built,
        .form_ticks = shape->age,
        .travelled = shape->travelled,
        .root = span_point(&shape->span, shape->span.root),
        .tip = span_point(&shape->span, shape->span.tip),
        .afloat = body_is_afloat(&flock->body, world, form_hull(flock)),
        .lifted = shape->on_fan,
        .perched = flock->perch != NO_DEVICE,
    };
}

FlockInfo focus_info(const World *world) {
    return flock_info_of(world, hive_mind(world)->focus);
}

FlockInfo flock_info(const World *world, int32_t nth) {
    return flock_info_of(world, world->leaders[nth]);
}

bool world_entity_used(const World *world, int32_t entity) {
    return world->entity_used[entity];
}

Point world_owlet(const World *world, int32_t nth) {
    return world->owlets[nth];
}
