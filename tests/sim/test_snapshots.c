/* The state is all there is: copies of it run alike, and the hash sees every part of it. */
#include "sim/state.h"
#include "support/check.h"
#include "support/course.h"
#include "support/sketch.h"

enum { TICKS = 600 };

static void play(World *world, Player *player, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        world_step(world, player_next(player, world));
    }
}

TEST(a_snapshot_restored_into_a_used_world_runs_on_like_the_original) {
    for (uint32_t seed = 1; seed <= 40; seed++) {
        Player player = {.dice = {seed}};
        Player stranger = {.dice = {seed + 1000}};
        World *original = world_begin(course_create(&player.dice, 20, 3));
        World *copy = world_create(world_level(original), 7);
        play(copy, &stranger, TICKS);
        play(original, &player, roll(&player.dice, 0, TICKS));

        void *snapshot = test_malloc(world_snapshot_size(original));
        world_save(original, snapshot);
        world_restore(copy, snapshot);
        for (int32_t tick = 0; tick < TICKS; tick++) {
            Input input = player_next(&player, original);
            world_step(original, input);
            world_step(copy, input);
            assert_int_equal(world_hash(copy), world_hash(original));
        }
        test_free(snapshot);
        world_destroy(copy);
        world_finish(original);
    }
}

TEST(a_run_restarted_halfway_has_the_hashes_of_a_fresh_one) {
    Player player = {.dice = {5}};
    Level *level = course_create(&player.dice, 20, 2);
    level_add(level, ENTITY_CHECKPOINT, 10, level->entities[0].y, 0);
    World *restarted = world_begin(level);
    World *fresh = world_create(level, world_seed(restarted));
    play(restarted, &player, TICKS);
    world_restart(restarted);
    for (int32_t tick = 0; tick < TICKS; tick++) {
        Input input =
            tick % 300 == 2 ? (Input){.buttons = BUTTON_RETRY} : player_next(&player, fresh);
        world_step(fresh, input);
        world_step(restarted, input);
        assert_int_equal(world_hash(restarted), world_hash(fresh));
    }
    world_destroy(fresh);
    world_finish(restarted);
}

TEST(the_hash_changes_with_any_byte_of_the_state) {
    World *world = world_begin(meadow_level(5));
    uint64_t hash = world_hash(world);
    uint8_t *bytes = (uint8_t *)world->totals;
    size_t size = world_snapshot_size(world);
    size_t length_field = offsetof(Totals, trails_used);
    for (size_t i = 0; i < size; i++) {
        if (i < length_field || i >= length_field + sizeof(int32_t)) {
            bytes[i] ^= 0x80;
            assert_int_not_equal(world_hash(world), hash);
            bytes[i] ^= 0x80;
        }
    }
    world_finish(world);
}

/* A cursor wraps after 65,536 crumbs. */
TEST(a_trail_stays_whole_after_its_cursors_wrap_round) {
    World *world = world_begin(meadow_level(3));
    for (int32_t lap = 0; lap < 350; lap++) {
        hold(world, lap % 2 ? BUTTON_LEFT : BUTTON_RIGHT, 200);
        int32_t behind = abs(world->hens.feet[0].x - world->hens.feet[3].x);
        assert_in_range(behind, 18 * RUN_SPEED - 1, 18 * RUN_SPEED + 1);
    }
    world_finish(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_snapshot_restored_into_a_used_world_runs_on_like_the_original),
        cmocka_unit_test(a_run_restarted_halfway_has_the_hashes_of_a_fresh_one),
        cmocka_unit_test(the_hash_changes_with_any_byte_of_the_state),
        cmocka_unit_test(a_trail_stays_whole_after_its_cursors_wrap_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
