#include "support/watch.h"
#include "sim/hive/flock.h"
#include "sim/hive/member.h"
#include "sim/hive/trail.h"
#include "support/check.h"
#include "support/sketch.h"

FlockInfo focus_flock(const World *world) {
    assert_int_not_equal(world_info(world).focus, NO_MEMBER);
    return flock_info_of(world, world_info(world).focus);
}

Point feet_of(const World *world, MemberId hen) {
    return member_info(world, hen).feet;
}

static int32_t count_line(const World *world, FlockInfo flock, bool *listed) {
    assert_int_equal(member_kind(world, flock.leader), BEHAVIOUR_LEADER);
    assert_false(listed[flock.leader]);
    listed[flock.leader] = true;
    for (int32_t i = 0; i < flock.follower_count; i++) {
        MemberId hen = flock.followers[i];
        assert_int_equal(member_kind(world, hen), BEHAVIOUR_FOLLOWER);
        assert_int_equal(member_flock(world, hen)->leader, flock.leader);
        assert_false(listed[hen]);
        listed[hen] = true;
    }
    return flock.follower_count;
}

void assert_hive_is_whole(const World *world) {
    WorldInfo info = world_info(world);
    assert_in_range(info.hens, 1, WATCH_MAX_HENS);
    int32_t kinds[BEHAVIOUR_COUNT] = {0};
    for (MemberId hen = 0; hen < info.hens; hen++) {
        kinds[member_kind(world, hen)]++;
    }
    bool listed[WATCH_MAX_HENS] = {false};
    int32_t in_lines = 0;
    for (int32_t i = 0; i < info.leaders; i++) {
        in_lines += count_line(world, flock_info(world, i), listed);
    }
    assert_int_equal(in_lines, kinds[BEHAVIOUR_FOLLOWER]);
    assert_int_equal(info.leaders, kinds[BEHAVIOUR_LEADER]);
    assert_int_equal(info.members_count, kinds[BEHAVIOUR_LEADER] + kinds[BEHAVIOUR_FOLLOWER]);
    assert_int_equal(info.inactive, kinds[BEHAVIOUR_INACTIVE]);
    assert_int_equal(info.freed, kinds[BEHAVIOUR_FREED]);
    assert_true(info.leaders == 0 ? info.focus == NO_MEMBER
                                  : member_kind(world, info.focus) == BEHAVIOUR_LEADER);
}

static bool touches_at(const World *world, int32_t x, int32_t y, Tile tile) {
    return level_tile(world->level, cell_of(x - HEN_HALF_WIDTH), cell_of(y)) == tile ||
           level_tile(world->level, cell_of(x + HEN_HALF_WIDTH - 1), cell_of(y)) == tile;
}

bool hen_overlaps(const World *world, MemberId hen, Tile tile) {
    Point feet = world->hens.feet[hen];
    return touches_at(world, feet.x, feet.y - 1, tile) ||
           touches_at(world, feet.x, feet.y - HEN_HEIGHT, tile);
}

bool hen_is_supported(const World *world, MemberId hen) {
    Point feet = world->hens.feet[hen];
    bool in_tower =
        world->hens.gait[hen] == GAIT_STACKED || (member_kind(world, hen) == BEHAVIOUR_LEADER &&
                                                  member_flock(world, hen)->form == FORM_TOWER);
    return in_tower || (feet.y % TILE == 0 && (touches_at(world, feet.x, feet.y, TILE_SOLID) ||
                                               touches_at(world, feet.x, feet.y, TILE_ONE_WAY)));
}

static void require(const Watch *watch, MemberId hen, bool holds, const char *otherwise) {
    if (!holds) {
        Point feet = watch->world->hens.feet[hen];
        fail_msg("seed %u, tick %d: hen %d at %.2f, %.2f %s", watch->seed,
                 world_info(watch->world).tick, hen, (double)feet.x / TILE, (double)feet.y / TILE,
                 otherwise);
    }
}

Watch *watch_begin(Level *level) {
    Watch *watch = test_calloc(1, sizeof *watch);
    watch->world = world_begin(level);
    assert_hive_is_whole(watch->world);
    for (MemberId hen = 0; hen < world_info(watch->world).hens; hen++) {
        watch->before[hen] = member_info(watch->world, hen);
    }
    return watch;
}

void watch_finish(Watch *watch) {
    assert_hive_is_whole(watch->world);
    world_finish(watch->world);
    test_free(watch);
}

static void check_follower(Watch *watch, MemberId hen, Point feet) {
    const World *world = watch->world;
    int64_t across = feet.x - watch->before[hen].feet.x;
    int64_t down = feet.y - watch->before[hen].feet.y;
    require(watch, hen, across * across + down * down <= 9LL * PIXEL * 9 * PIXEL, "moved too far");

    if (hen_is_supported(world, hen) || !within(feet, watch->hover_at[hen], 2 * PIXEL, 2 * PIXEL)) {
        watch->hover_at[hen] = feet;
        watch->hover_ticks[hen] = 0;
    }
    require(watch, hen, watch->hover_ticks[hen]++ <= 15, "hangs in the air");
}

