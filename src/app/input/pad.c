#include "app/input/pad.h"
#include "app/input/aim.h"
#include "app/input/verbs.h"
#include <math.h>

_Static_assert(PAD_RIGHT == SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, "PadInput follows SDL's buttons");

/* Of 32767. An axis lets go inside its dead zone and takes hold a little way outside it, so a
 * trembling thumb cannot tap. Up and down need a firmer push, or a sloppy run would drop through
 * platforms. */
enum { SLACK = 2800, LOOK_SLACK = 3800, UPRIGHT_ZONE = 17200, TRIGGER_ZONE = 6200 };

static int travel_of(int32_t percent) {
    return percent * SDL_JOYSTICK_AXIS_MAX / 100;
}

static bool is_down(const Pad *pad, PadInput input) {
    return pad->down >> input & 1;
}

/* Of two buttons that went down together, SDL may tell of the shoulder last. */
static bool holds_shoulder(const Pad *pad, PadInput shoulder) {
    return is_down(pad, shoulder) ||
           SDL_GameControllerGetButton(pad->handle, (SDL_GameControllerButton)(shoulder - 1));
}

/* The right shoulder serves as the left does, until it is given a job of its own. */
static bool is_chording(const Pad *pad, const Bindings *bindings, PadInput input) {
    bool right_is_free = input != PAD_RIGHT_SHOULDER &&
                         bindings_verb(bindings, SET_PAD, PAD_RIGHT_SHOULDER) == VERB_COUNT;
    return holds_shoulder(pad, PAD_LEFT_SHOULDER) ||
           (right_is_free && holds_shoulder(pad, PAD_RIGHT_SHOULDER));
}

/* A chord that does something hides its plain button. */
static Binding as_heard(const Bindings *bindings, Binding binding) {
    return bindings_verb(bindings, SET_PAD, binding) != VERB_COUNT ? binding
                                                                   : binding & (PAD_CHORD - 1);
}

static Controls control_of(const Bindings *bindings, Binding binding) {
    return verb_control(bindings_verb(bindings, SET_PAD, as_heard(bindings, binding)));
}

static DeviceEvent move_input(Pad *pad, const Bindings *bindings, PadInput input, bool down) {
    if (!down) {
        pad->down &= ~(1U << input);
        pad->holding[input] = 0;
        return (DeviceEvent){0};
    }
    Binding binding = (Binding)(input | (is_chording(pad, bindings, input) ? PAD_CHORD : 0));
    Bindings in_menus = bindings_in_menus(bindings);
    Controls own = menu_control(SET_PAD, as_heard(bindings, binding));
    pad->down |= 1U << input;
    pad->holding[input] = control_of(bindings, binding);
    return (DeviceEvent){.pressed = own ? own : control_of(&in_menus, binding),
                         .played = pad->holding[input],
                         .binding = binding};
}

DeviceEvent pad_handle_button(Pad *pad, const Bindings *bindings,
                              const SDL_ControllerButtonEvent *event) {
    if (event->button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
        return (DeviceEvent){0};
    }
    return move_input(pad, bindings, (PadInput)(event->button + 1), event->state == SDL_PRESSED);
}

static bool is_past(int value, int zone, bool was_past) {
    return SDL_abs(value) > (was_past ? zone : zone + SLACK);
}

static DeviceEvent lean_stick(Pad *pad, int value, Controls negative, Controls positive, int zone) {
    Controls toward = value < 0 ? negative : positive;
    Controls before = pad->leaning;
    pad->leaning &= ~(negative | positive);
    if (is_past(value, zone, before & toward)) {
        pad->leaning |= toward;
    }
    return (DeviceEvent){.pressed = pad->leaning & ~before, .played = pad->leaning & ~before};
}

static DeviceEvent pull_trigger(Pad *pad, const Bindings *bindings, PadInput trigger, int value) {
    bool down = is_past(value, TRIGGER_ZONE, is_down(pad, trigger));
    return down == is_down(pad, trigger) ? (DeviceEvent){0}
                                         : move_input(pad, bindings, trigger, down);
}

DeviceEvent pad_handle_axis(Pad *pad, const Bindings *bindings, int32_t dead_zone,
                            const SDL_ControllerAxisEvent *event) {
    int zone = travel_of(dead_zone);
    switch (event->axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        return lean_stick(pad, event->value, BUTTON_LEFT, BUTTON_RIGHT, zone);
    case SDL_CONTROLLER_AXIS_LEFTY:
        return lean_stick(pad, event->value, BUTTON_UP, BUTTON_DOWN, SDL_max(zone, UPRIGHT_ZONE));
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
        return pull_trigger(pad, bindings, PAD_LEFT_TRIGGER, event->value);
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
        return pull_trigger(pad, bindings, PAD_RIGHT_TRIGGER, event->value);
    case SDL_CONTROLLER_AXIS_RIGHTX:
        pad->right_x = event->value;
        return (DeviceEvent){0};
    case SDL_CONTROLLER_AXIS_RIGHTY:
        pad->right_y = event->value;
        return (DeviceEvent){0};
    default:
        return (DeviceEvent){0};
    }
}

/* A trigger goes on reporting as it is let out, and that must not pass for a new pull. */
void pad_release_all(Pad *pad) {
    const uint32_t triggers = 1U << PAD_LEFT_TRIGGER | 1U << PAD_RIGHT_TRIGGER;
    *pad = (Pad){.handle = pad->handle, .down = pad->down & triggers};
}

Controls pad_held(const Pad *pad) {
    Controls held = pad->leaning;
    for (int input = 0; input < PAD_INPUT_LIMIT; input++) {
        held |= pad->holding[input];
    }
    return held;
}

/* Only the direction counts. If the distance did, a stick springing back would drag the aim home
 * with it, past nearer foes. */
Input pad_look(const Pad *pad, int32_t dead_zone) {
    float x = pad->right_x;
    float y = pad->right_y;
    float length = hypotf(x, y);
    bool pushed = length > (float)(travel_of(dead_zone) + LOOK_SLACK);
    return pushed ? look_toward((Vec2){x / length, y / length}) : (Input){0};
}
