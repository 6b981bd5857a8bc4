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
    int32_t kinds[BEHAVIOUR_COUNT] = {0};
    for (MemberId hen = 0; hen < info.hens; hen++) {
        kinds[member_kind(world, hen)]++;
    }
    bool *listed = test_calloc((size_t)info.hens, sizeof *listed);
    int32_t in_lines = 0;
    for (int32_t i = 0; i < info.leaders; i++) {
        in_lines += count_line(world, flock_info(world, i), listed);
    }
    test_free(listed);
    assert_int_equal(in_lines, kinds[BEHAVIOUR_FOLLOWER]);
    assert_int_equal(info.leaders, kinds[BEHAVIOUR_LEADER]);
    assert_int_equal(info.members_count, kinds[BEHAVIOUR_LEADER] + kinds[BEHAVIOUR_FOLLOWER]);
    assert_int_equal(info.inactive, kinds[BEHAVIOUR_INACTIVE]);
    assert_int_equal(info.freed, kinds[BEHAVIOUR_FREED]);
    assert_true(info.leaders == 0 ? info.focus == NO_MEMBER
                                  : member_kind(world, info.focus) == BEHAVIOUR_LEADER);
}

static bool touches_at(const World *world, int32_t x, int32_t y, Tile tile) {
    return world_tile(world, cell_of(x - HEN_HALF_WIDTH), cell_of(y)) == tile ||
           world_tile(world, cell_of(x + HEN_HALF_WIDTH - 1), cell_of(y)) == tile;
}

static bool overlaps(const World *world, Point feet, Tile tile) {
    return touches_at(world, feet.x, feet.y - 1, tile) ||
           touches_at(world, feet.x, feet.y - HEN_HEIGHT, tile);
}

bool hen_overlaps(const World *world, MemberId hen, Tile tile) {
    return overlaps(world, world->hens.feet[hen], tile);
}

static bool stands_on(const World *world, Point feet, Tile tile) {
    return feet.y % TILE == 0 && touches_at(world, feet.x, feet.y, tile);
}

bool hen_is_on_platform(const World *world, MemberId hen) {
    Point feet = world->hens.feet[hen];
    for (DeviceId id = 1; id < world->capacity.devices; id++) {
        const Entity *entity = &world->level->entities[world->devices[id].entity];
        Point left = world->devices[id].at;
        if (entity->type == ENTITY_PLATFORM && feet.y == left.y &&
            feet.x > left.x - HEN_HALF_WIDTH &&
            feet.x < left.x + entity->size * TILE + HEN_HALF_WIDTH) {
            return true;
        }
    }
    return false;
}

static bool is_on_lasting_floor(const World *world, Point feet) {
    return stands_on(world, feet, TILE_SOLID) || stands_on(world, feet, TILE_ONE_WAY);
}

bool hen_is_supported(const World *world, MemberId hen) {
    Point feet = world->hens.feet[hen];
    Gait gait = (Gait)world->hens.gait[hen];
    bool is_held = gait == GAIT_STACKED || gait == GAIT_CARRIED ||
                   (member_kind(world, hen) == BEHAVIOUR_LEADER &&
                    member_flock(world, hen)->form != FORM_LINE);
    if (is_held || is_on_lasting_floor(world, feet)) {
        return true;
    }
    for (Tile tile = TILE_CRACKED; tile <= TILE_DOOR; tile++) {
        is_held = is_held || stands_on(world, feet, tile);
    }
    return is_held || hen_is_on_platform(world, hen);
}

static void require(const Watch *watch, MemberId hen, bool holds, const char *otherwise) {
    if (!holds) {
        Point feet = watch->world->hens.feet[hen];
        const char *name = world_level(watch->world)->name;
        fail_msg("%s, seed %u, tick %d: hen %d at %.2f, %.2f %s", name ? name : "a level",
                 watch->seed, world_info(watch->world).tick, hen, (double)feet.x / TILE,
                 (double)feet.y / TILE, otherwise);
    }
}

/* A sleeper may be lost to a foe, or when the floor that she slept on has moved or gone. */
static void note_risk(Watch *watch, MemberId hen) {
    const World *world = watch->world;
    Gait gait = (Gait)world->hens.gait[hen];
    if (member_kind(world, hen) != BEHAVIOUR_INACTIVE || gait == GAIT_CARRIED) {
        watch->is_at_risk[hen] = gait == GAIT_CARRIED;
    } else if (gait == GAIT_ROOSTING) {
        watch->is_at_risk[hen] =
            !is_on_lasting_floor(world, world->hens.feet[hen]) || hen_is_on_platform(world, hen);
    }
}

static void look_afresh(Watch *watch) {
    assert_in_range(world_info(watch->world).hens, 1, WATCH_MAX_HENS);
    assert_hive_is_whole(watch->world);
    for (MemberId hen = 0; hen < world_info(watch->world).hens; hen++) {
        watch->before[hen] = member_info(watch->world, hen);
        watch->hover_ticks[hen] = 0;
        /* Nobody saw where a sleeper in the air has come from. */
        watch->is_at_risk[hen] = watch->world->hens.gait[hen] != GAIT_ROOSTING;
        note_risk(watch, hen);
    }
}

/* A platform adds its own speed, and twice that again if it turns back under a jump. */
static int32_t longest_step(const Level *level) {
    int32_t fastest = 0;
    for (int32_t i = 0; i < level->entity_count; i++) {
        fastest = most(fastest, level->entities[i].speed * TILE / FACTOR_ONE / TICKS_PER_SECOND);
    }
    return 9 * PIXEL + 3 * fastest + (level->weather != WEATHER_CLEAR ? PIXEL : 0);
}

