#include "pecking/sim/observe.h"
#include "pecking/tools/solver.h"
#include "support/check.h"
#include "support/sketch.h"
#include "tools/solver/archive.h"
#include <stdlib.h>

enum { STATES = 3000, PLENTY_OF_BYTES = 64 << 20 };

static const Aim to_win = {.snapshot_bytes = PLENTY_OF_BYTES};
static const Aim to_rescue_all = {.perfect = true, .snapshot_bytes = PLENTY_OF_BYTES};

static Findings advance_to_the_end(Solver *solver) {
    Findings findings;
    do {
        findings = solver_advance(solver);
    } while (findings.status == SOLVER_SEARCHING && findings.states < STATES);
    return findings;
}

/* Plays what is found, if anything is. */
static Findings search(World *world, Aim aim, Crew *crew) {
    Solver *solver = solver_create(world, aim, crew);
    Findings findings = advance_to_the_end(solver);
    if (findings.status == SOLVER_FOUND) {
        int32_t ticks = 0;
        Input *inputs = solver_inputs(solver, &ticks);
        for (int32_t tick = 0; tick < ticks; tick++) {
            world_step(world, inputs[tick]);
        }
        free(inputs);
    }
    solver_destroy(solver);
    return findings;
}

/* The world as it is won. */
static WorldInfo win(Level *level, int32_t goal, Aim aim) {
    level->goal_hens = goal;
    World *world = world_begin(level);
    assert_int_equal(search(world, aim, NULL).status, SOLVER_FOUND);
    WorldInfo info = world_info(world);
    assert_int_equal(info.status, STATUS_WON);
    world_finish(world);
    return info;
}

/* The near hens lie past a drop with no way back, and are one too few. */
static Level *lure_below(void) {
    return SKETCH("........................................", //
                  "h........................L..............", //
                  "######...####################...........", //
                  "######...####################...........", //
                  "######^^^####################...........", //
                  "#############################...........", //
                  "#############################...........", //
                  "#############################..h.h....C.", //
                  "########################################");
}

TEST(it_goes_back_for_a_hen_before_a_drop_with_no_way_back) {
    assert_int_equal(win(lure_below(), 4, to_win).members_count, 4);
}

TEST(it_brings_two_leaders_together_when_the_goal_needs_both) {
    Level *level = SKETCH("..............................", //
                          ".L............................", //
                          "#######...##########..........", //
                          "#######^^^##########..........", //
                          "####################..........", //
                          "..............................", //
                          "..............................", //
                          ".L..........^^..............C.", //
                          "##############################");
    assert_int_equal(win(level, 2, to_win).leaders, 1);
}

TEST(it_fetches_the_hens_off_a_plate_once_the_door_is_latched_open) {
    Level *level = SKETCH("########################################", //
                          "........................................", //
                          "........................................", //
                          "...L..................................C.", //
                          "########################################");
    level->entities[0].count = 2;
    level_add_plate(level, 5, 3, 2, 1);
    level_add_door(level, 28, 3, 3, 1);
    int32_t latch = level_add_plate(level, 32, 3, 1, 1);
    level->entities[latch].latch = true;
    assert_int_equal(win(level, 3, to_win).members_count, 3);
}

static Level *owlet_out_of_the_way(void) {
    return SKETCH("w.......................", //
                  "==......................", //
                  "........................", //
                  "...==...................", //
                  "........................", //
                  "h...........L.......C...", //
                  "########################");
}

TEST(only_a_perfect_win_fetches_what_the_goal_does_not_need) {
    WorldInfo plain = win(owlet_out_of_the_way(), 1, to_win);
    assert_int_equal(plain.members_count + plain.owlets, 1);
    WorldInfo perfect = win(owlet_out_of_the_way(), 1, to_rescue_all);
    assert_int_equal(perfect.members_count, 2);
    assert_int_equal(perfect.owlets, 1);
}

TEST(a_waypoint_is_reached_with_the_hens_that_it_asks_for) {
    World *world = world_begin(lure_below());
    Waypoint waypoint = {
        .cells = {{20, 1}}, .cell_count = 1, .hens = 2, .arrival = ARRIVAL_AT_REST};
    Aim aim = {.waypoint = &waypoint, .snapshot_bytes = PLENTY_OF_BYTES};
    assert_int_equal(search(world, aim, NULL).status, SOLVER_FOUND);
    FlockInfo flock = flock_info(world, 0);
    assert_int_equal(cell_of(flock.feet.x), 20);
    assert_int_equal(flock.velocity.x, 0);
    assert_int_equal(flock.follower_count, 1);
    world_finish(world);
}

