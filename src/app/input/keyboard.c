#include "app/input/keyboard.h"
#include "app/input/verbs.h"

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

static DeviceEvent event_of(const Bindings *bindings, Binding key) {
    Bindings in_menus = bindings_in_menus(bindings);
    Controls own = menu_control(SET_ARROWS, key);
    DeviceEvent heard = {.pressed = own ? own : control_of(&in_menus, key),
                         .played = control_of(bindings, key),
                         .binding = key};
    heard.pressed |= heard.pressed & BUTTON_JUMP ? CONTROL_CONFIRM : 0;
    if (heard.pressed || heard.played) {
        Grip source = source_of(heard.played ? bindings : &in_menus, key);
        heard.kind = DEVICE_KEY;
        heard.source = source ? source : GRIP_KEYBOARD;
    }
    return heard;
}

DeviceEvent keyboard_handle(Keyboard *keyboard, const Bindings *bindings,
                            const SDL_KeyboardEvent *event) {
    Binding key = (Binding)event->keysym.scancode;
    bool down = event->state == SDL_PRESSED;
    if (event->repeat || key >= KEY_LIMIT) {
        return (DeviceEvent){0};
    }
    if (down && key == SDL_SCANCODE_RETURN && event->keysym.mod & KMOD_ALT) {
        return (DeviceEvent){
            .kind = DEVICE_KEY, .source = GRIP_KEYBOARD, .pressed = CONTROL_FULL_SCREEN};
    }
    keyboard->down[key] = down;
    return down ? event_of(bindings, key) : (DeviceEvent){0};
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
