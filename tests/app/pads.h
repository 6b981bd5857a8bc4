/* SDL's virtual controllers. Each call runs frames until the game has heard of it. */
#pragma once
#include "rig.h"

SDL_Joystick *plug_in(Rig *rig);
void unplug(Rig *rig, SDL_Joystick *pad);
void set_button(Rig *rig, SDL_Joystick *pad, SDL_GameControllerButton button, bool down);
void press(Rig *rig, SDL_Joystick *pad, SDL_GameControllerButton button);
