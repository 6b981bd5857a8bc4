/* One game controller: what its buttons, chords, triggers and sticks mean, and which are down. */
#pragma once
#include "app/input/grip.h"
#include <SDL.h>

/* At rest when all but the handle is zeroed. */
typedef struct {
    SDL_GameController *handle;
    Controls holding[PAD_INPUT_LIMIT]; /* what each button and trigger meant as it went down */
    uint32_t down;    /* a bit for each PadInput, also triggers that no longer count */
    Controls leaning; /* the left stick's */
    Sint16 right_x, right_y;
} Pad;

/* Both return what the event pressed, with no kind or source. The dead zone is a percentage. */
DeviceEvent pad_handle_button(Pad *pad, const Bindings *bindings,
                              const SDL_ControllerButtonEvent *event);
DeviceEvent pad_handle_axis(Pad *pad, const Bindings *bindings, int32_t dead_zone,
                            const SDL_ControllerAxisEvent *event);
void pad_release_all(Pad *pad);

Controls pad_held(const Pad *pad);
/* The right stick, as an Input with no buttons. */
Input pad_look(const Pad *pad, int32_t dead_zone);
