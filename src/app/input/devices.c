#include "app/input/devices.h"

const Bindings *devices_bindings(const Devices *devices) {
    return devices->settings ? &devices->settings->bindings : &default_bindings;
}

static int32_t dead_zone(const Devices *devices) {
    return devices->settings ? devices->settings->dead_zone : USUAL_DEAD_ZONE;
}

static DeviceEvent handle_click(Mouse *mouse, const SDL_MouseButtonEvent *event) {
    if (event->button != SDL_BUTTON_LEFT) {
        return (DeviceEvent){0};
    }
    mouse->down = event->type == SDL_MOUSEBUTTONDOWN;
    if (!mouse->down) {
        return (DeviceEvent){0};
    }
    if (event->which == SDL_TOUCH_MOUSEID) {
        mouse->at = (SDL_Point){event->x, event->y};
        return (DeviceEvent){DEVICE_CLICK, GRIP_ARROWS, .pressed = BUTTON_PECK, .by_finger = true};
    }
    return (DeviceEvent){DEVICE_CLICK, GRIP_WASD, .pressed = BUTTON_PECK, .played = BUTTON_PECK};
}

static DeviceEvent handle_motion(Mouse *mouse, const SDL_MouseMotionEvent *event) {
    bool moved = !mouse->entering && (event->x != mouse->at.x || event->y != mouse->at.y);
    bool by_finger = event->which == SDL_TOUCH_MOUSEID;
    mouse->moved |= moved && !by_finger;
    mouse->entering = false;
    mouse->at = (SDL_Point){event->x, event->y};
    return moved ? (DeviceEvent){DEVICE_POINTER, GRIP_WASD, .by_finger = by_finger}
                 : (DeviceEvent){0};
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

static DeviceEvent pad_event(const Devices *devices, const Pad *pad, DeviceEventKind kind,
                             DeviceEvent heard) {
    heard.kind = kind;
    heard.source = grip_of_pad((int)(pad - devices->pads));
    return heard;
}

static DeviceEvent open_pad(Devices *devices, int index) {
    Pad *slot = find_slot(devices, NULL);
    if (!slot || find_pad(devices, SDL_JoystickGetDeviceInstanceID(index))) {
        return (DeviceEvent){0};
    }
    slot->handle = SDL_GameControllerOpen(index);
    return slot->handle ? pad_event(devices, slot, DEVICE_PLUGGED, (DeviceEvent){0})
                        : (DeviceEvent){0};
}

static DeviceEvent close_pad(Devices *devices, Pad *pad) {
    if (!pad || !pad->handle) {
        return (DeviceEvent){0};
    }
    SDL_GameControllerClose(pad->handle);
    *pad = (Pad){0};
    return pad_event(devices, pad, DEVICE_UNPLUGGED, (DeviceEvent){0});
}

static DeviceEvent handle_pad_input(Devices *devices, const SDL_Event *event) {
    bool axis = event->type == SDL_CONTROLLERAXISMOTION;
    Pad *pad = find_pad(devices, axis ? event->caxis.which : event->cbutton.which);
    if (!pad) {
        return (DeviceEvent){0};
    }
    const Bindings *bindings = devices_bindings(devices);
    DeviceEvent heard = axis ? pad_handle_axis(pad, bindings, dead_zone(devices), &event->caxis)
                             : pad_handle_button(pad, bindings, &event->cbutton);
    if (input_has_look(pad_look(pad, dead_zone(devices)))) {
        return pad_event(devices, pad, DEVICE_LOOK, heard);
    }
    return heard.pressed || heard.binding ? pad_event(devices, pad, DEVICE_PAD, heard)
                                          : (DeviceEvent){0};
}

DeviceEvent devices_handle(Devices *devices, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return keyboard_handle(&devices->keyboard, devices_bindings(devices), &event->key);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return handle_click(&devices->mouse, &event->button);
    case SDL_MOUSEMOTION:
        return handle_motion(&devices->mouse, &event->motion);
    case SDL_WINDOWEVENT:
        devices->mouse.entering |= event->window.event == SDL_WINDOWEVENT_ENTER;
        return (DeviceEvent){0};
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
    case SDL_CONTROLLERAXISMOTION:
        return handle_pad_input(devices, event);
    case SDL_CONTROLLERDEVICEADDED:
        return open_pad(devices, event->cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED:
        return close_pad(devices, find_pad(devices, event->cdevice.which));
    default:
        return is_finger_event(event) ? fingers_handle(&devices->fingers, &event->tfinger)
                                      : (DeviceEvent){0};
    }
}

void devices_open(Devices *devices) {
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_IsGameController(index)) {
            open_pad(devices, index);
        }
    }
}

void devices_close(Devices *devices) {
    for (int i = 0; i < MAX_PADS; i++) {
        close_pad(devices, &devices->pads[i]);
    }
}

void devices_release_all(Devices *devices) {
    devices->keyboard = (Keyboard){0};
    devices->mouse.down = false;
    fingers_release_all(&devices->fingers);
    for (int i = 0; i < MAX_PADS; i++) {
        pad_release_all(&devices->pads[i]);
    }
}

Grip devices_present(const Devices *devices) {
    Grip present = GRIP_KEYBOARD;
    for (int i = 0; i < MAX_PADS; i++) {
        present |= devices->pads[i].handle ? grip_of_pad(i) : 0;
    }
    return present;
}

Controls devices_held(const Devices *devices, Grip grip) {
    Controls held = keyboard_held(&devices->keyboard, devices_bindings(devices), grip);
    held |= devices->mouse.down && grip & GRIP_WASD ? BUTTON_PECK : 0;
    held |= grip & GRIP_ARROWS ? fingers_held(&devices->fingers) : 0;
    for (int i = 0; i < MAX_PADS; i++) {
        held |= grip & grip_of_pad(i) ? pad_held(&devices->pads[i]) : 0;
    }
    return held;
}

Input devices_look(const Devices *devices, Grip grip) {
    for (int i = 0; i < MAX_PADS; i++) {
        Input look = pad_look(&devices->pads[i], dead_zone(devices));
        if (grip & grip_of_pad(i) && input_has_look(look)) {
            return look;
        }
    }
    return (Input){0};
}
