/* Ferries, lifts and perches. */
#include "pecking/sim/arithmetic.h"
#include "pecking/sim/tuning.h"
#include "support/stage.h"

enum { BANK = MEADOW_START + 2, DECK = BANK + 1, WIDTH = 6, THE_PLATFORM = 1, MACHINE = 1 };

/* The flock starts on the bank, and the platform waits for a plate or a perch if it has an id. */
static Level *ferry_from_bank(int32_t followers) {
    Level *level = meadow_with_gap(followers, DECK, DECK + 29);
    level_add_platform(level, (Point){DECK, MEADOW_FLOOR}, (Point){DECK + 30 - WIDTH, MEADOW_FLOOR},
                       WIDTH, 3);
    return level;
}

/* The flock starts aboard, over a pit. */
static Level *aboard(int32_t followers, Point way, int32_t speed) {
    Level *level = meadow_with_gap(followers, MEADOW_START - 10, MEADOW_START + 40);
    Point home = {MEADOW_START - 8, MEADOW_FLOOR};
    level_add_platform(level, home, moved_by(home, way), 14, speed);
    return level;
}

static Point on_deck(const Watch *watch, MemberId hen) {
    return offset_between(device_info(watch->world, THE_PLATFORM).at, feet_of(watch->world, hen));
}

TEST(a_platform_shuttles_at_its_speed_and_pauses_at_each_end) {
    Watch *watch = watch_begin(ferry_from_bank(0));
    watch_hold(watch, 0, TICKS_PER_SECOND);
    assert_in_range(device_info(watch->world, THE_PLATFORM).at.x - DECK * TILE, 3 * TILE - PIXEL,
                    3 * TILE);
    watch_hold(watch, 0, 7 * TICKS_PER_SECOND + PLATFORM_PAUSE_TICKS / 2);
    assert_int_equal(device_info(watch->world, THE_PLATFORM).at.x, (DECK + 24) * TILE);
    watch_hold(watch, 0, 8 * TICKS_PER_SECOND + PLATFORM_PAUSE_TICKS);
    assert_int_equal(device_info(watch->world, THE_PLATFORM).at.x, DECK * TILE);
    watch_finish(watch);
}

TEST(a_line_every_form_and_a_sleeper_keep_their_places_for_three_round_trips) {
    static const Point ways[] = {{12, 0}, {0, -12}, {9, -8}};
    for (int32_t way = 0; way < 3; way++) {
        for (Form form = FORM_LINE; form <= FORM_GIANT; form++) {
            Level *level = aboard(50, ways[way], 6);
            level_add(level, ENTITY_HEN, MEADOW_START + 5, GROUND, 2);
            Watch *watch = watch_begin(level);
            watch_hold(watch, form_button(form), 200);
            assert_int_equal(focus_flock(watch->world).form, form);
            Point places[53];
            for (MemberId hen = 0; hen < 53; hen++) {
                places[hen] = on_deck(watch, hen);
            }
            for (int32_t tick = 0; tick < 3 * 2 * (2 * TICKS_PER_SECOND + PLATFORM_PAUSE_TICKS + 2);
                 tick++) {
                watch_hold(watch, 0, 1);
                for (MemberId hen = 0; hen < 53; hen++) {
                    assert_true(same_point(on_deck(watch, hen), places[hen]));
                }
            }
            assert_int_equal(world_info(watch->world).inactive, 2);
            watch_finish(watch);
        }
    }
}

TEST(the_whole_line_boards_a_ferry_that_has_left_and_gets_off_on_the_far_bank) {
    Watch *watch = watch_begin(ferry_from_bank(30));
    stage_run_to(watch, BANK);
    watch_hold(watch, BUTTON_RIGHT | BUTTON_JUMP, 36);
    watch_hold(watch, 0, 150);
    for (MemberId hen = 0; hen <= 30; hen++) {
        assert_true(hen_is_on_platform(watch->world, hen));
    }
    while (device_info(watch->world, THE_PLATFORM).active) {
        watch_hold(watch, 0, 1);
    }
    stage_run_to(watch, DECK + 28);
    watch_hold(watch, BUTTON_RIGHT | BUTTON_JUMP, 50);
    watch_come_to_rest(watch);
    for (MemberId hen = 0; hen <= 30; hen++) {
        assert_true(feet_of(watch->world, hen).x > (DECK + 30) * TILE - HEN_HALF_WIDTH);
    }
    assert_int_equal(watch->events[EVENT_HEN_WHISKED], 0);
    watch_finish(watch);
}

