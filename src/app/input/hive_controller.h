/* The one point where keys, pads or a replay become the Inputs of a tick. Everything after it
 * is the same for live play and for playback. */
#pragma once
#include "app/input/party.h"
#include "app/input/seat.h"
#include "pecking/formats/replay.h"

/* Ready for one player when zeroed; close its devices when done. */
typedef struct {
    Devices devices;
    DeviceEvent heard; /* of the last event */
    Habit habit;       /* of whoever touched anything last, for menus */
    Party *party;      /* NULL for one player who has every device */
    Seat seats[MAX_PLAYERS];
    Playback playback;
    bool retry_due;
} HiveController;

/* Takes any event, and returns the controls that it pressed, for the screens. A pad that is
 * nobody's goes to a player whose own is unplugged. */
Controls hive_controller_handle(HiveController *controller, const SDL_Event *event);
/* Whether the last event took a pad from a player. */
bool hive_controller_lost_a_pad(const HiveController *controller);
/* The first player of several who has no pad to play on, or NO_PLAYER. */
int32_t hive_controller_missing_pad(const HiveController *controller);

/* Begins a level. The replay, if not NULL, gives the orders until it ends; then the player does. */
void hive_controller_begin(HiveController *controller, const Replay *replay);
/* The same for a party, which must last until the next beginning. */
void hive_controller_begin_together(HiveController *controller, const Replay *replay, Party *party);
bool hive_controller_is_replaying(const HiveController *controller);

/* Returns from a menu. Directions that are held count; any other button must be pressed anew.
 * A peck that was charging goes on until its button is next released in play. */
void hive_controller_resume(HiveController *controller);
/* For when releases can no longer be heard: nothing is held until it is pressed anew. */
void hive_controller_release_all(HiveController *controller);
/* In place of a tick before a round starts: only the directions that are held will count. */
void hive_controller_wait(HiveController *controller);

/* Call first on every tick that can be rewound. If it says yes, the tick runs backward and has no
 * Input: what is tapped meanwhile is dropped, and what is still held afterwards counts. */
bool hive_controller_takes_rewind(HiveController *controller);
/* A replay that is playing goes back with the world. One that has ended stays ended. */
void hive_controller_rewound(HiveController *controller, int32_t ticks);

/* The Inputs for one tick. Every press and release lasts a tick at least, however short it was.
 * The first player's retry goes down for one tick after anyone's hold, or after a plain press if
 * `retry_at_once`. */
Inputs hive_controller_next_together(HiveController *controller, bool retry_at_once);
/* The same, returning only the first player's. */
Input hive_controller_next(HiveController *controller, bool retry_at_once);

/* Call after each step of a rescue. When the leader has slipped, a run that is still held is not
 * obeyed for a while, or it would send the flock after her hen by hen. */
void hive_controller_watch(HiveController *controller, const World *world);

/* Retries as a finished hold does. */
void hive_controller_retry(HiveController *controller);
/* How far the longest hold has come, from 0 to 1. */
float hive_controller_retry_progress(const HiveController *controller);

/* What is printed on one player's key or button for a control. */
KeyCap hive_controller_key_cap(const HiveController *controller, int32_t player, Controls control);
