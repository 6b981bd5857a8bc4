#include "pecking/sim/arithmetic.h"
#include "pecking/sim/rewind.h"
#include "pecking/sim/tuning.h"
#include "support/course.h"
#include "support/stage.h"

enum { TICKS = 1500 };

static Rewind *rewind_for(World *world, size_t budget) {
    Rewind *rewind = rewind_create(world, budget);
    assert_non_null(rewind);
    return rewind;
}

static void play(Rewind *rewind, unsigned buttons, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        rewind_step(rewind, (Input){.buttons = (uint16_t)buttons});
    }
}

/* Goes on and back at random, with many retries, and keeps the run as it finally stands. */
static int32_t meander(Player *player, World *world, Input *inputs, uint64_t *hashes) {
    Rewind *rewind = rewind_for(world, REWIND_BUDGET_BYTES);
    int32_t rewinds = 0;
    hashes[0] = world_hash(world);
    for (int32_t tick = 0; tick < TICKS;) {
        inputs[tick] = player_next_with_everything(player, world);
        inputs[tick].buttons |= one_in(&player->dice, 200) ? BUTTON_RETRY : 0;
        rewind_step(rewind, inputs[tick]);
        hashes[++tick] = world_hash(world);
        if (one_in(&player->dice, 300)) {
            int32_t ticks = least(roll(&player->dice, 1, 400), tick);
            assert_int_equal(rewind_back(rewind, ticks), ticks);
            tick -= ticks;
            assert_int_equal(world_info(world).tick, tick);
            assert_int_equal(world_hash(world), hashes[tick]);
            rewinds++;
        }
    }
    rewind_destroy(rewind);
    return rewinds;
}

TEST(rewinding_gives_the_hash_of_that_tick_and_playing_on_equals_a_run_that_never_rewound) {
    static Input inputs[TICKS];
    static uint64_t hashes[TICKS + 1];
    int32_t rewinds = 0;
    for (uint32_t seed = 1; seed <= 25; seed++) {
        Player player = {.dice = {seed}};
        Level *level = course_create_with_works(&player.dice, 55, 2);
        for (int32_t column = 3; column < 12; column += 2) {
            level_add(level, ENTITY_CHECKPOINT, column, level->entities[0].y, 0);
        }
        World *world = world_begin(level);
        rewinds += meander(&player, world, inputs, hashes);
        World *straight = world_create(level, world_seed(world));
        for (int32_t tick = 0; tick < TICKS; tick++) {
            world_step(straight, inputs[tick]);
            assert_int_equal(world_hash(straight), hashes[tick + 1]);
        }
        world_destroy(straight);
        world_finish(world);
    }
    assert_true(rewinds > 200);
}

TEST(a_checkpoint_that_retry_gave_up_is_back_after_rewinding_past_that) {
    Level *level = meadow_level(0);
    level_add(level, ENTITY_CHECKPOINT, MEADOW_START + 5, GROUND, 0);
    level_add(level, ENTITY_CHECKPOINT, MEADOW_START - 5, GROUND, 0);
    World *world = world_begin(level);
    Rewind *rewind = rewind_for(world, REWIND_BUDGET_BYTES);
    play(rewind, BUTTON_RIGHT, 100);
    for (int32_t retry = 0; retry < 2; retry++) {
        play(rewind, BUTTON_RETRY, 1);
        play(rewind, 0, 1);
    }
    play(rewind, BUTTON_LEFT, 100);
    assert_true(world_entity_used(world, 2));
    rewind_back(rewind, 104);
    play(rewind, BUTTON_RETRY, 1);
    assert_int_equal(cell_of(feet_of(world, 0).x), MEADOW_START + 4);
    rewind_destroy(rewind);
    world_finish(world);
}

