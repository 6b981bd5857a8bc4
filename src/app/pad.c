#include "app/pad.h"
#include "app/aim.h"
#include <math.h>

/* A button does what its first fitting row says, so a chord hides the plain button. */
static const struct {
    SDL_GameControllerButton button;
    Controls controls;
    KeyCap cap;
} bindings[] = {
    {SDL_CONTROLLER_BUTTON_X, BUTTON_BRIDGE, {.name = "X", .with_shoulder = true}},
    {SDL_CONTROLLER_BUTTON_Y, BUTTON_BALL, {.name = "Y", .with_shoulder = true}},
    {SDL_CONTROLLER_BUTTON_B, BUTTON_KITE, {.name = "B", .with_shoulder = true}},
    {SDL_CONTROLLER_BUTTON_A, BUTTON_GIANT, {.name = "A", .with_shoulder = true}},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, BUTTON_LEFT, {.name = "←"}},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, BUTTON_RIGHT, {.name = "→"}},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, BUTTON_UP, {.name = "↑"}},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, BUTTON_DOWN, {.name = "↓"}},
    {SDL_CONTROLLER_BUTTON_A, BUTTON_JUMP | CONTROL_CONFIRM, {.name = "A"}},
    {SDL_CONTROLLER_BUTTON_B, BUTTON_DROP | CONTROL_BACK, {.name = "B"}},
    {SDL_CONTROLLER_BUTTON_X, BUTTON_TOWER, {.name = "X"}},
    {SDL_CONTROLLER_BUTTON_Y, BUTTON_SWITCH, {.name = "Y"}},
    {SDL_CONTROLLER_BUTTON_BACK, BUTTON_RETRY, {.name = "Back"}},
    {SDL_CONTROLLER_BUTTON_START, CONTROL_PAUSE | CONTROL_CONFIRM, {.name = "Start"}},
    /* Axes, which are here for their names. */
    {SDL_CONTROLLER_BUTTON_INVALID, BUTTON_PECK, {.name = "RT"}},
    {SDL_CONTROLLER_BUTTON_INVALID, CONTROL_REWIND, {.name = "LT"}},
    {SDL_CONTROLLER_BUTTON_INVALID, CONTROL_AIM, {.name = "R stick"}},
};

/* Of 32767. Up and down need a firmer push, or a sloppy run would drop through platforms.
 * An axis lets go nearer its rest than it takes hold, so a trembling thumb cannot tap. */
enum { DEAD_ZONE_ACROSS = 11000, DEAD_ZONE_UPRIGHT = 20000, DEAD_ZONE_SLACK = 3000 };
enum { DEAD_ZONE_LOOK = 12000, DEAD_ZONE_TRIGGER = 9000 };

static bool is_shoulder(int button) {
    return button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER ||
           button == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER;
}

/* Of two buttons that went down together, SDL may tell of the shoulder last. */
static bool is_chording(const Pad *pad) {
    return pad->shoulders ||
           SDL_GameControllerGetButton(pad->handle, SDL_CONTROLLER_BUTTON_LEFTSHOULDER) ||
           SDL_GameControllerGetButton(pad->handle, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
}

Controls pad_handle_button(Pad *pad, const SDL_ControllerButtonEvent *event) {
    bool down = event->state == SDL_PRESSED;
    if (is_shoulder(event->button)) {
        uint32_t bit = 1U << event->button;
        pad->shoulders = down ? pad->shoulders | bit : pad->shoulders & ~bit;
    }
    for (size_t i = 0; i < SDL_arraysize(bindings); i++) {
        if (bindings[i].button != event->button) {
            continue;
        }
        if (!down) {
            pad->buttons_down &= ~(1U << i);
        } else if (!bindings[i].cap.with_shoulder || is_chording(pad)) {
            pad->buttons_down |= 1U << i;
            return bindings[i].controls;
        }
    }
    return 0;
}

static bool is_past(int value, int zone, bool was_past) {
    return SDL_abs(value) > (was_past ? zone - DEAD_ZONE_SLACK : zone);
}

static Controls lean_stick(Pad *pad, int value, Controls negative, Controls positive, int zone) {
    Controls toward = value < 0 ? negative : positive;
    Controls before = pad->axes;
    pad->axes &= ~(negative | positive);
    if (is_past(value, zone, before & toward)) {
        pad->axes |= toward;
    }
    return pad->axes & ~before;
}

static Controls pull_trigger(Pad *pad, int value, Controls control) {
    if (!is_past(value, DEAD_ZONE_TRIGGER, pad->pulled & control)) {
        pad->pulled &= ~control;
        pad->axes &= ~control;
        return 0;
    }
    Controls pressed = control & ~pad->pulled;
    pad->pulled |= control;
    pad->axes |= pressed;
    return pressed;
}

Controls pad_handle_axis(Pad *pad, const SDL_ControllerAxisEvent *event) {
    switch (event->axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        return lean_stick(pad, event->value, BUTTON_LEFT, BUTTON_RIGHT, DEAD_ZONE_ACROSS);
    case SDL_CONTROLLER_AXIS_LEFTY:
        return lean_stick(pad, event->value, BUTTON_UP, BUTTON_DOWN, DEAD_ZONE_UPRIGHT);
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
        return pull_trigger(pad, event->value, CONTROL_REWIND);
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
        return pull_trigger(pad, event->value, BUTTON_PECK);
    case SDL_CONTROLLER_AXIS_RIGHTX:
        pad->right_x = event->value;
        return 0;
    case SDL_CONTROLLER_AXIS_RIGHTY:
        pad->right_y = event->value;
        return 0;
    default:
        return 0;
    }
}

/* A trigger goes on reporting as it is let out, and that must not pass for a new pull. */
void pad_release_all(Pad *pad) {
    *pad = (Pad){.handle = pad->handle, .pulled = pad->pulled};
}

Controls pad_held(const Pad *pad) {
    Controls held = pad->axes;
    for (size_t i = 0; i < SDL_arraysize(bindings); i++) {
        held |= pad->buttons_down >> i & 1 ? bindings[i].controls : 0;
    }
    return held;
}

/* Only the direction counts. If the distance did, a stick springing back would drag the aim home
 * with it, past nearer foes. */
Input pad_look(const Pad *pad) {
    float x = pad->right_x;
    float y = pad->right_y;
    float length = hypotf(x, y);
    return length > DEAD_ZONE_LOOK ? look_toward((Vec2){x / length, y / length}) : (Input){0};
}

KeyCap pad_key_cap(Controls control) {
    KeyCap cap = {0};
    for (size_t i = 0; !cap.name[0] && i < SDL_arraysize(bindings); i++) {
        cap = bindings[i].controls & control ? bindings[i].cap : cap;
    }
    cap.on_pad = true;
    return cap;
}
