/* Orders go from the HiveMind to leaders to followers, and the hive survives any event on the way.
 */
#include "sim/hive/member.h"
#include "support/check.h"
#include "support/course.h"
#include "support/sketch.h"
#include "support/watch.h"
#include <string.h>

/* Hen 0 leads 1 to 4, and hen 5 leads 6 to 8. */
enum { HENS = 9 };
static int32_t orders_heard[HENS];

static void count_and_obey(World *world, MemberId hen, Orders orders) {
    orders_heard[hen] += orders.direction == -1 && orders.wants_jump;
    follower_behaviour.update_orders(world, hen, orders);
}

static void reshuffle_and_obey(World *world, MemberId hen, Orders orders) {
    if (hen == 1) {
        member_behaviour(world, 2)->become_follower(world, 2, 5);
        member_behaviour(world, 3)->become_leader(world, 3, NO_FLOCK);
    }
    count_and_obey(world, hen, orders);
}

static void assert_heard_once(void (*obey)(World *world, MemberId hen, Orders orders),
                              const int32_t expected[HENS]) {
    Level *level = meadow_level(4);
    level_add(level, ENTITY_LEADER, MEADOW_START + 10, MEADOW_FLOOR - 1, 3);
    World *world = world_begin(level);
    HiveBehaviour listening = follower_behaviour;
    listening.update_orders = obey;
    listening.obeys_alone = false;
    world->behaviours[BEHAVIOUR_FOLLOWER] = &listening;
    memset(orders_heard, 0, sizeof orders_heard);

    hold(world, BUTTON_LEFT | BUTTON_JUMP, 1);

    assert_memory_equal(orders_heard, expected, sizeof orders_heard);
    assert_true(member_info(world, 8).flapping);
    world_finish(world);
}

TEST(every_follower_of_every_leader_hears_each_order_once) {
    assert_heard_once(count_and_obey, (int32_t[]){0, 1, 1, 1, 1, 0, 1, 1, 1});
}

TEST(hens_who_leave_in_mid_relay_make_nobody_miss_an_order_or_hear_it_twice) {
    assert_heard_once(reshuffle_and_obey, (int32_t[]){0, 1, 1, 0, 1, 0, 1, 1, 1});
}

TEST(a_standing_follower_faces_the_way_she_is_told) {
    World *world = world_begin(meadow_level(3));
    member_flock(world, 0)->body.boost = 0;
    hold(world, BUTTON_LEFT, 1);
    assert_int_equal(member_info(world, 3).facing, -1);
    hold(world, BUTTON_RIGHT, 1);
    assert_int_equal(member_info(world, 3).facing, 1);
    world_finish(world);
}

TEST(with_the_relay_cut_followers_neither_advance_nor_stack) {
    World *world = world_begin(meadow_level(10));
    HiveBehaviour deaf = follower_behaviour;
    deaf.update_orders = member_ignore_orders;
    world->behaviours[BEHAVIOUR_FOLLOWER] = &deaf;
    Point first = feet_of(world, 1);

    hold(world, BUTTON_TOWER, 130);
    assert_int_equal(focus_flock(world).stacked, 0);
    hold(world, BUTTON_RIGHT | BUTTON_JUMP, 60);
    assert_int_equal(feet_of(world, 1).x, first.x);

    world->behaviours[BEHAVIOUR_FOLLOWER] = &follower_behaviour;
    hold(world, 0, 90);
    assert_true(feet_of(world, 1).x > first.x + 6 * TILE);
    world_finish(world);
}

static struct {
    Dice dice;
    int32_t events, in_mid_relay, in_a_tower;
} storm;

static void send_random_event(World *world) {
    Dice *dice = &storm.dice;
    WorldInfo info = world_info(world);
    MemberId leader = info.leaders > 0 ? world->leaders[roll(dice, 0, info.leaders - 1)] : 0;
    MemberId hen = one_in(dice, 4) ? leader : roll(dice, 0, info.hens - 1);
    MemberId other =
        one_in(dice, 8) || info.leaders == 0 ? roll(dice, 0, info.hens - 1) : info.focus;
    bool awake = world->hens.flock[hen] != NO_FLOCK;
    storm.in_a_tower += awake && member_flock(world, hen)->form == FORM_TOWER;
    storm.events++;

    const HiveBehaviour *behaviour = member_behaviour(world, hen);
    int32_t choice = roll(dice, 0, 9);
    if (choice < 5) {
        behaviour->become_follower(world, hen, one_in(dice, 3) ? leader : other);
    } else if (choice < 8) {
        behaviour->become_leader(world, hen, NO_FLOCK);
    } else if (choice < 9) {
        behaviour->become_inactive(world, hen);
    } else {
        behaviour->free_member(world, hen, HAZARD_SPIKES);
    }
    assert_hive_is_whole(world);
}