TEST(after_jumps_on_a_moving_ferry_nobody_flies_back_to_a_spot_in_mid_air) {
    Watch *watch = watch_begin(aboard(12, (Point){30, 0}, 4));
    Point start = on_deck(watch, 0);
    watch_hold(watch, 0, 5);
    watch_hold(watch, BUTTON_JUMP, 40);
    assert_true(same_point(on_deck(watch, 0), start));
    for (int32_t tick = 0; tick < 250; tick++) {
        watch_hold(watch, tick > 2 && tick < 30 ? BUTTON_JUMP | BUTTON_RIGHT : 0U, 1);
        for (MemberId hen = 0; hen <= 12; hen++) {
            Point at = on_deck(watch, hen);
            assert_true(at.y == 0 || at.x >= start.x);
        }
    }
    assert_true(on_deck(watch, 0).x > start.x + 2 * TILE);
    watch_finish(watch);
}

TEST(hens_who_land_on_the_fastest_rising_lift_are_not_hurt) {
    for (int32_t height = 2; height < 12; height++) {
        Level *level = aboard(20, (Point){0, -22}, LEVEL_MAX_PLATFORM_SPEED / FACTOR_ONE);
        level->entities[0].y -= height;
        Watch *watch = watch_begin(level);
        watch_hold(watch, 0, 300);
        assert_flock_is_complete(watch);
        assert_true(hen_is_on_platform(watch->world, 0) && hen_is_on_platform(watch->world, 20));
        watch_finish(watch);
    }
}

/* A lift beside the bank, whose top stops `headroom` tiles under a ceiling. She waits for it. */
static Watch *lifted_into_ceiling(Form form, int32_t headroom) {
    Level *level = meadow_with_gap(55, DECK, DECK + 8);
    level_add_platform(level, (Point){DECK, MEADOW_FLOOR}, (Point){DECK, 8}, 9, 3);
    level->entities[THE_PLATFORM].id = MACHINE;
    level_paint(level, DECK - 5, 0, DECK + 14, 7 - headroom, TILE_SOLID);
    level_add_plate(level, DECK + 4, GROUND, 1, MACHINE);
    level->entities[2].latch = true;
    Watch *watch = watch_begin(level);
    stage_stand_at(watch, DECK + 4);
    watch_hold(watch, form_button(form), 1);
    watch_hold(watch, 0, 420);
    return watch;
}

TEST(a_lift_that_presses_a_form_into_a_ceiling_breaks_it_up_and_hens_with_room_live) {
    for (Form form = FORM_TOWER; form <= FORM_GIANT; form++) {
        Watch *watch = lifted_into_ceiling(form, 1);
        assert_int_equal(watch->events[EVENT_FORM_STARTED], 1);
        assert_int_equal(focus_flock(watch->world).form, form == FORM_BRIDGE ? form : FORM_LINE);
        assert_flock_is_complete(watch);
        watch_finish(watch);
    }
}

TEST(a_lift_that_leaves_no_room_crushes_the_leader_once_and_the_rest_get_back_to_the_bank) {
    for (Form form = FORM_LINE; form <= FORM_GIANT; form++) {
        Watch *watch = lifted_into_ceiling(form, 0);
        watch_come_to_rest(watch);
        /* A tower or a bridge that breaks up makes for safe ground, and takes its leader along. */
        int32_t crushed = form != FORM_TOWER && form != FORM_BRIDGE;
        assert_int_equal(watch->events[EVENT_HEN_FREED], crushed);
        assert_int_equal(focus_flock(watch->world).follower_count, 55 - crushed);
        assert_true(focus_flock(watch->world).feet.x < DECK * TILE);
        watch_finish(watch);
    }
}

