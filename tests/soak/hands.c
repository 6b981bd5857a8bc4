#include "soak/hands.h"

#define KEY(name) SDL_SCANCODE_##name
#define ANY_OF(table, dice) ((table)[roll(dice, 0, (int32_t)SDL_arraysize(table) - 1)])

static void send(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
}

static void set_key(Hands *hands, SDL_Scancode key, bool down, Uint16 modifiers) {
    if (hands->held[key] != down) {
        hands->held[key] = down;
        send((SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                 .state = down ? SDL_PRESSED : SDL_RELEASED,
                                 .keysym = {.scancode = key,
                                            .sym = SDL_GetKeyFromScancode(key),
                                            .mod = modifiers}}});
    }
}

static void tap(Hands *hands, SDL_Scancode key, Uint16 modifiers) {
    set_key(hands, key, false, modifiers);
    set_key(hands, key, true, modifiers);
    set_key(hands, key, false, modifiers);
}

/* Sometimes past the window's edge, as in a drag. */
static void move_pointer(Hands *hands, const Game *game) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(game->window.handle, &width, &height);
    hands->pointer.x = roll(&hands->dice, -2, width + 2);
    hands->pointer.y = roll(&hands->dice, -2, height + 2);
    send_pointer(hands->pointer.x, hands->pointer.y);
}

/* Releases the button that is down, or else presses this one. */
static void work_mouse_button(Hands *hands, Uint8 button) {
    bool was_down = hands->mouse_button != 0;
    send((SDL_Event){.button = {.type = was_down ? SDL_MOUSEBUTTONUP : SDL_MOUSEBUTTONDOWN,
                                .button = was_down ? hands->mouse_button : button,
                                .x = hands->pointer.x,
                                .y = hands->pointer.y}});
    hands->mouse_button = was_down ? 0 : button;
}

static void unplug_pad(Hands *hands) {
    SDL_JoystickClose(hands->pad);
    assert_int_equal(SDL_JoystickDetachVirtual(0), 0);
    hands->pad = NULL;
}

static void work_pad(Hands *hands) {
    Dice *dice = &hands->dice;
    if (!hands->pad) {
        hands->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                                SDL_CONTROLLER_AXIS_MAX,
                                                                SDL_CONTROLLER_BUTTON_MAX, 0));
        assert_non_null(hands->pad);
    } else if (one_in(dice, 40)) {
        unplug_pad(hands);
    } else if (one_in(dice, 2)) {
        /* The sticks only: a trigger left down would rewind for ever. */
        int axis = roll(dice, 0, SDL_CONTROLLER_AXIS_RIGHTY);
        int32_t tilt = one_in(dice, 3) ? roll(dice, INT16_MIN, INT16_MAX) : 0;
        SDL_JoystickSetVirtualAxis(hands->pad, axis, (Sint16)tilt);
    } else {
        int pressed = roll(dice, 0, SDL_CONTROLLER_BUTTON_MAX - 1);
        for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++) {
            SDL_JoystickSetVirtualButton(hands->pad, button, button == pressed);
        }
    }
}

/* The mean ticks for which a verb's key stays up and down. Leaning right gets a flock somewhere. */
static const struct {
    int32_t up, down;
} rhythms[VERB_COUNT] = {
    [VERB_LEFT] = {150, 25},  [VERB_RIGHT] = {25, 70},    [VERB_UP] = {300, 30},
    [VERB_DOWN] = {200, 15},  [VERB_JUMP] = {20, 15},     [VERB_PECK] = {90, 25},
    [VERB_DROP] = {400, 8},   [VERB_SWITCH] = {300, 4},   [VERB_TOWER] = {200, 10},
    [VERB_BRIDGE] = {400, 4}, [VERB_BALL] = {400, 4},     [VERB_KITE] = {400, 4},
    [VERB_GIANT] = {400, 4},  [VERB_REWIND] = {1200, 25}, [VERB_RETRY] = {600, 30},
};

static void play(Hands *hands, const Game *game) {
    Dice *dice = &hands->dice;
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        SDL_Scancode key = (SDL_Scancode)game->settings.bindings.of[SET_ARROWS][verb][0];
        if (one_in(dice, hands->held[key] ? rhythms[verb].down : rhythms[verb].up)) {
            set_key(hands, key, !hands->held[key], KMOD_NONE);
        }
    }
    if (one_in(dice, 1500)) {
        tap(hands, KEY(ESCAPE), KMOD_NONE);
    }
}

static void browse(Hands *hands) {
    static const SDL_Scancode keys[] = {KEY(LEFT), KEY(RIGHT), KEY(RIGHT),  KEY(UP),    KEY(DOWN),
                                        KEY(DOWN), KEY(DOWN),  KEY(RETURN), KEY(RETURN)};
    if (one_in(&hands->dice, 8)) {
        tap(hands, one_in(&hands->dice, 25) ? KEY(ESCAPE) : ANY_OF(keys, &hands->dice), KMOD_NONE);
    }
}

static void tap_any_key(Hands *hands) {
    static const Uint16 modifiers[] = {KMOD_NONE, KMOD_NONE, KMOD_NONE, KMOD_LCTRL, KMOD_LSHIFT};
    SDL_Scancode key = (SDL_Scancode)roll(&hands->dice, KEY(A), KEY(UP));
    tap(hands, key, ANY_OF(modifiers, &hands->dice));
}

static void type_text(Hands *hands) {
    static const char *const texts[] = {"7", "-1", "0.5", "gate", "%s%n", "\"\\", "\u00e9\u20ac"};
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, ANY_OF(texts, &hands->dice), sizeof event.text.text);
    send(event);
}

static void fidget(Hands *hands, const Game *game) {
    static const Uint8 buttons[] = {SDL_BUTTON_LEFT, SDL_BUTTON_LEFT,  SDL_BUTTON_LEFT,
                                    SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
    Dice *dice = &hands->dice;
    int32_t whim = roll(dice, 0, 99);
    if (whim < 35) {
        move_pointer(hands, game);
    } else if (whim < 65) {
        work_mouse_button(hands, ANY_OF(buttons, dice));
    } else if (whim < 80) {
        tap_any_key(hands);
    } else if (whim < 90) {
        work_pad(hands);
    } else if (whim < 95) {
        type_text(hands);
    } else if (whim < 99) {
        send((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = roll(dice, -2, 2)}});
    } else {
        send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
        send_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    }
}

void hands_stir(Hands *hands, const Game *game) {
    const Screen *top = screens_top(&game->screens);
    if (top->menu.count > 0) {
        browse(hands);
    } else if (top->kind != &editor_screen) {
        play(hands, game);
    }
    if (one_in(&hands->dice, top->kind == &editor_screen ? 2 : 30)) {
        fidget(hands, game);
    }
}

void hands_let_go(Hands *hands) {
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) {
        set_key(hands, (SDL_Scancode)key, false, KMOD_NONE);
    }
    if (hands->mouse_button) {
        work_mouse_button(hands, 0);
    }
    if (hands->pad) {
        unplug_pad(hands);
    }
}
