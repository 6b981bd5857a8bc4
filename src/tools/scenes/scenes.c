/* The list of scenes, and what their checks share. */
#include "tools/scenes/scenes.h"

const BenchScene *const bench_scenes[] = {
    &line_scene, &flocks_scene, &wake_scene, &forms_scene, &brawl_scene,
    &heap_scene, &merge_scene,  &loss_scene, &stray_scene,
};

static void log_events(BenchLog *log, EventList events) {
    bool is_counted[EVENT_KIND_COUNT] = {0};
    for (int32_t i = 0; i < events.count; i++) {
        const Event *event = &events.items[i];
        log->ticks_with[event->kind] += !is_counted[event->kind];
        is_counted[event->kind] = true;
        if (event->kind == EVENT_HENS_JOINED && event->amount > log->most_joined) {
            log->most_joined = event->amount;
        }
    }
}

void bench_log_tick(BenchLog *log, const World *world) {
    log_events(log, world_events(world));
    if (world_info(world).leaders > 0) {
        FlockInfo flock = flock_info(world, 0);
        if (flock.built && flock.stacked == flock.follower_count) {
            log->carried[flock.form] += flock.feet.x - log->last_x;
        }
        log->last_x = flock.feet.x;
    }
}

bool census_holds(const World *world, Census expected) {
    WorldInfo info = world_info(world);
    int32_t in_flocks = 0;
    for (int32_t i = 0; i < info.leaders; i++) {
        in_flocks += 1 + flock_info(world, i).follower_count;
    }
    return info.leaders == expected.leaders && info.inactive == expected.asleep &&
           info.freed == expected.freed && info.members_count == in_flocks &&
           in_flocks + info.inactive + info.freed == level_hen_count(world_level(world));
}

bool hens_are_past(const World *world, MemberId first, int32_t count, int32_t x) {
    for (MemberId hen = first; hen < first + count; hen++) {
        MemberInfo member = member_info(world, hen);
        if (member.behaviour != BEHAVIOUR_FREED && member.feet.x < x) {
            return false;
        }
    }
    return true;
}

const char *march_fault(const World *world, Census expected, int32_t x) {
    if (!census_holds(world, expected)) {
        return WRONG_COUNT;
    }
    return hens_are_past(world, 0, world_info(world).hens, x) ? NULL : LEFT_BEHIND;
}
