/* One player's side of the HiveController: her presses and her aim, relayed a tick at a time. */
#pragma once
#include "app/input/aim.h"
#include "app/input/habit.h"
#include "app/input/latches.h"

/* Short enough to retry twice within RETRY_AGAIN_TICKS, long enough never to happen by a slip. */
enum { RETRY_HOLD_TICKS = TICKS_PER_SECOND / 2 };

/* Long enough to see what has happened and let go. */
enum { STALE_TICKS = 3 * TICKS_PER_SECOND / 2 };

/* The controls that ticks hear: the simulation's buttons, and rewind just above them. */
enum { TICKED_CONTROL_BITS = 17, ALL_BUTTONS = CONTROL_REWIND - 1 };

/* Ready for use when zeroed. */
typedef struct {
    Habit habit;
    Sights sights;                      /* whoever draws the world keeps them up to date */
    int32_t heading;                    /* the last direction given, or 0 */
    bool has_looked;                    /* in this run */
    Controls wanted;                    /* the buttons as the player has left them */
    Controls relayed;                   /* the buttons as the ticks have seen them */
    uint8_t flips[TICKED_CONTROL_BITS]; /* presses and releases that no tick has seen yet */
    int32_t retry_held_ticks;
    bool retry_spent;  /* this hold has had its retry */
    bool keeps_charge; /* a peck that a pause cut into stays down until she takes it up */
    bool toggles;      /* her latches are in use */
    Latches latches;
    Controls stale; /* directions held since a leader slipped, which her heir does not obey */
    int32_t stale_ticks;
    Input last;
} Seat;

/* After an event, with what it pressed of hers and all that she now holds. */
void seat_hear(Seat *seat, Controls pressed, Controls held);
/* As hive_controller_resume. */
void seat_resume(Seat *seat, Controls held);
/* While a replay gives the orders: of all she does, only rewind and held directions count. */
void seat_stand_by(Seat *seat, Controls held);
/* Lets a tick see the next press or release of each of these controls. */
void seat_relay(Seat *seat, Controls controls);

/* Her leader has slipped: a run that is still held waits for a new press, or STALE_TICKS. */
void seat_balk(Seat *seat);

/* Once a tick, after the relay. True when her hold is long enough, or `at_once` on a press. */
bool seat_retries(Seat *seat, bool at_once);
/* Her look and the buttons as relayed, but never retry. */
Input seat_input(Seat *seat, Devices *devices, Grip grip);
/* What the rules were given for her this tick, from her or from a replay. */
void seat_note_given(Seat *seat, Input input);
/* The world has jumped, so nothing that they were given carries on. */
void seat_forget_given(Seat *seat);
