/* The ways out of the editor: into a trial run, and for good. */
#include "app/editor/actions.h"
#include "app/editor/cells.h"
#include "app/editor/input.h"
#include "app/editor/teams.h"
#include "app/game.h"
#include "pecking/sim/placing.h"

/* NULL when it has shown why there is none. */
static Level *playable_level(Editor *editor) {
    Problems problems = {0};
    Level *level = document_build(editor->document, &problems);
    if (!level) {
        editor_tell(editor, true, "Mend the errors first. Click one to go to it");
    }
    return level;
}

static void start_trial(Editor *editor, Level *level) {
    course_close(&editor->trial);
    editor->trial.origin = ORIGIN_EDITOR;
    if (course_adopt(&editor->trial, level, editor->path)) {
        screens_fade_to(&editor->game->screens, (Place){&play_screen, NULL, &editor->trial});
    }
}

void act_play(Editor *editor, int unused) {
    (void)unused;
    Level *level = playable_level(editor);
    if (level) {
        start_trial(editor, level);
    }
}

static Level *starting_at(const Level *level, SDL_Point cell, int32_t hens) {
    return level->mode == MODE_BRAWL ? arena_starting_at(level, cell, hens)
                                     : level_starting_at(level, cell.x, cell.y, hens);
}

void act_play_here(Editor *editor, int unused) {
    (void)unused;
    if (!editor_points_at_map(editor)) {
        act_choose_tool(editor,
                        (int)(editor->tool == TOOL_PLAY ? editor->tool_before_play : TOOL_PLAY));
        return;
    }
    if (editor->tool == TOOL_PLAY) {
        editor->tool = editor->tool_before_play;
    }
    SDL_Point cell = standing_cell(editor->document, editor_cursor(editor));
    Level *level = playable_level(editor);
    Level *moved = level ? starting_at(level, cell, editor->flock) : NULL;
    if (moved) {
        start_trial(editor, moved);
    } else if (level) {
        editor_tell(editor, true, "Point at an open cell of the level to play from there");
    }
    level_destroy(level);
}

void editor_finish(Editor *editor) {
    Game *game = editor->game;
    editor->finished = true;
    if (editor->quitting || !editor->from_title) {
        game->running = false;
    } else {
        screens_fade_to(&game->screens, (Place){&title_screen, &own_levels_screen, NULL});
    }
}

void act_leave(Editor *editor, int unused) {
    (void)unused;
    editor->quitting = false;
    if (document_is_dirty(editor->document)) {
        screens_push(&editor->game->screens, &unsaved_screen, NULL);
    } else {
        editor_finish(editor);
    }
}

void act_escape(Editor *editor, int unused) {
    if (editor->tool == TOOL_PLAY) {
        editor->tool = editor->tool_before_play;
    } else if (editor->selected != NO_ENTITY) {
        act_deselect(editor, unused);
    } else {
        act_leave(editor, unused);
    }
}

bool editor_asks_before_quitting(Editor *editor) {
    ScreenStack *screens = &editor->game->screens;
    editor_settle(editor);
    if (editor->finished || !document_is_dirty(editor->document)) {
        return false;
    }
    editor->quitting = true;
    Place question = {&editor_screen, &unsaved_screen, NULL};
    if (screens_top(screens)->kind == &editor_screen && !screens_are_leaving(screens)) {
        screens_push(screens, question.top, NULL);
    } else if (screens_top(screens)->kind != question.top) {
        screens_fade_to(screens, question);
    }
    return true;
}
