/* Plates, drop, and doors that shut across a line. */
#include "pecking/sim/tuning.h"
#include "support/stage.h"

enum { PLATE = MEADOW_START + 5, DOOR = PLATE + 6, GATE = 1, THE_PLATE = 1, THE_DOOR = 2 };

static Level *gated(int32_t followers, int32_t hens_needed, int32_t door) {
    Level *level = meadow_level(followers);
    level_add_plate(level, PLATE, GROUND, hens_needed, GATE);
    level_add_door(level, door, GROUND, 7, GATE);
    level_paint(level, door, 0, door, GROUND - 7, TILE_SOLID);
    return level;
}

static bool is_open(const Watch *watch) {
    return device_info(watch->world, THE_DOOR).active;
}

TEST(a_door_is_a_wall_until_its_plate_is_pressed) {
    Watch *watch = watch_begin(gated(0, 2, DOOR));
    watch_hold(watch, BUTTON_RIGHT, 150);
    assert_int_equal(feet_of(watch->world, 0).x, DOOR * TILE - HEN_HALF_WIDTH);
    assert_int_equal(world_tile(watch->world, DOOR, GROUND), TILE_DOOR);
    assert_int_equal(watch->events[EVENT_PLATE_PRESSED], 0);
    watch_finish(watch);
}

TEST(dropped_hens_hold_a_plate_down_and_count_as_rescued) {
    Watch *watch = watch_begin(gated(10, 3, DOOR));
    stage_stand_at(watch, PLATE);
    watch_hold(watch, BUTTON_DROP, DROP_DELAY_TICKS + DROP_REPEAT_TICKS + 1);
    ASSERT_LINE(watch->world, 0, 1, 2, 3, 4, 5, 6, 7);
    assert_in_range(feet_of(watch->world, 0).x - feet_of(watch->world, 10).x, 0, PIXEL);
    stage_run_to(watch, DOOR + 20);
    watch_come_to_rest(watch);
    assert_true(is_open(watch));
    assert_int_equal(focus_flock(watch->world).follower_count, 7);
    assert_int_equal(world_hens_on_plates(watch->world), 3);
    watch_finish(watch);
}

TEST(a_dropped_hen_can_be_recruited_again_only_once_the_leader_has_walked_away) {
    Watch *watch = watch_begin(meadow_level(3));
    watch_hold(watch, BUTTON_DROP, 1);
    watch_hold(watch, BUTTON_JUMP, 200);
    stage_stand_at(watch, MEADOW_START + 1);
    assert_int_equal(world_info(watch->world).inactive, 1);
    stage_stand_at(watch, MEADOW_START + 3);
    stage_stand_at(watch, MEADOW_START);
    assert_flock_is_complete(watch);
    watch_finish(watch);
}

TEST(nobody_is_dropped_in_the_air_or_on_a_crumbling_floor) {
    Level *level = meadow_level(3);
    level_paint(level, 0, MEADOW_FLOOR, MEADOW_START + 1, MEADOW_FLOOR, TILE_CRUMBLING);
    Watch *watch = watch_begin(level);
    watch_hold(watch, BUTTON_DROP, 10);
    watch_hold(watch, BUTTON_DROP | BUTTON_JUMP, 20);
    assert_int_equal(watch->events[EVENT_HEN_DROPPED], 0);
    watch_finish(watch);
}

TEST(a_form_weighs_all_its_hens) {
    for (Form form = FORM_TOWER; form <= FORM_GIANT; form++) {
        for (int32_t needed = 51; needed <= 52; needed++) {
            Watch *watch = watch_begin(gated(50, needed, DOOR + 30));
            stage_stand_at(watch, PLATE);
            stage_form(watch, form);
            watch_hold(watch, 0, 2);
            assert_int_equal(device_info(watch->world, THE_PLATE).amount, 51);
            assert_int_equal(is_open(watch), needed == 51);
            watch_finish(watch);
        }
    }
}

