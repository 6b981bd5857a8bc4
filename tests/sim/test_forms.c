/* What holds for every form. */
#include "pecking/sim/tuning.h"
#include "support/stage.h"

#define EACH_FORM(form) for (Form form = FORM_TOWER; (form) <= FORM_GIANT; (form)++)

TEST(each_form_is_refused_one_follower_short_and_forms_at_its_number) {
    EACH_FORM(form) {
        int32_t needed = 10 * (int32_t)form;
        Watch *watch = watch_begin(meadow_level(needed - 1));
        assert_int_equal(watch_until(watch, form_button(form), EVENT_FORM_REFUSED, 1).amount,
                         needed);
        assert_int_equal(focus_flock(watch->world).form, FORM_LINE);
        watch_finish(watch);

        watch = watch_begin(meadow_level(needed));
        watch_hold(watch, form_button(form), 1);
        assert_int_equal(focus_flock(watch->world).form, form);
        watch_until(watch, 0, EVENT_FORM_BUILT, 2 * TICKS_PER_SECOND);
        assert_int_equal(focus_flock(watch->world).stacked, needed);
        watch_finish(watch);
    }
}

TEST(any_form_of_a_thousand_hens_is_built_within_two_seconds) {
    EACH_FORM(form) {
        Watch *watch = watch_begin(meadow_level(1000));
        watch_hold(watch, form_button(form), 1);
        watch_until(watch, 0, EVENT_FORM_BUILT, 2 * TICKS_PER_SECOND);
        watch_finish(watch);
    }
}

TEST(a_form_that_the_level_does_not_allow_is_ignored) {
    EACH_FORM(form) {
        Level *level = meadow_level(60);
        level->forms = ALL_FORMS & ~(1U << form);
        Watch *watch = watch_begin(level);
        watch_hold(watch, form_button(form), 10);
        assert_int_equal(watch->events[EVENT_FORM_STARTED] + watch->events[EVENT_FORM_REFUSED], 0);
        watch_finish(watch);
    }
}

TEST(every_ten_followers_unlock_a_form_once) {
    Level *level = meadow_level(9);
    for (int32_t heap = 0; heap < 5; heap++) {
        level_add(level, ENTITY_HEN, MEADOW_START + 5 + 5 * heap, GROUND, heap == 0 ? 1 : 10);
    }
    Watch *watch = watch_begin(level);
    EACH_FORM(form) {
        assert_int_equal(watch_until(watch, BUTTON_RIGHT, EVENT_FORM_UNLOCKED, 60).amount, form);
        assert_int_equal(focus_flock(watch->world).follower_count, form_followers_needed(form));
    }
    watch_hold(watch, BUTTON_DROP, 1);
    watch_hold(watch, BUTTON_RIGHT, 40);
    watch_until(watch, BUTTON_LEFT, EVENT_HENS_JOINED, 100);
    assert_int_equal(watch->events[EVENT_FORM_UNLOCKED], 5);
    watch_finish(watch);
}

TEST(going_from_one_form_to_another_passes_through_the_line) {
    EACH_FORM(from) {
        EACH_FORM(to) {
            Watch *watch = watch_begin(meadow_level(50));
            stage_form(watch, from);
            assert_int_equal(watch_until(watch, form_button(to), EVENT_FORM_ENDED, 60).amount,
                             from);
            assert_int_equal(focus_flock(watch->world).form, FORM_LINE);
            watch_come_to_rest(watch);
            assert_int_equal(focus_flock(watch->world).form, to == from ? FORM_LINE : to);
            assert_flock_is_complete(watch);
            watch_finish(watch);
        }
    }
}

TEST(a_form_asked_for_in_a_one_tile_tunnel_is_refused_and_the_flock_walks_out) {
    EACH_FORM(form) {
        Level *level = meadow_level(60);
        level_paint(level, MEADOW_START - 20, 0, MEADOW_START + 10, GROUND - 1, TILE_SOLID);
        Watch *watch = watch_begin(level);
        assert_int_equal(watch_until(watch, form_button(form), EVENT_FORM_REFUSED, 1).amount, 0);
        stage_run_to(watch, MEADOW_START + 30);
        stage_form(watch, form);
        assert_flock_is_complete(watch);
        watch_finish(watch);
    }
}

