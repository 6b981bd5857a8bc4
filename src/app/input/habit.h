/* How a player plays, to judge by what she last touched: prompts name the keys under her hands. */
#pragma once
#include "app/input/devices.h"
#include "pecking/view/painter.h"

typedef enum { AIM_BY_TURNING, AIM_BY_MOUSE, AIM_BY_STICK } AimStyle;

/* Zeroed, it is that of someone on the arrows. */
typedef struct {
    Grip last_used; /* one device */
    AimStyle aim_style;
    bool pecks_by_key; /* on WASD, in place of the mouse */
    bool by_finger;    /* on a touch screen, which then shows its buttons */
} Habit;

void habit_note(Habit *habit, DeviceEvent heard, const Mouse *mouse);

static inline Grip habit_device(Habit habit) {
    return habit.last_used ? habit.last_used : GRIP_ARROWS;
}

/* What is printed on the key or button for one control, for a player with this grip. */
KeyCap habit_key_cap(Habit habit, const Bindings *bindings, Grip grip, Controls control);
/* The same as a menu hears it. */
KeyCap habit_menu_key_cap(Habit habit, const Bindings *bindings, Grip grip, Controls control);
