#include "app/devices.h"

enum { ARROWS = 1 << DEVICE_ARROWS, WASD = 1 << DEVICE_WASD, EITHER = ARROWS | WASD };

/* Keys are bound by position. A prompt names the first key of its layout that has the control. */
static const struct {
    SDL_Scancode key;
    Controls controls;
    int layouts;
} key_bindings[] = {
    {SDL_SCANCODE_LEFT, BUTTON_LEFT, ARROWS},
    {SDL_SCANCODE_RIGHT, BUTTON_RIGHT, ARROWS},
    {SDL_SCANCODE_UP, BUTTON_UP, ARROWS},
    {SDL_SCANCODE_DOWN, BUTTON_DOWN, ARROWS},
    {SDL_SCANCODE_A, BUTTON_LEFT, WASD},
    {SDL_SCANCODE_D, BUTTON_RIGHT, WASD},
    {SDL_SCANCODE_W, BUTTON_UP, WASD},
    {SDL_SCANCODE_S, BUTTON_DOWN, WASD},
    {SDL_SCANCODE_RETURN, CONTROL_CONFIRM, EITHER},
    {SDL_SCANCODE_KP_ENTER, CONTROL_CONFIRM, EITHER},
    {SDL_SCANCODE_SPACE, BUTTON_JUMP | CONTROL_CONFIRM, EITHER},
    {SDL_SCANCODE_Z, BUTTON_JUMP | CONTROL_CONFIRM, ARROWS},
    {SDL_SCANCODE_X, BUTTON_TOWER, ARROWS},
    {SDL_SCANCODE_E, BUTTON_TOWER, WASD},
    {SDL_SCANCODE_1, BUTTON_TOWER, EITHER},
    {SDL_SCANCODE_TAB, BUTTON_SWITCH, EITHER},
    {SDL_SCANCODE_R, BUTTON_RETRY, EITHER},
    {SDL_SCANCODE_ESCAPE, CONTROL_PAUSE | CONTROL_BACK, EITHER},
    {SDL_SCANCODE_F11, CONTROL_FULL_SCREEN, EITHER},
};

static const struct {
    SDL_GameControllerButton button;
    Controls controls;
    const char *name;
} pad_bindings[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, BUTTON_LEFT, "←"},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, BUTTON_RIGHT, "→"},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, BUTTON_UP, "↑"},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, BUTTON_DOWN, "↓"},
    {SDL_CONTROLLER_BUTTON_A, BUTTON_JUMP | CONTROL_CONFIRM, "A"},
    {SDL_CONTROLLER_BUTTON_B, CONTROL_BACK, "B"},
    {SDL_CONTROLLER_BUTTON_X, BUTTON_TOWER, "X"},
    {SDL_CONTROLLER_BUTTON_Y, BUTTON_SWITCH, "Y"},
    {SDL_CONTROLLER_BUTTON_BACK, BUTTON_RETRY, "Back"},
    {SDL_CONTROLLER_BUTTON_START, CONTROL_PAUSE | CONTROL_CONFIRM, "Start"},
};

/* Of 32767. Up and down need a firmer push, or a sloppy run would drop through platforms.
 * A direction lets go nearer the centre than it takes hold, so a trembling thumb cannot tap. */
enum { DEAD_ZONE_ACROSS = 11000, DEAD_ZONE_UPRIGHT = 20000, DEAD_ZONE_SLACK = 3000 };

/* Look input moves in coarse steps, which keeps recordings short. */
enum { LOOK_STEPS = 8 };

static Controls handle_key(Devices *devices, const SDL_KeyboardEvent *event) {
    bool down = event->state == SDL_PRESSED;
    if (event->repeat) {
        return 0;
    }
    if (down && event->keysym.scancode == SDL_SCANCODE_RETURN && event->keysym.mod & KMOD_ALT) {
        return CONTROL_FULL_SCREEN;
    }
    for (size_t i = 0; i < SDL_arraysize(key_bindings); i++) {
        if (key_bindings[i].key != event->keysym.scancode) {
            continue;
        }
        if (!down) {
            devices->keys_down &= ~(UINT64_C(1) << i);
            return 0;
        }
        devices->keys_down |= UINT64_C(1) << i;
        if (!(key_bindings[i].layouts & 1 << devices->last_used)) {
            devices->last_used = key_bindings[i].layouts == WASD ? DEVICE_WASD : DEVICE_ARROWS;
        }
        return key_bindings[i].controls;
    }
    return 0;
}

static Controls handle_button(Pad *pad, const SDL_ControllerButtonEvent *event) {
    for (size_t i = 0; i < SDL_arraysize(pad_bindings); i++) {
        if (pad_bindings[i].button != event->button) {
            continue;
        }
        if (event->state == SDL_PRESSED) {
            pad->buttons_down |= 1U << i;
            return pad_bindings[i].controls;
        }
        pad->buttons_down &= ~(1U << i);
    }
    return 0;
}

static Controls lean_stick(Pad *pad, int value, Controls negative, Controls positive, int zone) {
    Controls toward = value < 0 ? negative : positive;
    Controls before = pad->stick;
    pad->stick &= ~(negative | positive);
    if (SDL_abs(value) > (before & toward ? zone - DEAD_ZONE_SLACK : zone)) {
        pad->stick |= toward;
    }
    return pad->stick & ~before;
}

static int8_t look_of(int value) {
    int past = SDL_max(SDL_abs(value) - DEAD_ZONE_ACROSS, 0);
    int step = past * LOOK_STEPS / (SDL_JOYSTICK_AXIS_MAX - DEAD_ZONE_ACROSS);
    return (int8_t)((value < 0 ? -step : step) * INT8_MAX / LOOK_STEPS);
}

