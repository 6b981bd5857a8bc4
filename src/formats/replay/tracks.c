/* Every player alike, though the first is kept apart from the others. */
#include "formats/replay/parts.h"
#include <stdlib.h>

Track replay_track(const Replay *replay, int32_t player) {
    return player == 0 ? (Track){replay->inputs, replay->input_count} : replay->others[player - 1];
}

void replay_keep_track(Replay *replay, int32_t player, Track track) {
    if (player == 0) {
        replay->inputs = track.inputs;
        replay->input_count = track.input_count;
    } else {
        replay->others[player - 1] = track;
    }
}

static bool is_idle(Track track) {
    for (int32_t i = 0; i < track.input_count; i++) {
        Input input = track.inputs[i].input;
        if (input.buttons || input.look_x || input.look_y) {
            return false;
        }
    }
    return true;
}

int32_t replay_player_count(const Replay *replay) {
    int32_t count = MAX_PLAYERS;
    while (count > 1 && is_idle(replay_track(replay, count - 1))) {
        count--;
    }
    return count;
}

void replay_free_lists(Replay *replay) {
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        free(replay_track(replay, player).inputs);
    }
    free(replay->checks);
}
