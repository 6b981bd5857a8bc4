#include "view/rehearsal.h"
#include "support/check.h"
#include "support/sketch.h"

Cast cast_of(Level *level) {
    Cast cast;
    assert_true(cast_init(&cast, world_begin(level), BOUNDLESS_STAGE));
    return cast;
}

void play(Cast *cast, unsigned buttons, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        hold((World *)cast->world, buttons, 1);
        cast_tick(cast);
    }
}

void finish(Cast *cast) {
    cast_free(cast);
    world_finish((World *)cast->world);
}

float last_step(const Actor *hen) {
    return hypotf(hen->now.feet.x - hen->before.feet.x, hen->now.feet.y - hen->before.feet.y);
}

float longest_step(const Cast *cast) {
    float longest = 0;
    for (int32_t i = 0; i < cast->shown_count; i++) {
        longest = fmaxf(longest, last_step(cast->shown[i]));
    }
    return longest;
}

const Actor *leader_of(const Cast *cast) {
    return cast_find(cast, world_info(cast->world).focus);
}

Level *level_for(Form form, int32_t followers) {
    Level *level = meadow_level(followers);
    if (form == FORM_BRIDGE) {
        level_paint(level, EDGE, MEADOW_FLOOR, EDGE + GAP - 1, level->height - 1, TILE_AIR);
    }
    return level;
}

Cast built_in(Level *level, Form form) {
    Cast cast = cast_of(level);
    play(&cast, form_button(form), BUILD_TICKS);
    assert_int_equal(flock_info(cast.world, 0).form, form);
    assert_true(flock_info(cast.world, 0).built);
    return cast;
}

Cast built(Form form, int32_t followers) {
    return built_in(level_for(form, followers), form);
}
