/* How hens take and leave their seats in the Bridge, Ball, Kite and Giant. */
#include "pecking/sim/rewind.h"
#include "pecking/sim/tuning.h"
#include "support/check.h"
#include "support/sketch.h"
#include "view/actors/formation.h"
#include "view/rehearsal.h"
#include "view/romp.h"

enum { LONGEST_STEP = 26 };

static Layout layout_of(const Bearing *bearing) {
    Layout layout = {0};
    formation_of(bearing->form)->lay_out(&layout, bearing);
    return layout;
}

/* Fails if two share a seat, or if one without a seat can be seen. */
static int32_t count_seated(const Cast *cast) {
    bool taken[MOST_SEATS] = {0};
    int32_t seated = 0;
    for (int32_t i = cast->sleeper_count; i < cast->first_leader; i++) {
        const Actor *hen = cast->shown[i];
        if (hen->seat == NO_SEAT) {
            assert_true(hen->now.size == 0);
        } else {
            assert_false(taken[hen->seat]);
            taken[hen->seat] = true;
            seated++;
        }
    }
    for (int32_t seat = 0; seat < seated; seat++) {
        assert_true(taken[seat]);
    }
    return seated;
}

TEST(at_its_own_number_every_hen_of_a_form_has_a_seat_and_the_leader_is_in_front) {
    for (Form form = FORM_BRIDGE; form <= FORM_GIANT; form++) {
        Cast cast = built(form, form_followers_needed(form));
        assert_int_equal(count_seated(&cast), form_followers_needed(form));
        assert_ptr_equal(cast.shown[cast.shown_count - 1], leader_of(&cast));
        finish(&cast);
    }
}

TEST(a_form_of_a_huge_flock_draws_no_more_hens_than_one_of_three_hundred) {
    for (Form form = FORM_BRIDGE; form <= FORM_GIANT; form++) {
        Cast hundreds = built(form, 300);
        Cast thousands = built(form, 5000);
        assert_int_equal(count_seated(&hundreds),
                         layout_of(&leader_of(&hundreds)->bearing).seat_count);
        assert_int_equal(count_seated(&thousands), count_seated(&hundreds));
        finish(&hundreds);
        finish(&thousands);
    }
}

TEST(a_small_form_is_whole_beside_a_crowd_that_is_thinned_out) {
    Level *level = meadow_level(GIANT_FOLLOWERS);
    level_add(level, ENTITY_LEADER, MEADOW_START + 20, MEADOW_FLOOR - 1, 20000);
    Cast cast = built_in(level, FORM_GIANT);
    for (MemberId id = 1; id <= GIANT_FOLLOWERS; id++) {
        assert_int_equal(cast_find(&cast, id)->shown_on, cast.beat.number);
        assert_in_range(cast_find(&cast, id)->seat, 0, GIANT_FOLLOWERS - 1);
    }
    finish(&cast);
}

TEST(hens_land_in_a_form_a_few_at_a_time) {
    Cast cast = cast_of(meadow_level(GIANT_FOLLOWERS));
    play(&cast, BUTTON_RIGHT, 120);
    int32_t landed = 0;
    for (int32_t tick = 0; tick < BUILD_TICKS; tick++) {
        int32_t before = landed;
        play(&cast, BUTTON_GIANT, 1);
        for (int32_t i = 0; i < cast.first_leader; i++) {
            landed += cast.shown[i]->just_sat;
        }
        assert_in_range(landed - before, 0, 6);
    }
    assert_int_equal(landed, GIANT_FOLLOWERS);
    finish(&cast);
}

TEST(the_giants_parts_are_mostly_of_the_breeds_that_suit_them) {
    Cast cast = built(FORM_GIANT, GIANT_FOLLOWERS);
    Layout layout = layout_of(&leader_of(&cast)->bearing);
    int32_t misfits = 0;
    for (int32_t i = 0; i < cast.first_leader; i++) {
        Breed wanted = layout.seats[cast.shown[i]->seat].breed;
        misfits += wanted != ANY_BREED && wanted != breed_of(cast.shown[i]->id);
    }
    assert_in_range(misfits, 0, 4);
    finish(&cast);
}

static void play_smoothly(Cast *cast, unsigned buttons, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        play(cast, buttons, 1);
        assert_in_range(lroundf(longest_step(cast)), 0, LONGEST_STEP);
    }
}

