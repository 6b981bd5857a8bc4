/* The sound card. One may be open at a time. */
#pragma once
#include <stdbool.h>

/* It is fed stereo floats at this rate. */
enum { MIX_RATE = 44100 };

/* False on failure, with the cause in SDL_GetError. Prints nothing. */
bool device_open(void);
void device_close(void);
