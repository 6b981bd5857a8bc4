/* The audio device, the loaded sounds, and a mix that cannot clip. One may be open at a time. */
#pragma once
#include "pecking/view/audio.h"
#include "view/audio/effects.h"
#include "view/audio/loops.h"

/* The device is fed stereo floats at this rate, and none is larger than MIX_CEILING. */
enum { MIX_RATE = 44100 };
#define MIX_CEILING 0.89F

typedef struct Mixer Mixer;

/* NULL on failure, with the cause in SDL_GetError. Prints nothing. */
Mixer *mixer_open(const char *assets_folder);
void mixer_close(Mixer *mixer);

void mixer_play(Mixer *mixer, Effect effect, Play play);
/* The loops go on like this until the next call, or fade soon if there is none. */
void mixer_sustain(Mixer *mixer, Ambience ambience);
void mixer_play_music(Mixer *mixer, Music music);
void mixer_duck_music(Mixer *mixer, bool ducked);
