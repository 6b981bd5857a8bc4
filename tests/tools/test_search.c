#include "pecking/tools/search.h"
#include "support/check.h"
#include "support/sketch.h"
#include "support/watch.h"
#include "tools/search/distance_field.h"
#include "tools/search/landing.h"
#include "tools/search/moves.h"
#include <stdlib.h>

enum { GROUND = MEADOW_FLOOR - 1, STATES = 8000 };

static void travel(World *world, Waypoint waypoint) {
    uint64_t before = world_hash(world);
    Leg leg = search_leg(world, &waypoint, STATES);
    assert_int_equal(leg.outcome, SEARCH_FOUND);
    assert_int_equal(world_hash(world), before);
    for (int32_t tick = 0; tick < leg.ticks; tick++) {
        world_step(world, leg.inputs[tick]);
    }
    free(leg.inputs);
}

static Level *walled_meadow(int32_t followers) {
    Level *level = meadow_level(followers);
    level_paint(level, 36, 0, 36, GROUND, TILE_SOLID);
    level_paint(level, 45, MEADOW_FLOOR - 8, 99, GROUND, TILE_SOLID);
    level_add(level, ENTITY_COOP, 50, GROUND - 8, 0);
    return level;
}

TEST(it_finds_a_way_over_a_gap_and_spikes_and_down_through_a_platform) {
    World *world =
        world_begin(SKETCH("....................", "....................", ".L.......^^.........",
                           "###...#########==###", "###...###........###", "###...###.C......###",
                           "###...##############"));
    travel(world, (Waypoint){.cells = {{10, 5}}, .cell_count = 1, .wins = true});
    assert_int_equal(world_info(world).status, STATUS_WON);
    assert_int_equal(world_info(world).freed, 0);
    world_finish(world);
}

TEST(it_builds_a_tower_where_nothing_else_will_do) {
    World *world = world_begin(walled_meadow(10));
    travel(world, (Waypoint){.cells = {{50, GROUND - 8}}, .cell_count = 1, .wins = true});
    assert_int_equal(world_info(world).status, STATUS_WON);
    world_finish(world);
}

TEST(it_gives_up_at_a_wall_too_high_and_says_how_near_it_came) {
    World *world = world_begin(walled_meadow(9));
    Waypoint waypoint = {.cells = {{50, GROUND - 8}}, .cell_count = 1, .wins = true};
    Leg leg = search_leg(world, &waypoint, STATES);
    assert_int_equal(leg.outcome, SEARCH_GAVE_UP);
    assert_null(leg.inputs);
    assert_in_range(cell_of(leg.nearest.x), 37, 44);
    assert_int_equal(cell_of(leg.nearest.y - 1), GROUND - 3);
    world_finish(world);
}

TEST(it_passes_through_the_cells_on_the_way_and_loses_only_the_hens_asked_for) {
    Level *level = meadow_level(2);
    level_paint(level, 36, GROUND - 3, 36, GROUND - 3, TILE_CORN);
    level_paint(level, 46, GROUND, 46, GROUND, TILE_SPIKES);
    World *world = world_begin(level);
    travel(world, (Waypoint){.cells = {{36, GROUND - 3}, {43, GROUND}}, .cell_count = 2});
    assert_int_equal(world_info(world).corn, 1);
    assert_int_equal(cell_of(focus_flock(world).feet.x), 43);
    travel(world, (Waypoint){.cells = {{50, GROUND}}, .cell_count = 1, .losses = 1});
    assert_int_equal(world_info(world).freed, 1);
    world_finish(world);
}

TEST(a_ball_that_must_come_to_rest_brakes_in_time_and_stays_a_ball) {
    World *world = world_begin(meadow_level(30));
    hold(world, BUTTON_BALL, 1);
    travel(world, (Waypoint){.cells = {{70, GROUND}}, .cell_count = 1, .arrival = ARRIVAL_AT_REST});
    hold(world, 0, 120);
    assert_int_equal(focus_flock(world).form, FORM_BALL);
    assert_int_equal(cell_of(focus_flock(world).base.x), 70);
    world_finish(world);
}

TEST(a_leg_that_only_passes_may_end_in_the_air) {
    World *world = world_begin(meadow_level(0));
    travel(world,
           (Waypoint){.cells = {{46, GROUND - 2}}, .cell_count = 1, .arrival = ARRIVAL_PASSING});
    assert_false(focus_flock(world).grounded);
    assert_int_equal(cell_of(focus_flock(world).feet.x), 46);
    world_finish(world);
}

TEST(it_builds_no_tower_that_the_level_forbids) {
    Level *level = walled_meadow(10);
    level->forms = 1 << FORM_LINE;
    World *world = world_begin(level);
    Move moves[MAX_MOVES];
    hold(world, 0, 10);
    int32_t count = moves_list(world, 0, true, moves);
    assert_true(count > 0);
    for (int32_t i = 0; i < count; i++) {
        assert_false(moves[i].buttons & BUTTON_TOWER);
    }
    world_finish(world);
}

TEST(the_guide_leads_through_only_what_the_form_can_break) {
    const Tile tiles[] = {TILE_CRACKED, TILE_STONE};
    for (int stone = 0; stone < 2; stone++) {
        Level *level = meadow_level(0);
        level_paint(level, 45, 2, 45, GROUND, tiles[stone]);
        World *world = world_begin(level);
        for (int form = 0; form < FORM_COUNT; form++) {
            DistanceField field = distance_field_create(world, (Form)form, (Cell){50, GROUND});
            bool straight = distance_field_at(&field, feet_in_cell(40, GROUND)) == 10 * TILE;
            assert_int_equal(straight, form == FORM_GIANT || (form == FORM_BALL && !stone));
            distance_field_destroy(&field);
        }
        world_finish(world);
    }
}

TEST(a_landing_is_in_sight_over_a_gap_that_a_jump_clears_and_not_over_a_wider_one) {
    for (int32_t gap = 4; gap <= 8; gap += 4) {
        Level *level = meadow_level(0);
        level_paint(level, 44, MEADOW_FLOOR, 43 + gap, level->height - 1, TILE_AIR);
        World *world = world_begin(level);
        while (focus_flock(world).feet.x < 44 * TILE) {
            hold(world, BUTTON_RIGHT, 1);
        }
        hold(world, BUTTON_RIGHT | BUTTON_JUMP, 10);
        assert_int_equal(landing_is_in_sight(world, focus_flock(world)), gap == 4);
        world_finish(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_a_way_over_a_gap_and_spikes_and_down_through_a_platform),
        cmocka_unit_test(it_builds_a_tower_where_nothing_else_will_do),
        cmocka_unit_test(it_gives_up_at_a_wall_too_high_and_says_how_near_it_came),
        cmocka_unit_test(it_passes_through_the_cells_on_the_way_and_loses_only_the_hens_asked_for),
        cmocka_unit_test(a_ball_that_must_come_to_rest_brakes_in_time_and_stays_a_ball),
        cmocka_unit_test(a_leg_that_only_passes_may_end_in_the_air),
        cmocka_unit_test(it_builds_no_tower_that_the_level_forbids),
        cmocka_unit_test(the_guide_leads_through_only_what_the_form_can_break),
        cmocka_unit_test(
            a_landing_is_in_sight_over_a_gap_that_a_jump_clears_and_not_over_a_wider_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