TEST(a_latched_plate_stays_down_and_opens_every_door_with_its_id) {
    Level *level = gated(0, 1, DOOR);
    level->entities[THE_PLATE].latch = true;
    level_add_door(level, DOOR + 20, GROUND, 3, GATE);
    int32_t other = level_add_door(level, DOOR + 40, GROUND, 3, GATE + 1);
    Watch *watch = watch_begin(level);
    watch_hold(watch, BUTTON_RIGHT, 500);
    assert_int_equal(cell_of(feet_of(watch->world, 0).x), DOOR + 39);
    assert_false(device_info(watch->world, other).active);
    watch_finish(watch);
}

TEST(a_door_stays_open_while_a_leader_any_form_or_a_sleeper_is_in_it) {
    for (Form form = FORM_LINE; form <= FORM_GIANT; form++) {
        Watch *watch = watch_begin(gated(51, 1, DOOR));
        stage_stand_at(watch, DOOR);
        if (form != FORM_LINE) {
            stage_form(watch, form);
        }
        watch_hold(watch, BUTTON_DROP, 1);
        watch_hold(watch, 0, 200);
        stage_run_to(watch, DOOR + 40);
        assert_true(is_open(watch));
        assert_int_equal(watch->events[EVENT_DOOR_SHUT], 0);
        watch_finish(watch);
    }
}

/* Of 17 followers, the last few are between the plate and the door when it shuts. */
static Watch *shut_across_the_line(void) {
    Watch *watch = watch_begin(gated(17, 1, DOOR));
    watch_until(watch, BUTTON_RIGHT, EVENT_DOOR_SHUT, 300);
    return watch;
}

static int32_t count_behind_door(const Watch *watch) {
    int32_t behind = 0;
    for (MemberId hen = 0; hen < world_info(watch->world).hens; hen++) {
        behind += feet_of(watch->world, hen).x <= DOOR * TILE - HEN_HALF_WIDTH;
    }
    return behind;
}

TEST(hens_shut_out_wait_and_within_three_seconds_sleep_there_and_the_counter_agrees) {
    for (int32_t running = 0; running <= 1; running++) {
        Watch *watch = shut_across_the_line();
        int32_t behind = count_behind_door(watch);
        assert_in_range(behind, 4, 5);
        watch_hold(watch, running ? BUTTON_RIGHT : 0U, 60);
        assert_true(member_info(watch->world, 17).waiting);
        assert_false(member_info(watch->world, 1).waiting);
        assert_int_equal(
            watch_until(watch, running ? BUTTON_RIGHT : 0U, EVENT_HENS_CUT_OFF, 120).amount,
            behind);
        assert_int_equal(world_info(watch->world).inactive, behind);
        assert_int_equal(world_info(watch->world).members_count, 18 - behind);
        watch_come_to_rest(watch);
        assert_int_equal(count_behind_door(watch), behind);
        watch_finish(watch);
    }
}

TEST(hens_shut_out_rejoin_when_the_door_opens_again) {
    Level *level = gated(17, 1, DOOR);
    level_add_plate(level, DOOR + 22, GROUND, 1, GATE);
    Watch *watch = watch_begin(level);
    watch_until(watch, BUTTON_RIGHT, EVENT_DOOR_SHUT, 300);
    stage_stand_at(watch, DOOR + 22);
    watch_come_to_rest(watch);
    assert_flock_is_complete(watch);
    assert_int_equal(count_behind_door(watch), 0);
    watch_finish(watch);
}

TEST(hens_who_sleep_behind_a_door_can_be_fetched) {
    Level *level = gated(17, 1, DOOR);
    level_add_plate(level, DOOR + 40, GROUND, 1, GATE);
    level->entities[3].latch = true;
    Watch *watch = watch_begin(level);
    watch_until(watch, BUTTON_RIGHT, EVENT_HENS_CUT_OFF, 500);
    stage_run_to(watch, DOOR + 41);
    stage_run_to(watch, PLATE);
    assert_flock_is_complete(watch);
    watch_finish(watch);
}

