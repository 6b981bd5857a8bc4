/* How a brawl's hens, signs and markers follow the world. */
#include "pecking/sim/tuning.h"
#include "support/check.h"
#include "view/brawl/harvest.h"
#include "view/brawl/signs.h"
#include "view/ringside.h"

enum { MIDDLE = 60, FAR_END = 115, PLAYERS_HEN = 0 };

static Level *yard_with_player(void) {
    Level *level = yard_level();
    yard_add_player(level, 0, MIDDLE);
    return level;
}

/* Hens 1 to `count` are the player's teammates, all on one spot. */
static Ringside *open_huddle(int32_t count, int32_t column) {
    Level *level = yard_with_player();
    yard_add(level, 0, column, count);
    yard_add(level, 1, FAR_END, 1);
    Ringside *ringside = ringside_open(level);
    for (MemberId hen = 1; hen <= count; hen++) {
        yard_put(ringside->world, hen, column, YARD_ROW);
    }
    return ringside;
}

static Vec2 shown_feet(const Ringside *ringside, MemberId hen) {
    return ringside_hen(ringside, hen)->actor.now.feet;
}

static Pin pin_of(const Ringside *ringside, int32_t player) {
    Pin pins[MAX_PLAYERS];
    markers_pin(&ringside->markers, camera_viewpoint(&ringside->camera, 1), FILM_SCREEN, 1, pins);
    return pins[player];
}

TEST(hens_who_share_a_spot_step_apart_and_the_players_stays_put) {
    Ringside *ringside = open_huddle(2, MIDDLE + 5);
    ringside_play(ringside, 0, 60);
    assert_between(fabsf(shown_feet(ringside, 1).x - shown_feet(ringside, 2).x), 10, 14);

    yard_put(ringside->world, 1, MIDDLE, YARD_ROW);
    ringside_play(ringside, 0, 60);
    float true_x = vec2_from_point(ringside_feet(ringside, 0)).x;
    assert_float_equal(shown_feet(ringside, PLAYERS_HEN).x, true_x, 0.01);
    assert_between(fabsf(shown_feet(ringside, 1).x - true_x), 4, 14);
    ringside_close(ringside);
}

TEST(a_throng_piles_up_near_its_spot_and_few_of_it_stand_out) {
    enum { THRONG = 300 };
    Ringside *ringside = open_huddle(THRONG, MIDDLE + 8);
    ringside_play(ringside, 0, 60);
    int32_t aloft = 0;
    int32_t standing_out = 0;
    for (MemberId id = 1; id <= THRONG; id++) {
        const Brawler *hen = ringside_hen(ringside, id);
        assert_between(hen->actor.offset.x, -JOSTLE_REACH, JOSTLE_REACH);
        assert_between(-hen->actor.offset.y, 0, JOSTLE_HEIGHT);
        aloft += hen->actor.offset.y < -TILE_UNITS;
        standing_out += brawler_stands_out(hen);
    }
    assert_in_range(aloft, THRONG / 4, THRONG * 3 / 4);
    assert_in_range(standing_out, 1, 6);
    ringside_close(ringside);
}

TEST(a_huge_throng_is_shown_by_a_few_who_pile_as_high_as_all_would) {
    Ringside *ringside = open_huddle(3000, MIDDLE + 8);
    ringside_play(ringside, 0, 10);
    float highest = 0;
    for (int32_t i = 0; i < ringside->troupe.shown_count; i++) {
        highest = fmaxf(highest, -ringside->troupe.shown[i]->actor.role.offset.y);
    }
    assert_in_range(ringside->troupe.shown_count, 12, 2 * BRAWLERS_PICKED);
    assert_non_null(troupe_find(&ringside->troupe, PLAYERS_HEN));
    assert_true(highest > JOSTLE_HEIGHT / 2);
    ringside_close(ringside);
}

TEST(only_hens_near_the_view_are_shown_until_a_wider_one_is_drawn) {
    Level *level = yard_with_player();
    yard_add(level, 1, FAR_END, 200);
    Ringside *ringside = ringside_open(level);
    for (MemberId hen = 1; hen <= 200; hen++) {
        yard_put(ringside->world, hen, FAR_END, YARD_ROW);
    }
    ringside_play(ringside, 0, 3);
    assert_int_equal(ringside->troupe.shown_count, 1);
    troupe_cover(&ringside->troupe, (Box){0, 0, YARD_WIDTH * TILE_UNITS, 30 * TILE_UNITS});
    assert_int_equal(ringside->troupe.shown_count, 201);
    ringside_close(ringside);
}

