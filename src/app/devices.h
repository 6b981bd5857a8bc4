/* The keyboard, the mouse and the pads: what each key and button means, and which are down. */
#pragma once
#include "app/pad.h"

/* The keyboard counts as two, so that prompts can name the keys under the player's hands.
 * The mouse goes with WASD. */
typedef enum { DEVICE_ARROWS, DEVICE_WASD, DEVICE_PAD } Device;

/* How the player aims, to judge by what she last touched. */
typedef enum { AIM_BY_TURNING, AIM_BY_MOUSE, AIM_BY_STICK } AimStyle;

enum { MAX_PADS = 8 };

typedef struct {
    bool down;     /* its left button */
    bool entering; /* the next motion only says where it came in, or where the window opened */
    bool moved;    /* until whoever acts on that clears it */
    SDL_Point at;  /* in the window */
} Mouse;

/* Ready for use when zeroed. */
typedef struct {
    uint64_t keys_down; /* a bit for each binding */
    Mouse mouse;
    Pad pads[MAX_PADS]; /* a free slot has no handle */
    Device last_used;
    AimStyle aim_style;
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
