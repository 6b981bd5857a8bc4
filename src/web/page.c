#include "web/page.h"
#include "app/editor/editor.h"

Game *page_open(bool narrate) {
    /* The browser paces the frames. SDL would imitate vsync with a loop that spins. */
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "0");
    Game *game = game_open(&(PlayOptions){.narrate = narrate, .in_page = true}, real_clock());
    if (game) {
        /* No page may start in full screen. */
        game->settings.full_screen = false;
    }
    return game;
}

bool page_step(Game *game) {
    game_step(game);
    return game->running;
}

void page_save(Game *game) {
    for (Slot *slot = game->progress.slots; slot < game->progress.slots + SLOT_COUNT; slot++) {
        if (slot->keeper.unwritten) {
            slot_write(slot);
        }
    }
    if (game->local_store.keeper.unwritten) {
        keeper_write(&game->local_store.keeper, &game->local_store.file);
    }
}

bool page_has_unsaved_level(const Game *game) {
    return game->editor && !game->editor->finished && document_is_dirty(game->editor->document);
}

void page_tell_of_storage(Game *game, const char *trouble) {
    if (*trouble) {
        toasts_warn(&game->toasts, "Not saved in this browser", trouble);
    } else {
        toasts_reassure(&game->toasts, "Saved after all", "Nothing was lost.");
    }
}

bool page_play(Game *game, const char *path) {
    if (game->editor) {
        fprintf(stderr, "%s: leave the editor first, then drop it again\n", path);
        return false;
    }
    Course course = {.origin = ORIGIN_SHELF};
    if (!course_open(&course, path)) {
        course_close(&course);
        return false;
    }
    /* The screens may be showing the course that this one replaces. */
    screens_clear(&game->screens);
    course_close(&game->own);
    game->own = course;
    screens_arrive(&game->screens, (Place){&play_screen, NULL, &game->own});
    return true;
}

bool page_wants_full_screen(const Game *game) {
    return game->settings.full_screen;
}

void page_note_full_screen(Game *game, bool full_screen) {
    game->settings.full_screen = full_screen;
}