TEST(a_form_is_made_only_on_the_ground) {
    EACH_FORM(form) {
        Watch *watch = watch_begin(meadow_level(60));
        watch_hold(watch, BUTTON_JUMP, 10);
        watch_hold(watch, BUTTON_JUMP | form_button(form), 60);
        assert_int_equal(watch->events[EVENT_FORM_STARTED], 0);
        watch_finish(watch);
    }
}

TEST(a_wide_form_beside_a_wall_shuffles_out_to_find_room) {
    for (Form form = FORM_BALL; form <= FORM_GIANT; form++) {
        Level *level = meadow_level(60);
        level_paint(level, MEADOW_START + 2, 0, MEADOW_START + 2, GROUND, TILE_SOLID);
        Watch *watch = watch_begin(level);
        watch_hold(watch, BUTTON_RIGHT, 30);
        int32_t against_wall = focus_flock(watch->world).base.x;
        stage_form(watch, form);
        assert_in_range(against_wall - focus_flock(watch->world).base.x, TILE / 2, 2 * TILE);
        watch_finish(watch);
    }
}

TEST(a_form_falls_apart_safely_when_the_flock_drops_below_its_number) {
    EACH_FORM(form) {
        Watch *watch = watch_begin(meadow_level(form_followers_needed(form)));
        stage_form(watch, form);
        watch_hold(watch, BUTTON_DROP, 1);
        watch_until(watch, 0, EVENT_FORM_ENDED, 60);
        watch_come_to_rest(watch);
        assert_int_equal(world_info(watch->world).inactive, 1);
        assert_int_equal(world_info(watch->world).freed, 0);
        watch_finish(watch);
    }
}

TEST(each_form_passes_a_one_way_platform_from_the_side_and_from_below) {
    EACH_FORM(form) {
        Level *level = meadow_level(60);
        level_paint(level, MEADOW_START - 1, GROUND - 1, MEADOW_START + 1, GROUND - 1,
                    TILE_ONE_WAY);
        level_paint(level, MEADOW_START + 6, GROUND - 5, MEADOW_START + 7, GROUND, TILE_ONE_WAY);
        Watch *watch = watch_begin(level);
        stage_form(watch, form);
        stage_run_to(watch, MEADOW_START + 12);
        assert_int_equal(focus_flock(watch->world).form, form);
        assert_int_equal(focus_flock(watch->world).base.y, MEADOW_FLOOR * TILE);
        watch_finish(watch);
    }
}

TEST(the_ball_the_giant_and_a_lifted_kite_rise_through_a_one_way_platform_and_land_on_it) {
    for (Form form = FORM_BALL; form <= FORM_GIANT; form++) {
        Level *level = meadow_level(60);
        level_paint(level, MEADOW_START - 9, GROUND, MEADOW_START + 19, GROUND, TILE_ONE_WAY);
        level_add(level, ENTITY_FAN, MEADOW_START, GROUND, 0)->size = 4;
        Watch *watch = watch_begin(level);
        stage_form(watch, form);
        watch_hold(watch, BUTTON_JUMP, 40);
        watch_hold(watch, BUTTON_RIGHT, 30);
        watch_hold(watch, 0, 150);
        assert_int_equal(focus_flock(watch->world).base.y, GROUND * TILE);
        watch_finish(watch);
    }
}

/* Each form, a few tiles out over what only it can cross. */
static Watch *out_over_danger(Form form, int32_t followers) {
    static const Tile danger[] = {[FORM_BRIDGE] = TILE_AIR,
                                  [FORM_BALL] = TILE_WATER,
                                  [FORM_KITE] = TILE_AIR,
                                  [FORM_GIANT] = TILE_SOLID};
    Level *level = meadow_level(followers);
    level_paint(level, MEADOW_START + 4, MEADOW_FLOOR, MEADOW_START + 17, level->height - 1,
                danger[form]);
    if (form == FORM_GIANT) {
        level_paint(level, MEADOW_START + 4, GROUND, MEADOW_START + 17, GROUND, TILE_SPIKES);
    }
    Watch *watch = watch_begin(level);
    stage_form(watch, form);
    stage_run_to(watch, MEADOW_START + 10);
    return watch;
}

