#include "support/check.h"
#include "support/sketch.h"
#include "view/scenery/land.h"

static Land survey(Level *level) {
    Land land;
    assert_true(land_survey(&land, level));
    return land;
}

static void finish(Land *land, Level *level) {
    land_free(land);
    level_destroy(level);
}

static int count_caves(const Land *land) {
    int count = 0;
    for (int32_t i = 0; i < land->level->width * land->level->height; i++) {
        count += land->cells[i].cave;
    }
    return count;
}

TEST(a_tunnel_has_a_wall_from_end_to_end_and_round_its_ledges) {
    Level *level = meadow_level(0);
    level_paint(level, 60, MEADOW_FLOOR - 9, 99, MEADOW_FLOOR - 7, TILE_SOLID);
    level_paint(level, 70, MEADOW_FLOOR - 4, 74, MEADOW_FLOOR - 4, TILE_SOLID);
    Land land = survey(level);
    assert_int_equal(count_caves(&land), 40 * 6 - 5);
    finish(&land, level);
}

TEST(the_sky_shows_under_a_floating_island) {
    Level *level = meadow_level(0);
    level_paint(level, 60, MEADOW_FLOOR - 8, 71, MEADOW_FLOOR - 5, TILE_SOLID);
    Land land = survey(level);
    assert_int_equal(count_caves(&land), 0);
    finish(&land, level);
}

TEST(a_cellar_under_blocks_is_a_cave_and_so_is_the_hole_that_they_leave) {
    Level *level = meadow_level(0);
    level_paint(level, 60, MEADOW_FLOOR, 63, MEADOW_FLOOR, TILE_STONE);
    level_paint(level, 59, MEADOW_FLOOR + 1, 64, MEADOW_FLOOR + 2, TILE_AIR);
    Land land = survey(level);
    assert_int_equal(count_caves(&land), 4 + 6 * 2);
    finish(&land, level);
}

TEST(the_sky_shows_inside_a_hut_of_blocks) {
    Level *level = meadow_level(0);
    level_paint(level, 60, MEADOW_FLOOR - 4, 66, MEADOW_FLOOR - 1, TILE_CRACKED);
    level_paint(level, 61, MEADOW_FLOOR - 3, 65, MEADOW_FLOOR - 1, TILE_AIR);
    Land land = survey(level);
    assert_int_equal(count_caves(&land), 0);
    finish(&land, level);
}

TEST(a_shaft_into_a_cave_is_walled_up_to_the_surface) {
    Level *level = meadow_level(0);
    level_paint(level, 60, 12, 120, MEADOW_FLOOR - 5, TILE_SOLID);
    level_paint(level, 90, 12, 92, MEADOW_FLOOR - 5, TILE_AIR);
    Land land = survey(level);
    assert_true(land_cave(&land, 91, MEADOW_FLOOR - 1));
    assert_true(land_cave(&land, 91, 12));
    assert_false(land_cave(&land, 91, 11));
    finish(&land, level);
}

TEST(soil_darkens_away_from_the_air_and_not_from_the_edges_of_the_level) {
    Level *level = meadow_level(0);
    level_paint(level, 0, 10, 20, MEADOW_FLOOR, TILE_SOLID);
    Land land = survey(level);
    assert_true(land_darkness(&land, 10, 10) == 0 && land_darkness(&land, 20, 18) == 0);
    assert_true(land_darkness(&land, 10, 12) > 0 && land_darkness(&land, 10, 12) < 1);
    assert_true(land_darkness(&land, 0, level->height - 1) == 1);
    finish(&land, level);
}

TEST(water_under_an_island_is_as_deep_as_the_water_beside_it) {
    Level *level = SKETCH("L..#..", "#~~#~#", "#~~~~#", "######");
    Land land = survey(level);
    assert_int_equal(land_cell(&land, 1, 1).water_depth, 0);
    assert_int_equal(land_cell(&land, 1, 2).water_depth, 1);
    assert_int_equal(land_cell(&land, 3, 2).water_depth, 1);
    finish(&land, level);
}

TEST(soil_and_water_carry_on_past_the_edges_but_dangers_and_corn_do_not) {
    Level *level = SKETCH("oL^", "#.~");
    Land land = survey(level);
    assert_int_equal(land_tile(&land, -50, 50), TILE_SOLID);
    assert_int_equal(land_tile(&land, 50, 50), TILE_WATER);
    assert_int_equal(land_tile(&land, 1, 50), TILE_AIR);
    assert_int_equal(land_tile(&land, -1, 0), TILE_AIR);
    assert_int_equal(land_tile(&land, 3, 0), TILE_AIR);
    finish(&land, level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tunnel_has_a_wall_from_end_to_end_and_round_its_ledges),
        cmocka_unit_test(the_sky_shows_under_a_floating_island),
        cmocka_unit_test(a_cellar_under_blocks_is_a_cave_and_so_is_the_hole_that_they_leave),
        cmocka_unit_test(the_sky_shows_inside_a_hut_of_blocks),
        cmocka_unit_test(a_shaft_into_a_cave_is_walled_up_to_the_surface),
        cmocka_unit_test(soil_darkens_away_from_the_air_and_not_from_the_edges_of_the_level),
        cmocka_unit_test(water_under_an_island_is_as_deep_as_the_water_beside_it),
        cmocka_unit_test(soil_and_water_carry_on_past_the_edges_but_dangers_and_corn_do_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
