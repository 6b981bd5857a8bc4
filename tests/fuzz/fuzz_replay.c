/* A replay, played on a level that has every device or on an arena, and then written out again. */
#include "fuzz/target.h"
#include "pecking/formats/level_file.h"
#include "pecking/formats/replay.h"
#include <stdlib.h>

enum { RESCUE, ARENA };

static const Level *stage(int which) {
    static const char *const paths[] = {PECKING_SOURCE_DIR "/tests/cli/samples/mill.json",
                                        PECKING_SOURCE_DIR "/tests/cli/samples/arena.json"};
    static Level *levels[2];
    if (!levels[which]) {
        levels[which] = level_read(paths[which], &(Problems){0});
    }
    return levels[which];
}

static void play(const Replay *replay, const Level *original) {
    Problems problems = {0};
    Level *level = replay_level(replay, original, &problems);
    assert_problems_suit(&problems, level);
    if (!level) {
        return;
    }
    World *world = world_create(level, replay->seed);
    assert_non_null(world);
    Playback playback = playback_start(replay);
    for (int32_t left = affordable_ticks(level); left > 0 && !playback_finished(&playback);
         left--) {
        world_step_together(world, playback_next_together(&playback));
        playback_verify(&playback, world, &problems);
    }
    assert_problems_suit(&problems, world);
    assert_world_is_sound(world);
    world_destroy(world);
    level_destroy(level);
}

static void assert_survives_writing(const Replay *replay) {
    Scratch file = scratch_file(target_folder(), "replay.json");
    Problems problems = {0};
    assert_true(replay_write(replay, file.path, &problems));
    Replay *reread = replay_read(file.path, &problems);
    assert_non_null(reread);
    assert_int_equal(reread->seed, replay->seed);
    assert_int_equal(reread->assists, replay->assists);
    assert_int_equal(reread->check_count, replay->check_count);
    assert_int_equal(playback_start(reread).length, playback_start(replay).length);
    replay_destroy(reread);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Part file = {bytes, size};
    char *text = part_text(file);
    Problems problems = {0};
    Replay *replay = replay_parse(text, size, &problems);
    assert_problems_suit(&problems, replay);
    if (replay) {
        /* Now and then it is given the wrong kind of level. */
        bool in_arena = replay->has_setup != (part_seed(file) % 8 == 0);
        play(replay, stage(in_arena ? ARENA : RESCUE));
        assert_survives_writing(replay);
    }
    replay_destroy(replay);
    free(text);
    return 0;
}
