#include "pecking/formats/level_file.h"
#include "pecking/formats/replay.h"
#include "pecking/sim/observe.h"
#include <stdlib.h>

Recorder recorder_start(const World *world) {
    return (Recorder){.replay = {.seed = world_seed(world),
                                 .rules_version = RULES_VERSION,
                                 .has_level_hash = true,
                                 .level_hash = level_hash(world_level(world))}};
}

/* The items with room for one more, or NULL when they must stay as they are. */
static void *with_room(void *items, size_t item_size, int32_t count, int32_t *room) {
    if (count < *room) {
        return items;
    }
    int32_t wanted = count ? 2 * count : 256;
    void *grown = realloc(items, (size_t)wanted * item_size);
    if (grown) {
        *room = wanted;
    }
    return grown;
}

static bool same_input(Input a, Input b) {
    return a.buttons == b.buttons && a.look_x == b.look_x && a.look_y == b.look_y;
}

static bool add_input(Recorder *recorder, Input input) {
    Replay *replay = &recorder->replay;
    int32_t count = replay->input_count;
    if (count > 0 && same_input(replay->inputs[count - 1].input, input)) {
        replay->inputs[count - 1].ticks++;
        return true;
    }
    HeldInput *inputs = with_room(replay->inputs, sizeof *inputs, count, &recorder->input_room);
    if (inputs) {
        replay->inputs = inputs;
        inputs[replay->input_count++] = (HeldInput){1, input};
    }
    return inputs != NULL;
}

/* A replay plays as well without one of its hashes, so a lack of memory only skips it. */
static void add_check(Recorder *recorder, const World *world) {
    Replay *replay = &recorder->replay;
    int32_t count = replay->check_count;
    if (count > 0 && replay->checks[count - 1].tick == recorder->ticks) {
        return;
    }
    HashCheck *checks = with_room(replay->checks, sizeof *checks, count, &recorder->check_room);
    if (checks) {
        replay->checks = checks;
        checks[replay->check_count++] = (HashCheck){recorder->ticks, world_hash(world)};
    }
}

bool recorder_add(Recorder *recorder, Input input, const World *world) {
    if (recorder->full || recorder->ticks == REPLAY_MAX_TICKS || !add_input(recorder, input)) {
        recorder->full = true;
        return false;
    }
    if (++recorder->ticks % REPLAY_CHECK_TICKS == 0) {
        add_check(recorder, world);
    }
    return true;
}

void recorder_rewind(Recorder *recorder, const World *world) {
    Replay *replay = &recorder->replay;
    int32_t tick = world_info(world).tick;
    if (tick > recorder->ticks) {
        return;
    }
    while (recorder->ticks > tick) {
        HeldInput *last = &replay->inputs[replay->input_count - 1];
        int32_t undone =
            recorder->ticks - tick < last->ticks ? recorder->ticks - tick : last->ticks;
        last->ticks -= undone;
        recorder->ticks -= undone;
        replay->input_count -= last->ticks == 0;
    }
    while (replay->check_count > 0 && replay->checks[replay->check_count - 1].tick > tick) {
        replay->check_count--;
    }
    recorder->full = false;
}

const Replay *recorder_finish(Recorder *recorder, const World *world) {
    if (!recorder->full) {
        add_check(recorder, world);
    }
    return &recorder->replay;
}

void recorder_release(Recorder *recorder) {
    free(recorder->replay.inputs);
    free(recorder->replay.checks);
    *recorder = (Recorder){0};
}
