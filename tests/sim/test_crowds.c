/* A crowd's shortcuts, and the order in which threads take them, change nothing. */
#include "sim/hive/convoy.h"
#include "sim/shares.h"
#include "support/check.h"
#include "support/course.h"
#include "support/sketch.h"

enum { TICKS = 900, HASH_EVERY = 5, RUN_TICKS = 220, STAND_TICKS = 80 };

static bool run_backward(Crew *crew, Job *job, void *work, int32_t count) {
    for (int32_t index = count - 1; index >= 0; index--) {
        job(work, index % crew->size, index);
    }
    return true;
}

static void assert_same_events(const World *one, const World *other) {
    assert_int_equal(world_events(one).count, world_events(other).count);
    assert_memory_equal(world_events(one).items, world_events(other).items,
                        (size_t)world_events(one).count * sizeof(Event));
}

/* Returns the ticks in which the first squad of a line cruised. */
static int32_t play_both_ways_with(const HiveBehaviour *followers, Level *level, Player *player,
                                   uint32_t seed, int32_t ticks) {
    Crew backward = {2, run_backward};
    World *plain = world_create(level, seed);
    World *quick = world_create(level, seed);
    plain->goes_one_by_one = true;
    plain->behaviours[BEHAVIOUR_FOLLOWER] = quick->behaviours[BEHAVIOUR_FOLLOWER] = followers;
    world_lend_crew(quick, &backward);
    int32_t cruised = 0;
    for (int32_t tick = 1; tick <= ticks; tick++) {
        bool stands = tick % (RUN_TICKS + STAND_TICKS) > RUN_TICKS;
        Input input = stands     ? (Input){0}
                      : seed % 2 ? player_next_with_everything(player, plain)
                                 : player_next(player, plain);
        world_step(plain, input);
        world_step(quick, input);
        assert_same_events(plain, quick);
        if (tick % HASH_EVERY == 0 && world_hash(plain) != world_hash(quick)) {
            fail_msg("seed %u: the worlds differ by tick %d", seed, tick);
        }
        assert_false(plain->scratch.has_cruised[0]);
        cruised += quick->scratch.has_cruised[0];
    }
    world_destroy(plain);
    world_destroy(quick);
    level_destroy(level);
    return cruised;
}

static int32_t play_both_ways(Level *level, Player *player, uint32_t seed, int32_t ticks) {
    return play_both_ways_with(&follower_behaviour, level, player, seed, ticks);
}

static void swell_heaps_and_flocks(Level *level, int32_t factor) {
    for (int32_t i = 1; i < level->entity_count; i++) {
        Entity *entity = &level->entities[i];
        if (entity->type == ENTITY_HEN || entity->type == ENTITY_LEADER) {
            entity->count *= factor;
        }
    }
}

TEST(convoys_give_each_hen_what_the_plain_rules_would) {
    static const int32_t flock_sizes[] = {40, 100, 330, 700, 64};
    enum { RUNS = 60 };
    int32_t cruised = 0;
    for (uint32_t seed = 1; seed <= RUNS; seed++) {
        Player player = {.dice = {seed}};
        int32_t followers = seed % 15 == 0 ? 4000 : flock_sizes[seed % 5];
        int32_t leaders = (int32_t)(1 + seed % 4);
        Level *level = seed % 3 ? course_create_with_works(&player.dice, followers, leaders)
                                : course_create(&player.dice, followers, leaders);
        swell_heaps_and_flocks(level, seed % 7 < 3 ? 20 : 1);
        cruised += play_both_ways(level, &player, seed, TICKS);
    }
    assert_true(cruised > RUNS * TICKS / 10);
}

TEST(a_line_that_takes_several_jobs_comes_out_the_same_in_any_order) {
    Player player = {.dice = {4}};
    Level *level = course_create(&player.dice, 2 * LIGHT_SHARE_HENS + 77, 3);
    swell_heaps_and_flocks(level, 20);
    assert_true(play_both_ways(level, &player, 4, 120) > 0);
}

TEST(a_leader_at_any_boost_lays_crumbs_that_convoys_can_ride) {
    for (int32_t boost = LEVEL_MIN_BOOST; boost <= LEVEL_MAX_BOOST; boost *= 2) {
        Player player = {.dice = {(uint32_t)boost}};
        Level *level = course_create_with_works(&player.dice, 500, 1);
        level->entities[0].boost = boost;
        assert_true(play_both_ways(level, &player, (uint32_t)boost, TICKS) > 0);
    }
}

static void obey_now_and_then(World *world, MemberId hen, Orders orders) {
    bool is_deaf = (hen / (5 * CONVOY_HENS / 2) + world_info(world).tick / 7) % 3 == 0;
    follower_behaviour.update_orders(world, hen, is_deaf ? (Orders){0} : orders);
}

TEST(whole_convoys_and_parts_of_them_halt_when_they_are_not_told_to_advance) {
    HiveBehaviour hard_of_hearing = follower_behaviour;
    hard_of_hearing.update_orders = obey_now_and_then;
    for (uint32_t seed = 1; seed <= 8; seed++) {
        Player player = {.dice = {seed}};
        Level *level = course_create(&player.dice, 400, 3);
        swell_heaps_and_flocks(level, 20);
        assert_true(play_both_ways_with(&hard_of_hearing, level, &player, seed, TICKS) > 0);
    }
}

/* For states that random play does not reach: both worlds are meddled with alike. */
static void assert_same_after(unsigned buttons, int32_t ticks, void (*meddle)(World *world)) {
    World *worlds[2];
    for (int32_t i = 0; i < 2; i++) {
        worlds[i] = world_begin(meadow_level(4000));
        worlds[i]->goes_one_by_one = i == 0;
        hold(worlds[i], buttons, ticks);
        meddle(worlds[i]);
        hold(worlds[i], buttons, 1);
    }
    assert_int_equal(world_hash(worlds[0]), world_hash(worlds[1]));
    world_finish(worlds[0]);
    world_finish(worlds[1]);
}

static void pull_crumbs_apart(World *world) {
    for (int32_t i = 0; i < TRAIL_CRUMBS; i += 2) {
        world->trails[0].crumbs[i].x += 20 * TILE;
    }
}

TEST(crumbs_too_far_apart_for_a_convoys_arithmetic_are_ridden_all_the_same) {
    assert_same_after(BUTTON_RIGHT, 30, pull_crumbs_apart);
}

static void make_hoppers_wait(World *world) {
    int32_t hoppers = 0;
    for (MemberId hen = 0; hen < world->capacity.hens; hen++) {
        if (world->hens.gait[hen] == GAIT_HOPPING && ++hoppers == CONVOY_HENS / 2) {
            member_mark(world, hen, MARK_WAITING, true);
        }
    }
    assert_true(hoppers > 2 * CONVOY_HENS);
}

TEST(a_hen_who_was_held_up_stops_the_hops_behind_her_in_a_convoy_too) {
    assert_same_after(BUTTON_BALL, 20, make_hoppers_wait);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(convoys_give_each_hen_what_the_plain_rules_would),
        cmocka_unit_test(a_line_that_takes_several_jobs_comes_out_the_same_in_any_order),
        cmocka_unit_test(a_leader_at_any_boost_lays_crumbs_that_convoys_can_ride),
        cmocka_unit_test(whole_convoys_and_parts_of_them_halt_when_they_are_not_told_to_advance),
        cmocka_unit_test(crumbs_too_far_apart_for_a_convoys_arithmetic_are_ridden_all_the_same),
        cmocka_unit_test(a_hen_who_was_held_up_stops_the_hops_behind_her_in_a_convoy_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
