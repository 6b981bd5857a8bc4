/* One tick's playlist in the making, shared by the parts of the foley. */
#pragma once
#include "view/audio/foley.h"

typedef struct {
    Foley *foley;
    Listener listener;
    Playlist playlist;
} Tick;

/* Asks for any variant but the last one played. */
enum { ANY_VARIANT = -1 };

/* Adds an effect, unless it is resting. Of two copies in a tick, the louder is kept. */
void sound(Tick *tick, Effect effect, Point at, int variant, float volume);
/* Any variant of it, from somewhere near the listener. */
void sound_nearby(Tick *tick, Effect effect, float volume);

/* The form of this hen's flock. With no world or no such flock, the listener's. */
Form form_led_by(const Tick *tick, MemberId hen);

/* From 0 to sides - 1. */
int foley_roll(Foley *foley, int sides);
