/* The keyboard and the game controllers: what each key and button means, and which are down. */
#pragma once
#include "pecking/sim/input.h"
#include "pecking/view/painter.h"

/* A set of the simulation's Buttons and of these, which only the screens hear. */
typedef uint32_t Controls;
enum {
    CONTROL_CONFIRM = 1 << 16,
    CONTROL_BACK = 1 << 17,
    CONTROL_PAUSE = 1 << 18,
    CONTROL_FULL_SCREEN = 1 << 19,
    CONTROL_DIRECTIONS = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN,
};

/* The keyboard counts as two, so that prompts can name the keys under the player's hands. */
typedef enum { DEVICE_ARROWS, DEVICE_WASD, DEVICE_PAD } Device;

enum { MAX_PADS = 8 };

typedef struct {
    SDL_GameController *handle; /* NULL in a free slot */
    uint32_t buttons_down;      /* a bit for each binding */
    Controls stick;
    int8_t look_x, look_y;
} Pad;

/* Ready for use when zeroed. */
typedef struct {
    uint64_t keys_down; /* a bit for each binding */
    Pad pads[MAX_PADS];
    Device last_used;
} Devices;

void devices_close(Devices *devices);

/* Takes any event, and returns the controls that it pressed. Opens and closes pads. */
Controls devices_handle(Devices *devices, const SDL_Event *event);
/* Treats everything as released until it is pressed anew. */
void devices_release_all(Devices *devices);

Controls devices_held(const Devices *devices);
/* The right stick, as an Input with no buttons. */
Input devices_look(const Devices *devices);

/* What is printed on the key or button for one control, on the device last used. */
KeyCap devices_key_cap(const Devices *devices, Controls control);