static Controls handle_axis(Pad *pad, const SDL_ControllerAxisEvent *event) {
    switch (event->axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        return lean_stick(pad, event->value, BUTTON_LEFT, BUTTON_RIGHT, DEAD_ZONE_ACROSS);
    case SDL_CONTROLLER_AXIS_LEFTY:
        return lean_stick(pad, event->value, BUTTON_UP, BUTTON_DOWN, DEAD_ZONE_UPRIGHT);
    case SDL_CONTROLLER_AXIS_RIGHTX:
        pad->look_x = look_of(event->value);
        return 0;
    case SDL_CONTROLLER_AXIS_RIGHTY:
        pad->look_y = look_of(event->value);
        return 0;
    default:
        return 0;
    }
}

/* With a NULL handle, finds a free slot. */
static Pad *find_slot(Devices *devices, const SDL_GameController *handle) {
    for (int i = 0; i < MAX_PADS; i++) {
        if (devices->pads[i].handle == handle) {
            return &devices->pads[i];
        }
    }
    return NULL;
}

static Pad *find_pad(Devices *devices, SDL_JoystickID instance) {
    SDL_GameController *handle = SDL_GameControllerFromInstanceID(instance);
    return handle ? find_slot(devices, handle) : NULL;
}

static void open_pad(Devices *devices, int index) {
    Pad *slot = find_slot(devices, NULL);
    if (slot && !find_pad(devices, SDL_JoystickGetDeviceInstanceID(index))) {
        slot->handle = SDL_GameControllerOpen(index);
    }
}

static void close_pad(Pad *pad) {
    if (pad && pad->handle) {
        SDL_GameControllerClose(pad->handle);
        *pad = (Pad){0};
    }
}

static Controls handle_pad_input(Devices *devices, const SDL_Event *event) {
    bool axis = event->type == SDL_CONTROLLERAXISMOTION;
    Pad *pad = find_pad(devices, axis ? event->caxis.which : event->cbutton.which);
    if (!pad) {
        return 0;
    }
    Controls pressed = axis ? handle_axis(pad, &event->caxis) : handle_button(pad, &event->cbutton);
    if (pressed) {
        devices->last_used = DEVICE_PAD;
    }
    return pressed;
}

Controls devices_handle(Devices *devices, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return handle_key(devices, &event->key);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
    case SDL_CONTROLLERAXISMOTION:
        return handle_pad_input(devices, event);
    case SDL_CONTROLLERDEVICEADDED:
        open_pad(devices, event->cdevice.which);
        return 0;
    case SDL_CONTROLLERDEVICEREMOVED:
        close_pad(find_pad(devices, event->cdevice.which));
        if (devices->last_used == DEVICE_PAD) {
            devices->last_used = DEVICE_ARROWS;
        }
        return 0;
    default:
        return 0;
    }
}

void devices_close(Devices *devices) {
    for (int i = 0; i < MAX_PADS; i++) {
        close_pad(&devices->pads[i]);
    }
}

void devices_release_all(Devices *devices) {
    devices->keys_down = 0;
    for (int i = 0; i < MAX_PADS; i++) {
        devices->pads[i] = (Pad){.handle = devices->pads[i].handle};
    }
}

Controls devices_held(const Devices *devices) {
    Controls held = 0;
    for (size_t i = 0; i < SDL_arraysize(key_bindings); i++) {
        held |= devices->keys_down >> i & 1 ? key_bindings[i].controls : 0;
    }
    for (const Pad *pad = devices->pads; pad < devices->pads + MAX_PADS; pad++) {
        held |= pad->stick;
        for (size_t i = 0; i < SDL_arraysize(pad_bindings); i++) {
            held |= pad->buttons_down >> i & 1 ? pad_bindings[i].controls : 0;
        }
    }
    return held;
}

Input devices_look(const Devices *devices) {
    for (const Pad *pad = devices->pads; pad < devices->pads + MAX_PADS; pad++) {
        if (pad->look_x || pad->look_y) {
            return (Input){.look_x = pad->look_x, .look_y = pad->look_y};
        }
    }
    return (Input){0};
}

static const char *key_name(SDL_Scancode key) {
    switch (key) {
    case SDL_SCANCODE_RETURN:
        return "Enter";
    case SDL_SCANCODE_ESCAPE:
        return "Esc";
    case SDL_SCANCODE_LEFT:
        return "←";
    case SDL_SCANCODE_RIGHT:
        return "→";
    case SDL_SCANCODE_UP:
        return "↑";
    case SDL_SCANCODE_DOWN:
        return "↓";
    default:
        return SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    }
}

static const char *find_name(Device device, Controls control) {
    for (size_t i = 0; device == DEVICE_PAD && i < SDL_arraysize(pad_bindings); i++) {
        if (pad_bindings[i].controls & control) {
            return pad_bindings[i].name;
        }
    }
    for (size_t i = 0; i < SDL_arraysize(key_bindings); i++) {
        if (key_bindings[i].controls & control && key_bindings[i].layouts & 1 << device) {
            return key_name(key_bindings[i].key);
        }
    }
    return "";
}

KeyCap devices_key_cap(const Devices *devices, Controls control) {
    KeyCap cap = {.on_pad = devices->last_used == DEVICE_PAD};
    SDL_utf8strlcpy(cap.name, find_name(devices->last_used, control), sizeof cap.name);
    return cap;
}
