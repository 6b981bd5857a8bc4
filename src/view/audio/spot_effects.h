/* For the films, whose sounds come from no world. */
#pragma once
#include "pecking/view/audio.h"
#include "view/audio/effects.h"

/* The variant counts round and round. */
void audio_play_effect(Audio *audio, Effect effect, Play play);