TEST(at_a_wall_too_high_it_runs_out_and_tells_where_it_has_been) {
    World *world = world_begin(SKETCH("..........C.", //
                                      "......######", //
                                      "......######", //
                                      "......######", //
                                      "......######", //
                                      "h..L..######", //
                                      "############"));
    Solver *solver = solver_create(world, to_win, NULL);
    Findings findings = advance_to_the_end(solver);
    assert_int_equal(findings.status, SOLVER_EXHAUSTED);
    assert_int_equal(findings.nearest.cell.column, 5);
    assert_int_equal(findings.nearest.tiles, 10);
    assert_int_equal(findings.richest.hens, 2);
    assert_int_equal(solver_reach(solver, (Cell){5, 5}), REACH_STOOD);
    assert_int_equal(solver_reach(solver, (Cell){5, 2}), REACH_PASSED);
    assert_int_equal(solver_reach(solver, (Cell){6, 0}), REACH_NONE);
    solver_destroy(solver);
    world_finish(world);
}

static bool run_backwards_by_turns(Crew *crew, Job *job, void *work, int32_t count) {
    for (int32_t i = count - 1; i >= 0; i--) {
        job(work, i % crew->size, i);
    }
    return true;
}

static uint64_t hash_of_win(Aim aim, Crew *crew) {
    Level *level = lure_below();
    level->goal_hens = 4;
    World *world = world_begin(level);
    assert_int_equal(search(world, aim, crew).status, SOLVER_FOUND);
    uint64_t hash = world_hash(world);
    world_finish(world);
    return hash;
}

TEST(the_run_is_the_same_whoever_does_the_jobs_and_however_few_snapshots_fit) {
    uint64_t alone = hash_of_win(to_win, NULL);
    assert_int_equal(hash_of_win(to_win, &(Crew){5, run_backwards_by_turns}), alone);
    assert_int_equal(hash_of_win((Aim){.snapshot_bytes = 0}, NULL), alone);
    assert_int_equal(hash_of_win((Aim){.snapshot_bytes = 50000}, NULL), alone);
}

static bool stop_half_way(Crew *crew, Job *job, void *work, int32_t count) {
    return run_backwards_by_turns(crew, job, work, (count + 1) / 2) && count == 1;
}

TEST(a_crew_that_stops_ends_the_search) {
    World *world = world_begin(lure_below());
    assert_int_equal(search(world, to_win, &(Crew){2, stop_half_way}).status, SOLVER_STOPPED);
    world_finish(world);
}

TEST(a_flock_is_outdone_only_by_one_with_all_of_its_deeds_and_hens) {
    Archive archive;
    assert_true(archive_create(&archive, 8));
    int32_t large = archive_enter(&archive, 7, (Gains){{0x1}, 9});
    int32_t other = archive_enter(&archive, 7, (Gains){{0x2}, 3});
    assert_int_not_equal(other, NO_RECORD);
    assert_int_equal(archive_enter(&archive, 7, (Gains){{0x1}, 9}), large);
    assert_int_equal(archive_enter(&archive, 7, (Gains){{0x1}, 8}), NO_RECORD);
    assert_int_not_equal(archive_enter(&archive, 7 + 8, (Gains){{0x1}, 8}), NO_RECORD);
    archive_enter(&archive, 7, (Gains){{0x3}, 5});
    assert_true(archive.records[other].outdone);
    assert_false(archive.records[large].outdone);
    archive_destroy(&archive);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_goes_back_for_a_hen_before_a_drop_with_no_way_back),
        cmocka_unit_test(it_brings_two_leaders_together_when_the_goal_needs_both),
        cmocka_unit_test(it_fetches_the_hens_off_a_plate_once_the_door_is_latched_open),
        cmocka_unit_test(only_a_perfect_win_fetches_what_the_goal_does_not_need),
        cmocka_unit_test(a_waypoint_is_reached_with_the_hens_that_it_asks_for),
        cmocka_unit_test(at_a_wall_too_high_it_runs_out_and_tells_where_it_has_been),
        cmocka_unit_test(the_run_is_the_same_whoever_does_the_jobs_and_however_few_snapshots_fit),
        cmocka_unit_test(a_crew_that_stops_ends_the_search),
        cmocka_unit_test(a_flock_is_outdone_only_by_one_with_all_of_its_deeds_and_hens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
