#include "app/input/verbs.h"
#include <SDL.h>

static const struct {
    Controls control;
    const char *title;
} verbs[VERB_COUNT + 1] = {
    [VERB_LEFT] = {BUTTON_LEFT, "Left"},
    [VERB_RIGHT] = {BUTTON_RIGHT, "Right"},
    [VERB_UP] = {BUTTON_UP, "Up"},
    [VERB_DOWN] = {BUTTON_DOWN, "Down"},
    [VERB_JUMP] = {BUTTON_JUMP, "Jump"},
    [VERB_PECK] = {BUTTON_PECK, "Peck"},
    [VERB_DROP] = {BUTTON_DROP, "Drop a hen"},
    [VERB_SWITCH] = {BUTTON_SWITCH, "Switch leader"},
    [VERB_TOWER] = {BUTTON_TOWER, "Tower"},
    [VERB_BRIDGE] = {BUTTON_BRIDGE, "Bridge"},
    [VERB_BALL] = {BUTTON_BALL, "Ball"},
    [VERB_KITE] = {BUTTON_KITE, "Kite"},
    [VERB_GIANT] = {BUTTON_GIANT, "Giant Chicken"},
    [VERB_REWIND] = {CONTROL_REWIND, "Rewind"},
    [VERB_RETRY] = {BUTTON_RETRY, "Retry"},
};

static const struct {
    Controls controls;
    Binding key, button;
} menus_own[] = {
    {BUTTON_LEFT, SDL_SCANCODE_LEFT, PAD_LEFT},
    {BUTTON_RIGHT, SDL_SCANCODE_RIGHT, PAD_RIGHT},
    {BUTTON_UP, SDL_SCANCODE_UP, PAD_UP},
    {BUTTON_DOWN, SDL_SCANCODE_DOWN, PAD_DOWN},
    {CONTROL_CONFIRM, SDL_SCANCODE_RETURN, PAD_A},
    {CONTROL_CONFIRM, SDL_SCANCODE_KP_ENTER, UNBOUND},
    {CONTROL_PAUSE | CONTROL_BACK, SDL_SCANCODE_ESCAPE, UNBOUND},
    {CONTROL_BACK, UNBOUND, PAD_B},
    {CONTROL_PAUSE | CONTROL_CONFIRM, UNBOUND, PAD_START},
    {CONTROL_FULL_SCREEN, SDL_SCANCODE_F11, UNBOUND},
};

Controls verb_control(Verb verb) {
    return verbs[verb].control;
}

Verb verb_of_control(Controls control) {
    Verb verb = 0;
    while (verb < VERB_COUNT && verbs[verb].control != control) {
        verb++;
    }
    return verb;
}

const char *verb_title(Verb verb) {
    return verbs[verb].title;
}

static Binding own_binding(size_t row, ControlSet set) {
    return set == SET_PAD ? menus_own[row].button : menus_own[row].key;
}

Controls menu_control(ControlSet set, Binding binding) {
    for (size_t row = 0; binding != UNBOUND && row < SDL_arraysize(menus_own); row++) {
        if (own_binding(row, set) == binding) {
            return menus_own[row].controls;
        }
    }
    return 0;
}

Binding menu_binding(ControlSet set, Controls control) {
    for (size_t row = 0; row < SDL_arraysize(menus_own); row++) {
        if (menus_own[row].controls & control && own_binding(row, set) != UNBOUND) {
            return own_binding(row, set);
        }
    }
    return UNBOUND;
}

Bindings bindings_in_menus(const Bindings *bindings) {
    Bindings heard = *bindings;
    for (ControlSet set = 0; set < SET_COUNT; set++) {
        for (size_t row = 0; row < SDL_arraysize(menus_own); row++) {
            bindings_remove(&heard, set, own_binding(row, set));
        }
        if (heard.of[set][VERB_TOWER][0] == UNBOUND) {
            bindings_add(&heard, set, VERB_TOWER, default_bindings.of[set][VERB_TOWER][0]);
        }
    }
    return heard;
}
