/* Brawls on random ground, with every kind of entity about and players who press anything. */
#include "pecking/sim/observe.h"
#include "sim/terrain.h"
#include "support/check.h"
#include "support/dice.h"
#include "support/yard.h"
#include <stdlib.h>

#ifndef SEEDS
#define SEEDS 24
#endif

enum { WIDTH = 40, TICKS = 900 };

static Level *random_arena(Dice *dice) {
    Level *level = yard_level();
    level_paint(level, WIDTH, 0, WIDTH, YARD_ROW, TILE_SOLID);
    for (int32_t i = 0; i < 24; i++) {
        int32_t left = roll(dice, 8, WIDTH - 12);
        int32_t top = roll(dice, 6, YARD_ROW + 2);
        level_paint(level, left, top, left + roll(dice, 0, 3), top + roll(dice, 0, 1),
                    (Tile)roll(dice, TILE_AIR, TILE_CRUMBLING));
    }
    for (EntityType type = ENTITY_OWLET; type <= ENTITY_HAWK; type++) {
        Point cell = {roll(dice, 0, WIDTH - 4), roll(dice, YARD_ROW - 3, YARD_ROW)};
        if (type == ENTITY_PLATFORM) {
            level_add_platform(level, cell,
                               (Point){roll(dice, 0, WIDTH - 4), roll(dice, 4, YARD_ROW)}, 3, 4);
        } else if (!tile_is_wall(level_tile(level, cell.x, cell.y))) {
            level_add(level, type, cell.x, cell.y, 1)->size = 2;
        }
    }
    for (int32_t player = roll(dice, 0, MAX_PLAYERS); player > 0; player--) {
        int32_t team = roll(dice, 0, 1);
        yard_add_player(level, team, team ? WIDTH - 4 : 3);
    }
    yard_add(level, 0, 3, roll(dice, 1, 24));
    yard_add(level, 1, WIDTH - 4, roll(dice, 1, 24));
    level->weather = (Weather)roll(dice, WEATHER_CLEAR, WEATHER_STORM);
    level->difficulty = DIFFICULTY_HARD;
    level->round_ticks = TICKS;
    return level;
}

static void press_anything(Dice *dice, Inputs *inputs) {
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        Input *input = &inputs->of[player];
        if (one_in(dice, 12)) {
            /* Each button is held one time in four. */
            int32_t buttons = roll(dice, 0, UINT16_MAX);
            buttons &= roll(dice, 0, UINT16_MAX);
            input->buttons = (uint16_t)(buttons & ~BUTTON_RETRY);
            input->look_x = (int8_t)(one_in(dice, 4) ? roll(dice, -LOOK_MAX, LOOK_MAX) : 0);
        }
    }
}

TEST(ranks_favourites_and_flocks_stay_whole_and_a_snapshot_plays_on_alike) {
    int32_t seen[EVENT_KIND_COUNT] = {0};
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        Dice dice = {seed};
        Level *level = random_arena(&dice);
        World *world = world_create(level, seed);
        World *twin = world_create(level, seed + 1);
        void *snapshot = malloc(world_snapshot_size(world));
        if (brawl_info(world).player_count > 0) {
            yard_score(world, player_info(world, 0).hen, 50);
        }
        Inputs inputs = {0};
        for (int32_t tick = 0; !brawl_info(world).over; tick++) {
            press_anything(&dice, &inputs);
            bool is_twinned = tick % 40 == 0;
            if (is_twinned) {
                world_save(world, snapshot);
                world_restore(twin, snapshot);
                world_step_together(twin, inputs);
            }
            world_step_together(world, inputs);
            assert_true(!is_twinned || world_hash(twin) == world_hash(world));
            yard_check(world);
            for (int32_t i = 0; i < world_events(world).count; i++) {
                seen[world_events(world).items[i].kind]++;
            }
        }
        free(snapshot);
        world_destroy(twin);
        world_finish(world);
    }
    static const EventKind wanted[] = {EVENT_HEN_CAPTURED, EVENT_HEN_RETURNED, EVENT_TOOK_OVER,
                                       EVENT_FORM_STARTED, EVENT_SPRUNG,       EVENT_TILE_BROKEN};
    for (size_t i = 0; i < sizeof wanted / sizeof wanted[0]; i++) {
        assert_true(seen[wanted[i]] > 0);
    }
}

TEST(every_leap_starts_where_a_hen_can_stand) {
    int32_t leaps = 0;
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        World *world = world_begin(random_arena(&(Dice){seed}));
        const Chart *chart = &world->brawl.chart;
        for (LedgeId from = 0; from < chart->ledge_count; from++) {
            int32_t y = ledge_middle(&chart->ledges[from]).y;
            for (int32_t i = 0; i < chart->ledges[from].leap_count; i++, leaps++) {
                const Leap *leap = &chart->leaps[from * LEAPS_PER_LEDGE + i];
                const Point ends[] = {{leap->left, y}, {leap->right, y}};
                for (size_t end = 0; end < 2; end++) {
                    assert_true(terrain_has_room(world, ends[end], 0));
                    assert_true(terrain_has_floor(world, ends[end], HEN_HULL));
                }
            }
        }
        world_finish(world);
    }
    assert_true(leaps > 10 * SEEDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranks_favourites_and_flocks_stay_whole_and_a_snapshot_plays_on_alike),
        cmocka_unit_test(every_leap_starts_where_a_hen_can_stand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
