#include "pecking/tools/bench_scenes.h"
#include "support/check.h"
#include "support/sketch.h"
#include <string.h>

enum { HENS = 200 };

static const BenchScene *scene_named(const char *name) {
    int row = 0;
    while (strcmp(bench_scenes[row]->name, name) != 0) {
        row++;
        assert_true(row < BENCH_SCENE_COUNT);
    }
    return bench_scenes[row];
}

static Level *level_of(const char *name) {
    return scene_named(name)->level(HENS);
}

/* Takes over the level. The player lets go after `played` ticks. Empty when all is well. */
static const char *fault_after(const BenchScene *scene, Level *level, int32_t played) {
    World *world = world_begin(level);
    BenchLog log = {0};
    for (int32_t tick = 0; tick < BENCH_TICKS; tick++) {
        world_step(world, tick < played ? scene->input(world) : (Input){0});
        bench_log_tick(&log, world);
    }
    const char *fault = scene->fault(world, &log);
    world_finish(world);
    return fault ? fault : "";
}

static const char *fault_in(const char *name, Level *level) {
    return fault_after(scene_named(name), level, BENCH_TICKS);
}

TEST(every_scene_has_the_hens_asked_for_and_passes_its_check_at_awkward_sizes) {
    for (int row = 0; row < BENCH_SCENE_COUNT; row++) {
        const BenchScene *scene = bench_scenes[row];
        const int32_t sizes[] = {scene->fewest, scene->fewest + 1, 99, 101, 257};
        for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
            Level *level = scene->level(sizes[i]);
            assert_int_equal(level_hen_count(level), sizes[i]);
            const char *fault = fault_after(scene, level, BENCH_TICKS);
            if (*fault) {
                fail_msg("%s with %d hens: %s", scene->name, (int)sizes[i], fault);
            }
        }
    }
}

TEST(every_scene_at_its_largest_is_within_a_levels_limits) {
    for (int row = 0; row < BENCH_SCENE_COUNT; row++) {
        Level *level = bench_scenes[row]->level(bench_scenes[row]->most);
        assert_int_equal(level_hen_count(level), bench_scenes[row]->most);
        assert_in_range(level->width, 1, LEVEL_MAX_WIDTH);
        assert_in_range(level->height, 1, LEVEL_MAX_HEIGHT);
        assert_in_range(level->entity_count, 1, LEVEL_MAX_ENTITIES);
        level_destroy(level);
    }
}

TEST(every_scene_has_platforms_and_hazards) {
    for (int row = 0; row < BENCH_SCENE_COUNT; row++) {
        Level *level = bench_scenes[row]->level(HENS);
        assert_true(level_count_tiles(level, TILE_ONE_WAY) > 0);
        assert_true(level_count_tiles(level, TILE_SPIKES) > 0);
        level_destroy(level);
    }
}

TEST(flocks_has_a_leader_for_each_hundred_hens) {
    const int32_t hens[] = {1, 100, 101, 10000, LEVEL_MAX_HENS};
    const int32_t leaders[] = {1, 1, 2, 100, 10000};
    for (size_t i = 0; i < sizeof hens / sizeof *hens; i++) {
        Level *level = scene_named("flocks")->level(hens[i]);
        assert_int_equal(level_count_entities(level, ENTITY_LEADER), leaders[i]);
        level_destroy(level);
    }
}

TEST(flocks_in_several_lanes_all_make_the_run) {
    Level *level = scene_named("flocks")->level(25000);
    assert_true(level->entities[level->entity_count - 1].y > level->entities[0].y);
    for (int32_t i = 0; i < level->entity_count; i++) {
        level->entities[i].count = 1;
    }
    assert_string_equal(fault_in("flocks", level), "");
}

TEST(every_hen_of_a_running_line_has_a_new_position_on_every_tick) {
    World *world = world_begin(level_of("line"));
    Point before[HENS] = {{0}};
    for (int32_t tick = 0; tick < BENCH_TICKS; tick++) {
        world_step(world, scene_named("line")->input(world));
        for (MemberId hen = 0; hen < HENS; hen++) {
            Point feet = member_info(world, hen).feet;
            bool has_set_off = tick > 2 * TICKS_PER_SECOND;
            assert_false(has_set_off && feet.x == before[hen].x && feet.y == before[hen].y);
            before[hen] = feet;
        }
    }
    world_finish(world);
}

