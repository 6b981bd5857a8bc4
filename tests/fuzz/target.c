#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#include "fuzz/target.h"
#include "pecking/formats/report.h"
#include "pecking/formats/words.h"
#include "pecking/sim/observe.h"
#include "support/dice.h"
#include "support/watch.h"
#include "support/yard.h"
#include <stdlib.h>

/* libFuzzer hands a target nothing but its input, so what outlasts a run has to be static. */
static Scratch folder;

static void remove_folder(void) {
    scratch_remove(&folder);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer's signature */
int LLVMFuzzerInitialize(int *count, char ***arguments) {
    (void)count;
    (void)arguments;
    /* Outside a test of its own, cmocka would exit without saying which check failed. */
    setenv("CMOCKA_TEST_ABORT", "1", true);
    folder = scratch_create();
    return atexit(remove_folder);
}

/* The linker sends the game here: waiting for the disk would be most of a run. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
int __wrap_fsync(int file);
int __wrap_fsync(int file) {
    (void)file;
    return 0;
}
/* NOLINTEND(bugprone-reserved-identifier) */

const Scratch *target_folder(void) {
    return &folder;
}

static void assert_is_one_line(const char *text) {
    for (const char *at = text; *at; at += utf8_length(at)) {
        if (utf8_length(at) == 0 || *at == '\n' || *at == '\r') {
            fprintf(stderr, "this is not one line of UTF-8: %s\n", text);
            abort();
        }
    }
}

void assert_problems_suit(const Problems *problems, const void *result) {
    assert_int_equal(problems->errors > 0, result == NULL);
    assert_is_one_line(problems->note);
    for (int32_t i = 0; i < problems->count; i++) {
        assert_is_one_line(problems->items[i].text);
    }
}

int32_t affordable_ticks(const Level *level) {
    enum { MOST_TICKS = 150, HEN_TICKS = 6000, BRAWLER_WEIGHT = 4 };
    int32_t weight = level->mode == MODE_BRAWL ? BRAWLER_WEIGHT : 1;
    int32_t ticks = 2 + HEN_TICKS / (level_hen_count(level) * weight + level->entity_count);
    return ticks < MOST_TICKS ? ticks : MOST_TICKS;
}

void assert_world_is_sound(const World *world) {
    if (world_level(world)->mode == MODE_RESCUE) {
        assert_hive_is_whole(world);
    } else {
        yard_check(world);
    }
    char *report = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&report, &size);
    assert_true(report_print(world, false, out));
    fclose(out);
    free(report);
}

static Input next_input(Dice *dice, Input held) {
    enum { BUTTON_BITS = 14, STEERING = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_JUMP };
    if (!one_in(dice, 12)) {
        return held;
    }
    int32_t buttons = roll(dice, 0, BUTTON_JUMP * 2 - 1) & STEERING;
    return (Input){(uint16_t)(buttons | 1 << roll(dice, 0, BUTTON_BITS - 1)),
                   (int8_t)roll(dice, -LOOK_MAX, LOOK_MAX),
                   (int8_t)roll(dice, -LOOK_MAX, LOOK_MAX)};
}

static uint64_t hash_after(World *world, uint32_t seed, int32_t ticks) {
    Dice dice = {seed};
    Inputs inputs = {0};
    for (int32_t tick = 0; tick < ticks; tick++) {
        for (int player = 0; player < MAX_PLAYERS; player++) {
            inputs.of[player] = next_input(&dice, inputs.of[player]);
        }
        world_step_together(world, inputs);
    }
    return world_hash(world);
}

void play_briefly(const Level *level, uint32_t seed) {
    World *world = world_create(level, seed);
    assert_non_null(world);
    uint64_t hash = hash_after(world, seed, affordable_ticks(level));
    assert_world_is_sound(world);
    if (seed % 8 == 0) {
        world_restart(world);
        assert_int_equal(hash_after(world, seed, affordable_ticks(level)), hash);
    }
    world_destroy(world);
}
