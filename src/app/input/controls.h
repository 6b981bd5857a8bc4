/* What the player can ask for, whatever it is pressed on. */
#pragma once
#include "pecking/sim/input.h"
#include <stdbool.h>

/* A set of the simulation's Buttons and of these, which it never hears. */
typedef uint32_t Controls;
enum {
    CONTROL_REWIND = 1 << 16,
    CONTROL_CONFIRM = 1 << 17,
    CONTROL_BACK = 1 << 18,
    CONTROL_PAUSE = 1 << 19,
    CONTROL_FULL_SCREEN = 1 << 20,
    CONTROL_AIM = 1 << 21, /* never pressed: it only has a name, for prompts */
    CONTROL_DIRECTIONS = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN,
};

static inline bool input_has_look(Input input) {
    return input.look_x != 0 || input.look_y != 0;
}