TEST(no_run_counts_whose_player_gives_up_halfway) {
    for (int row = 0; row < BENCH_SCENE_COUNT; row++) {
        const BenchScene *scene = bench_scenes[row];
        if (scene != scene_named("brawl")) {
            assert_string_not_equal(fault_after(scene, scene->level(HENS), BENCH_TICKS / 2), "");
        }
    }
}

TEST(a_hen_left_asleep_makes_the_count_wrong) {
    const char *const names[] = {"line", "flocks", "forms", "heap", "merge", "loss"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        Level *level = level_of(names[i]);
        level_paint(level, 0, 1, 0, 1, TILE_SOLID);
        level_add(level, ENTITY_HEN, 0, 0, 1);
        assert_string_equal(fault_in(names[i], level), "the count of hens is wrong");
    }
}

TEST(flocks_fails_if_one_is_held_back_however_far_ahead_it_began) {
    Level *level = scene_named("flocks")->level(400);
    Entity *last = &level->entities[3];
    int32_t wall = last->x + 2 * (last->x - level->entities[2].x);
    /* With the others gone, none runs into her at the wall. */
    level->entities[0] = *last;
    level->entity_count = 1;
    level_paint(level, wall, 0, wall, level->height - 1, TILE_SOLID);
    assert_string_equal(fault_in("flocks", level), "not every hen travelled");
}

TEST(flocks_fails_if_two_merge) {
    Level *level = level_of("flocks");
    level->entities[1].x = level->entities[0].x + 1;
    assert_string_equal(fault_in("flocks", level), "the flocks did not stay apart");
}

TEST(wake_fails_if_the_heaps_wake_together) {
    Level *level = level_of("wake");
    for (int32_t i = 2; i < level->entity_count; i++) {
        level->entities[i] = level->entities[1];
    }
    assert_string_equal(fault_in("wake", level), "the heaps were not woken one after another");
}

TEST(forms_fails_without_any_one_form) {
    for (int form = FORM_TOWER; form < FORM_COUNT; form++) {
        Level *level = level_of("forms");
        level->forms &= ~(1U << form);
        assert_string_equal(fault_in("forms", level), "the flock did not travel in every form");
    }
}

TEST(brawl_fails_if_the_round_ends_early) {
    Level *level = level_of("brawl");
    level->round_ticks = BENCH_TICKS / 2;
    assert_string_not_equal(fault_in("brawl", level), "");
}

TEST(heap_and_merge_fail_if_the_crowd_is_never_met) {
    const char *const names[] = {"heap", "merge"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        Level *level = level_of(names[i]);
        level->entities[1].x = level->width - 1;
        assert_string_equal(fault_in(names[i], level), "the crowd did not join in one tick");
    }
}

TEST(loss_fails_if_the_leader_survives) {
    Level *level = level_of("loss");
    level->assists = ASSIST_NO_HAZARDS;
    assert_string_equal(fault_in("loss", level), "the flock did not change its leader once");
}

TEST(stray_fails_if_the_flock_stays_awake) {
    Level *level = level_of("stray");
    level->leash = 0;
    assert_string_equal(fault_in("stray", level), "the flock did not fall asleep in one tick");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_has_the_hens_asked_for_and_passes_its_check_at_awkward_sizes),
        cmocka_unit_test(every_scene_at_its_largest_is_within_a_levels_limits),
        cmocka_unit_test(every_scene_has_platforms_and_hazards),
        cmocka_unit_test(flocks_has_a_leader_for_each_hundred_hens),
        cmocka_unit_test(flocks_in_several_lanes_all_make_the_run),
        cmocka_unit_test(every_hen_of_a_running_line_has_a_new_position_on_every_tick),
        cmocka_unit_test(no_run_counts_whose_player_gives_up_halfway),
        cmocka_unit_test(a_hen_left_asleep_makes_the_count_wrong),
        cmocka_unit_test(flocks_fails_if_one_is_held_back_however_far_ahead_it_began),
        cmocka_unit_test(flocks_fails_if_two_merge),
        cmocka_unit_test(wake_fails_if_the_heaps_wake_together),
        cmocka_unit_test(forms_fails_without_any_one_form),
        cmocka_unit_test(brawl_fails_if_the_round_ends_early),
        cmocka_unit_test(heap_and_merge_fail_if_the_crowd_is_never_met),
        cmocka_unit_test(loss_fails_if_the_leader_survives),
        cmocka_unit_test(stray_fails_if_the_flock_stays_awake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
