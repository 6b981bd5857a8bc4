/* The keyboard: what each key means in its two layouts, and which are down. */
#pragma once
#include "app/grip.h"
#include <SDL.h>

/* At rest when zeroed. */
typedef struct {
    uint64_t down; /* a bit for each binding */
} Keyboard;

Touch keyboard_handle(Keyboard *keyboard, const SDL_KeyboardEvent *event);
Controls keyboard_held(const Keyboard *keyboard, Grip grip);

/* What is printed on a layout's key for a control, of the keys that this grip hears. NULL when it
 * has none. The text lasts until the next call. */
const char *keyboard_key_name(Grip layout, Grip grip, Controls control);
