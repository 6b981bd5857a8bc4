/* The one point where keys, pads or a replay become the Input of a tick. Everything after it
 * is the same for live play and for playback. */
#pragma once
#include "app/aim.h"
#include "app/devices.h"
#include "pecking/formats/replay.h"

/* Short enough to retry twice within RETRY_AGAIN_TICKS, long enough never to happen by a slip. */
enum { RETRY_HOLD_TICKS = TICKS_PER_SECOND / 2 };

/* The controls that ticks hear: the simulation's buttons, and rewind just above them. */
enum { TICKED_CONTROL_BITS = 17 };

/* Ready for use when zeroed; close its devices when done. */
typedef struct {
    Devices devices;
    Playback playback;
    Sights sights;                      /* whoever draws the world keeps them up to date */
    int32_t heading;                    /* the last direction given, or 0 */
    bool has_looked;                    /* in this run */
    Controls wanted;                    /* the buttons as the player has left them */
    Controls relayed;                   /* the buttons as the ticks have seen them */
    uint8_t flips[TICKED_CONTROL_BITS]; /* presses and releases that no tick has seen yet */
    int32_t retry_held_ticks;
    bool retry_spent; /* this hold has had its retry */
    bool retry_due;
    Input last;
} HiveController;

/* Takes any event, and returns the controls that it pressed, for the screens. */
Controls hive_controller_handle(HiveController *controller, const SDL_Event *event);

/* Begins a level. The replay, if not NULL, gives the orders until it ends; then the player does. */
void hive_controller_begin(HiveController *controller, const Replay *replay);
bool hive_controller_is_replaying(const HiveController *controller);

/* Returns from a menu. Directions that are held count, and so does a peck that was charging;
 * any other button must be pressed anew. */
void hive_controller_resume(HiveController *controller);
/* For when releases can no longer be heard: nothing is held until it is pressed anew. */
void hive_controller_release_all(HiveController *controller);

/* Call first on every tick. If it says yes, the tick runs backward and has no Input: what is
 * tapped meanwhile is dropped, and what is still held afterwards counts. */
bool hive_controller_takes_rewind(HiveController *controller);
/* A replay that is playing goes back with the world. One that has ended stays ended. */
void hive_controller_rewound(HiveController *controller, int32_t ticks);

/* The Input for one tick. Every press and release lasts a tick at least, however short it was.
 * Retry goes down for one tick after a hold, or after a plain press if `retry_at_once`. */
Input hive_controller_next(HiveController *controller, bool retry_at_once);

/* Retries as a finished hold does. */
void hive_controller_retry(HiveController *controller);
/* How far the hold has come, from 0 to 1. */
float hive_controller_retry_progress(const HiveController *controller);
