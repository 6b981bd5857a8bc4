#include "app/hive_controller.h"

/* A rattling button queues no more than this, or the flock would obey it long after. */
enum { MAX_FLIPS = 8 };
enum { ALL_BUTTONS = CONTROL_REWIND - 1 };

static void want(HiveController *controller, Controls wanted) {
    Controls changed = controller->wanted ^ wanted;
    controller->wanted = wanted;
    for (int bit = 0; bit < TICKED_CONTROL_BITS; bit++) {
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
    controller->has_looked = false;
    controller->last = (Input){0};
    hive_controller_resume(controller);
}

bool hive_controller_is_replaying(const HiveController *controller) {
    return !playback_finished(&controller->playback);
}

/* Forgets what the player has done with these controls, but for those that may stay down. */
static void settle(HiveController *controller, Controls controls, Controls may_stay) {
    Controls staying = devices_held(&controller->devices) & may_stay;
    controller->wanted = (controller->wanted & ~controls) | staying;
    controller->relayed = (controller->relayed & ~controls) | staying;
    for (int bit = 0; bit < TICKED_CONTROL_BITS; bit++) {
        controller->flips[bit] = controls >> bit & 1 ? 0 : controller->flips[bit];
    }
    controller->devices.mouse.moved = false;
    controller->retry_held_ticks = 0;
    controller->retry_spent = false;
}

void hive_controller_resume(HiveController *controller) {
    Controls charging = controller->last.buttons & BUTTON_PECK;
    settle(controller, ALL_BUTTONS | CONTROL_REWIND, CONTROL_DIRECTIONS | charging);
}

void hive_controller_release_all(HiveController *controller) {
    devices_release_all(&controller->devices);
    hive_controller_resume(controller);
}

static void relay_one_flip_each(HiveController *controller, Controls controls) {
    for (int bit = 0; bit < TICKED_CONTROL_BITS; bit++) {
        if (controls >> bit & 1 && controller->flips[bit] > 0) {
            controller->flips[bit]--;
            controller->relayed ^= 1U << bit;
        }
    }
}

bool hive_controller_takes_rewind(HiveController *controller) {
    relay_one_flip_each(controller, CONTROL_REWIND);
    if (!(controller->relayed & CONTROL_REWIND)) {
        return false;
    }
    relay_one_flip_each(controller, ALL_BUTTONS);
    controller->retry_held_ticks = 0;
    return true;
}

void hive_controller_rewound(HiveController *controller, int32_t ticks) {
    controller->last = (Input){0};
    if (!hive_controller_is_replaying(controller)) {
        return;
    }
    Playback again = playback_start(controller->playback.replay);
    while (again.tick < controller->playback.tick - ticks) {
        playback_next(&again);
    }
    /* What has been warned of is not warned of twice. */
    again.level_verified = controller->playback.level_verified;
    again.parted = controller->playback.parted;
    controller->playback = again;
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

static int32_t direction_of(Controls controls) {
    return !!(controls & BUTTON_RIGHT) - !!(controls & BUTTON_LEFT);
}

/* The rules take a turn for a look only until a run's first real one. From then on we must. */
static bool aims_by_a_turn(const HiveController *controller) {
    int32_t direction = direction_of(controller->relayed);
    bool pressed = direction != 0 && direction != direction_of(controller->last.buttons);
    /* A lunge or a rewind may have left her facing against her heading. */
    bool turns = direction != controller->heading || direction != controller->sights.facing;
    return controller->devices.aim_style == AIM_BY_TURNING && controller->has_looked && pressed &&
           turns;
}

static Input live_look(HiveController *controller) {
    Mouse *mouse = &controller->devices.mouse;
    if (mouse->moved) {
        mouse->moved = false;
        return look_at_pointer(controller->sights, controller->last);
    }
    return aims_by_a_turn(controller) ? look_ahead(direction_of(controller->relayed))
                                      : devices_look(&controller->devices);
}

static Input live_input(HiveController *controller, bool retry_at_once) {
    relay_one_flip_each(controller, ALL_BUTTONS);
    time_retry_hold(controller, retry_at_once);
    Input input = live_look(controller);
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
        settle(controller, ALL_BUTTONS, CONTROL_DIRECTIONS);
        controller->last = playback_next(&controller->playback);
    } else {
        controller->last = live_input(controller, retry_at_once);
    }
    controller->has_looked |= input_has_look(controller->last);
    int32_t direction = direction_of(controller->last.buttons);
    controller->heading = direction ? direction : controller->heading;
    return controller->last;
}

void hive_controller_retry(HiveController *controller) {
    controller->retry_due = true;
}

float hive_controller_retry_progress(const HiveController *controller) {
    return (float)controller->retry_held_ticks / RETRY_HOLD_TICKS;
}
