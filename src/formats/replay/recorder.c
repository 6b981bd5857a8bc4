#include "formats/replay/parts.h"
#include "pecking/formats/level_file.h"
#include "pecking/sim/observe.h"
#include <stdlib.h>

Recorder recorder_start(const World *world) {
    return (Recorder){.replay = {.seed = world_seed(world),
                                 .assists = world_level(world)->assists,
                                 .rules_version = RULES_VERSION,
                                 .has_level_hash = true,
                                 .level_hash = level_hash(world_level(world))}};
}

void recorder_keep_setup(Recorder *recorder, BrawlSetup setup) {
    recorder->replay.has_setup = true;
    recorder->replay.setup = setup;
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

/* On every track before any is added to, so that a tick is kept for all players or for none. */
static bool make_room(Recorder *recorder) {
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        Track track = replay_track(&recorder->replay, player);
        track.inputs = with_room(track.inputs, sizeof *track.inputs, track.input_count,
                                 &recorder->input_room[player]);
        if (!track.inputs) {
            return false;
        }
        replay_keep_track(&recorder->replay, player, track);
    }
    return true;
}

static Track lengthened(Track track, Input input) {
    if (track.input_count > 0 && same_input(track.inputs[track.input_count - 1].input, input)) {
        track.inputs[track.input_count - 1].ticks++;
    } else {
        track.inputs[track.input_count++] = (HeldInput){1, input};
    }
    return track;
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

bool recorder_add_together(Recorder *recorder, Inputs inputs, const World *world) {
    if (recorder->full || recorder->ticks == REPLAY_MAX_TICKS || !make_room(recorder)) {
        recorder->full = true;
        return false;
    }
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        Track track = replay_track(&recorder->replay, player);
        replay_keep_track(&recorder->replay, player, lengthened(track, inputs.of[player]));
    }
    if (++recorder->ticks % REPLAY_CHECK_TICKS == 0) {
        add_check(recorder, world);
    }
    return true;
}

bool recorder_add(Recorder *recorder, Input input, const World *world) {
    return recorder_add_together(recorder, (Inputs){{input}}, world);
}

static Track shortened(Track track, int32_t ticks) {
    while (ticks > 0) {
        HeldInput *last = &track.inputs[track.input_count - 1];
        int32_t undone = ticks < last->ticks ? ticks : last->ticks;
        last->ticks -= undone;
        ticks -= undone;
        track.input_count -= last->ticks == 0;
    }
    return track;
}

void recorder_rewind(Recorder *recorder, const World *world) {
    Replay *replay = &recorder->replay;
    int32_t tick = world_info(world).tick;
    if (tick > recorder->ticks) {
        return;
    }
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        Track track = replay_track(replay, player);
        replay_keep_track(replay, player, shortened(track, recorder->ticks - tick));
    }
    recorder->ticks = tick;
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
    replay_free_lists(&recorder->replay);
    *recorder = (Recorder){0};
}
