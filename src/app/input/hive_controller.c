#include "app/input/hive_controller.h"
#include "pecking/sim/events.h"
#include "pecking/sim/observe.h"

static Grip grip_of(const HiveController *controller, int32_t player) {
    return party_grip(controller->party ? controller->party : &(Party){0}, player);
}

static Controls held_by(const HiveController *controller, int32_t player) {
    return devices_held(&controller->devices, grip_of(controller, player));
}

Controls hive_controller_handle(HiveController *controller, const SDL_Event *event) {
    Devices *devices = &controller->devices;
    DeviceEvent heard = controller->heard = devices_handle(devices, event);
    habit_note(&controller->habit, heard, &devices->mouse);
    if (controller->party && heard.source & GRIP_PADS & devices_present(devices)) {
        party_offer_pad(controller->party, heard.source, devices_present(devices));
    }
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        Seat *seat = &controller->seats[player];
        DeviceEvent hers =
            grip_hears(grip_of(controller, player), heard.source) ? heard : (DeviceEvent){0};
        habit_note(&seat->habit, hers, &devices->mouse);
        seat->toggles = devices->settings && devices->settings->toggles;
        seat_hear(seat, hers.played, held_by(controller, player));
    }
    return heard.pressed;
}

bool hive_controller_lost_a_pad(const HiveController *controller) {
    Grip in_use = 0;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        in_use |= grip_of(controller, player);
    }
    return controller->heard.kind == DEVICE_UNPLUGGED && controller->heard.source & in_use;
}

int32_t hive_controller_missing_pad(const HiveController *controller) {
    const Party *party = controller->party;
    return party ? party_missing_pad(party, devices_present(&controller->devices)) : NO_PLAYER;
}

void hive_controller_begin(HiveController *controller, const Replay *replay) {
    hive_controller_begin_together(controller, replay, NULL);
}

void hive_controller_begin_together(HiveController *controller, const Replay *replay,
                                    Party *party) {
    controller->party = party;
    controller->playback = playback_start(replay);
    controller->retry_due = false;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        Habit habit = {0};
        if (party && party->count > 1) {
            habit.last_used = party->players[player].device;
            /* Whoever shares a keyboard may have no room for a mouse, so is shown the key. */
            habit.pecks_by_key = grip_of(controller, player) == GRIP_WASD;
        } else if (player == 0) {
            habit = controller->habit;
        }
        controller->seats[player] = (Seat){.habit = habit};
    }
    hive_controller_resume(controller);
}

bool hive_controller_is_replaying(const HiveController *controller) {
    return !playback_finished(&controller->playback);
}

void hive_controller_resume(HiveController *controller) {
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        seat_resume(&controller->seats[player], held_by(controller, player));
    }
    controller->devices.mouse.moved = false;
}

void hive_controller_release_all(HiveController *controller) {
    devices_release_all(&controller->devices);
    hive_controller_resume(controller);
}

void hive_controller_wait(HiveController *controller) {
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        seat_forget_given(&controller->seats[player]);
    }
    hive_controller_resume(controller);
}

bool hive_controller_takes_rewind(HiveController *controller) {
    Seat *seat = &controller->seats[0];
    seat_relay(seat, CONTROL_REWIND);
    if (!(seat->relayed & CONTROL_REWIND)) {
        return false;
    }
    seat_relay(seat, ALL_BUTTONS);
    seat->retry_held_ticks = 0;
    return true;
}

void hive_controller_rewound(HiveController *controller, int32_t ticks) {
    seat_forget_given(&controller->seats[0]);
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

static Inputs live_inputs(HiveController *controller, bool retry_at_once) {
    Inputs inputs;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        Seat *seat = &controller->seats[player];
        seat_relay(seat, ALL_BUTTONS);
        controller->retry_due |= seat_retries(seat, retry_at_once);
        inputs.of[player] = seat_input(seat, &controller->devices, grip_of(controller, player));
    }
    /* The simulation acts as retry goes down, so it must have been up for a tick. */
    if (controller->retry_due && !(controller->seats[0].last.buttons & BUTTON_RETRY)) {
        controller->retry_due = false;
        inputs.of[0].buttons |= BUTTON_RETRY;
    }
    return inputs;
}

static Inputs replayed_inputs(HiveController *controller) {
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        seat_stand_by(&controller->seats[player], held_by(controller, player));
    }
    controller->devices.mouse.moved = false;
    return playback_next_together(&controller->playback);
}

Inputs hive_controller_next_together(HiveController *controller, bool retry_at_once) {
    Inputs inputs = hive_controller_is_replaying(controller)
                        ? replayed_inputs(controller)
                        : live_inputs(controller, retry_at_once);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        seat_note_given(&controller->seats[player], inputs.of[player]);
    }
    return inputs;
}

Input hive_controller_next(HiveController *controller, bool retry_at_once) {
    return hive_controller_next_together(controller, retry_at_once).of[0];
}

void hive_controller_watch(HiveController *controller, const World *world) {
    EventList events = world_events(world);
    for (int32_t i = 0; i < events.count; i++) {
        Event event = events.items[i];
        bool slipped = event.kind == EVENT_PROMOTED || event.kind == EVENT_SLIP_FORGIVEN;
        if (slipped && event.hen == world_info(world).focus) {
            seat_balk(&controller->seats[0]);
        }
    }
}

void hive_controller_retry(HiveController *controller) {
    controller->retry_due = true;
}

float hive_controller_retry_progress(const HiveController *controller) {
    int32_t longest = 0;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        longest = SDL_max(longest, controller->seats[player].retry_held_ticks);
    }
    return (float)longest / RETRY_HOLD_TICKS;
}

KeyCap hive_controller_key_cap(const HiveController *controller, int32_t player, Controls control) {
    return habit_key_cap(controller->seats[player].habit, devices_bindings(&controller->devices),
                         grip_of(controller, player), control);
}
