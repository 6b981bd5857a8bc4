/* The keyboard: which keys are down, and what they mean in its two sets. */
#pragma once
#include "app/input/grip.h"
#include <SDL.h>

/* At rest when zeroed. */
typedef struct {
    bool down[KEY_LIMIT];
} Keyboard;

DeviceEvent keyboard_handle(Keyboard *keyboard, const Bindings *bindings,
                            const SDL_KeyboardEvent *event);
Controls keyboard_held(const Keyboard *keyboard, const Bindings *bindings, Grip grip);

/* A set's first key for a verb, of the keys that this grip hears; failing that, the other set's.
 * UNBOUND when there is none. */
Binding keyboard_key_for(const Bindings *bindings, ControlSet set, Grip grip, Verb verb);
