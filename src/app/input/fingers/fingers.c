#include "app/input/fingers/fingers.h"

/* Only these are for the screens: a thumb that is still steering must not work a menu. */
enum { HEARD_BY_SCREENS = CONTROL_PAUSE | CONTROL_BACK };

bool is_finger_event(const SDL_Event *event) {
    if (event->type != SDL_FINGERDOWN && event->type != SDL_FINGERMOTION &&
        event->type != SDL_FINGERUP) {
        return false;
    }
    SDL_TouchDeviceType type = SDL_GetTouchDeviceType(event->tfinger.touchId);
    return type != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE && type != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

static Vec2 place_of(const Fingers *fingers, const SDL_TouchFingerEvent *event) {
    return (Vec2){event->x * fingers->board.size.x, event->y * fingers->board.size.y};
}

static Finger *find(Fingers *fingers, SDL_FingerID id) {
    for (int i = 0; i < MOST_FINGERS; i++) {
        if (fingers->items[i].job != FINGER_LIFTED && fingers->items[i].id == id) {
            return &fingers->items[i];
        }
    }
    return NULL;
}

static void land(Fingers *fingers, Finger finger) {
    Finger *slot = find(fingers, finger.id);
    for (int i = 0; i < MOST_FINGERS && !slot; i++) {
        slot = fingers->items[i].job == FINGER_LIFTED ? &fingers->items[i] : NULL;
    }
    if (slot) {
        *slot = finger;
    }
}

/* There is one pointer, and the newest finger has it. */
static void take_pointer(Fingers *fingers, SDL_FingerID id) {
    for (int i = 0; i < MOST_FINGERS; i++) {
        if (fingers->items[i].job == FINGER_POINTING) {
            fingers->items[i] = (Finger){0};
        }
    }
    land(fingers, (Finger){FINGER_POINTING, id, 0});
}

bool fingers_point(Fingers *fingers, const SDL_TouchFingerEvent *event) {
    if (event->type == SDL_FINGERDOWN && !fingers->board.steers &&
        !thumb_board_at(&fingers->board, place_of(fingers, event))) {
        take_pointer(fingers, event->fingerId);
    }
    Finger *finger = find(fingers, event->fingerId);
    bool points = finger && finger->job == FINGER_POINTING;
    if (points && event->type == SDL_FINGERUP) {
        *finger = (Finger){0};
    }
    return points;
}

DeviceEvent fingers_handle(Fingers *fingers, const SDL_TouchFingerEvent *event) {
    Vec2 place = place_of(fingers, event);
    Controls before = fingers_held(fingers);
    if (event->type == SDL_FINGERDOWN) {
        Controls under = thumb_board_at(&fingers->board, place);
        FingerJob job = under == CONTROL_DIRECTIONS ? FINGER_STEERING : FINGER_PRESSING;
        land(fingers, (Finger){job, event->fingerId, under});
    }
    Finger *finger = find(fingers, event->fingerId);
    if (!finger) {
        return (DeviceEvent){0};
    }
    if (event->type == SDL_FINGERUP) {
        *finger = (Finger){0};
        return (DeviceEvent){0};
    }
    if (finger->job == FINGER_STEERING) {
        finger->held = thumb_board_steer(&fingers->board, place);
    }
    Controls fresh = finger->held & ~before;
    return (DeviceEvent){.kind = DEVICE_FINGER,
                         .source = GRIP_ARROWS,
                         .pressed = fresh & HEARD_BY_SCREENS,
                         .played = fresh & ~(Controls)HEARD_BY_SCREENS,
                         .by_finger = true};
}

void fingers_release_all(Fingers *fingers) {
    SDL_zeroa(fingers->items);
}

Controls fingers_held(const Fingers *fingers) {
    Controls held = 0;
    for (int i = 0; i < MOST_FINGERS; i++) {
        held |= fingers->items[i].held;
    }
    return held;
}
