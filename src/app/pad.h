/* One game controller: what its buttons, chords, triggers and sticks mean, and which are down. */
#pragma once
#include "app/controls.h"
#include "pecking/view/painter.h"

/* At rest when all but the handle is zeroed. */
typedef struct {
    SDL_GameController *handle;
    uint32_t buttons_down; /* a bit for each binding */
    uint32_t shoulders;    /* a bit for each that is down */
    Controls axes;         /* those that the left stick and the triggers hold */
    Controls pulled;       /* the triggers that are down, also those that no longer count */
    Sint16 right_x, right_y;
} Pad;

/* Both return the controls that the event pressed. */
Controls pad_handle_button(Pad *pad, const SDL_ControllerButtonEvent *event);
Controls pad_handle_axis(Pad *pad, const SDL_ControllerAxisEvent *event);
void pad_release_all(Pad *pad);

Controls pad_held(const Pad *pad);
/* The right stick, as an Input with no buttons. */
Input pad_look(const Pad *pad);

KeyCap pad_key_cap(Controls control);
