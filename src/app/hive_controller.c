#include "app/hive_controller.h"
#include <string.h>

/* A rattling button queues no more than this, or the flock would obey it long after. */
enum { MAX_FLIPS = 8 };

static void want(HiveController *controller, Controls wanted) {
    Controls changed = controller->wanted ^ wanted;
    controller->wanted = wanted;
    for (int bit = 0; bit < INPUT_BUTTON_BITS; bit++) {
        if (changed >> bit & 1 && ++controller->flips[bit] > MAX_FLIPS) {
            controller->flips[bit] -= 2;
        }
    }
}

Controls hive_controller_handle(HiveController *controller, const SDL_Event *event) {
    Controls pressed = devices_handle(&controller->devices, event);
    want(controller, (controller->wanted | pressed) & devices_held(&controller->devices));
    return pressed;
}

void hive_controller_begin(HiveController *controller, const Replay *replay) {
    controller->playback = playback_start(replay);
    controller->retry_due = false;
    controller->last = (Input){0};
    hive_controller_resume(controller);
}

bool hive_controller_is_replaying(const HiveController *controller) {
    return !playback_finished(&controller->playback);
}

void hive_controller_resume(HiveController *controller) {
    controller->wanted = devices_held(&controller->devices) & CONTROL_DIRECTIONS;
    controller->relayed = controller->wanted;
    memset(controller->flips, 0, sizeof controller->flips);
    controller->retry_held_ticks = 0;
    controller->retry_spent = false;
}

void hive_controller_release_all(HiveController *controller) {
    devices_release_all(&controller->devices);
    hive_controller_resume(controller);
}

static void relay_one_flip_each(HiveController *controller) {
    for (int bit = 0; bit < INPUT_BUTTON_BITS; bit++) {
        if (controller->flips[bit] > 0) {
            controller->flips[bit]--;
            controller->relayed ^= 1U << bit;
        }
    }
}

static void time_retry_hold(HiveController *controller, bool at_once) {
    if (!(controller->relayed & BUTTON_RETRY)) {
        controller->retry_held_ticks = 0;
        controller->retry_spent = false;
    } else if (!controller->retry_spent &&
               (at_once || ++controller->retry_held_ticks >= RETRY_HOLD_TICKS)) {
        controller->retry_held_ticks = 0;
        controller->retry_spent = true;
        controller->retry_due = true;
    }
}

static Input live_input(HiveController *controller, bool retry_at_once) {
    relay_one_flip_each(controller);
    time_retry_hold(controller, retry_at_once);
    Input input = devices_look(&controller->devices);
    input.buttons = (uint16_t)(controller->relayed & ~(Controls)BUTTON_RETRY);
    /* The simulation acts as retry goes down, so it must have been up for a tick. */
    if (controller->retry_due && !(controller->last.buttons & BUTTON_RETRY)) {
        controller->retry_due = false;
        input.buttons |= BUTTON_RETRY;
    }
    return input;
}

Input hive_controller_next(HiveController *controller, bool retry_at_once) {
    if (hive_controller_is_replaying(controller)) {
        hive_controller_resume(controller);
        controller->last = playback_next(&controller->playback);
    } else {
        controller->last = live_input(controller, retry_at_once);
    }
    return controller->last;
}

void hive_controller_retry(HiveController *controller) {
    controller->retry_due = true;
}

float hive_controller_retry_progress(const HiveController *controller) {
    return (float)controller->retry_held_ticks / RETRY_HOLD_TICKS;
}
