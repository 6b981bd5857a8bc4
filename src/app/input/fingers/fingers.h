/* The fingers on a touch screen. Each keeps the job that it took where it landed: it steers, holds
 * one button, or works a menu as the mouse would. */
#pragma once
#include "app/input/fingers/thumb_board.h"
#include "app/input/grip.h"

enum { MOST_FINGERS = 10 };

typedef enum { FINGER_LIFTED, FINGER_STEERING, FINGER_PRESSING, FINGER_POINTING } FingerJob;

typedef struct {
    FingerJob job;
    SDL_FingerID id;
    Controls held;
} Finger;

/* Ready for use when zeroed. */
typedef struct {
    ThumbBoard board; /* whoever knows the screen keeps it up to date */
    Finger items[MOST_FINGERS];
} Fingers;

/* For a finger on a screen. A laptop's track pad has fingers too, which are not ours. */
bool is_finger_event(const SDL_Event *event);

/* Call first. True when the event is that of a finger which stands in for the mouse. */
bool fingers_point(Fingers *fingers, const SDL_TouchFingerEvent *event);
/* For any other finger's event. Fingers go with the arrow keys. */
DeviceEvent fingers_handle(Fingers *fingers, const SDL_TouchFingerEvent *event);
void fingers_release_all(Fingers *fingers);

Controls fingers_held(const Fingers *fingers);
