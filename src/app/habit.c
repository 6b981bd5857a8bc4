#include "app/habit.h"

static void note_key(Habit *habit, Touch touch, const Mouse *mouse) {
    if (!(touch.source & habit_device(*habit))) {
        habit->last_used = grip_first(touch.source);
    }
    bool pecks = touch.pressed & BUTTON_PECK;
    bool runs_by_arrows =
        touch.source == GRIP_ARROWS && touch.pressed & (BUTTON_LEFT | BUTTON_RIGHT);
    if ((pecks || runs_by_arrows) && !mouse->down) {
        habit->aim_style = AIM_BY_TURNING;
    }
    habit->pecks_by_key |= pecks && touch.source == GRIP_WASD;
}

void habit_note(Habit *habit, Touch touch, const Mouse *mouse) {
    switch (touch.kind) {
    case TOUCH_KEY:
        note_key(habit, touch, mouse);
        break;
    case TOUCH_CLICK:
        *habit = (Habit){GRIP_WASD, AIM_BY_MOUSE, false};
        break;
    case TOUCH_POINTER:
        habit->aim_style = AIM_BY_MOUSE;
        break;
    case TOUCH_PAD:
        habit->last_used = touch.source;
        habit->aim_style = habit->aim_style == AIM_BY_STICK ? AIM_BY_STICK : AIM_BY_TURNING;
        break;
    case TOUCH_LOOK:
        habit->last_used = touch.source;
        habit->aim_style = AIM_BY_STICK;
        break;
    case TOUCH_UNPLUGGED:
        habit->last_used &= ~touch.source;
        break;
    default:
        break;
    }
}

KeyCap habit_key_cap(Habit habit, Grip grip, Controls control) {
    Grip device = habit_device(habit) & grip ? habit_device(habit) : grip_first(grip);
    if (device & GRIP_PADS) {
        return pad_key_cap(control);
    }
    bool clicks = device == GRIP_WASD && control == BUTTON_PECK && !habit.pecks_by_key;
    const char *name = clicks ? "Click" : keyboard_key_name(device, grip, control);
    KeyCap cap = {0};
    /* What a layout has no key for is on the mouse. */
    SDL_utf8strlcpy(cap.name, name ? name : "Mouse", sizeof cap.name);
    return cap;
}
