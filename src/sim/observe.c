#include "sim/forms/tower.h"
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
        .goal_out_of_reach = hive->members_count + totals->inactive < world->level->goal_hens,
    };
}

static Pose pose_of(const World *world, MemberId hen) {
    if (member_kind(world, hen) == BEHAVIOUR_INACTIVE) {
        return POSE_ASLEEP;
    }
    switch (world->hens.gait[hen]) {
    case GAIT_HOPPING:
        return POSE_HOPPING;
    case GAIT_STACKED:
        return POSE_STACKED;
    default:
        break;
    }
    bool on_tower =
        member_kind(world, hen) == BEHAVIOUR_LEADER && member_flock(world, hen)->form == FORM_TOWER;
    return on_tower || terrain_has_floor(world->level, world->hens.feet[hen]) ? POSE_GROUNDED
                                                                              : POSE_AIRBORNE;
}

MemberInfo member_info(const World *world, MemberId hen) {
    BehaviourKind kind = member_kind(world, hen);
    return (MemberInfo){
        .behaviour = kind,
        .pose = pose_of(world, hen),
        .feet = world->hens.feet[hen],
        .facing = member_marked(world, hen, MARK_FACES_LEFT) ? -1 : 1,
        .flapping = member_marked(world, hen, MARK_FLAPS),
        .hop_ticks = world->hens.hop_ticks[hen],
        .leader = kind == BEHAVIOUR_FOLLOWER ? member_flock(world, hen)->leader : NO_MEMBER,
    };
}

FlockInfo flock_info_of(const World *world, MemberId hen) {
    const Flock *flock = member_flock(world, hen);
    Point feet = world->hens.feet[flock->leader];
    bool regrouping = flock->regroup_ticks > 0;
    int32_t stacked = tower_stacked(world, flock);
    return (FlockInfo){
        .leader = flock->leader,
        .followers = line_members(world, flock),
        .follower_count = flock->line.count,
        .feet = feet,
        .velocity = flock->body.velocity,
        .base = regrouping ? feet : flock->body.feet,
        .form = (Form)flock->form,
        .stacked = stacked,
        .rows = tower_rows(flock, stacked),
        .grounded = regrouping ? terrain_has_floor(world->level, feet) : flock->body.grounded,
        .focus = flock->leader == hive_mind(world)->focus,
        .hijacked = flock->hijack_ticks > 0,
        .regrouping = regrouping,
    };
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

int32_t form_followers_needed(Form form) {
    return (int32_t)form * TOWER_FOLLOWERS;
}
