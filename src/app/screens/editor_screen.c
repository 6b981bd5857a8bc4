/* The window onto the game's open editor. */
#include "app/editor/actions.h"
#include "app/editor/cells.h"
#include "app/editor/drawing.h"
#include "app/editor/gestures.h"
#include "app/editor/input.h"
#include "app/editor/layout.h"
#include "app/editor/narration.h"
#include "app/game.h"
#include "pecking/sim/observe.h"

/* A level that would be smaller than this if it were all in view opens at its first start. */
static const float least_first_zoom = 0.4F, working_zoom = 0.625F;

static void take_first_look(Editor *editor) {
    lens_fit(&editor->lens, cells_of(editor->document));
    for (int32_t i = 0;
         i < document_entity_count(editor->document) && editor->lens.zoom < least_first_zoom; i++) {
        const Entity *entity = document_entity(editor->document, i);
        if (entity && (entity->type == ENTITY_LEADER || entity->type == ENTITY_TEAM)) {
            editor->lens.zoom = working_zoom;
            lens_look_at(&editor->lens, (SDL_Point){entity->x + 12, entity->y - 4});
        }
    }
}

static bool editor_screen_open(Screen *screen) {
    Game *game = screen->game;
    Editor *editor = game->editor;
    editor->narrated_layout = 0;
    /* All the time: started by a click, it would miss what is typed before that click is heard. */
    SDL_StartTextInput();
    window_show_level_name(&game->window, editor_file_name(editor));
    audio_play_music(game->audio, MUSIC_NONE);
    return true;
}

static void editor_screen_close(Screen *screen) {
    Game *game = screen->game;
    SDL_StopTextInput();
    if (game->editor->finished) {
        editor_close(game->editor);
        game->editor = NULL;
    }
}

static bool editor_screen_hear(Screen *screen, const SDL_Event *event) {
    return editor_hear(screen->game->editor, event);
}

/* Only a pad gets here. */
static void editor_screen_back(Screen *screen) {
    editor_settle(screen->game->editor);
    act_leave(screen->game->editor, 0);
}

static void editor_screen_interrupt(Screen *screen) {
    gesture_break_off(screen->game->editor);
}

static void editor_screen_tick(Screen *screen) {
    Editor *editor = screen->game->editor;
    editor->notice.ticks_left = SDL_max(editor->notice.ticks_left - 1, 0);
    editor->resting_ticks = screen->covered ? 0 : editor->resting_ticks + 1;
    if (!screen->covered) {
        editor_drift(editor);
    }
}

static void editor_screen_lay_out(Screen *screen, Vec2 canvas, float blend) {
    (void)blend;
    Editor *editor = screen->game->editor;
    if (!editor->drag.gesture) {
        proofreader_update(&editor->proofreader, editor->document);
    }
    editor_lay_out(editor, canvas);
    if (editor->lens.zoom == 0) {
        take_first_look(editor);
    }
}

static bool update_reach(Editor *editor) {
    if (editor->reach_form == NO_REACH) {
        return true;
    }
    Form form = (Form)editor->reach_form;
    int32_t followers = SDL_max(editor->flock - 1, form_followers_needed(form));
    const Reach *had = &editor->reach;
    return (had->count > 0 && had->form == form && had->followers == followers) ||
           reach_measure(&editor->reach, form, followers) || SDL_OutOfMemory() == 0;
}

static void editor_screen_draw(Screen *screen, float blend) {
    Editor *editor = screen->game->editor;
    const Painter *painter = &screen->game->painter;
    if (!preview_update(&editor->preview, editor->document, &editor->lens, painter) ||
        !update_reach(editor)) {
        game_fail(screen->game);
        return;
    }
    preview_draw(&editor->preview, &editor->lens, painter->canvas);
    draw_overlays(editor, painter);
    if (!screen->covered) {
        draw_cursor(editor, painter);
        draw_reach(editor, painter);
        narrate_editor(editor);
    }
    draw_widgets(editor, painter, screen_seconds(screen, blend));
    draw_hints(editor, painter);
}

const ScreenKind editor_screen = {
    .name = "editor",
    .size = sizeof(Screen),
    .open = editor_screen_open,
    .close = editor_screen_close,
    .hear = editor_screen_hear,
    .back = editor_screen_back,
    .interrupt = editor_screen_interrupt,
    .tick = editor_screen_tick,
    .lay_out = editor_screen_lay_out,
    .draw = editor_screen_draw,
};
