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
    {SDL_SCANCODE_2, BUTTON_BRIDGE, EITHER},
    {SDL_SCANCODE_3, BUTTON_BALL, EITHER},
    {SDL_SCANCODE_4, BUTTON_KITE, EITHER},
    {SDL_SCANCODE_5, BUTTON_GIANT, EITHER},
    {SDL_SCANCODE_C, BUTTON_PECK, ARROWS},
    {SDL_SCANCODE_V, BUTTON_DROP, ARROWS},
    {SDL_SCANCODE_Q, BUTTON_DROP, WASD},
    {SDL_SCANCODE_F, CONTROL_REWIND, EITHER},
    {SDL_SCANCODE_BACKSPACE, CONTROL_REWIND, EITHER},
    {SDL_SCANCODE_TAB, BUTTON_SWITCH, EITHER},
    {SDL_SCANCODE_R, BUTTON_RETRY, EITHER},
    {SDL_SCANCODE_ESCAPE, CONTROL_PAUSE | CONTROL_BACK, EITHER},
    {SDL_SCANCODE_F11, CONTROL_FULL_SCREEN, EITHER},
};

static void note_key_used(Devices *devices, Controls controls, int layouts) {
    if (!(layouts & 1 << devices->last_used)) {
        devices->last_used = layouts == WASD ? DEVICE_WASD : DEVICE_ARROWS;
    }
    bool by_keys_alone = layouts == ARROWS && controls & (BUTTON_PECK | BUTTON_LEFT | BUTTON_RIGHT);
    if (by_keys_alone && !devices->mouse.down) {
        devices->aim_style = AIM_BY_TURNING;
    }
}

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
        note_key_used(devices, key_bindings[i].controls, key_bindings[i].layouts);
        return key_bindings[i].controls;
    }
    return 0;
}

static Controls handle_click(Devices *devices, const SDL_MouseButtonEvent *event) {
    if (event->button != SDL_BUTTON_LEFT) {
        return 0;
    }
    devices->mouse.down = event->type == SDL_MOUSEBUTTONDOWN;
    if (!devices->mouse.down) {
        return 0;
    }
    devices->last_used = DEVICE_WASD;
    devices->aim_style = AIM_BY_MOUSE;
    return BUTTON_PECK;
}

static void handle_motion(Devices *devices, const SDL_MouseMotionEvent *event) {
    Mouse *mouse = &devices->mouse;
    if (!mouse->entering && (event->x != mouse->at.x || event->y != mouse->at.y)) {
        mouse->moved = true;
        devices->aim_style = AIM_BY_MOUSE;
    }
    mouse->entering = false;
    mouse->at = (SDL_Point){event->x, event->y};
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
    Controls pressed =
        axis ? pad_handle_axis(pad, &event->caxis) : pad_handle_button(pad, &event->cbutton);
    bool looking = input_has_look(pad_look(pad));
    if (pressed || looking) {
        devices->last_used = DEVICE_PAD;
        devices->aim_style =
            looking || devices->aim_style == AIM_BY_STICK ? AIM_BY_STICK : AIM_BY_TURNING;
    }
    return pressed;
}

Controls devices_handle(Devices *devices, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return handle_key(devices, &event->key);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return handle_click(devices, &event->button);
    case SDL_MOUSEMOTION:
        handle_motion(devices, &event->motion);
        return 0;
    case SDL_WINDOWEVENT:
        devices->mouse.entering |= event->window.event == SDL_WINDOWEVENT_ENTER;
        return 0;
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
    devices->mouse.down = false;
    for (int i = 0; i < MAX_PADS; i++) {
        pad_release_all(&devices->pads[i]);
    }
}

Controls devices_held(const Devices *devices) {
    Controls held = devices->mouse.down ? BUTTON_PECK : 0;
    for (size_t i = 0; i < SDL_arraysize(key_bindings); i++) {
        held |= devices->keys_down >> i & 1 ? key_bindings[i].controls : 0;
    }
    for (const Pad *pad = devices->pads; pad < devices->pads + MAX_PADS; pad++) {
        held |= pad_held(pad);
    }
    return held;
}

Input devices_look(const Devices *devices) {
    for (const Pad *pad = devices->pads; pad < devices->pads + MAX_PADS; pad++) {
        if (input_has_look(pad_look(pad))) {
            return pad_look(pad);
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

static const char *find_name(Device layout, Controls control) {
    for (size_t i = 0; i < SDL_arraysize(key_bindings); i++) {
        if (key_bindings[i].controls & control && key_bindings[i].layouts & 1 << layout) {
            return key_name(key_bindings[i].key);
        }
    }
    /* What a layout has no key for is on the mouse. */
    return control == BUTTON_PECK ? "Click" : "Mouse";
}

KeyCap devices_key_cap(const Devices *devices, Controls control) {
    if (devices->last_used == DEVICE_PAD) {
        return pad_key_cap(control);
    }
    KeyCap cap = {0};
    SDL_utf8strlcpy(cap.name, find_name(devices->last_used, control), sizeof cap.name);
    return cap;
}