TEST(a_form_changed_over_a_hazard_flutters_back_to_safe_ground_and_loses_nobody) {
    for (Form form = FORM_BRIDGE; form <= FORM_GIANT; form++) {
        EACH_FORM(pressed) {
            Watch *watch = out_over_danger(form, 50);
            watch_hold(watch, form_button(pressed), 1);
            assert_true(focus_flock(watch->world).regrouping);
            watch_come_to_rest(watch);
            assert_flock_is_complete(watch);
            assert_true(focus_flock(watch->world).feet.x < (MEADOW_START + 4) * TILE);
            watch_finish(watch);
        }
    }
}

TEST(a_form_called_off_at_any_tick_of_its_building_keeps_every_hen) {
    EACH_FORM(form) {
        for (int32_t ticks = 1; ticks < 75; ticks += 2) {
            Watch *watch = watch_begin(meadow_with_gap(50, MEADOW_START + 1, MEADOW_START + 13));
            watch_hold(watch, form_button(form), 1);
            watch_hold(watch, 0, ticks);
            watch_hold(watch, form_button(form), 1);
            watch_come_to_rest(watch);
            assert_int_equal(focus_flock(watch->world).form, FORM_LINE);
            assert_flock_is_complete(watch);
            watch_finish(watch);
        }
    }
}

TEST(a_flock_that_merges_with_a_form_hops_into_it) {
    EACH_FORM(form) {
        Level *level = meadow_level(50);
        level_add(level, ENTITY_LEADER, MEADOW_START + 8, GROUND, 5);
        level_paint(level, MEADOW_START + 9, 0, MEADOW_START + 9, GROUND, TILE_SOLID);
        Watch *watch = watch_begin(level);
        stage_form(watch, form);
        watch_hold(watch, BUTTON_RIGHT, 150);
        watch_come_to_rest(watch);
        FlockInfo flock = focus_flock(watch->world);
        /* The Ball recruits nobody, and the Giant is too wide to get near enough here. */
        bool merges = form != FORM_BALL && form != FORM_GIANT;
        assert_int_equal(flock.follower_count, merges ? 56 : 50);
        assert_int_equal(flock.stacked, flock.form == FORM_LINE ? 0 : flock.follower_count);
        assert_int_equal(world_info(watch->world).members_count, 57);
        watch_finish(watch);
    }
}

TEST(leaders_who_have_got_out_of_step_are_brought_back_by_the_next_press) {
    Level *level = meadow_level(30);
    level_add(level, ENTITY_LEADER, MEADOW_START + 20, GROUND - 8, 30);
    Watch *watch = watch_begin(level);
    static const Form expected[][2] = {
        {FORM_BALL, FORM_LINE}, {FORM_LINE, FORM_LINE}, {FORM_BALL, FORM_BALL}};
    for (int32_t press = 0; press < 3; press++) {
        watch_hold(watch, BUTTON_BALL, 1);
        watch_hold(watch, 0, 150);
        assert_int_equal(flock_info_of(watch->world, 0).form, expected[press][0]);
        assert_int_equal(flock_info_of(watch->world, 31).form, expected[press][1]);
    }
    watch_finish(watch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_is_refused_one_follower_short_and_forms_at_its_number),
        cmocka_unit_test(any_form_of_a_thousand_hens_is_built_within_two_seconds),
        cmocka_unit_test(a_form_that_the_level_does_not_allow_is_ignored),
        cmocka_unit_test(every_ten_followers_unlock_a_form_once),
        cmocka_unit_test(going_from_one_form_to_another_passes_through_the_line),
        cmocka_unit_test(a_form_asked_for_in_a_one_tile_tunnel_is_refused_and_the_flock_walks_out),
        cmocka_unit_test(a_form_is_made_only_on_the_ground),
        cmocka_unit_test(a_wide_form_beside_a_wall_shuffles_out_to_find_room),
        cmocka_unit_test(a_form_falls_apart_safely_when_the_flock_drops_below_its_number),
        cmocka_unit_test(each_form_passes_a_one_way_platform_from_the_side_and_from_below),
        cmocka_unit_test(
            the_ball_the_giant_and_a_lifted_kite_rise_through_a_one_way_platform_and_land_on_it),
        cmocka_unit_test(
            a_form_changed_over_a_hazard_flutters_back_to_safe_ground_and_loses_nobody),
        cmocka_unit_test(a_form_called_off_at_any_tick_of_its_building_keeps_every_hen),
        cmocka_unit_test(a_flock_that_merges_with_a_form_hops_into_it),
        cmocka_unit_test(leaders_who_have_got_out_of_step_are_brought_back_by_the_next_press),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