TEST(it_stops_short_of_a_time_whose_checkpoints_have_been_overwritten) {
    Level *level = meadow_level(0);
    for (int32_t column = MEADOW_START + 2; column < 190; column++) {
        level_add(level, ENTITY_CHECKPOINT, column, GROUND, 0);
    }
    World *world = world_begin(level);
    World *straight = world_create(level, world_seed(world));
    Rewind *rewind = rewind_for(world, REWIND_BUDGET_BYTES);
    play(rewind, BUTTON_RIGHT, 1000);
    assert_in_range(rewind_back(rewind, 1000), 200, 250);
    hold(straight, BUTTON_RIGHT, world_info(world).tick);
    for (int32_t tick = 0; tick < 80; tick++) {
        play(rewind, tick % 2 ? BUTTON_RETRY : 0U, 1);
        hold(straight, tick % 2 ? BUTTON_RETRY : 0U, 1);
        assert_int_equal(world_hash(world), world_hash(straight));
    }
    rewind_destroy(rewind);
    world_destroy(straight);
    world_finish(world);
}

TEST(a_lost_level_can_be_rewound_and_won) {
    Level *level = meadow_with_gap(0, MEADOW_START + 3, MEADOW_START + 9);
    level_add(level, ENTITY_COOP, MEADOW_START - 5, GROUND, 0);
    World *world = world_begin(level);
    Rewind *rewind = rewind_for(world, REWIND_BUDGET_BYTES);
    play(rewind, BUTTON_RIGHT, 200);
    assert_int_equal(world_info(world).status, STATUS_LOST);
    assert_int_equal(rewind_back(rewind, 5000), 200);
    assert_int_equal(world_events(world).count, 0);
    play(rewind, BUTTON_LEFT, 200);
    assert_int_equal(world_info(world).status, STATUS_WON);
    assert_int_equal(rewind_reach(rewind), world_info(world).tick);
    rewind_destroy(rewind);
    world_finish(world);
}

/* How far back it goes after a long run. */
static int32_t reach_with(int32_t followers, size_t budget, int32_t ticks) {
    World *world = world_begin(meadow_level(followers));
    Rewind *rewind = rewind_for(world, budget);
    assert_true(rewind_bytes(rewind) <= budget);
    play(rewind, BUTTON_RIGHT, ticks);
    int32_t reach = rewind_reach(rewind);
    assert_int_equal(rewind_back(rewind, INT32_MAX), reach);
    assert_int_equal(rewind_back(rewind, 1), 0);
    World *straight = world_create(world_level(world), world_seed(world));
    hold(straight, BUTTON_RIGHT, ticks - reach);
    assert_int_equal(world_hash(world), world_hash(straight));
    world_destroy(straight);
    rewind_destroy(rewind);
    world_finish(world);
    return reach;
}

TEST(it_keeps_thirty_seconds_of_500_hens_even_if_each_is_a_leader) {
    Level *level = meadow_level(0);
    for (int32_t leader = 1; leader < 500; leader++) {
        level_add(level, ENTITY_LEADER, 2 * (leader % 100), 2 * (leader / 100), 0);
    }
    World *world = world_begin(level);
    Rewind *rewind = rewind_for(world, REWIND_BUDGET_BYTES);
    play(rewind, 0, 40 * TICKS_PER_SECOND);
    assert_true(rewind_reach(rewind) >= 30 * TICKS_PER_SECOND);
    assert_true(rewind_bytes(rewind) <= REWIND_BUDGET_BYTES);
    rewind_destroy(rewind);
    world_finish(world);
}

TEST(it_keeps_two_minutes_of_500_hens_and_less_of_a_huge_crowd_within_its_budget) {
    assert_in_range(reach_with(500, REWIND_BUDGET_BYTES, 7500), REWIND_MAX_TICKS,
                    REWIND_MAX_TICKS + 30);
    int32_t of_few = reach_with(2000, 4 << 20, 400);
    int32_t of_many = reach_with(20000, 4 << 20, 400);
    assert_in_range(of_many, 30, of_few - 1);
    assert_int_equal(reach_with(20000, 1000, 10), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            rewinding_gives_the_hash_of_that_tick_and_playing_on_equals_a_run_that_never_rewound),
        cmocka_unit_test(a_checkpoint_that_retry_gave_up_is_back_after_rewinding_past_that),
        cmocka_unit_test(it_stops_short_of_a_time_whose_checkpoints_have_been_overwritten),
        cmocka_unit_test(a_lost_level_can_be_rewound_and_won),
        cmocka_unit_test(it_keeps_thirty_seconds_of_500_hens_even_if_each_is_a_leader),
        cmocka_unit_test(
            it_keeps_two_minutes_of_500_hens_and_less_of_a_huge_crowd_within_its_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