static void check_rider(const Watch *watch, MemberId hen) {
    const World *world = watch->world;
    const Trail *trail = &world->trails[world->hens.trail[hen]];
    Cursor cursor = world->hens.cursor[hen];
    require(watch, hen,
            world->hens.gait[hen] == GAIT_STACKED ||
                (trail->use != TRAIL_UNUSED && cursor_gap(trail->oldest, cursor) >= 0 &&
                 cursor_gap(cursor, trail->newest) >= 0),
            "points at a crumb that is gone");
}

static void check_hen(Watch *watch, MemberId hen) {
    const World *world = watch->world;
    BehaviourKind kind = member_kind(world, hen);
    BehaviourKind was = watch->before[hen].behaviour;
    Point feet = world->hens.feet[hen];
    if (kind == BEHAVIOUR_FREED) {
        require(watch, hen, was == BEHAVIOUR_LEADER || was == BEHAVIOUR_FREED, "was lost unfairly");
    } else {
        require(watch, hen, !hen_overlaps(world, hen, TILE_SOLID), "is in a wall");
    }
    if (kind == BEHAVIOUR_FOLLOWER && was == BEHAVIOUR_FOLLOWER) {
        check_follower(watch, hen, feet);
    }
    if ((kind == BEHAVIOUR_FOLLOWER || kind == BEHAVIOUR_LEADER) &&
        world->hens.gait[hen] != GAIT_LEADING) {
        check_rider(watch, hen);
    }
    if (!same_point(feet, watch->before[hen].feet)) {
        watch->still_ticks = 0;
    }
    watch->before[hen].behaviour = kind;
    watch->before[hen].feet = feet;
}

void watch_hold(Watch *watch, unsigned buttons, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        world_step(watch->world, (Input){.buttons = (uint16_t)buttons});
        watch->still_ticks++;
        for (MemberId hen = 0; hen < watch->world->capacity.hens; hen++) {
            check_hen(watch, hen);
        }
        EventList events = world_events(watch->world);
        for (int32_t i = 0; i < events.count; i++) {
            watch->events[events.items[i].kind]++;
        }
    }
}

static void check_resting_line(const Watch *watch, FlockInfo flock) {
    const Hens *hens = &watch->world->hens;
    for (int32_t i = 0; i < flock.follower_count; i++) {
        MemberId hen = flock.followers[i];
        MemberId ahead = flock.followers[most(i - 1, 0)];
        require(watch, hen, within(hens->feet[hen], flock.feet, 16 * TILE, 12 * TILE),
                "was left behind");
        require(watch, hen,
                flock.form == FORM_TOWER || cursor_gap(hens->cursor[hen], hens->cursor[ahead]) >= 0,
                "rests ahead of the hen before her");
    }
}

static bool any_leader_is_busy(const World *world) {
    for (int32_t i = 0; i < world_info(world).leaders; i++) {
        FlockInfo flock = flock_info(world, i);
        if (flock.hijacked || flock.regrouping || !flock.grounded || flock.velocity.x != 0 ||
            member_flock(world, flock.leader)->shape.ending) {
            return true;
        }
    }
    return false;
}

int32_t watch_come_to_rest(Watch *watch) {
    enum { PROOF_OF_REST = 2 * SPREAD_AFTER_TICKS, PATIENCE = 15 * TICKS_PER_SECOND };
    const World *world = watch->world;
    int32_t since_stop = 0;
    for (int32_t tick = 0; since_stop < PROOF_OF_REST || watch->still_ticks < PROOF_OF_REST;
         tick++) {
        require(watch, 0, tick < PATIENCE, "has a flock that never comes to rest");
        watch_hold(watch, 0, 1);
        since_stop = any_leader_is_busy(world) ? 0 : since_stop + 1;
    }
    assert_hive_is_whole(world);
    for (MemberId hen = 0; hen < world->capacity.hens; hen++) {
        require(watch, hen,
                member_kind(world, hen) == BEHAVIOUR_FREED || hen_is_supported(world, hen),
                "rests on nothing");
    }
    for (int32_t i = 0; i < world_info(world).leaders; i++) {
        check_resting_line(watch, flock_info(world, i));
    }
    return since_stop - PROOF_OF_REST;
}

Event watch_until(Watch *watch, unsigned buttons, EventKind kind, int32_t patience) {
    for (int32_t tick = 0; tick < patience; tick++) {
        watch_hold(watch, buttons, 1);
        EventList events = world_events(watch->world);
        for (int32_t i = 0; i < events.count; i++) {
            if (events.items[i].kind == kind) {
                return events.items[i];
            }
        }
    }
    fail_msg("no event of kind %d in %d ticks", kind, patience);
    return (Event){.kind = kind};
}

void assert_line_is(const World *world, MemberId leader, const MemberId *hens, size_t size) {
    FlockInfo flock = flock_info_of(world, leader);
    assert_int_equal(flock.leader, leader);
    assert_int_equal(flock.follower_count, size / sizeof *hens);
    for (int32_t i = 0; i < flock.follower_count; i++) {
        assert_int_equal(flock.followers[i], hens[i]);
    }
}
