#include "app/input/seat.h"
#include <SDL_bits.h>

/* A rattling button queues no more than this, or the flock would obey it long after. */
enum { MAX_FLIPS = 8 };

static void want(Seat *seat, Controls pressed, Controls held) {
    Controls wanted = (seat->wanted | pressed) & held;
    Controls changed = seat->wanted ^ wanted;
    seat->wanted = wanted;
    for (int bit = 0; bit < TICKED_CONTROL_BITS; bit++) {
        if (changed >> bit & 1 && ++seat->flips[bit] > MAX_FLIPS) {
            seat->flips[bit] -= 2;
        }
    }
}

void seat_hear(Seat *seat, Controls pressed, Controls held) {
    if (seat->toggles) {
        /* A jump that is being held for her must end before the next can begin. */
        want(seat, 0, ~(pressed & seat->latches.down & BUTTON_JUMP));
        latches_press(&seat->latches, pressed);
        held = latches_held(&seat->latches, held);
    }
    want(seat, pressed, held);
}

/* Forgets what she has done with these controls, but for those that are staying down. */
static void settle(Seat *seat, Controls controls, Controls staying) {
    seat->wanted = (seat->wanted & ~controls) | staying;
    seat->relayed = (seat->relayed & ~controls) | staying;
    for (int bit = 0; bit < TICKED_CONTROL_BITS; bit++) {
        seat->flips[bit] = controls >> bit & 1 ? 0 : seat->flips[bit];
    }
    seat->retry_held_ticks = 0;
    seat->retry_spent = false;
    seat->latches.down &= ~controls | staying;
}

void seat_resume(Seat *seat, Controls held) {
    held = seat->toggles ? latches_held(&seat->latches, held) : held;
    Controls charging = seat->last.buttons & BUTTON_PECK;
    bool let_go = !(held & seat->relayed & BUTTON_PECK) ||
                  seat->flips[SDL_MostSignificantBitIndex32(BUTTON_PECK)] > 0;
    seat->keeps_charge = charging && let_go;
    settle(seat, ALL_BUTTONS | CONTROL_REWIND,
           (held & CONTROL_DIRECTIONS) | (let_go ? 0 : charging));
}

void seat_stand_by(Seat *seat, Controls held) {
    seat->keeps_charge = false;
    settle(seat, ALL_BUTTONS, held & CONTROL_DIRECTIONS);
}

void seat_relay(Seat *seat, Controls controls) {
    for (int bit = 0; bit < TICKED_CONTROL_BITS; bit++) {
        if (controls >> bit & 1 && seat->flips[bit] > 0) {
            seat->flips[bit]--;
            seat->relayed ^= 1U << bit;
        }
    }
}

bool seat_retries(Seat *seat, bool at_once) {
    if (!(seat->relayed & BUTTON_RETRY)) {
        seat->retry_held_ticks = 0;
        seat->retry_spent = false;
    } else if (!seat->retry_spent && (at_once || ++seat->retry_held_ticks >= RETRY_HOLD_TICKS)) {
        seat->retry_held_ticks = 0;
        seat->retry_spent = true;
        seat->latches.down &= ~(Controls)BUTTON_RETRY;
        return true;
    }
    return false;
}

static int32_t direction_of(Controls controls) {
    return !!(controls & BUTTON_RIGHT) - !!(controls & BUTTON_LEFT);
}

/* The rules take a turn for a look only until a run's first real one. From then on we must. */
static bool aims_by_a_turn(const Seat *seat) {
    int32_t direction = direction_of(seat->relayed);
    bool pressed = direction != 0 && direction != direction_of(seat->last.buttons);
    /* A lunge or a rewind may have left her facing against her heading. */
    bool turns = direction != seat->heading || direction != seat->sights.facing;
    return seat->habit.aim_style == AIM_BY_TURNING && seat->has_looked && pressed && turns;
}

static Input look_of(const Seat *seat, Devices *devices, Grip grip) {
    if (grip & GRIP_WASD && devices->mouse.moved) {
        devices->mouse.moved = false;
        return look_at_pointer(seat->sights, seat->last);
    }
    return aims_by_a_turn(seat) ? look_ahead(direction_of(seat->relayed))
                                : devices_look(devices, grip);
}

void seat_balk(Seat *seat) {
    seat->stale = seat->relayed & (BUTTON_LEFT | BUTTON_RIGHT);
    seat->stale_ticks = STALE_TICKS;
}

/* The buttons that are down but are not to be obeyed on this tick. */
static Controls withheld(Seat *seat) {
    seat->stale &= seat->stale_ticks > 0 ? seat->relayed : 0;
    seat->stale_ticks -= seat->stale_ticks > 0;
    return BUTTON_RETRY | seat->stale | (latches_rest_drop(&seat->latches) ? BUTTON_DROP : 0);
}

Input seat_input(Seat *seat, Devices *devices, Grip grip) {
    Input input = look_of(seat, devices, grip);
    seat->keeps_charge &= !(seat->relayed & BUTTON_PECK);
    Controls kept = seat->keeps_charge ? BUTTON_PECK : 0;
    input.buttons = (uint16_t)((seat->relayed | kept) & ~withheld(seat));
    if (seat->toggles) {
        latches_tick(&seat->latches);
        seat_hear(seat, 0, devices_held(devices, grip));
    }
    return input;
}

void seat_note_given(Seat *seat, Input input) {
    int32_t direction = direction_of(input.buttons);
    seat->last = input;
    seat->has_looked |= input_has_look(input);
    seat->heading = direction ? direction : seat->heading;
}

void seat_forget_given(Seat *seat) {
    seat->last = (Input){0};
    seat->stale = 0;
    seat->keeps_charge = false;
}
