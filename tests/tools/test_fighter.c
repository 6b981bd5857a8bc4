/* The fighter's policy, which also shows that each boss can be beaten with late reactions. */
#include "pecking/tools/fighter.h"
#include "support/stage.h"
#include "support/yard.h"

enum { WALL = MEADOW_START + 36, PATIENCE = 90 * TICKS_PER_SECOND };

/* Between two walls, so that she has to turn back. */
static Level *pen_with(EntityType type, int32_t followers, int32_t height, int32_t lives) {
    Level *level = meadow_level(followers);
    level_paint(level, MEADOW_START - 6, 0, MEADOW_START - 6, GROUND, TILE_SOLID);
    level_paint(level, WALL, 0, WALL, GROUND, TILE_SOLID);
    Entity *boss = level_add(level, type, MEADOW_START + 15, GROUND - height, lives);
    boss->to_x = WALL - 5;
    boss->to_y = GROUND;
    return level;
}

static void assert_she_wins_untouched(Level *level, Weather weather) {
    level->weather = weather;
    World *world = world_begin(level);
    int32_t hens = world_info(world).members_count;
    Fighter fighter = fighter_start(world);
    while (foe_info(world, fighter.boss).mood != FOE_GONE) {
        hold(world, fighter_buttons(&fighter, world), 1);
        assert_int_equal(world_info(world).members_count, hens);
        assert_in_range(world_info(world).tick, 0, PATIENCE);
    }
    assert_int_equal(fighter_start(world).boss, NO_FOE);
    world_finish(world);
}

TEST(a_flock_of_any_size_beats_the_great_hawk_in_the_dry_and_in_the_wet) {
    static const int32_t sizes[] = {3, 10, 17, 60};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        assert_she_wins_untouched(pen_with(ENTITY_GREAT_HAWK, sizes[i], 12, 6), WEATHER_CLEAR);
        assert_she_wins_untouched(pen_with(ENTITY_GREAT_HAWK, sizes[i], 12, 6), WEATHER_RAIN);
    }
}

TEST(the_giant_beats_a_cornered_machine_in_the_dry_and_in_a_storm) {
    assert_she_wins_untouched(pen_with(ENTITY_MACHINE, 60, 0, 4), WEATHER_CLEAR);
    assert_she_wins_untouched(pen_with(ENTITY_MACHINE, 60, 0, 4), WEATHER_STORM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flock_of_any_size_beats_the_great_hawk_in_the_dry_and_in_the_wet),
        cmocka_unit_test(the_giant_beats_a_cornered_machine_in_the_dry_and_in_a_storm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