static void obey_amid_events(World *world, MemberId hen, Orders orders) {
    assert_int_equal(member_kind(world, hen), BEHAVIOUR_FOLLOWER);
    follower_behaviour.update_orders(world, hen, orders);
    if (one_in(&storm.dice, 400)) {
        storm.in_mid_relay++;
        send_random_event(world);
    }
}

static void weather_storm(uint32_t seed) {
    Player player = {.dice = {seed}};
    storm.dice = (Dice){~seed};
    Level *level = course_create(&player.dice, 45, 3);
    level->leash = seed % 2 ? 0 : FACTOR_ONE;
    World *world = world_begin(level);
    HiveBehaviour meddling = follower_behaviour;
    meddling.update_orders = obey_amid_events;
    meddling.obeys_alone = false;
    world->behaviours[BEHAVIOUR_FOLLOWER] = &meddling;

    for (int32_t tick = 0; tick < 500; tick++) {
        unsigned buttons = player_next(&player, world).buttons;
        hold(world, seed % 3 == 0 && tick < 150 ? BUTTON_TOWER : buttons, 1);
        /* Now and then so many at once that flocks and trails run out. */
        int32_t burst = one_in(&storm.dice, 2000) ? 600 : one_in(&storm.dice, 20);
        for (; burst > 0; burst--) {
            send_random_event(world);
        }
        assert_hive_is_whole(world);
        for (MemberId hen = 0; hen < world->capacity.hens; hen++) {
            assert_true(member_kind(world, hen) == BEHAVIOUR_FREED ||
                        !hen_overlaps(world, hen, TILE_SOLID));
        }
    }

    world->behaviours[BEHAVIOUR_FOLLOWER] = &follower_behaviour;
    /* A flock that was made over a pit falls into it one hen at a time. */
    for (int32_t freed = -1; freed != world_info(world).freed;) {
        freed = world_info(world).freed;
        hold(world, 0, 900);
    }
    for (MemberId hen = 0; hen < world->capacity.hens; hen++) {
        assert_true(member_kind(world, hen) == BEHAVIOUR_FREED || hen_is_supported(world, hen));
    }
    assert_int_equal(world->totals->closed_trails, 0);
    world_finish(world);
}

TEST(after_any_event_each_follower_has_one_living_leader_and_the_count_is_right) {
    for (uint32_t seed = 1; seed <= 300; seed++) {
        weather_storm(seed);
    }
    print_message("%d events: %d in mid-relay, %d in a tower\n", storm.events, storm.in_mid_relay,
                  storm.in_a_tower);
    assert_true(storm.in_mid_relay > 1000);
    assert_true(storm.in_a_tower > 1000);
}

TEST(a_flock_whose_leaders_are_all_freed_in_one_tick_runs_out_of_trails_unharmed) {
    World *world = world_begin(meadow_level(200));
    hold(world, BUTTON_RIGHT, 30);
    assert_true(world->capacity.trails < 150);
    for (int32_t i = 0; i < 150; i++) {
        MemberId leader = world_info(world).focus;
        member_behaviour(world, leader)->free_member(world, leader, HAZARD_SPIKES);
    }
    hold(world, 0, 300);
    assert_hive_is_whole(world);
    FlockInfo flock = focus_flock(world);
    assert_int_equal(flock.follower_count, 50);
    for (int32_t i = 0; i < flock.follower_count; i++) {
        assert_true(within(feet_of(world, flock.followers[i]), flock.feet, SPREAD_REACH, 0));
    }
    world_finish(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_follower_of_every_leader_hears_each_order_once),
        cmocka_unit_test(hens_who_leave_in_mid_relay_make_nobody_miss_an_order_or_hear_it_twice),
        cmocka_unit_test(a_standing_follower_faces_the_way_she_is_told),
        cmocka_unit_test(with_the_relay_cut_followers_neither_advance_nor_stack),
        cmocka_unit_test(
            after_any_event_each_follower_has_one_living_leader_and_the_count_is_right),
        cmocka_unit_test(
            a_flock_whose_leaders_are_all_freed_in_one_tick_runs_out_of_trails_unharmed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
