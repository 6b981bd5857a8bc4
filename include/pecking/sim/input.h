/* All that the simulation hears from outside in one tick, from keys, a pad or a replay alike. */
#pragma once
#include <stdint.h>

typedef enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_UP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    BUTTON_JUMP = 1 << 4,
    BUTTON_TOWER = 1 << 5,
    BUTTON_SWITCH = 1 << 6,
    BUTTON_RETRY = 1 << 7,
} Button;

typedef struct {
    uint16_t buttons;      /* those held now; the simulation finds the presses itself */
    int8_t look_x, look_y; /* -127 to 127; moves only the camera */
} Input;
