/* The hive's promises, over seeded runs that press every button among every device and foe. */
#include "sim/hive/member.h"
#include "support/check.h"
#include "support/course.h"
#include "support/sketch.h"
#include "support/watch.h"

enum { RUNS = 200, STOPS = 4, TICKS_BETWEEN_STOPS = 450, STOP_TICKS = 300, PATIENCE = 1800 };

typedef struct {
    int32_t events[EVENT_KIND_COUNT];
    int32_t built[FORM_COUNT];
    int32_t stops, calm_stops, ticks_with_whisks;
    int64_t ticks;
} Tally;

static void step(Watch *watch, Input input, Tally *tally) {
    watch_step(watch, input);
    EventList events = world_events(watch->world);
    for (int32_t i = 0; i < events.count; i++) {
        if (events.items[i].kind == EVENT_FORM_BUILT) {
            tally->built[events.items[i].amount]++;
        }
    }
    tally->ticks++;
    tally->ticks_with_whisks += watch->has_whisked;
}

static bool leaders_stand(const World *world) {
    for (int32_t i = 0; i < world_info(world).leaders; i++) {
        FlockInfo flock = flock_info(world, i);
        const Trail *trail = &world->trails[member_flock(world, flock.leader)->trail];
        if (!flock.grounded || flock.regrouping || flock.velocity.x != 0 ||
            trail->idle_ticks < SPREAD_AFTER_TICKS) {
            return false;
        }
    }
    return true;
}

static void check_nobody_is_stranded(const Watch *watch) {
    const World *world = watch->world;
    for (MemberId hen = 0; hen < world_info(world).hens; hen++) {
        MemberInfo info = member_info(world, hen);
        if (info.behaviour != BEHAVIOUR_FOLLOWER || info.waiting) {
            continue;
        }
        FlockInfo flock = flock_info_of(world, hen);
        int32_t across = flock.form == FORM_BRIDGE ? 30 * TILE : 16 * TILE;
        if (!hen_is_supported(world, hen) || !within(info.feet, flock.base, across, 12 * TILE) ||
            (flock.form != FORM_LINE && info.pose != POSE_STACKED)) {
            fail_msg("seed %u, tick %d: hen %d is stranded", watch->seed, world_info(world).tick,
                     hen);
        }
    }
}

/* A spring, a fan or a scraping wall can keep a leader moving for ever. */
static void stop(Watch *watch, Tally *tally) {
    int32_t calm_ticks = 0;
    for (int32_t tick = 0; tick < PATIENCE && calm_ticks < STOP_TICKS; tick++) {
        int32_t upsets = watch->events[EVENT_HENS_JOINED] + watch->events[EVENT_FORM_ENDED];
        step(watch, (Input){0}, tally);
        bool is_calm = leaders_stand(watch->world) &&
                       upsets == watch->events[EVENT_HENS_JOINED] + watch->events[EVENT_FORM_ENDED];
        calm_ticks = is_calm ? calm_ticks + 1 : 0;
    }
    tally->stops++;
    if (calm_ticks == STOP_TICKS) {
        tally->calm_stops++;
        check_nobody_is_stranded(watch);
    }
    assert_hive_is_whole(watch->world);
}

static void run(uint32_t seed, Tally *tally) {
    static const int32_t flock_sizes[] = {60, 12, 52, 30, 75, 21, 60};
    Player player = {.dice = {seed}};
    int32_t followers = seed % 100 == 0 ? 500 : flock_sizes[seed % 7];
    Watch *watch =
        watch_begin(course_create_with_works(&player.dice, followers, (int32_t)(1 + seed % 3)));
    watch->seed = seed;
    watch->may_whisk = true;
    for (int32_t stops = 0; stops < STOPS; stops++) {
        for (int32_t tick = 0; tick < TICKS_BETWEEN_STOPS; tick++) {
            step(watch, player_next_with_everything(&player, watch->world), tally);
        }
        stop(watch, tally);
    }
    for (int32_t kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        tally->events[kind] += watch->events[kind];
    }
    watch_finish(watch);
}

TEST(no_hen_is_walled_in_stranded_or_lost_unfairly) {
    Tally tally = {.stops = 0};
    for (uint32_t seed = 1; seed <= RUNS; seed++) {
        run(seed, &tally);
    }
    const int32_t *seen = tally.events;
    print_message("%d runs: %d forms, %d doors shut, %d cut-offs, %d splits, %d snatches; "
                  "%d of %d stops calm; a hen whisked in %d of %lld ticks\n",
                  RUNS, seen[EVENT_FORM_STARTED], seen[EVENT_DOOR_SHUT], seen[EVENT_HENS_CUT_OFF],
                  seen[EVENT_LINE_SPLIT], seen[EVENT_HEN_SNATCHED], tally.calm_stops, tally.stops,
                  tally.ticks_with_whisks, (long long)tally.ticks);
    /* The runs prove nothing unless they met all of this. */
    for (int32_t kind = EVENT_FORM_BUILT; kind <= EVENT_LIGHTNING; kind++) {
        if (seen[kind] == 0) {
            fail_msg("no run had an event of kind %d", kind);
        }
    }
    for (int32_t form = FORM_TOWER; form < FORM_COUNT; form++) {
        assert_true(tally.built[form] > RUNS / 10);
    }
    assert_true(tally.calm_stops > 8 * tally.stops / 10);
    /* Whisking excuses a long step, so it has to stay rare. */
    assert_true(tally.ticks_with_whisks < tally.ticks / 100);
}

static void add_bosses(Level *level, Dice *dice) {
    const Entity leader = level->entities[0];
    for (EntityType type = ENTITY_AIRSHIP; type <= ENTITY_MACHINE; type++) {
        Entity *boss =
            level_add(level, type, type == ENTITY_AIRSHIP ? 0 : roll(dice, 10, 60), leader.y, 2);
        boss->to_x = roll(dice, 30, 90);
        boss->speed = 4 * FACTOR_ONE;
    }
}

TEST(bosses_leave_the_hive_whole_and_with_both_assists_no_awake_hen_is_lost) {
    int32_t seen[EVENT_KIND_COUNT] = {0};
    for (uint32_t seed = 1; seed <= RUNS / 2; seed++) {
        Player player = {.dice = {seed}};
        Level *level = course_create_with_works(&player.dice, (int32_t)(seed % 3 * 30), 1);
        level->assists = seed % 2 ? ASSIST_SAFE_FOLLOWERS | ASSIST_NO_HAZARDS : 0;
        add_bosses(level, &player.dice);
        World *world = world_begin(level);
        for (int32_t tick = 0; tick < 4 * TICKS_BETWEEN_STOPS; tick++) {
            Input input = player_next_with_everything(&player, world);
            WorldInfo before = world_info(world);
            world_step(world, input);
            assert_hive_is_whole(world);
            WorldInfo after = world_info(world);
            assert_true(!level->assists || after.freed <= before.freed ||
                        after.inactive < before.inactive);
            assert_true(!level->assists || after.status != STATUS_LOST);
            for (int32_t i = 0; i < world_events(world).count; i++) {
                seen[world_events(world).items[i].kind]++;
            }
            assert_true(after.focus == NO_MEMBER || !hen_overlaps(world, after.focus, TILE_SOLID));
        }
        world_finish(world);
    }
    for (int32_t kind = EVENT_BOSS_ROUSED; kind <= EVENT_SLIP_FORGIVEN; kind++) {
        assert_true(seen[kind] > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_hen_is_walled_in_stranded_or_lost_unfairly),
        cmocka_unit_test(bosses_leave_the_hive_whole_and_with_both_assists_no_awake_hen_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
