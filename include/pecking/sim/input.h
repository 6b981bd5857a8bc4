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
    BUTTON_BRIDGE = 1 << 8,
    BUTTON_BALL = 1 << 9,
    BUTTON_KITE = 1 << 10,
    BUTTON_GIANT = 1 << 11,
    BUTTON_DROP = 1 << 12,
    BUTTON_PECK = 1 << 13,
} Button;

enum { LOOK_MAX = 127 };

typedef struct {
    uint16_t buttons; /* those held now; the simulation finds the presses itself */
    /* Where to aim, from the leader: LOOK_MAX is the edge of melee range. Both 0 is no look input,
     * and the aim stays. Until a run's first look input, turning round counts as one. */
    int8_t look_x, look_y;
} Input;

enum { MAX_PLAYERS = 4 };

/* Only a brawl has more than one player. */
typedef struct {
    Input of[MAX_PLAYERS];
} Inputs;
