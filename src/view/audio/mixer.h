/* The loaded sounds, and a mix of them that cannot clip. One may be open at a time. */
#pragma once
#include "pecking/view/audio.h"
#include "view/audio/device.h"
#include "view/audio/effects.h"
#include "view/audio/loops.h"

/* No sample that the device is fed is larger. */
#define MIX_CEILING 0.89F

typedef struct Mixer Mixer;

/* NULL on failure, with the cause in SDL_GetError. Prints nothing. */
Mixer *mixer_open(const char *assets_folder);
void mixer_close(Mixer *mixer);
void mixer_set_volumes(Mixer *mixer, Volumes volumes);

void mixer_play(Mixer *mixer, Effect effect, Play play);
/* The loops go on like this until the next call, or fade soon if there is none. */
void mixer_sustain(Mixer *mixer, Ambience ambience);
/* With the stems that so many hens have earned. */
void mixer_play_music(Mixer *mixer, Music music, int32_t hens);
void mixer_duck_music(Mixer *mixer, bool ducked);
