/* Every key of the editor, once: for the keyboard, the buttons' hints and the sheet of keys. */
#pragma once
#include "app/editor/widgets.h"

enum { WITH_CTRL = 1, WITH_SHIFT = 2, EITHER_SHIFT = 4, REPEATS = 8 };

typedef struct {
    SDL_Scancode key; /* SDL_SCANCODE_UNKNOWN in a row that only explains */
    int flags;
    const char *cap;
    const char *purpose; /* NULL keeps it off the sheet, where another row speaks for it */
    Action action;
} Shortcut;

/* The last one's cap is NULL. */
extern const Shortcut shortcuts[];

/* Each is NULL when there is none. */
const Shortcut *shortcut_for_key(const SDL_KeyboardEvent *event);
const char *shortcut_cap(Action action);
