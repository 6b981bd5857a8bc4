#include "trophies.h"
#include <SDL.h>

static AchievementState *stored_as(void *trophies, const char *id) {
    int row = 0;
    while (SDL_strcmp(achievement_info((Achievement)row)->id, id) != 0) {
        assert_true(++row < ACHIEVEMENT_COUNT);
    }
    return &((Trophies *)trophies)->stored[row];
}

static AchievementState recall(void *trophies, const char *id) {
    return *stored_as(trophies, id);
}

/* It holds the game to what store.h promises. */
static void record(void *trophies, const char *id, AchievementState state) {
    AchievementState *stored = stored_as(trophies, id);
    assert_false(stored->earned);
    assert_true(state.progress > stored->progress);
    *stored = state;
}

Trophies *trophies_open(void) {
    Trophies *trophies = SDL_calloc(1, sizeof *trophies);
    assert_non_null(trophies);
    trophies->achievements =
        achievements_recall((AchievementStore){recall, record, trophies}, &trophies->toasts);
    return trophies;
}

static void end_attempt(Trophies *trophies) {
    witness_release(&trophies->witness);
    rewind_destroy(trophies->rewind);
    if (trophies->world) {
        world_finish(trophies->world);
    }
}

void trophies_close(Trophies *trophies) {
    end_attempt(trophies);
    SDL_free(trophies);
}

World *attempt(Trophies *trophies, Level *level) {
    end_attempt(trophies);
    trophies->course.level = level;
    trophies->world = world_begin(level);
    trophies->rewind = level->mode == MODE_BRAWL ? NULL : rewind_create(trophies->world, 4 << 20);
    trophies->witness = witness_start(&trophies->achievements, &trophies->course);
    return trophies->world;
}

void play(Trophies *trophies, unsigned buttons, int32_t ticks) {
    Input input = {.buttons = (uint16_t)buttons};
    for (int32_t tick = 0; tick < ticks; tick++) {
        if (trophies->rewind) {
            rewind_step(trophies->rewind, input);
        } else {
            world_step(trophies->world, input);
        }
        witness_step(&trophies->witness, trophies->world);
    }
}

void play_until(Trophies *trophies, unsigned buttons, EventKind kind) {
    for (int32_t tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        play(trophies, buttons, 1);
        if (count_events(trophies->world, kind) > 0) {
            return;
        }
    }
    fail_msg("no event of kind %d", (int)kind);
}

void go_back(Trophies *trophies, int32_t ticks) {
    assert_int_equal(rewind_back(trophies->rewind, ticks), ticks);
    witness_rewound(&trophies->witness, trophies->world);
}

void assert_only_the_full_feat_earns(Achievement achievement, Feat *feat) {
    for (int in_full = 0; in_full <= 1; in_full++) {
        Trophies *trophies = trophies_open();
        feat(trophies, in_full);
        int toasts = 0;
        for (int i = 0; i < trophies->toasts.count; i++) {
            toasts += trophies->toasts.items[i].achievement == achievement_info(achievement)->id;
        }
        assert_int_equal(trophies->stored[achievement].earned, in_full);
        assert_int_equal(toasts, in_full);
        trophies_close(trophies);
    }
}