TEST(a_leader_who_enters_a_doorway_and_turns_back_strands_nobody_on_her_own_side) {
    for (int32_t jumping = 0; jumping <= 1; jumping++) {
        for (int32_t turn = 0; turn < 11; turn++) {
            Level *level = gated(30, 1, DOOR);
            level->entities[THE_PLATE].x = DOOR - 14;
            level->entities[0].x = DOOR - 3;
            Watch *watch = watch_begin(level);
            unsigned jump = jumping ? BUTTON_JUMP : 0U;
            watch_hold(watch, BUTTON_RIGHT, 10);
            watch_hold(watch, BUTTON_RIGHT | jump, 8 + turn);
            watch_hold(watch, BUTTON_LEFT | jump, 45);
            watch_hold(watch, 0, 300);
            assert_true(watch->events[EVENT_DOOR_SHUT] > 0);
            assert_true(feet_of(watch->world, 0).x < DOOR * TILE);
            for (MemberId hen = 1; hen <= 30; hen++) {
                assert_true(member_info(watch->world, hen).behaviour == BEHAVIOUR_FOLLOWER ||
                            feet_of(watch->world, hen).x > DOOR * TILE);
            }
            watch_finish(watch);
        }
    }
}

TEST(hens_whose_own_weight_works_the_door_do_not_go_to_and_fro_for_ever) {
    Level *level = gated(17, 1, PLATE + 4);
    level_paint(level, PLATE + 1, MEADOW_FLOOR, PLATE + 3, level->height - 1, TILE_AIR);
    Watch *watch = watch_begin(level);
    stage_run_to(watch, PLATE);
    watch_hold(watch, BUTTON_RIGHT | BUTTON_JUMP, 100);
    watch_come_to_rest(watch);
    assert_true(watch->events[EVENT_DOOR_SHUT] > 0);
    assert_int_equal(world_info(watch->world).freed, 0);
    watch_finish(watch);
}

TEST(the_heir_is_never_one_who_is_shut_out_while_another_is_through) {
    Level *level = gated(17, 1, DOOR);
    level_paint(level, DOOR + 16, GROUND, DOOR + 18, GROUND, TILE_SPIKES);
    Watch *watch = watch_begin(level);
    MemberId heir = watch_until(watch, BUTTON_RIGHT, EVENT_PROMOTED, 400).hen;
    assert_true(member_info(watch->world, 17).waiting);
    assert_true(feet_of(watch->world, heir).x > DOOR * TILE);
    watch_finish(watch);
}

TEST(a_door_that_a_leader_a_sleeper_or_a_fox_starts_in_starts_open) {
    static const EntityType types[] = {ENTITY_LEADER, ENTITY_HEN, ENTITY_FOX, ENTITY_OWLET};
    for (int32_t i = 0; i < 4; i++) {
        Level *level = gated(0, 1, DOOR);
        level_add(level, types[i], DOOR, GROUND, 1);
        Watch *watch = watch_begin(level);
        watch_hold(watch, 0, 3);
        assert_int_equal(is_open(watch), types[i] != ENTITY_OWLET);
        watch_finish(watch);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_is_a_wall_until_its_plate_is_pressed),
        cmocka_unit_test(dropped_hens_hold_a_plate_down_and_count_as_rescued),
        cmocka_unit_test(a_dropped_hen_can_be_recruited_again_only_once_the_leader_has_walked_away),
        cmocka_unit_test(nobody_is_dropped_in_the_air_or_on_a_crumbling_floor),
        cmocka_unit_test(a_form_weighs_all_its_hens),
        cmocka_unit_test(a_latched_plate_stays_down_and_opens_every_door_with_its_id),
        cmocka_unit_test(a_door_stays_open_while_a_leader_any_form_or_a_sleeper_is_in_it),
        cmocka_unit_test(
            hens_shut_out_wait_and_within_three_seconds_sleep_there_and_the_counter_agrees),
        cmocka_unit_test(hens_shut_out_rejoin_when_the_door_opens_again),
        cmocka_unit_test(hens_who_sleep_behind_a_door_can_be_fetched),
        cmocka_unit_test(
            a_leader_who_enters_a_doorway_and_turns_back_strands_nobody_on_her_own_side),
        cmocka_unit_test(hens_whose_own_weight_works_the_door_do_not_go_to_and_fro_for_ever),
        cmocka_unit_test(the_heir_is_never_one_who_is_shut_out_while_another_is_through),
        cmocka_unit_test(a_door_that_a_leader_a_sleeper_or_a_fox_starts_in_starts_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
