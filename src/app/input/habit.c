#include "app/input/habit.h"
#include "app/input/key_caps.h"
#include "app/input/verbs.h"

static void note_key(Habit *habit, DeviceEvent heard, const Mouse *mouse) {
    if (!(heard.source & habit_device(*habit))) {
        habit->last_used = grip_first(heard.source);
    }
    bool pecks = heard.played & BUTTON_PECK;
    bool runs_by_arrows =
        heard.source == GRIP_ARROWS && heard.played & (BUTTON_LEFT | BUTTON_RIGHT);
    if ((pecks || runs_by_arrows) && !mouse->down) {
        habit->aim_style = AIM_BY_TURNING;
    }
    habit->pecks_by_key |= pecks && heard.source == GRIP_WASD;
}

void habit_note(Habit *habit, DeviceEvent heard, const Mouse *mouse) {
    if (heard.by_finger) {
        *habit = (Habit){GRIP_ARROWS, AIM_BY_TURNING, .by_finger = true};
        return;
    }
    habit->by_finger &= !heard.pressed && !heard.played;
    switch (heard.kind) {
    case DEVICE_KEY:
        note_key(habit, heard, mouse);
        break;
    case DEVICE_CLICK:
        *habit = (Habit){GRIP_WASD, .aim_style = AIM_BY_MOUSE};
        break;
    case DEVICE_POINTER:
        habit->aim_style = AIM_BY_MOUSE;
        break;
    case DEVICE_PAD:
        habit->last_used = heard.source;
        habit->aim_style = habit->aim_style == AIM_BY_STICK ? AIM_BY_STICK : AIM_BY_TURNING;
        break;
    case DEVICE_LOOK:
        habit->last_used = heard.source;
        habit->aim_style = AIM_BY_STICK;
        break;
    case DEVICE_UNPLUGGED:
        habit->last_used &= ~heard.source;
        break;
    default:
        break;
    }
}

static ControlSet set_in_use(Habit habit, Grip grip) {
    Grip device = habit_device(habit) & grip ? habit_device(habit) : grip_first(grip);
    return device & GRIP_PADS ? SET_PAD : device == GRIP_WASD ? SET_WASD : SET_ARROWS;
}

KeyCap habit_key_cap(Habit habit, const Bindings *bindings, Grip grip, Controls control) {
    if (habit.by_finger) {
        return thumb_key_cap(control);
    }
    ControlSet set = set_in_use(habit, grip);
    Verb verb = verb_of_control(control);
    if (control == CONTROL_AIM) {
        return set == SET_PAD ? (KeyCap){.name = "R stick", .on_pad = true}
                              : (KeyCap){.name = "Mouse"};
    }
    if (set == SET_WASD && verb == VERB_PECK && !habit.pecks_by_key) {
        return (KeyCap){.name = "Click"};
    }
    if (verb == VERB_COUNT) {
        return key_cap_of(set, menu_binding(set, control));
    }
    return key_cap_of(set, set == SET_PAD ? bindings->of[set][verb][0]
                                          : keyboard_key_for(bindings, set, grip, verb));
}

KeyCap habit_menu_key_cap(Habit habit, const Bindings *bindings, Grip grip, Controls control) {
    if (habit.by_finger) {
        return thumb_key_cap(CONTROL_CONFIRM);
    }
    ControlSet set = set_in_use(habit, grip);
    Bindings in_menus = bindings_in_menus(bindings);
    Binding own = menu_binding(set, control);
    return own ? key_cap_of(set, own) : habit_key_cap(habit, &in_menus, grip, control);
}