TEST(a_sign_grows_with_its_group_and_every_antenna_points_at_it) {
    Ringside *ringside = open_huddle(3, MIDDLE + 4);
    assert_float_equal(ringside_hen(ringside, PLAYERS_HEN)->sign.value, 0, 0);
    yard_put(ringside->world, 1, MIDDLE - 3, YARD_ROW);
    yard_score(ringside->world, PLAYERS_HEN, 9);
    for (MemberId hen = 1; hen <= 3; hen++) {
        yard_follow(ringside->world, hen, hen - 1, LOYALTY_FULL);
    }
    ringside_play(ringside, 0, 60);
    const Brawler *leader = ringside_hen(ringside, PLAYERS_HEN);
    assert_between(leader->sign.value, sign_size_for(2), sign_size_for(4));
    Vec2 sign = sign_centre(leader, 1);
    for (MemberId id = 1; id <= 3; id++) {
        const Brawler *hen = ringside_hen(ringside, id);
        Vec2 way = {sign.x - hen->actor.now.feet.x, sign.y - hen->actor.now.feet.y + 8};
        assert_between(cosf(hen->antenna.value - atan2f(way.y, way.x)), 0.99F, 1);
        assert_int_equal(hen->patron, 0);
    }
    ringside_close(ringside);
}

TEST(a_tower_of_more_than_ten_shows_every_hen_in_her_row) {
    enum { HENS = 14 };
    Ringside *ringside = open_huddle(HENS, MIDDLE + 1);
    yard_score(ringside->world, PLAYERS_HEN, 9);
    for (MemberId hen = 1; hen <= HENS; hen++) {
        yard_follow(ringside->world, hen, PLAYERS_HEN, LOYALTY_FULL);
    }
    ringside_play(ringside, BUTTON_TOWER, 2);
    ringside_play(ringside, 0, 120);
    FlockInfo flock = flock_info_of(ringside->world, PLAYERS_HEN);
    assert_int_equal(flock.stacked, HENS);
    for (int32_t nth = 1; nth < HENS; nth++) {
        const Brawler *upper = ringside_hen(ringside, flock.followers[nth - 1]);
        const Brawler *lower = ringside_hen(ringside, flock.followers[nth]);
        assert_between(lower->actor.now.feet.y - upper->actor.now.feet.y, 6, 10);
        assert_int_equal(lower->actor.role.turn, -upper->actor.role.turn);
    }
    ringside_close(ringside);
}

TEST(a_capture_knocks_her_hat_off_and_is_called_out) {
    Level *level = yard_with_player();
    yard_add(level, 1, MIDDLE + 2, 1);
    yard_add(level, 1, FAR_END, 1);
    level_paint(level, MIDDLE + 3, 0, MIDDLE + 3, YARD_ROW, TILE_SOLID);
    Ringside *ringside = ringside_open(level);
    ringside_capture(ringside);
    assert_int_equal(ringside_particles(ringside, PARTICLE_HAT), 1);
    assert_int_equal(ringside_particles(ringside, PARTICLE_BONNET), 0);
    assert_int_equal(ringside_particles(ringside, PARTICLE_IMPACT), 1);
    const Label *labels = ringside->markers.of[0].labels.items;
    assert_int_equal(labels[LABEL_JOINED].text[0], '+');
    assert_string_equal(labels[LABEL_NOTICE].text, "Peckish! x3");
    ringside_close(ringside);
}

TEST(a_marker_flies_to_the_hen_that_its_player_takes_over) {
    Level *level = yard_with_player();
    yard_add_player(level, 1, MIDDLE + 2);
    MemberId spare = yard_add(level, 1, MIDDLE + 20, 1);
    level_paint(level, MIDDLE + 3, 0, MIDDLE + 3, YARD_ROW, TILE_SOLID);
    Ringside *ringside = ringside_open(level);
    ringside_capture(ringside);
    const Marker *marker = &ringside->markers.of[1];
    assert_between(marker->at.x / TILE_UNITS, MIDDLE, MIDDLE + 4);
    for (int32_t tick = 0; tick < MARKER_FLIGHT_TICKS + 3; tick++) {
        ringside_play(ringside, 0, 1);
        assert_between(marker->at.x - marker->before.x, -1, 1.5F * TILE_UNITS);
    }
    assert_int_equal(marker->hen, spare);
    assert_float_equal(marker->at.x, shown_feet(ringside, spare).x, 0.01);
    assert_true(marker->pulse_ticks > 0);
    ringside_close(ringside);
}

