#include "pads.h"

SDL_Joystick *plug_in(Rig *rig) {
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    assert_non_null(pad);
    game_frame(rig->game);
    game_frame(rig->game);
    return pad;
}

void unplug(Rig *rig, SDL_Joystick *pad) {
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad)) {
            assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
        }
    }
    SDL_JoystickClose(pad);
    game_frame(rig->game);
}

void set_button(Rig *rig, SDL_Joystick *pad, SDL_GameControllerButton button, bool down) {
    assert_int_equal(SDL_JoystickSetVirtualButton(pad, button, down), 0);
    game_frame(rig->game);
}

void press(Rig *rig, SDL_Joystick *pad, SDL_GameControllerButton button) {
    set_button(rig, pad, button, true);
    set_button(rig, pad, button, false);
}