Watch *watch_begin(Level *level) {
    Watch *watch = test_calloc(1, sizeof *watch);
    watch_adopt(watch, world_begin(level));
    return watch;
}

void watch_adopt(Watch *watch, World *world) {
    watch->world = world;
    watch->longest_step = longest_step(world_level(world));
    look_afresh(watch);
}

void watch_finish(Watch *watch) {
    assert_hive_is_whole(watch->world);
    /* With nothing to change under a trail, only a fall too long for it can call for this. */
    assert_true(watch->world->layout.changeable || watch->may_whisk ||
                watch->events[EVENT_HEN_WHISKED] == 0);
    world_finish(watch->world);
    test_free(watch);
}

static void check_follower(Watch *watch, MemberId hen, Point feet) {
    const World *world = watch->world;
    Point from = watch->before[hen].feet;
    int64_t limit = watch->longest_step;
    require(watch, hen, watch->has_whisked || distance_squared(from, feet) <= limit * limit,
            "moved too far");
    require(watch, hen, !overlaps(world, feet, TILE_DOOR) || overlaps(world, from, TILE_DOOR),
            "entered a shut door");

    if (hen_is_supported(world, hen) || !within(feet, watch->hover_at[hen], 2 * PIXEL, 2 * PIXEL)) {
        watch->hover_at[hen] = feet;
        watch->hover_ticks[hen] = 0;
    }
    bool flaps_at_door = member_marked(world, hen, MARK_WAITING);
    watch->hover_ticks[hen] = flaps_at_door ? 0 : watch->hover_ticks[hen];
    require(watch, hen, watch->hover_ticks[hen]++ <= 15, "hangs in the air");
}

/* A boss flies through walls, and so does the hen in his grip. */
static bool is_held_by_a_boss(const World *world, MemberId hen) {
    for (int32_t i = 0; world->hens.gait[hen] == GAIT_CARRIED && i < world->capacity.foes; i++) {
        const Foe *foe = &world->foes[i];
        if (foe->carried == hen) {
            return type_is_boss(world->level->entities[foe->entity].type);
        }
    }
    return false;
}

static bool is_in_wall(const World *world, MemberId hen) {
    bool in_door = hen_overlaps(world, hen, TILE_DOOR) && (world->hens.gait[hen] == GAIT_LEADING ||
                                                           world->hens.gait[hen] == GAIT_ROOSTING);
    return in_door || hen_overlaps(world, hen, TILE_SOLID) ||
           (world->layout.changeable &&
            (hen_overlaps(world, hen, TILE_CRACKED) || hen_overlaps(world, hen, TILE_STONE) ||
             hen_overlaps(world, hen, TILE_CRUMBLING)));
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

/* Another leader may have woken her again in the same tick. */
static bool was_dropped(const World *world, MemberId hen) {
    EventList events = world_events(world);
    for (int32_t i = 0; i < events.count; i++) {
        if (events.items[i].kind == EVENT_HEN_DROPPED && events.items[i].hen == hen) {
            return true;
        }
    }
    return false;
}

static void check_hen(Watch *watch, MemberId hen) {
    const World *world = watch->world;
    BehaviourKind kind = member_kind(world, hen);
    BehaviourKind was = watch->before[hen].behaviour;
    Point feet = world->hens.feet[hen];
    if (kind == BEHAVIOUR_FREED) {
        require(watch, hen,
                was == BEHAVIOUR_LEADER || was == BEHAVIOUR_FREED || watch->is_at_risk[hen],
                "was lost unfairly");
    } else {
        require(watch, hen, !is_in_wall(world, hen) || is_held_by_a_boss(world, hen),
                "is in a wall");
        note_risk(watch, hen);
    }
    if (kind == BEHAVIOUR_FOLLOWER && was == BEHAVIOUR_FOLLOWER && !was_dropped(world, hen)) {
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

void watch_step(Watch *watch, Input input) {
    world_step(watch->world, input);
    watch_check_step(watch);
}

void watch_check_step(Watch *watch) {
    int32_t whisks = watch->events[EVENT_HEN_WHISKED];
    int32_t retries = watch->events[EVENT_RETRIED];
    EventList events = world_events(watch->world);
    for (int32_t i = 0; i < events.count; i++) {
        watch->events[events.items[i].kind]++;
    }
    if (watch->events[EVENT_RETRIED] > retries) {
        look_afresh(watch);
    }
    watch->has_whisked = watch->events[EVENT_HEN_WHISKED] > whisks;
    watch->still_ticks++;
    for (MemberId hen = 0; hen < watch->world->capacity.hens; hen++) {
        check_hen(watch, hen);
    }
}

void watch_hold(Watch *watch, unsigned buttons, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        watch_step(watch, (Input){.buttons = (uint16_t)buttons});
    }
}

static void check_resting_line(const Watch *watch, FlockInfo flock) {
    const Hens *hens = &watch->world->hens;
    for (int32_t i = 0; i < flock.follower_count; i++) {
        MemberId hen = flock.followers[i];
        MemberId ahead = flock.followers[most(i - 1, 0)];
        int32_t across = flock.form == FORM_BRIDGE ? 30 * TILE : 16 * TILE;
        require(watch, hen, within(hens->feet[hen], flock.feet, across, 12 * TILE),
                "was left behind");
        require(watch, hen,
                flock.form != FORM_LINE || cursor_gap(hens->cursor[hen], hens->cursor[ahead]) >= 0,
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