TEST(a_marker_waits_at_the_edge_and_points_at_a_hen_out_of_sight) {
    Ringside *ringside = open_huddle(1, MIDDLE);
    assert_false(pin_of(ringside, 0).at_edge);
    Viewpoint elsewhere = camera_viewpoint(&ringside->camera, 1);
    elsewhere.centre.x += 2 * VIEW_WIDTH;
    Pin pins[MAX_PLAYERS];
    markers_pin(&ringside->markers, elsewhere, FILM_SCREEN, 1, pins);
    assert_true(pins[0].at_edge);
    assert_between(pins[0].centre.x, 10, 40);
    assert_between(cosf(pins[0].bearing), -1, -0.95F);
    ringside_close(ringside);
}

TEST(four_players_on_one_spot_each_have_a_hen_and_a_marker_to_be_seen) {
    Level *level = yard_level();
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        yard_add_player(level, player % 2, MIDDLE);
    }
    Ringside *ringside = ringside_open(level);
    ringside_play(ringside, 0, 40);
    for (int32_t a = 0; a < MAX_PLAYERS; a++) {
        for (int32_t b = 0; b < a; b++) {
            assert_between(fabsf(pin_of(ringside, a).centre.x - pin_of(ringside, b).centre.x), 16,
                           70);
            assert_between(fabsf(shown_feet(ringside, a).x - shown_feet(ringside, b).x), 10, 40);
        }
    }
    ringside_close(ringside);
}

TEST(every_cob_of_a_wave_pops_up_and_none_that_was_there_already) {
    Level *level = yard_with_player();
    yard_add(level, 1, FAR_END, 1);
    level_paint(level, 1, YARD_ROW, YARD_WIDTH - 2, YARD_ROW, TILE_CORN);
    Ringside *ringside = ringside_open(level);
    Harvest harvest;
    assert_true(harvest_init(&harvest, ringside->world));
    Box all = {0, 0, YARD_WIDTH * TILE_UNITS, 30 * TILE_UNITS};
    int32_t grown = 0;
    do {
        assert_int_equal(ringside_particles(ringside, PARTICLE_COB), 0);
        assert_false(brawl_info(ringside->world).over);
        bool had[YARD_WIDTH];
        for (int32_t column = 0; column < YARD_WIDTH; column++) {
            had[column] = world_tile(ringside->world, column, YARD_ROW) == TILE_CORN;
        }
        ringside_play(ringside, BUTTON_LEFT, 1);
        harvest_tick(&harvest, all, &ringside->particles);
        for (int32_t column = 0; column < YARD_WIDTH; column++) {
            grown += !had[column] && world_tile(ringside->world, column, YARD_ROW) == TILE_CORN;
        }
    } while (grown == 0);
    assert_int_equal(ringside_particles(ringside, PARTICLE_COB), grown);
    harvest_free(&harvest);
    ringside_close(ringside);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hens_who_share_a_spot_step_apart_and_the_players_stays_put),
        cmocka_unit_test(a_throng_piles_up_near_its_spot_and_few_of_it_stand_out),
        cmocka_unit_test(a_huge_throng_is_shown_by_a_few_who_pile_as_high_as_all_would),
        cmocka_unit_test(only_hens_near_the_view_are_shown_until_a_wider_one_is_drawn),
        cmocka_unit_test(a_sign_grows_with_its_group_and_every_antenna_points_at_it),
        cmocka_unit_test(a_tower_of_more_than_ten_shows_every_hen_in_her_row),
        cmocka_unit_test(a_capture_knocks_her_hat_off_and_is_called_out),
        cmocka_unit_test(a_marker_flies_to_the_hen_that_its_player_takes_over),
        cmocka_unit_test(a_marker_waits_at_the_edge_and_points_at_a_hen_out_of_sight),
        cmocka_unit_test(four_players_on_one_spot_each_have_a_hen_and_a_marker_to_be_seen),
        cmocka_unit_test(every_cob_of_a_wave_pops_up_and_none_that_was_there_already),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
