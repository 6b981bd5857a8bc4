/* What goes on under every screen: time played, writes that are due, and the toasts' clock. */
#include "app/game.h"

/* A longer frame is a computer asleep, or a window being dragged. */
#define LONGEST_FRAME (NANOSECONDS_PER_SECOND / 4)

/* On the map or in one of its levels, and not paused. */
static bool is_on_campaign_time(const Game *game) {
    const Screen *bottom = game->screens.items[0];
    if (bottom->kind != &play_screen) {
        return bottom->kind == &map_screen;
    }
    return bottom->course->world_name &&
           (!bottom->covered || screens_top(&game->screens)->kind == &results_screen);
}

static void advance_toasts(Game *game, int64_t elapsed) {
    const Toast *toast = toasts_advance(&game->toasts, (float)elapsed / NANOSECONDS_PER_SECOND);
    if (toast) {
        audio_play_cue(game->audio, toast->kind == TOAST_ACHIEVEMENT ? CUE_ACHIEVEMENT : CUE_BACK);
        narrator_forget(&game->narrator, TOPIC_TOAST);
        narrate(&game->narrator, TOPIC_TOAST, "%s", toast->heading);
    }
}

void game_upkeep(Game *game, int64_t elapsed) {
    elapsed = SDL_min(elapsed, LONGEST_FRAME);
    if (is_on_campaign_time(game)) {
        slot_add_time(&game->progress.slots[game->progress.current], elapsed);
    }
    bool busy = screens_top(&game->screens)->kind == &play_screen;
    progress_tend(&game->progress, game->pacer.last_frame, busy);
    local_store_tend(&game->local_store, game->pacer.last_frame, busy);
    bests_tend(&game->drive.bests, game->pacer.last_frame);
    advance_toasts(game, elapsed);
}
