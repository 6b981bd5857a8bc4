#include "pecking/formats/level_file.h"
#include "pecking/formats/replay.h"
#include "pecking/sim/observe.h"

static int32_t track_length(Track track) {
    int32_t ticks = 0;
    for (int32_t i = 0; i < track.input_count; i++) {
        ticks += track.inputs[i].ticks;
    }
    return ticks;
}

Playback playback_start(const Replay *replay) {
    static const Replay empty = {.seed = DEFAULT_SEED};
    Playback playback = {.replay = replay ? replay : &empty};
    bool retry_was_held = false;
    for (int32_t i = 0; i < playback.replay->input_count; i++) {
        const HeldInput *held = &playback.replay->inputs[i];
        if (held->ticks == 0) {
            continue;
        }
        bool retry_is_held = held->input.buttons & BUTTON_RETRY;
        if (retry_is_held && !retry_was_held) {
            playback.last_retry = playback.length + 1;
        }
        retry_was_held = retry_is_held;
        playback.length += held->ticks;
    }
    for (int32_t player = 1; player < MAX_PLAYERS; player++) {
        int32_t length = track_length(replay_track(playback.replay, player));
        playback.length = length > playback.length ? length : playback.length;
    }
    return playback;
}

bool playback_finished(const Playback *playback) {
    return playback->tick >= playback->length;
}

bool playback_retry_ahead(const Playback *playback) {
    return playback->tick < playback->last_retry;
}

static Input next_on(Track track, TrackPlace *place) {
    for (; place->entry < track.input_count; *place = (TrackPlace){.entry = place->entry + 1}) {
        if (place->ticks_given < track.inputs[place->entry].ticks) {
            place->ticks_given++;
            return track.inputs[place->entry].input;
        }
    }
    return (Input){0};
}

Inputs playback_next_together(Playback *playback) {
    playback->tick += playback->tick < INT32_MAX;
    Inputs inputs;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        inputs.of[player] =
            next_on(replay_track(playback->replay, player), &playback->places[player]);
    }
    return inputs;
}

Input playback_next(Playback *playback) {
    return playback_next_together(playback).of[0];
}

static bool verify_level(Playback *playback, const World *world, Problems *problems) {
    const Replay *replay = playback->replay;
    bool due = !playback->level_verified && replay->has_level_hash;
    playback->level_verified = true;
    if (due && replay->level_hash != level_hash(world_level(world))) {
        problems_add(problems, SEVERITY_WARNING,
                     "from tick 0 the level differs from the one that this was recorded on");
        return false;
    }
    return true;
}

static bool verify_state(Playback *playback, const World *world, Problems *problems) {
    const Replay *replay = playback->replay;
    while (!playback->parted && playback->next_check < replay->check_count &&
           replay->checks[playback->next_check].tick <= playback->tick) {
        const HashCheck *check = &replay->checks[playback->next_check++];
        if (check->tick == playback->tick && check->hash != world_hash(world)) {
            playback->parted = true;
            problems_add(problems, SEVERITY_WARNING,
                         "at tick %d the state's hash differs from the recording's", check->tick);
            return false;
        }
    }
    return true;
}

bool playback_verify(Playback *playback, const World *world, Problems *problems) {
    if (playback->replay->rules_version != RULES_VERSION) {
        return true;
    }
    bool same_level = verify_level(playback, world, problems);
    return verify_state(playback, world, problems) && same_level;
}