TEST(a_sleeper_with_no_room_is_crushed_but_not_silently) {
    Level *level = meadow_level(0);
    level_add_platform(level, (Point){10, 20}, (Point){10, 10}, 5, 6);
    level_paint(level, 10, 0, 12, 11, TILE_SOLID);
    level_add(level, ENTITY_HEN, 11, 19, 1);
    level_add(level, ENTITY_HEN, 14, 19, 1);
    Watch *watch = watch_begin(level);
    Event crushed = watch_until(watch, 0, EVENT_HEN_FREED, 120);
    assert_int_equal(crushed.amount, HAZARD_CRUSHED);
    assert_int_equal(crushed.hen, 1);
    watch_hold(watch, 0, 600);
    assert_int_equal(world_info(watch->world).freed, 1);
    watch_finish(watch);
}

TEST(a_platform_goes_out_while_its_plate_is_pressed_and_comes_home_when_it_is_not) {
    Level *level = ferry_from_bank(0);
    level->entities[THE_PLATFORM].id = MACHINE;
    level_add_plate(level, MEADOW_START - 3, GROUND, 1, MACHINE);
    Watch *watch = watch_begin(level);
    watch_hold(watch, 0, 100);
    assert_int_equal(device_info(watch->world, THE_PLATFORM).at.x, DECK * TILE);
    stage_stand_at(watch, MEADOW_START - 3);
    watch_hold(watch, 0, 700);
    assert_int_equal(device_info(watch->world, THE_PLATFORM).at.x, (DECK + 24) * TILE);
    stage_stand_at(watch, MEADOW_START);
    watch_hold(watch, 0, 700);
    assert_int_equal(device_info(watch->world, THE_PLATFORM).at.x, DECK * TILE);
    watch_finish(watch);
}

static Watch *perched_on_ferry(int32_t followers) {
    Level *level = ferry_from_bank(followers);
    level->entities[THE_PLATFORM].id = MACHINE;
    level_add(level, ENTITY_PERCH, DECK + 4, GROUND, 0)->target = MACHINE;
    Watch *watch = watch_begin(level);
    watch_until(watch, BUTTON_RIGHT, EVENT_HIJACKED, 100);
    return watch;
}

TEST(a_perched_leader_drives_her_platform_with_the_line_aboard_until_she_jumps_off) {
    Watch *watch = perched_on_ferry(30);
    Point seat = on_deck(watch, 0);
    watch_hold(watch, BUTTON_RIGHT, 300);
    watch_hold(watch, BUTTON_LEFT, 60);
    watch_hold(watch, 0, 60);
    assert_true(focus_flock(watch->world).hijacked && focus_flock(watch->world).perched);
    assert_true(same_point(on_deck(watch, 0), seat));
    assert_in_range(device_info(watch->world, THE_PLATFORM).at.x - DECK * TILE,
                    12 * TILE - TILE / 2, 12 * TILE);
    for (MemberId hen = 0; hen <= 30; hen++) {
        assert_true(hen_is_on_platform(watch->world, hen));
    }
    watch_hold(watch, BUTTON_RIGHT, 300);
    watch_hold(watch, BUTTON_RIGHT | BUTTON_JUMP, 60);
    assert_false(focus_flock(watch->world).hijacked);
    watch_come_to_rest(watch);
    assert_flock_is_complete(watch);
    watch_finish(watch);
}

TEST(a_leader_who_slips_off_a_ferry_is_succeeded_on_the_ferry) {
    Watch *watch = watch_begin(aboard(12, (Point){25, 0}, 2));
    watch_until(watch, BUTTON_RIGHT, EVENT_PROMOTED, 200);
    watch_hold(watch, 0, 120);
    assert_int_equal(world_info(watch->world).freed, 1);
    for (MemberId hen = 1; hen <= 12; hen++) {
        assert_true(hen_is_on_platform(watch->world, hen));
    }
    watch_finish(watch);
}

