#include "level_text.h"
#include "pecking/formats/level_file.h"
#include "pecking/sim/observe.h"
#include "pecking/tools/drover.h"
#include "pecking/tools/stampede.h"
#include "support/check.h"
#include <stdlib.h>

enum { STAGES = 14, SMALL_FLOCK = 90, CLOCK_MARGIN = 3 * TICKS_PER_SECOND };

static void assert_loads_without_a_word(const Level *level) {
    FILE *file = tmpfile();
    assert_non_null(file);
    print_level(file, level);
    size_t size = (size_t)ftell(file);
    char *text = calloc(size + 1, 1);
    rewind(file);
    assert_int_equal(fread(text, 1, size, file), size);
    Problems problems = {0};
    Level *loaded = level_parse(text, size, &problems);
    problems_print(&problems, level->name, stderr);
    assert_int_equal(problems.count, 0);
    level_destroy(loaded);
    free(text);
    fclose(file);
}

TEST(every_stage_loads_with_no_warning_and_holds_its_target) {
    static const int32_t flocks[] = {1, 5, 24, 37, 81, 999, 39999, 40000, 79998};
    for (uint32_t seed = 0; seed < 18; seed++) {
        for (int32_t number = 1; number <= STAGES; number++) {
            int32_t flock = flocks[(seed + (uint32_t)number) % (sizeof flocks / sizeof *flocks)];
            Level *level = stampede_stage(seed * 0x9E3779B9U, number, flock).level;
            assert_loads_without_a_word(level);
            assert_int_equal(entity_hen_count(&level->entities[0]), flock);
            assert_int_equal(level_hen_count(level), stampede_target(flock));
            level_destroy(level);
        }
    }
}

TEST(a_stage_at_least_doubles_any_flock_but_never_passes_the_full_one) {
    for (int32_t flock = 1; flock < STAMPEDE_FULL_FLOCK; flock++) {
        int32_t doubled = 2 * flock < STAMPEDE_FULL_FLOCK ? 2 * flock : STAMPEDE_FULL_FLOCK;
        assert_in_range(stampede_target(flock), doubled, STAMPEDE_FULL_FLOCK);
    }
}

static uint64_t hash_of(uint32_t seed, int32_t number) {
    Level *level = stampede_stage(seed, number, SMALL_FLOCK).level;
    uint64_t hash = level_hash(level);
    level_destroy(level);
    return hash;
}

TEST(the_same_seed_gives_the_same_stages_and_another_gives_others) {
    for (int32_t number = 1; number <= STAGES; number++) {
        assert_int_equal(hash_of(7, number), hash_of(7, number));
        assert_int_not_equal(hash_of(7, number), hash_of(8, number));
        assert_int_not_equal(hash_of(7, number), hash_of(7, number + 1));
    }
}

/* Wins the run's next stage with no hen lost, and the clock never below the margin. Returns the
 * stage's set pieces. */
static uint32_t drive(Stampede *run, bool keeps_low, int32_t margin) {
    StampedeStage stage = stampede_set_out(run);
    World *world = world_create(stage.level, 1);
    Drover drover = {.stage = &stage, .keeps_low = keeps_low};
    while (run->phase <= STAMPEDE_RUNNING && run->ticks_left >= margin) {
        world_step(world, drover_next(&drover, world));
        stampede_tick(run, world, true);
    }
    WorldInfo info = world_info(world);
    if (info.status != STATUS_WON || info.freed > 0) {
        fail_msg("seed %u, stage %d: %d lost, and at column %d with %d ticks left", run->seed,
                 run->stage, info.freed, cell_of(info.firefly.x), run->ticks_left);
    }
    assert_in_range(run->ticks_run, 18 * TICKS_PER_SECOND, 36 * TICKS_PER_SECOND);
    world_destroy(world);
    level_destroy(stage.level);
    return stage.pieces;
}

/* With no time carried in. */
static uint32_t assert_won_whole_with_time_to_spare(uint32_t seed, int32_t number, int32_t flock) {
    Stampede run = {.seed = seed, .stage = number - 1, .flock = flock};
    uint32_t pieces = drive(&run, false, CLOCK_MARGIN);
    assert_int_equal(run.flock, stampede_target(flock));
    return pieces;
}

TEST(every_set_piece_is_passed_with_every_hen_and_time_to_spare) {
    uint32_t pieces = 0;
    for (uint32_t seed = 0; seed < 12; seed++) {
        for (int32_t number = 1; number <= STAGES; number++) {
            pieces |= assert_won_whole_with_time_to_spare(seed, number, SMALL_FLOCK);
        }
    }
    assert_int_equal(pieces, (1U << stampede_piece_count()) - 1);
}

TEST(the_low_road_is_safe_and_in_time_but_leaves_hens_asleep) {
    for (uint32_t seed = 0; seed < 6; seed++) {
        for (int32_t number = 1; number <= STAGES; number++) {
            Stampede run = {.seed = seed, .stage = number - 1, .flock = SMALL_FLOCK};
            run.ticks_left = CLOCK_MARGIN;
            drive(&run, true, 0);
            assert_in_range(run.flock, SMALL_FLOCK + 1, 2 * SMALL_FLOCK - 1);
        }
    }
}

TEST(a_flock_that_has_dwindled_is_asked_for_no_form_that_it_cannot_make) {
    for (int32_t flock = 1; flock < SMALL_FLOCK; flock += 2) {
        assert_won_whole_with_time_to_spare((uint32_t)flock, 2 + flock % 11, flock);
    }
}

TEST(a_run_passes_through_every_theme_and_its_seeds_through_every_weather) {
    uint32_t weathers = 0;
    for (uint32_t seed = 0; seed < 8; seed++) {
        uint32_t themes = 0;
        for (int32_t number = 1; number < 12; number++) {
            Level *level = stampede_stage(seed, number, SMALL_FLOCK).level;
            themes |= 1U << level->theme;
            weathers |= 1U << level->weather;
            level_destroy(level);
        }
        assert_int_equal(themes, (1U << THEME_COUNT) - 1);
    }
    assert_int_equal(weathers, (2U << WEATHER_STORM) - 1);
}

TEST(the_last_stage_wants_every_hen_and_can_cost_none) {
    for (uint32_t seed = 0; seed < 20; seed++) {
        Level *level = stampede_stage(seed, 12, STAMPEDE_LAST_STAGE_FLOCK).level;
        assert_int_equal(level->goal_hens, STAMPEDE_FULL_FLOCK);
        assert_int_equal(level_count_tiles(level, TILE_WATER), 0);
        assert_int_equal(level_count_tiles(level, TILE_SPIKES), 0);
        assert_int_equal(level_count_entities(level, ENTITY_FOX), 0);
        for (int32_t column = 0; column < level->width; column++) {
            assert_int_equal(level_tile(level, column, level->height - 1), TILE_SOLID);
        }
        level_destroy(level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stage_loads_with_no_warning_and_holds_its_target),
        cmocka_unit_test(a_stage_at_least_doubles_any_flock_but_never_passes_the_full_one),
        cmocka_unit_test(the_same_seed_gives_the_same_stages_and_another_gives_others),
        cmocka_unit_test(every_set_piece_is_passed_with_every_hen_and_time_to_spare),
        cmocka_unit_test(the_low_road_is_safe_and_in_time_but_leaves_hens_asleep),
        cmocka_unit_test(a_flock_that_has_dwindled_is_asked_for_no_form_that_it_cannot_make),
        cmocka_unit_test(a_run_passes_through_every_theme_and_its_seeds_through_every_weather),
        cmocka_unit_test(the_last_stage_wants_every_hen_and_can_cost_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
