/* The devices that one player has hold of, and what a single event did to one of them. */
#pragma once
#include "app/input/controls.h"
#include "pecking/formats/bindings.h"

enum { MAX_PADS = 8 };

/* A set of the two keyboard layouts and the pads' slots. The mouse goes with WASD, and a
 * touch screen with the arrows. */
typedef uint32_t Grip;
enum {
    GRIP_ARROWS = 1 << 0,
    GRIP_WASD = 1 << 1,
    GRIP_FIRST_PAD = 1 << 2,
    GRIP_KEYBOARD = GRIP_ARROWS | GRIP_WASD,
    GRIP_PADS = (GRIP_FIRST_PAD << MAX_PADS) - GRIP_FIRST_PAD,
    GRIP_ALL = GRIP_KEYBOARD | GRIP_PADS,
};

static inline Grip grip_of_pad(int slot) {
    return (Grip)GRIP_FIRST_PAD << slot;
}

/* The first of a set, or 0. */
static inline Grip grip_first(Grip grip) {
    return grip & (~grip + 1);
}

/* A key of both layouts, such as Space, goes with WASD when the keyboard is shared. */
static inline bool grip_hears(Grip grip, Grip source) {
    return grip & (source == GRIP_KEYBOARD ? GRIP_WASD : source);
}

typedef enum {
    DEVICE_NONE, /* a release, or nothing of ours */
    DEVICE_KEY,
    DEVICE_CLICK,
    DEVICE_POINTER,
    DEVICE_PAD,
    DEVICE_LOOK, /* a pad whose right stick is pushed */
    DEVICE_PLUGGED,
    DEVICE_UNPLUGGED,
    DEVICE_FINGER, /* on a touch screen's buttons, or between them */
} DeviceEventKind;

typedef struct {
    DeviceEventKind kind;
    Grip source;      /* one device, or GRIP_KEYBOARD for a key of both layouts */
    Controls pressed; /* as the screens hear it */
    Controls played;  /* as the hens do */
    Binding binding;  /* the key or pad button that went down, even if it does nothing */
    bool by_finger;   /* also of a click or a pointer that a finger stands in for */
} DeviceEvent;
