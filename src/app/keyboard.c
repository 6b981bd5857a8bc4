#include "app/keyboard.h"
#include "app/verbs.h"

_Static_assert((int)KEY_LIMIT == (int)SDL_NUM_SCANCODES && (int)KEY_F11 == (int)SDL_SCANCODE_F11,
               "a key's Binding is its scancode");

/* The sets that have this key. */
static Grip source_of(const Bindings *bindings, Binding key) {
    return (bindings_verb(bindings, SET_ARROWS, key) != VERB_COUNT ? GRIP_ARROWS : 0U) |
           (bindings_verb(bindings, SET_WASD, key) != VERB_COUNT ? GRIP_WASD : 0U);
}

static Controls control_of(const Bindings *bindings, Binding key) {
    return verb_control(bindings_verb(bindings, SET_ARROWS, key)) |
           verb_control(bindings_verb(bindings, SET_WASD, key));
}

static Touch touch_of(const Bindings *bindings, Binding key) {
    Bindings in_menus = bindings_in_menus(bindings);
    Controls own = menu_control(SET_ARROWS, key);
    Touch touch = {.pressed = own ? own : control_of(&in_menus, key),
                   .played = control_of(bindings, key),
                   .binding = key};
    touch.pressed |= touch.pressed & BUTTON_JUMP ? CONTROL_CONFIRM : 0;
    if (touch.pressed || touch.played) {
        Grip source = source_of(touch.played ? bindings : &in_menus, key);
        touch.kind = TOUCH_KEY;
        touch.source = source ? source : GRIP_KEYBOARD;
    }
    return touch;
}

Touch keyboard_handle(Keyboard *keyboard, const Bindings *bindings,
                      const SDL_KeyboardEvent *event) {
    Binding key = (Binding)event->keysym.scancode;
    bool down = event->state == SDL_PRESSED;
    if (event->repeat || key >= KEY_LIMIT) {
        return (Touch){0};
    }
    if (down && key == SDL_SCANCODE_RETURN && event->keysym.mod & KMOD_ALT) {
        return (Touch){.kind = TOUCH_KEY, .source = GRIP_KEYBOARD, .pressed = CONTROL_FULL_SCREEN};
    }
    keyboard->down[key] = down;
    return down ? touch_of(bindings, key) : (Touch){0};
}

Controls keyboard_held(const Keyboard *keyboard, const Bindings *bindings, Grip grip) {
    Controls held = 0;
    for (int key = FIRST_KEY; key < KEY_LIMIT; key++) {
        if (keyboard->down[key] && grip_hears(grip, source_of(bindings, (Binding)key))) {
            held |= control_of(bindings, (Binding)key);
        }
    }
    return held;
}

static Binding first_heard(const Bindings *bindings, ControlSet set, Grip grip, Verb verb) {
    for (int i = 0; i < MOST_BINDINGS; i++) {
        Binding key = bindings->of[set][verb][i];
        if (grip_hears(grip, source_of(bindings, key))) {
            return key;
        }
    }
    return UNBOUND;
}

Binding keyboard_key_for(const Bindings *bindings, ControlSet set, Grip grip, Verb verb) {
    Binding key = first_heard(bindings, set, grip, verb);
    return key ? key : first_heard(bindings, set == SET_ARROWS ? SET_WASD : SET_ARROWS, grip, verb);
}
