#include "app/keyboard.h"

enum { ARROWS = GRIP_ARROWS, WASD = GRIP_WASD, EITHER = GRIP_KEYBOARD };

/* Keys are bound by position. A prompt names the first key of its layout that has the control. */
static const struct {
    SDL_Scancode key;
    Controls controls;
    Grip layouts;
} bindings[] = {
    {SDL_SCANCODE_LEFT, BUTTON_LEFT, ARROWS},
    {SDL_SCANCODE_RIGHT, BUTTON_RIGHT, ARROWS},
    {SDL_SCANCODE_UP, BUTTON_UP, ARROWS},
    {SDL_SCANCODE_DOWN, BUTTON_DOWN, ARROWS},
    {SDL_SCANCODE_A, BUTTON_LEFT, WASD},
    {SDL_SCANCODE_D, BUTTON_RIGHT, WASD},
    {SDL_SCANCODE_W, BUTTON_UP, WASD},
    {SDL_SCANCODE_S, BUTTON_DOWN, WASD},
    {SDL_SCANCODE_RETURN, CONTROL_CONFIRM, EITHER},
    {SDL_SCANCODE_KP_ENTER, CONTROL_CONFIRM, EITHER},
    {SDL_SCANCODE_SPACE, BUTTON_JUMP | CONTROL_CONFIRM, EITHER},
    {SDL_SCANCODE_Z, BUTTON_JUMP | CONTROL_CONFIRM, ARROWS},
    {SDL_SCANCODE_X, BUTTON_TOWER, ARROWS},
    {SDL_SCANCODE_E, BUTTON_TOWER, WASD},
    {SDL_SCANCODE_1, BUTTON_TOWER, EITHER},
    {SDL_SCANCODE_2, BUTTON_BRIDGE, EITHER},
    {SDL_SCANCODE_3, BUTTON_BALL, EITHER},
    {SDL_SCANCODE_4, BUTTON_KITE, EITHER},
    {SDL_SCANCODE_5, BUTTON_GIANT, EITHER},
    {SDL_SCANCODE_C, BUTTON_PECK, ARROWS},
    {SDL_SCANCODE_G, BUTTON_PECK, WASD},
    /* Beside the arrows, to keep two players' hands apart. */
    {SDL_SCANCODE_COMMA, BUTTON_JUMP, ARROWS},
    {SDL_SCANCODE_PERIOD, BUTTON_TOWER, ARROWS},
    {SDL_SCANCODE_SLASH, BUTTON_PECK, ARROWS},
    {SDL_SCANCODE_V, BUTTON_DROP, ARROWS},
    {SDL_SCANCODE_Q, BUTTON_DROP, WASD},
    {SDL_SCANCODE_F, CONTROL_REWIND, EITHER},
    {SDL_SCANCODE_BACKSPACE, CONTROL_REWIND, EITHER},
    {SDL_SCANCODE_TAB, BUTTON_SWITCH, EITHER},
    {SDL_SCANCODE_R, BUTTON_RETRY, EITHER},
    {SDL_SCANCODE_ESCAPE, CONTROL_PAUSE | CONTROL_BACK, EITHER},
    {SDL_SCANCODE_F11, CONTROL_FULL_SCREEN, EITHER},
};

Touch keyboard_handle(Keyboard *keyboard, const SDL_KeyboardEvent *event) {
    bool down = event->state == SDL_PRESSED;
    if (event->repeat) {
        return (Touch){0};
    }
    if (down && event->keysym.scancode == SDL_SCANCODE_RETURN && event->keysym.mod & KMOD_ALT) {
        return (Touch){TOUCH_KEY, EITHER, CONTROL_FULL_SCREEN};
    }
    for (size_t i = 0; i < SDL_arraysize(bindings); i++) {
        if (bindings[i].key != event->keysym.scancode) {
            continue;
        }
        if (down) {
            keyboard->down |= UINT64_C(1) << i;
            return (Touch){TOUCH_KEY, bindings[i].layouts, bindings[i].controls};
        }
        keyboard->down &= ~(UINT64_C(1) << i);
    }
    return (Touch){0};
}

Controls keyboard_held(const Keyboard *keyboard, Grip grip) {
    Controls held = 0;
    for (size_t i = 0; i < SDL_arraysize(bindings); i++) {
        if (keyboard->down >> i & 1 && grip_hears(grip, bindings[i].layouts)) {
            held |= bindings[i].controls;
        }
    }
    return held;
}

static const char *key_name(SDL_Scancode key) {
    switch (key) {
    case SDL_SCANCODE_RETURN:
        return "Enter";
    case SDL_SCANCODE_ESCAPE:
        return "Esc";
    case SDL_SCANCODE_LEFT:
        return "←";
    case SDL_SCANCODE_RIGHT:
        return "→";
    case SDL_SCANCODE_UP:
        return "↑";
    case SDL_SCANCODE_DOWN:
        return "↓";
    default:
        return SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    }
}

const char *keyboard_key_name(Grip layout, Grip grip, Controls control) {
    for (size_t i = 0; i < SDL_arraysize(bindings); i++) {
        Grip layouts = bindings[i].layouts;
        if (bindings[i].controls & control && layouts & layout && grip_hears(grip, layouts)) {
            return key_name(bindings[i].key);
        }
    }
    return NULL;
}
