#include "pecking/tools/search.h"
#include "support/check.h"
#include "support/sketch.h"
#include "support/watch.h"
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_a_way_over_a_gap_and_spikes_and_down_through_a_platform),
        cmocka_unit_test(it_builds_a_tower_where_nothing_else_will_do),
        cmocka_unit_test(it_gives_up_at_a_wall_too_high_and_says_how_near_it_came),
        cmocka_unit_test(it_passes_through_the_cells_on_the_way_and_loses_only_the_hens_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
