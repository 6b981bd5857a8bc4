/* The keyboard, the mouse, a touch screen and the pads together, whoever has hold of them. */
#pragma once
#include "app/input/fingers/fingers.h"
#include "app/input/keyboard.h"
#include "app/input/pad.h"
#include "pecking/formats/settings.h"

typedef struct {
    bool down;     /* its left button */
    bool entering; /* the next motion only says where it came in, or where the window opened */
    bool moved;    /* until whoever acts on that clears it */
    SDL_Point at;  /* in the window */
} Mouse;

/* Ready for use when zeroed. */
typedef struct {
    const Settings *settings; /* NULL for the defaults */
    Keyboard keyboard;
    Mouse mouse;
    Fingers fingers;
    Pad pads[MAX_PADS]; /* a free slot has no handle */
} Devices;

/* Opens the pads that are plugged in, without waiting for their events. */
void devices_open(Devices *devices);
void devices_close(Devices *devices);

const Bindings *devices_bindings(const Devices *devices);

/* Takes any event. Opens and closes pads. */
DeviceEvent devices_handle(Devices *devices, const SDL_Event *event);
/* Treats everything as released until it is pressed anew. */
void devices_release_all(Devices *devices);

/* The keyboard, and the pads that are plugged in. */
Grip devices_present(const Devices *devices);
Controls devices_held(const Devices *devices, Grip grip);
/* The right stick, as an Input with no buttons. */
Input devices_look(const Devices *devices, Grip grip);
