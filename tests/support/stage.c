#include "support/stage.h"
#include "pecking/sim/arithmetic.h"

enum { PATIENCE = 30 * TICKS_PER_SECOND };

void stage_form(Watch *watch, Form form) {
    watch_hold(watch, form_button(form), 1);
    assert_int_equal(watch_until(watch, 0, EVENT_FORM_BUILT, 200).amount, form);
}

static int32_t way_to(const Watch *watch, int32_t column) {
    return feet_in_cell(column, 0).x - focus_flock(watch->world).feet.x;
}

void stage_run_to(Watch *watch, int32_t column) {
    int32_t direction = sign(way_to(watch, column));
    for (int32_t tick = 0; way_to(watch, column) * direction > 0; tick++) {
        if (tick == PATIENCE) {
            fail_msg("the leader got no nearer to column %d than %d", column,
                     cell_of(focus_flock(watch->world).feet.x));
        }
        watch_hold(watch, direction > 0 ? BUTTON_RIGHT : BUTTON_LEFT, 1);
    }
}

void stage_stand_at(Watch *watch, int32_t column) {
    for (int32_t tick = 0;
         abs(way_to(watch, column)) > PIXEL || focus_flock(watch->world).velocity.x != 0; tick++) {
        assert_true(tick < PATIENCE);
        int32_t way = way_to(watch, column);
        bool pushes = abs(way) > PIXEL + 12 * abs(focus_flock(watch->world).velocity.x);
        watch_hold(watch, !pushes ? 0U : way > 0 ? BUTTON_RIGHT : BUTTON_LEFT, 1);
    }
}

Level *meadow_with_gap(int32_t followers, int32_t left, int32_t right) {
    Level *level = meadow_level(followers);
    level_paint(level, left, MEADOW_FLOOR, right, level->height - 1, TILE_AIR);
    return level;
}

void assert_flock_is_complete(const Watch *watch) {
    assert_int_equal(focus_flock(watch->world).follower_count + 1, world_info(watch->world).hens);
}
