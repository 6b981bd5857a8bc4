/* Decides what each tick sounds like. It plays nothing itself. */
#pragma once
#include "pecking/sim/events.h"
#include "view/audio/effects.h"
#include "view/audio/listener.h"

/* One slot for each effect, so a tick never plays two copies. A volume of 0 is silence. */
typedef struct {
    Play of[EFFECTS];
} Playlist;

/* Starts as all zeros. */
typedef struct {
    uint32_t random;
    int resting[EFFECTS]; /* ticks until each may sound again */
    int last_variant[EFFECTS];
    int corn_run, corn_run_ticks; /* cobs taken in quick succession, and the time left to go on */
    int clucks_owed;              /* by hens who have just joined */
    int stride_ticks;
    Ringside brawl; /* as it was a tick ago */
} Foley;

Playlist foley_tick(Foley *foley, EventList events, Listener listener);