TEST(a_driven_lift_that_the_player_has_fallen_from_comes_back_for_her) {
    Level *level = meadow_level(5);
    level_add_platform(level, (Point){DECK, GROUND}, (Point){DECK, 8}, 3, 6);
    level->entities[THE_PLATFORM].id = MACHINE;
    level_add(level, ENTITY_PERCH, DECK + 1, GROUND - 1, 0)->target = MACHINE;
    Watch *watch = watch_begin(level);
    watch_until(watch, BUTTON_RIGHT | BUTTON_JUMP, EVENT_HIJACKED, 100);
    watch_hold(watch, BUTTON_UP, 200);
    assert_int_equal(device_info(watch->world, THE_PLATFORM).at.y, 8 * TILE);
    watch_hold(watch, BUTTON_LEFT | BUTTON_JUMP, 60);
    watch_hold(watch, 0, 400);
    assert_int_equal(device_info(watch->world, THE_PLATFORM).at.y, GROUND * TILE);
    assert_flock_is_complete(watch);
    watch_finish(watch);
}

TEST(one_jump_gets_her_off_a_perch_in_a_one_tile_tunnel) {
    Level *level = meadow_level(0);
    level_paint(level, 0, 0, 199, GROUND - 1, TILE_SOLID);
    level_add(level, ENTITY_PERCH, BANK, GROUND, 0);
    Watch *watch = watch_begin(level);
    watch_until(watch, BUTTON_RIGHT, EVENT_HIJACKED, 60);
    watch_hold(watch, BUTTON_RIGHT | BUTTON_JUMP, 60);
    assert_true(feet_of(watch->world, 0).x > (BANK + 4) * TILE);
    watch_until(watch, BUTTON_LEFT, EVENT_HIJACKED, 100);
    watch_finish(watch);
}

TEST(a_flock_that_starts_on_a_crushing_lift_or_a_crumbling_floor_loses_only_one_hen) {
    for (int32_t crumbles = 0; crumbles <= 1; crumbles++) {
        Level *level = meadow_with_gap(8, MEADOW_START - 2, MEADOW_START + 2);
        if (crumbles) {
            level_paint(level, MEADOW_START - 2, MEADOW_FLOOR, MEADOW_START + 2, MEADOW_FLOOR,
                        TILE_CRUMBLING);
        } else {
            level_add_platform(level, (Point){MEADOW_START - 2, MEADOW_FLOOR},
                               (Point){MEADOW_START - 2, 15}, 5, 4);
            level_paint(level, 0, 0, 199, 14, TILE_SOLID);
        }
        Watch *watch = watch_begin(level);
        watch_hold(watch, 0, 1500);
        assert_int_equal(world_info(watch->world).freed, 1);
        watch_finish(watch);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_platform_shuttles_at_its_speed_and_pauses_at_each_end),
        cmocka_unit_test(a_line_every_form_and_a_sleeper_keep_their_places_for_three_round_trips),
        cmocka_unit_test(the_whole_line_boards_a_ferry_that_has_left_and_gets_off_on_the_far_bank),
        cmocka_unit_test(after_jumps_on_a_moving_ferry_nobody_flies_back_to_a_spot_in_mid_air),
        cmocka_unit_test(hens_who_land_on_the_fastest_rising_lift_are_not_hurt),
        cmocka_unit_test(
            a_lift_that_presses_a_form_into_a_ceiling_breaks_it_up_and_hens_with_room_live),
        cmocka_unit_test(
            a_lift_that_leaves_no_room_crushes_the_leader_once_and_the_rest_get_back_to_the_bank),
        cmocka_unit_test(a_sleeper_with_no_room_is_crushed_but_not_silently),
        cmocka_unit_test(
            a_platform_goes_out_while_its_plate_is_pressed_and_comes_home_when_it_is_not),
        cmocka_unit_test(
            a_perched_leader_drives_her_platform_with_the_line_aboard_until_she_jumps_off),
        cmocka_unit_test(a_leader_who_slips_off_a_ferry_is_succeeded_on_the_ferry),
        cmocka_unit_test(a_driven_lift_that_the_player_has_fallen_from_comes_back_for_her),
        cmocka_unit_test(one_jump_gets_her_off_a_perch_in_a_one_tile_tunnel),
        cmocka_unit_test(
            a_flock_that_starts_on_a_crushing_lift_or_a_crumbling_floor_loses_only_one_hen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
