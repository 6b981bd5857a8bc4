#include "app/editor/input.h"
#include "app/editor/actions.h"
#include "app/editor/cells.h"
#include "app/editor/fields.h"
#include "app/editor/gestures.h"
#include "app/editor/layout.h"
#include "app/editor/shortcuts.h"
#include "app/game.h"

/* In screen units: a tick of an arrow key, a notch of the wheel, and a tick of dragging. */
static const float key_pan = 6, wheel_pan = 32, edge_pan = 4;
static const float shift_hurry = 4;

void editor_settle(Editor *editor) {
    gesture_break_off(editor);
    if (!field_commit(editor)) {
        typing_end(&editor->typing);
    }
}

static void point(Editor *editor, int x, int y) {
    Game *game = editor->game;
    editor->pointer = window_pointer(&game->window, x, y, canvas_size(game->painter.canvas));
    editor->resting_ticks = 0;
    gesture_move(editor);
}

static void press(Editor *editor, Uint8 button) {
    if (editor->keys_shown) {
        editor->keys_shown = false;
        return;
    }
    if (editor->drag.gesture) {
        return;
    }
    /* Events come in batches, so what was last drawn may be out of date. */
    editor_lay_out(editor, canvas_size(editor->game->painter.canvas));
    const Widget *widget = widgets_at(&editor->widgets, editor->pointer);
    bool was_typing = editor->typing.text != NULL;
    if (!field_commit(editor)) {
        return;
    }
    if (widget && widget->action.run && button == SDL_BUTTON_LEFT) {
        audio_play_cue(editor->game->audio, CUE_MOVE);
        widget->action.run(editor, widget->action.argument);
    } else if (!was_typing && editor_points_at_map(editor)) {
        gesture_press(editor, button);
    }
}

static void turn_wheel(Editor *editor, const SDL_MouseWheelEvent *wheel) {
    bool pans = SDL_GetModState() & KMOD_SHIFT;
    float across = (pans ? (float)wheel->y : 0) - (float)wheel->x;
    lens_pan(&editor->lens, (Vec2){across * wheel_pan, 0});
    act_zoom(editor, pans ? 0 : wheel->y);
    gesture_move(editor);
}

/* False when the key is one for the editor, as Ctrl+S is. */
static bool type_key(Editor *editor, const SDL_KeyboardEvent *event) {
    SDL_Keycode key = event->keysym.sym;
    const Shortcut *shortcut = shortcut_for_key(event);
    if (shortcut && (shortcut->action.run == act_save || shortcut->action.run == act_play)) {
        return !field_commit(editor);
    }
    if (key == SDLK_RETURN || key == SDLK_KP_ENTER || key == SDLK_TAB) {
        field_commit(editor);
    } else if (key == SDLK_ESCAPE) {
        typing_end(&editor->typing);
    } else {
        typing_press(&editor->typing, event->keysym);
    }
    return true;
}

/* A key ends a drag, so that no gesture outlives the entity or the history that it works on. */
static void press_key(Editor *editor, const SDL_KeyboardEvent *event) {
    const Shortcut *shortcut = shortcut_for_key(event);
    if ((editor->typing.text && type_key(editor, event)) || !shortcut) {
        return;
    }
    bool escapes = shortcut->action.run == act_escape;
    bool breaks_off = editor->drag.gesture || editor->keys_shown;
    gesture_break_off(editor);
    if (shortcut->action.run != act_toggle_keys) {
        editor->keys_shown = false;
    }
    if (!escapes || !breaks_off) {
        shortcut->action.run(editor, shortcut->action.argument);
    }
}

bool editor_hear(Editor *editor, const SDL_Event *event) {
    switch (event->type) {
    case SDL_MOUSEMOTION:
        point(editor, event->motion.x, event->motion.y);
        return true;
    case SDL_MOUSEBUTTONDOWN:
        point(editor, event->button.x, event->button.y);
        press(editor, event->button.button);
        return true;
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == editor->drag.button) {
            gesture_release(editor);
        }
        return true;
    case SDL_MOUSEWHEEL:
        turn_wheel(editor, &event->wheel);
        return true;
    case SDL_KEYDOWN:
        press_key(editor, &event->key);
        return true;
    case SDL_TEXTINPUT:
        if (editor->typing.text) {
            typing_insert(&editor->typing, event->text.text);
        }
        return true;
    default:
        return false;
    }
}

static float beyond(float at, float first, float length) {
    return at < first ? -1.0F : at > first + length ? 1.0F : 0.0F;
}

void editor_drift(Editor *editor) {
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    Box frame = editor->lens.frame;
    float speed = SDL_GetModState() & KMOD_SHIFT ? shift_hurry * key_pan : key_pan;
    Vec2 by = {0};
    if (!editor->typing.text) {
        by.x = speed * (float)(held[SDL_SCANCODE_LEFT] - held[SDL_SCANCODE_RIGHT]);
        by.y = speed * (float)(held[SDL_SCANCODE_UP] - held[SDL_SCANCODE_DOWN]);
    }
    if (editor->drag.gesture && editor->drag.gesture != &panning) {
        by.x -= edge_pan * beyond(editor->pointer.x, frame.x, frame.w);
        by.y -= edge_pan * beyond(editor->pointer.y, frame.y, frame.h);
    }
    lens_pan(&editor->lens, by);
    /* A side that is being dragged out may take the view past the level. */
    if (editor->drag.gesture != &resizing) {
        lens_confine(&editor->lens, cells_of(editor->document));
    }
    gesture_move(editor);
}