TEST(no_hen_jumps_as_a_form_is_built_moved_turned_and_ended) {
    for (Form form = FORM_BRIDGE; form <= FORM_GIANT; form++) {
        Cast cast = cast_of(level_for(form, 60));
        play_smoothly(&cast, form_button(form), BUILD_TICKS);
        play_smoothly(&cast, BUTTON_RIGHT, 50);
        play_smoothly(&cast, BUTTON_LEFT, 60);
        play_smoothly(&cast, form_button(form), BUILD_TICKS);
        assert_int_equal(cast.props.count, 0);
        for (int32_t i = 0; i < cast.shown_count; i++) {
            assert_true(cast.shown[i]->now.size > 0.85F && cast.shown[i]->now.dyed < 0.01F);
        }
        finish(&cast);
    }
}

/* Presses a form's button now and then, with the buttons of the romp's last step. */
static void romp_with_forms(Romp *romp, int32_t tick) {
    if (tick % 170 == 5) {
        hold(romp->world,
             romp->input.buttons | form_button((Form)(FORM_BRIDGE + (romp->random >> 16) % 4)), 1);
    } else {
        romp_step(romp);
    }
}

TEST(in_random_play_every_hen_is_shown_near_her_true_place_and_leaves_no_seat_behind) {
    int32_t formed_ticks = 0;
    for (uint32_t seed = 0; seed < 10; seed++) {
        Romp romp = romp_begin(seed, 1 + (int32_t)seed % 2, 70);
        Cast cast;
        assert_true(cast_init(&cast, romp.world, BOUNDLESS_STAGE));
        for (int32_t tick = 0; tick < 1500; tick++) {
            romp_with_forms(&romp, tick);
            cast_tick(&cast);
            formed_ticks += cast.props.count > 0;
            for (int32_t i = 0; i < cast.shown_count; i++) {
                const Actor *hen = cast.shown[i];
                Vec2 feet = hen->now.feet;
                /* The longest bridge. It also fails for a place that is not a number. */
                assert_true(hypotf(feet.x - hen->anchor.x, feet.y - hen->anchor.y) <
                            28 * TILE_UNITS);
                assert_true(hen->seated || hen->seat == NO_SEAT);
            }
        }
        finish(&cast);
    }
    assert_true(formed_ticks > 1000);
}

TEST(a_rewind_puts_a_form_back_together_and_takes_it_apart_without_a_jump) {
    for (Form form = FORM_BRIDGE; form <= FORM_GIANT; form++) {
        Cast cast = cast_of(level_for(form, 60));
        Rewind *rewind = rewind_create((World *)cast.world, REWIND_BUDGET_BYTES / 16);
        assert_non_null(rewind);
        for (int32_t tick = 0; tick < 360; tick++) {
            rewind_step(rewind,
                        (Input){.buttons = tick == 90 || tick == 300 ? form_button(form) : 0});
            cast_tick(&cast);
        }
        while (rewind_back(rewind, 3) > 0) {
            cast_rewound(&cast);
            assert_in_range(lroundf(longest_step(&cast)), 0, 2 * LONGEST_STEP);
            if (world_info(cast.world).tick == 240) {
                assert_in_range(count_seated(&cast), form_followers_needed(form), 60);
            }
        }
        assert_int_equal(cast.props.count, 0);
        rewind_destroy(rewind);
        finish(&cast);
    }
}

TEST(the_giants_hens_go_into_the_coop_like_any_others) {
    Level *level = meadow_level(GIANT_FOLLOWERS);
    level_add(level, ENTITY_COOP, MEADOW_START + 10, MEADOW_FLOOR - 1, 0);
    Cast cast = built_in(level, FORM_GIANT);
    play_smoothly(&cast, BUTTON_RIGHT, 320);
    assert_int_equal(world_info(cast.world).status, STATUS_WON);
    assert_int_equal(cast.props.count, 0);
    for (int32_t i = 0; i < cast.first_leader; i++) {
        assert_true(cast.shown[i]->now.size == 0);
    }
    finish(&cast);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            at_its_own_number_every_hen_of_a_form_has_a_seat_and_the_leader_is_in_front),
        cmocka_unit_test(a_form_of_a_huge_flock_draws_no_more_hens_than_one_of_three_hundred),
        cmocka_unit_test(a_small_form_is_whole_beside_a_crowd_that_is_thinned_out),
        cmocka_unit_test(hens_land_in_a_form_a_few_at_a_time),
        cmocka_unit_test(the_giants_parts_are_mostly_of_the_breeds_that_suit_them),
        cmocka_unit_test(no_hen_jumps_as_a_form_is_built_moved_turned_and_ended),
        cmocka_unit_test(
            in_random_play_every_hen_is_shown_near_her_true_place_and_leaves_no_seat_behind),
        cmocka_unit_test(a_rewind_puts_a_form_back_together_and_takes_it_apart_without_a_jump),
        cmocka_unit_test(the_giants_hens_go_into_the_coop_like_any_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
